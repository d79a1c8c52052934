"""The Crown Prince's Order: who holds it, and its use for one more memorial."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.moments import Consult
from engine.ming.office import Tasks
from engine.ming.phases import cabinet
from engine.ming.phases.memorials import Submit
from engine.ming.state import Board
from engine.requests import Choice
from engine.tasks import Act, AskSeats, Scene
from engine.values import Move


class Bestow(Act[Board], frozen=True):
    """With no Tutor, the Order goes to the minister with least prestige, or to the first of them in turn."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if board.rules.is_revised and not board.holding("tutor"):
            lowest = min(board.in_turn, key=lambda seat: board.seats[seat].prestige)
            scene.board = replace(board, crown=lowest)
            scene.tell(e.Crowned(lowest))
        return ()


class MemorialsIn(Act[Board], frozen=True):
    """A granted memorial and the Cabinet's privilege follow the memorials, in one question if possible."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if not board.rules.asks_together:
            return Consult("memorials_in"), cabinet.Sit("memorials")
        members = [each.seat for each in board.running("cabinet")]
        if board.granted and len(members) == 1:
            return (Afterword(board.granted, members[0]),)
        return *([Submit(board.granted)] if board.granted else []), cabinet.Sit("memorials")


class Afterword(AskSeats[Board], frozen=True):
    author: int
    member: int

    def choices(self, board: Board) -> Sequence[Choice]:
        both = Submit(self.author).choice(board), cabinet.Annulling(self.member).choice(board)
        return sorted(both, key=lambda each: each.seat)

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        Submit(self.author).answer(scene, moves[self.author])
        return cabinet.Annulling(self.member).answer(scene, moves[self.member])
