"""Standing orders: refusing, defaming and discarding, decided ahead of time."""

from typing import ClassVar

from engine.agenda import State
from engine.doges import contest
from engine.doges.moves import Defame, Discard, Obey, Refuse
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.defamation import Attempt, Defamation, DefamationTurn, finalist
from engine.doges.phases.discard import Discarding, Discards, excess
from engine.doges.phases.obedience import ObeyOrRefuse, Refusals
from engine.doges.phases.postal import LateDiscard, OpenArrears, PostalTurns, ShedCards
from engine.doges.phases.round import Round
from engine.doges.rules import TEN
from engine.doges.state import Board
from engine.doges.worth import costing
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import Task
from engine.values import Move, Order, Pass

_ASKED_BY: dict[str, tuple[type[Task[Board]], ...]] = {
    "obedience": (ObeyOrRefuse, Refusals, OpenArrears),
    "defamation": (Defamation, Attempt, DefamationTurn),
    "discard": (Discarding, Discards, PostalTurns, ShedCards, LateDiscard),
}


class RefuseFrom(Order, frozen=True):
    """Refuses each card that would cost at least `loss`, and obeys the rest."""

    matter: ClassVar[str] = "obedience"
    loss: int


class AlwaysObey(Order, frozen=True):
    matter: ClassVar[str] = "obedience"


class DefameWithin(Order, frozen=True):
    """Defames if the seat's own card trails the finalist by at most `gap`, and otherwise does not."""

    matter: ClassVar[str] = "defamation"
    gap: int


class NeverDefame(Order, frozen=True):
    matter: ClassVar[str] = "defamation"


class Keep(Order, frozen=True):
    """Discards the oldest cards other than this one. It says nothing once the card is gone."""

    matter: ClassVar[str] = "discard"
    card: str


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.phase == "over":
        return ()
    left = board.rules.rounds - board.round + 1
    times = Range(1, left + 1 if board.arrears else left)
    cards = (*board.seats[seat].hand, *(each.card for each in board.proposals if each.author == seat))
    return (
        offer(RefuseFrom, loss=Range(10_000, 150_000, 10_000), times=times),
        offer(AlwaysObey, times=times),
        offer(DefameWithin, gap=Range(0, 100, TEN), times=times),
        offer(NeverDefame, times=times),
        *([offer(Keep, card=OneOf(cards), times=times)] if cards else []),
    )


def occasion(state: State[Board], seat: int, order: Order) -> int:
    """The round whose phase is the next to reach this seat."""
    board = state.board

    def ahead(*kinds: type[Task[Board]]) -> bool:
        return any(isinstance(task, kinds) and getattr(task, "seat", seat) == seat for task in state.agenda)

    if order.matter == "obedience" and board.arrears and seat in board.arrears.owing:
        return board.round - 1 if ahead(Bidding) else board.round
    return board.round if ahead(Round, *_ASKED_BY[order.matter]) else board.round + 1


def follow(board: Board, choice: Choice, order: Order) -> Move | None:
    seat = choice.seat
    match order:
        case _ if board.phase != order.matter:
            return None
        case RefuseFrom(loss=loss) if cards := costing(board, seat, loss):
            return Refuse(cards)
        case RefuseFrom() | AlwaysObey():
            return Obey()
        case DefameWithin(gap=gap) if (own := contest.own_bid(board, seat)) is not None:
            return Defame() if finalist(board).total - board.contest[own].total <= gap else Pass()
        case DefameWithin() | NeverDefame():
            return Pass()
        case Keep(card=card) if card in (hand := board.seats[seat].hand) and excess(board, seat) < len(hand):
            return Discard(tuple(other for other in hand if other != card)[: excess(board, seat)])
    return None
