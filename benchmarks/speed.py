"""Random self-play beside catanatron's, and how long the strong bot thinks."""

import time
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import median

from benchmarks import verdict, yardstick
from engine import bots, registry, simulate
from engine.game import AnyGame
from engine.requests import choices_of

SLICES, SECONDS_A_SLICE, TARGET = 40, 0.25, 2
POSITIONS, LONGEST_THOUGHT = 60, 1.0


def _games(game: AnyGame) -> Iterator[tuple[int, float]]:
    setup = game.setup(4 + game.umpires)
    for number in count():
        started = time.process_time()
        yield simulate.play(game, setup, ["random"], 0, number).decisions, time.process_time() - started


def _slice(games: Iterator[tuple[int, float]]) -> tuple[int, int, float]:
    """The decisions, the games and the CPU seconds of one slice."""
    decisions, played, seconds = 0, 0, 0.0
    while seconds < SECONDS_A_SLICE:
        more, spent = next(games)
        decisions, played, seconds = decisions + more, played + 1, seconds + spent
    return decisions, played, seconds


def _self_play() -> None:
    runs = {"catanatron": yardstick.games()} | {name: _games(registry.load(name)) for name in registry.GAMES}
    for games in runs.values():
        next(games)
    # They take turns, so that a busy spell of the machine falls on all alike.
    slices = [{name: _slice(games) for name, games in runs.items()} for _ in range(SLICES)]
    totals = {name: [sum(each[name][n] for each in slices) for n in range(3)] for name in runs}
    rates = {name: decisions / seconds for name, (decisions, _, seconds) in totals.items()}
    print(f"Random self-play, four competing seats, over {SLICES} slices each")
    for name, (_, played, seconds) in totals.items():
        ratio = rates[name] / rates["catanatron"]
        met = verdict(ratio >= TARGET)
        judged = f"  {ratio:.2f}x, target {TARGET}x: {met}" if name in registry.GAMES else ""
        figures = f"{rates[name]:8,.0f} decisions and {played / seconds:6.1f} games a CPU second"
        print(f"  {name:12}{figures}{judged}")


def _thinking() -> None:
    print(f"The strong bot's CPU seconds a move, in {POSITIONS} positions from games among easy bots")
    for name in registry.GAMES:
        game, times = registry.load(name), []
        for seats in (4 + game.umpires, game.seat_counts[-1]):
            random, strong = Random(0), bots.bot(game, bots.STRONG)
            played = simulate.self_play(game, game.setup(seats), ["easy"] * seats, random)
            asked = [(each.before, choice) for each in played for choice in choices_of(each.before.request)]
            for state, choice in random.sample(asked, POSITIONS // 2):
                started = time.process_time()
                strong(state, choice, {}, random)
                times.append(time.process_time() - started)
        met = verdict(max(times) <= LONGEST_THOUGHT)
        print(f"  {name:12}median {median(times):.2f}, longest {max(times):.2f}; target about 1: {met}")


def main() -> None:
    _self_play()
    _thinking()
