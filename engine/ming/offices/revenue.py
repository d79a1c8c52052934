"""Revenue 戶部."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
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


class Bonus(Power):
    id, move, asked_at, leaves = "bonus", m.TakeBonus, ("order_done",), "bonus"
    is_free = True

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id)

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        board = scene.board
        until = board.round + board.rules.numbers.bonus_rounds - 1
        scene.board = board.with_effect(Effect("bonus", seat, board.round, until, seat))
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id))
        return ()

    def run_on(self, scene: Scene[Board], effect: Effect) -> Tasks:
        prestige.change(scene, (effect.seat,), scene.board.rules.numbers.bonus, self.id)
        return ()


OFFICE = Office((Bonus(),))
