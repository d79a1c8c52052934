"""Where an army can go in one move: by rail, then one step or one convoy, then by rail again."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from engine.imperial.rules import Rules
from engine.imperial.state import Board


class Routes:
    """Finds where a nation's armies can go.

    That depends only on its open provinces and ferries, so one of these serves for many positions.
    """

    def __init__(self, rules: Rules, open_provinces: tuple[str, ...], seas: frozenset[str]) -> None:
        self._rules, self._open, self._seas = rules, open_provinces, seas
        self._networks: dict[str, set[str]] = {}
        self._overland: dict[str, set[str]] = {}
        self._coasts: dict[str, set[str]] = {}
        self._destinations: dict[str, tuple[str, ...]] = {}

    def by_rail(self, region: str) -> set[str]:
        """The region itself, and wherever the railway runs from it."""
        if region not in self._networks:
            network = {region}
            waiting = [region] if region in self._open else []
            for stop in waiting:
                joined = [
                    each for each in self._rules.land_by[stop] if each in self._open and each not in network
                ]
                network.update(joined)
                waiting += joined
            self._networks |= dict.fromkeys(network, network)
        return self._networks[region]

    def overland(self, origin: str) -> set[str]:
        if origin not in self._overland:
            stations = self.by_rail(origin)
            borders = [each for stop in stations for each in self._rules.land_by[stop]]
            self._overland[origin] = stations | self._onward(borders)
        return self._overland[origin]

    def destinations(self, origin: str) -> tuple[str, ...]:
        if origin not in self._destinations:
            seas = self.embarking(origin)
            for sea in seas:
                seas += [each for each in self._rules.seas_by[sea] if each in self._seas and each not in seas]
            reached = self._onward([coast for sea in seas for coast in self._rules.land_by[sea]])
            self._destinations[origin] = tuple(sorted((self.overland(origin) | reached) - {origin}))
        return self._destinations[origin]

    def convoys(self, origin: str, to: str) -> list[tuple[str, ...]]:
        """Each chain of seas that wastes no fleet, the shortest first. One empty chain if none is needed."""
        if to in self.overland(origin):
            return [()]
        found: list[tuple[str, ...]] = []
        for chain in self._chains(origin):
            if to in self._onward(self._rules.land_by[chain[-1]]) and not any(
                set(c) <= set(chain) for c in found
            ):
                found.append(chain)
        return found

    def coasts(self, origin: str) -> set[str]:
        """The seas on which an army could embark, if a fleet were there."""
        if origin not in self._coasts:
            self._coasts[origin] = {sea for stop in self.by_rail(origin) for sea in self._rules.seas_by[stop]}
        return self._coasts[origin]

    def embarking(self, origin: str) -> list[str]:
        return sorted(self.coasts(origin) & self._seas)

    def _chains(self, origin: str) -> Iterator[tuple[str, ...]]:
        """The chains of seas from a region that have no short cut, from the coast or from an earlier sea."""
        first, seas_by = self.embarking(origin), self._rules.seas_by
        chains: list[tuple[str, ...]] = [(sea,) for sea in first]
        for chain in chains:
            yield chain
            passed = {*first, *(sea for link in chain[:-1] for sea in seas_by[link])}
            chains += [(*chain, sea) for sea in seas_by[chain[-1]] if sea in self._seas and sea not in passed]

    def _onward(self, regions: Iterable[str]) -> set[str]:
        reached = set(regions)
        return reached.union(*[self.by_rail(province) for province in self._open if province in reached])


_routes = lru_cache(maxsize=512)(Routes)


def routes(board: Board) -> Routes:
    """The active nation's routes, using the fleets at sea that have not yet carried an army."""
    homes = board.rules.homes[board.turn]
    seas = [
        u.region for u in board.active.units if u.kind == "fleet" and not (u.carried or u.region in homes)
    ]
    return _routes(board.rules, board.open_provinces, frozenset(seas))


def overland_routes(board: Board) -> Routes:
    """The active nation's routes without its fleets."""
    return _routes(board.rules, board.open_provinces, frozenset())
