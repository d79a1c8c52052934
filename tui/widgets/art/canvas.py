"""A grid of cells on which text and pixels are laid over each other. Whatever falls outside it is cut off.

A pixel is half a cell high. The methods for pixels count `y` in pixels, and all the others in rows.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Self, TypeAlias

from rich.cells import cached_cell_len, split_graphemes

from tui.widgets.lines import Line, Span, width_of
from tui.widgets.palette import PIXEL

# Its text, its style, its ground and its pick. The second half of a wide character has no text.
Cell: TypeAlias = tuple[str, str, str, Hashable]

_UPPER_HALF = "▀"
# The cells and the line that each row last had, by its number. Comparing cells is quicker than hashing them.
_last_rows: dict[int, tuple[tuple[Cell, ...], Line]] = {}


class Canvas:
    def __init__(self, width: int, height: int, ground: str = "night") -> None:
        self.width, self.height = max(0, width), max(0, height)
        blank: Cell = (" ", "", ground, None)
        self._rows = [[blank] * self.width for _ in range(self.height)]

    def copy(self) -> Self:
        """A copy to draw on. A canvas that is kept in a cache must never be changed."""
        copy = type(self)(self.width, 0)
        copy.height, copy._rows = self.height, [row[:] for row in self._rows]
        return copy

    def lines(self) -> list[Line]:
        lines = []
        for y, row in enumerate(self._rows):
            cells, last = tuple(row), _last_rows.get(y)
            if last is None or last[0] != cells:
                last = _last_rows[y] = cells, _line(cells)
            lines.append(last[1])
        return lines

    # Cells

    def fill(self, x: int, y: int, width: int, height: int, ground: str, pick: Hashable = None) -> None:
        cells: list[Cell] = [(" ", "", ground, pick)] * width
        for row in range(y, y + height):
            self._put(x, row, cells)

    def write(self, x: int, y: int, line: Line) -> int:
        """Writes a line, and returns the column after it. A span with no ground keeps the one beneath."""
        if not 0 <= y < self.height:
            return x + width_of(line)
        row = self._rows[y]
        for span in line:
            cells = _cells(*span)
            if cells and not cells[0][2]:
                start, (_, style, _, pick) = max(0, x), cells[0]
                beneath = zip(cells[start - x :], row[start : start + len(cells)], strict=False)
                shown = [(c[0], style, b[2], b[3] if pick is None else pick) for c, b in beneath]
                self._put(start, y, shown)
            else:
                self._put(x, y, cells)
            x += len(cells)
        return x

    def text(self, x: int, y: int, text: str, style: str = "", pick: Hashable = None) -> int:
        return self.write(x, y, [Span(text, style, pick)])

    def centre(self, x: int, y: int, width: int, line: Line) -> int:
        """Writes a line in the middle of `width` cells."""
        return self.write(x + (width - width_of(line)) // 2, y, line)

    def right(self, end: int, y: int, line: Line) -> int:
        """Writes a line that stops before the column `end`, and returns the column at which it starts."""
        self.write(end - width_of(line), y, line)
        return end - width_of(line)

    def block(self, x: int, y: int, lines: Iterable[Line]) -> None:
        for row, line in enumerate(lines, y):
            self.write(x, row, line)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Covers a part of this canvas with another. It is quick, so draw a part once and keep it."""
        if x == 0 and other.width == self.width and 0 <= y <= self.height - other.height:
            self._rows[y : y + other.height] = [row[:] for row in other._rows]
            return
        for row, cells in enumerate(other._rows, y):
            self._put(x, row, cells)

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        part = Canvas(width, height)
        part.paste(-x, -y, self)
        return part

    def set_pick(self, x: int, y: int, width: int, height: int, pick: Hashable) -> None:
        """Makes a region stand for something under the mouse."""
        left, right = max(0, x), max(0, x + width)
        for row in self._rows[max(0, y) : max(0, y + height)]:
            row[left:right] = [(text, style, ground, pick) for text, style, ground, _ in row[left:right]]

    # Pixels

    def pixel(self, x: int, y: int, colour: str) -> None:
        if not (0 <= x < self.width and 0 <= y < 2 * self.height):
            return
        under = self._rows[y // 2][x]
        if under[0] in (" ", _UPPER_HALF):
            self._rows[y // 2][x] = _with_pixel(under, y % 2, colour)
        else:
            self._put(x, y // 2, [_with_pixel(under, y % 2, colour)])

    def rectangle(self, x: int, y: int, width: int, height: int, colour: str) -> None:
        """Fills a rectangle of pixels."""
        first, last = (y + 1) // 2, (y + height) // 2
        self.fill(x, first, width, last - first, colour)
        for edge in {y, y + height - 1} if height > 0 else ():
            if 0 <= edge < 2 * self.height and not 2 * first <= edge < 2 * last:
                under = self._rows[edge // 2][max(0, x) : max(0, x + width)]
                self._put(max(0, x), edge // 2, [_with_pixel(cell, edge % 2, colour) for cell in under])

    def _put(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        start, end = x, x + len(cells)
        if start < 0 or end > self.width:
            start, end = max(0, x), min(self.width, end)
            cells = cells[start - x : max(0, end - x)]
        if not (0 <= y < self.height and start < end):
            return
        row = self._rows[y]
        # A wide character that would be left with one half becomes a space.
        if start and not row[start][0]:
            row[start - 1] = _blanked(row[start - 1])
        if end < self.width and not row[end][0]:
            row[end] = _blanked(row[end])
        row[start:end] = cells
        if not row[start][0]:
            row[start] = _blanked(row[start])
        if (last := row[end - 1][0]) != " " and cached_cell_len(last) > 1:
            row[end - 1] = _blanked(row[end - 1])


@lru_cache(maxsize=4096)
def _with_pixel(cell: Cell, half: int, colour: str) -> Cell:
    """A cell with its upper half (0) or its lower half (1) in a colour."""
    _, style, lower, pick = cell
    upper = style.removeprefix(f"{PIXEL} ") if style.startswith(PIXEL) else lower
    upper, lower = (upper, colour) if half else (colour, lower)
    return (" ", "", lower, pick) if upper == lower else (_UPPER_HALF, f"{PIXEL} {upper}", lower, pick)


def _blanked(cell: Cell) -> Cell:
    return " ", *cell[1:]


@lru_cache(maxsize=4096)
def _cells(text: str, style: str, pick: Hashable) -> tuple[Cell, ...]:
    words = style.split()
    ground = next((word[3:] for word in reversed(words) if word.startswith("on_")), "")
    ink = " ".join(word for word in words if not word.startswith("on_"))
    cells: list[Cell] = []
    for start, end, width in split_graphemes(text)[0]:
        cells += [(text[start:end], ink, ground, pick), ("", ink, ground, pick)][:width]
    return tuple(cells)


@lru_cache(maxsize=1024)
def _line(cells: tuple[Cell, ...]) -> Line:
    return tuple(
        Span("".join([cell[0] for cell in run]), f"{style} on_{ground}", pick)
        for (style, ground, pick), run in groupby(cells, itemgetter(1, 2, 3))
    )
