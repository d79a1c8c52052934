"""The Xuanzheng Bureau 宣政院."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.office import (
    Hindrance,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
)
from engine.ming.state import Board, Effect
from engine.tasks import Scene
from engine.values import Move


class Pool(Power):
    """Shares out all gains and losses among the ministers, from next round. The pipeline carries it out."""

    id, move, asked_at = "pool", m.Pool, ("order_done",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id)

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        board = scene.board
        until = board.round + board.rules.numbers.pool_rounds
        scene.board = board.with_effect(Effect("pool", seat, board.round + 1, until, seat))
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id))
        return ()


OFFICE = Office((Pool(),))
