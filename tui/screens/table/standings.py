"""The end of a game."""

from collections.abc import Sequence
from typing import Any

from rich.cells import cell_len
from textual.app import ComposeResult

from sync.table.view import View
from tui.screens.dialogs.pager import chronicle_pager
from tui.screens.page import Command, Page, title_bar
from tui.screens.table.host_controls import HostControls
from tui.text.status import irregularities, verdict
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, box, cell, centred, paragraph, width_of
from tui.widgets.logo import CROWN
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel


class Standings(Page[str]):
    """The final scores. It closes with "leave", "replay" or "rematch", or None to see the last board."""

    def __init__(
        self,
        title: str,
        wording: Wording[Any],
        view: View,
        file_for: Sequence[str],
        controls: HostControls | None,
    ) -> None:
        super().__init__(wording.tr)
        self._file_for, self._controls = file_for, controls
        self._heading, self._wording, self._view = title, wording, view

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading, self.tr("The end"))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        if self._controls:
            self.set_interval(1, self.redraw)

    def commands(self) -> Sequence[Command]:
        rematch = Command("r", self.tr("Rematch"), lambda: self.close("rematch"))
        return (
            Command("q", self.tr("Lobby"), lambda: self.close("leave")),
            *([rematch] if self._controls else []),
            Command("escape", self.tr("See the board"), self.close),
            Command("p", self.tr("Replay"), lambda: self.close("replay")),
            Command("c", self.tr("Chronicle"), self._chronicle),
        )

    def _chronicle(self) -> None:
        self.app.push_screen(chronicle_pager(self._wording, self._view, None))

    def _draw(self, width: int, height: int) -> list[Line]:
        names, view = self._wording.names, self._view
        headings, scores = self._wording.scores(view.state.board)
        widths = [max(map(cell_len, column)) + 2 for column in zip(headings, *scores, strict=True)]

        def row(place: str, name: str, style: str, figures: Sequence[str], tone: str) -> Line:
            cells = (
                span for text, w in zip(figures, widths, strict=True) for span in cell(text, w, tone, "right")
            )
            longest = min(24, max(map(cell_len, names)))
            return [Span(f" {place:>2} ", tone), *cell(name, longest + 1, style), *cells, Span(" ")]

        rows, place = [row("", "", "", headings, "dim")], 1
        for tied in view.ranking or ():
            tone = "gold bold" if place == 1 else ""
            rows += [row(str(place), names[s], f"{seat_colour(s)} bold", scores[s], tone) for s in tied]
            place += len(tied)
        result = verdict(self.tr, [names[seat] for seat in view.winners])
        flaws = paragraph(
            " ".join(
                (*irregularities(self.tr, view), *(self._controls.irregularities() if self._controls else ()))
            ),
            width - 8,
            "bad",
            most=3,
        )
        if self._file_for:
            owed = self.tr(
                "Your last turn file must still go to {names}: Esc, then Enter.",
                names=self.tr.series(self._file_for),
            )
            flaws = [*paragraph(owed, width - 8, "gold bold"), *flaws]
        table = box(rows, width_of(rows[0]) + 2, [Span(self.tr("Standings"), "gold bold")], style="gold")
        lines: list[Line] = [
            *([] if self.app.look.ascii else CROWN),
            (),
            [Span(result, "bold")],
            (),
            *table,
            *flaws,
        ]
        if len(lines) > height:
            # A full court leaves no room for the crown, and its tail gives way to what must be said.
            lines = [[Span(result, "bold")], *table[: height - 1 - len(flaws)], *flaws]
        return centred(lines, width, height)
