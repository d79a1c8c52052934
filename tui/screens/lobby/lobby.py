"""The lobby: start a game, or see what each of your games needs, and carry on with one."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from textual import events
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
from tui.screens.lobby.boxes import Box
from tui.screens.lobby.layout import LobbyLayout, Row
from tui.screens.mail.mailbox_watcher import MailboxWatcher
from tui.screens.page import Command, Page
from tui.screens.tween import Tween
from tui.text.languages import LANGUAGES
from tui.text.problems import explain
from tui.text.settings import ABOUT
from tui.text.status import inbox_line, known_steps, standing, to_do, verified
from tui.text.translator import Translator
from tui.viewer import Viewer
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Choose, Press
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from tui.screens.flow import Flow
    from tui.screens.mail.turn_files import TurnFiles

POLL_SECONDS = 2.0
# The list says how long each game has waited, so it is made afresh this often even if nothing changes.
_STALE_SECONDS = 300
_MOST_DUE = 6
_STIR_SECONDS = 0.8


def _needs_answer(tr: Translator, kept: KeptCall) -> bool:
    from tui.text import calls

    return bool(calls.to_do(tr, kept))


class Lobby(Page[None]):
    """The first screen. It imports what only a game needs when one is opened, to keep the start quick."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(self, home: Home, viewer: Viewer) -> None:
        super().__init__(viewer.tr)
        self._home, self._viewer = home, viewer
        self._due: list[Row] = []
        self._menu: list[Row] = []
        self._other: list[Row] = []
        self._cursor = 0
        self._listed: object = None
        self._stir = Tween(self, _STIR_SECONDS)
        self._watcher = MailboxWatcher(self, home, self._relist)
        self._has_mailbox = False
        self._game = next(iter(registry.GAMES))
        self._list()
        if self._due and (summary := self._due[0].summary):
            self._game = summary.game
            self._menu = self._menu_rows()

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        self.call_after_refresh(self._watcher.obey_settings)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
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
                commands.append(Command("f", tr("Draft"), partial(self._draft, summary), minor=1))
            if not to_do(tr, summary.status) and summary.status.wait != "over":
                commands.append(Command("r", tr("Remind"), partial(self._remind, summary)))
        if summary:
            commands.append(Command("p", tr("Replay"), partial(self._replay, summary), minor=1))
            commands.append(Command("v", tr("Verify"), partial(self._verify, summary), minor=1))
        if summary and files:
            commands.append(Command("d", tr("Delete"), partial(self._delete, summary)))
        return [
            *commands,
            Command("question_mark", tr("Rules"), self._read_rules, minor=1),
            Command("q", tr("Quit"), self.app.exit),
        ]

    async def paste(self, text: str) -> None:
        if self._viewer.may_touch_files:
            self._import(text)

    async def press(self, key: str, text: str | None) -> None:
        count = len(self._rows)
        if key in ("left", "right"):
            self._choose_game(next_game(self._game, key))
        step = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5, "home": -count, "end": count}.get(key, 0)
        self._cursor = max(0, min(count - 1, self._cursor + step))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Box) and clicked:
            self._choose_game(pick.game)
        # A saved game takes one click to choose and one to open, so that the mouse can reach its commands.
        elif isinstance(pick, Choose) and pick.number < len(self._rows):
            if clicked and (self._in_menu(pick.number) or pick.number == self._cursor):
                self._rows[pick.number].open()
            elif clicked or (self._in_menu(pick.number) and self._in_menu(self._cursor)):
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

    @property
    def _rows(self) -> list[Row]:
        return [*self._due, *self._menu, *self._other]

    def _in_menu(self, number: int) -> bool:
        return 0 <= number - len(self._due) < len(self._menu)

    def _choose_game(self, game: str) -> None:
        """Turns to another game's box. The cursor follows, so that Enter then starts that game."""
        if not self._in_menu(self._cursor):
            self._cursor = len(self._due) + 1
        self._game = game
        self._menu = self._menu_rows()
        self._stir.start()

    def _poll(self) -> None:
        if self.is_active and self._listed != self._stamp():
            self._relist()

    def _stamp(self) -> object:
        return self._home.stamp(), now() // _STALE_SECONDS

    def _list(self, chosen: str | None = None) -> None:
        tr, waiting, self._listed = self.tr, [], self._stamp()
        try:
            listing, self._has_mailbox = self._home.listing(), bool(self._home.settings().get("mail"))
            waiting = self._home.calls.listed() if self._viewer.may_touch_files else []
        except Problem as problem:
            listing = Listing([], [Unreadable(None, problem)])
        games = sorted(listing.games, key=lambda each: each.status.wait == "over")
        due = [each for each in games if to_do(tr, each.status)][:_MOST_DUE]
        # A game at this keyboard is always due, so only the one played last stands out.
        due = due or [each for each in games if each.status.yours][:1]
        asking = [each for each in waiting if _needs_answer(tr, each)][: _MOST_DUE - len(due)]
        self._due = [*map(self._waiting, asking), *map(self._saved, due)]
        self._menu = self._menu_rows()
        self._other = [
            *(self._waiting(each) for each in waiting if each not in asking),
            *(self._saved(each) for each in games if each not in due),
            *map(self._unreadable, listing.unreadable),
        ]
        # A newcomer starts on the guided game, and anyone else on a game that waits or on a new one.
        first = 1 if games and not self._due else 0
        self._cursor = next(
            (n for n, row in enumerate(self._rows) if row.summary and row.name == chosen), first
        )

    def _menu_rows(self) -> list[Row]:
        tr = self.tr
        game, descriptor = self._game, describe(self._game)
        title = Span(f"◂ {tr(descriptor.title)} ▸", "gold", Press("right"))
        about = f"{tr(descriptor.blurb)} {tr('← and → choose another game.')}"
        rows = [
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
            rows += [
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
        rows.append(
            Row(tr("Settings…"), Span(" · ".join(LANGUAGES.values()), "dim"), tr(ABOUT), self._settings)
        )
        return rows

    def _relist(self) -> None:
        """Rebuilds the rows, keeping the cursor on its own."""
        row, below_due = self._rows[self._cursor], self._cursor - len(self._due)
        self._list(row.name)
        if not row.summary:
            self._cursor = max(0, min(len(self._due) + below_due, len(self._rows) - 1))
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
        news = Span(self._watcher.latest, "bad" if self.app.mailbox_trouble else "good")
        rows = self._due, self._menu, self._other
        layout = LobbyLayout(
            self.tr, self.app.look, *rows, self._cursor, self._game, self._stir.progress, news
        )
        return layout.draw(width, height)
