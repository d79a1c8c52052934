"""How fast the engine alone replays a long game of Imperial."""

import time
from itertools import count
from random import Random

from benchmarks import verdict
from engine.imperial.game import GAME
from engine.simulate import self_play

MOVES, RUNS, TARGET_MS = 1_000, 7, 100


def main() -> None:
    setup = GAME.setup(4)
    games = (
        [each.given for each in self_play(GAME, setup, ["random"] * 4, Random(seed))] for seed in count()
    )
    inputs = next(game for game in games if len(game) >= MOVES)[:MOVES]

    def replay() -> float:
        started = time.perf_counter()
        state, _ = GAME.start(setup)
        for given in inputs:
            state, _ = GAME.apply(state, given)
        return 1000 * (time.perf_counter() - started)

    best = min(replay() for _ in range(RUNS))
    print(f"Imperial's engine, best of {RUNS}")
    print(f"  {MOVES:,} moves{best:12.0f} ms  target {TARGET_MS} ms: {verdict(best < TARGET_MS)}")
