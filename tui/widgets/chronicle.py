"""The chronicle as lines, with each seat's doings marked in its colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sync.table.view import Moment
from tui.text.chronicle import Remark, remarks
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, rule, wrap
from tui.widgets.palette import seat_colour

_CONTINUED = Span("  ")


@lru_cache(maxsize=256)
def remark_lines(remark: Remark, width: int, new: bool = True) -> Sequence[Line]:
    if remark.heading:
        return [rule(width, [Span(remark.text, "gold bold" if new else "dim")])]
    bullet = Span("· ", "dim") if remark.seat is None else Span("● ", seat_colour(remark.seat))
    style = f"italic {bullet.style}" if remark.spoken else "" if new else "dim"
    rows = wrap(remark.text, width - 2)
    return [[_CONTINUED if n else bullet, Span(row, style)] for n, row in enumerate(rows)]


class Tail:
    """The end of the chronicle. It keeps what it last drew, since most of that is drawn again next."""

    def __init__(self, wording: Wording[Any]) -> None:
        self._wording = wording
        self._kept: dict[bytes, list[Remark]] = {}

    def draw(
        self, history: Sequence[Moment], since: int, width: int, height: int, beside: Sequence[Remark] = ()
    ) -> list[Line]:
        """Draws as many of the last lines as fit. What came before step `since` is dimmed."""
        earlier, self._kept = self._kept, {}
        lines: list[Line] = []
        for moment in reversed(history):
            if len(lines) >= height:
                break
            head = moment.position.tip.head
            said = self._kept[head] = earlier.get(head) or list(remarks(self._wording, moment))
            said = [*said, *(each for each in beside if each.step == moment.position.tip.step)]
            lines[:0] = [
                line for remark in said for line in remark_lines(remark, width, remark.step >= since)
            ]
        shown = lines[max(0, len(lines) - height) :]
        if shown and shown[0][0] == _CONTINUED:
            shown[0] = [Span("… ", "dim"), *shown[0][1:]]
        return shown


def moment_lines(wording: Wording[Any], moment: Moment, width: int) -> list[Line]:
    return [line for remark in remarks(wording, moment) for line in remark_lines(remark, width)]
