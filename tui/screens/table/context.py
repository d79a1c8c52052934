"""What the parts of the game screen share: the table, who is looking at it, and how it stands for them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from engine.errors import Problem
from sync.any_table import AnyTable
from sync.home import Home
from sync.table import Table
from tui.screens.board.board_view import BoardContext
from tui.screens.board.display import GameDisplay
from tui.screens.flow import Flow
from tui.screens.page import Page
from tui.screens.secrets.guard import SecretGuard
from tui.screens.secrets.whispers import UnreadWhispers
from tui.screens.table.host_controls import HostControls
from tui.text.chronicle import Remark, beside
from tui.text.wording import Wording
from tui.viewer import Viewer
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Press

# More than the end of the chronicle has room for, even if most are others' whispers.
_TALK_ON_THE_BOARD = 200


class TableContext:
    """The state of one game screen. With no `home`, it offers nothing that touches files or mail.

    `controls` is there on a host. `on_change` is called after each attempt to change the game.
    """

    def __init__(
        self,
        page: Page[Any],
        table: AnyTable,
        viewer: Viewer,
        display: GameDisplay,
        home: Home | None,
        controls: HostControls | None,
        on_change: Callable[[], None],
    ) -> None:
        self.page, self.table, self.display = page, table, display
        self.home, self.controls, self.on_change = home, controls, on_change
        # A few words beside the composer: the answer to the last key, and a hosted table's clock.
        self.notice = ""
        self.corner: Line = ()
        self._drafts = controls.drafts if controls else {}
        self._unread = UnreadWhispers(table, home)
        # Talk that was left unsent, by its writer and whom it is for.
        self.unsent: dict[tuple[int, int], str] = {}
        self._set_viewer(viewer)

    @property
    def wording(self) -> Wording[Any]:
        return self.display.wording

    @property
    def own_table(self) -> Table:
        """The game on this device. Ask for it only where there is a `home`."""
        assert isinstance(self.table, Table)
        return self.table

    def board_context(self) -> BoardContext:
        return BoardContext(
            self.page, self.table, self.viewer.seats, self.home, lambda: self.table.view, drafts=self._drafts
        )

    def follow_seats(self) -> None:
        """Takes in a change of who plays which seat."""
        self.display.reset()
        self._set_viewer(self.viewer.at(self.table))

    def speak_to(self, seat: int | None) -> bool:
        """Changes to the language of a seat's player. Returns whether that was another language."""
        name = self.table.names[seat] if seat is not None and self.viewer.shares_keyboard else ""
        tr = self.page.app.tr_for(name)
        if tr.language == self.page.tr.language:
            return False
        self.page.tr = tr
        self.display.follow_language()
        self._set_viewer(self.viewer)
        return True

    def beside(self, latest: int | None = None) -> list[Remark]:
        """What the chronicle shows beside the game's events, with all the talk or only the `latest`."""
        alone = self.viewer.seats[0] if len(self.viewer.seats) == 1 else None
        remarks = beside(self.wording, self.table, alone, latest)
        return [*remarks, *self.controls.remarks()] if self.controls else remarks

    def update(self) -> None:
        """Works out once what every frame would otherwise ask again."""
        self.status, self.remarks = self.table.status, self.beside(_TALK_ON_THE_BOARD)
        if self.controls:
            self.corner = self.controls.corner()
        self.has_secrets = self.guard.has_secrets()
        self.whisper_notice: Line = ()
        if self.guard.whisper_waits():
            self.whisper_notice = [Span(self.page.tr("s: a whisper waits"), "gold bold", Press("s"))]
        self.has_asides = any(map(self.table.aside_offers, self.viewer.seats))

    async def change(self, action: Callable[..., object], *arguments: object) -> bool:
        """Changes the game in a thread, so that other players' screens go on. Shows any refusal."""
        try:
            await asyncio.to_thread(action, *arguments)
        except Problem as problem:
            flow = Flow(self.page)
            flow.start(partial(flow.complain, problem))
            return False
        finally:
            self.on_change()
        return True

    async def ask_who(
        self, flow: Flow, title: str, may: Callable[[int], object] = lambda _: True
    ) -> int | None:
        """Finds out which of the people at this keyboard is acting, among the seats that `may`."""
        seats = [seat for seat in self.viewer.seats if may(seat)]
        if len(self.viewer.seats) == 1:
            return next(iter(seats), None)
        return await flow.pick(title, flow.tr("Who are you?"), [(self.table.names[s], s) for s in seats])

    def _set_viewer(self, viewer: Viewer) -> None:
        self.viewer = replace(viewer, tr=self.page.tr)
        self.guard = SecretGuard(self.page, self.table, self.viewer, self.wording, self._unread)
        self.update()


# Something that a player does at the table over several screens.
TableFlow = Callable[[Flow, TableContext], Awaitable[object]]
