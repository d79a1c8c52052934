"""Where everything stands, which depends on the screen's size and the number of seats alone."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from tui.screens.ming import art, throne, track
from tui.screens.ming.ranks import FLOOR
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Span

_NARROWEST = 112
_BEAM, _PLINTH, _LEAST_FOOT = 1, 1, 3
_LEAST_STAGE, _USUAL_STAGE = 12, 14
_LEAST_CHRONICLE = 2
_PILLAR = 3  # with the margin outside it


class Hall(NamedTuple):
    """The whole hall. Each rank holds `most` ministers, in tiles of `tile_rows`."""

    roof: int
    left: Region
    stage: Region
    right: Region
    most: int
    tile_rows: int

    @property
    def bays(self) -> int:
        """The row at which the abilities, the throne and the Garden start."""
        return self.roof + _BEAM

    @property
    def track(self) -> int:
        return self.stage.bottom + _PLINTH


class Chamber(NamedTuple):
    """The small screen's board, under one row for the throne. The ministers stand in one or two `columns`."""

    ministers: Region
    columns: int
    stage: Region
    track: Region
    chronicle: Region


def hall_for(width: int, height: int, ministers: int, flat: bool) -> Hall | None:
    """The hall, if it fits. The roof gives way first, and then the figures."""
    most = min(ministers, max(4, -(-ministers // 2)))
    spare = height - _BEAM - throne.ROWS - _PLINTH - track.TALL - _LEAST_FOOT
    needed = max(_LEAST_STAGE, 2 * most + 1)
    if width < _NARROWEST or spare < needed:
        return None
    roof = 0 if flat else max(0, min(5, spare - max(_USUAL_STAGE, needed)))
    tile_rows = max(2, min(4, (spare - roof - 2) // most))
    rows = min(spare - roof, max(tile_rows * most + 4, min(20, width // 8)))
    side, top = max(28, width // 4 - 1), roof + _BEAM + throne.ROWS
    stage = Region(_PILLAR + side + 1, top, width - 2 * (_PILLAR + side + 1), rows)
    left, right = (Region(x, top, side, rows) for x in (_PILLAR, width - _PILLAR - side))
    return Hall(roof, left, stage, right, most, tile_rows)


def chamber_for(width: int, height: int, ministers: int, with_chronicle: bool = True) -> Chamber:
    side, below = min(52, width // 2 + 1), height - 1
    least = _LEAST_CHRONICLE if with_chronicle else 0
    if ministers + 1 + least <= below:
        tall = track.TALL if below >= 20 else 1
        rows = max(ministers, min(below - tall - least, max(11, below * 2 // 3)))
        stage, line = Region(side, 1, width - side, rows), Region(0, 1 + rows, width, tall)
        return Chamber(Region(0, 1, side, rows), 1, stage, line, _under(line, height))
    if ministers <= below:
        # The ministers take the whole height, so the track and the chronicle go under the stage.
        stage = Region(side, 1, width - side, below - 1 - least)
        line = Region(side, stage.bottom, stage.width, 1)
        return Chamber(Region(0, 1, side, below), 1, stage, line, _under(line, height))
    ranks = Region(0, 1, width, -(-ministers // 2))
    stage = Region(0, ranks.bottom, width, max(0, height - ranks.bottom - least))
    return Chamber(ranks, 2, stage, Region(0, stage.bottom, width, 0), _under(stage, height))


def _under(region: Region, height: int) -> Region:
    return Region(region.x, region.bottom, region.width, max(0, height - region.bottom))


@lru_cache(maxsize=6)
def building(hall: Hall, width: int, height: int, flat: bool) -> Canvas:
    """The empty hall: its roof, its painted beam, its pillars and its floor."""
    canvas, stage = Canvas(width, height), hall.stage
    canvas.fill(_PILLAR, hall.bays, width - 2 * _PILLAR, throne.ROWS + stage.height, FLOOR)
    if flat:
        for x in (_PILLAR - 1, stage.x - 1, stage.x + stage.width, width - _PILLAR):
            canvas.block(x, hall.bays, [[Span("┃", "crimson")]] * (stage.bottom - hall.bays))
        for y in (hall.roof, stage.bottom):
            canvas.text(1, y, "━" * (width - 2), "gold")
        return canvas
    top, floor = 2 * hall.bays, 2 * stage.bottom
    canvas.fill(_PILLAR, hall.roof, width - 2 * _PILLAR, _BEAM, "sea")
    for x in range(_PILLAR + (width - 2 * _PILLAR - 3) % 12 // 2, width - _PILLAR - 2, 12):
        canvas.write(x, hall.roof, [Span("─◆─", f"gold on_{art.JADE}")])
        canvas.text(x + 3, hall.roof, "━" * min(9, width - _PILLAR - x - 3), "shallows")
    if hall.roof:
        _draw_roof(canvas, hall.roof)
    canvas.rectangle(0, floor, width, 1, "stone")
    for x, light in ((1, 2), (width - _PILLAR, width - _PILLAR)):
        canvas.rectangle(x, top - 2, 2, floor - top + 2, "crimson")
        canvas.rectangle(light, top - 2, 1, floor - top + 2, art.VERMILION)
        canvas.rectangle(x, top - 2, 2, 1, "gold")
        canvas.rectangle(x, floor - 2, 2, 2, "stone")
    for x in (stage.x - 1, stage.x + stage.width):
        canvas.rectangle(x, top, 1, 2 * throne.ROWS, art.VERMILION)
        canvas.rectangle(x, 2 * stage.y, 1, 2 * stage.height, art.BRONZE)
    canvas.rectangle(stage.x - 1, floor, stage.width + 2, 1, art.BRONZE)
    return canvas


def _draw_roof(canvas: Canvas, rows: int) -> None:
    width = canvas.width
    if rows == 1:
        art.draw_roof(canvas, 0, 0, width, 2)
        return
    art.draw_roof(canvas, 0, 1, width, 2 * rows - 2)
    for x in range(_PILLAR, width - _PILLAR):
        canvas.pixel(x, 2 * rows - 1, "velvet" if min(x, width - 1 - x) % 3 == 2 else art.BRONZE)
    if rows > 2:
        # The plaque of the Hall of Service to Heaven.
        canvas.rectangle(width // 2 - 8, 2 * rows - 5, 16, 4, art.BRONZE)
        canvas.centre(0, rows - 2, width, [Span("  奉  天  殿  ", "gold on_sea")])
