"""Standing orders, in words."""

from engine.drafts import Draft
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import orders as o
from engine.law.phases import roles
from engine.law.state import Board
from engine.law.statutes import LAW
from engine.offers import Item
from engine.values import Move
from tui.text.law import names as n
from tui.text.law.stock import prose, term
from tui.text.prompter import Label, OrderPrompter, Term
from tui.text.translator import N_

_KINDS: dict[type[Move], tuple[str, str]] = {
    o.VoteOnBills: (N_("Answer someone's bills"), N_("Say {aye} to each bill that {by} puts to {body}.")),
    o.VoteOnRepeal: (
        N_("Answer a repeal"),
        N_("Say {aye} if {body} is asked to repeal §{rule}, as long as its text is the one that you read."),
    ),
    o.VoteForText: (
        N_("Approve an agreed text"),
        N_("Say yes if {by} puts a new rule to {body} in just these words: “{prose}”"),
    ),
    o.AnswerBallot: (
        N_("Answer a ballot"),
        N_("Say {aye} when {cite} asks “{question}”, as long as its text is the one that you read."),
    ),
    o.SentenceTo: (N_("Vote as a juror"), N_("When {accused} is tried, vote for {turns}.")),
    o.PassTurn: (N_("Pass your turns"), N_("Pass your turn.")),
}
_TERMS = {
    "body": Term(N_("before whom?")),
    "by": Term(N_("whose bills?"), anything=N_("anyone")),
    "aye": Term(N_("yes or no?")),
    "prose_only": Term(N_("only if it changes no clauses?"), N_("Only if it changes no clauses.")),
    "rule": Term(N_("which rule?")),
    "prose": Term(N_("what does it say?")),
    "clauses": Term(N_("what are its clauses?"), N_("Its clauses must be: {clauses}")),
    "question": Term(N_("which question?")),
    "cite": Term(N_("which rule?")),
    "during": Term(N_("in whose turn?"), N_("Only in the turn of {during}."), N_("anyone")),
    "accused": Term(N_("in whose trial?"), anything=N_("anyone")),
    "charge": Term(N_("on what charge?"), N_("Only on a charge of {charge}."), N_("Any charge")),
    "turns": Term(N_("for what sentence?")),
    "undebated": Term(N_("only if nobody addresses the court?"), N_("Only if nobody addresses the court.")),
    "gold": Term(
        N_("until you have how much gold? (0 for no limit)"), N_("Only while you have less than {gold} gold.")
    ),
    "edition": Term(N_("only while the Law is unchanged?"), N_("Only while the Law is unchanged."), N_("no")),
}
_REASONS = {
    "has_clauses": N_("The bill changes clauses."),
    "rule_changed": N_("The rule has been amended since you read it."),
    "other_text": N_("The bill is not the one that you agreed to."),
    "other_charge": N_("The trial is on another charge."),
    "debated": N_("Someone has addressed the court."),
    "other_votes": N_("Other votes are taken with this one, and the order does not answer them all."),
    "gold_reached": N_("You have that much gold now."),
    "law_changed": N_("The Law has changed."),
}


class Orders(OrderPrompter[Board]):
    kinds = _KINDS
    terms = _TERMS
    reasons = _REASONS

    def named(self, field: str, value: Item) -> object:
        tr = self.tr
        match field, value:
            case "body", int(clan):
                name = n.clan_name(self.board, clan)
                return n.party(tr, self.names, name) if name else tr("a clan that has ended")
            case "body", _:
                if value == "assembly":
                    return tr("the Assembly")
                counsel = Counsel(self.board)
                bodies = {roles.legislature(counsel, seat) for seat in self.board.subjects}
                return tr("the throne") if bodies == {(self.board.emperor,)} else tr("the legislature")
            case "by" | "accused" | "during", int(seat):
                return self.names[seat]
            case "turns", int(turns):
                return n.sentence(tr, turns)
            case "charge" | "question", str(words):
                return term(tr, words)
            case "prose", str(words):
                return n.gist(prose(tr, words))
            case "clauses", str(words):
                return n.gist(" ".join(words.split()))
            case "edition", _:
                return tr("yes")
        return value

    def item(self, draft: Draft, item: Item) -> Label:
        order = draft.answer(item).move
        if draft.asking != "rule" or not isinstance(order, o.VoteOnRepeal):
            return super().item(draft, item)
        rule = self.board.statutes.rule(order.rule, order.body if isinstance(order.body, int) else LAW)
        assert rule
        return Label(f"§{order.rule} {n.gist(n.prose(self.tr, n.last_text(rule)), 60)}")
