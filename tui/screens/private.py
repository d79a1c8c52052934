"""The screens on which a secret is entered. It is shown nowhere else, and goes when they close."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from engine.drafts import Draft
from engine.values import Decision
from sync.view import View
from tui.screens.base import Command, Page
from tui.screens.coach import Coach
from tui.screens.reader import chronicle_reader
from tui.screens.rules import rulebook
from tui.text.wording import Wording
from tui.widgets.chronicle import Tail
from tui.widgets.lines import Line, Span, indent, pad, rule
from tui.widgets.questions import leads_to


@dataclass(frozen=True)
class Booth:
    """A seat about to seal. `exhibit` draws the public facts that it needs, in a given width and height."""

    wording: Wording[Any]
    view: View
    seat: int
    draft: Draft
    exhibit: Callable[[int, int], Sequence[Line]]
    ask_for_hint: Callable[[], object]
    coach: Coach | None = None

    @property
    def suggestion(self) -> Decision | None:
        """The guide's, unless the learner has set out on another move."""
        suggested = self.coach.suggestion if self.coach else None
        return suggested if suggested and leads_to(self.draft, suggested.move) else None


class PrivatePage(Page[Decision]):
    def __init__(self, booth: Booth) -> None:
        super().__init__(booth.wording.tr)
        self.booth, self.view = booth, booth.view
        self.board = booth.view.state.board
        self.seat_name = booth.wording.names[booth.seat]
        self.draw_context = lru_cache(maxsize=1)(self._draw_context)

    def commands(self) -> Sequence[Command]:
        return (
            Command("question_mark", self.tr("Help"), self._help),
            Command("c", self.tr("Chronicle"), self._chronicle),
            Command("b", self.tr("Hint"), self._hint),
            Command("escape", self.tr("Back"), self.go_back),
        )

    def follow(self, view: View) -> None:
        """Others may choose meanwhile. It closes once its own question has gone."""
        self.view = view
        if view.head != self.booth.view.head or self.booth.seat not in view.waiting_for:
            self.close()
        self.redraw()

    def go_back(self) -> None:
        self.close()

    def _draw_context(self, width: int, height: int) -> list[Line]:
        """The exhibit, as much of the seat's recap as fits below it, and what the guide suggests."""
        booth = self.booth
        advice = booth.coach.advice(booth.wording, width) if booth.coach and booth.suggestion else []
        height -= len(advice)
        lines = list(booth.exhibit(width, height))
        if (room := height - len(lines) - 1) > 0:
            since = booth.view.recap_from(booth.seat)
            lines.append(rule(width, [Span(self.tr("The chronicle"), "dim")]))
            lines += indent(Tail(booth.wording).draw(booth.view.history, since, width - 2, room), 1)
        return [*pad(lines, height), *advice] if advice else lines

    def _help(self) -> None:
        self.app.push_screen(rulebook(self.booth.wording, self.board))

    def _hint(self) -> None:
        self.close()
        self.booth.ask_for_hint()

    def _chronicle(self) -> None:
        self.app.push_screen(chronicle_reader(self.booth.wording, self.booth.view, self.booth.seat))
