"""A live table's own business: its clock, its creator's powers, and seats that go on by mail."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from sync.hall.chair import Chair
from sync.hall.hall import read_card
from sync.hall.room import Room
from tui.host import wording
from tui.host.paste_box import PasteBox
from tui.screens.browser import Browser, Card
from tui.screens.errand import Errand, Step
from tui.screens.questionnaire import Questionnaire
from tui.screens.venue import Venue
from tui.text.catalogue import BOXES
from tui.text.chronicle import Remark
from tui.text.prompter import Label
from tui.text.translator import Translator
from tui.widgets.form import Entry
from tui.widgets.lines import Line, Span
from tui.widgets.menu import Press

if TYPE_CHECKING:
    from tui.host.guest import Guest

_HURRY_SECONDS = 15
_LONGEST_CARD = 1_000


async def _do(errand: Errand, action: Callable[[], object]) -> None:
    await errand.work(errand.tr("Saving…"), action)


async def invite(guest: "Guest", room: Room, errand: Errand) -> None:
    tr, hall = guest.tr, guest.hall
    others = (
        each
        for each in hall.members.values()
        if not room.belongs(each.id) and each.id not in room.booking.invited
    )
    cards = [
        Card(
            tr("On now") if hall.online[each.id] else tr("Away"),
            [Span(each.name)],
            (),
            each.name,
            lambda width: (),
            each.id,
        )
        for each in sorted(others, key=lambda each: (not hall.online[each.id], each.name.casefold()))
    ]
    if not cards:
        await errand.ask(
            tr("Invite"), tr("There is nobody else to invite. A player must have come here once.")
        )
    elif member := await errand.show(Browser(tr, tr("Invite"), cards, tr("Invite"))):
        await _do(errand, partial(room.invite, guest.member, member))


class LiveTable(Venue):
    """`next_room` is where the player goes on leaving, after starting a rematch."""

    def __init__(self, guest: "Guest", room: Room, chair: Chair) -> None:
        self._guest, self._room, self._chair = guest, room, chair
        self._hall, self._member = guest.hall, guest.member
        self.next_room: Room | None = None

    @property
    def _tr(self) -> Translator:
        return self._guest.tr

    @property
    def may_sign(self) -> bool:
        return self._room.booking.creator == self._member

    def corner(self) -> Line:
        tr, room, chair = self._tr, self._room, self._chair
        if room.closed or room.is_over:
            return [Span(tr("This table is closed"), "bad bold")] * room.closed
        if self._member in room.undecided:
            return [Span(tr("m: answer"), "ink bold on_bad", Press("m")), Span(" "), *self._time()]
        if room.booking.paused:
            return [Span(f" {tr('Paused')} ", "ink bold on_bad", Press("m"))]
        if room.clock.minded.intersection(chair.people):
            return [Span(tr("A bot is minding your seat: press any key"), "bad bold")]
        return self._time()

    def _time(self) -> Line:
        tr, room, chair = self._tr, self._room, self._chair
        due = [seat for seat in chair.view.waiting_for if seat in room.players]
        own = [seat for seat in due if seat in chair.people]
        times = (
            [room.clock.left(seat, room.booking.timer) for seat in own or due] if room.booking.timer else []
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
        return wording.company(self._tr, self._hall, self._room)

    def sitter(self, seat: int) -> str:
        return wording.sitter(self._tr, self._hall, self._room, seat)

    def remarks(self) -> list[Remark]:
        return wording.notices(self._tr, self._hall, self._room)

    def blemishes(self) -> list[str]:
        said = [each.text for each in wording.notices(self._tr, self._hall, self._room, lasting=True)]
        return said + [self._tr("A rematch has started: r goes to it.")] * bool(self._room.rematch)

    def options(self, errand: Errand) -> list[tuple[str | Label, Step]]:
        tr, room, member, booking = self._tr, self._room, self._member, self._room.booking
        running, creator, seated = not room.is_over, self.may_sign, bool(self._chair.people)
        by_mail, proposed = self._chair.status.by_mail, booking.replacement

        def change(action: Callable[..., object], *arguments: object) -> Step:
            return partial(_do, errand, partial(action, member, *arguments))

        options: list[tuple[object, str | Label, Step]] = [
            (member in room.undecided, tr("Answer the replacement…"), partial(self._answer, errand)),
            (by_mail, tr("Take the turn file…"), partial(self.send, errand)),
            (by_mail, tr("Paste a turn file…"), partial(self.bring_in, errand, "")),
            (
                creator and running,
                tr("Resume" if booking.paused else "Pause"),
                change(room.pause, not booking.paused),
            ),
            (creator and running and booking.timer, tr("Extend this turn"), change(room.extend)),
            (creator and running, tr("Turn timer…"), partial(self._set_timer, errand)),
            (creator and running, tr("Invite…"), partial(invite, self._guest, room, errand)),
            (
                creator and running and not proposed and len(room.players) > seated,
                tr("Propose a replacement…"),
                partial(self._propose, errand),
            ),
            (creator and running and proposed, tr("Withdraw the replacement"), change(room.answer, False)),
            *(
                (
                    creator,
                    tr("Let a bot stand in for {name}", name=self._chair.names[seat]),
                    change(room.seat_bot, seat, None),
                )
                for seat in room.vacant
                if not booking.seats[seat].left
            ),
            (not running and (creator or room.rematch), tr("Rematch"), partial(self.rematch, errand)),
            (
                seated and running,
                Label(tr("Go on by mail…"), tr("with your own key")),
                partial(self._hand_over, errand),
            ),
            (seated and running, tr("Give up your seat…"), partial(self._give_up, errand)),
        ]
        return [(label, step) for offered, label, step in options if offered]

    async def send(self, errand: Errand) -> None:
        tr, post = self._tr, self._chair.post
        text = [
            tr("A host sends no mail, so someone here must carry its file to those who play by mail."),
            tr("Paste it into their Regalia, or into a mail. Only they can read it."),
            tr("It is long. To keep all of it, connect with: ssh -t … | tee turn.txt"),
        ]
        ways: list[str | Label] = [
            tr("Print it, and leave the host"),
            Label(tr("Copy it"), tr("if your terminal allows")),
        ]
        if (way := await errand.ask(tr("The turn file"), text, ways)) is None:
            return
        packet = await errand.work(tr("Sealing…"), post.pack)
        await _do(errand, partial(post.delivered, packet, packet.to))
        if way:
            self._guest.copy_to_clipboard(packet.text)
        else:
            advice = tr(
                "Copy that from BEGIN to END. Paste it into Regalia's lobby, or save it and run: regalia "
                "receive FILE"
            )
            self._guest.farewell = f"{packet.text}\n{advice}"
            self._guest.exit()

    async def bring_in(self, errand: Errand, pasted: str) -> None:
        tr = self._tr
        box = PasteBox(self._guest, tr("A turn file"), [tr("Paste all the text of the file here.")])
        if text := pasted or await errand.show(box):
            await errand.work(tr("Checking the record…"), partial(self._hall.bring_in, self._member, text))

    async def _set_timer(self, errand: Errand) -> None:
        tr, choices = self._tr, wording.timers(self._tr)
        text = tr("When a move takes longer, a bot minds that seat until its player is back.")
        if (number := await errand.ask(tr("Turn timer"), text, [label for _, label in choices])) is not None:
            await _do(errand, partial(self._room.set_timer, self._member, choices[number][0]))

    async def _propose(self, errand: Errand) -> None:
        tr, room = self._tr, self._room
        seats = [(self.sitter(seat), seat) for seat in room.players if room.is_away(seat)]
        text = tr(
            "A bot takes an absent player's seat, until someone else does. Every other player must agree."
        )
        text = text if seats else tr("Everyone is at the table. Only someone who is away can be replaced.")
        if (seat := await errand.pick(tr("A replacement"), text, seats)) is not None:
            await _do(errand, partial(room.propose, self._member, seat))
            if room.booking.replacement:
                await errand.ask(tr("A replacement"), self.company())

    async def _answer(self, errand: Errand) -> None:
        tr, proposed = self._tr, self._room.booking.replacement
        if proposed:
            text = tr(
                "Shall {name} lose their seat? A bot would play it until someone else does.",
                name=self.sitter(proposed.seat),
            )
            if (agrees := await errand.ask(tr("A replacement"), text, [tr("No"), tr("Yes")])) is not None:
                await _do(errand, partial(self._room.answer, self._member, bool(agrees), proposed.seat))

    async def rematch(self, errand: Errand) -> None:
        """The creator starts it, and the others follow."""
        room = self._room
        start = partial(self._hall.rematch, self._member, room, BOXES[room.booking.game].bot_names)
        self.next_room = (
            room.rematch
            if room.rematch and not self.may_sign
            else await errand.work(self._tr("Saving…"), start)
        )
        errand.page.call_later(errand.page.close)

    async def _give_up(self, errand: Errand) -> None:
        tr = self._tr
        text = tr("A bot will play it until someone else does, and you cannot come back to this game.")
        if await errand.ask(tr("Give up your seat"), text, [tr("Keep it"), tr("Give it up")]) == 1:
            await _do(errand, partial(self._room.stand_up, self._member))

    async def _hand_over(self, errand: Errand) -> None:
        tr, chair, seen = self._tr, self._chair, self._chair.view
        chair.check_hand_over()
        about = tr(
            "Paste the card of your own Regalia: `regalia card` prints it. The game then waits for that "
            "device's file."
        )
        card = Entry(about, "", _LONGEST_CARD, rows=5)

        def hand_over() -> bool:
            chair.hand_over(chair.people, read_card(card.text), seen)
            return True

        if await errand.show(
            Questionnaire(tr, tr("Go on by mail"), [(tr("Your card"), card)], tr("Hand over"), hand_over)
        ):
            await self.send(errand)
