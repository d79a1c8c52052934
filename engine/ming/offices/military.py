"""What the three military offices share."""

from typing import Any

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.minds import memory
from engine.ming.moments import Announce
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
)
from engine.ming.rules import EMPEROR, Post
from engine.ming.state import Board
from engine.offers import Offer
from engine.tasks import Scene, Task
from engine.values import Move


class Bond(Power):
    """Binds the seat to a civil officer, for a share of each success. It stands until another is made."""

    id, move, asked_at, hears = "bond", m.Bind, ("audience",), ("success",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id)

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at([other for other in board.branch("civil") if other != board.seats[seat].patron])

    def use(self, scene: Scene[Board], seat: int, move: m.Bind) -> Tasks:
        scene.board = scene.board.with_seat(seat, patron=move.seat)
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id, move.seat))
        return ()

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if scene.board.seats[seat].patron == about:
            prestige.change(scene, (seat,), amount // scene.board.rules.numbers.bond_divisor, self.id)
        return ()


class Strike(Power):
    """A military office's attack, declared once in the audience. It falls when the audience is over."""

    asked_at, is_strike = ("audience",), True

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id)

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        note_use(scene, seat, self.id)
        victims = self.victims(scene.board, move)
        memory.note(scene, seat, "defied" if EMPEROR in victims else "struck", victims)
        scene.tell(e.Used(seat, self.id, getattr(move, "seat", None)))
        return self.blow(seat, move), Announce("strike", seat)

    def victims(self, board: Board, move: Any) -> tuple[int, ...]:
        raise NotImplementedError

    def blow(self, seat: int, move: Any) -> Task[Board]:
        raise NotImplementedError


def military(strike: Strike, *needs: Post) -> Office:
    return Office((strike, Bond()), needs=needs, takes_orders=False)
