"""The chronicle as lines, with each seat's doings marked in its colour."""

from collections.abc import Sequence
from typing import Any

from sync.view import Moment
from tui.text.chronicle import Remark, remarks
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, rule, wrap
from tui.widgets.palette import seat_colour


def remark_lines(remark: Remark, width: int, new: bool = True) -> list[Line]:
    if remark.heading:
        return [rule(width, [Span(remark.text, "gold bold" if new else "dim")])]
    bullet = Span("· ", "dim") if remark.seat is None else Span("● ", seat_colour(remark.seat))
    rows = wrap(remark.text, width - 2)
    return [[Span("  ") if n else bullet, Span(row, "" if new else "dim")] for n, row in enumerate(rows)]


def latest(
    wording: Wording[Any], history: Sequence[Moment], since: int, width: int, height: int
) -> list[Line]:
    """As much of the end of the history as fits. What came before step `since` is dimmed."""
    lines: list[Line] = []
    for moment in reversed(history):
        if len(lines) >= height:
            break
        said = remarks(wording, moment)
        lines[:0] = [line for remark in said for line in remark_lines(remark, width, remark.step >= since)]
    return lines[max(0, len(lines) - height) :]
