"""The Frontier 羈縻州督威使."""

from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.office import (
    Hindrance,
    Tasks,
)
from engine.ming.offices.military import Strike, military
from engine.ming.rules import NEEDS
from engine.ming.state import Board
from engine.tasks import Act, Scene, Task
from engine.values import Move


class Raid(Strike):
    id, move = "raid", m.Raid

    def hindrance(self, board: Board, seat: int) -> Hindrance | None:
        return super().hindrance(board, seat) if board.holding("revenue") else Hindrance("no_revenue")

    def victims(self, board: Board, move: Move) -> tuple[int, ...]:
        return board.holding("revenue")

    def blow(self, seat: int, move: Move) -> Task[Board]:
        return Raiding(seat)


class Raiding(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        prestige.change(
            scene, board.holding("revenue"), -board.rules.numbers.raid_loss, Raid.id, by=self.seat
        )
        return ()


OFFICE = military(Raid(), *NEEDS["frontier"])
