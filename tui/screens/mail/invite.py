"""One invitation for all the guests, in the app: making it, answering it, and starting its game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from msgspec import UNSET

from engine import bots, registry
from engine.errors import BadSetup
from engine.offers import Answer, OneOf, Range
from sync.device.calls import Guest, KeptCall
from sync.device.contacts import LONGEST_ADDRESS
from sync.home import LONGEST_GAME_NAME, LONGEST_SEAT_NAME, Home, Player, Terms
from sync.mail.account import Account
from sync.table import Table
from sync.turnfiles import call_files, calls
from tui.game_names import check_new_game
from tui.games import describe, wording_for
from tui.paths import LONGEST_PATHS, remember_folder
from tui.screens.data_choice import DataChoice
from tui.screens.dialogs.form import Form
from tui.screens.flow import Action, Flow
from tui.screens.mail.turn_files import mail_client
from tui.screens.saving import ask_where
from tui.text import calls as call_text
from tui.text import turn_files
from tui.text.bots import LEVELS
from tui.text.prompter import Label
from tui.widgets.fields import Field, Switch, TextField

PACES = (1, 2, 3, 5, 7, 14)

Seats: TypeAlias = list[Player | Guest]


class Invitations:
    def __init__(self, flow: Flow, home: Home) -> None:
        self._flow, self.tr, self.home = flow, flow.tr, home

    async def invite(self) -> None:
        tr = self.tr
        titles = [(tr(describe(each).title), each) for each in registry.GAMES]
        game = await self._flow.pick(tr("Invite friends"), tr("To which game?"), titles)
        if not game:
            return
        ask_who, data = self._who_form(game), DataChoice(tr, self.home, registry.load(game))
        while who := await self._flow.show(ask_who()):
            if kept := await self._flow.show(self._terms_form(data, *who)):
                account = Account.of(self.home)
                await (self._mail(account, kept) if account else self.send(kept))
                return

    def _who_form(self, game_id: str) -> Callable[[], Form[tuple[str, Seats]]]:
        """Makes the form for the game's name and seats. Going back to it keeps what was typed."""
        tr, home, game = self.tr, self.home, registry.load(game_id)
        counts = game.seat_counts
        about = tr("Their mail addresses, with commas between. Each may have a name: Bo <bo@example.org>.")
        to = TextField(about, "", LONGEST_PATHS)
        name = TextField(
            tr("The name that this game is saved under."), home.free_name(game_id), LONGEST_GAME_NAME
        )
        own_name, address = self._own_fields()
        about = tr("This game seats {fewest} to {most}.", fewest=counts[0], most=counts[-1])
        extra = Switch(about, [(n, str(n)) for n in range(counts[-1] - 1)], 0)
        levels = [(each, tr(LEVELS[each])) for each in bots.levels_to_offer(game)]
        level = Switch(tr("The level of the bots."), levels, bots.MEDIUM)

        def submit() -> tuple[str, Seats]:
            if not (guests := calls.read_guests([to.text])):
                raise BadSetup("guests_wanted")
            if (seats := 1 + len(guests) + extra.value) not in counts:
                raise BadSetup("guest_count", fewest=counts[0], most=counts[-1], found=seats)
            check_new_game(name.text)
            me = home.card(own_name.text, address.text).name
            taken = {each.casefold() for each in (me, *(guest.name for guest in guests))}
            free = [each for each in describe(game_id).bot_names if each.casefold() not in taken]
            return name.text, [
                Player(me),
                *guests,
                *(Player(each, level.value) for each in free[: extra.value]),
            ]

        rows: list[tuple[str, Field]] = [
            (tr("Guests"), to),
            (tr("Your name"), own_name),
            (tr("Your address"), address),
            (tr("Saved as"), name),
            (tr("Bots"), extra),
            (tr("Level"), level),
        ]
        return lambda: Form(tr, tr(describe(game_id).title), rows, tr("Go on"), submit)

    def _terms_form(self, data: DataChoice, name: str, players: Seats) -> Form[KeptCall]:
        game, game_id = data.game, data.game.id
        tr, wording = self.tr, wording_for(game_id, self.tr, ())
        usual, switches = dict(game.setup(len(players), by_mail=True).options), {}
        for option in (each for each in game.options(len(players)) if not each.of_seats):
            assert isinstance(option.domain, OneOf | Range)
            values = option.domain.items if isinstance(option.domain, OneOf) else option.domain.numbers
            choices = [(value, wording.setting(value, 0).text) for value in values]
            switches[option.name] = Switch[Answer](
                wording.option(option.name)[1], choices, usual[option.name]
            )
        about = tr("The time that everyone agrees to reply in. A later reply shows as overdue.")
        days = [(n, tr.plural("{n} day", "{n} days", n)) for n in PACES]
        pace = Switch[int | None](about, [(None, tr("none")), *days], None)
        about = tr("With one witness, two players together could foresee a roll. With all, play is slower.")
        all_witness = Switch(about, [(False, tr("one")), (True, tr("all"))], False)
        about = tr("A mail's text is not encrypted. A full one shows the game, and a bare one who is due.")
        bare_mail = Switch(about, [(False, tr("in full")), (True, tr("bare"))], False)

        def submit() -> KeptCall:
            chosen = {key: each.value for key, each in switches.items()}
            terms = Terms(pace.value, all_witness.value, bare_mail.value or UNSET)
            return calls.make(self.home, game_id, name, players, chosen, terms, data.game.own_data)

        def follow_data() -> None:
            """Gives each option that is still at its default the default of the data now chosen."""
            before = dict(usual)
            usual.update(data.game.setup(len(players), by_mail=True).options)
            for key, switch in switches.items():
                if switch.value == before[key]:
                    switch.value = usual[key]

        rows: list[tuple[str, Field]] = [(data.title, data.button)] if game.data_type else []
        rows += [(wording.option(key)[0], each) for key, each in switches.items()]
        rows += [(tr("Pace"), pace), (tr("Witnesses"), all_witness), (tr("Mail text"), bare_mail)]
        form = Form(tr, tr(describe(game_id).title), rows, tr("Invite"), submit, start_on_button=True)
        data.button.action = lambda: data.open(Flow(form), follow_data)
        return form

    def _own_fields(self, suggested: str = "") -> tuple[TextField, TextField]:
        tr, card = self.tr, calls.own_card(self.home)
        about = tr("Optional. It lets the others' Regalia address its mails to you.")
        return (
            TextField(tr("The name that the others will see."), card.name or suggested, LONGEST_SEAT_NAME),
            TextField(about, card.address, LONGEST_ADDRESS),
        )

    async def open(self, kept: KeptCall, beside: Path | None = None) -> Table | None:
        """Shows how a call stands, and does what the player picks. Returns its game, if they start it."""
        tr, details = self.tr, turn_files.call_details(self.tr, self.home, kept)
        if not (kept.is_own or kept.answers):
            text = [call_text.invites_you(tr, kept), "", *details]
            picked = await self._flow.ask(
                tr("An invitation"), text, [tr("Accept"), tr("Decline"), tr("Not now")]
            )
            if picked in (0, 1):
                await self._answer(kept, picked == 0, beside)
            return None
        options = [(tr("OK"), "")]
        options.append((tr("Send the invitation") if kept.is_own else tr("Send my answer"), "send"))
        if kept.is_own:
            options.append((tr("Start now, with bots in the empty seats"), "start"))
        options.append((tr("Withdraw it") if kept.is_own else tr("Take it off the list"), "close"))
        match await self._flow.pick(kept.name, [call_text.standing(tr, kept), "", *details], options):
            case "send":
                await self.send(kept)
            case "close":
                calls.close(self.home, kept)
            case "start":
                names = describe(kept.call.game).bot_names
                begin = partial(calls.start, self.home, kept, bots.MEDIUM, names)
                return await self._flow.work(tr("Starting…"), begin)
        return None

    async def _answer(self, kept: KeptCall, yes: bool, beside: Path | None) -> None:
        tr = self.tr
        if not calls.own_card(self.home).name:
            name, address = self._own_fields(calls.sole_guest(kept.call))
            rows = [(tr("Your name"), name), (tr("Your address"), address)]
            keep = Form(
                tr, tr("Your answer"), rows, tr("Go on"), lambda: self.home.card(name.text, address.text)
            )
            if not await self._flow.show(keep):
                return
        kept = calls.answer(self.home, kept, yes)
        if (account := Account.of(self.home)) and kept.can_be_mailed:
            await self._mail(account, kept)
        elif beside:
            await self._tell_written(kept, self._write(kept, True, beside), True)
        else:
            await self.send(kept)

    async def send(self, kept: KeptCall) -> None:
        tr = self.tr
        options: list[tuple[str | Label, Action]] = [
            (Label(tr("Save a draft mail"), tr("to open and send")), partial(self._save, kept, True)),
            (Label(tr("Save a file"), tr("to attach yourself")), partial(self._save, kept, False)),
            (Label(tr("Copy it as text"), tr("to paste in a mail")), partial(self._copy, kept)),
        ]
        if (account := Account.of(self.home)) and any(calls.recipients(kept)):
            by_mailbox = Label(tr("Send it now"), account.address)
            options.insert(0, (by_mailbox, lambda: self._mail(account, calls.owe_again(self.home, kept))))
        await self._flow.menu(
            tr("Send “{name}”", name=kept.name), tr.stopped(call_text.standing(tr, kept)), options
        )

    async def _mail(self, account: Account, kept: KeptCall) -> None:
        tr, client = self.tr, mail_client(self.tr, self.home, account)
        events = await self._flow.work(tr("Sending…"), lambda: list(client.calls.send(kept)))
        said = [line for event in events for line in turn_files.describe_event(tr, event)]
        await self._flow.ask(tr("Your mailbox"), said)

    def _write(self, kept: KeptCall, as_draft: bool, out: Path) -> Path:
        return call_files.write(self.home, kept, out, as_draft, call_text.mail_text(self.tr, kept))

    async def _save(self, kept: KeptCall, as_draft: bool) -> None:
        title = self.tr("Save a draft mail") if as_draft else self.tr("Save a file")
        if path := await ask_where(self._flow, self.home, title, partial(self._write, kept, as_draft)):
            remember_folder(self.home, path)
            await self._tell_written(kept, path, as_draft or call_files.is_draft(path))

    async def _tell_written(self, kept: KeptCall, path: Path, is_draft: bool) -> None:
        tr = self.tr
        answers = [tr("OK")] if is_draft else [tr("OK"), tr("Copy a text for the mail")]
        if await self._flow.ask(tr("Saved"), [call_text.written(tr, kept, path, is_draft)], answers) == 1:
            self._flow.page.app.copy_to_clipboard(call_text.mail_text(tr, kept).body)

    async def _copy(self, kept: KeptCall) -> None:
        tr, body = self.tr, call_text.mail_text(self.tr, kept).body
        self._flow.page.app.copy_to_clipboard(f"{body}\n{call_files.armoured(kept)}")
        text = tr(
            "Paste it into a mail. If nothing pastes, your terminal does not allow copying: save a file."
        )
        if await self._flow.ask(tr("Copied"), text, [tr("I have sent it"), tr("Not yet")]) == 0:
            calls.delivered(self.home, kept, kept.unsent)


async def invite_friends(flow: Flow, home: Home) -> None:
    await Invitations(flow, home).invite()
