"""Lays out the board: the throne, the ranks, the business in hand, and then one office's powers."""

from collections.abc import Sequence
from functools import partial

from engine.ming.rules import EMPEROR, POSTS
from engine.ming.state import Board
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView
from tui.screens.dialogs.search_list import SearchList
from tui.screens.ming import dossier, ranks, throne
from tui.screens.ming.business import Business
from tui.screens.page import Command
from tui.text.ming import names as n
from tui.text.ming import position
from tui.text.ming.offices import TITLES, readiness, short
from tui.widgets.lines import Line, Span, fit, indent, pad, rule, spread
from tui.widgets.menu import Press
from tui.widgets.questions import Mark

# The rows that must be left under the ranks, before they may take two rows each or the throne four.
_BELOW = 7


class MingBoardView(BoardView[Board]):
    least_height = 14

    def commands(self, context: BoardContext) -> Sequence[Command]:
        keys: dict[str, int | None] = {
            "o": None,
            **{f"office_{seat}": seat for seat in range(len(self.names))},
        }
        return [Command(key, "", partial(self._show_offices, context, seat)) for key, seat in keys.items()]

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        number = tr("Round {n} of {last}", n=max(1, board.round), last=board.last_round)
        number = tr("Round {n}", n=board.round) if board.phase == "over" else number
        left = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {number} · "),
            Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark")),
        ]
        if board.claims and board.phase != "over":
            left += [Span(" "), Span(f" ★ {tr('Last rounds')} ", "ink bold on_bad")]
        elif board.garden_closed:
            left += [Span(f"  {tr('Garden closed')}", "bad")]
        return spread(left, [Span(f" o: {tr('offices')} ", "gold", Press("o"))], width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        lines = self._court(frame, width, height)
        seat = self._selected(frame)
        if office := next((post for post in POSTS if Mark("office", post) in frame.focus), None):
            title = Span(
                n.original(self.tr, TITLES[office].chinese, " ") + self.tr(TITLES[office].english),
                "gold bold",
            )
            return [
                *lines,
                rule(width, [title]),
                *indent(dossier.in_general(self.tr, frame.board, office, width - 2), 1),
            ]
        room = height - len(lines)
        lines += Business(self.tr, self.names, frame).draw(width, room if seat is None else room - 1)
        if seat is not None:
            powers = self._powers(frame.board, seat, width, height - len(lines))
            lines += self._trends(frame.board, width, height - len(lines) - len(powers))
            lines = [*pad(lines, height - len(powers)), *powers]
        return lines

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        lines = self._court(frame, width, height)
        return [*lines, *Business(self.tr, self.names, frame).draw(width, height - len(lines), key=False)]

    def _court(self, frame: BoardFrame[Board], width: int, height: int) -> list[Line]:
        tall = 1 + ranks.height(frame.board, 2) + _BELOW <= height
        rows_each = 2 if tall else 1
        grand = 4 + ranks.height(frame.board, rows_each) + _BELOW + 2 <= height
        return [
            *throne.draw(self.tr, self.names, frame, width, grand),
            *ranks.draw(self.tr, self.names, frame, width, rows_each),
        ]

    def _selected(self, frame: BoardFrame[Board]) -> int | None:
        """The minister under the cursor, or else the viewer's own seat."""
        aimed = (mark.value for mark in frame.focus & frame.candidates if mark.field == "seat")
        seat = next(aimed, frame.asked if frame.asked is not None else next(iter(frame.own), None))
        return seat if isinstance(seat, int) and (seat == EMPEROR or frame.board.seats[seat].office) else None

    def _powers(self, board: Board, seat: int, width: int, room: int) -> list[Line]:
        tr, powers = self.tr, readiness(self.tr, board, seat)
        title = tr("Powers: {office}", office=short(tr, board, seat))
        if len(whole := dossier.in_full(tr, powers, width - 2)) < room:
            return [rule(width, [Span(title, "gold bold", Press(f"office_{seat}"))]), *indent(whole, 1)]
        return [fit([Span(f" {title}  ", "gold", Press(f"office_{seat}")), *dossier.in_brief(powers)], width)]

    def _trends(self, board: Board, width: int, room: int) -> list[Line]:
        lines = [fit([Span(f" {each}", "dim")], width) for each in position.trends(self.tr, board)]
        return (
            [rule(width, [Span(self.tr("In force"), "gold bold")]), *lines[: room - 1]]
            if lines and room > 1
            else []
        )

    def _show_offices(self, context: BoardContext, seat: int | None) -> None:
        view = context.view()
        if seat is None:
            seat = next(
                (each for each in view.waiting_for if each in context.seats),
                next(iter(context.seats), EMPEROR),
            )
        items = dossier.items(self.tr, self.names, view)
        start = next((at for at, item in enumerate(items) if item.value == seat), 0)
        context.page.app.push_screen(SearchList(self.tr, self.tr("The offices"), items, start=start))
