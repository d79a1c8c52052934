"""Lays out the board: the court and the matter at hand, and then as much of the clans and the Law as fits."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from engine.drafts import Draft
from engine.law.state import Board
from engine.law.statutes import Rule
from engine.values import Move
from sync.turnfiles import outgoing
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView
from tui.screens.dialogs.pager import Pager
from tui.screens.dialogs.search_list import SearchList
from tui.screens.flow import Flow
from tui.screens.law import court, docket, lists
from tui.screens.law.drafting import KINDS, Drafting, KeptDrafts
from tui.screens.page import Command
from tui.text.law import names as n
from tui.text.law.gazette import gazette
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, spread
from tui.widgets.menu import Press

# What the matter at hand needs to be worth showing.
_DOCKET_ROWS = 10


class LawBoardView(BoardView[Board]):
    least_height = 13
    composer_rows = 7

    def __init__(self, wording: Wording[Board], title: str, bots: Sequence[bool]) -> None:
        super().__init__(wording, title, bots)
        self._drafts: KeptDrafts = {}

    def commands(self, context: BoardContext) -> Sequence[Command]:
        def start(step: Callable[[Flow, BoardContext], Awaitable[None]]) -> None:
            flow = Flow(context.page)
            flow.start(partial(step, flow, context))

        steps = {"l": self._read_law, "d": self._read_docket}
        steps |= {"w": self._write} if context.seats else {}
        steps |= {"e": self._export} if context.home else {}
        return [Command(key, "", partial(start, step)) for key, step in steps.items()]

    def has_desk(self, draft: Draft) -> bool:
        return draft.kind in KINDS and draft.asking != "clan"

    async def desk(
        self, flow: Flow, context: BoardContext, board: Board, seat: int, draft: Draft
    ) -> Move | None:
        return await Drafting(flow, context.table, board, seat, draft, self._drafts).finish(context.suggested)

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        title = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {tr('Round {n}', n=board.round)} · "),
        ]
        phase = Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark"))
        keys = {"l": tr("the Law")}
        keys |= {"w": tr("draft")} if frame.own else {}
        keys |= {"e": tr("gazette")} if frame.files else {}
        return spread(
            [*title, phase],
            [Span(f" {key}: {label} ", "gold", Press(key)) for key, label in keys.items()],
            width,
        )

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        tr, names, board = self.tr, self.names, frame.board
        lines = court.table(tr, names, frame, width)
        if docket.is_open(board):
            whole = docket.draw(tr, names, board, frame.due, width, docket.UNLIMITED)
            if len(lines) + min(len(whole), 2 * _DOCKET_ROWS) > height:
                lines = court.strip(tr, names, frame, width)
            lines += docket.draw(tr, names, board, frame.due, width, height - len(lines))
        spare = height - len(lines)
        if (clans := court.clans(tr, names, frame, width)) and spare >= 2:
            rows = max(1, spare - 4) if spare > 4 else spare - 1
            lines += [court.caption(tr("The clans"), width, "i", tr("charters")), *clans[:rows]]
        if (spare := height - len(lines)) >= 2:
            lines += [
                court.caption(tr("The Law"), width, "l", tr("search")),
                *court.latest(tr, names, board, width, spare - 1),
            ]
        return lines

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        """Draws the vote or the board, without the keys that work only on the game screen."""
        if frame.board.poll:
            lines = docket.matter(self.tr, self.names, frame.board, width, height)
        else:
            lines = list(self.board(frame, width, height))
        return [court.without_key(line) for line in lines]

    async def _read_law(self, flow: Flow, context: BoardContext) -> None:
        """Shows the Law and the charters, open at the rule that changed last."""
        board: Board = context.view().state.board
        items = [
            item
            for book in board.statutes.books
            for item in lists.rules(self.tr, self.names, board, book.clan)
        ]
        law = board.statutes.book().rules
        changed = (rule for rule in law if rule.versions[-1].round > 0)
        newest = max(changed, key=lambda rule: (rule.versions[-1].round, rule.number), default=law[0])
        await flow.show(SearchList[Rule](self.tr, self.tr("The Law"), items, start=newest.number - 1))

    async def _read_docket(self, flow: Flow, context: BoardContext) -> None:
        tr, view = self.tr, context.view()

        def layout(width: int) -> tuple[list[Line], int]:
            return docket.draw(tr, self.names, view.state.board, view.waiting_for, width, docket.UNLIMITED), 0

        if docket.is_open(view.state.board):
            await flow.show(Pager(tr, tr("The matter at hand"), layout))
        else:
            await flow.ask(tr("The matter at hand"), tr("Nothing waits for a ruling or a vote."))

    async def _write(self, flow: Flow, context: BoardContext) -> None:
        tr, seats = self.tr, [(self.names[seat], seat) for seat in context.seats]
        seat = (
            await flow.pick(tr("A draft"), tr("Who are you?"), seats) if len(seats) > 1 else context.seats[0]
        )
        if seat is not None:
            await Drafting(
                flow, context.table, context.table.view.state.board, seat, None, self._drafts
            ).finish()

    async def _export(self, flow: Flow, context: BoardContext) -> None:
        from tui.screens.mail.turn_files import ask_where

        assert context.home
        tr, table = self.tr, context.table
        write = partial(outgoing.write_markdown, table, "gazette", gazette(self.wording, table))
        if path := await ask_where(flow, context.home, tr("Export the gazette"), write):
            await flow.ask(
                tr("Saved"), tr("The Law and the chronicle are in {path}, as Markdown.", path=path)
            )
