"""Upkeep: income and half-moons, then the decree wears down and pays its author."""

from msgspec.structs import replace

from engine.doges.effects import half_moons
from engine.doges.events import CommonGoodPaid, DecreeLapsed, DecreeRenewed, DecreeWorn, IncomePaid, Passed
from engine.doges.moves import Renew
from engine.doges.phases import Scene, Tasks
from engine.doges.state import Board
from engine.offers import PASS, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat
from engine.values import Move, Pass


def can_renew(board: Board) -> bool:
    return bool(board.decree and board.seats[board.decree.author].doges >= board.rules.numbers.upkeep)


def is_lapsing(board: Board) -> bool:
    return bool(board.decree and board.rules.card[board.decree.card].crown and not board.decree.doges)


class Upkeep(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, numbers = scene.board, scene.board.rules.numbers
        if board.round == 1:
            return ()
        seats = tuple(replace(seat, wary=seat.wary + numbers.income, spent=0) for seat in board.seats)
        scene.board = replace(board, phase="upkeep", seats=seats)
        scene.tell(IncomePaid(numbers.income))
        if not (decree := board.decree):
            return (GrantHalfMoons(),)
        if lost := min(decree.doges, numbers.upkeep):
            scene.board = replace(scene.board, decree=replace(decree, doges=decree.doges - lost))
            scene.tell(DecreeWorn(decree.card, lost, decree.doges - lost))
        # By post, renewal waits for the author's own turn, unless the decree would lapse first.
        now = not board.rules.postal or is_lapsing(scene.board)
        renewal = [Renewal(decree.author)] if now and can_renew(board) else []
        return (*renewal, DecreeStands(), GrantHalfMoons())


class Renewal(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return Choice(self.seat, (offer(Renew), PASS), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        board, decree, doges = scene.board, scene.board.decree, scene.board.rules.numbers.upkeep
        assert decree
        if isinstance(move, Renew):
            renewed = replace(decree, doges=decree.doges + doges)
            scene.board = replace(board.gain(self.seat, doges=-doges), decree=renewed)
            scene.tell(DecreeRenewed(self.seat, decree.card, doges))
        else:
            scene.tell(Passed(self.seat, "upkeep"))
        return ()


class DecreeStands(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, decree = scene.board, scene.board.decree
        assert decree
        if is_lapsing(board):
            scene.board = replace(board.discard(decree.card), decree=None)
            scene.tell(DecreeLapsed(decree.card))
        else:
            pay_the_common_good(scene)
        return ()


def pay_the_common_good(scene: Scene) -> None:
    board, decree = scene.board, scene.board.decree
    if decree and board.effect_of(decree).common:
        seals = board.rules.numbers.common_good_seals
        scene.board = board.gain(decree.author, seals=seals)
        scene.tell(CommonGoodPaid(decree.author, decree.card, seals))


class GrantHalfMoons(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        seats = tuple(replace(seat, moons=half_moons(board, n)) for n, seat in enumerate(board.seats))
        scene.board = replace(board, seats=seats)
        return ()
