"""Rites 禮部."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.minds import memory
from engine.ming.office import (
    Hindrance,
    Office,
    Power,
    Tasks,
    short_of,
)
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import Offer, offer
from engine.tasks import Scene
from engine.values import Move


class Forbid(Power):
    id, move, asked_at = "forbid", m.Forbid, ("ability_declared",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return short_of(board, seat, board.rules.numbers.forbid_cost)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return (offer(m.Forbid),) if board.ability else ()

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        ability = scene.board.ability
        memory.note(scene, seat, "defied", (EMPEROR,))
        if ability and ability.kind == "behead":
            memory.note(scene, seat, "saved", (ability.seat,))
        scene.board = replace(scene.board, ability=None)
        scene.tell(e.Used(seat, self.id))
        prestige.pay(scene, seat, scene.board.rules.numbers.forbid_cost, self.id)
        return ()


OFFICE = Office((Forbid(),))
