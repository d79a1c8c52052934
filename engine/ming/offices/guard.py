"""The Capital Guard 京衛指揮使."""

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.office import (
    Tasks,
)
from engine.ming.offices.military import Strike, military
from engine.ming.rules import DIE, NEEDS
from engine.ming.state import Board
from engine.offers import Offer
from engine.tasks import AskChance, Scene, Task


class Assassinate(Strike):
    id, move = "assassinate", m.Assassinate

    def offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return self.at(board.branch("civil"))

    def victims(self, board: Board, move: m.Assassinate) -> tuple[int, ...]:
        return (move.seat,)

    def blow(self, seat: int, move: m.Assassinate) -> Task[Board]:
        return Assassination(seat, move.seat)


class Assassination(AskChance[Board], frozen=True):
    seat: int
    target: int

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (DIE,)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        numbers, roll = scene.board.rules.numbers, outcomes[0] + 1
        scene.tell(e.Rolled(self.seat, Assassinate.id, roll, numbers.assassin_roll))
        if roll >= numbers.assassin_roll:
            prestige.change(
                scene, (self.target,), -numbers.assassin_loss, Assassinate.id, by=self.seat, shiftable=False
            )
        return ()


OFFICE = military(Assassinate(), *NEEDS["guard"])
