"""Foretells the end of a game from the start of a nation's turn, with weights fitted to self-play.

Three sums follow one another: the rounds that are left, each nation's final factor, and each seat's final
score. `python -m benchmarks.fit_imperial` fits their weights, and writes them to `data/weights.toml`.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from engine import datafiles
from engine.imperial import scoring
from engine.imperial.medium.stakes import holdings
from engine.imperial.outlook import margin
from engine.imperial.phases.rondel import steps_to
from engine.imperial.rules import NATIONS
from engine.imperial.state import Board, Nation

Features: TypeAlias = dict[str, float]

_MOST_ROUNDS_LEFT, _SAFE_MARGIN = 18, 10


class Figures(NamedTuple):
    """A nation's `gain` is the power that a taxation would bring now, and `lap` how far it is on its way."""

    nation: Nation
    held: list[int]
    working: int
    gain: int
    lap: float


class Forecast(NamedTuple):
    """`doubt` is the lead that makes a seat e times as likely to win as another."""

    rounds_left: float
    factors: list[float]
    scores: list[float]
    doubt: float


def figures_of(board: Board) -> list[Figures]:
    numbers, blocked, found = board.rules.numbers, board.blocked, []
    for nation in board.nations:
        working = len([site for site in nation.factories if site not in blocked])
        revenue = working * numbers.factory_revenue + len(nation.chips) * numbers.chip_revenue
        gain = max(0, min(revenue, numbers.highest_tax) - numbers.lowest_tax)
        lap = 0 if nation.rondel is None else 1 - steps_to(nation, "taxation") / 8
        found.append(Figures(nation, holdings(board, nation), working, gain, lap))
    return found


def game_features(board: Board, figures: list[Figures]) -> Features:
    goal = board.rules.goal
    laps = sorted([(goal - each.nation.power - each.lap * each.gain) / (each.gain + 3) for each in figures])
    to_go = [goal - each.nation.power for each in figures]
    return {
        "always": 1,
        "least_to_go": min(to_go),
        "mean_to_go": sum(to_go) / len(to_go),
        "fewest_laps": laps[0],
        "next_fewest_laps": laps[1],
        "opening": max(0, 7 - board.round - NATIONS.index(board.turn) / len(NATIONS)),
    }


def nation_features(board: Board, figures: Figures, left: float) -> Features:
    """The features of the factor that a nation has yet to add, in so many rounds."""
    nation, held, working, gain, lap = figures
    goal, step, due = board.rules.goal, board.rules.numbers.power_per_factor, sum(held)
    to_go, soon = goal - nation.power, min(left, 5)
    idle = max(0, len(nation.units) - len(nation.chips) / 2)
    # Growth counts for less in a nation that has little way to go.
    room = left * min(1, to_go / 20)
    return {
        "always": 1,
        "left": left,
        "soon": soon,
        "to_go": to_go * soon,
        "room": room,
        "part_of_a_step": nation.power % step * min(1, left),
        "next_tax": min(to_go, gain) * lap,
        "next_tax_soon": min(to_go, gain) * min(left, 3),
        "next_tax_makes_a_step": lap * ((nation.power + min(to_go, gain)) // step - nation.power // step),
        "taxes": min(to_go, gain * (lap + left / 4)),
        "lap": lap * soon,
        "factories": len(nation.factories) * room,
        "blocked": (len(nation.factories) - working) * room,
        "chips": len(nation.chips) * room,
        "armies": nation.count("army") * room,
        "idle_units": min(6, idle) * room,
        "treasury": min(10, nation.treasury) * room,
        "ungoverned": (nation.government is None) * room,
        "government_s_interest": (0 if nation.government is None else held[nation.government]) * room,
        "interest_due": due * room,
    } | {f"is_{id.lower()}": (id == nation.id) * room for id in NATIONS[1:]}


def seat_features(
    board: Board, figures: list[Figures], left: float, factors: list[float], seat: int
) -> Features:
    """The features of a seat's final score."""
    bonds = interest = covered = flags = own = bonus = safety = gain = 0.0
    for (nation, held, _, next_gain, lap), factor in zip(figures, factors, strict=True):
        if not held[seat]:
            continue
        bonds += held[seat] * factor
        interest += held[seat]
        covered += held[seat] * min(2, nation.treasury / sum(held))
        if nation.government == seat:
            flags, own, gain = flags + 1, own + held[seat], gain + next_gain
            bonus += max(0, next_gain + board.rules.numbers.lowest_tax - nation.tax) * (0.5 + lap)
            safety += min(_SAFE_MARGIN, margin(nation))
    cash, soon, seats = board.cash[seat], min(left, 4), len(board.cash)
    wait = 0 if board.card is None else (seat - board.card) % seats / seats
    return {
        "bonds": bonds,
        "cash": cash,
        "cash_soon": min(16, cash) * soon,
        "cash_left": min(16, cash) * left,
        "cash_waiting": min(16, cash) * soon * wait,
        "wait_for_the_card": wait * soon,
        "interest_soon": interest * soon,
        "interest_left": interest * left,
        "interest_covered": covered * soon,
        "interest_governed": own * soon,
        "flags_soon": flags * soon,
        "flags_left": flags * left,
        "no_flag": (not flags) * left,
        "safe_flags": safety * left,
        "tax_bonus": bonus * min(left, 2),
        "governed_taxes": gain * soon,
    }


@cache
def _weights() -> dict[str, Features]:
    return datafiles.read("engine.imperial", "weights")


def weighed(features: Features, weights: Features) -> float:
    return sum([value * weights[name] for name, value in features.items()])


def rounds_left(features: Features, weights: Features) -> float:
    return max(0.3, min(_MOST_ROUNDS_LEFT, weighed(features, weights)))


def final_factor(board: Board, nation: Nation, features: Features, weights: Features) -> float:
    most = board.rules.goal / board.rules.numbers.power_per_factor
    return min(most, scoring.factor(board, nation) + max(0, weighed(features, weights)))


def forecast(board: Board) -> Forecast:
    seats, weights = range(len(board.cash)), _weights()
    if board.phase == "over":
        factors: list[float] = [scoring.factor(board, nation) for nation in board.nations]
        return Forecast(
            0, factors, [scoring.score(board, seat) for seat in seats], weights["doubt"]["always"]
        )
    figures = figures_of(board)
    left = rounds_left(game_features(board, figures), weights["game"])
    factors = [
        final_factor(board, each.nation, nation_features(board, each, left), weights["nation"])
        for each in figures
    ]
    scores = [weighed(seat_features(board, figures, left, factors, seat), weights["seat"]) for seat in seats]
    return Forecast(left, factors, scores, weighed({"always": 1, "left": left}, weights["doubt"]))
