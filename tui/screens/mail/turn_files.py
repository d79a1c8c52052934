"""Turn files in the app: importing them, answering invitations, sending and reminding."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from engine.errors import Problem
from sync.device.calls import KeptCall
from sync.device.contacts import LONGEST_ADDRESS, card_texts
from sync.home import Home
from sync.mail.account import Account
from sync.mail.events import MailEvent
from sync.table import Table
from sync.table.view import Seat
from sync.turnfiles import calls, incoming, outgoing
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.incoming import Receipt, Refusal
from tui.games import describe, wording_for
from tui.paths import (
    is_folder,
    meant,
    remember_folder,
    remember_reply_folder,
    usual_folder,
)
from tui.screens.dialogs.file_picker import FilePicker, Found
from tui.screens.dialogs.form import Form
from tui.screens.flow import Action, Flow
from tui.screens.saving import ask_where
from tui.text import turn_files
from tui.text.calls import call_writer
from tui.text.identity import contact_outcome
from tui.text.mail.letter import mail_writer
from tui.text.prompter import Label
from tui.text.status import standing
from tui.text.translator import Translator
from tui.widgets.fields import TextField

if TYPE_CHECKING:
    from sync.mail.client import MailClient


# Asks about a call. It is given the folder that the call came from, if any.
AnswerCall: TypeAlias = Callable[[KeptCall, Path | None], Awaitable[object]]


def mail_client(tr: Translator, home: Home, account: Account) -> "MailClient":
    # The mail libraries are slow to import.
    from sync.mail.client import MailClient

    return MailClient(home, account, mail_writer(tr, home), call_writer(tr))


class TurnFiles:
    def __init__(self, flow: Flow, home: Home) -> None:
        self._flow, self.tr, self.home = flow, flow.tr, home
        self._write_mail = mail_writer(self.tr, home)

    async def bring_in(
        self, pasted: str = "", at: Table | None = None, answer_call: AnswerCall | None = None
    ) -> Table | None:
        """Imports a file and returns its game. News for `at`, the game on screen, needs no dialog."""
        tr = self.tr
        about = tr("Choose a turn file or a saved mail. You can also drop one here, or paste a mail's text.")
        found: Found | None = meant(pasted) or pasted
        found = found or await self._flow.show(
            FilePicker(tr, tr("Import a turn file"), about, usual_folder(self.home))
        )
        if not found:
            return None
        if isinstance(found, str):
            arrivals = [(tr("The pasted text"), found.encode(errors="replace"))]
        else:
            arrivals = [(path.name, incoming.read(path)) for path in found]

        def take(rejoin: bool = False) -> list[MailEvent]:
            return list(incoming.receive(self.home, arrivals, accept=False, rejoin=rejoin))

        results = await self._flow.work(tr("Checking every move…"), take)
        if all(isinstance(each, Refusal) and each.problem.id == "turn_file_is_card" for each in results):
            added = self.home.contacts.add_all([text for _, data in arrivals for text in card_texts(data)])
            await self._flow.ask(tr("Contact card"), [contact_outcome(tr, each) for each in added])
            return None
        if any(isinstance(each, Receipt) and each.news.recalled for each in results):
            text = tr(
                "This turn file gives you a seat by a motion that you did not sign. Go on with its version "
                "of the game?"
            )
            if await self._flow.ask(tr("A seat for you"), text, [tr("Not now"), tr("Take my seat")]) == 1:
                results = await self._flow.work(tr("Checking every move…"), partial(take, rejoin=True))
        receipts = [each for each in results if isinstance(each, Receipt)]
        said = self.told(results)
        if not receipts and not all(isinstance(each, Refusal) for each in results):
            if isinstance(found, list):
                remember_folder(self.home, found[0])
            return await self._after_calls(
                results, found[0].parent if isinstance(found, list) else None, answer_call
            )
        if not receipts:
            await self._flow.ask(tr("That was not imported"), said)
            return None
        if isinstance(found, list):
            remember_folder(self.home, found[0])
            for receipt in receipts:
                remember_reply_folder(receipt.table, found[0])
        table = receipts[0].table
        elsewhere = at is not None and at.chain.id != table.chain.id
        if table.status.restored:
            # The question that follows gives the warning.
            said = [line for line in said if line != turn_files.restore_warning(tr)]
        if len(said) > 1 or not (table.status.invited or (receipts[0].news.anything and not elsewhere)):
            await self._flow.ask(tr("Imported"), said)
        return table if await self.answer_invitation(table) else None

    async def _after_calls(
        self, results: list[MailEvent], folder: Path | None, answer_call: AnswerCall | None
    ) -> Table | None:
        """Asks about each call that came, and tells of the answers. Returns a game that they started."""
        asked = [r for r in results if answer_call and isinstance(r, Called) and not r.kept.table]
        if said := self.told(each for each in results if each not in asked):
            await self._flow.ask(self.tr("Imported"), said)
        for called in asked:
            assert answer_call
            await answer_call(calls.reopen(self.home, called.kept), folder)
        return next((each.table for each in results if isinstance(each, Answered) and each.table), None)

    async def answer_invitation(self, table: Table) -> bool:
        """Asks the player to take their seat, if invited. Returns whether the game can be played."""
        if not table.status.invited:
            return True
        tr, wording = self.tr, wording_for(table.game.id, self.tr, table.names)
        if table.status.restored:
            return await self._confirm_restored(table)
        opening = tr("“{name}”, a game of {title}.", name=table.name, title=tr(describe(table.game.id).title))
        text = [opening, "", *turn_files.seats(tr, self.home, table), "", *turn_files.terms(wording, table)]
        if table.view.step > 0:
            text.insert(1, tr("It is under way."))
        if await self._flow.ask(tr("An invitation"), text, [tr("Take my seat"), tr("Not now")]) != 0:
            return False
        table.exchange.accept()
        return True

    async def _confirm_restored(self, table: Table) -> bool:
        tr = self.tr
        where = tr("“{name}” is at step {step}.", name=table.name, step=table.view.step)
        text = [f"{where} {tr.stopped(standing(tr, table.status))}", "", turn_files.restore_warning(tr)]
        answers = [tr("Not now"), tr("This is the latest: play on")]
        if await self._flow.ask(tr("A restored game"), text, answers) != 1:
            return False
        table.exchange.accept()
        return True

    def told(self, events: Iterable[MailEvent]) -> list[str]:
        return [line for event in events for line in turn_files.describe_event(self.tr, event)]

    async def send(self, table: Table) -> None:
        tr = self.tr
        if table.view.step == 0 and not self.home.card().address:
            address = TextField(
                tr("Optional. It lets the others' Regalia address its mails to you."), "", LONGEST_ADDRESS
            )
            rows = [(tr("Your address"), address)]
            await self._flow.show(
                Form(tr, tr("Replies"), rows, tr("Go on"), lambda: self.home.card(address=address.text))
            )
        options: list[tuple[str | Label, Action]] = [
            (Label(tr("Save a turn file"), tr("to attach yourself")), partial(self._save, table, False)),
            (Label(tr("Save a draft mail"), tr("to open and send")), partial(self._save, table, True)),
            (Label(tr("Copy it as text"), tr("to paste in a mail")), partial(self._copy, table)),
        ]
        if account := Account.of(self.home):
            by_mailbox = Label(tr("Send it now"), account.address)
            options.insert(0, (by_mailbox, partial(self._mail, account, table, False)))
        for name in table.status.undelivered:
            label = tr("Correct {name}'s address", name=name)
            options.append((label, partial(self._correct_address, table, table.seat_named(name), label)))
        who = table.status.file_for or [table.names[seat] for seat in table.view.voices(table.view.others)]
        text = tr(
            "One turn file goes to {names}. The moves in it can no longer be undone.", names=tr.series(who)
        )
        await self._flow.menu(tr("Send “{name}”", name=table.name), text, options)

    async def _correct_address(self, table: Table, seat: int, title: str) -> None:
        tr, known = self.tr, self.home.address_of(table, table.view.tip.holder_at(Seat(seat)))
        address = TextField(tr("Where their turn files should go."), known, LONGEST_ADDRESS)

        def correct() -> bool:
            self.home.correct_address(table, seat, address.text)
            return True

        if await self._flow.show(Form(tr, title, [(tr("Mail address"), address)], tr("Go on"), correct)):
            await self.send(table)

    async def remind(self, table: Table) -> None:
        """Mails a reminder or, with no mailbox, saves it as a draft. It asks no questions."""
        if not table.exchange.awaited():
            raise Problem("nobody_to_remind")
        if account := Account.of(self.home):
            await self._mail(account, table, True)
        else:
            written = outgoing.write(self.home, table, usual_folder(self.home), True, True, self._write_mail)
            await self._flow.ask(self.tr("A reminder"), [turn_files.written(self.tr, table, written)])

    async def draft(self, table: Table) -> None:
        """Saves the reply as a draft mail, beside the file that came in. It asks no questions."""
        folder = Path(table.notes.reply_folder)
        if not (table.notes.reply_folder and is_folder(folder)):
            folder = usual_folder(self.home)
        written = outgoing.write(self.home, table, folder, True, False, self._write_mail)
        await self._flow.ask(self.tr("Saved"), [turn_files.written(self.tr, table, written)])

    async def sync(self) -> None:
        tr = self.tr
        if not (account := Account.of(self.home)):
            raise Problem("no_mailbox")
        events = await self._flow.work(
            tr("Reading your mailbox…"), lambda: list(mail_client(self.tr, self.home, account).sync())
        )
        said = self.told(events) or [tr("Nothing to take in, and nothing to send.")]
        await self._flow.ask(tr("Your mailbox"), said)

    async def _mail(self, account: Account, table: Table, remind: bool) -> None:
        sent = await self._flow.work(
            self.tr("Sending…"), lambda: list(mail_client(self.tr, self.home, account).send(table, remind))
        )
        await self._flow.ask(self.tr("Your mailbox"), self.told(sent))

    async def _save(self, table: Table, as_draft: bool) -> None:
        tr = self.tr

        def write(out: Path) -> outgoing.Written:
            return outgoing.write(self.home, table, out, as_draft, False, self._write_mail)

        title = tr("Save a draft mail") if as_draft else tr("Save a turn file")
        if written := await ask_where(self._flow, self.home, title, write):
            remember_folder(self.home, written.path)
            summary = written.mail_text.body.splitlines()[:-2]
            text = [turn_files.written(tr, table, written), "", *summary]
            if await self._flow.ask(tr("Saved"), text, [tr("OK"), tr("Copy this summary")]) == 1:
                self._flow.page.app.copy_to_clipboard(written.mail_text.body)

    async def _copy(self, table: Table) -> None:
        tr, packed = self.tr, table.exchange.pack(self.home.card().address)
        self._flow.page.app.copy_to_clipboard(f"{self._write_mail(table, packed, False).body}\n{packed.text}")
        text = tr(
            "Paste it into a mail. If nothing pastes, your terminal does not allow copying: save a file."
        )
        if await self._flow.ask(tr("Copied"), text, [tr("I have sent it"), tr("Not yet")]) == 0:
            table.exchange.delivered(packed, packed.to)
