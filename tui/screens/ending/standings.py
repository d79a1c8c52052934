"""The page that ends a game. It gives each part the room that is left by those that matter more."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Literal, TypeAlias

from textual.app import ComposeResult

from sync.table.view import View
from tui.screens.board.display import GameDisplay
from tui.screens.dialogs.pager import chronicle_pager
from tui.screens.ending import scene, tables
from tui.screens.page import Command, Page, title_bar
from tui.screens.tween import Tween
from tui.text.status import irregularities, verdict
from tui.text.turning_points import Course, course_of
from tui.widgets.chart import course_chart
from tui.widgets.lines import Line, Span, fit, indent, pad, paragraph, rule
from tui.widgets.menu import Choose, option
from tui.widgets.panel import Panel

# A number is the step at which to open the replay.
Next: TypeAlias = Literal["leave", "rematch", "review"] | int

# From this width up, the chart stands beside the standings.
_WIDE, _NARROWEST_CHART = 110, 40
_SECONDS = 2.5


class Standings(Page[Next]):
    """The result. It closes with what to do next, or with None to see the last board.

    `rematch` describes the rematch, if there can be one. `notes` gives what the result must not leave out,
    which can change if the table `is_live`.
    """

    def __init__(
        self,
        display: GameDisplay,
        view: View,
        rematch: str,
        notes: Callable[[], Sequence[str]],
        is_live: bool,
        may_review: bool = False,
    ) -> None:
        super().__init__(display.wording.tr)
        self._board_view, self._wording = display.board_view, display.wording
        self._view, self._board, self._notes = view, view.state.board, notes
        self._is_live = is_live
        self._ranking = view.ranking or ()
        self._ending = self._wording.ending(self._board, self._ranking)
        self._course = Course((), ())
        self._tween = Tween(self, _SECONDS)
        tr = self.tr
        self._choices: list[tuple[str, str, Next]] = [
            (tr("Rematch"), rematch, "rematch"),
            (tr("Replay"), tr("Watch the game from its start. A turning point's number opens it there."), 0),
            (tr("Back to the lobby"), tr("The game stays in your list."), "leave"),
        ]
        if may_review:
            about = tr("See the three moves of yours that the strong bot rates lowest.")
            self._choices.insert(2, (tr("Review"), about, "review"))
        if not rematch:
            del self._choices[0]
        # No cursor at first, so that an Enter which was meant for the last beat starts nothing.
        self._cursor: int | None = None

    def compose(self) -> ComposeResult:
        yield title_bar(self._board_view.title, self.tr("The end"))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    async def on_mount(self) -> None:
        self._course = await asyncio.to_thread(
            course_of, self._wording, self._view, lambda beat: self._board_view.pace(beat).holds
        )
        self._tween.start()
        if self._is_live:
            self.set_interval(1, self.redraw)

    def commands(self) -> Sequence[Command]:
        tr = self.tr
        rematch = [Command("r", tr("Rematch"), partial(self.close, "rematch"))]
        return (
            Command("q", tr("Lobby"), partial(self.close, "leave")),
            *(rematch if self._choices[0][2] == "rematch" else ()),
            Command("escape", tr("See the board"), self.close),
            Command("p", tr("Replay"), partial(self.close, 0)),
            Command("c", tr("Chronicle"), self._chronicle),
            *(
                Command(str(number), "", partial(self.close, point.step))
                for number, point in enumerate(self._course.turning_points, 1)
            ),
        )

    def before_key(self, key: str) -> None:
        self._tween.finish()

    async def press(self, key: str, text: str | None) -> None:
        step = {"left": -1, "up": -1, "right": 1, "down": 1, "tab": 1}.get(key)
        if self._cursor is None:
            self._cursor = 0 if step or key == "enter" else None
        elif step:
            self._cursor = (self._cursor + step) % len(self._choices)
        elif key == "enter":
            self.close(self._choices[self._cursor][2])

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose):
            self._cursor = pick.number
            if clicked:
                self.close(self._choices[pick.number][2])

    def _chronicle(self) -> None:
        self.app.push_screen(chronicle_pager(self._wording, self._view, None))

    def _draw(self, width: int, height: int) -> list[Line]:
        menu, points = self._draw_menu(width), self._course.turning_points
        room = height - len(menu)
        left = (
            width - max(_NARROWEST_CHART, width - 72) - 1
            if width >= _WIDE and self._wording.yardstick
            else width
        )
        result = self._draw_result(left, room - 1 - (len(points) + 1 if points else 0))
        spare = room - len(result) - (len(points) + 1 if points else 0)
        # The turning points get their reasons before the scene gets its last rows.
        tall = min(scene.TALLEST, max(spare - len(points) - 1, min(spare, scene.LOWEST)))
        top = self._draw_top(width, tall)
        room -= len(top)
        gap = [()] if room - len(result) > 3 * len(points) + 1 else []
        lines = pad(
            [
                *result,
                *gap,
                *tables.turning_points(self._wording, points, left, room - len(result) - len(gap)),
            ],
            room,
        )
        if left < width:
            chart = pad(self._draw_chart(width - left - 1, room), room)
            lines = [[*fit(line, left), Span(" "), *more] for line, more in zip(lines, chart, strict=True)]
        return [*top, *lines, *menu]

    def _draw_top(self, width: int, rows: int) -> list[Line]:
        winners, margin = self._view.winners, self._ending.margin
        if rows >= scene.LOWEST and not self.app.look.is_flat:
            return scene.draw(
                self._board_view, self._board, winners, margin, self._tween.progress, (width, rows)
            )
        result = verdict(self.tr, [self._wording.names[seat] for seat in winners])
        line = fit([Span(f" {result} ", "ink bold on_gold"), Span(f" {margin}")], width, "centre")
        return [(), line, ()] if rows >= 3 else [line]

    def _draw_result(self, width: int, rows: int) -> list[Line]:
        """The standings, with the reason for a tie-break and whatever else must be said of them."""
        tr, wording, (board, ranking) = self.tr, self._wording, (self._board, self._ranking)
        notes = " ".join((*self._notes(), *irregularities(tr, self._view)))
        said = [
            *paragraph(self._ending.tie_break, width - 2, "bold"),
            *paragraph(notes, width - 2, "bad", most=4),
        ]
        table = tables.standings(wording, board, ranking, self._ending, width)
        if len(table) > (room := rows - 1 - len(said)):
            table = tables.brief_standings(wording, board, ranking, width, room)
        result = verdict(tr, [wording.names[seat] for seat in self._view.winners])
        return [rule(width, [Span(tr("Standings"), "gold bold")], [Span(result)]), *table, *indent(said, 1)]

    def _draw_chart(self, width: int, height: int) -> list[Line]:
        tr, course = self.tr, self._course
        if len(course.rounds) < 2 or height < 6:
            return []
        title = tr("{yardstick}, round by round", yardstick=tr(self._wording.yardstick))
        marks = {point.round: str(number) for number, point in enumerate(course.turning_points, 1)}
        size, winner = (width, height - 1), self._view.winners[0]
        lines = course_chart(
            tr, self._wording.names, course.rounds, marks, winner, self._tween.progress, size
        )
        return [rule(width, [Span(title, "gold bold")]), *lines]

    def _draw_menu(self, width: int) -> list[Line]:
        choices = [
            span
            for n, (label, _, _) in enumerate(self._choices)
            for span in (*option([Span(f"{label} ", "bold")], n == self._cursor, Choose(n)), Span("  "))
        ]
        about = (
            self.tr("← and → choose, and Enter confirms.")
            if self._cursor is None
            else self._choices[self._cursor][1]
        )
        title = [Span(self.tr("What next?"), "bold")]
        return [rule(width, title, style="gold"), choices, fit([Span(f" {about}", "dim")], width)]
