"""The host's lobby: who is on, your tables, and those that you may join or watch."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult

from sync.hall.room import Room
from tui.host import wording
from tui.host.reception import Reception
from tui.screens.base import Command, Page
from tui.screens.rules import rulebook_of
from tui.screens.settings import change_settings
from tui.text.catalogue import BOXES, next_game
from tui.text.languages import LANGUAGES
from tui.text.settings import ABOUT
from tui.widgets.emblem import masthead
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.menu import Choose, Press, option
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from tui.host.guest import Guest

POLL_SECONDS = 0.5
_NEW, _BRING, _LEARN, _SETTINGS = _STARTS = "new", "bring", "learn", "settings"


class Row(NamedTuple):
    shelf: str
    about: Room | str


class HostLobby(Page[None]):
    TAKES_DOUBLE_CLICKS = True

    def __init__(self, guest: "Guest") -> None:
        super().__init__(guest.tr)
        self._guest, self._hall, self._member = guest, guest.hall, guest.member
        self._game = next(iter(BOXES))
        self._rows: list[Row] = []
        self._cursor, self._top, self._version = 0, 0, -1
        self._list()
        # It opens on a table that is waiting for this player, so that Enter is the way back in.
        mine = (
            n
            for n, row in enumerate(self._rows)
            if isinstance(row.about, Room) and row.about.belongs(self._member) and not row.about.is_over
        )
        self._cursor = next(mine, 0)

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self.set_interval(POLL_SECONDS, self._poll)
        if self._member not in self._hall.members:
            self._errand(Reception.welcome)

    def on_screen_resume(self) -> None:
        if self.tr is not self._guest.tr:
            self.tr, self._version = self._guest.tr, -1
        self._poll()

    def commands(self) -> Sequence[Command]:
        tr, room = self.tr, self._rows[self._cursor].about
        commands = [Command("enter", tr("Open"), self._open), Command("n", tr("New table"), self._set_up)]
        if isinstance(room, Room) and room.booking.creator == self._member:
            commands.append(
                Command("d", tr("Close table"), lambda: self._errand(lambda desk: desk.dismiss(room)))
            )
        return [
            *commands,
            Command("w", tr("Who is on"), lambda: self._errand(Reception.who)),
            Command("question_mark", tr("Rules"), self._read_rules),
            Command("q", tr("Quit"), self.app.exit),
        ]

    async def paste(self, text: str) -> None:
        self._errand(lambda desk: desk.bring(text))

    async def press(self, key: str, text: str | None) -> None:
        count, self._game = len(self._rows), next_game(self._game, key)
        step = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8, "home": -count, "end": count}.get(key, 0)
        self._cursor = max(0, min(count - 1, self._cursor + step))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and pick.number < len(self._rows):
            self._cursor = pick.number
            if clicked:
                self._open()

    def _errand(self, run: Callable[[Reception], Awaitable[object]]) -> None:
        desk = Reception(self, self._guest)
        desk.start(partial(run, desk), self._poll)

    def _set_up(self) -> None:
        self._errand(lambda desk: desk.set_up(self._game))

    def _open(self) -> None:
        about = self._rows[self._cursor].about
        if isinstance(about, Room):
            self._errand(lambda desk: desk.visit(about))
        elif about == _NEW:
            self._set_up()
        elif about == _LEARN:
            self._errand(lambda desk: desk.learn(self._game))
        else:
            self._errand(Reception.bring if about == _BRING else change_settings)

    def _read_rules(self) -> None:
        about = self._rows[self._cursor].about
        self.app.push_screen(
            rulebook_of(self.tr, about.booking.game if isinstance(about, Room) else self._game)
        )

    def _poll(self) -> None:
        if self.is_active and self._version != self._hall.version:
            self._list()
            self.redraw()

    def _list(self) -> None:
        """The cursor stays on its table."""
        tr, member, self._version = self.tr, self._member, self._hall.version
        shelves = (tr("Your tables"), tr("Tables to join"), tr("Games to watch"))

        def place(room: Room) -> tuple[int, bool, bool]:
            shelf = 0 if room.belongs(member) else 1 if room.vacant or not room.table else 2
            return shelf, room.is_over, not room.awaits(member)

        seen = (room for room in reversed(self._hall.rooms.values()) if room.admits(member))
        rooms = sorted((room for room in seen if room.belongs(member) or not room.is_over), key=place)
        was = self._rows[self._cursor].about if self._rows else _NEW
        self._rows = [
            *(Row("", each) for each in _STARTS),
            *(Row(shelves[place(room)[0]], room) for room in rooms),
        ]
        self._cursor = next((n for n, row in enumerate(self._rows) if row.about is was), 0)

    def _entry(self, number: int, width: int) -> Line:
        tr, about = self.tr, self._rows[number].about
        if isinstance(about, Room):
            invited = (
                self._member in about.booking.invited and not about.belongs(self._member) and about.vacant
            )
            state = tr("You are invited") if invited else wording.state(tr, about, self._member)
            tone = "gold bold" if invited or about.awaits(self._member) else "dim" if about.is_over else ""
            name, detail = (
                about.booking.name,
                [*cell(tr(BOXES[about.booking.game].title), 21, "dim"), Span(state, tone)],
            )
        elif about == _SETTINGS:
            name, detail = tr("Settings…"), [Span(" · ".join(LANGUAGES.values()), "dim")]
        elif about != _BRING:
            name, detail = (
                tr("New table…") if about == _NEW else tr("Learn to play"),
                [Span(f"◂ {tr(BOXES[self._game].title)} ▸", "gold", Press("right"))],
            )
        else:
            name, detail = tr("Bring a game…"), [Span(tr("from mail, or from one keyboard"), "dim")]
        line = [Span(" "), *cell(name, 21, "bold"), Span(" "), *fit(detail, width - 24)]
        return option(line, number == self._cursor, Choose(number))

    def _about(self) -> str:
        tr, about = self.tr, self._rows[self._cursor].about
        if isinstance(about, Room):
            return wording.about(tr, self._hall, about)
        if about == _SETTINGS:
            return tr(ABOUT)
        if about != _BRING:
            return f"{tr(BOXES[self._game].blurb)} {tr('← and → choose another game.')}"
        return tr("Hand your seat to your card on this host, and paste the turn file here.")

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner, members = self.tr, min(width - 4, 76), self._hall.members
        me = members.get(self._member)
        online = sorted(members[each].name for each in self._hall.online if each in members)
        on = [Span(tr("On now ({n}): ", n=len(online)), "gold", Press("w")), Span(tr.commas(online[:20]))]
        lines: list[Line] = [
            *masthead(tr("Welcome, {name}", name=me.name) if me else "", inner, self.shell.look.ascii),
            (),
            on,
            (),
        ]
        listed: list[int | str] = []
        for number, row in enumerate(self._rows):
            listed += [row.shelf] * (row.shelf != self._rows[max(0, number - 1)].shelf) + [number]
        room, at = max(3, min(len(listed), height - len(lines) - 4)), listed.index(self._cursor)
        top = self._top = max(0, at - room + 1, min(self._top, at - 1, len(listed) - room))
        lines += [
            rule(inner, [Span(each, "gold bold")]) if isinstance(each, str) else self._entry(each, inner)
            for each in listed[top : top + room]
        ]
        more = [Span(tr("↓ more"), "gold", Press("pagedown"))] * (top + room < len(listed))
        lines += [fit(more, inner, "right"), *pad(paragraph(self._about(), inner, "dim", most=2), 2)]
        return [
            *[()] * min(3, max(0, height - len(lines)) // 3 + 1),
            *(fit(fit(line, inner), width, "centre") for line in lines),
        ]
