"""A round, from the Emperor's orders to the claims."""

from functools import cache

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import prestige
from engine.ming.minds import memory
from engine.ming.moments import Announce
from engine.ming.office import Power, Tasks, offices
from engine.ming.phases import (
    audience,
    cabinet,
    crown,
    garden,
    memorials,
    orders,
    troubles,
    verdicts,
    victory,
)
from engine.ming.stability import Sway
from engine.ming.state import Board, Phase, Running
from engine.tasks import Act, Scene


class Round(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.round >= scene.board.last_round:
            return (victory.End(),)
        board = scene.board = next_round(scene.board)
        scene.tell(e.RoundBegan(board.round, board.last_round))
        sealing = memorials.authors(board) if board.rules.seals_in_audience else ()
        return (
            # Phase one
            crown.Bestow(),
            orders.Draw(),
            Begin("audience"),
            audience.Audience(tuple(board.ministers), sealing),
            orders.Disputes(),
            cabinet.Sit("tasks"),
            orders.CarryOut(),
            # Phase two
            memorials.Open(),
            crown.MemorialsIn(),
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


def next_round(board: Board) -> Board:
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
        coming=board.coming,
        troubles=board.troubles,
        memories=memory.kept(board, number),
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
    """Salaries are paid, running effects pay or end, troubles do their harm, and then stability sinks."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        prestige.change(scene, board.ministers, board.rate("salary"), "salary")
        if len(board.seats) >= board.rules.numbers.great_court:
            for office, extra in board.rules.numbers.great_court_salaries:
                prestige.change(scene, board.holding(office), extra, "salary")
        watchers = _watchers()
        tasks = [
            task
            for effect in board.effects
            if effect.since <= board.round and effect.kind in watchers
            for task in watchers[effect.kind].run_on(scene, effect)
        ]
        harms = map(troubles.Harm, board.troubles)
        return (*tasks, Announce("dusk"), *harms, Sway(-board.rate("decay"), "decay"))
