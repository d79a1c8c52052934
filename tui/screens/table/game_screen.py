"""The screen on which a game is played or watched. It lays out its parts, and passes keys and changes on."""

import asyncio
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.message import Message

from engine.errors import Problem
from sync.any_table import AnyTable
from sync.home import Home
from sync.table import Table
from tui.screens.board.board_view import BoardFrame
from tui.screens.board.display import GameDisplay
from tui.screens.board.stage import SPEEDS, Stage
from tui.screens.board.stage_view import StageView
from tui.screens.dialogs.message import Dialog
from tui.screens.dialogs.pager import chronicle_pager, sections_pager
from tui.screens.flow import Flow
from tui.screens.page import Command, Page
from tui.screens.secrets.private_page import PrivatePage
from tui.screens.table import more_menu, waiting
from tui.screens.table.aside import make_aside
from tui.screens.table.bot_runner import BotRunner
from tui.screens.table.context import TableContext, TableFlow
from tui.screens.table.game_end import show_ending
from tui.screens.table.host_controls import HostControls
from tui.screens.table.motions import open_motions
from tui.screens.table.move_entry import MoveEntry
from tui.screens.table.talk import read_whispers, talk
from tui.text.chronicle import chronicle
from tui.text.problems import explain
from tui.viewer import Viewer
from tui.widgets.composer import Composer
from tui.widgets.lines import Line, Span, indent, pad, rule
from tui.widgets.menu import Press
from tui.widgets.panel import Panel

# From this height up, the question has this many rows in every game.
TALL, TALL_COMPOSER_ROWS = 30, 7
POLL_SECONDS = 1.0
BOUNCE_SECONDS = 0.5


class TableChanged(Message):
    pass


