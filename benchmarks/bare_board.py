"""The floor for repainting: one Line-API widget, a grid of 19 by 19, that redraws only its cursor's row."""

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

SIZE = 19
PLAIN, LIT = Style(color="black", bgcolor="tan"), Style(color="black", bgcolor="yellow")


class Grid(Widget):
    cursor = 0

    def render_line(self, y: int) -> Strip:
        if y >= SIZE:
            return Strip([Segment("ready" if y == SIZE else "", PLAIN)])
        return Strip([Segment(" + ", LIT if (x, y) == (self.cursor, 0) else PLAIN) for x in range(SIZE)])


class Bare(App[None]):
    def compose(self) -> ComposeResult:
        yield (grid := Grid())
        self.grid = grid

    def on_key(self, event: events.Key) -> None:
        self.grid.cursor = (self.grid.cursor + 1) % SIZE
        self.grid.refresh(Region(0, 0, 3 * SIZE, 1))


Bare().run()
