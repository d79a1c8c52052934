"""Decides when the curtain must fall, and shows a seat's secrets to that seat alone."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

from sync.any_table import AnyTable
from tui.screens.dialogs.message import Dialog
from tui.screens.flow import Flow
from tui.screens.page import Page
from tui.screens.secrets.curtain import Curtain
from tui.screens.secrets.whispers import UnreadWhispers
from tui.text.background import in_thread
from tui.text.chronicle import beside
from tui.text.wording import Wording
from tui.viewer import Viewer

Then: TypeAlias = Callable[[], Awaitable[None]]


class SecretGuard:
    def __init__(
        self, page: Page[Any], table: AnyTable, viewer: Viewer, wording: Wording[Any], unread: UnreadWhispers
    ) -> None:
        self._page, self._table, self._viewer, self._wording = page, table, viewer, wording
        self._unread = unread
        # The seat whose player last lifted the curtain, for as long as the prompts are theirs.
        self.admitted: int | None = None

    @property
    def seats(self) -> tuple[int, ...]:
        return self._viewer.seats

    async def clear(self, flow: Flow, seat: int, always: bool = False) -> bool:
        """Shows the curtain in a flow, if needed. Returns whether the seat's player alone is looking."""
        if not (always or self._viewer.shares_keyboard):
            return True
        self.admitted, tr = None, self._viewer.tr
        curtain = Curtain(tr, self._table, seat, tr("Everyone else, please look away."))
        return bool(await flow.show(curtain))

    async def identify(self, flow: Flow, title: str, why: str) -> int | None:
        """Asks who is at the keyboard, behind a curtain that names nobody. Returns None if they go back."""
        self.admitted, tr, table = None, self._viewer.tr, self._table
        while await flow.show(Curtain(tr, table, None, why)):
            seat = await flow.pick(title, tr("Who are you?"), [(table.names[s], s) for s in self.seats])
            if seat is not None and (not table.has_pin(seat) or await self.clear(flow, seat)):
                return seat
        return None

    def whisper_waits(self) -> bool:
        """Whether someone at a shared keyboard has a whisper to read. A lone player's chronicle shows it."""
        return self._viewer.shares_keyboard and any(map(self._unread.wait_for, self.seats))

    def has_secrets(self) -> bool:
        """Whether a seat here has anything that the board and the chronicle do not show."""
        whispers = (said.to is not None for seat in self.seats for said in self._table.talk.heard(seat))
        private = self._viewer.shares_keyboard and (
            any(map(self._table.orders.standing, self.seats))
            or any(map(self._table.orders.outcomes, self.seats))
            or any(whispers)
        )
        return private or not self._table.view.sealers.isdisjoint(self.seats)

    def now_asking(self, seat: int | None) -> None:
        if seat != self.admitted:
            self.admitted = None

    async def admit(self, seat: int, then: Then) -> None:
        """Shows the curtain before a secret is entered. One seat's consecutive prompts share one."""

        async def admitted() -> None:
            self.admitted = seat
            await then()

        why = self._viewer.tr("Everyone else, please look away.")
        await self._after_curtain(seat != self.admitted, seat, why, admitted)

    async def confirm(self, seat: int, why: str, touches_secret: bool, then: Then) -> None:
        """Shows the curtain, for a secret or a PIN, before a move is made or undone for a seat."""
        await self._after_curtain(touches_secret or self._table.has_pin(seat), seat, why, then)

    async def hand_round(self, flow: Flow) -> None:
        """Lets each player in turn look for a whisper.

        The board comes back only at the end. Otherwise its notice, by going, would point to the hearer.
        """
        tr = self._viewer.tr
        why = tr("Each player looks in turn, while the others look away. Press Esc once all have looked.")
        while (seat := await self.identify(flow, tr("Secrets"), why)) is not None:
            secrets = await self._secrets(seat)
            await asyncio.to_thread(self._unread.mark_read, seat)
            await flow.show(secrets)

    async def remind(self) -> None:
        """Shows a seat its secrets. At a shared keyboard it always draws the curtain: anyone may ask."""
        tr, seats = self._viewer.tr, self._viewer.seats

        async def chosen(number: int | None) -> None:
            if number is not None:
                why, seat = tr("Everyone else, please look away."), seats[number]
                await self._after_curtain(True, seat, why, partial(self._show_secrets, seat))

        if self._viewer.shares_keyboard:
            question, names = tr("Who wants to see their secret choices?"), self._table.names
            self._page.app.push_screen(Dialog(tr, tr("Secrets"), question, [names[s] for s in seats]), chosen)
        else:
            await chosen(0)

    async def _show_secrets(self, seat: int) -> None:
        self._page.app.push_screen(await self._secrets(seat))

    async def _secrets(self, seat: int) -> Dialog:
        tr, board = self._viewer.tr, self._table.view.state.board
        said = " ".join(self._wording.secret(board, seat, s) for s in self._viewer.secrets(self._table, seat))
        private = await in_thread(partial(self._for_their_eyes, seat))
        title = tr("{name}'s secrets", name=self._table.names[seat])
        said = said or tr("You have no secret choices.")
        return Dialog(tr, title, [said, "", *private] if private else said)

    def _for_their_eyes(self, seat: int) -> list[str]:
        public = set(beside(self._wording, self._table, None))
        return [
            each.text for each in reversed(beside(self._wording, self._table, seat)) if each not in public
        ]

    async def _after_curtain(self, needed: bool, seat: int, why: str, then: Then) -> None:
        async def lifted(answered: bool | None) -> None:
            if answered:
                await then()

        if needed and self._viewer.shares_keyboard:
            # The keyboard is about to change hands.
            self.admitted = None
            self._page.app.push_screen(Curtain(self._viewer.tr, self._table, seat, why), lifted)
        else:
            await then()
