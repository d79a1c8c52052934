"""The lobby: start a game, or carry on with one."""

import asyncio
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult

from engine.errors import Problem
from sync.home import Home, Listing, Summary, Unreadable
from sync.table import Table
from tui.screens.base import Command, Page
from tui.screens.dialog import Dialog
from tui.text.catalogue import BOXES
from tui.text.chronicle import standing, verified
from tui.text.problems import explain
from tui.viewer import Viewer
from tui.widgets.emblem import CROWN, NAME
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.menu import Choose, Press, option
from tui.widgets.panel import Panel

_STARTS = 2


class Row(NamedTuple):
    name: str
    detail: Span
    about: str
    open: Callable[[], None]
    summary: Summary | None = None


class Lobby(Page[None]):
    """Whatever only a game needs is imported when one is opened, which keeps the start quick."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(self, home: Home, viewer: Viewer) -> None:
        super().__init__(viewer.tr)
        self._home, self._viewer = home, viewer
        self._rows: list[Row] = []
        self._cursor = 0
        self._list()

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr, row = self.tr, self._rows[self._cursor]
        commands = [Command("enter", tr("Open"), row.open), Command("n", tr("New game"), self._set_up)]
        if row.summary:
            commands.append(Command("v", tr("Verify"), partial(self._verify, row.summary)))
        if row.summary and self._viewer.may_touch_files:
            commands.append(Command("d", tr("Delete"), partial(self._delete, row.summary)))
        return [*commands, Command("q", tr("Quit"), self.app.exit)]

    async def press(self, key: str, text: str | None) -> None:
        count = len(self._rows)
        step = {"up": -1, "down": 1, "pageup": -5, "pagedown": 5, "home": -count, "end": count}.get(key, 0)
        self._cursor = max(0, min(count - 1, self._cursor + step))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        # A saved game takes one click to choose and one to open, so that the mouse can reach its commands.
        if isinstance(pick, Choose) and pick.number < len(self._rows):
            starts = pick.number < _STARTS
            if clicked and (starts or pick.number == self._cursor):
                self._rows[pick.number].open()
            elif clicked or (starts and self._cursor < _STARTS):
                self._cursor = pick.number

    def play(self, table: Table, recap: bool = False) -> None:
        from tui.screens.frame import GameFrame
        from tui.screens.playback import PACES

        pace = self._home.settings().get("pace")
        pace = pace if pace in PACES else next(iter(PACES))

        def left(chosen: str | None) -> None:
            if chosen != pace:
                with suppress(Problem):
                    self._home.remember(pace=chosen)
            self._list(table.name)
            self.redraw()

        self.app.push_screen(GameFrame(table, self._viewer.at(table), pace, recap), left)

    def _list(self, chosen: str | None = None) -> None:
        tr = self.tr
        try:
            listing = self._home.listing()
        except Problem as problem:
            listing = Listing([], [Unreadable(None, problem)])
        game, box = next(iter(BOXES.items()))
        self._rows = [
            Row(
                tr("Play against bots"),
                Span(tr(box.title), "dim"),
                tr(box.blurb),
                partial(self._quick_start, game),
            ),
            Row(
                tr("New game…"),
                Span(tr("with friends, bots or both"), "dim"),
                tr("Choose the seats and the options."),
                self._set_up,
            ),
            *map(self._saved, sorted(listing.games, key=lambda summary: bool(summary.winners))),
            *map(self._unreadable, listing.unreadable),
        ]
        places = (
            n
            for n, row in enumerate(self._rows)
            if row.summary and row.name == chosen and not row.summary.winners
        )
        self._cursor = next(places, 0)

    def _saved(self, summary: Summary) -> Row:
        tr = self.tr
        status = Span(
            standing(tr, summary.waiting_for, summary.winners), "dim" if summary.winners else "gold"
        )
        about = tr(
            "{title}, with {names}.", title=tr(BOXES[summary.game].title), names=tr.series(summary.seats)
        )
        return Row(
            summary.name,
            status,
            about,
            partial(self._start, partial(self._home.open_listed, summary), True),
            summary,
        )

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

    def _quick_start(self, game: str) -> None:
        from tui.screens.lineup import usual_players

        home = self._home
        self._start(lambda: home.create(game, home.free_name(game), usual_players(self.tr, home, game)))

    def _set_up(self) -> None:
        from tui.screens.new_game import NewGame

        try:
            form = NewGame(self.tr, self._home, next(iter(BOXES)))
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
            self.app.push_screen(
                Dialog(self.tr, self.tr("Verified"), verified(self.tr, table.name, table.view))
            )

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
        emblem = [[*crown, Span("   "), *name] for crown, name in zip(CROWN[:3], NAME, strict=True)]
        tagline = [*CROWN[3], Span("   "), *cell(tr("Games of power in the terminal"), 33, "dim")]
        lines: list[Line] = [fit(line, inner, "centre") for line in (*emblem, tagline)]
        entries = [
            option(
                [Span(" "), *cell(row.name, 28, "bold"), Span(" "), *fit([row.detail], inner - 31)],
                n == self._cursor,
                Choose(n),
            )
            for n, row in enumerate(self._rows)
        ]
        lines += [(), *entries[:_STARTS], ()]
        if saved := entries[_STARTS:]:
            room = max(1, min(len(saved), height - len(lines) - 6))
            top = max(0, self._cursor - _STARTS) // room * room
            pages = [Span("↑ ", "gold", Press("pageup"))] * (top > 0) + [
                Span("↓", "gold", Press("pagedown"))
            ] * (top + room < len(saved))
            lines += [rule(inner, [Span(tr("Your games"), "gold bold")], pages), *pad(saved[top:], room), ()]
        lines += pad(paragraph(self._rows[self._cursor].about, inner, "dim", most=3), 3)
        margin = max(1, (height - len(lines)) // 3)
        return [*[()] * margin, *(fit(fit(line, inner), width, "centre") for line in lines)]
