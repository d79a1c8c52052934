"""The two pictures of Europe: which region each half cell belongs to, and where its name goes."""

from collections.abc import Container
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

import msgspec

NO_REGION = ""

Scale: TypeAlias = Literal["large", "small"]
Point: TypeAlias = tuple[int, int]

_PICTURES = {"large": "europe.txt", "small": "europe_small.txt"}


class Place(NamedTuple):
    """The middle of the last row of a region's name, and the width at which the name wraps."""

    x: int
    y: int
    width: int


class _Key(msgspec.Struct):
    pixel: str
    large: Place
    small: Place


class Run(NamedTuple):
    """Cells from `start` to `end` whose halves lie in the same two regions."""

    start: int
    end: int
    upper: str
    lower: str


class Atlas:
    def __init__(self, pixels: list[list[str]], places: dict[str, Place]) -> None:
        self.pixels, self.places = pixels, places
        self.width, self.height = len(pixels[0]), len(pixels) // 2
        self.rows = [self._runs(y) for y in range(self.height)]
        self.regions_in = [sorted({*pixels[2 * y], *pixels[2 * y + 1]}) for y in range(self.height)]

    def region_at(self, x: int, y: int) -> str:
        """The region whose colour lies behind text in a cell."""
        is_inside = 0 <= x < self.width and 0 <= y < self.height
        return self.pixels[2 * y + 1][x] if is_inside else NO_REGION

    def _runs(self, y: int) -> list[Run]:
        runs, start = [], 0
        for halves, cells in groupby(zip(self.pixels[2 * y], self.pixels[2 * y + 1], strict=True)):
            runs.append(Run(start, start := start + len(list(cells)), *halves))
        return runs


@cache
def europe(scale: Scale) -> Atlas:
    folder = files("tui.screens.imperial.map")
    keys = msgspec.toml.decode((folder / "europe.toml").read_bytes(), type=dict[str, _Key])
    region_of = {key.pixel: region for region, key in keys.items()}
    lines = (folder / _PICTURES[scale]).read_text("ascii").split()
    pixels = [[region_of.get(pixel, NO_REGION) for pixel in line] for line in lines]
    return Atlas(pixels, {region: getattr(key, scale) for region, key in keys.items()})


def borders(atlas: Atlas, seas: Container[str]) -> list[str]:
    """Draws borders as dotted lines, in place of shades. A coast needs none: land and sea always differ."""
    cells = atlas.pixels[1::2]

    def sign(here: str, right: str, below: str) -> str:
        parted = [each != here and (each in seas) == (here in seas) for each in (right, below)]
        return ":" if parted[0] else "." if parted[1] else " "

    return [
        "".join(map(sign, row, [*row[1:], row[-1]], under))
        for row, under in zip(cells, [*cells[1:], cells[-1]], strict=True)
    ]
