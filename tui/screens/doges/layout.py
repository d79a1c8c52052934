"""Where each region of the board lies. Only the line between the river and the stage ever moves."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from engine.doges.rules import SLOTS

# The least room for a side column, and for a mat that spells out its figures.
_WIDE, _TALL, ROOMY_MAT = 112, 24, 22
# A mat narrower than this needs a fifth row.
NARROW_MAT = 19
_WIDEST_COLUMN, _WIDEST_MAT = 35, 34
_SHORTEST_OUTLOOK, _TALLEST_OUTLOOK = 12, 20


class Layout(NamedTuple):
    """With no `outlook`, the board is compact: during a beat, its `gains` take the chronicle's place."""

    river: Region
    stage: Region
    seats: Region
    gains: Region
    chronicle: Region
    outlook: Region | None


@lru_cache(maxsize=32)
def layout(width: int, height: int, seats: int, has_cards: bool) -> Layout:
    if width >= _WIDE and height >= _TALL:
        return _wide(width, height, seats, has_cards)
    river = Region(0, 0, width, 1 if height < 20 else 2)
    mats = mat_rows(width, seats, height >= 28)
    said = min(6, max(2, height - 28))
    chronicle = Region(0, height - said, width, said)
    stage = Region(0, river.bottom, width, max(0, chronicle.y - mats - river.bottom))
    return Layout(
        river, stage, Region(0, stage.bottom, width, mats), chronicle._replace(height=2), chronicle, None
    )


def _wide(width: int, height: int, seats: int, has_cards: bool) -> Layout:
    side = min(44, max(27, width * 9 // 40))
    main = width - side - 1
    across = main if main // seats >= ROOMY_MAT - 1 else width
    river = Region(0, 0, main, _river_rows(height, has_cards))
    rows = mat_rows(across, seats, height >= 28) + (2 if height >= 40 else 0)
    mats = Region(0, height - rows, across, rows)
    gains = Region(0, mats.y - 1, across, 1)
    stage = Region(0, river.bottom, main, gains.y - river.bottom)
    column = height if across == main else gains.y
    tall = min(_TALLEST_OUTLOOK, max(_SHORTEST_OUTLOOK, column - 13, column * 5 // 8))
    outlook = Region(main + 1, column - tall, side, tall)
    return Layout(river, stage, mats, gains, Region(main + 1, 0, side, outlook.y - 1), outlook)


def _river_rows(height: int, has_cards: bool) -> int:
    if height >= 37:
        return 6
    # Effects matter more than prices, since the cards will slide before anyone buys again.
    return 5 if height >= 31 and has_cards else 2


def mat_rows(width: int, seats: int, tall: bool) -> int:
    mat = width // seats - 1
    if tall and mat >= NARROW_MAT:
        return 6
    return 4 if mat >= NARROW_MAT else 5


def mats(box: Region, seats: int) -> list[Region]:
    """A place for each seat, side by side in the middle of a box."""
    step = min(_WIDEST_MAT, (box.width + 1) // seats)
    left = box.x + (box.width + 1 - step * seats) // 2
    return [Region(left + seat * step, box.y, step - 1, box.height) for seat in range(seats)]


def columns(box: Region, count: int) -> list[Region]:
    """A place for each of up to four cards, side by side in the middle of a box."""
    step = min(_WIDEST_COLUMN, box.width // SLOTS)
    gap = 2 if step > 21 else 1
    left = box.x + (box.width - step * count) // 2 + gap // 2
    return [Region(left + number * step, box.y, step - gap, box.height) for number in range(count)]
