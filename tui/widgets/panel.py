"""A widget drawn through the Line API, which repaints only the lines that changed."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.widgets.lines import Line, pad
from tui.widgets.palette import style_of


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
        self._drawn_for = (0, 0)
        self._hovered: Hashable = None

    def redraw(self) -> None:
        before = self._lines
        self._lay_out()
        for y, line in enumerate(self._lines):
            if y >= len(before) or line != before[y]:
                self.refresh(Region(0, y, self.size.width, 1))

    def render_line(self, y: int) -> Strip:
        if self._drawn_for != self.size:
            self._lay_out()
        line = self._lines[y] if y < len(self._lines) else ()
        segments = [
            Segment(span.text, style_of(f"{self._ground} {span.style}")) for span in line if span.text
        ]
        return Strip(segments).adjust_cell_length(self.size.width, style_of(self._ground)).simplify()

    def on_click(self, event: events.Click) -> None:
        # The second click of a double click would land on whatever has taken the first one's place.
        if (pick := self._pick_at(event)) is not None and event.chain == 1:
            self.post_message(Picked(pick, clicked=True))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (pick := self._pick_at(event)) != self._hovered:
            self._hovered = pick
            if pick is not None:
                self.post_message(Picked(pick, clicked=False))

    def _lay_out(self) -> None:
        width, height = self._drawn_for = self.size
        self._lines = pad(self._draw(width, height), height) if width and height else []

    def _pick_at(self, event: events.MouseEvent) -> Hashable:
        x = event.x
        for span in self._lines[event.y] if 0 <= event.y < len(self._lines) else ():
            if (x := x - cell_len(span.text)) < 0:
                return span.pick
        return None
