"""Standing orders, in words."""

from engine.doges.orders import kinds as o
from engine.doges.state import Board
from engine.doges.worth import WORTH
from engine.offers import Item
from engine.values import Move
from tui.text.doges.cards import card_name
from tui.text.prompter import OrderPrompter, Term
from tui.text.translator import N_

_KINDS: dict[type[Move], tuple[str, str]] = {
    o.RefuseFrom: (
        N_("Refuse costly cards"),
        N_(
            "Refuse any card that costs {loss} wary or more, and obey the rest. "
            "A doge counts as {doge}, and a seal as {seal}."
        ),
    ),
    o.AlwaysObey: (N_("Obey every card"), N_("Obey every card.")),
    o.DefameWithin: (
        N_("Defame if close"),
        N_("Defame the finalist if your card trails it by {gap} or less, and otherwise do not."),
    ),
    o.NeverDefame: (N_("Do not defame"), N_("Do not defame.")),
    o.Keep: (N_("Keep {card}"), N_("Keep {card}, and discard the oldest of the others.")),
    o.StakeDoges: (N_("Stake a set amount"), N_("Stake {doges} doges.")),
    o.Outbid: (
        N_("Stake enough to lead"),
        N_("Stake enough to lead the totals so far by {lead}, if that takes no more than {most} doges."),
    ),
    o.BackCard: (N_("Back a card"), N_("Back {card} with {doges} doges, if it is still in the contest.")),
    o.BackIfBeaten: (
        N_("Back a card if beaten"),
        N_(
            "If all your doges would not put your card in front, take it back and back {card} with "
            "{doges} doges."
        ),
    ),
    o.NeverBack: (N_("Do not back"), N_("Do not back any card.")),
    o.CorruptToLead: (
        N_("Corrupt to lead"),
        N_("Corrupt your best rival just enough to lead by {lead}, if that costs no more than {price} wary."),
    ),
    o.NeverCorrupt: (N_("Do not corrupt"), N_("Do not corrupt.")),
}
_TERMS = {
    "loss": Term(N_("refuse from what loss, in wary?")),
    "gap": Term(N_("defame when trailing by how much, at most?")),
    "keep.card": Term(N_("which card do you keep?")),
    "back_card.card": Term(N_("which card do you back?")),
    "back_if_beaten.card": Term(N_("which card do you back?")),
    "card": Term(N_("on which card of yours?"), N_("Only on {card}."), N_("Any card of mine")),
    "doges": Term(N_("how many doges?")),
    "spare": Term(
        N_("only if you are left with how many doges?"), N_("Only if you are left with {spare} doges.")
    ),
    "lead": Term(N_("to lead by how much?")),
    "most": Term(N_("for how many doges, at most?")),
    "price": Term(N_("for how much wary, at most?")),
    "reserve": Term(
        N_("only if you are left with how much wary?"), N_("Only if you are left with {reserve} wary.")
    ),
}
_REASONS = {
    "other_card": N_("You are bidding for another card."),
    "card_gone": N_("That card is not in the contest."),
    "few_doges": N_("You have too few doges."),
    "little_wary": N_("You have too little wary."),
    "too_dear": N_("It would cost more than you allowed."),
    "out_of_reach": N_("Your rival's stake is too small to give you that lead."),
}


class Orders(OrderPrompter[Board]):
    kinds = _KINDS
    unfolded = (o.Keep,)
    terms = _TERMS
    reasons = _REASONS

    def named(self, field: str, value: Item) -> object:
        return card_name(self.tr, self.board, str(value)) if field == "card" else value

    def facts(self, order: Move) -> dict[str, object]:
        return {**super().facts(order), "doge": WORTH["doges"], "seal": WORTH["seals"]}
