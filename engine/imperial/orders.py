"""Standing orders: a nation's next move on the rondel, its production and its battles, and a bond to buy."""

from typing import ClassVar, Literal

from msgspec.structs import replace

from engine.agenda import State
from engine.imperial import moves as m
from engine.imperial.phases.rondel import NationTurn, Rondel, cost_of, steps_to
from engine.imperial.rules import NATIONS, RONDEL
from engine.imperial.state import Board, Nation
from engine.offers import Offer, OneOf, Range, kinds_in, offer
from engine.requests import Choice
from engine.values import Move, Order, Ordered, Pass, Unmet

LONGEST_ORDER = 20
MOST_MILLIONS = 50


class Defend(Order, frozen=True):
    """Says which arriving units a nation fights. `invaders` are hostile armies in its own provinces."""

    matter: ClassVar[str] = "battle"
    nation: str
    against: Literal["all", "invaders", "nobody"]

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.nation}"


class AdvanceTo(Order, frozen=True):
    """A nation's next move on the rondel, for at most `cost`.

    The seat must be left with `cash`, and the nation must have `treasury`. If `unblocked`, no hostile army
    may be in its provinces.
    """

    matter: ClassVar[str] = "rondel"
    answers = "one"
    nation: str
    space: str
    cost: int = 0
    cash: int = 0
    treasury: int = 0
    unblocked: bool = False

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.nation}"


class ProduceInFull(Order, frozen=True):
    matter: ClassVar[str] = "production"
    nation: str

    @property
    def subject(self) -> str:
        return f"{self.matter} {self.nation}"


class BuyBond(Order, frozen=True):
    """Buys a bond outright at the seat's next chance to invest, if that leaves it with `cash`."""

    matter: ClassVar[str] = "investment"
    answers = "one"
    nation: str
    price: int
    cash: int = 0


_TIMES, _MILLIONS = Range(1, LONGEST_ORDER), Range(0, MOST_MILLIONS)


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.phase == "over":
        return ()
    found = []
    if governed := tuple(nation.id for nation in board.nations if nation.government == seat):
        against = OneOf(("all", "invaders", "nobody"))
        found.append(offer(Defend, nation=OneOf(governed), against=against, times=_TIMES))
        found += [each for id in governed for each in _advances(board, board.nation(id))]
        found.append(offer(ProduceInFull, nation=OneOf(governed), times=_TIMES))
    for nation in board.nations if board.phase != "setup" else ():
        if unsold := _unsold(board, nation):
            which, price = OneOf((nation.id,)), OneOf(unsold)
            found.append(offer(BuyBond, nation=which, price=price, cash=_MILLIONS, times=_TIMES))
    return tuple(found)


def _advances(board: Board, nation: Nation) -> list[Offer]:
    """An offer for each space in reach. There are none while a Swiss Bank may yet move the nation."""
    if board.planned and board.turn == nation.id:
        return []
    spaces = sorted(RONDEL, key=lambda space: steps_to(nation, space))
    return [
        offer(
            AdvanceTo,
            nation=OneOf((nation.id,)),
            space=OneOf((space,)),
            cost=OneOf((_cost(board, nation, space),)),
            cash=_MILLIONS,
            treasury=_MILLIONS,
            unblocked=OneOf((False, True)),
            times=OneOf((1,)),
        )
        for space in spaces
        if steps_to(nation, space) <= board.rules.numbers.most_steps
    ]


def _cost(board: Board, nation: Nation, space: str) -> int:
    return cost_of(replace(board, turn=nation.id), space)


def _unsold(board: Board, nation: Nation) -> tuple[int, ...]:
    return tuple(price for price in board.rules.prices if all(bond.price != price for bond in nation.bonds))


def occasion(state: State[Board], order: Order) -> int:
    board = state.board
    if isinstance(order, Defend):
        # It counts from the nation's own turn, so that one round covers every rival's.
        is_past = NATIONS.index(board.turn) >= NATIONS.index(order.nation)
    elif isinstance(order, AdvanceTo | ProduceInFull) and board.phase != "setup":
        is_due = Rondel() in state.agenda or (order.matter == board.phase == "production")
        is_past = not (is_due and board.turn == order.nation) and NationTurn(order.nation) not in state.agenda
    else:
        is_past = False
    return board.round + 1 if is_past else board.round


def follow(board: Board, choice: Choice, order: Order) -> Ordered:
    kinds = kinds_in(choice.offers)
    match order:
        case AdvanceTo() if m.Advance in kinds and board.turn == order.nation:
            return _advance(board, choice.seat, order)
        case ProduceInFull() if board.phase == "production" and board.turn == order.nation:
            return m.Produce()
        case BuyBond() if m.Invest in kinds and (board.rules.investor_card or board.turn == order.nation):
            return _buy(board, choice.seat, order)
        case Defend() if board.arrival and board.defender == order.nation:
            return _defend(board, choice, order)
    return None


def passed_over(board: Board, seat: int, order: Order) -> Unmet | None:
    is_lost = isinstance(order, AdvanceTo) and board.nation(order.nation).government != seat
    return Unmet("not_governed") if is_lost else None


def _advance(board: Board, seat: int, order: AdvanceTo) -> Ordered:
    cost = cost_of(board, order.space)
    if cost > order.cost:
        return Unmet("too_dear")
    if board.cash[seat] - cost < order.cash:
        return Unmet("little_cash")
    if board.active.treasury < order.treasury:
        return Unmet("low_treasury")
    if order.unblocked and not board.blocked.isdisjoint(board.rules.homes[order.nation]):
        return Unmet("invaded")
    return m.Advance(order.space)


def _buy(board: Board, seat: int, order: BuyBond) -> Ordered:
    if order.price not in _unsold(board, board.nation(order.nation)):
        return Unmet("bond_sold")
    if board.cash[seat] - order.price < order.cash:
        return Unmet("little_cash")
    return m.Invest(order.nation, order.price)


def _defend(board: Board, choice: Choice, order: Defend) -> Move:
    assert board.arrival
    invader = board.arrival.hostile and board.rules.region[board.arrival.region].home == order.nation
    if order.against == "all" or (order.against == "invaders" and invader):
        return next(choice.offers[0].examples()).move
    return Pass()
