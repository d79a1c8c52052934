"""Fits the weights of Imperial's evaluation to games among medium bots, and writes them to its data.

Run it as `python -m benchmarks.fit_imperial` after a change to the medium bot or to the features.
"""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean

import numpy

from engine.imperial import evaluation as ev
from engine.imperial import scoring
from engine.imperial.game import GAME
from engine.imperial.state import Board
from engine.playout import advance
from engine.requests import Over
from engine.strategy import at_random

GAMES, SEED, SEATS = 1_500, 1848, (4, 4, 3, 4, 5, 4, 2, 4, 6, 4)
# Some spaces and bonds are chosen at random, so that the weights also know what a bad move leads to.
EXPLORED = 0.06
# The share of turns that are kept. Neighbouring positions teach much the same.
KEPT = 0.2
WEIGHTS = Path(ev.__file__).with_name("data") / "weights.toml"


def play(number: int) -> tuple[list[Board], Board]:
    """Some positions of a game, and its last."""
    random, seats = Random(f"{SEED} {number}"), SEATS[number % len(SEATS)]

    def bot(state, choice, secrets, whim):
        explores = state.board.phase in ("rondel", "investor") and whim.random() < EXPLORED
        return (at_random if explores else GAME.medium)(state.board, choice, secrets, whim)

    state, kept = GAME.start(GAME.setup(seats))[0], []
    while not isinstance(state.request, Over):
        if state.board.phase == "rondel" and random.random() < KEPT:
            kept.append(state.board)
        state = advance(GAME, state, [bot] * seats, {}, random, random).after
    return kept, state.board


def fit(name: str, rows: Sequence[ev.Features], targets: Sequence[float]) -> ev.Features:
    """The weights of least squares."""
    table = numpy.array([list(row.values()) for row in rows])
    weights = numpy.linalg.lstsq(table, targets, rcond=None)[0]
    explained = 1 - numpy.var(table @ weights - targets) / numpy.var(targets)
    print(f"{name}: {len(rows):,} rows, {explained:.0%} of the variance explained")
    return {feature: float(f"{weight:.4g}") for feature, weight in zip(rows[0], weights, strict=True)}


def above_the_mean(rows: Sequence[ev.Features]) -> list[ev.Features]:
    """Only the differences between a table's seats decide who wins."""
    means = {name: fmean([row[name] for row in rows]) for name in rows[0]}
    return [{name: value - means[name] for name, value in row.items()} for row in rows]


def weights_from(positions: Sequence[tuple[Board, Board]]) -> dict[str, ev.Features]:
    figures = [ev.figures_of(board) for board, _ in positions]
    rows = [ev.game_features(board, each) for (board, _), each in zip(positions, figures, strict=True)]
    game = fit("rounds left", rows, [end.round - board.round + 0.5 for board, end in positions])
    lefts = [ev.rounds_left(row, game) for row in rows]
    known = list(zip(positions, figures, lefts, strict=True))

    tables = [[ev.nation_features(board, one, left) for one in each] for (board, _), each, left in known]
    gains = [
        scoring.factor(end, last) - scoring.factor(board, now)
        for board, end in positions
        for now, last in zip(board.nations, end.nations, strict=True)
    ]
    nation = fit("factors", [row for table in tables for row in table], gains)

    rows, leads, their_lefts = [], [], []
    for ((board, end), each, left), table in zip(known, tables, strict=True):
        factors = [ev.final_factor(board, *pair, nation) for pair in zip(board.nations, table, strict=True)]
        seats = range(len(board.cash))
        rows += above_the_mean([ev.seat_features(board, each, left, factors, seat) for seat in seats])
        scores = [scoring.score(end, seat) for seat in seats]
        leads += [score - fmean(scores) for score in scores]
        their_lefts += [left] * len(seats)
    seat = fit("scores", rows, leads)

    # The mean size of an error is about the scale of the softmax that turns scores into chances.
    errors = [abs(ev.weighed(row, seat) - lead) for row, lead in zip(rows, leads, strict=True)]
    doubt = fit("doubt", [{"always": 1, "left": left} for left in their_lefts], errors)
    return {"game": game, "nation": nation, "seat": seat, "doubt": doubt}


def main() -> None:
    with ProcessPoolExecutor() as pool:
        games = pool.map(play, range(GAMES), chunksize=25)
        positions = [(board, end) for kept, end in games for board in kept]
    lines = [f"# Written by benchmarks/fit_imperial.py, from {GAMES:,} games of seed {SEED}."]
    for name, weights in weights_from(positions).items():
        lines += ["", f"[{name}]", *(f"{feature} = {weight}" for feature, weight in weights.items())]
    WEIGHTS.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
