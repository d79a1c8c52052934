"""What can be done from the host's lobby."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine import registry
from engine.offers import Answer, OneOf, Range
from sync.home import LONGEST_GAME_NAME, LONGEST_SEAT_NAME
from sync.hosting.database import CODE_DAYS, Occupant
from sync.hosting.hosted_table import HostedTable
from tui.game_names import check_new_game
from tui.games import describe, guide_for, wording_for
from tui.host import wording
from tui.host.screens.paste_box import PasteBox
from tui.host.screens.table_controls import HostedTableControls
from tui.host.screens.waiting_room import WaitingRoom
from tui.host.visit import Visit
from tui.screens.dialogs.form import Form
from tui.screens.dialogs.message import Dialog
from tui.screens.flow import Flow
from tui.screens.page import Page
from tui.screens.table.game_screen import GameScreen
from tui.viewer import Viewer
from tui.widgets.fields import Field, Switch, TextField

# With a screen each, there is no reason to take turns over what is meant to be secret.
_HOSTED_OPTIONS: dict[str, Answer] = {"open_table": False}


class LobbyActions(Flow):
    def __init__(self, page: Page[Any], visit: Visit) -> None:
        super().__init__(page)
        self._visit, self._host, self._member = visit, visit.host, visit.member

    async def welcome(self) -> None:
        tr = self.tr
        about = tr(
            "Other players will know you by it, and it cannot be changed. Your SSH key is your identity"
            " here. The operator of this host could see everything that you do on it."
        )
        name = TextField(about, "", LONGEST_SEAT_NAME)
        form = Form(
            tr,
            tr("Welcome to Regalia"),
            [(tr("Your name"), name)],
            tr("Come in"),
            lambda: self._host.enrol(self._member, name.text),
        )
        if not await self.show(form):
            self._visit.leave()

    async def who(self) -> None:
        host, tr = self._host, self.tr
        names = sorted(
            (host.members[each].name for each in host.online if each in host.members), key=str.casefold
        )
        await self.ask(tr("Who is on"), [tr.commas(names)])

    async def add_key(self) -> None:
        tr, members = self.tr, self._host.members
        text = [tr("These keys are yours on this host:"), *members[self._member].keys]
        if await self.ask(tr("Your keys"), text, [tr("Back"), tr("Add another key or computer")]) != 1:
            return
        code = await self.work(tr("Saving…"), partial(members.new_code, self._member))
        steps = [
            tr("On the other computer, connect with this code as the user name, in front of the @:"),
            "",
            code,
            "",
            tr(
                "It is good once, for {days} days. Whoever uses it becomes you here, so keep it to yourself.",
                days=CODE_DAYS,
            ),
        ]
        await self.show(Dialog(tr, tr("Add another key or computer"), steps, copied=[code]))

    async def set_up(self, game: str) -> None:
        tr, rules, descriptor = self.tr, registry.load(game), describe(game)
        words = wording_for(game, tr, ())
        title = tr("{name}'s table", name=self._host.members[self._member].name)
        name = TextField(tr("What the lobby calls it."), title, LONGEST_GAME_NAME)
        count = Switch(
            tr("Bots take any that are still empty at the start."),
            [(n, str(n)) for n in rules.seat_counts],
            descriptor.seats,
        )
        private = Switch(
            tr("A table by invitation is seen only by those whom you invite."),
            [(False, tr("anyone")), (True, tr("by invitation"))],
            False,
        )
        timer = Switch(
            tr("When a player runs out of time, a bot plays their seat until they are back."),
            wording.timers(tr),
            None,
        )
        options: dict[str, Switch[Answer]] = {}
        for each in rules.options(descriptor.seats):
            if isinstance(each.domain, OneOf | Range):
                values = each.domain.items if isinstance(each.domain, OneOf) else each.domain.numbers
                choices = [(value, words.setting(value, 0).text) for value in values]
                options[each.name] = Switch[Answer](
                    words.option(each.name)[1], choices, _HOSTED_OPTIONS.get(each.name, each.default)
                )
        rows: list[tuple[str, Field]] = [
            (tr("Name"), name),
            (tr("Seats"), count),
            (tr("Who may join"), private),
            (tr("Turn timer"), timer),
        ]
        rows += [(words.option(key)[0], switch) for key, switch in options.items()]

        def create_table() -> HostedTable:
            check_new_game(name.text)
            seats = [
                Occupant(self._member if seat == descriptor.first_person_seat else None)
                for seat in range(count.value)
            ]
            chosen = {key: switch.value for key, switch in options.items()}
            return self._host.create_table(
                self._member, game, name.text, seats, chosen, private.value, timer.value
            )

        if hosted := await self.show(
            Form(tr, tr(descriptor.title), rows, tr("Set the table"), create_table, start_on_button=True)
        ):
            await self.open_table(hosted)

    async def learn(self, game: str) -> None:
        host, member, guide = self._host, self._member, guide_for(game)

        def start() -> HostedTable:
            seats = [Occupant(member if seat == guide.seat else None) for seat in range(guide.seats)]
            hosted = host.create_table(
                member, game, self.tr("A first game"), seats, guide.options, private=True
            )
            host.start(member, hosted, describe(game).bot_names, guide.seed)
            return hosted

        await self.open_table(await self.work(self.tr("Sitting down…"), start))

    async def open_table(self, hosted: HostedTable | None) -> None:
        """Shows a table's waiting room and then its game, and goes on to any rematch."""
        try:
            while hosted:
                hosted.check()
                self._visit.go_to(hosted)
                if not hosted.table and not await self.show(WaitingRoom(self._visit, hosted)):
                    return
                await self._offer_a_seat(hosted)
                hosted = await self._play(hosted)
        finally:
            self._visit.go_to(None)

    async def _offer_a_seat(self, hosted: HostedTable) -> None:
        tr, table = self.tr, hosted.table
        if (
            table
            and hosted.vacant
            and not hosted.seats_of(self._member)
            and self._member not in hosted.settings.former
        ):
            seats = [(tr("Play as {name}", name=table.names[seat]), seat) for seat in hosted.vacant]
            seat = await self.pick(
                hosted.settings.name, tr("This game has a seat free."), [*seats, (tr("Only watch"), -1)]
            )
            if seat is not None and seat >= 0:
                await self.work(tr("Sitting down…"), partial(hosted.sit, self._member, seat))

    async def _play(self, hosted: HostedTable) -> HostedTable | None:
        visit, member = self._visit, self._host.members[self._member]
        member_table = self._host.member_table(hosted, member.id, visit.app.relay)
        await self.work(self.tr("Reading the record…"), hosted.prepare)
        controls, viewer = (
            HostedTableControls(visit, hosted, member_table),
            Viewer(visit.app.tr, may_touch_files=False).at(member_table),
        )
        await self.show(GameScreen(member_table, viewer, None, recap=True, controls=controls))
        return controls.next_table

    async def dismiss(self, hosted: HostedTable) -> None:
        tr = self.tr
        question = tr(
            "Close “{name}” and delete its game? It cannot be brought back.", name=hosted.settings.name
        )
        if await self.ask(tr("Close a table"), question, [tr("Keep it"), tr("Close it")]) == 1:
            await self._do(partial(self._host.dismiss, self._member, hosted))

    async def bring(self, pasted: str = "") -> None:
        tr, card = self.tr, str(self._host.card(self._member))
        steps = [
            tr(
                "1. In your own Regalia, on your turn, hand your seats to this contact card, which is yours"
                " on this host: More → Hand a seat over, or `regalia handover NAME --to CARD`."
            ),
            tr(
                "2. Write the turn file, with Send or `regalia send NAME`. Do not mail it: paste all its "
                "text here. Then invite the others, under More."
            ),
        ]
        if text := pasted or await self.show(PasteBox(self._visit, tr("Bring a game"), steps, card)):
            await self.open_table(
                await self.work(tr("Checking the record…"), partial(self._host.bring_in, self._member, text))
            )

    async def _do(self, action: Callable[[], object]) -> None:
        await self.work(self.tr("Saving…"), action)
