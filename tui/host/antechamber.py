"""A table before its game starts: players take seats, and its creator adds bots and begins."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from engine import bots, registry
from sync.hall.room import Room
from tui.host import wording
from tui.host.venue import invite
from tui.screens.base import Command, Page, title_bar
from tui.screens.errand import Errand
from tui.text.catalogue import BOXES, LEVELS, wording_for
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.menu import Choose, option
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel

if TYPE_CHECKING:
    from tui.host.guest import Guest


class Antechamber(Page[bool]):
    """Closes with True once the game has started."""

    def __init__(self, guest: "Guest", room: Room) -> None:
        super().__init__(guest.tr)
        self._guest, self._hall, self._member, self._room = guest, guest.hall, guest.member, room
        self._box = BOXES[room.booking.game]
        self._cursor = next(iter(room.seats_of(self._member) or room.vacant), 0)
        self._busy = False

    def compose(self) -> ComposeResult:
        yield title_bar(self._room.booking.name, self.tr(self._box.title))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._unsubscribe = self._room.subscribe(self._guest.relay(lambda: self.call_later(self._follow)))

    def on_unmount(self) -> None:
        self._unsubscribe()

    def on_screen_resume(self) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.is_active and not self._busy and (self._room.table or self._room.closed):
            self.close(not self._room.closed)
        self.redraw()

    def commands(self) -> Sequence[Command]:
        tr, room, member, seat = self.tr, self._room, self._member, self._cursor
        commands = []
        if seat in room.vacant:
            commands.append(
                Command("enter", tr("Sit here"), partial(self._do, partial(room.sit, member, seat)))
            )
        elif seat in room.seats_of(member):
            commands.append(Command("x", tr("Stand up"), partial(self._do, partial(room.stand_up, member))))
        if room.booking.creator == member:
            start = partial(self._hall.start, member, room, self._box.bot_names)
            commands += [
                Command(
                    "b",
                    tr("Bot or empty"),
                    partial(self._do, partial(room.seat_bot, member, seat, self._next_level())),
                ),
                Command("i", tr("Invite"), partial(self._errand, partial(invite, self._guest, room))),
                Command("s", tr("Start, with bots" if room.vacant else "Start"), partial(self._do, start)),
            ]
        return [*commands, Command("q", tr("Lobby"), self.close), Command("escape", "", self.close)]

    async def press(self, key: str, text: str | None) -> None:
        self._cursor = (self._cursor + {"up": -1, "down": 1}.get(key, 0)) % len(self._room.booking.seats)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and clicked:
            self._cursor = pick.number
            if pick.number in self._room.vacant:
                self._do(partial(self._room.sit, self._member, pick.number))

    def _next_level(self) -> str | None:
        sitter = self._room.booking.seats[self._cursor]
        cycle = [None, *bots.levels_to_offer(registry.load(self._room.booking.game)), None]
        return None if sitter.member else cycle[cycle.index(sitter.bot) + 1]

    def _do(self, action: Callable[[], object]) -> None:
        self._errand(lambda errand: errand.work(self.tr("Saving…"), action))

    def _errand(self, run: Callable[[Errand], Awaitable[object]]) -> None:
        """Closing the page would cancel it."""

        def done() -> None:
            self._busy = False
            self.call_later(self._follow)

        errand, self._busy = Errand(self), True
        errand.start(partial(run, errand), done)

    def _seat(self, seat: int, width: int) -> Line:
        tr, room = self.tr, self._room
        sitter = room.booking.seats[seat]
        who = [Span(tr(LEVELS[sitter.bot]) if sitter.bot else tr("empty"), "" if sitter.bot else "dim")]
        if sitter.member:
            away = "" if room.present[sitter.member] else "  " + tr("away")
            who = [
                Span(self._hall.members[sitter.member].name, f"{seat_colour(seat)} bold"),
                Span(away, "dim"),
            ]
        label = tr(self._box.throne) if self._box.throne and not seat else tr("Seat {n}", n=seat + 1)
        return option(
            fit([Span(" "), *cell(label, 10, seat_colour(seat)), *who], width - 1),
            seat == self._cursor,
            Choose(seat),
        )

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, room, inner = self.tr, self._room, min(width - 4, 72)
        booking, words = room.booking, wording_for(room.booking.game, self.tr, ())
        options = tr.commas(
            tr.labelled(tr(words.options[name][0]), words.setting(value, 0).text)
            for name, value in booking.options
            if not isinstance(value, tuple)
        )
        invited = [self._hall.members[each].name for each in booking.invited if not room.belongs(each)]
        creator = self._hall.members[booking.creator].name
        notes = [
            f"{tr.stopped(options)} " * bool(options)
            + (tr("{span} a move.", span=wording.span(tr, booking.timer)) if booking.timer else ""),
            tr("Invited, and not yet seated: {names}.", names=tr.series(invited)) * bool(invited),
            tr(
                "It starts when {name} says so. You keep your seat if you go back to the lobby.", name=creator
            ),
        ]
        lines = [
            *(self._seat(seat, inner) for seat in range(len(booking.seats))),
            rule(inner),
            *(line for each in notes for line in paragraph(each, inner, "dim", most=2)),
        ]
        return [
            *pad([], min(3, (height - len(lines)) // 2)),
            *(fit(fit(line, inner), width, "centre") for line in lines),
        ]
