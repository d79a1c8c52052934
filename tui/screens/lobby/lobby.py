"""The lobby: start a game, or see what each of your games needs, and carry on with one."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult

from engine import registry
from engine.errors import Problem
from sync.device.calls import KeptCall
from sync.device.index import Listing, Summary, Unreadable
from sync.home import Home
from sync.table import Table
from sync.table.edit import now
from tui.games import describe, next_game
from tui.screens.dialogs.message import Dialog
from tui.screens.mail.mailbox_watcher import MailboxWatcher
from tui.screens.page import Command, Page
from tui.text.languages import LANGUAGES
from tui.text.problems import explain
from tui.text.settings import ABOUT
from tui.text.status import inbox_line, known_steps, standing, to_do, verified
from tui.viewer import Viewer
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.logo import logo
from tui.widgets.menu import Choose, Press, option
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from tui.screens.flow import Flow
    from tui.screens.mail.turn_files import TurnFiles

POLL_SECONDS = 2.0


class Row(NamedTuple):
    name: str
    detail: Span
    about: str
    open: Callable[[], None]
    summary: Summary | None = None


class Lobby(Page[None]):
    """The first screen. It imports what only a game needs when one is opened, to keep the start quick."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(self, home: Home, viewer: Viewer) -> None:
        super().__init__(viewer.tr)
        self._home, self._viewer = home, viewer
        self._rows: list[Row] = []
        self._cursor = self._starts = 0
        self._watcher = MailboxWatcher(self, home, self._relist)
        self._has_mailbox = False
        self._game = next(iter(registry.GAMES))
        self._list()

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, lambda: self._relist() if self.is_active else None)
        self.call_after_refresh(self._watcher.obey_settings)

    def on_screen_resume(self) -> None:
        if self.tr is not self.app.tr:
            self.tr = self.app.tr
            self._relist()

    def on_unmount(self) -> None:
        self._watcher.stop()

    def commands(self) -> Sequence[Command]:
        tr, row, files = self.tr, self._rows[self._cursor], self._viewer.may_touch_files
        commands = [Command("enter", tr("Open"), row.open), Command("n", tr("New"), self._set_up)]
        if files:
            commands.append(Command("i", tr("Import"), self._import))
        if files and self._has_mailbox:
            commands.append(Command("m", tr("Sync"), self._sync))
        if (summary := row.summary) and files and summary.status.by_mail and not summary.status.invited:
            commands.append(Command("s", tr("Send"), partial(self._send, summary)))
            if summary.status.file_for:
                commands.append(Command("f", tr("Draft"), partial(self._draft, summary), minor=True))
            if not to_do(tr, summary.status) and summary.status.wait != "over":
                commands.append(Command("r", tr("Remind"), partial(self._remind, summary)))
        if summary:
            commands.append(Command("p", tr("Replay"), partial(self._replay, summary), minor=True))
            commands.append(Command("v", tr("Verify"), partial(self._verify, summary), minor=True))
        if summary and files:
            commands.append(Command("d", tr("Delete"), partial(self._delete, summary)))
        return [
            *commands,
            Command("question_mark", tr("Rules"), self._read_rules, minor=True),
            Command("q", tr("Quit"), self.app.exit),
        ]

    async def paste(self, text: str) -> None:
        if self._viewer.may_touch_files:
            self._import(text)

    async def press(self, key: str, text: str | None) -> None:
        count = len(self._rows)
        if key in ("left", "right"):
            self._game = next_game(self._game, key)
            self._relist()
        step = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5, "home": -count, "end": count}.get(key, 0)
        self._cursor = max(0, min(count - 1, self._cursor + step))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        # A saved game takes one click to choose and one to open, so that the mouse can reach its commands.
        if isinstance(pick, Choose) and pick.number < len(self._rows):
            starts = pick.number < self._starts
            if clicked and (starts or pick.number == self._cursor):
                self._rows[pick.number].open()
            elif clicked or (starts and self._cursor < self._starts):
                self._cursor = pick.number

    def play(self, table: Table, recap: bool = False) -> None:
        from tui.screens.table.game_screen import GameScreen

        def left(branched: Table | None) -> None:
            self._list(None if table.status.wait == "over" and not table.status.file_for else table.name)
            self.redraw()
            if branched:
                self.play(branched)

        if table.status.invited:
            self._with_turn_files(partial(self._answer, table))
            return
        viewer = replace(self._viewer, tr=self.app.tr).at(table)
        self.app.push_screen(GameScreen(table, viewer, self._own_home, recap), left)

    def replay(self, table: Table) -> None:
        from tui.screens.table.replay import Replay

        replay = Replay(table, self.tr, self._own_home)
        self.app.push_screen(replay, lambda branched: self.play(branched) if branched else None)

    def learn(self, game: str) -> None:
        from tui.screens.lobby.default_seats import guided_game

        self._start(partial(guided_game, self.tr, self._home, game))

    @property
    def _own_home(self) -> Home | None:
        return self._home if self._viewer.may_touch_files else None

    def _list(self, chosen: str | None = None) -> None:
        tr, waiting = self.tr, []
        try:
            listing, self._has_mailbox = self._home.listing(), bool(self._home.settings().get("mail"))
            waiting = self._home.calls.listed() if self._viewer.may_touch_files else []
        except Problem as problem:
            listing = Listing([], [Unreadable(None, problem)])
        game, descriptor = self._game, describe(self._game)
        title = Span(f"◂ {tr(descriptor.title)} ▸", "gold", Press("right"))
        about = f"{tr(descriptor.blurb)} {tr('← and → choose another game.')}"
        self._rows = [
            Row(tr("Learn to play"), title, about, partial(self.learn, game)),
            Row(
                tr("Play against bots"),
                title,
                about,
                partial(self._quick_start, game),
            ),
            Row(
                tr("New game…"),
                Span(tr("{title}, with friends or bots", title=tr(descriptor.title)), "dim"),
                tr(
                    "Choose the seats and the options of {title}. ← and → choose another game.",
                    title=tr(descriptor.title),
                ),
                self._set_up,
            ),
        ]
        if self._viewer.may_touch_files:
            self._rows += [
                Row(
                    tr("Import a turn file…"),
                    Span(tr("or drop or paste it here"), "dim"),
                    tr("Take in a friend's turn, or an invitation."),
                    self._import,
                ),
                Row(
                    tr("Play by mail…"),
                    Span(tr("contact cards, your mailbox and your key"), "dim"),
                    tr("Invite friends to a game by their mail addresses, or by their contact cards."),
                    self._open_mail_menu,
                ),
            ]
        self._rows.append(
            Row(tr("Settings…"), Span(" · ".join(LANGUAGES.values()), "dim"), tr(ABOUT), self._settings)
        )
        self._starts = len(self._rows)
        # What needs this player comes first, and what is over last.
        games = sorted(
            listing.games, key=lambda each: (not to_do(tr, each.status), each.status.wait == "over")
        )
        self._rows += map(self._waiting, waiting)
        self._rows += [*map(self._saved, games), *map(self._unreadable, listing.unreadable)]
        # A newcomer starts on the guided game.
        self._cursor = next(
            (n for n, row in enumerate(self._rows) if row.summary and row.name == chosen), 1 if games else 0
        )

    def _relist(self) -> None:
        """Rebuilds the rows, keeping the cursor where it is."""
        row, cursor = self._rows[self._cursor], self._cursor
        self._list(row.name)
        if not row.summary:
            self._cursor = min(cursor, len(self._rows) - 1)
        self.redraw()

    def _saved(self, summary: Summary) -> Row:
        tr, status = self.tr, summary.status
        calm = "dim" if status.wait == "over" or status.left_out else "" if status.by_mail else "gold"
        tone = "gold bold" if to_do(tr, status) else "bad" if status.is_late(now()) else calm
        about = tr(
            "{title}, with {names}.", title=tr(describe(summary.game).title), names=tr.series(summary.seats)
        )
        if status.by_mail:
            about += f" {tr.stopped(standing(tr, status))}"
            if status.ready:
                about += " " + tr("Send your turn file to {names}.", names=tr.series(status.file_for))
            if known := known_steps(tr, status, summary.step):
                about += f" {known}"
        open_it = partial(self._start, partial(self._home.open_listed, summary), True)
        return Row(summary.name, Span(inbox_line(tr, status, now()), tone), about, open_it, summary)

    def _waiting(self, kept: KeptCall) -> Row:
        """The row of a call whose game has not begun."""
        from tui.text import calls

        tr, said = self.tr, calls.standing(self.tr, kept)
        about = f"{tr(describe(kept.call.game).title)} · {said}"
        tone = "gold bold" if calls.to_do(tr, kept) else ""
        return Row(
            kept.name, Span(said, tone), about, partial(self._start_flow, partial(self._open_call, kept))
        )

    async def _open_call(self, kept: KeptCall, flow: "Flow") -> None:
        from tui.screens.mail.invite import Invitations

        if table := await Invitations(flow, self._home).open(kept):
            self.play(table)

    def _unreadable(self, file: Unreadable) -> Row:
        tr = self.tr
        status = Span(tr("cannot be opened"), "bad")
        return Row(
            file.name or tr("A file"),
            status,
            explain(tr, file.problem),
            partial(self._complain, file.problem),
        )

    def _start(self, get_table: Callable[[], Table], recap: bool = False) -> None:
        try:
            self.play(get_table(), recap)
        except Problem as problem:
            self._complain(problem)

    def _start_flow(self, run: "Callable[[Flow], Awaitable[object]]") -> None:
        from tui.screens.flow import Flow

        def done() -> None:
            self._watcher.obey_settings()
            self._relist()

        flow = Flow(self)
        flow.start(partial(run, flow), done)

    def _with_turn_files(self, run: "Callable[[TurnFiles], Awaitable[object]]") -> None:
        from tui.screens.mail.turn_files import TurnFiles

        self._start_flow(lambda flow: run(TurnFiles(flow, self._home)))

    def _open_mail_menu(self) -> None:
        from tui.screens.mail.menu import open_mail_menu

        self._start_flow(partial(open_mail_menu, home=self._home))

    def _import(self, pasted: str = "") -> None:
        from tui.screens.mail.invite import Invitations
        from tui.screens.mail.turn_files import TurnFiles

        async def bring_in(flow: "Flow") -> None:
            answer_call = Invitations(flow, self._home).open
            if table := await TurnFiles(flow, self._home).bring_in(pasted, answer_call=answer_call):
                self.play(table, recap=True)

        self._start_flow(bring_in)

    def _send(self, summary: Summary) -> None:
        self._with_turn_files(lambda files: files.send(self._home.open_listed(summary)))

    def _draft(self, summary: Summary) -> None:
        self._with_turn_files(lambda files: files.draft(self._home.open_listed(summary)))

    def _remind(self, summary: Summary) -> None:
        self._with_turn_files(lambda files: files.remind(self._home.open_listed(summary)))

    def _sync(self) -> None:
        self._with_turn_files(lambda files: files.sync())

    async def _answer(self, table: Table, files: "TurnFiles") -> None:
        if await files.answer_invitation(table):
            self.play(table)

    def _replay(self, summary: Summary) -> None:
        try:
            self.replay(self._home.open_listed(summary))
        except Problem as problem:
            self._complain(problem)

    def _read_rules(self) -> None:
        from tui.screens.help.rulebook import rulebook_of

        summary = self._rows[self._cursor].summary
        self.app.push_screen(rulebook_of(self.tr, summary.game if summary else self._game))

    def _settings(self) -> None:
        from tui.screens.settings import change_settings

        self._start_flow(change_settings)

    def _quick_start(self, game: str) -> None:
        from tui.screens.lobby.default_seats import usual_players

        home = self._home
        self._start(lambda: home.create(game, home.free_name(game), usual_players(self.tr, home, game)))

    def _set_up(self) -> None:
        from tui.screens.lobby.new_game import NewGame

        try:
            form = NewGame(self.tr, self._home, self._game)
        except Problem as problem:
            self._complain(problem)
        else:
            self.app.push_screen(form, lambda table: self.play(table) if table else None)

    async def _verify(self, summary: Summary) -> None:
        try:
            table = self._home.open_listed(summary)
            await asyncio.to_thread(table.verify)
        except Problem as problem:
            self._complain(problem)
        else:
            self.app.push_screen(Dialog(self.tr, self.tr("Verified"), verified(self.tr, table)))

    def _delete(self, summary: Summary) -> None:
        tr = self.tr

        def answered(number: int | None) -> None:
            if number == 1:
                try:
                    self._home.delete(summary)
                except Problem as problem:
                    self._complain(problem)
                self._list()
                self.redraw()

        question = tr("Delete “{name}”? It cannot be brought back.", name=summary.name)
        self.app.push_screen(
            Dialog(tr, tr("Delete a game"), question, [tr("Keep it"), tr("Delete it")]), answered
        )

    def _complain(self, problem: Problem) -> None:
        self.app.push_screen(Dialog(self.tr, self.tr("That was not done"), explain(self.tr, problem)))

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner = self.tr, min(width - 4, 72)
        lines = logo(tr("Games of power in the terminal"), inner, self.app.look.ascii)
        entries = [
            option(
                [Span(" "), *cell(row.name, 24, "bold"), Span(" "), *fit([row.detail], inner - 27)],
                n == self._cursor,
                Choose(n),
            )
            for n, row in enumerate(self._rows)
        ]
        lines += [(), *entries[: self._starts], ()]
        if saved := entries[self._starts :]:
            room = max(1, min(len(saved), height - len(lines) - 6))
            top = max(0, self._cursor - self._starts) // room * room
            pages = [Span("↑ ", "gold", Press("pageup"))] if top > 0 else []
            if top + room < len(saved):
                pages.append(Span("↓", "gold", Press("pagedown")))
            lines += [rule(inner, [Span(tr("Your games"), "gold bold")], pages), *pad(saved[top:], room), ()]
        tone = "bad" if self.app.mailbox_trouble else "good"
        news = paragraph(self._watcher.latest, inner, tone, most=1 if self._rows[self._cursor].summary else 2)
        lines += pad([*paragraph(self._rows[self._cursor].about, inner, "dim", most=3 - len(news)), *news], 3)
        margin = max(1, (height - len(lines)) // 3)
        return [*[()] * margin, *(fit(fit(line, inner), width, "centre") for line in lines)]
