"""How Imperial's bots run their nations in self-play: `python -m benchmarks.imperial_play LEVEL GAMES`."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from benchmarks import verdict
from engine.imperial import events as e
from engine.imperial.game import GAME
from engine.imperial.phases.rondel import action_of, passes_investor
from engine.imperial.rules import NATIONS
from engine.simulate import self_play

SEATS, SEED = 4, 1914
GAMES = {"medium": 200, "strong": 20}
LEAST_WINS, MOST_IDLE, EARLY_ROUNDS = 0.85, 0.05, 4


def play(level: str, number: int) -> Counter[str]:
    counts, has_reason, maneuvered = Counter[str](games=1), False, set[str]()
    # A nation with no government takes no turns, so only those that have one from the start are counted.
    governed = set[str]()
    for played in self_play(GAME, GAME.setup(SEATS), [level] * SEATS, Random(f"{SEED} {number}")):
        before, board = played.before.board, played.after.board
        for event in played.events:
            if isinstance(event, e.Advanced):
                governed |= {event.nation} if before.round == 1 else set()
                has_reason = passes_investor(before.nation(event.nation), event.space)
                counts["purchases"] += event.space in ("factory", "import")
                if action_of(event.space) == "maneuver" and before.round <= EARLY_ROUNDS:
                    maneuvered.add(event.nation)
            counts["idle"] += isinstance(event, e.BuiltNothing | e.ImportedNothing) and not has_reason
            counts["destroyed"] += isinstance(event, e.Destroyed)
            counts["won"] += isinstance(event, e.GameEnded) and board.government() in event.winners
    counts.update(rounds=board.round, late=len(governed - maneuvered))
    counts["ungoverned"] = len(NATIONS) - len(governed)
    return counts


def report(level: str, counts: Counter[str]) -> str:
    games, idle = counts["games"], counts["idle"] / counts["purchases"]
    return "\n".join(
        (
            f"Imperial, {games} games among four {level} bots, of {counts['rounds'] / games:.1f} rounds",
            f"  whoever ends the game wins {counts['won'] / games:.1%}: "
            f"{verdict(counts['won'] / games >= LEAST_WINS)}",
            f"  Factory and Import stops that do nothing, with no reason: {idle:.1%}: "
            f"{verdict(idle < MOST_IDLE)}",
            f"  nations with no maneuver by round {EARLY_ROUNDS}: {counts['late']}: "
            f"{verdict(not counts['late'])} ({counts['ungoverned']} more had no government in round 1)",
            f"  factories destroyed in a game: {counts['destroyed'] / games:.2f}: "
            f"{verdict(counts['destroyed'] > 0)}",
        )
    )


def main(games: dict[str, int] = GAMES) -> None:
    with ProcessPoolExecutor() as pool:
        for level, count in games.items():
            counts = sum(pool.map(partial(play, level), range(count)), Counter[str]())
            print(report(level, counts), flush=True)


if __name__ == "__main__":
    main({sys.argv[1]: int(sys.argv[2])} if sys.argv[1:] else GAMES)
