"""The screens on which a secret is entered. It is shown nowhere else, and goes when they close."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.drafts import Draft
from engine.values import Decision
from sync.table.view import View
from tui.screens.dialogs.pager import chronicle_pager
from tui.screens.flow import Flow
from tui.screens.help.guide import GuidePanel
from tui.screens.help.rulebook import rulebook
from tui.screens.page import Command, Page
from tui.text.wording import Wording
from tui.widgets.chronicle import Tail
from tui.widgets.lines import Line, Span, indent, pad, rule
from tui.widgets.questions import leads_to


@dataclass(frozen=True)
class PrivateChoice:
    """A secret choice to be made. `exhibit` draws the public facts for it, in a given width and height."""

    wording: Wording[Any]
    view: View
    seat: int
    draft: Draft
    exhibit: Callable[[int, int], Sequence[Line]]
    ask_for_hint: Callable[[Flow], Awaitable[Decision | None]]
    guide: GuidePanel | None = None

    @property
    def suggestion(self) -> Decision | None:
        """The guide's suggestion, unless the learner has set out on another move."""
        suggested = self.guide.suggestion if self.guide else None
        return suggested if suggested and leads_to(self.draft, suggested.move) else None


class PrivatePage(Page[Decision]):
    def __init__(self, private: PrivateChoice) -> None:
        super().__init__(private.wording.tr)
        self.private, self.view = private, private.view
        self.board = private.view.state.board
        self.seat_name = private.wording.names[private.seat]
        self.draw_context = lru_cache(maxsize=1)(self._draw_context)

    def commands(self) -> Sequence[Command]:
        return (
            Command("question_mark", self.tr("Help"), self._help),
            Command("c", self.tr("Chronicle"), self._chronicle),
            Command("b", self.tr("Hint"), self._hint),
            Command("escape", self.tr("Back"), self.go_back),
        )

    def follow(self, view: View) -> None:
        """Takes in the others' choices, and closes the page once its own question has gone."""
        self.view = view
        if view.head != self.private.view.head or self.private.seat not in view.waiting_for:
            self.close()
        self.redraw()

    def go_back(self) -> None:
        self.close()

    def _draw_context(self, width: int, height: int) -> list[Line]:
        """The exhibit, as much of the seat's recap as fits below it, and what the guide suggests."""
        private = self.private
        advice = private.guide.advice(private.wording, width) if private.guide and private.suggestion else []
        height -= len(advice)
        lines = list(private.exhibit(width, height))
        if (room := height - len(lines) - 1) > 0:
            since = private.view.recap_from(private.seat)
            lines.append(rule(width, [Span(self.tr("The chronicle"), "dim")]))
            lines += indent(Tail(private.wording).draw(private.view.history, since, width - 2, room), 1)
        return [*pad(lines, height), *advice] if advice else lines

    def _help(self) -> None:
        self.app.push_screen(rulebook(self.private.wording, self.board))

    def _hint(self) -> None:
        async def advise() -> None:
            if decision := await self.private.ask_for_hint(flow):
                self.close(decision)

        flow = Flow(self)
        flow.start(advise)

    def _chronicle(self) -> None:
        self.app.push_screen(chronicle_pager(self.private.wording, self.private.view, self.private.seat))
