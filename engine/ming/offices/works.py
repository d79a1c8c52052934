"""Works 工部."""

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
from engine.ming.stability import Sway
from engine.ming.state import Board, Effect
from engine.offers import Offer, OneOf, offer
from engine.tasks import Scene


class Repair(Power):
    id, move, asked_at, leaves = "repair", m.Repair, ("audience",), "repair"

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        if under_way := [each for each in board.running("repair") if each.seat == seat]:
            return Hindrance("under_way", under_way[0].until)
        return resting(board, seat, self.id, 1 + board.rules.numbers.repair_rest)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return (offer(m.Repair, rounds=OneOf(tuple(range(1, len(board.rules.numbers.repairs) + 1)))),)

    def use(self, scene: Scene[Board], seat: int, move: m.Repair) -> Tasks:
        board = scene.board
        worth = board.rules.numbers.repairs[move.rounds - 1]
        scene.board = board.with_effect(
            Effect("repair", seat, board.round, board.round + move.rounds - 1, seat, worth)
        )
        scene.tell(e.Used(seat, self.id, detail=move.rounds))
        return ()

    def run_on(self, scene: Scene[Board], effect: Effect) -> Tasks:
        if effect.until > scene.board.round:
            return ()
        scene.board = scene.board.without("repair", effect.seat)
        note_use(scene, effect.seat, self.id)
        prestige.change(scene, (effect.seat,), effect.amount, self.id)
        return (Sway(effect.amount, self.id),)


OFFICE = Office((Repair(),))
