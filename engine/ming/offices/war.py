"""War 兵部."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.office import (
    Hindrance,
    News,
    Office,
    Power,
    Tasks,
    note_use,
    resting,
)
from engine.ming.state import Board
from engine.offers import Offer, OneOf, offer
from engine.tasks import Scene


class Shift(Power):
    """War declares whether it keeps its gains and losses, shares them with the military or passes them on.

    A stance stands until another is declared. The pipeline carries it out.
    """

    id, move, asked_at = "shift", m.Declare, ("audience",)

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return resting(board, seat, self.id) if board.branch("military") else Hindrance("no_military")

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        stances = tuple(each for each in ("keep", "share", "pass") if each != board.seats[seat].stance)
        return (offer(m.Declare, stance=OneOf(stances)),)

    def use(self, scene: Scene[Board], seat: int, move: m.Declare) -> Tasks:
        scene.board = scene.board.with_seat(seat, stance=move.stance)
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id, detail=move.stance))
        return ()


class Restraint(Power):
    """War loses prestige whenever the military strike, and cannot put this loss on them."""

    id, hears, copyable = "restraint", ("strike",), False

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return None if board.branch("military") else Hindrance("no_military")

    def hear(self, scene: Scene[Board], seat: int, news: News, about: int, amount: int) -> Tasks:
        if scene.board.branch_of(about) == "military":
            prestige.change(
                scene, (seat,), -scene.board.rules.numbers.restraint_loss, self.id, shiftable=False
            )
        return ()


OFFICE = Office((Shift(), Restraint()))
