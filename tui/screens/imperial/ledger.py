"""What the tables are drawn from. During a beat, a figure that changes is lit and counts along."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rich.cells import set_cell_size

from engine.imperial import events as e
from engine.imperial import scoring
from engine.imperial.state import Board
from engine.values import Event
from tui.screens.imperial.markers import change
from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, fit, paint, width_of
from tui.widgets.palette import seat_colour

LIT = "ink bold on_gold"


class Ledger(NamedTuple):
    """`nation` is the one under the cursor, and `bond` the price of the bond of it that is."""

    tr: Translator
    names: tuple[str, ...]
    board: Board
    before: Board
    progress: float
    event: Event | None
    due: tuple[int, ...]
    nation: str | None
    bond: int | None

    def figure(
        self, read: Callable[[Board], int], words: Callable[[int], str] = str, style: str = ""
    ) -> Span:
        now = read(self.board)
        was = now if self.before is self.board else read(self.before)
        return Span(words(slide(was, now, self.progress)), style if was == now else LIT)

    def name(self, seat: int) -> Span:
        return Span(self.names[seat], f"{seat_colour(seat)} bold")

    def initials(self, seat: int, width: int) -> str:
        """The start of a name, with the seat's number if another name starts alike."""
        starts = [set_cell_size(name, width).rstrip() for name in self.names]
        if starts.count(starts[seat]) == 1:
            return starts[seat]
        return f"{set_cell_size(self.names[seat], width - 1).rstrip()}{seat + 1}"

    def card(self, seat: int) -> Span:
        if seat != self.board.card:
            return Span(" ")
        return Span("◆", LIT if isinstance(self.event, e.CardPassed) else "gold")

    def news(self, seat: int) -> list[Span]:
        """What this beat brings a seat: cash, or else points."""
        tr, event = self.tr, self.event
        if isinstance(event, e.Abstained) and event.seat == seat:
            return [Span(f" {tr('no bond')} ", "bold on_raised")]
        if isinstance(event, e.CardPassed) and event.seat == seat:
            return [Span(" ► ◆ ", LIT)]
        cash = self.board.cash[seat] - self.before.cash[seat]
        points = scoring.score(self.board, seat) - scoring.score(self.before, seat) if event else 0
        if isinstance(event, e.Taxed) and points != cash:
            return [change(tr.number(points, signed=True), points > 0)]
        return [change(n.money(tr, cash, signed=True), cash > 0)] if cash else []


class Column(NamedTuple):
    heading: str
    cells: Sequence[Line]
    least: int = 0


def set_right(columns: Sequence[Column]) -> list[list[Span]]:
    """Sets columns side by side under their headings, each at least a cell from the one before."""
    rows: list[list[Span]] = [[] for _ in range(len(columns[0].cells) + 1)]
    for number, (heading, cells, least) in enumerate(columns):
        lines = [[Span(heading)], *cells]
        width = max(least, *map(width_of, lines)) + 1
        for row, line in zip(rows, lines, strict=True):
            is_striped = number % 2 and row is not rows[0]
            row += paint(fit(line, width, "right"), "on_panel" if is_striped else "")
    return rows
