"""A round, from the Emperor's orders to the claims."""

from functools import cache

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import prestige
from engine.ming.moments import Announce, Consult
from engine.ming.office import Power, Tasks, offices
from engine.ming.phases import audience, cabinet, garden, memorials, orders, verdicts, victory
from engine.ming.stability import Sway
from engine.ming.state import Board, Phase, Running
from engine.tasks import Act, Scene


class Round(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.round >= scene.board.last_round:
            return (victory.End(),)
        board = scene.board = _next_round(scene.board)
        scene.tell(e.RoundBegan(board.round, board.last_round))
        return (
            # Phase one
            orders.Draw(),
            Begin("audience"),
            audience.Audience(tuple(board.ministers)),
            orders.Disputes(),
            cabinet.Sit("tasks"),
            orders.CarryOut(),
            # Phase two
            memorials.Open(),
            Consult("memorials_in"),
            cabinet.Sit("memorials"),
            verdicts.Approval(),
            # Phase three
            Begin("garden"),
            garden.Garden(),
            # The end of the round
            Begin("reckoning"),
            Dusk(),
            Announce("round_end"),
            victory.Claims(),
            Round(),
        )


def _next_round(board: Board) -> Board:
    """The board for the next round, with only what outlasts this one."""
    number = board.round + 1
    for copy in board.running("copy"):
        board = board.with_seat(copy.seat, patron=None, stance="keep") if copy.until < number else board
    return Board(
        board.rules,
        tuple(replace(seat, pupils=0) if seat.pupils else seat for seat in board.seats),
        board.stability,
        board.deck,
        board.last_round,
        number,
        "orders",
        tuple(each for each in board.effects if each.until >= number),
        tuple(each for each in board.trends if each.until >= number),
        board.claims,
    )


class Begin(Act[Board], frozen=True):
    phase: Phase

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, phase=self.phase)
        return ()


@cache
def _watchers() -> dict[Running | None, Power]:
    return {power.leaves: power for office in offices().values() for power in office.powers}


class Dusk(Act[Board], frozen=True):
    """Salaries are paid, running effects pay or end, and then stability sinks."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        prestige.change(scene, board.ministers, board.rate("salary"), "salary")
        watchers = _watchers()
        tasks = [
            task
            for effect in board.effects
            if effect.since <= board.round and effect.kind in watchers
            for task in watchers[effect.kind].run_on(scene, effect)
        ]
        return (*tasks, Announce("dusk"), Sway(-board.rate("decay"), "decay"))
