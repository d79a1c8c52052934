"""The board of Imperial Law, and the game's own keys."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from engine.drafts import Draft
from engine.law.events import Moved
from engine.law.state import Board
from engine.law.statutes import Rule
from engine.values import Move
from sync.turnfiles import outgoing
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView, Pace
from tui.screens.dialogs.pager import Pager
from tui.screens.dialogs.search_list import SearchList
from tui.screens.flow import Flow
from tui.screens.law import docket, lists, paces, planning
from tui.screens.law.court import ending, hall
from tui.screens.law.court.matter import matter_of
from tui.screens.law.court.parts import Context
from tui.screens.law.drafting import KINDS, Drafting
from tui.screens.page import Command
from tui.text.background import in_thread
from tui.text.beats import Beat, Past
from tui.text.law import names as n
from tui.text.law.gazette import gazette
from tui.text.law.outcomes.government import round_heading
from tui.text.wording import Wording
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, spread
from tui.widgets.menu import Press


class LawBoardView(BoardView[Board]):
    composer_rows = 7
    paces = paces.PACES

    def __init__(self, wording: Wording[Board], title: str, bots: Sequence[bool]) -> None:
        super().__init__(wording, title, bots)

    def prepare(self, frame: BoardFrame[Board]) -> None:
        matter_of(Context(self.tr, self.names, frame.flat), frame)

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
        return await Drafting(flow, context.table, board, seat, draft, context.drafts).finish(
            context.suggested
        )

    def goes_on(self, board: Board, seat: int, move: Move) -> bool:
        return planning.goes_on(board, seat, move)

    async def go_on(
        self, flow: Flow, context: BoardContext, board: Board, seat: int, move: Move
    ) -> Move | None:
        return await planning.go_on(flow, self, context, board, seat, move)

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        title = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {round_heading(tr, board)} · "),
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

    def pace(self, beat: Beat[Board]) -> Pace:
        return paces.pace(beat)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        return hall.draw(Context(self.tr, self.names, frame.flat), frame, width, height)

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        """Draws the vote or the board, without the keys that work only on the game screen."""
        draw = hall.exhibit_vote if frame.board.poll else hall.draw
        return draw(Context(self.tr, self.names, frame.flat, keys=False), frame, width, height)

    def draw_ending(self, canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
        ending.draw(canvas, board, winners, progress)

    async def _read_law(self, flow: Flow, context: BoardContext) -> None:
        """Shows the Law and the charters, open at the rule that changed last."""
        board: Board = context.view().state.board
        books = (lists.rules(self.tr, self.names, board, book.clan) for book in board.statutes.books)
        items = await in_thread(lambda: [item for book in books for item in book])
        law = board.statutes.book().rules
        changed = (rule for rule in law if rule.versions[-1].round > 0)
        newest = max(changed, key=lambda rule: (rule.versions[-1].round, rule.number), default=law[0])
        await flow.show(SearchList[Rule](self.tr, self.tr("The Law"), items, start=newest.number - 1))

    async def _read_docket(self, flow: Flow, context: BoardContext) -> None:
        """Shows the matter at hand or, if there is none, the last bill that was moved."""
        tr, view = self.tr, context.view()
        board, told = view.state.board, Past(view.history, view.step).backwards()
        if docket.is_open(board):
            draw = partial(docket.draw, tr, self.names, board, view.waiting_for)
            await flow.show(Pager(tr, tr("The matter at hand"), lambda width: (draw(width), 0)))
        elif moved := next((event for event in told if isinstance(event, Moved)), None):
            draw = partial(docket.draw_settled, tr, self.names, board, moved.bill)
            await flow.show(Pager(tr, tr("The last bill"), lambda width: (draw(width), 0)))
        else:
            await flow.ask(tr("The matter at hand"), tr("Nothing waits for a ruling or a vote."))

    async def _write(self, flow: Flow, context: BoardContext) -> None:
        tr, seats = self.tr, [(self.names[seat], seat) for seat in context.seats]
        seat = (
            await flow.pick(tr("A draft"), tr("Who are you?"), seats) if len(seats) > 1 else context.seats[0]
        )
        if seat is not None:
            await Drafting(
                flow, context.table, context.table.view.state.board, seat, None, context.drafts
            ).finish()

    async def _export(self, flow: Flow, context: BoardContext) -> None:
        from tui.screens.saving import ask_where

        assert context.home
        tr, table = self.tr, context.table
        write = partial(outgoing.write_markdown, table, "gazette", gazette(self.wording, table))
        if path := await ask_where(flow, context.home, tr("Export the gazette"), write):
            await flow.ask(
                tr("Saved"), tr("The Law and the chronicle are in {path}, as Markdown.", path=path)
            )
