"""Personnel 吏部."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.minds import memory
from engine.ming.office import (
    Office,
    Power,
    Tasks,
    within_reach,
)
from engine.ming.state import Board, Effect
from engine.offers import Offer
from engine.tasks import Scene


class Block(Power):
    id, move, asked_at = "block", m.Block, ("order_done",)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at([other for other in within_reach(board, seat) if not board.under("block", other)])

    def use(self, scene: Scene[Board], seat: int, move: m.Block) -> Tasks:
        board = scene.board
        scene.board = board.with_effect(Effect("block", move.seat, board.round, board.round, seat))
        memory.note(scene, seat, "blocked", (move.seat,))
        scene.tell(e.Used(seat, self.id, move.seat))
        return ()


OFFICE = Office((Block(),))
