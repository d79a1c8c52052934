"""The Court of Review 大理寺."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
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


class Revise(Power):
    id, move, asked_at, leaves = "revise", m.Revise, ("order_done",), "revision"

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at(within_reach(board, seat))

    def use(self, scene: Scene[Board], seat: int, move: m.Revise) -> Tasks:
        board = scene.board
        until = board.round + board.rules.numbers.revision_rounds - 1
        scene.board = board.with_effect(Effect("revision", move.seat, board.round, until, seat))
        memory.note(scene, seat, "revised", (move.seat,))
        scene.tell(e.Used(seat, self.id, move.seat))
        return ()

    def run_on(self, scene: Scene[Board], effect: Effect) -> Tasks:
        prestige.change(
            scene, (effect.seat,), -scene.board.rules.numbers.revision_loss, self.id, by=effect.by
        )
        return ()


OFFICE = Office((Revise(),))
