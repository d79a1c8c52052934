"""The final standings and the turning points, as lines."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len

from tui.text.summary import Ending
from tui.text.turning_points import TurningPoint
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, beside, cell, fit, indent, paint, paragraph, rule, width_of, wrap
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour

_LONGEST_NAME = 24
_NARROWEST_ENTRY = 24
_SHORTEST_START = 20


def _places(ranking: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Each seat with its place, from the first. Seats that tie share a place."""
    places: list[tuple[int, int]] = []
    for tied in ranking:
        places += [(len(places) + 1, seat) for seat in tied]
    return places


def standings(
    wording: Wording[Any], board: object, ranking: Sequence[Sequence[int]], ending: Ending, width: int
) -> list[Line]:
    """A row for each seat, with all its figures. Those that broke a tie are marked."""
    headings, scores = wording.scores(board)
    widths = [max(map(cell_len, column)) + 2 for column in zip(headings, *scores, strict=True)]
    longest = max(4, min(_LONGEST_NAME, max(map(cell_len, wording.names)), width - sum(widths) - 7))
    heading = [
        span for text, w in zip(headings, widths, strict=True) for span in cell(f"{text} ", w, "dim", "right")
    ]
    lines: list[Line] = [[*cell("", longest + 6), *heading]]
    for place, seat in _places(ranking):
        row = [
            Span(f"{place:>3} "),
            *cell(wording.names[seat], longest, f"{seat_colour(seat)} bold"),
            Span(" ♛" if place == 1 else "  ", "gold"),
        ]
        for column, text in enumerate(scores[seat]):
            mark, style = ("◂", "gold bold") if (seat, column) in ending.decisive else (" ", "")
            row += cell(text + mark, widths[column], style, "right")
        lines.append(paint(fit(row, width), "on_raised" if place == 1 else ""))
    return lines


def brief_standings(
    wording: Wording[Any], board: object, ranking: Sequence[Sequence[int]], width: int, rows: int
) -> list[Line]:
    """The places in columns, each with one figure, for a table too large to have a row each."""
    places = _places(ranking)
    columns = max(1, min(-(-len(places) // max(1, rows)), width // _NARROWEST_ENTRY))
    rows, inner = -(-len(places) // columns), width // columns
    entries = [
        [
            Span(f"{place:>3} ", "gold bold" if place == 1 else ""),
            *cell(wording.names[seat], inner - 14, f"{seat_colour(seat)} bold"),
            *cell(wording.brief_score(board, seat), 8, "", "right"),
        ]
        for place, seat in places
    ]
    return beside([entries[at : at + rows] for at in range(0, len(entries), rows)], inner)


def turning_points(
    wording: Wording[Any], points: Sequence[TurningPoint], width: int, rows: int
) -> list[Line]:
    """Draws them under a heading: a line each or, where there is room, with their reasons below."""
    tr, rows_each = wording.tr, min(3, (rows - 1) // max(1, len(points)))
    if not (points and rows_each):
        return []
    lines: list[Line] = [rule(width, [Span(tr("Turning points"), "gold bold")])]
    for number, point in enumerate(points, 1):
        head = [
            Span(" "),
            Span(f" {number} ", "ink bold on_gold"),
            Span(f" {tr('Round {n}', n=point.round)}  ", "gold"),
            Span(point.title, "bold"),
        ]
        text, room = point.text, width - width_of(head) - 2
        # A reason that is too long for the rows below starts beside its title.
        if len(wrap(text, width - 6)) >= rows_each and room > _SHORTEST_START:
            start = text if rows_each == 1 else wrap(text, room)[0]
            head.append(Span(f" {start}", "dim"))
            text = text.removeprefix(start)
        reason = indent(paragraph(text, width - 6, "dim", most=rows_each - 1), 5) if rows_each > 1 else []
        lines += [paint(fit(line, width), pick=Press(str(number))) for line in (head, *reason)]
    return lines