class GameScreen(Page[Table]):
    """A game's board, chronicle and question. It closes with a new game, from the replay or a rematch."""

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
            self, table, viewer, self.game_display, home, controls, self._follow_table
        )
        self.stage = Stage(self, self.game_display, table.view, self._on_beat)
        self._stage_view = StageView(self, self.game_display, self.stage)
        self.moves = MoveEntry(self.context, self.stage)
        self._bots = BotRunner(self.context, self.stage, self._on_beat) if isinstance(table, Table) else None
        self._last_key = "", 0.0
        self._is_behind = False
        self._standings_shown = self._unreadable = self._speed_changed = False

    @property
    def composer(self) -> Composer | None:
        return self.moves.composer

    def compose(self) -> ComposeResult:
        yield self.game_display.heading()
        yield Panel(lambda *size: self._stage_view.draw_board(self.frame(), *size), "board")
        yield Panel(self._draw_composer, "composer")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._unsubscribe = self.table.subscribe(self._notice_change)
        if self._bots:
            self._bots.start()
        self._poller = self.set_interval(POLL_SECONDS, self._poll)
        self._poll_if_needed()
        self._arrange()
        self._play_recap()
        status = self.context.status
        if status.yours and status.wait != "move":
            self._start(open_motions)
        elif status.unread or (self.app.speed == "instant" and self._has_recap()):
            self._read_chronicle()

    def on_unmount(self) -> None:
        self._unsubscribe()
        if self._bots:
            self._bots.stop()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # The settings may have changed.
        self.game_display.follow_settings()
        if self.context.speak_to(self.moves.seat) and self.composer:
            self.moves.ask(self.composer.seat)
        self.stage.resume()
        self._on_beat()

    def on_screen_suspend(self) -> None:
        self.stage.pause()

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
            Command("i", tr("Inspect"), display.inspect, minor=2),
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
            commands.append(Command("b", tr("Hint"), moves.hint, minor=1))
        # Not once a move is under way, where it could be the first letter of a name that is not listed.
        if moves.composer and not moves.composer.can_go_back:
            commands.append(Command("a", tr("Auto"), moves.auto))
        if context.has_asides:
            commands.append(Command("g", tr(context.wording.aside[0]), partial(self._start, make_aside)))
        if context.viewer.seats and sum(place.bot is None for place in self.table.seats) > 1:
            commands.append(Command("t", tr("Talk"), partial(self._start, talk)))
        if context.status.by_mail:
            commands.append(Command("r", "", partial(self._start, more_menu.remind)))
        if context.status.ready:
            commands.append(Command("f", "", partial(self._start, more_menu.draft)))
        # It is not in the key bar, so nobody would think to type an option's first letter as a capital.
        if not (moves.composer and (menu := moves.composer.question.menu) and menu.takes("p")):
            commands.append(Command("p", "", self._change_speed))
        return [
            *commands,
            Command("m", tr("More"), partial(self._start, more_menu.open_menu)),
            Command("q", tr("Lobby"), self._leave),
            *display.board_view.commands(context.board_context()),
        ]

    def before_key(self, key: str) -> None:
        """Skips the small beats, so that the key then does its own work, unless it is for the stage."""
        stage, (last_key, pressed) = self.stage, self._last_key
        self._last_key = key, monotonic()
        # Such a digit could answer another person's question, or one that its player never meant to.
        has_bounced = key == last_key and monotonic() - pressed < BOUNCE_SECONDS
        is_unsafe = key.isdigit() and (has_bounced or self.context.viewer.shares_keyboard)
        is_own = stage.is_holding or is_unsafe or key in ("enter", "space", "escape", "p")
        if stage.running and (self.composer or not is_own):
            stage.skip()

    def claims(self, text: str | None) -> bool:
        return self.composer is not None and not self.moves.is_teaching and self.composer.claims(text)

    async def press(self, key: str, text: str | None) -> None:
        self.context.notice = self.tr("Too late to undo") if key == "u" and not self.claims(text) else ""
        if self.moves.guide and self.moves.is_teaching:
            self.moves.guide.press(key)
            self._on_beat()
        elif self.stage.running:
            self._stage_view.press(key)
        elif self.composer:
            await self.moves.press(key, text)
        elif key == "enter":
            self._do_next_task()
        elif key == "space" and self._bots:
            self._bots.stalled = False
            self._on_beat()

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self.context.notice = ""
        self.game_display.board_view.point(pick)
        self._stage_view.point(pick)
        await self.moves.point(pick, clicked)

    async def paste(self, text: str) -> None:
        if self.context.status.by_mail and not self.moves.is_typing:
            self._start(partial(more_menu.import_file, pasted=text))
        else:
            await super().paste(text)

    # Following the game

    def _notice_change(self) -> None:
        """Called from any thread."""
        self._is_behind = True
        self.post_message(TableChanged())

    def on_table_changed(self) -> None:
        # A change made on this screen has been followed already, and would be drawn twice.
        if self._is_behind:
            self._follow_table()

    def _follow_table(self) -> None:
        self._is_behind = False
        view, shown = self.table.view, self.stage.view
        if view.tip.places != shown.tip.places or self.table.people != self.context.viewer.seats:
            self.context.follow_seats()
        self.context.update()
        self._poll_if_needed()
        self.moves.follow(view, shown)
        if self.app.screen_stack and isinstance(page := self.app.screen, PrivatePage):
            page.follow(view)
        if view is not shown:
            self.stage.follow(view)
        self.redraw()

    def _play_recap(self) -> None:
        """Plays what has happened since the viewer last moved, or else shows the game as it stands."""
        view, seats = self.table.view, self.context.viewer.seats
        last_moved = max(map(view.recap_from, seats), default=view.step + 1) - 1
        is_read = self.moves.guide or (view.ranking and not self.context.status.by_mail)
        if is_read or not (self._recap or last_moved < 0):
            self._on_beat()
        else:
            self.stage.play(max(0, last_moved), view.step)

    def _has_recap(self) -> bool:
        view, seat = self.table.view, self._recap_seat()
        wanted = self._recap and not self.moves.guide and (self.composer or self.context.status.by_mail)
        since = view.recap_from(seat) if wanted and seat is not None else 0
        return bool(since and chronicle(self.context.wording, view, since))

    def _on_beat(self) -> None:
        """Draws the stage's new beat and, once it has caught up, sees to whatever comes next."""
        if self._bots:
            self._bots.think_if_due()
        if not self.stage.view.ranking:
            self._standings_shown = False
        # Nobody may hold up a live table, and whoever only watches should not have to press a key.
        self.stage.waits = bool(self.context.viewer.seats) and self.context.controls is None
        if self.stage.running:
            if self.stage.is_brief_move_of(self.context.viewer.seats):
                self.moves.ask_whoever_is_due()
        elif not self.moves.ask_whoever_is_due() and self.is_active:
            if self.stage.view.ranking and not self._standings_shown:
                self._show_standings()
            elif self._bots and not self.stage.view.ranking:
                self._bots.move_if_alone()
        self.redraw()

    def _poll_if_needed(self) -> None:
        """A host tells of every change but its clock's, and hundreds of idle timers would keep it busy."""
        controls = self.context.controls
        if controls and not controls.has_clock:
            self._poller.pause()
        else:
            self._poller.resume()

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
        self.stage.follow(self.stage.view)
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
        view, seat = self.stage.view, self.moves.seat
        news = 0 if seat is None else sum(len(each.events) for each in view.history[view.recap_from(seat) :])
        return self.tr("Recap ({n})", n=news) if news > 1 else self.tr("Chronicle")

    def _read_chronicle(self) -> None:
        context = self.context
        self.app.push_screen(
            chronicle_pager(context.wording, self.stage.view, self._recap_seat(), context.beside)
        )
        with suppress(Problem):
            self.table.talk.mark_read()

    def _read_lessons(self) -> None:
        assert self.moves.guide
        lessons = self.moves.guide.so_far(self.context.wording)
        self.app.push_screen(sections_pager(self.tr, self.tr("The lessons so far"), lessons))

    def _show_standings(self) -> None:
        async def show(flow: Flow, context: TableContext) -> None:
            if await show_ending(flow, context):
                self.call_later(self._leave)

        self._standings_shown = True
        self._start(show)

    # Drawing

    def _arrange(self) -> None:
        rows = (
            TALL_COMPOSER_ROWS if self.app.size.height >= TALL else self.game_display.board_view.composer_rows
        )
        self.query_one("#composer").styles.height = rows

    def frame(self) -> BoardFrame[Any]:
        stage, viewer = self.stage, self.context.viewer
        frame = replace(
            stage.frame(), own=viewer.seats, files=viewer.may_touch_files, chronicle=self._draw_chronicle
        )
        if stage.running:
            return frame
        if not self.composer:
            return replace(frame, due=stage.view.waiting_for)
        question = self.composer.question
        return replace(
            frame,
            due=stage.view.waiting_for,
            asked=self.composer.seat,
            candidates=frozenset(question.candidates()),
            focus=frozenset(question.focus()),
            pondered=question.pondered.move,
            answers=self.moves.answers(),
        )

    def _draw_chronicle(self, width: int, height: int) -> list[Line]:
        moves, stage, seat = self.moves, self.stage, self._recap_seat()
        advice: list[Line] = []
        if moves.guide and moves.composer and not moves.is_teaching:
            advice = moves.guide.advice(self.context.wording, width)
        rows = height - len(advice)
        lines: list[Line] = []
        if rows > 4:
            lines = [rule(width - 1, [Span(self.tr("The chronicle"), "gold bold", Press("c"))])]
        # The beats that are being played are told below, where the question will be.
        history = stage.view.history[: stage.start + 1]
        since = 0 if seat is None else stage.view.recap_from(seat)
        lines += self.game_display.tail.draw(
            history, since, width - 2, rows - len(lines), self.context.remarks
        )
        return [*pad(indent(lines, 1), rows), *advice]

    def _draw_composer(self, width: int, height: int) -> list[Line]:
        tr, context = self.tr, self.context
        if (question := self.moves.draw(width, height)) is not None:
            return question
        if self.stage.running:
            return self._stage_view.draw_caption(width, height, context.notice)
        corner = context.whisper_notice or context.corner
        if self._bots and self._bots.stalled:
            corner = [Span(tr("Space: try again"), "gold", Press("space"))]
        elif self._bots and self._bots.thinking:
            corner = [Span(tr("thinking…"), "dim")]
        company = context.controls.company() if context.controls else None
        return waiting.draw(tr, context.status, corner, width, company, self.app.mailbox_trouble)
