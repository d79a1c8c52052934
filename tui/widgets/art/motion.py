"""The movements that the games' beats share. `progress` runs from 0 to 1, and 1 is the frame that stays."""

from collections.abc import Sequence
from typing import TypeVar

from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line

T = TypeVar("T")

# The cells of a square of three by three that have a pip, counted along its rows.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_TUMBLES = 7


def during(progress: float, start: float, end: float) -> float:
    """The progress of a movement that takes only a part of the beat."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def slide(start: int, end: int, progress: float) -> int:
    """A place or a figure on its way from one value to another. It slows as it arrives."""
    return round(end + (start - end) * (1 - progress) ** 2)


def tumble(faces: Sequence[T], result: T, progress: float) -> T:
    """The face that a die shows as it rolls. The order of the faces gives no hint of the result."""
    if progress >= 1:
        return result
    return faces[(int(progress * _TUMBLES) * 7 + 3) % len(faces)]


def turned(back: Canvas, front: Canvas, progress: float) -> Canvas:
    """A card as it turns over: one side narrows to nothing, and the other opens. Paste it centred."""
    side = back if progress < 0.5 else front
    width = round(side.width * abs(2 * progress - 1))
    return side if width == side.width else side.crop((side.width - width) // 2, 0, width, side.height)


def rise(canvas: Canvas, x: int, y: int, rows: int, line: Line, progress: float) -> None:
    """Writes a gain as it rises from row `y`, by so many rows."""
    canvas.write(x, slide(y, y - rows, progress), line)


def draw_die(canvas: Canvas, x: int, y: int, face: int, pip: int = 1) -> None:
    """Draws a six-sided die from pixel row `y`. Its pips are `pip` pixels square."""
    size = 3 * pip + 4
    canvas.rectangle(x + 1, y, size - 2, size, "paper")
    canvas.rectangle(x, y + 1, size, size - 2, "paper")
    for place in _PIPS[face]:
        down, across = divmod(place, 3)
        canvas.rectangle(x + 1 + across * (pip + 1), y + 1 + down * (pip + 1), pip, pip, "ink")
