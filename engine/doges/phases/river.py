"""The river moves: cards slide toward the cheap end, past any that are blocked, and gaps are filled."""

from msgspec.structs import replace

from engine.doges.events import Drawn, Reshuffled
from engine.doges.phases import Scene, Tasks
from engine.doges.state import Board, Slot
from engine.tasks import Act, AskChance


class RiverMoves(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        afloat = (slot for slot in board.river if slot.card and not slot.blocked)
        river = tuple(slot if slot.blocked else next(afloat, Slot()) for slot in board.river)
        scene.board = replace(board, phase="river", river=river)
        return [Fill(number) for number, slot in enumerate(river) if not slot.card]


class Fill(Act[Board], frozen=True):
    slot: int

    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        if not board.deck and board.discards:
            scene.board = replace(board, deck=tuple(sorted(board.discards)), discards=())
            scene.tell(Reshuffled())
        return (Draw(self.slot),) if scene.board.deck else ()


class Draw(AskChance[Board], frozen=True):
    slot: int

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (len(board.deck),)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        board, card = scene.board, scene.board.deck[outcomes[0]]
        board = board.with_slot(self.slot, replace(board.river[self.slot], card=card))
        scene.board = replace(board, deck=tuple(other for other in board.deck if other != card))
        scene.tell(Drawn(card, self.slot))
        return ()
