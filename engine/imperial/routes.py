"""Where an army can go in one move: by rail, then one step or one convoy, then by rail again."""

from collections.abc import Iterable, Iterator

from engine.imperial.state import Board


class Routes:
    """For the active nation, with the fleets that have not yet carried an army."""

    def __init__(self, board: Board) -> None:
        rules = self._rules = board.rules
        self._open = board.open_provinces
        self._seas = {u.region for u in board.active.units if u.kind == "fleet" and not u.carried} - set(
            rules.homes[board.turn]
        )
        self._networks: dict[str, set[str]] = {}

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
        stations = self.by_rail(origin)
        return stations | self._onward([each for stop in stations for each in self._rules.land_by[stop]])

    def destinations(self, origin: str) -> list[str]:
        seas = self._embarking(origin)
        for sea in seas:
            seas += [each for each in self._rules.seas_by[sea] if each in self._seas and each not in seas]
        coasts = [coast for sea in seas for coast in self._rules.land_by[sea]]
        return sorted((self.overland(origin) | self._onward(coasts)) - {origin})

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

    def _embarking(self, origin: str) -> list[str]:
        return sorted(
            {sea for stop in self.by_rail(origin) for sea in self._rules.seas_by[stop]} & self._seas
        )

    def _chains(self, origin: str) -> Iterator[tuple[str, ...]]:
        """Only those with no short cut, from the coast or from an earlier sea."""
        first, seas_by = self._embarking(origin), self._rules.seas_by
        chains: list[tuple[str, ...]] = [(sea,) for sea in first]
        for chain in chains:
            yield chain
            passed = {*first, *(sea for link in chain[:-1] for sea in seas_by[link])}
            chains += [(*chain, sea) for sea in seas_by[chain[-1]] if sea in self._seas and sea not in passed]

    def _onward(self, regions: Iterable[str]) -> set[str]:
        reached = set(regions)
        return reached.union(*[self.by_rail(province) for province in self._open if province in reached])
