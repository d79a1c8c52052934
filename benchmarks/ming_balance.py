"""Ming Court's balance among easy bots: `python -m benchmarks.ming_balance [GAMES [SEATS...]]`."""

import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks import verdict
from engine.ming import events as e
from engine.ming.game import GAME, recommended, shipped
from engine.ming.rules import POSTS
from engine.ming.state import Board, Memorial
from engine.simulate import self_play

GAMES = 2_000
# Nothing that bears on a size of court was tuned on its seed.
SEED, GREAT_COURT_SEED = 1644, 1421
LAST_ROUNDS, MOST_OF_A_KIND = 3, 0.6
LEAST_SHARE, MOST_SHARE = 0.5, 2


class Outcome(NamedTuple):
    """One game: each office's part of the win, the ending, and the kinds of the last rounds' memorials."""

    wins: dict[str, float]
    ending: str
    memorials: Counter[str]


def _kind(memorial: Memorial) -> str:
    if memorial.subject:
        return "advice"
    return "against a peer" if memorial.target else "on the Emperor"


def play(seats: int, number: int) -> Outcome:
    submitted, seed = [], SEED if seats < shipped().numbers.great_court else GREAT_COURT_SEED
    for played in self_play(GAME, GAME.setup(seats), ["easy"] * seats, Random(f"{seed} {number}")):
        kinds = (_kind(each.memorial) for each in played.events if isinstance(each, e.Submitted))
        submitted += [(played.before.board.round, kind) for kind in kinds]
    board: Board = played.after.board
    wins: dict[str, float] = {
        each.office or "emperor": 1 / len(board.winners) if seat in board.winners else 0
        for seat, each in enumerate(board.seats)
    }
    late = Counter(kind for round, kind in submitted if round > board.round - LAST_ROUNDS)
    return Outcome(wins, str(board.ending), late)


def report(seats: int, games: Sequence[Outcome]) -> str:
    held = Counter(office for game in games for office in game.wins)
    shares = sorted(
        (seats * sum(g.wins.get(office, 0) for g in games) / n, office) for office, n in held.items()
    )
    (least, weakest), (most, strongest) = shares[0], shares[-1]
    emperor = next(share for share, office in shares if office == "emperor")
    memorials = sum((game.memorials for game in games), Counter[str]())
    ((kind, count),) = memorials.most_common(1)
    commonest, restored = count / memorials.total(), sum(game.ending == "restoration" for game in games)
    return (
        f"  {seats:2} seats: the Emperor {emperor:.2f}x; "
        f"{least:.2f}x ({weakest}) to {most:.2f}x ({strongest}): "
        f"{verdict(least >= LEAST_SHARE and most <= MOST_SHARE)}; late memorials {commonest:.0%} {kind}: "
        f"{verdict(commonest <= MOST_OF_A_KIND)}; he wins {restored / len(games):.1%} after a claim: "
        f"{verdict(restored > 0)}"
    )


def main(games: int = GAMES, *sizes: int) -> None:
    print(f"Ming Court, {games:,} games among easy bots; target 0.5x to 2x a fair share for each office")
    used = {post for seats in (6, 7, 8) for post in recommended(shipped(), seats)}
    print(f"  courts of six to eight seats use {len(used)} offices: {verdict(len(used) == len(POSTS))}")
    with ProcessPoolExecutor() as pool:
        for seats in sizes or GAME.seat_counts:
            print(report(seats, list(pool.map(partial(play, seats), range(games), chunksize=50))), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
