"""A line for each seat over the course of a game, beside the standings at one point of it."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, pad
from tui.widgets.menu import Choose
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
    width, height = size[0], max(2, size[1])
    figures = [figure for point in points for figure in point.values()]
    low, high = min(0, *figures), max(1, *figures)
    margin = max(cell_len(tr.number(each)) for each in (low, high))
    legend = _legend(tr, names, points[at], focus, margin, height)
    columns = max(2, width - margin - 3 - sum(cell_len(span.text) for span in legend[0]))
    sampled = [round(x * (len(points) - 1) / (columns - 1)) for x in range(columns)]
    cursor = round(at * (columns - 1) / max(1, len(points) - 1))
    grid = [[("┊" if x == cursor else " ", "gold") for x in range(columns)] for _ in range(height)]
    for seat in sorted(range(len(names)), key=lambda seat: seat == focus):
        rows = [
            round((high - points[n][seat]) * (height - 1) / (high - low)) if seat in points[n] else None
            for n in sampled
        ]
        _trace(grid, rows, _HEAVY if seat == focus else _THIN, seat_colour(seat))
    labels = {0: high, height - 1: low}
    middle = (height - 1) // 2
    if (figure := round(high - (high - low) * middle / (height - 1))) not in (high, low):
        labels[middle] = figure
    return [
        [
            *cell(tr.number(labels[y]) if y in labels else "", margin + 1, "dim", "right"),
            Span("┤" if y in labels else "│", "line"),
            *(Span(sign, style, Choose(sampled[x])) for x, (sign, style) in enumerate(row)),
            Span(" "),
            *beside,
        ]
        for y, (row, beside) in enumerate(zip(grid, pad(legend, height), strict=True))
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
