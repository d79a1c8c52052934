"""Justice 刑部."""

from msgspec.structs import replace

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
from engine.ming.state import Board
from engine.offers import Offer, offer
from engine.tasks import Scene
from engine.values import Move


class CloseGarden(Power):
    id, move, asked_at = "close_garden", m.CloseGarden, ("any_time", "audience", "garden_called")

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        rest = resting(board, seat, self.id, board.rules.numbers.close_garden_every)
        return rest or (None if board.leaders == (seat,) else Hindrance("not_leader"))

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return () if board.garden_closed else (offer(m.CloseGarden),)

    def use(self, scene: Scene[Board], seat: int, move: Move) -> Tasks:
        scene.board = replace(scene.board, garden_closed=True, visitors=(), ability=None)
        note_use(scene, seat, self.id)
        scene.tell(e.Used(seat, self.id))
        return ()


OFFICE = Office((CloseGarden(),))
