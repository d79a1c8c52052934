"""Revolts, which block the river."""

from msgspec.structs import replace

from engine.doges.events import RevoltBroke, UnrestBoiled
from engine.doges.phases import Scene, Tasks
from engine.doges.rules import SLOTS
from engine.doges.state import Board
from engine.tasks import Act, AskChance


def revolt_if_restless(scene: Scene) -> Tasks:
    if scene.board.unrest < scene.board.unrest_limit:
        return ()
    scene.tell(UnrestBoiled())
    return (Revolt(),)


class RevoltIfRestless(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        return revolt_if_restless(scene)


class Revolt(AskChance[Board], frozen=True):
    def sizes(self, board: Board) -> tuple[int, ...]:
        return (SLOTS,)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        board, die = scene.board, outcomes[0] + 1
        slots = tuple(n for n, slot in enumerate(board.river) if not slot.blocked)[:die]
        for slot in slots:
            board = board.with_slot(slot, replace(board.river[slot], blocked=True))
        scene.board = replace(board, unrest=0)
        scene.tell(RevoltBroke(die, slots))
        return ()
