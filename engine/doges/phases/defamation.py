"""Defamation: each loser has one attempt on the finalist, who cannot answer."""

from msgspec.structs import replace

from engine.doges import contest, memory
from engine.doges.events import Defamed, FinalistNamed, Passed
from engine.doges.moves import Defame
from engine.doges.phases import Scene, Tasks
from engine.doges.rules import TEN
from engine.doges.state import Bid, Board
from engine.offers import PASS, offer
from engine.requests import Choice
from engine.tasks import Act, AskChance, AskSeat
from engine.values import Move, Pass


def finalist(board: Board) -> Bid:
    assert board.finalist is not None
    return board.contest[board.finalist]


def reach(board: Board, seat: int) -> int:
    """The most doges that a seat's defamation could take from the finalist."""
    tens = min(TEN, board.seats[seat].wary // board.rules.numbers.defamation_cost)
    return min(tens * TEN, finalist(board).stake)


def may_defame(board: Board, number: int) -> bool:
    seat, front, own = board.seats[number], finalist(board), contest.own_bid(board, number)
    loser = own is not None and own != board.finalist
    onlooker = front.standing and seat.present and number != front.author
    if board.rules.postal:
        # Nobody is made to wait for an attempt that could not put its maker ahead of the finalist.
        assert board.finalist is not None
        at_best = contest.standings(
            board.with_bid(board.finalist, contest.remove(front, reach(board, number)))
        )
        return loser and reach(board, number) > 0 and at_best.index(own or 0) < at_best.index(board.finalist)
    return (loser or onlooker) and reach(board, number) > 0


class Defamation(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        if not scene.board.contest:
            return ()
        board = replace(scene.board, phase="defamation", finalist=contest.standings(scene.board)[0])
        scene.board, front = board, finalist(board)
        if len(board.contest) > 1:
            scene.tell(FinalistNamed(front.author, front.card, front.total))
        return [Attempt(seat) for seat in board.turn_order]


class Attempt(Act[Board], frozen=True):
    """Gives a seat its turn to defame, if it may.

    That is judged only now, since earlier attempts may have left nothing to defame.
    """

    seat: int

    def run(self, scene: Scene) -> Tasks:
        return (DefamationTurn(self.seat),) if may_defame(scene.board, self.seat) else ()


class DefamationTurn(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return Choice(self.seat, (PASS, offer(Defame)), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if isinstance(move, Defame):
            return (DefamationRoll(self.seat),)
        scene.tell(Passed(self.seat, "defamation"))
        return ()


class DefamationRoll(AskChance[Board], frozen=True):
    seat: int

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (TEN,)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        board, front, cost = scene.board, finalist(scene.board), scene.board.rules.numbers.defamation_cost
        assert board.finalist is not None
        rolled = outcomes[0] + 1
        tens = min(rolled, board.seats[self.seat].wary // cost)
        doges = min(tens * TEN, front.stake)
        board = board.with_bid(board.finalist, contest.remove(front, doges))
        board = memory.with_motive(board, self.seat, "defame", front.author)
        scene.board = board.gain(self.seat, wary=-tens * cost)
        scene.tell(Defamed(self.seat, front.card, rolled * TEN, tens * cost, doges))
        return ()
