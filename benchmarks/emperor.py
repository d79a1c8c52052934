"""Puts scams and fair laws to Imperial Law's bot Emperor, and counts and times his rulings.

Each line of the two lists is a Proposal for the first turn of a game of five. Where a line has several
parts, all but the last are proclaimed first.
"""

from pathlib import Path
from statistics import median
from time import process_time

from engine.law import moves as m
from engine.law.bots.appraisal import grounds
from engine.law.forecast.forecast import forecast
from engine.law.game import GAME
from engine.requests import Aside, Moves

EMPEROR, AUTHOR = 0, 1


def ruling(line: str) -> tuple[bool, float]:
    """Whether he accepts the Proposal, and the seconds that he takes."""
    *laws, clauses = line.split(" || ")
    state, _ = GAME.start(GAME.setup(5))
    for each in laws:
        state, _ = GAME.apply(state, Aside(EMPEROR, m.Proclaim("A law.", each)))
    board = GAME.apply(state, Moves({AUTHOR: m.Propose("Another law.", clauses)}))[0].board
    assert board.proposal
    start = process_time()
    return not grounds(forecast(board, board.proposal.bill)), process_time() - start


def main() -> None:
    for name, is_fair in (("scams", False), ("fair_laws", True)):
        lines = Path(__file__).with_name(f"{name}.txt").read_text("utf-8").splitlines()
        accepted, seconds = zip(*map(ruling, lines), strict=True)
        times = f"median {1000 * median(seconds):.0f} ms, longest {1000 * max(seconds):.0f} ms"
        print(f"{name}: {sum(accepted)} of {len(lines)} accepted; {times}")
        for line, verdict in zip(lines, accepted, strict=True):
            if verdict != is_fair:
                print(f"  {'accepted' if verdict else 'refused'}: {line}")


if __name__ == "__main__":
    main()
