"""A widget drawn through the Line API, which repaints only the lines that changed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.color import Color
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.lines import Line, Span, fit, pad
from tui.widgets.palette import COLOURS, style_of

_GROUND = Color.parse(COLOURS["night"])


@dataclass
class Picked(Message):
    """The mouse was clicked on a span's `pick` or, without `clicked`, came to rest on it."""

    pick: Hashable
    clicked: bool


class Panel(Widget):
    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[int, int], Sequence[Line]], id: str, ground: str = "") -> None:
        super().__init__(id=id)
        self._draw = draw
        self._ground = ground
        self._lines: list[Line] = []
        self._strips: dict[int, Strip] = {}
        self._drawn_for = Size()
        self._hovered: Hashable = None

    def redraw(self) -> None:
        if changed := self._lay_out():
            self.refresh(*(Region(0, y, self._drawn_for.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Bypasses Textual's pass for borders and padding. Panels have none, and it doubles the cost."""
        if self._drawn_for != self.size:
            self._lay_out()
        strips = [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]
        for each in self.get_line_filters():
            strips = [strip.apply_filter(each, _GROUND) for strip in strips]
        return strips

    def render_line(self, y: int) -> Strip:
        if y not in self._strips:
            width = self._drawn_for.width
            runs = groupby(fit(self._lines[y] if y < len(self._lines) else (), width), self._style)
            segments = [Segment("".join(span.text for span in spans), style) for style, spans in runs]
            self._strips[y] = Strip(segments, width)
        return self._strips[y]

    def on_click(self, event: events.Click) -> None:
        # The second click of a double click would land on whatever has taken the first one's place.
        if (pick := self._pick_at(event)) is not None and event.chain == 1:
            self.post_message(Picked(pick, clicked=True))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (pick := self._pick_at(event)) != self._hovered:
            self._hovered = pick
            if pick is not None:
                self.post_message(Picked(pick, clicked=False))

    def _style(self, span: Span) -> Style:
        return style_of(f"{self._ground} {span.style}")

    def _lay_out(self) -> list[int]:
        """Returns the lines that changed."""
        size = self.size
        before = self._lines if size == self._drawn_for else []
        self._lines, self._drawn_for = pad(self._draw(*size), size.height) if size else [], size
        changed = [y for y, line in enumerate(self._lines) if y >= len(before) or line != before[y]]
        for y in changed:
            self._strips.pop(y, None)
        return changed

    def _pick_at(self, event: events.MouseEvent) -> Hashable:
        x = event.x
        for span in self._lines[event.y] if 0 <= event.y < len(self._lines) else ():
            if (x := x - cell_len(span.text)) < 0:
                return span.pick
        return None
