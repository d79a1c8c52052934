"""A line for each seat over the course of a game, beside the standings at one point of it."""

from collections.abc import Hashable, Mapping, Sequence

from rich.cells import cell_len

from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, cell, pad, width_of
from tui.widgets.menu import Choose, Press
from tui.widgets.palette import seat_colour

# Level, upright, and the corners of a rise and of a fall. One line is heavy, so that none rests on colour.
_THIN, _HEAVY = "─│╯╭╮╰", "━┃┛┏┓┗"
_LONGEST_NAME = 12


def chart(
    tr: Translator,
    names: Sequence[str],
    points: Sequence[Mapping[int, int]],
    at: int,
    focus: int,
    size: tuple[int, int],
) -> list[Line]:
    """Draws the chart and its legend. A click on a column picks its point."""
    plot = _Plot(tr, names, points, at, focus, size)
    cursor = plot.column_of(at)
    grid = [[("┊" if x == cursor else " ", "gold") for x in range(plot.columns)] for _ in range(plot.height)]
    nearest = [round(x * (len(points) - 1) / (plot.columns - 1)) for x in range(plot.columns)]
    plot.trace(grid, [points[n] for n in nearest])
    return plot.lines(grid, [Choose(n) for n in nearest])


def course_chart(
    tr: Translator,
    names: Sequence[str],
    rounds: Sequence[Mapping[int, int]],
    marks: Mapping[int, str],
    focus: int,
    progress: float,
    size: tuple[int, int],
) -> list[Line]:
    """Draws a finished game round by round, as far as `progress`. `marks` label some of the rounds."""
    plot = _Plot(tr, names, rounds, len(rounds) - 1, focus, (size[0], size[1] - 2))
    marked = {plot.column_of(number): label for number, label in marks.items() if number < len(rounds)}
    grid = [[("┊" if x in marked else " ", "line") for x in range(plot.columns)] for _ in range(plot.height)]
    samples: list[Mapping[int, float]] = []
    for x in range(round(plot.columns * progress)):
        at, share = divmod(x * (len(rounds) - 1) / (plot.columns - 1), 1)
        start, end = rounds[int(at)], rounds[min(int(at) + 1, len(rounds) - 1)]
        samples.append({seat: was + (end.get(seat, was) - was) * share for seat, was in start.items()})
    plot.trace(grid, samples)
    above, below = Canvas(size[0], 1), Canvas(size[0], 1)
    for x, label in marked.items():
        above.text(plot.left + x - 1, 0, f" {label} ", "ink bold on_gold", Press(label))
    every = -(-3 * len(rounds) // plot.columns)
    for number in range(len(rounds) - 1, 0, -every):
        below.right(plot.left + plot.column_of(number) + 1, 0, [Span(str(number), "dim")])
    return [*above.lines(), *plot.lines(grid, [None] * plot.columns), *below.lines()]


class _Plot:
    """The scale, the axis and the legend that both charts have."""

    def __init__(
        self,
        tr: Translator,
        names: Sequence[str],
        points: Sequence[Mapping[int, int]],
        at: int,
        focus: int,
        size: tuple[int, int],
    ) -> None:
        self._tr, self._seats, self._focus, self._last = tr, len(names), focus, max(1, len(points) - 1)
        figures = [figure for point in points for figure in point.values()]
        self._low, self._high, self.height = min([0, *figures]), max([1, *figures]), max(2, size[1])
        digits = max(cell_len(tr.number(each)) for each in (self._low, self._high))
        self._legend = pad(_legend(tr, names, points[at], focus, digits, self.height), self.height)
        self.left = digits + 2
        self.columns = max(2, size[0] - self.left - 1 - width_of(self._legend[0]))

    def column_of(self, point: int) -> int:
        return round(point * (self.columns - 1) / self._last)

    def trace(self, grid: list[list[tuple[str, str]]], samples: Sequence[Mapping[int, float]]) -> None:
        scale = (self.height - 1) / (self._high - self._low)
        for seat in sorted(range(self._seats), key=lambda seat: seat == self._focus) if samples else ():
            rows = [round((self._high - each[seat]) * scale) if seat in each else None for each in samples]
            _trace(grid, rows, _HEAVY if seat == self._focus else _THIN, seat_colour(seat))

    def lines(self, grid: list[list[tuple[str, str]]], picks: Sequence[Hashable]) -> list[Line]:
        low, high, middle = self._low, self._high, (self.height - 1) // 2
        labels = {0: high, self.height - 1: low}
        if (figure := round(high - (high - low) * middle / (self.height - 1))) not in (high, low):
            labels[middle] = figure
        return [
            [
                *cell(self._tr.number(labels[y]) if y in labels else "", self.left - 1, "dim", "right"),
                Span("┤" if y in labels else "│", "line"),
                *(Span(sign, style, pick) for (sign, style), pick in zip(row, picks, strict=True)),
                Span(" "),
                *beside,
            ]
            for y, (row, beside) in enumerate(zip(grid, self._legend, strict=True))
        ]


def _trace(grid: list[list[tuple[str, str]]], rows: Sequence[int | None], pen: str, style: str) -> None:
    level, upright, *corners = tuple(pen)
    for x, (was, row) in enumerate(zip((rows[0], *rows), rows, strict=False)):
        if row is None:
            continue
        if was is None or was == row:
            grid[row][x] = level, style
            continue
        for y in range(min(was, row), max(was, row)):
            grid[y][x] = upright, style
        leaving, arriving = corners[:2] if row < was else corners[2:]
        grid[was][x], grid[row][x] = (leaving, style), (arriving, style)


def _legend(
    tr: Translator, names: Sequence[str], point: Mapping[int, int], focus: int, digits: int, height: int
) -> list[Line]:
    """Lists the seats with their figures, best first. The seat in focus is never left off."""
    ranked = sorted(point, key=lambda seat: -point[seat])
    shown = ranked[:height] if focus not in ranked[height:] else [*ranked[: height - 1], focus]
    longest = min(_LONGEST_NAME, max(map(cell_len, names)))
    return [
        [
            Span("━ " if seat == focus else "─ ", seat_colour(seat)),
            *cell(names[seat], longest, seat_colour(seat) + (" bold" if seat == focus else "")),
            *cell(tr.number(point[seat]), digits + 1, "", "right"),
            Span(" "),
        ]
        for seat in shown
    ]
