"""A table before its game starts: players take seats, and its creator adds bots and begins."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult

from engine import bots, registry
from sync.hosting.hosted_table import LONGEST_LINE, HostedTable
from tui.games import describe, wording_for
from tui.host import wording
from tui.host.screens.table_controls import invite
from tui.host.visit import Visit
from tui.screens.dialogs.form import Form
from tui.screens.flow import Flow
from tui.screens.page import Command, Page, title_bar
from tui.text.bots import LEVELS
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, cell, fit, pad, paragraph, rule
from tui.widgets.menu import Choose, option
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel

_FEWEST_TALK_ROWS, _POLL_SECONDS = 5, 3


class WaitingRoom(Page[bool]):
    """The seats of a table that has not started. It closes with True once the game starts."""

    def __init__(self, visit: Visit, hosted: HostedTable) -> None:
        super().__init__(visit.app.tr)
        self._visit, self._host, self._member, self._hosted = visit, visit.host, visit.member, hosted
        self._descriptor = describe(hosted.settings.game)
        self._cursor = next(iter(hosted.seats_of(self._member) or hosted.vacant), 0)
        self._busy = False

    def compose(self) -> ComposeResult:
        yield title_bar(self._hosted.settings.name, self.tr(self._descriptor.title))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._unsubscribe = self._hosted.subscribe(
            self._visit.app.relay(lambda: self.call_later(self._follow))
        )
        # Whether the creator is on the host is no change to the table.
        self.set_interval(_POLL_SECONDS, self.redraw)

    def on_unmount(self) -> None:
        self._unsubscribe()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        self._follow()

    def _follow(self) -> None:
        if self.is_active and not self._busy and (self._hosted.table or self._hosted.closed):
            self.close(not self._hosted.closed)
        self.redraw()

    def commands(self) -> Sequence[Command]:
        tr, hosted, member, seat = self.tr, self._hosted, self._member, self._cursor
        commands = []
        if seat in hosted.vacant:
            commands.append(
                Command("enter", tr("Sit here"), partial(self._do, partial(hosted.sit, member, seat)))
            )
        elif seat in hosted.seats_of(member):
            commands.append(Command("x", tr("Stand up"), partial(self._do, partial(hosted.stand_up, member))))
        if hosted.settings.creator == member:
            start = partial(self._host.start, member, hosted, self._descriptor.bot_names)
            commands += [
                Command(
                    "b",
                    tr("Bot or empty"),
                    partial(self._do, partial(hosted.seat_bot, member, seat, self._next_level())),
                ),
                Command("i", tr("Invite"), partial(self._start_flow, partial(invite, self._visit, hosted))),
                Command("s", tr("Start, with bots" if hosted.vacant else "Start"), partial(self._do, start)),
            ]
        elif self._host.may_take_over(member, hosted):
            take_over = partial(self._host.take_over, member, hosted)
            commands.append(Command("o", tr("Take over the table"), partial(self._do, take_over)))
        commands.append(Command("t", tr("Talk"), partial(self._start_flow, self._talk)))
        return [*commands, Command("q", tr("Lobby"), self.close), Command("escape", "", self.close)]

    async def press(self, key: str, text: str | None) -> None:
        self._cursor = (self._cursor + {"up": -1, "down": 1}.get(key, 0)) % len(self._hosted.settings.seats)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and clicked:
            self._cursor = pick.number
            if pick.number in self._hosted.vacant:
                self._do(partial(self._hosted.sit, self._member, pick.number))

    async def _talk(self, flow: Flow) -> None:
        tr = self.tr
        line = TextField(tr("Everyone who opens this table can read it."), "", LONGEST_LINE, rows=3)

        def say() -> None:
            self._hosted.say(self._member, line.text)

        await flow.show(Form(tr, tr("Talk"), [(tr("Message"), line)], tr("Say it"), say))

    def _draw_talk(self, width: int, rows: int) -> list[Line]:
        """The latest lines that fit."""
        tr, members = self.tr, self._host.members
        said = [
            line
            for member, text in self._hosted.settings.talk
            for line in paragraph(
                tr("{name}: “{text}”", name=members[member].name, text=text), width, "italic"
            )
        ]
        return [rule(width, [Span(tr("Talk"), "gold bold")]), *said[1 - rows :]] if said and rows > 1 else []

    def _next_level(self) -> str | None:
        occupant = self._hosted.settings.seats[self._cursor]
        cycle = [None, *bots.levels_to_offer(registry.load(self._hosted.settings.game)), None]
        return None if occupant.member else cycle[cycle.index(occupant.bot) + 1]

    def _do(self, action: Callable[[], object]) -> None:
        self._start_flow(lambda flow: flow.work(self.tr("Saving…"), action))

    def _start_flow(self, run: Callable[[Flow], Awaitable[object]]) -> None:
        """Runs a flow, and keeps the page open until it ends, since closing would cancel it."""

        def done() -> None:
            self._busy = False
            self.call_later(self._follow)

        flow, self._busy = Flow(self), True
        flow.start(partial(run, flow), done)

    def _seat(self, seat: int, width: int) -> Line:
        tr, hosted = self.tr, self._hosted
        occupant = hosted.settings.seats[seat]
        who = [Span(tr(LEVELS[occupant.bot]) if occupant.bot else tr("empty"), "" if occupant.bot else "dim")]
        if occupant.member:
            away = "" if hosted.present[occupant.member] else "  " + tr("away")
            who = [
                Span(self._host.members[occupant.member].name, f"{seat_colour(seat)} bold"),
                Span(away, "dim"),
            ]
        label = (
            tr(self._descriptor.throne)
            if self._descriptor.throne and not seat
            else tr("Seat {n}", n=seat + 1)
        )
        return option(
            fit([Span(" "), *cell(label, 10, seat_colour(seat)), *who], width - 1),
            seat == self._cursor,
            Choose(seat),
        )

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, hosted, inner = self.tr, self._hosted, min(width - 4, 72)
        settings, words = hosted.settings, wording_for(hosted.settings.game, self.tr, ())
        options = tr.commas(
            tr.labelled(words.option(name)[0], words.setting(value, 0).text)
            for name, value in settings.options
            if not isinstance(value, tuple)
        )
        invited = [self._host.members[each].name for each in settings.invited if not hosted.belongs(each)]
        creator = self._host.members[settings.creator].name
        notes = [
            (f"{tr.stopped(options)} " if options else "")
            + (tr("{span} a move.", span=wording.span(tr, settings.timer)) if settings.timer else ""),
            tr("Invited, and not yet seated: {names}.", names=tr.series(invited)) if invited else "",
            tr(
                "It starts when {name} says so. You keep your seat if you go back to the lobby.", name=creator
            ),
        ]
        lines = [
            *(self._seat(seat, inner) for seat in range(len(settings.seats))),
            rule(inner),
            *(line for each in notes for line in paragraph(each, inner, "dim", most=2)),
        ]
        if settings.talk:
            # A large table leaves little room, and the notes give way first.
            if len(lines) > height - _FEWEST_TALK_ROWS:
                del lines[len(settings.seats) :]
            lines += self._draw_talk(inner, height - len(lines))
        return [
            *pad([], min(3, (height - len(lines)) // 2)),
            *(fit(fit(line, inner), width, "centre") for line in lines),
        ]
