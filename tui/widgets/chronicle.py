"""The chronicle as lines, with each seat's doings marked in its colour."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sync.table.view import Moment
from tui.text.chronicle import Remark, remarks
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, clip, rule, wrap
from tui.widgets.palette import seat_colour

_CONTINUED = Span("  ")


@lru_cache(maxsize=256)
def remark_lines(remark: Remark, width: int, new: bool = True) -> Sequence[Line]:
    if remark.heading:
        return [rule(width, [Span(remark.text, "gold bold" if new else "dim")])]
    bullet = Span("· ", "dim") if remark.seat is None else Span("● ", seat_colour(remark.seat))
    style = f"italic {bullet.style}" if remark.spoken or remark.by_bot else "" if new else "dim"
    rows = wrap(remark.text, width - 2)
    return [[_CONTINUED if n else bullet, Span(row, style)] for n, row in enumerate(rows)]


class Tail:
    """The end of the chronicle. It keeps what it last drew, since most of that is drawn again next."""

    def __init__(self, wording: Wording[Any]) -> None:
        self._wording = wording
        self._kept: dict[bytes, list[Remark]] = {}

    def forget(self) -> None:
        self._kept = {}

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
            for remark in reversed(said):
                if (room := height - len(lines)) > 0:
                    lines[:0] = _cut(remark_lines(remark, width, remark.step >= since), room, width)
        return lines


def _cut(lines: Sequence[Line], rows: int, width: int) -> Sequence[Line]:
    """Keeps the start of a remark that is too long, since its last words alone would mean nothing."""
    if len(lines) <= rows:
        return lines
    bullet, words = lines[rows - 1]
    return [
        *lines[: rows - 1],
        [bullet, words._replace(text=clip(words.text, width - 3).removesuffix("…") + "…")],
    ]


def moment_lines(wording: Wording[Any], moment: Moment, width: int) -> list[Line]:
    return [line for remark in remarks(wording, moment) for line in remark_lines(remark, width)]
