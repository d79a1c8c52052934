"""The screen on which a game is played or watched. It lays out its parts, and passes keys and changes on."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message

from engine.errors import Problem
from sync.any_table import AnyTable
from sync.home import Home
from sync.table import Table, View
from tui.games import describe
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.display import GameDisplay
from tui.screens.board.playback import SPEEDS, Playback
from tui.screens.dialogs.message import Dialog
from tui.screens.dialogs.pager import chronicle_pager, sections_pager
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.screens.secrets.private_page import PrivatePage
from tui.screens.table import more_menu, waiting
from tui.screens.table.aside import make_aside
from tui.screens.table.bot_runner import BotRunner
from tui.screens.table.context import TableContext, TableFlow
from tui.screens.table.host_controls import HostControls
from tui.screens.table.motions import open_motions
from tui.screens.table.move_entry import MoveEntry
from tui.screens.table.standings import Standings
from tui.screens.table.talk import read_whispers, talk
from tui.text.chronicle import chronicle
from tui.text.problems import explain
from tui.viewer import Viewer
from tui.widgets.chronicle import moment_lines
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, indent, pad, rule
from tui.widgets.menu import Press
from tui.widgets.panel import Panel

# From this size up, the chronicle stands beside the board.
ROOMY = (116, 30)
POLL_SECONDS = 1.0


class TableChanged(Message):
    pass


class GameScreen(Page[Table]):
    """A game's board, chronicle and question. It closes with a new game, if the replay starts one."""

    def __init__(
        self,
        table: AnyTable,
        viewer: Viewer,
        home: Home | None,
        recap: bool = False,
        controls: HostControls | None = None,
    ) -> None:
        super().__init__(viewer.tr)
        self.table, self._recap = table, recap
        self.game_display = GameDisplay(self, table, self.frame)
        self.context = TableContext(
            self, table, viewer, self.game_display, home, controls, self.on_table_changed
        )
        self.playback = Playback(self, table.view, viewer.seats, self._on_frame)
        self.moves = MoveEntry(self.context, self.playback)
        self._bots = (
            BotRunner(self.context, self.playback, self._on_frame) if isinstance(table, Table) else None
        )
        self._standings_shown = self._unreadable = self._speed_changed = False

    @property
    def composer(self) -> Composer | None:
        return self.moves.composer

    def compose(self) -> ComposeResult:
        yield self.game_display.heading()
        yield Panel(lambda *size: self.game_display.board_view.board(self.frame(), *size), "board")
        yield Panel(self._draw_chronicle, "chronicle")
        yield Panel(self._draw_composer, "composer")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(lambda: self.post_message(TableChanged()))
        if self._bots:
            self._bots.start()
        self.set_interval(POLL_SECONDS, self._poll)
        self._arrange()
        self._on_frame()
        view, seat, status = self.table.view, self._recap_seat(), self.context.status
        wanted = self._recap and not self.moves.guide and (self.composer or status.by_mail)
        since = view.recap_from(seat) if wanted and seat is not None else 0
        if status.yours and status.wait != "move":
            self._start(open_motions)
        elif status.unread or (since and chronicle(self.context.wording, view, since)):
            self._read_chronicle()

    def on_unmount(self) -> None:
        self._unsubscribe()
        if self._bots:
            self._bots.stop()

    def on_screen_resume(self) -> None:
        # The settings may have changed.
        if self.context.speak_to(self.moves.seat) and self.composer:
            self.moves.ask(self.composer.seat)
        self._on_frame()

    def on_resize(self, event: events.Resize) -> None:
        self._arrange()

    # Keys and the mouse

    def commands(self) -> Sequence[Command]:
        tr, context, moves, display = self.tr, self.context, self.moves, self.game_display
        if moves.is_typing:
            return ()
        commands = [
            Command("question_mark", tr("Help"), display.read_rules),
            Command("c", self._chronicle_label(), self._read_chronicle),
            Command("i", tr("Inspect"), display.inspect),
        ]
        if self.table.undoable() is not None:
            commands.append(Command("u", tr("Undo"), moves.undo))
        if moves.guide:
            commands.append(Command("n", "", self._read_lessons))
        if context.whisper_notice:
            commands.append(Command("s", tr("Secrets"), partial(self._start, read_whispers)))
        elif context.has_secrets:
            commands.append(Command("s", tr("Secrets"), context.guard.remind))
        if moves.composer:
            commands.append(Command("b", tr("Hint"), moves.hint, minor=True))
            commands.append(Command("a", tr("Auto"), moves.auto, minor=True))
        if context.has_asides:
            commands.append(Command("g", tr(context.wording.aside[0]), partial(self._start, make_aside)))
        if context.viewer.seats and sum(place.bot is None for place in self.table.seats) > 1:
            commands.append(Command("t", tr("Talk"), partial(self._start, talk)))
        if context.status.by_mail:
            commands.append(Command("r", "", partial(self._start, more_menu.remind)))
        if context.status.ready:
            commands.append(Command("f", "", partial(self._start, more_menu.draft)))
        return [
            *commands,
            Command("p", "", self._change_speed),
            Command("m", tr("More"), partial(self._start, more_menu.open_menu)),
            Command("q", tr("Lobby"), self._leave),
            *display.board_view.commands(context.board_context()),
        ]

    async def press(self, key: str, text: str | None) -> None:
        self.context.notice = self.tr("Too late to undo") if key == "u" else ""
        if self.moves.guide and self.moves.is_teaching:
            self.moves.guide.press(key)
            self._on_frame()
        elif self.playback.running:
            self.playback.skip()
        elif self.composer:
            await self.moves.press(key, text)
        elif key == "enter":
            self._do_next_task()
        elif key == "space" and self._bots:
            self._bots.stalled = False
            self._on_frame()

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self.context.notice = ""
        self.game_display.board_view.point(pick)
        if self.composer and not self.moves.is_teaching:
            await self.moves.finish(self.composer.point(pick, clicked))

    async def paste(self, text: str) -> None:
        if self.context.status.by_mail and not self.moves.is_typing:
            self._start(partial(more_menu.import_file, pasted=text))
        else:
            await super().paste(text)

    # Following the game

    def on_table_changed(self) -> None:
        view, shown = self.table.view, self.playback.view
        if view.tip.places != shown.tip.places or self.table.people != self.context.viewer.seats:
            self.context.follow_seats()
        self.context.update()
        self.moves.follow(view, shown)
        if self.app.screen_stack and isinstance(page := self.app.screen, PrivatePage):
            page.follow(view)
        if view is not shown:
            self._play_back(view)
        self.redraw()

    def _play_back(self, view: View) -> None:
        # On a host, the frames of every slide at every table would cost more than all else together.
        slides = self.context.controls is None and self.app.preferences.motion == "full"
        self.playback.follow(view, self.app.speed, slides)

    def _on_frame(self) -> None:
        """Draws the playback's frame and, once it has caught up, sees to whatever comes next."""
        if self._bots:
            self._bots.think_if_due()
        if not self.playback.view.ranking:
            self._standings_shown = False
        if not (self.playback.running or self.moves.ask_whoever_is_due()) and self.is_active:
            if self.playback.view.ranking and not self._standings_shown:
                self._show_standings()
            elif self._bots and not self.playback.view.ranking:
                self._bots.move_if_alone()
        self.redraw()

    async def _poll(self) -> None:
        """Follows a hosted table's clock, or else moves made by another copy of the program."""
        if controls := self.context.controls:
            if self.context.corner != (corner := controls.corner()):
                self.context.corner = corner
                self.redraw()
            return
        try:
            moved = await asyncio.to_thread(self.context.own_table.refresh)
        except Problem as problem:
            if self.is_active and not self._unreadable:
                self._unreadable = True
                tr = self.tr
                self.app.push_screen(Dialog(tr, tr("This game cannot be read"), explain(tr, problem)))
            return
        self._unreadable = False
        if moved:
            self.context.guard.now_asking(None)

    def _change_speed(self) -> None:
        speeds = list(SPEEDS)
        self.app.prefer(pace=speeds[(speeds.index(self.app.speed) + 1) % len(speeds)])
        self.context.notice = self.tr(SPEEDS[self.app.speed][0])
        self._play_back(self.playback.view)
        self._speed_changed = True

    # The other screens

    def _start(self, run: TableFlow) -> None:
        flow = Flow(self)
        flow.start(partial(run, flow, self.context), partial(self.call_later, self._poll))

    async def _leave(self) -> None:
        if self._speed_changed:
            with suppress(Problem):
                await asyncio.to_thread(self.app.save_preferences)
        self.close()

    def _do_next_task(self) -> None:
        match waiting.next_task(self.context.status):
            case "standings":
                self._show_standings()
            case "motion" | "appeal":
                self._start(open_motions)
            case "send":
                self._start(more_menu.send_file)
            case "import":
                self._start(more_menu.import_file)

    def _recap_seat(self) -> int | None:
        viewer = self.context.viewer
        if self.composer:
            return self.composer.seat
        return None if viewer.shares_keyboard else next(iter(viewer.seats), None)

    def _chronicle_label(self) -> str:
        view, seat = self.playback.view, self.moves.seat
        news = 0 if seat is None else sum(len(each.events) for each in view.history[view.recap_from(seat) :])
        return self.tr("Recap ({n})", n=news) if news > 1 else self.tr("Chronicle")

    def _read_chronicle(self) -> None:
        context = self.context
        self.app.push_screen(
            chronicle_pager(context.wording, self.playback.view, self._recap_seat(), context.remarks)
        )
        with suppress(Problem):
            self.table.talk.mark_read()

    def _read_lessons(self) -> None:
        assert self.moves.guide
        lessons = self.moves.guide.so_far(self.context.wording)
        self.app.push_screen(sections_pager(self.tr, self.tr("The lessons so far"), lessons))

    def _show_standings(self) -> None:
        self._standings_shown = True
        context, controls = self.context, self.context.controls

        def chosen(choice: str | None) -> None:
            if choice == "rematch" and controls:
                self._start(lambda flow, _: controls.rematch(flow))
            elif choice == "replay":
                self._start(more_menu.replay)
            elif choice:
                self.call_later(self._leave)

        title, view = self.tr(describe(self.table.game.id).title), self.playback.view
        self.app.push_screen(
            Standings(title, context.wording, view, context.status.file_for, controls), chosen
        )

    # Drawing

    def _arrange(self) -> None:
        board_view, (width, height) = self.game_display.board_view, self.app.size
        roomy = board_view.chronicle_beside and width >= ROOMY[0] and height >= ROOMY[1]
        self.set_class(roomy, "roomy")
        self.query_one("#composer").styles.height = 7 if roomy else board_view.composer_rows
        self.query_one("#chronicle").styles.height = "1fr" if roomy else board_view.chronicle_rows(height)

    def frame(self) -> BoardFrame[Any]:
        playback, viewer = self.playback, self.context.viewer
        frame = BoardFrame(
            playback.moment.position.state.board,
            playback.before.position.state.board,
            playback.blend,
            due=playback.moment.movers if playback.running else playback.view.waiting_for,
            own=viewer.seats,
            files=viewer.may_touch_files,
            flat=self.app.look.is_flat,
        )
        if not self.composer:
            return frame
        question = self.composer.question
        candidates, focus = frozenset(question.candidates()), frozenset(question.focus())
        return replace(frame, asked=self.composer.seat, candidates=candidates, focus=focus)

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        moves, playback, seat = self.moves, self.playback, self._recap_seat()
        advice: list[Line] = []
        if moves.guide and moves.composer and not moves.is_teaching:
            advice = moves.guide.advice(self.context.wording, width)
        rows = height - len(advice)
        lines: list[Line] = []
        if rows > 4:
            lines = [rule(width - 1, [Span(self.tr("The chronicle"), "gold bold", Press("c"))])]
        if playback.running:
            # The moment that is being played back is told below, where the composer will be.
            history, since = playback.view.history[: playback.step], 0
        else:
            history = playback.view.history[: playback.step + 1]
            since = 0 if seat is None else playback.view.recap_from(seat)
        lines += self.game_display.tail.draw(
            history, since, width - 2, rows - len(lines), self.context.remarks
        )
        return [*pad(indent(lines, 1), rows), *advice]

    def _draw_composer(self, width: int, height: int) -> list[Line]:
        tr, context = self.tr, self.context
        if (question := self.moves.draw(width, height)) is not None:
            return question
        if self.playback.running:
            said = moment_lines(context.wording, self.playback.moment, width - 2)
            skip = [Span(context.notice or tr("Space: skip ahead"), "gold", Press("space"))]
            return [rule(width, [Span(tr("Meanwhile…"), "bold")], skip), *indent(said[1 - height :], 1)]
        corner = context.whisper_notice or context.corner
        if self._bots and self._bots.stalled:
            corner = [Span(tr("Space: try again"), "gold", Press("space"))]
        elif self._bots and self._bots.thinking:
            corner = [Span(tr("thinking…"), "dim")]
        company = context.controls.company() if context.controls else None
        return waiting.draw(tr, context.status, corner, width, company, self.app.mailbox_trouble)
