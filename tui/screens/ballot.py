"""The ballot: any sealed choice of any game."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from engine.drafts import Draft
from engine.values import Decision
from tui.screens.base import Command, title_bar
from tui.screens.private import Booth, PrivatePage
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, cell, fit
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel


class Ballot(PrivatePage):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth)
        choice = booth.view.choice(booth.seat)
        assert choice
        task = booth.wording.task(self.board, choice)
        offers = booth.draft.offers[0].sealed
        suggested = booth.suggestion.secret if booth.suggestion else None
        self.composer = Composer(booth.wording, self.board, booth.seat, offers, task, suggested=suggested)

    def compose(self) -> ComposeResult:
        yield title_bar(self.tr("Sealed ballot"), self.tr("for {name}'s eyes only", name=self.seat_name))
        yield Panel(self._draw_voters, "voters")
        yield Panel(self.draw_context, "body")
        yield Panel(self.composer.draw, "composer")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return super().commands()[-1:] if self.composer.typing else super().commands()

    def go_back(self) -> None:
        if self.composer.can_go_back:
            self.composer.press("escape")
        else:
            self.close()

    async def press(self, key: str, text: str | None) -> None:
        self._cast(self.composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self._cast(self.composer.point(pick, clicked))

    def _cast(self, secret: Draft | None) -> None:
        if secret:
            self.close(Decision(self.booth.draft.move, secret.move))

    def _draw_voters(self, width: int, height: int) -> list[Line]:
        view, names = self.view, self.booth.wording.names

        def row(caption: str, seats: Sequence[int]) -> Line:
            listed = [Span(f"{names[seat]}  ", seat_colour(seat)) for seat in seats] or [Span("–", "dim")]
            return fit([*cell(f" {caption}", 13, "dim"), *listed], width)

        return [row(self.tr("○ Deciding"), view.waiting_for), row(self.tr("● Sealed"), view.already_chose)]
