"""Standing orders: whether a nation fights the units that arrive where it stands."""

from typing import ClassVar, Literal

from engine.imperial.state import Board
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.values import Move, Order, Pass

LONGEST_ORDER = 20


class Defend(Order, frozen=True):
    """Says which arriving units a nation fights. `invaders` are hostile armies in its own provinces."""

    matter: ClassVar[str] = "battle"
    nation: str
    against: Literal["all", "invaders", "nobody"]

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.nation}"


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    governed = tuple(nation.id for nation in board.nations if nation.government == seat)
    if not governed or board.phase == "over":
        return ()
    against = OneOf(("all", "invaders", "nobody"))
    return (offer(Defend, nation=OneOf(governed), against=against, times=Range(1, LONGEST_ORDER)),)


def follow(board: Board, choice: Choice, order: Order) -> Move | None:
    if not (isinstance(order, Defend) and board.arrival and board.defender == order.nation):
        return None
    invader = board.arrival.hostile and board.rules.region[board.arrival.region].home == order.nation
    if order.against == "all" or (order.against == "invaders" and invader):
        return next(choice.offers[0].examples()).move
    return Pass()
