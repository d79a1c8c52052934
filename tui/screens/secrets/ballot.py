"""The ballot: any secret choice of any game."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from engine.drafts import Draft
from engine.values import Decision
from tui.screens.page import Command, title_bar
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, cell, fit, indent, paragraph
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel


class Ballot(PrivatePage):
    def __init__(self, private: PrivateChoice) -> None:
        super().__init__(private)
        choice = private.view.choice(private.seat)
        assert choice
        task = private.wording.secret_task(self.board, choice)
        offers = private.draft.offers[0].sealed
        suggested = private.suggestion.secret if private.suggestion else None
        self.composer = Composer(private.wording, self.board, private.seat, offers, task, suggested=suggested)

    def compose(self) -> ComposeResult:
        yield title_bar(
            self.private.wording.secret_title(self.board),
            self.tr("for {name}'s eyes only", name=self.seat_name),
        )
        yield Panel(self._draw_voters, "voters")
        yield Panel(self._draw_body, "body")
        yield Panel(self.composer.draw, "composer")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return super().commands()[-1:] if self.composer.typing else super().commands()

    def claims(self, text: str | None) -> bool:
        return self.composer.claims(text)

    def go_back(self) -> None:
        if self.composer.can_go_back or self.composer.typed:
            self.composer.press("escape")
        else:
            self.close()

    async def press(self, key: str, text: str | None) -> None:
        self._cast(self.composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self._cast(self.composer.point(pick, clicked))

    def _cast(self, secret: Draft | None) -> None:
        if secret:
            self.close(Decision(self.private.draft.move, secret.move))

    def _draw_body(self, width: int, height: int) -> list[Line]:
        """What will be published comes first, so that it is never what gets cut."""
        published = self.private.wording.disclosure(self.board)
        lines = indent(paragraph(published, width - 2, "gold bold"), 1) if published else []
        return [*lines, *self.draw_context(width, height - len(lines))]

    def _draw_voters(self, width: int, height: int) -> list[Line]:
        view, names = self.view, self.private.wording.names

        def row(caption: str, seats: Sequence[int]) -> Line:
            listed = [Span(f"{names[seat]}  ", seat_colour(seat)) for seat in seats] or [Span("–", "dim")]
            return fit([*cell(f" {caption}", 13, "dim"), *listed], width)

        return [row(self.tr("○ Deciding"), view.waiting_for), row(self.tr("● Decided"), view.already_chose)]
