"""Corruption: the leader and the runner-up buy doges out of their rivals' stakes."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.doges import contest, memory
from engine.doges.events import Corrupted, Passed
from engine.doges.moves import Corrupt
from engine.doges.phases import Scene, Tasks
from engine.doges.rules import TEN
from engine.doges.state import Board
from engine.offers import PASS, Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, AskSeats, Opened
from engine.values import Cast, Move, Pass


def corruption_offers(board: Board, seat: int) -> list[Offer]:
    affordable = board.seats[seat].wary // board.rules.numbers.corruption_cost * TEN
    return [
        offer(Corrupt, card=OneOf((bid.card,)), doges=Range(TEN, min(bid.stake, affordable), TEN))
        for bid in board.contest
        if bid.author != seat and bid.stake and affordable
    ]


class Corruption(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board = replace(scene.board, phase="corruption")
        front = [board.contest[number] for number in contest.standings(board)[:2]]
        seats = [bid.author for bid in front if bid.die is not None and corruption_offers(board, bid.author)]
        if board.rules.postal and board.rules.open_table:
            # Whoever staked later goes first, which evens out the advantage and often saves a wait.
            return [OpenOrder(seat) for seat in reversed(board.staking_order) if seat in seats]
        return (SealOrders(tuple(seats)),) if seats else ()


class OpenOrder(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return Choice(self.seat, (PASS, *corruption_offers(board, self.seat)), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        _carry_out(scene, {self.seat: move})
        return ()


class SealOrders(AskSeats[Board], frozen=True):
    """Asks the leader and the runner-up for sealed orders to corrupt. `seats` has the leader first."""

    seats: tuple[int, ...]

    def choices(self, board: Board) -> Sequence[Choice]:
        return [
            Choice(seat, (offer(Cast).sealing(PASS, *corruption_offers(board, seat)),), Cast())
            for seat in self.seats
        ]

    def answer(self, scene: Scene, moves: Mapping[int, Move]) -> Tasks:
        return (ShowOrders(tuple(scene.token(seat) for seat in moves)),)


class ShowOrders(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene, opened: Sequence[Opened]) -> Tasks:
        _carry_out(scene, {each.seat: each.secret for each in opened})
        return ()


def _carry_out(scene: Scene, orders: Mapping[int, Move]) -> None:
    """Doges leave every stake before any arrive, so that neither order can take the other's spoils."""
    robbed, spoils = scene.board, dict[int, int]()
    for seat, order in orders.items():
        if isinstance(order, Corrupt):
            robbed, corrupted = _take(robbed, seat, order)
            spoils[seat] = corrupted.doges
            scene.board = _keep(robbed, spoils)
            scene.tell(corrupted)
        else:
            spoils[seat] = 0
            scene.board = _keep(robbed, spoils)
            scene.tell(Passed(seat, "corruption"))


def _keep(board: Board, spoils: Mapping[int, int]) -> Board:
    for seat, doges in spoils.items():
        own = contest.own_bid(board, seat)
        assert own is not None
        board = board.with_bid(own, contest.add(board.contest[own], seat, doges))
    return board


def _take(board: Board, seat: int, order: Corrupt) -> tuple[Board, Corrupted]:
    """Takes the doges of an order out of a rival's stake.

    If the leader's order left too little in the stake, the runner-up pays only for what is there.
    """
    number = contest.bid_for(board, order.card)
    doges = min(order.doges, board.contest[number].stake)
    wary = doges // TEN * board.rules.numbers.corruption_cost
    board = board.with_bid(number, contest.remove(board.contest[number], doges)).gain(seat, wary=-wary)
    board = memory.with_motive(board, seat, "corrupt", board.contest[number].author)
    return board, Corrupted(seat, order.card, doges, wary)
