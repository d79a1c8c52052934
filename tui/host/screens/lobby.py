"""The host's lobby: who is on, your tables, and those that you may join or watch."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult

from engine import registry
from sync.hosting.hosted_table import HostedTable
from tui.games import describe, next_game
from tui.host import wording
from tui.host.screens.club import club_page
from tui.host.screens.lobby_actions import LobbyActions
from tui.host.visit import Visit
from tui.screens.help.rulebook import rulebook_of
from tui.screens.page import Command, Page
from tui.screens.settings import change_settings
from tui.text.languages import LANGUAGES
from tui.text.settings import ABOUT
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.logo import logo
from tui.widgets.menu import Choose, Press, option
from tui.widgets.panel import Panel

POLL_SECONDS = 0.5
_NEW, _BRING, _LEARN, _SETTINGS = _STARTS = "new", "bring", "learn", "settings"


class Row(NamedTuple):
    group: str
    about: HostedTable | str


class HostLobby(Page[None]):
    TAKES_DOUBLE_CLICKS = True

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app.tr)
        self._visit, self._host, self._member = visit, visit.host, visit.member
        self._game = next(iter(registry.GAMES))
        self._rows: list[Row] = []
        self._cursor, self._top, self._version = 0, 0, -1
        self._list()
        # It opens on a table that is waiting for this player, so that Enter is the way back in.
        mine = (
            n
            for n, row in enumerate(self._rows)
            if isinstance(row.about, HostedTable)
            and row.about.belongs(self._member)
            and not row.about.is_over
        )
        self._cursor = next(mine, 0)

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._poller = self.set_interval(POLL_SECONDS, self._poll)
        if self._member not in self._host.members:
            self._start_flow(LobbyActions.welcome)

    def on_screen_suspend(self) -> None:
        self._poller.pause()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._poller.resume()
        if self.tr is not self._visit.app.tr:
            self.tr, self._version = self._visit.app.tr, -1
        self._poll()

    def commands(self) -> Sequence[Command]:
        tr, about = self.tr, self._rows[self._cursor].about
        commands = [Command("enter", tr("Open"), self._open), Command("n", tr("New table"), self._set_up)]
        if isinstance(about, HostedTable) and about.settings.creator == self._member:
            commands.append(
                Command(
                    "d", tr("Close table"), lambda: self._start_flow(lambda actions: actions.dismiss(about))
                )
            )
        return [
            *commands,
            Command("w", tr("Who is on"), lambda: self._start_flow(LobbyActions.who)),
            Command("c", tr("Club"), self._read_club_page),
            Command("k", tr("Keys"), lambda: self._start_flow(LobbyActions.add_key)),
            Command("question_mark", tr("Rules"), self._read_rules),
            Command("q", tr("Quit"), self.app.exit),
        ]

    async def paste(self, text: str) -> None:
        self._start_flow(lambda actions: actions.bring(text))

    async def press(self, key: str, text: str | None) -> None:
        count, self._game = len(self._rows), next_game(self._game, key)
        step = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -count, "end": count}.get(key, 0)
        self._cursor = max(0, min(count - 1, self._cursor + step))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and pick.number < len(self._rows):
            self._cursor = pick.number
            if clicked:
                self._open()

    def _start_flow(self, run: Callable[[LobbyActions], Awaitable[object]]) -> None:
        actions = LobbyActions(self, self._visit)
        actions.start(partial(run, actions), self._poll)

    def _set_up(self) -> None:
        self._start_flow(lambda actions: actions.set_up(self._game))

    def _open(self) -> None:
        about = self._rows[self._cursor].about
        if isinstance(about, HostedTable):
            self._start_flow(lambda actions: actions.open_table(about))
        elif about == _NEW:
            self._set_up()
        elif about == _LEARN:
            self._start_flow(lambda actions: actions.learn(self._game))
        else:
            self._start_flow(LobbyActions.bring if about == _BRING else change_settings)

    def _read_club_page(self) -> None:
        self.app.push_screen(club_page(self.tr, self._host, self._member))

    def _read_rules(self) -> None:
        about = self._rows[self._cursor].about
        self.app.push_screen(
            rulebook_of(self.tr, about.settings.game if isinstance(about, HostedTable) else self._game)
        )

    def _poll(self) -> None:
        if self.is_active and self._version != self._host.version:
            self._list()
            self.redraw()

    def _list(self) -> None:
        """Rebuilds the rows, keeping the cursor on its table."""
        tr, member, self._version = self.tr, self._member, self._host.version
        groups = (tr("Your tables"), tr("Tables to join"), tr("Games to watch"))

        def place(hosted: HostedTable) -> tuple[int, bool, bool]:
            group = 0 if hosted.belongs(member) else 1 if hosted.vacant or not hosted.table else 2
            return group, hosted.is_over, not hosted.awaits(member)

        seen = (hosted for hosted in reversed(self._host.tables.values()) if hosted.admits(member))
        tables = sorted(
            (hosted for hosted in seen if hosted.belongs(member) or not hosted.is_over), key=place
        )
        was = self._rows[self._cursor].about if self._rows else _NEW
        self._rows = [
            *(Row("", each) for each in _STARTS),
            *(Row(groups[place(hosted)[0]], hosted) for hosted in tables),
        ]
        self._cursor = next((n for n, row in enumerate(self._rows) if row.about is was), 0)

    def _entry(self, number: int, width: int) -> Line:
        tr, about = self.tr, self._rows[number].about
        if isinstance(about, HostedTable):
            invited = (
                self._member in about.settings.invited and not about.belongs(self._member) and about.vacant
            )
            state = tr("You are invited") if invited else wording.state(tr, about, self._member)
            tone = "gold bold" if invited or about.awaits(self._member) else "dim" if about.is_over else ""
            name, detail = (
                about.settings.name,
                [*cell(tr(describe(about.settings.game).title), 21, "dim"), Span(state, tone)],
            )
        elif about == _SETTINGS:
            name, detail = tr("Settings…"), [Span(" · ".join(LANGUAGES.values()), "dim")]
        elif about != _BRING:
            name, detail = (
                tr("New table…") if about == _NEW else tr("Learn to play"),
                [Span(f"◂ {tr(describe(self._game).title)} ▸", "gold", Press("right"))],
            )
        else:
            name, detail = tr("Bring a game…"), [Span(tr("from mail, or from one keyboard"), "dim")]
        line = [Span(" "), *cell(name, 21, "bold"), Span(" "), *fit(detail, width - 24)]
        return option(line, number == self._cursor, Choose(number))

    def _about(self) -> str:
        tr, about = self.tr, self._rows[self._cursor].about
        if isinstance(about, HostedTable):
            return wording.about(tr, self._host, about)
        if about == _SETTINGS:
            return tr(ABOUT)
        if about != _BRING:
            return f"{tr(describe(self._game).blurb)} {tr('← and → choose another game.')}"
        return tr("Hand your seat to your contact card on this host, and paste the turn file here.")

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner, members = self.tr, min(width - 4, 76), self._host.members
        me = members.get(self._member)
        online = sorted(members[each].name for each in self._host.online if each in members)
        on = [Span(tr("On now ({n}): ", n=len(online)), "gold", Press("w")), Span(tr.commas(online[:20]))]
        lines: list[Line] = [
            *logo(tr("Welcome, {name}", name=me.name) if me else "", inner, self.app.look.ascii),
            (),
            on,
            (),
        ]
        listed: list[int | str] = []
        for number, row in enumerate(self._rows):
            if number and row.group != self._rows[number - 1].group:
                listed.append(row.group)
            listed.append(number)
        room, at = max(3, min(len(listed), height - len(lines) - 4)), listed.index(self._cursor)
        top = self._top = max(0, at - room + 1, min(self._top, at - 1, len(listed) - room))
        lines += [
            rule(inner, [Span(each, "gold bold")]) if isinstance(each, str) else self._entry(each, inner)
            for each in listed[top : top + room]
        ]
        more = [Span(tr("↓ more"), "gold", Press("pagedown"))] if top + room < len(listed) else []
        lines += [fit(more, inner, "right"), *pad(paragraph(self._about(), inner, "dim", most=2), 2)]
        return [
            *[()] * min(3, max(0, height - len(lines)) // 3 + 1),
            *(fit(fit(line, inner), width, "centre") for line in lines),
        ]
