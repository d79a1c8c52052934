"""The controls of a hosted table: its clock, its creator's powers, and seats that go on by mail."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sync.hosting.host import read_card
from sync.hosting.hosted_table import HostedTable
from sync.hosting.member_table import MemberTable
from tui.games import describe
from tui.host import wording
from tui.host.screens.paste_box import PasteBox
from tui.host.visit import Visit
from tui.screens.dialogs.form import Form
from tui.screens.dialogs.search_list import ListItem, SearchList
from tui.screens.flow import Action, Flow
from tui.screens.table.host_controls import HostControls
from tui.text.chronicle import Remark
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Press

_HURRY_SECONDS = 15
_LONGEST_CARD = 1_000


async def _do(flow: Flow, action: Callable[[], object]) -> None:
    await flow.work(flow.tr("Saving…"), action)


async def invite(visit: Visit, hosted: HostedTable, flow: Flow) -> None:
    tr, host = visit.app.tr, visit.host
    others = (
        each
        for each in host.members.values()
        if not hosted.belongs(each.id) and each.id not in hosted.settings.invited
    )
    items = [
        ListItem(
            tr("On now") if host.online[each.id] else tr("Away"),
            [Span(each.name)],
            (),
            each.name,
            lambda width: (),
            each.id,
        )
        for each in sorted(others, key=lambda each: (not host.online[each.id], each.name.casefold()))
    ]
    if not items:
        await flow.ask(tr("Invite"), tr("There is nobody else to invite. A player must have come here once."))
    elif member := await flow.show(SearchList(tr, tr("Invite"), items, tr("Invite"))):
        await _do(flow, partial(hosted.invite, visit.member, member))


class HostedTableControls(HostControls):
    """One member's controls at a table. `next_table` is the rematch that they go to on leaving."""

    def __init__(self, visit: Visit, hosted: HostedTable, member_table: MemberTable) -> None:
        self._visit, self._hosted, self._member_table = visit, hosted, member_table
        self._host, self._member = visit.host, visit.member
        self.next_table: HostedTable | None = None

    @property
    def _tr(self) -> Translator:
        return self._visit.app.tr

    @property
    def may_sign(self) -> bool:
        return self._hosted.settings.creator == self._member

    @property
    def drafts(self) -> dict[Any, Any]:
        return self._hosted.drafts.setdefault(self._member, {})

    @property
    def has_clock(self) -> bool:
        return bool(self._hosted.settings.timer) and not self._hosted.is_over

    def corner(self) -> Line:
        tr, hosted, member_table = self._tr, self._hosted, self._member_table
        if hosted.closed or hosted.is_over:
            return [Span(tr("This table is closed"), "bad bold")] if hosted.closed else []
        if self._member in hosted.undecided:
            return [Span(tr("m: answer"), "ink bold on_bad", Press("m")), Span(" "), *self._time()]
        if hosted.settings.paused:
            return [Span(f" {tr('Paused')} ", "ink bold on_bad", Press("m"))]
        if hosted.clock.timed_out.intersection(member_table.people):
            return [Span(tr("A bot is playing your seat: press any key"), "bad bold")]
        return self._time()

    def _time(self) -> Line:
        tr, hosted, member_table = self._tr, self._hosted, self._member_table
        due = [seat for seat in member_table.view.waiting_for if seat in hosted.players]
        own = [seat for seat in due if seat in member_table.people]
        times = (
            [hosted.clock.left(seat, hosted.settings.timer) for seat in own or due]
            if hosted.settings.timer
            else []
        )
        if not (left := min(filter(None, times), default=0)):
            return ()
        # Each change is a repaint for everyone at the table, so only the last seconds are counted.
        shown = left if left <= _HURRY_SECONDS else -(-left // 5) * 5
        return [
            Span(
                tr("{span} left", span=wording.span(tr, shown)),
                "bad bold" if left <= _HURRY_SECONDS else "dim",
            )
        ]

    def company(self) -> str:
        return wording.company(self._tr, self._host, self._hosted)

    def occupant(self, seat: int) -> str:
        return wording.occupant(self._tr, self._host, self._hosted, seat)

    def remarks(self) -> list[Remark]:
        return wording.notices(self._tr, self._host, self._hosted)

    def irregularities(self) -> list[str]:
        said = [each.text for each in wording.notices(self._tr, self._host, self._hosted, lasting=True)]
        if self._hosted.rematch:
            said.append(self._tr("A rematch has started: press r to join it."))
        return said

    def options(self, flow: Flow) -> list[tuple[str | Label, Action]]:
        tr, hosted, member, settings = self._tr, self._hosted, self._member, self._hosted.settings
        running, creator, seated = not hosted.is_over, self.may_sign, bool(self._member_table.people)
        by_mail, proposed = self._member_table.status.by_mail, settings.replacement

        def change(action: Callable[..., object], *arguments: object) -> Action:
            return partial(_do, flow, partial(action, member, *arguments))

        options: list[tuple[object, str | Label, Action]] = [
            (member in hosted.undecided, tr("Answer the replacement…"), partial(self._answer, flow)),
            (
                self._host.may_take_over(member, hosted),
                Label(tr("Take over the table"), tr("its creator is away")),
                change(self._host.take_over, hosted),
            ),
            (by_mail, tr("Take the turn file…"), partial(self.send, flow)),
            (by_mail, tr("Paste a turn file…"), partial(self.bring_in, flow, "")),
            (
                creator and running,
                tr("Resume" if settings.paused else "Pause"),
                change(hosted.pause, not settings.paused),
            ),
            (creator and running and settings.timer, tr("Extend this turn"), change(hosted.extend)),
            (creator and running, tr("Turn timer…"), partial(self._set_timer, flow)),
            (creator and running, tr("Invite…"), partial(invite, self._visit, hosted, flow)),
            (
                creator and running and not proposed and len(hosted.players) > seated,
                tr("Propose a replacement…"),
                partial(self._propose, flow),
            ),
            (creator and running and proposed, tr("Withdraw the replacement"), change(hosted.answer, False)),
            *(
                (
                    creator,
                    tr("Let a bot stand in for {name}", name=self._member_table.names[seat]),
                    change(hosted.seat_bot, seat, None),
                )
                for seat in hosted.vacant
                if not settings.seats[seat].left
            ),
            (not running and (creator or hosted.rematch), tr("Rematch"), partial(self.rematch, flow)),
            (
                seated and running,
                Label(tr("Go on by mail…"), tr("with your own key")),
                partial(self._hand_over, flow),
            ),
            (seated and running, tr("Give up your seat…"), partial(self._give_up, flow)),
        ]
        return [(label, step) for offered, label, step in options if offered]

    async def send(self, flow: Flow) -> None:
        tr, exchange = self._tr, self._member_table.exchange
        text = [
            tr("A host sends no mail, so someone here must pass its turn file to those who play by mail."),
            tr("Paste it into their Regalia, or into a mail. Only they can read it."),
            tr("It is long. To keep all of it, connect with: ssh -t … | tee turn.txt"),
        ]
        ways: list[str | Label] = [
            tr("Print it, and leave the host"),
            Label(tr("Copy it"), tr("if your terminal allows")),
        ]
        if (way := await flow.ask(tr("The turn file"), text, ways)) is None:
            return
        packed = await flow.work(tr("Encrypting…"), exchange.pack)
        await _do(flow, partial(exchange.delivered, packed, packed.to))
        if way:
            self._visit.app.copy_to_clipboard(packed.text)
        else:
            advice = tr(
                "Copy that from BEGIN to END. Paste it into Regalia's lobby, or save it and run: regalia "
                "receive FILE"
            )
            self._visit.leave(f"{packed.text}\n{advice}")

    async def bring_in(self, flow: Flow, pasted: str) -> None:
        tr = self._tr
        box = PasteBox(self._visit, tr("A turn file"), [tr("Paste all the text of the turn file here.")])
        if text := pasted or await flow.show(box):
            await flow.work(tr("Checking the record…"), partial(self._host.bring_in, self._member, text))

    async def _set_timer(self, flow: Flow) -> None:
        tr, choices = self._tr, wording.timers(self._tr)
        text = tr("When a player runs out of time, a bot plays their seat until they are back.")
        if (number := await flow.ask(tr("Turn timer"), text, [label for _, label in choices])) is not None:
            await _do(flow, partial(self._hosted.set_timer, self._member, choices[number][0]))

    async def _propose(self, flow: Flow) -> None:
        tr, hosted = self._tr, self._hosted
        seats = [(self.occupant(seat), seat) for seat in hosted.players if hosted.is_away(seat)]
        text = tr(
            "A bot takes an absent player's seat, until someone else does. Every other player must agree."
        )
        text = text if seats else tr("Everyone is at the table. Only someone who is away can be replaced.")
        if (seat := await flow.pick(tr("A replacement"), text, seats)) is not None:
            await _do(flow, partial(hosted.propose, self._member, seat))
            if hosted.settings.replacement:
                await flow.ask(tr("A replacement"), self.company())

    async def _answer(self, flow: Flow) -> None:
        tr, proposed = self._tr, self._hosted.settings.replacement
        if proposed:
            text = tr(
                "Shall {name} lose their seat? A bot would play it until someone else does.",
                name=self.occupant(proposed.seat),
            )
            if (agrees := await flow.ask(tr("A replacement"), text, [tr("No"), tr("Yes")])) is not None:
                await _do(flow, partial(self._hosted.answer, self._member, bool(agrees), proposed.seat))

    async def rematch(self, flow: Flow) -> None:
        """Starts a rematch, for the creator, or else goes to the one that has started."""
        hosted, tr = self._hosted, self._tr
        if not (hosted.rematch or self.may_sign):
            name = self._host.members[hosted.settings.creator].name
            await flow.ask(
                tr("Rematch"), tr("{name} runs this table, and has not started a rematch.", name=name)
            )
            return
        start = partial(self._host.rematch, self._member, hosted, describe(hosted.settings.game).bot_names)
        self.next_table = (
            hosted.rematch
            if hosted.rematch and not self.may_sign
            else await flow.work(self._tr("Saving…"), start)
        )
        flow.page.call_later(flow.page.close)

    async def _give_up(self, flow: Flow) -> None:
        tr = self._tr
        text = tr("A bot will play it until someone else does, and you cannot come back to this game.")
        if await flow.ask(tr("Give up your seat"), text, [tr("Keep it"), tr("Give it up")]) == 1:
            await _do(flow, partial(self._hosted.stand_up, self._member))

    async def _hand_over(self, flow: Flow) -> None:
        tr, member_table, seen = self._tr, self._member_table, self._member_table.view
        member_table.check_hand_over()
        about = tr(
            "Paste the contact card of your own Regalia: `regalia card` prints it. The game then waits "
            "for that device's turn file."
        )
        card = TextField(about, "", _LONGEST_CARD, rows=5)

        def hand_over() -> bool:
            member_table.hand_over(member_table.people, read_card(card.text), seen)
            return True

        if await flow.show(
            Form(tr, tr("Go on by mail"), [(tr("Contact card"), card)], tr("Hand over"), hand_over)
        ):
            await self.send(flow)
