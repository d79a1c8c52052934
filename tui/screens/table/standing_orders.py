"""A seat's standing orders: those that stand, and the composer for another."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from textual.app import ComposeResult

from engine.drafts import Draft
from engine.errors import Problem
from sync.any_table import AnyTable
from tui.screens.flow import Flow
from tui.screens.page import Command, Page, title_bar
from tui.screens.table.context import TableContext
from tui.text.chronicle import standing_orders, unused_orders
from tui.text.problems import explain
from tui.text.wording import Wording
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, indent, paragraph, rule
from tui.widgets.panel import Panel


async def edit_orders(flow: Flow, context: TableContext) -> None:
    seat = await context.ask_who(flow, flow.tr("Standing orders"), context.table.orders.offers)
    if seat is not None and await context.guard.clear(flow, seat):
        await flow.show(OrdersPage(context.wording, context.table, seat))


class OrdersPage(Page[None]):
    def __init__(self, wording: Wording[Any], table: AnyTable, seat: int) -> None:
        super().__init__(wording.tr)
        self._wording, self._table, self._seat = wording, table, seat
        self._composer = self._new_composer()
        self._complaint = ""

    def compose(self) -> ComposeResult:
        name = self._table.names[self._seat]
        yield title_bar(self.tr("Standing orders"), self.tr("for {name}'s eyes only", name=name))
        yield Panel(self._draw, "body")
        yield Panel(lambda width, height: self._composer.draw(width, height), "composer")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        back = Command("escape", self.tr("Back"), self._back)
        if self._composer.typing or not self._table.orders.standing(self._seat):
            return (back,)
        return Command("x", self.tr("Cancel all"), lambda: self._change(self._table.orders.cancel)), back

    async def press(self, key: str, text: str | None) -> None:
        await self._leave(self._composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        await self._leave(self._composer.point(pick, clicked))

    def _back(self) -> None:
        if self._composer.can_go_back:
            self._composer.press("escape")
        else:
            self.close()

    async def _leave(self, draft: Draft | None) -> None:
        if draft:
            await self._change(lambda seat: self._table.orders.leave(seat, draft.move))

    async def _change(self, action: Callable[[int], None]) -> None:
        before, self._complaint = self._table.view.ledger.record, ""
        try:
            await asyncio.to_thread(action, self._seat)
        except Problem as problem:
            self._complaint = explain(self.tr, problem)
        if self._table.view.ledger.record is before and self._table.orders.offers(self._seat):
            self._composer = self._new_composer()
        else:
            # It fired at once, and the board has moved on.
            self.close()

    def _new_composer(self) -> Composer:
        offers, task = self._table.orders.offers(self._seat), self.tr("leave an order")
        return Composer(self._wording, self._table.view.state.board, self._seat, offers, task)

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner = self.tr, width - 4
        about = tr(
            "This device carries an order out as soon as the game asks you for that move, and the "
            "chronicle tells you. If Regalia is watching your mailbox, nobody has to wait for you."
        )
        wording, table, seat = self._wording, self._table, self._seat
        unused = [each.text for each in unused_orders(wording, table, seat) if each.step == table.view.step]
        notice = paragraph(self._complaint or "".join(unused[-1:]), inner, "bad bold")
        heading = rule(inner, [Span(tr("In force"), "gold bold")])
        orders = [paragraph(order, inner) for order in standing_orders(wording, table, seat)]
        spaced = [line for order in orders for line in (*order, ())] or [
            [Span(tr("No orders stand."), "dim")]
        ]
        lines = [(), *paragraph(about, inner, "dim"), (), heading, *spaced, *notice]
        if len(lines) > height:
            # The newest order is the one that must be seen.
            packed = [line for order in reversed(orders) for line in order]
            lines = [*notice, heading, *packed]
        if len(lines) > height:
            lines[height - 1 :] = [[Span(tr("There are more. `regalia orders` lists them all."), "dim")]]
        return indent(lines, 2)
