"""Where things stand on the map in one language: each region's name, its units and its harbour."""

from typing import NamedTuple

from rich.cells import cell_len

from tui.screens.imperial.map.atlas import Atlas, Point
from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.lines import wrap

# How far from its middle a row of units always has room, and how far it may spread where nothing is near.
_LEAST_REACH, _MOST_REACH = 3, 9
# Each way out to sea, and the sign of a pier that points that way.
_PIERS = {(1, 0): "─", (-1, 0): "─", (0, 1): "│", (0, -1): "│"}
# How many cells further from its name a harbour goes, to keep clear of another sea, and of any name.
_WRONG_SEA, _BESIDE_A_NAME = 6, 20


class Label(NamedTuple):
    x: int
    y: int
    text: str

    @property
    def cells(self) -> list[Point]:
        return [(self.x + across, self.y) for across in range(cell_len(self.text))]


class Plates:
    """`owners` gives the region whose name or units cover a cell, and `lettered` has the names' cells."""

    def __init__(self, tr: Translator, atlas: Atlas, ports: dict[str, str], seas: frozenset[str]) -> None:
        self.atlas, self._seas = atlas, seas
        self.names: dict[str, list[Label]] = {}
        self.owners: dict[Point, str] = {}
        for region, (x, y, width) in atlas.places.items():
            rows = wrap(n.region(tr, region), width)
            labels = [
                Label(x - cell_len(row) // 2, at, row) for at, row in enumerate(rows, y + 1 - len(rows))
            ]
            units = [(x + across, y + 1) for across in range(-_LEAST_REACH, _LEAST_REACH + 1)]
            self.names[region] = labels
            self.owners |= dict.fromkeys(
                [*units, *(cell for label in labels for cell in label.cells)], region
            )
        self.lettered = {cell for labels in self.names.values() for label in labels for cell in label.cells}
        self.rooms = {region: self._room(region) for region in atlas.places}
        self.harbours = {port: self._harbour(port, sea) for port, sea in ports.items()}

    def _room(self, region: str) -> range:
        """The columns that a region's units may take: up to halfway to whatever is next on their row."""
        x, y, _ = self.atlas.places[region]

        def reach(way: int) -> int:
            for cells in range(_LEAST_REACH + 1, 2 * _MOST_REACH - _LEAST_REACH + 1):
                if not 0 <= x + way * cells < self.atlas.width:
                    return min(_MOST_REACH, cells - 1)
                if self.owners.get((x + way * cells, y + 1), region) != region:
                    return max(_LEAST_REACH, (cells + _LEAST_REACH - 1) // 2)
            return _MOST_REACH

        return range(x - reach(-1), x + reach(1) + 1)

    def _harbour(self, port: str, sea: str) -> list[Label]:
        """A pier from a province's coast, which ends in a buoy on the sea that the harbour opens on."""
        atlas, home = self.atlas, self.atlas.places[port]
        land = [
            (x, y)
            for y, row in enumerate(atlas.rows)
            for run in row
            if port in (run.upper, run.lower)
            for x in range(run.start, run.end)
        ]
        sites: list[tuple[int, list[Label]]] = []
        for x, y in land:
            for (right, down), pier in _PIERS.items():
                buoy = x + right, y + down
                if atlas.region_at(*buoy) != sea or buoy in self.owners:
                    continue
                around = {atlas.region_at(buoy[0] + a, buoy[1] + b) for a in range(-2, 3) for b in (-1, 0, 1)}
                cost = abs(x - home.x) + 2 * abs(y - home.y) + _WRONG_SEA * len(around & self._seas - {sea})
                # Beside a name, a buoy would read as a letter of it.
                if not self.lettered.isdisjoint([(buoy[0] - 1, buoy[1]), (buoy[0] + 1, buoy[1])]):
                    cost += _BESIDE_A_NAME
                if (x, y) in self.owners:
                    sites.append((cost + _WRONG_SEA, [Label(*buoy, "○")]))
                else:
                    sites.append((cost, [Label(x, y, pier), Label(*buoy, "○")]))
        return min(sites)[1] if sites else []
