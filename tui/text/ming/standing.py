"""Standing orders, in words."""

from engine.drafts import Draft
from engine.ming import standing as o
from engine.ming.state import Board
from engine.offers import Item
from engine.values import Move
from tui.text.ming.names import card
from tui.text.prompter import Label, OrderPrompter, Term
from tui.text.translator import N_

_QUESTIONS = {
    "close_garden": N_("Closing the Garden"),
    "forbid": N_("Forbidding an ability"),
    "intercede": N_("Answering an ability"),
    "overrule": N_("Overruling the Cabinet"),
    "arms": N_("Giving way to the Armies"),
    "threat": N_("Giving way to the Empress"),
    "after_order": N_("Your power after an order"),
    "heir": N_("Trying for an heir"),
    "sword": N_("Using your Behead"),
    "grant": N_("Granting a memorial"),
    "audience": N_("Speaking in the audience"),
    "faction": N_("Agreeing to a faction"),
    "vote": N_("Voting"),
    "memorial": N_("Submitting a memorial"),
}
_POLICIES = {
    "never": (N_("Never"), N_("{question}: never.")),
    "always": (N_("Always"), N_("{question}: always, and against the leading rival if it needs a target.")),
    "defend": (N_("In self-defence"), N_("{question}: only if you or your faction would be harmed.")),
    "wake": (N_("Ask me if it harms us"), N_("{question}: ask only if you or your faction would be harmed.")),
}
_KINDS: dict[type[Move], tuple[str, str]] = {
    o.Whenever: (N_("Another question"), ""),
    o.Support: (N_("Back someone"), N_("In a vote on {over}, back {seat} in secret.")),
    o.AdviseOn: (N_("Submit advice"), N_("Submit a memorial on {card}.")),
    o.AlwaysRemonstrate: (N_("Remonstrate"), N_("Submit a memorial on the Emperor.")),
    o.ImpeachRival: (N_("Impeach a rival"), N_("Impeach {seat} {method}, unless you are in one faction.")),
}
_TERMS = {
    "question": Term(N_("on what?")),
    "policy": Term(N_("when?")),
    "over": Term(N_("in a vote on what?")),
    "seat": Term(N_("whom?"), anything=N_("a member of your faction")),
    "allied": Term(N_("only while you are in one faction?"), N_("Only while you are in one faction.")),
    "otherwise": Term(
        N_("and if they are not a contender?"), N_("If they are not a contender, abstain in secret.")
    ),
    "card": Term(N_("on what?")),
    "method": Term(N_("how is it judged?")),
    "ahead": Term(
        N_("only if you have more prestige than they do?"), N_("Only if you have more prestige than they do.")
    ),
    "prestige": Term(N_("only if you have how much prestige?"), N_("Only if you have {prestige} prestige.")),
    "fee": Term(N_("for what fee, at most?"), N_("Only if the fee is no more than {fee}."), N_("Any fee")),
}
_VALUES = {
    ("over", "task"): N_("a disputed task"),
    ("over", "sides"): N_("an impeachment"),
    ("otherwise", "ask"): N_("Ask me"),
    ("otherwise", "abstain"): N_("Abstain in secret"),
    ("method", "prestige"): N_("by prestige"),
    ("method", "sides"): N_("by taking sides"),
    **{("question", asked): name for asked, name in _QUESTIONS.items()},
    **{("policy", policy): name for policy, (name, _) in _POLICIES.items()},
}
_REASONS = {
    "not_contending": N_("Nobody whom you chose to back is a contender."),
    "allies_contend": N_("Several members of your faction are contenders."),
    "not_allied": N_("You are no longer in one faction."),
    "now_allied": N_("You are in one faction now."),
    "not_ahead": N_("You do not have more prestige than they do."),
    "little_prestige": N_("You have too little prestige."),
    "fee_risen": N_("The fee has risen."),
}


class Orders(OrderPrompter[Board]):
    kinds = _KINDS
    unfolded = (o.Whenever,)
    terms = _TERMS
    reasons = _REASONS

    def named(self, field: str, value: Item) -> object:
        if isinstance(value, str):
            return card(self.tr, self.board, value) if field == "card" else self.tr(_VALUES[field, value])
        return self.names[value] if field == "seat" and value is not None else value

    def label(self, draft: Draft) -> Label:
        asked = draft.answers.get("question")
        return Label(self.tr(_QUESTIONS[asked])) if isinstance(asked, str) else super().label(draft)

    def sentence(self, order: Move) -> str:
        tr, rules = self.tr, self.board.rules
        if isinstance(order, o.Whenever):
            said = tr(_POLICIES[order.policy][1], **self.facts(order))
            is_silent = rules.seals_in_audience and order.question == "audience"
            return (
                f"{said} {tr('You then submit no memorial, unless another order does.')}"
                if is_silent
                else said
            )
        said = super().sentence(order)
        if isinstance(order, o.Support) and rules.show_of_hands:
            return f"{said} {tr('This game votes by a show of hands, so everyone will see it.')}"
        if isinstance(order, o.Memorialise) and rules.seals_in_audience:
            return f"{said} {tr('It is sealed in the audience, so you pass there.')}"
        return said
