"""What the strong bot searches with. It values a seat's whole portfolio, whoever governs."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.imperial import scoring
from engine.imperial.bot import easy, worth
from engine.imperial.phases.taxation import tax_space
from engine.imperial.rules import NATIONS, RONDEL
from engine.imperial.state import Board, Nation
from engine.offers import examples
from engine.requests import Choice
from engine.strategy import Strategy, share
from engine.values import Decision, Move, Pass

_TAXATION = RONDEL.index("taxation")


def _clock(board: Board) -> int:
    """How far the game has gone, counted in nations' turns."""
    return board.round * len(NATIONS) + NATIONS.index(board.turn)


class ImperialStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        return 1_200 if board.phase in ("rondel", "investor", "setup") else 60

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        usual = easy(board, choice, secrets, random)
        if board.phase in ("production", "chips"):
            return [usual]
        moves = sorted(examples(choice.offers), key=lambda each: -worth(board, choice.seat, each.move))
        passing = [each for each in moves if isinstance(each.move, Pass)]
        return [usual, *moves[: 8 if board.phase in ("rondel", "investor") else 3], *passing]

    def play(self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        return easy(board, choice, secrets, random)

    def has_seen_enough(self, start: Board, board: Board) -> bool:
        turns = 7 if start.phase in ("rondel", "investor", "setup") else 1
        return board.phase == "rondel" and _clock(board) >= _clock(start) + turns

    def prospects(self, board: Board, seat: int) -> float:
        scores, left = expected_scores(board)
        return share(scores, seat, 4 + 1.5 * left)

    def measures(self, board: Board, seat: int) -> Mapping[str, float]:
        scores, _ = expected_scores(board)
        return {
            "portfolio": scores[seat],
            "rival": max(each for n, each in enumerate(scores) if n != seat),
            "flags": sum(nation.government == seat for nation in board.nations),
            "cash": board.cash[seat],
        }


def _pace(board: Board, nation: Nation, early: float) -> float:
    """The power that a nation should gain a round, with the growth that its units and treasury promise."""
    numbers = board.rules.numbers
    growth = 0.5 * min(4, max(0, len(nation.units) - len(nation.chips) / 2)) + 0.15 * min(10, nation.treasury)
    space = min(numbers.highest_tax, tax_space(board, nation) + early * (2 + growth))
    return (space - numbers.lowest_tax) / 3.2 + 0.05


def expected_scores(board: Board) -> tuple[list[float], float]:
    """Each seat's final score, and how many rounds are left."""
    rules = board.rules
    if board.phase == "over":
        return [scoring.score(board, seat) for seat in range(len(board.cash))], 0
    early = 1 - max(nation.power for nation in board.nations) / rules.goal
    paces = [_pace(board, nation, early) for nation in board.nations]
    # One that is close to its next taxation has as good as earned part of it.
    powers = [
        nation.power + 0.4 * pace * (((nation.rondel or 0) - _TAXATION) % len(RONDEL))
        for nation, pace in zip(board.nations, paces, strict=True)
    ]
    left = max(
        0.5, min(16, *((rules.goal - power) / pace for power, pace in zip(powers, paces, strict=True)))
    )
    scores = [cash * (1 + 0.07 * left) for cash in board.cash]
    for nation, power, pace in zip(board.nations, powers, paces, strict=True):
        final = min(rules.goal, power + pace * left)
        yields = max(0, final / rules.numbers.power_per_factor - 0.3) + 0.22 * left
        for bond in nation.bonds:
            scores[bond.seat] += rules.interest[bond.price] * yields
        if nation.government is not None:
            bonus = max(0, tax_space(board, nation) - nation.tax) * rules.numbers.tax_bonus
            scores[nation.government] += 0.8 * bonus + 0.7 * left
    return scores, left
