"""Where each part of the court lies. It depends on the size alone, so nothing moves from phase to phase."""

from typing import NamedTuple

from textual.geometry import Region

_HALL_WIDTH, _HALL_HEIGHT = 108, 19
_BANNER_ROWS, _THRONE_ROWS, _SEAT_ROWS = 10, 8, 2
# The height from which the banners and the throne are drawn as pictures.
_PICTURED = 28
_CODE_WIDTH = 30


class Layout(NamedTuple):
    """A small screen has no `banners` or `ladder` of their own, and a row of `seats` instead."""

    throne: Region
    stage: Region
    code: Region
    chronicle: Region
    banners: Region | None = None
    ladder: Region | None = None
    seats: Region | None = None


def lay_out(width: int, height: int, with_chronicle: bool = True) -> Layout:
    rows = max(2, height // 6 - 1) if with_chronicle else 0
    if width < _HALL_WIDTH or height < _HALL_HEIGHT:
        stage = Region(0, 1, width - _CODE_WIDTH, max(0, height - rows - _SEAT_ROWS - 1))
        return Layout(
            Region(0, 0, width, 1),
            stage,
            Region(stage.right, 1, _CODE_WIDTH, stage.height),
            Region(0, height - rows, width, rows),
            seats=Region(0, stage.bottom, width, _SEAT_ROWS),
        )
    left, right = min(54, width * 31 // 100), min(60, width * 28 // 100 + 1)
    middle = width - left - right - 2
    banners, throne = (_BANNER_ROWS, _THRONE_ROWS) if height >= _PICTURED else (3, 1)
    return Layout(
        Region(left + 1, 0, middle, throne),
        Region(left + 1, throne, middle, height - rows - throne),
        Region(width - right, 0, right, height - rows),
        Region(left + 1, height - rows, width - left - 1, rows),
        Region(0, 0, left, banners),
        Region(0, banners, left, height - banners),
    )
