"""The Emperor's stability, and the crises that its fall brings."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import prestige
from engine.ming.moments import Announce
from engine.ming.office import Tasks
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Effect
from engine.tasks import Act, Scene


def is_suspended(board: Board) -> bool:
    return board.under("suspension", EMPEROR)


def next_declaration(board: Board) -> int:
    """The round in which the Emperor could next use an ability."""
    too_late = board.garden_closed or board.phase in ("reactions", "reckoning")
    return board.round + 1 if too_late else board.round


class Sway(Act[Board], frozen=True):
    amount: int
    cause: str
    card: str | None = None

    def run(self, scene: Scene[Board]) -> Tasks:
        board, numbers = scene.board, scene.board.rules.numbers
        before, after = board.stability, max(0, min(numbers.most_stability, board.stability + self.amount))
        if after == before:
            return ()
        scene.board = replace(board, stability=after)
        scene.tell(e.Swayed(after - before, after, self.cause, self.card))
        # Only a fall from above a mark reaches it, so each re-arms by itself.
        if not (reached := [mark for mark in numbers.marks if before > mark.stability >= after]):
            return ()
        worst, first = min(reached, key=lambda mark: mark.stability), next_declaration(board)
        scene.board = scene.board.with_effect(Effect("suspension", EMPEROR, first, first + worst.rounds - 1))
        scene.tell(e.Crisis(worst.stability, worst.rounds))
        prestige.change(scene, board.ministers, worst.windfall, "windfall")
        return (Announce("crisis", amount=worst.rounds),)
