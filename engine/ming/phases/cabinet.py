"""The Cabinet's two privileges. Each is announced, and stands unless it is overruled."""

from typing import Literal

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.minds import memory
from engine.ming.moments import Consult
from engine.ming.moves import Annul, Assign
from engine.ming.office import Tasks, takes_orders
from engine.ming.state import Board, Privilege
from engine.offers import PASS, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass


class Sit(Act[Board], frozen=True):
    on: Literal["tasks", "memorials"]

    def run(self, scene: Scene[Board]) -> Tasks:
        members = sorted(each.seat for each in scene.board.running("cabinet"))
        return [Assigning(seat) if self.on == "tasks" else Annulling(seat) for seat in members]


class Assigning(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        offers = [
            offer(Assign, order=OneOf((charge.order,)), seat=OneOf(able))
            for charge in board.charges
            if not charge.assigned
            and (able := tuple(s for s in board.others(self.seat, charge.seat) if takes_orders(board, s)))
        ]
        return Choice(self.seat, (*offers, PASS), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if not isinstance(move, Assign):
            return ()
        scene.board = replace(scene.board, privilege=Privilege(self.seat, move.order, move.seat))
        memory.note(scene, self.seat, "favoured", (move.seat,))
        scene.tell(e.Assigned(self.seat, move.order, move.seat))
        return Consult("privilege"), Exercise()


class Annulling(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        numbers = tuple(n for n, each in enumerate(board.memorials) if each.outcome == "pending")
        offers = [offer(Annul, memorial=OneOf(numbers))] if numbers else []
        return Choice(self.seat, (*offers, PASS), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if not isinstance(move, Annul):
            return ()
        scene.board = replace(scene.board, privilege=Privilege(self.seat, memorial=move.memorial))
        memory.note(scene, self.seat, "annulled", (scene.board.memorials[move.memorial].seat,))
        scene.tell(e.Annulled(self.seat, scene.board.memorials[move.memorial]))
        return Consult("privilege"), Exercise()


class Exercise(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        privilege, board = scene.board.privilege, replace(scene.board, privilege=None)
        if privilege and privilege.order:
            board = board.with_charge(privilege.order, seat=privilege.to, assigned=True)
        elif privilege and privilege.memorial is not None:
            board = board.with_memorial(privilege.memorial, outcome="annulled")
        scene.board = board
        return ()
