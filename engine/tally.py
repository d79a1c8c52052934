"""Adds up simulated games, and says how sure each figure is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt

from engine.game import AnyGame, Setup
from engine.simulate import Summary

# For intervals that hold 95 times in 100.
_Z = 1.96


@dataclass
class Share:
    """How often something won, or happened, in so many `tries`. `fair` is its due among equals."""

    tries: int = 0
    hits: float = 0
    fair: float = 0

    def add(self, hits: float, fair: float) -> None:
        self.tries, self.hits, self.fair = self.tries + 1, self.hits + hits, self.fair + fair

    @property
    def share(self) -> float:
        return self.hits / self.tries if self.tries else 0

    @property
    def times_fair(self) -> float | None:
        return self.hits / self.fair if self.fair else None

    @property
    def interval(self) -> tuple[float, float]:
        """The share's 95% interval. It is Wilson's, which stays sound near none and all."""
        if not (n := self.tries):
            return 0, 1
        centre, scale = self.share + _Z**2 / (2 * n), 1 + _Z**2 / n
        reach = _Z * sqrt(max(0, self.share * (1 - self.share)) / n + (_Z / (2 * n)) ** 2)
        return max(0, (centre - reach) / scale), min(1, (centre + reach) / scale)


def mean_and_margin(games_by_value: Mapping[int, int], games: int) -> tuple[float, float]:
    """The mean of a value per game, and its 95% margin. The games that are not listed count as zero."""
    mean = sum(value * count for value, count in games_by_value.items()) / games
    square = sum(value**2 * count for value, count in games_by_value.items()) / games
    return mean, _Z * sqrt(max(0, square - mean**2) / max(1, games - 1))


class Usage:
    """How many games saw an item used so many times, and how the seats that used it fared."""

    def __init__(self) -> None:
        self.games_by_count, self.users = Counter[int](), Share()


class Tally:
    """The totals of a run of games.

    A shared win is split between its winners. An unfinished game adds only to the first three totals.
    """

    def __init__(self, game: AnyGame, setup: Setup, summaries: Iterable[Summary] = ()) -> None:
        self.games = self.finished = self.decisions = 0
        self.seats = {seat: Share() for seat in range(game.umpires, setup.seats)}
        self.levels, self.offices = defaultdict[str, Share](Share), defaultdict[str, Share](Share)
        self.lengths = defaultdict[str | None, Counter[int]](Counter)
        stock = game.census.stock(game.start(setup)[0].board)
        self.uses = {group: defaultdict(Usage, {i: Usage() for i in items}) for group, items in stock.items()}
        for each in summaries:
            self.add(each)

    @property
    def rounds(self) -> Counter[int]:
        """How many games took each number of rounds, however they ended."""
        return sum(self.lengths.values(), Counter())

    def add(self, game: Summary) -> None:
        self.games += 1
        self.decisions += game.decisions
        if not game.winners:
            return
        self.finished += 1
        self.lengths[game.ending][game.rounds] += 1
        fair = 1 / len(self.seats)
        won = dict.fromkeys(range(len(game.levels)), 0.0) | {s: 1 / len(game.winners) for s in game.winners}
        for seat, share in self.seats.items():
            share.add(won[seat], fair)
            if office := game.offices[seat]:
                self.offices[office].add(won[seat], fair)
        for level in dict.fromkeys(game.levels[seat] for seat in self.seats):
            seats = [seat for seat in self.seats if game.levels[seat] == level]
            self.levels[level].add(sum(won[seat] for seat in seats), fair * len(seats))
        counts = Counter[tuple[str, str]]()
        for (group, item, user), count in game.uses.items():
            counts[group, item] += count
            if user is not None and user in self.seats:
                self.uses[group][item].users.add(won[user], fair)
        for (group, item), count in counts.items():
            self.uses[group][item].games_by_count[count] += 1
