"""Wars, floods and risings, which stay on the board and do harm until something ends them."""

from msgspec.structs import replace

from engine.ming import cards
from engine.ming import events as e
from engine.ming.office import Tasks
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.tasks import Act, Scene


def orders_on_board(board: Board) -> list[str]:
    return [board.rules.trouble[each].order for each in board.troubles]


def ended_by(board: Board, card: str) -> list[str]:
    """The troubles on the board that this order's or subject's success would end."""
    troubles = (board.rules.trouble[each] for each in board.troubles)
    return [each.id for each in troubles if card == each.order or card in each.subjects]


def break_out(scene: Scene[Board], order: str, passed_over: bool) -> None:
    trouble = scene.board.rules.trouble_of.get(order)
    if trouble and trouble.id not in scene.board.troubles:
        scene.board = replace(scene.board, troubles=(*scene.board.troubles, trouble.id))
        scene.tell(e.BrokeOut(trouble.id, passed_over))


def quell(scene: Scene[Board], card: str, seat: int) -> None:
    for trouble in ended_by(scene.board, card):
        left = tuple(each for each in scene.board.troubles if each != trouble)
        scene.board = replace(scene.board, troubles=left)
        scene.tell(e.Quelled(seat, trouble))


class Harm(Act[Board], frozen=True):
    trouble: str

    def run(self, scene: Scene[Board]) -> Tasks:
        return cards.enact(scene, self.trouble, scene.board.rules.trouble[self.trouble].harm, EMPEROR)
