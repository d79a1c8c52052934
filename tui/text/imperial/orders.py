"""Standing orders, in words."""

from engine.drafts import Draft
from engine.imperial import orders as o
from engine.imperial.state import Board
from engine.offers import Item
from engine.values import Move
from tui.text.imperial import names as n
from tui.text.prompter import Label, OrderPrompter, Term
from tui.text.translator import N_

_FOES = {
    "all": N_("every unit that arrives"),
    "invaders": N_("hostile armies at home"),
    "nobody": N_("nobody"),
}
_KINDS: dict[type[Move], tuple[str, str]] = {
    o.Defend: (N_("Whom to fight"), N_("{nation} fights {against}.")),
    o.AdvanceTo: (N_("Next rondel space"), N_("Move {nation} to {space}, if you still govern it.")),
    o.ProduceInFull: (N_("Produce in full"), N_("On Production, {nation} produces in full.")),
    o.BuyBond: (
        N_("Buy a bond"),
        N_("When you next invest, buy the {price}m bond of {nation}, if it is still on offer."),
    ),
}
_TERMS = {
    "nation": Term(N_("which nation?")),
    "against": Term(N_("whom does {nation} fight?")),
    "space": Term(N_("to which space?")),
    "cost": Term("", N_("Pay no more than {cost}m.")),
    "price": Term(N_("which bond of {nation}?")),
    "cash": Term(
        N_("only if you are left with how many millions?"), N_("Only if you are left with {cash}m.")
    ),
    "treasury": Term(
        N_("only if its treasury has how many millions?"), N_("Only if its treasury has {treasury}m.")
    ),
    "unblocked": Term(
        N_("only if no hostile army is in its provinces?"), N_("Only if no hostile army is in its provinces.")
    ),
}
_REASONS = {
    "not_governed": N_("You no longer govern that nation."),
    "too_dear": N_("It would cost more than you allowed."),
    "little_cash": N_("You have too little cash."),
    "low_treasury": N_("The treasury has too little."),
    "invaded": N_("A hostile army is in its provinces."),
    "bond_sold": N_("That bond has been sold."),
}


class Orders(OrderPrompter[Board]):
    kinds = _KINDS
    terms = _TERMS
    reasons = _REASONS

    def named(self, field: str, value: Item) -> object:
        match field:
            case "nation":
                return n.nation(self.tr, value)
            case "space":
                return n.space(self.tr, str(value))
            case "against":
                return self.tr(_FOES[str(value)])
        return value

    def item(self, draft: Draft, item: Item) -> Label:
        match draft.asking, draft.answer(item).move:
            case "space", o.AdvanceTo(space=space, cost=cost):
                return Label(n.space(self.tr, space), n.money(self.tr, -cost) if cost else self.tr("free"))
            case "price", _:
                return Label(self.tr("The {price}m bond", price=item))
        return super().item(draft, item)
