"""Composing a move out of turn."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from textual.app import ComposeResult

from engine.drafts import Draft
from tui.screens.board.board_view import BoardFrame
from tui.screens.flow import Flow
from tui.screens.page import Command, Page, title_bar
from tui.screens.table.context import TableContext
from tui.text.beats import Past
from tui.text.translator import Translator
from tui.widgets.composer import Composer
from tui.widgets.lines import Line
from tui.widgets.panel import Panel

Exhibit = Callable[[int, int], Sequence[Line]]


async def make_aside(flow: Flow, context: TableContext) -> None:
    tr, table, board_view = flow.tr, context.table, context.display.board_view
    title, task = map(tr, context.wording.aside)
    seat = await context.ask_who(flow, title, table.aside_offers)
    if seat is None or (table.has_pin(seat) and not await context.guard.clear(flow, seat)):
        return
    board = table.view.after_asides[0].board
    composer = Composer(
        context.wording, board, seat, table.aside_offers(seat), task, ready=board_view.is_ready
    )
    exhibit = partial(
        board_view.exhibit,
        BoardFrame(
            board, board, past=Past(table.view.history, table.view.step), flat=flow.page.app.look.is_flat
        ),
    )
    if not (draft := await flow.show(AsidePage(tr, title, composer, exhibit, board_view.composer_rows))):
        return
    if board_view.has_desk(draft):
        move = await board_view.desk(flow, context.board_context(), board, seat, draft)
    else:
        move = draft.move
    if move:
        await flow.work(tr("Signing…"), partial(table.aside, seat, move))


class AsidePage(Page[Draft]):
    def __init__(self, tr: Translator, title: str, composer: Composer, exhibit: Exhibit, rows: int) -> None:
        super().__init__(tr)
        self._heading, self._composer, self._exhibit, self._rows = title, composer, exhibit, rows

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._exhibit, "body")
        yield (composer := Panel(self._composer.draw, "composer"))
        composer.styles.height = self._rows
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (Command("escape", self.tr("Back"), self._back),)

    async def press(self, key: str, text: str | None) -> None:
        self._take(self._composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self._take(self._composer.point(pick, clicked))

    def _back(self) -> None:
        if self._composer.can_go_back:
            self._composer.press("escape")
        else:
            self.close()

    def _take(self, draft: Draft | None) -> None:
        if draft:
            self.close(draft)
