"""The Five Armies 五軍督護使."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.office import (
    Tasks,
)
from engine.ming.offices.military import Strike, military
from engine.ming.rules import EMPEROR, NEEDS
from engine.ming.stability import Sway
from engine.ming.state import Board
from engine.offers import offer
from engine.requests import Choice
from engine.tasks import AskSeat, Scene, Task
from engine.values import Move


class LayDownArms(Strike):
    id, move = "lay_down_arms", m.LayDownArms

    def victims(self, board: Board, move: Move) -> tuple[int, ...]:
        return (EMPEROR,)

    def blow(self, seat: int, move: Move) -> Task[Board]:
        return Standstill(seat)


class Standstill(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return Choice(EMPEROR, (offer(m.Yield), offer(m.Refuse)), m.Yield())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        board, numbers = scene.board, scene.board.rules.numbers
        scene.tell(e.Answered(isinstance(move, m.Yield)))
        if isinstance(move, m.Refuse):
            return (Sway(-numbers.arms_instability, LayDownArms.id),)
        prestige.change(
            scene, board.holding("war"), -numbers.arms_loss, LayDownArms.id, by=self.seat, shiftable=False
        )
        return ()


OFFICE = military(LayDownArms(), *NEEDS["armies"])
