"""Follows a game as it is played: the board, the chronicle, the others' moves and the bots."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message

from engine.bots import DEFAULT_LEVEL
from engine.errors import Problem
from sync.home import Home
from sync.table import Table
from sync.view import View
from tui.screens import waiting
from tui.screens.dialog import Dialog
from tui.screens.errand import Errand
from tui.screens.face import Sight, Stage
from tui.screens.playback import PACES, Playback
from tui.screens.porter import Porter
from tui.screens.reader import chronicle_reader
from tui.screens.showcase import Showcase
from tui.screens.standings import Standings
from tui.screens.usher import Usher
from tui.screens.venue import Venue
from tui.text.catalogue import BOXES
from tui.text.chronicle import beside
from tui.text.problems import explain
from tui.viewer import Viewer
from tui.widgets.chronicle import moment_lines
from tui.widgets.lines import Line, Span, indent, rule
from tui.widgets.menu import Press
from tui.widgets.panel import Panel

# From this size up, the chronicle stands beside the board.
ROOMY = (116, 30)
POLL_SECONDS = 1.0


class TableChanged(Message):
    pass


class Watching(Showcase[Table]):
    """All of the frame that a spectator needs. Closes with a new game, if one is started from the replay."""

    def __init__(self, table: Table, viewer: Viewer, home: Home | None, venue: Venue | None) -> None:
        super().__init__(table, viewer.tr)
        self._home, self._venue = home, venue
        self._corner: Line = venue.corner() if venue else ()
        self._sit(viewer)
        self.playback = Playback(self, table.view, viewer.seats, self._on_frame)
        self._notice = ""
        self._ended = self._unreadable = self._stalled = self._thinking = self._paced = False

    def compose(self) -> ComposeResult:
        yield self.heading()
        yield Panel(lambda width, height: self.face.board(self.sight(), width, height), "board")
        yield Panel(self._draw_chronicle, "chronicle")
        yield Panel(self._draw_composer, "composer")
        yield self.key_bar()

    def begin(self) -> None:
        self._unsubscribe = self.table.subscribe(lambda: self.post_message(TableChanged()))
        self.table.prompts_bots = True
        self.set_interval(POLL_SECONDS, self._poll)
        self._arrange()
        self._on_frame()

    def on_unmount(self) -> None:
        self._unsubscribe()
        self.table.prompts_bots = False

    def on_resize(self, event: events.Resize) -> None:
        self._arrange()

    def on_table_changed(self) -> None:
        view, shown = self.table.view, self.playback.view
        if view.tip.places != shown.tip.places or self.table.people != self.viewer.seats:
            self.speak(self.tr, afresh=True)
            self._sit(self.viewer.at(self.table))
        self._take_stock()
        self._follow(view, shown)
        if view is not shown:
            self._play_back(view)
        self.redraw()

    def _follow(self, view: View, shown: View) -> None:
        """The table has changed, and the change is about to be played back."""

    def _address_player(self) -> bool:
        """The playback has caught up. False if there is nothing to ask or tell anyone here."""
        return False

    def _reader(self) -> int | None:
        """The seat that the recap is for."""
        return None if self.viewer.shares_keyboard else next(iter(self.viewer.seats), None)

    def _sit(self, viewer: Viewer) -> None:
        self.viewer = viewer = replace(viewer, tr=self.tr)
        self._stage = Stage(self, self.table, viewer.seats, self._home, lambda: self.table.view)
        self._usher = Usher(self, self.table, viewer, self.wording)
        follow = partial(self.call_later, self._poll)
        self._porter = Porter(self, self.table, self.wording, self._usher, self._home, self._venue, follow)
        self._take_stock()

    def _take_stock(self) -> None:
        """Works out once what every frame would otherwise ask again."""
        alone = self.viewer.seats[0] if len(self.viewer.seats) == 1 else None
        self._status, self._beside = self.table.status, beside(self.wording, self.table, alone)
        if self._venue:
            self._corner, self._beside = self._venue.corner(), [*self._beside, *self._venue.remarks()]
        self._has_secrets = self._usher.has_secrets()
        self._has_asides = any(map(self.table.aside_offers, self.viewer.seats))

    def _play_back(self, view: View) -> None:
        # On a host, the frames of every slide at every table would cost more than all else together.
        slides = self._venue is None and self.shell.preferences.motion == "full"
        self.playback.follow(view, self.shell.pace, slides)

    def _on_frame(self) -> None:
        # Bots that play alone keep to the pace of the one who watches.
        watched = self.table.bots_alone and (self.playback.running or not self.is_active)
        if not (self._thinking or self._stalled or watched) and self.table.deliberating:
            self._thinking = True
            self.run_worker(self._let_bots_think())
        if not (self.playback.running or self._address_player()) and self.is_active:
            if not self.playback.view.ranking and self.table.bots_alone:
                self.call_later(self._let_bots_play)
            elif self.playback.view.ranking and not self._ended:
                self._show_standings()
        self.redraw()

    async def press(self, key: str, text: str | None) -> None:
        if self.playback.running:
            self.playback.skip()
        elif key == "enter":
            self._go_on()
        elif key == "space":
            self._stalled = False
            self._on_frame()

    async def _change(self, action: Callable[..., object], *arguments: object) -> bool:
        """Keys wait in the queue while the disk is written, and the other players' screens do not."""
        try:
            await asyncio.to_thread(action, *arguments)
        except Problem as problem:
            errand = Errand(self)
            errand.start(partial(errand.complain, problem))
            return False
        finally:
            self.on_table_changed()
        return True

    async def _let_bots_play(self) -> None:
        if self.is_active and not (
            self.playback.running or self._stalled or self._thinking or self.table.deliberating
        ):
            self._stalled = not await self._change(self.table.auto, DEFAULT_LEVEL)

    async def _let_bots_think(self) -> None:
        """Keys are answered meanwhile. If the player leaves, the thread still sees the bots' turns out."""
        self._stalled = not await self._change(self.table.deliberate)
        self._thinking = False
        self._on_frame()

    async def _poll(self) -> None:
        """Follows moves made by another copy of the program, or else a live table's clock."""
        if self._venue:
            if self._corner != (corner := self._venue.corner()):
                self._corner = corner
                self.redraw()
            return
        try:
            moved = await asyncio.to_thread(self.table.refresh)
        except Problem as problem:
            if self.is_active and not self._unreadable:
                self._unreadable = True
                self.app.push_screen(
                    Dialog(self.tr, self.tr("This game cannot be read"), explain(self.tr, problem))
                )
            return
        self._unreadable = False
        if moved:
            self._usher.now_asking(None)

    def _change_pace(self) -> None:
        paces = list(PACES)
        self.shell.prefer(pace=paces[(paces.index(self.shell.pace) + 1) % len(paces)])
        self._notice = self.tr(PACES[self.shell.pace][0])
        self._play_back(self.playback.view)
        self._paced = True

    async def _leave(self) -> None:
        if self._paced:
            with suppress(Problem):
                await asyncio.to_thread(self.shell.keep_preferences)
        self.close()

    # The other screens.

    def _go_on(self) -> None:
        match waiting.next_task(self._status):
            case "standings":
                self._show_standings()
            case "motion" | "appeal":
                self._porter.motions()
            case "send":
                self._porter.send()
            case "import":
                self._porter.bring_in()

    def _read_chronicle(self) -> None:
        self.app.push_screen(chronicle_reader(self.wording, self.playback.view, self._reader(), self._beside))
        with suppress(Problem):
            self.table.talk.mark_read()

    def _show_standings(self) -> None:
        self._ended = True
        title, venue = self.tr(BOXES[self.table.game.id].title), self._venue

        def chosen(choice: str | None) -> None:
            if choice == "rematch" and venue:
                errand = Errand(self)
                errand.start(partial(venue.rematch, errand))
            elif choice == "replay":
                self._porter.replay()
            elif choice:
                self.call_later(self._leave)

        self.app.push_screen(
            Standings(title, self.wording, self.playback.view, self._status.file_for, venue), chosen
        )

    # Drawing.

    def _arrange(self) -> None:
        width, height = self.app.size
        roomy = self.face.chronicle_beside and width >= ROOMY[0] and height >= ROOMY[1]
        self.set_class(roomy, "roomy")
        self.query_one("#composer").styles.height = 7 if roomy else self.face.composer_rows
        self.query_one("#chronicle").styles.height = "1fr" if roomy else self.face.chronicle_rows(height)

    def sight(self) -> Sight[Any]:
        playback = self.playback
        return Sight(
            playback.moment.position.state.board,
            playback.before.position.state.board,
            playback.blend,
            due=playback.moment.movers if playback.running else playback.view.waiting_for,
            own=self.viewer.seats,
            files=self.viewer.may_touch_files,
            flat=self.shell.look.is_flat,
        )

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        view, seat = self.playback.view, self._reader()
        since = view.recap_from(seat) if seat is not None and not self.playback.running else 0
        top: list[Line] = []
        if height > 4:
            top = [rule(width - 1, [Span(self.tr("The chronicle"), "gold bold", Press("c"))])]
        # A moment that is being played back is told below, where the composer will be.
        history = view.history[: self.playback.step + (not self.playback.running)]
        return indent([*top, *self.tail.draw(history, since, width - 2, height - len(top), self._beside)], 1)

    def _draw_composer(self, width: int, height: int) -> list[Line]:
        tr = self.tr
        if self.playback.running:
            said = moment_lines(self.wording, self.playback.moment, width - 2)
            skip = [Span(self._notice or tr("Space: skip ahead"), "gold", Press("space"))]
            return [rule(width, [Span(tr("Meanwhile…"), "bold")], skip), *indent(said[1 - height :], 1)]
        corner = [Span(tr("Space: try again"), "gold", Press("space"))] * self._stalled
        corner = corner or [Span(tr("thinking…"), "dim")] * self._thinking
        company = self._venue.company() if self._venue else None
        return waiting.draw(tr, self._status, corner or self._corner, width, company)
