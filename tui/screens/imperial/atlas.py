"""The picture of Europe: which region each half cell belongs to, and where its plate goes."""

from collections.abc import Container
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import msgspec

NARROWEST_PLATE, WIDEST_PLATE = 7, 17
NO_REGION = ""


class _Place(msgspec.Struct):
    pixel: str
    plate: tuple[int, int]


class Plate(NamedTuple):
    """Two lines for a region's name and units."""

    left: int
    top: int
    width: int


class Run(NamedTuple):
    """Cells from `start` to `end` whose halves lie in the same two regions. `line` is a plate's, or -1."""

    start: int
    end: int
    upper: str
    lower: str
    line: int


class Atlas:
    def __init__(self, picture: str, places: dict[str, _Place]) -> None:
        region_of = {place.pixel: region for region, place in places.items()}
        self.pixels = [[region_of.get(pixel, NO_REGION) for pixel in line] for line in picture.split()]
        self.width, self.height = len(self.pixels[0]), len(self.pixels) // 2
        self.plates = {region: self._widened(region, *place.plate) for region, place in places.items()}
        self.rows = [self._runs(y) for y in range(self.height)]
        self.regions_in = [
            frozenset(each for run in row for each in (run.upper, run.lower)) for row in self.rows
        ]
        self.plates_in = [[run for run in row if run.line >= 0] for row in self.rows]

    def _widened(self, region: str, left: int, top: int) -> Plate:
        """Widens a plate as far as its region allows, keeping a cell from the border."""

        def is_inside(x: int) -> bool:
            return 0 <= x < self.width and all(
                line[x] == region for line in self.pixels[2 * top : 2 * top + 4]
            )

        right = left + NARROWEST_PLATE
        for _ in range(WIDEST_PLATE):
            if right - left < WIDEST_PLATE and is_inside(left - 1) and is_inside(left - 2):
                left -= 1
            if right - left < WIDEST_PLATE and is_inside(right) and is_inside(right + 1):
                right += 1
        return Plate(left, top, right - left)

    def _runs(self, y: int) -> list[Run]:
        lines = {
            x: y - p.top
            for p in self.plates.values()
            if 0 <= y - p.top < 2
            for x in range(p.left, p.left + p.width)
        }
        runs = []
        for key, group in groupby(
            range(self.width), lambda x: (self.pixels[2 * y][x], self.pixels[2 * y + 1][x], lines.get(x, -1))
        ):
            columns = list(group)
            runs.append(Run(columns[0], columns[-1] + 1, *key))
        return runs


@cache
def europe() -> Atlas:
    folder = files("tui.screens.imperial")
    places = msgspec.toml.decode((folder / "europe.toml").read_bytes(), type=dict[str, _Place])
    return Atlas((folder / "europe.txt").read_text("ascii"), places)


def borders(atlas: Atlas, seas: Container[str]) -> list[str]:
    """Draws borders as dotted lines, in place of shades. A coast needs none: land and sea always differ."""
    cells = atlas.pixels[::2]

    def sign(here: str, right: str, below: str) -> str:
        parted = [each != here and (each in seas) == (here in seas) for each in (right, below)]
        return ":" if parted[0] else "." if parted[1] else " "

    return [
        "".join(map(sign, row, [*row[1:], row[-1]], under))
        for row, under in zip(cells, [*cells[1:], cells[-1]], strict=True)
    ]
