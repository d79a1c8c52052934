"""What can be done from the host's lobby."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from engine import registry
from engine.offers import Answer, OneOf, Range
from sync.hall.register import Sitter
from sync.hall.room import Room
from sync.home import LONGEST_GAME_NAME, LONGEST_SEAT_NAME
from tui.host import wording
from tui.host.antechamber import Antechamber
from tui.host.paste_box import PasteBox
from tui.host.venue import LiveTable
from tui.screens.base import Page
from tui.screens.errand import Errand
from tui.screens.frame import GameFrame
from tui.screens.questionnaire import Questionnaire
from tui.text.catalogue import BOXES, wording_for
from tui.text.guide import guide_for
from tui.viewer import Viewer
from tui.widgets.form import Entry, Field, Switch

if TYPE_CHECKING:
    from tui.host.guest import Guest

# With a screen each, there is no reason to take turns over what is meant to be sealed.
_LIVE: dict[str, Answer] = {"open_table": False}


class Reception(Errand):
    def __init__(self, page: Page[Any], guest: "Guest") -> None:
        super().__init__(page)
        self._guest, self._hall, self._member = guest, guest.hall, guest.member

    async def welcome(self) -> None:
        tr = self.tr
        about = tr(
            "Other players will know you by it, and it cannot be changed. Your SSH key is your identity "
            "here. "
            "Whoever runs this host could see everything that you do on it."
        )
        name = Entry(about, "", LONGEST_SEAT_NAME)
        form = Questionnaire(
            tr,
            tr("Welcome to Regalia"),
            [(tr("Your name"), name)],
            tr("Come in"),
            lambda: self._hall.enrol(self._member, name.text),
        )
        if not await self.show(form):
            self._guest.exit()

    async def who(self) -> None:
        hall, tr = self._hall, self.tr
        names = sorted(
            (hall.members[each].name for each in hall.online if each in hall.members), key=str.casefold
        )
        await self.ask(tr("Who is on"), [tr.commas(names)])

    async def set_up(self, game: str) -> None:
        tr, rules, box = self.tr, registry.load(game), BOXES[game]
        words = wording_for(game, tr, ())
        title = tr("{name}'s table", name=self._hall.members[self._member].name)
        name = Entry(tr("What the lobby calls it."), title, LONGEST_GAME_NAME)
        count = Switch(
            tr("Bots take any that are still empty at the start."),
            [(n, str(n)) for n in rules.seat_counts],
            box.usual_seats,
        )
        private = Switch(
            tr("A table by invitation is seen only by those whom you invite."),
            [(False, tr("anyone")), (True, tr("by invitation"))],
            False,
        )
        timer = Switch(
            tr("When a move takes longer, a bot minds that seat until its player is back."),
            wording.timers(tr),
            None,
        )
        options: dict[str, Switch[Answer]] = {}
        for each in rules.options(box.usual_seats):
            if isinstance(each.domain, OneOf | Range):
                values = each.domain.items if isinstance(each.domain, OneOf) else each.domain.numbers
                choices = [(value, words.setting(value, 0).text) for value in values]
                options[each.name] = Switch[Answer](
                    tr(words.options[each.name][1]), choices, _LIVE.get(each.name, each.default)
                )
        rows: list[tuple[str, Field]] = [
            (tr("Name"), name),
            (tr("Seats"), count),
            (tr("Who may join"), private),
            (tr("Turn timer"), timer),
        ]
        rows += [(tr(words.options[key][0]), switch) for key, switch in options.items()]

        def book() -> Room:
            seats = [
                Sitter(self._member if seat == bool(box.throne) else None) for seat in range(count.value)
            ]
            chosen = {key: switch.value for key, switch in options.items()}
            return self._hall.book(self._member, game, name.text, seats, chosen, private.value, timer.value)

        if room := await self.show(
            Questionnaire(tr, tr(box.title), rows, tr("Set the table"), book, start_on_button=True)
        ):
            await self.visit(room)

    async def learn(self, game: str) -> None:
        hall, member, guide = self._hall, self._member, guide_for(game)

        def start() -> Room:
            seats = [Sitter(member if seat == guide.seat else None) for seat in range(guide.seats)]
            room = hall.book(member, game, self.tr("A first game"), seats, guide.options, private=True)
            hall.start(member, room, BOXES[game].bot_names, guide.seed)
            return room

        await self.visit(await self.work(self.tr("Sitting down…"), start))

    async def visit(self, room: Room | None) -> None:
        """A rematch leads from one table to the next."""
        try:
            while room:
                room.check()
                self._guest.go_to(room)
                if not room.table and not await self.show(Antechamber(self._guest, room)):
                    return
                await self._offer_a_seat(room)
                room = await self._play(room)
        finally:
            self._guest.go_to(None)

    async def _offer_a_seat(self, room: Room) -> None:
        tr, table = self.tr, room.table
        if (
            table
            and room.vacant
            and not room.seats_of(self._member)
            and self._member not in room.booking.former
        ):
            seats = [(tr("Play as {name}", name=table.names[seat]), seat) for seat in room.vacant]
            seat = await self.pick(
                room.booking.name, tr("This game has a seat free."), [*seats, (tr("Only watch"), -1)]
            )
            if seat is not None and seat >= 0:
                await self.work(tr("Sitting down…"), partial(room.sit, self._member, seat))

    async def _play(self, room: Room) -> Room | None:
        guest, member = self._guest, self._hall.members[self._member]
        chair = self._hall.chair(room, member.id, guest.relay)
        await self.work(self.tr("Reading the record…"), lambda: chair.view.history)
        venue, viewer = LiveTable(guest, room, chair), Viewer(guest.tr, may_touch_files=False).at(chair)
        await self.show(GameFrame(chair, viewer, None, recap=True, venue=venue))
        return venue.next_room

    async def dismiss(self, room: Room) -> None:
        tr = self.tr
        question = tr(
            "Close “{name}” and delete its game? It cannot be brought back.", name=room.booking.name
        )
        if await self.ask(tr("Close a table"), question, [tr("Keep it"), tr("Close it")]) == 1:
            await self._do(partial(self._hall.dismiss, self._member, room))

    async def bring(self, pasted: str = "") -> None:
        tr, card = self.tr, str(self._hall.card(self._member))
        steps = [
            tr(
                "1. In your own Regalia, on your turn, hand your seats to this card, which is yours on this "
                "host: More → Hand a seat over, or `regalia handover NAME --to CARD`."
            ),
            tr(
                "2. Write the turn file, with Send or `regalia send NAME`. Do not mail it: paste all its "
                "text here. Then invite the others, under More."
            ),
        ]
        if text := pasted or await self.show(PasteBox(self._guest, tr("Bring a game"), steps, card)):
            await self.visit(
                await self.work(tr("Checking the record…"), partial(self._hall.bring_in, self._member, text))
            )

    async def _do(self, action: Callable[[], object]) -> None:
        await self.work(self.tr("Saving…"), action)
