"""Turn files in the app: importing them, answering invitations, sending and reminding."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import platformdirs

from engine.errors import Problem
from sync import incoming, outgoing
from sync.contacts import LONGEST_ADDRESS, card_text
from sync.home import Home
from sync.incoming import Receipt, Refusal
from sync.mail.account import Account
from sync.mail.happenings import Happening
from sync.table import Table
from tui.screens.base import Page
from tui.screens.errand import Errand, Step
from tui.screens.picker import LONGEST_PATHS, Found, Picker, dropped, typed_path
from tui.screens.questionnaire import Questionnaire
from tui.text import post
from tui.text.cards import contact_added
from tui.text.catalogue import BOXES, wording_for
from tui.text.prompter import Label
from tui.widgets.form import Entry

if TYPE_CHECKING:
    from sync.mail.postman import Postman


T = TypeVar("T")


def usual_folder(home: Home) -> Path:
    """The one last used, or else where mail programs save attachments."""
    folders = (home.settings().get("folder"), platformdirs.user_downloads_path())
    return next((Path(folder) for folder in folders if folder and Path(folder).is_dir()), Path.cwd())


async def ask_where(errand: Errand, home: Home, title: str, write: Callable[[Path], T]) -> T | None:
    """The form stays, with the reason, until the writing works or is given up."""
    tr = errand.tr
    where = Entry(tr("A folder, or the path of the file."), str(usual_folder(home)), LONGEST_PATHS)
    form = Questionnaire(
        tr, title, [(tr("Save in"), where)], tr("Save"), lambda: write(typed_path(where.text))
    )
    return await errand.show(form)


class Courier(Errand):
    def __init__(self, page: Page[Any], home: Home) -> None:
        super().__init__(page)
        self.home = home
        self._scribe = partial(post.letter, self.tr)

    async def bring_in(self, pasted: str = "", at: Table | None = None) -> Table | None:
        """Returns the game that the file was for. `at` is the one on the screen, which speaks for itself."""
        tr = self.tr
        about = tr("Choose a turn file or a saved mail. You can also drop one here, or paste a mail's text.")
        found: Found | None = dropped(pasted) or pasted
        found = found or await self.show(Picker(tr, tr("Import a turn file"), about, usual_folder(self.home)))
        if not found:
            return None
        if isinstance(found, str):
            arrivals = [(tr("The pasted text"), found.encode(errors="replace"))]
        else:
            arrivals = [(path.name, incoming.read(path)) for path in found]

        def take(rejoin: bool = False) -> list[Happening]:
            return list(incoming.receive(self.home, arrivals, accept=False, rejoin=rejoin))

        results = await self.work(tr("Checking every move…"), take)
        if all(isinstance(each, Refusal) and each.problem.id == "turn_file_is_card" for each in results):
            await self.ask(tr("A card"), contact_added(tr, self.home.contacts.add(card_text(arrivals[0][1]))))
            return None
        if any(isinstance(each, Receipt) and each.news.recalled for each in results):
            text = tr(
                "This file seats you under a motion that you did not sign. Go on with the game as it has it?"
            )
            if await self.ask(tr("A seat for you"), text, [tr("Not now"), tr("Take my seat")]) == 1:
                results = await self.work(tr("Checking every move…"), partial(take, rejoin=True))
        receipts = [each for each in results if isinstance(each, Receipt)]
        said = self.told(results)
        if not receipts:
            await self.ask(tr("That was not imported"), said)
            return None
        if isinstance(found, list):
            self.home.remember(folder=str(found[0].resolve().parent))
        table = receipts[0].table
        elsewhere = at is not None and at.chain.id != table.chain.id
        if len(said) > 1 or not (table.status.invited or (receipts[0].news.anything and not elsewhere)):
            await self.ask(tr("Imported"), said)
        return table if await self.answer_invitation(table) else None

    async def answer_invitation(self, table: Table) -> bool:
        """Whether the game can now be played."""
        if not table.status.invited:
            return True
        tr, wording = self.tr, wording_for(table.game.id, self.tr, table.names)
        opening = tr("“{name}”, a game of {title}.", name=table.name, title=tr(BOXES[table.game.id].title))
        text = [opening, "", *post.seats(tr, self.home, table), "", *post.terms(wording, table)]
        if table.view.step > 0:
            text.insert(1, tr("It is under way. Be sure that this is its latest file before you move."))
        if await self.ask(tr("An invitation"), text, [tr("Take my seat"), tr("Not now")]) != 0:
            return False
        table.post.accept()
        return True

    def told(self, happenings: Iterable[Happening]) -> list[str]:
        return [line for happening in happenings for line in post.happened(self.tr, happening)]

    async def send(self, table: Table) -> None:
        tr = self.tr
        if table.view.step == 0 and not self.home.card().address:
            address = Entry(
                tr("Optional. It lets the others' Regalia address its mails to you."), "", LONGEST_ADDRESS
            )
            rows = [(tr("Your address"), address)]
            await self.show(
                Questionnaire(
                    tr, tr("Replies"), rows, tr("Go on"), lambda: self.home.card(address=address.text)
                )
            )
        options: list[tuple[str | Label, Step]] = [
            (Label(tr("Save a turn file"), tr("to attach yourself")), partial(self._save, table, False)),
            (Label(tr("Save a draft mail"), tr("to open and send")), partial(self._save, table, True)),
            (Label(tr("Copy it as text"), tr("to paste in a mail")), partial(self._copy, table)),
        ]
        if account := Account.of(self.home):
            by_mailbox = Label(tr("Send it now"), account.address)
            options.insert(0, (by_mailbox, partial(self._mail, account, table, False)))
        who = table.status.file_for or [table.names[seat] for seat in table.view.voices(table.view.others)]
        text = tr("One file goes to {names}. What it holds can no longer be undone.", names=tr.series(who))
        await self.menu(tr("Send “{name}”", name=table.name), text, options)

    async def remind(self, table: Table) -> None:
        """One key does it all."""
        if not table.post.awaited():
            raise Problem("nobody_to_remind")
        if account := Account.of(self.home):
            await self._mail(account, table, True)
        else:
            written = outgoing.write(self.home, table, usual_folder(self.home), True, True, self._scribe)
            await self.ask(self.tr("A reminder"), [post.written(self.tr, table, written)])

    async def sync(self) -> None:
        tr = self.tr
        if not (account := Account.of(self.home)):
            raise Problem("no_mailbox")
        happenings = await self.work(tr("Reading your mailbox…"), lambda: list(self.postman(account).sync()))
        said = self.told(happenings) or [tr("Nothing to take in, and nothing to send.")]
        await self.ask(tr("Your mailbox"), said)

    def postman(self, account: Account) -> "Postman":
        # The mail libraries are slow to import.
        from sync.mail.postman import Postman

        return Postman(self.home, account, self._scribe)

    async def _mail(self, account: Account, table: Table, remind: bool) -> None:
        sent = await self.work(self.tr("Sending…"), lambda: list(self.postman(account).send(table, remind)))
        await self.ask(self.tr("Your mailbox"), self.told(sent))

    async def _save(self, table: Table, as_draft: bool) -> None:
        tr = self.tr

        def write(out: Path) -> outgoing.Written:
            return outgoing.write(self.home, table, out, as_draft, False, self._scribe)

        title = tr("Save a draft mail") if as_draft else tr("Save a turn file")
        if written := await ask_where(self, self.home, title, write):
            self.home.remember(folder=str(written.path.resolve().parent))
            summary = written.letter.body.splitlines()[:-2]
            text = [post.written(tr, table, written), "", *summary]
            if await self.ask(tr("Saved"), text, [tr("OK"), tr("Copy this summary")]) == 1:
                self.page.app.copy_to_clipboard(written.letter.body)

    async def _copy(self, table: Table) -> None:
        tr, packet = self.tr, table.post.pack(self.home.card().address)
        self.page.app.copy_to_clipboard(f"{self._scribe(table, packet, False).body}\n{packet.text}")
        text = tr(
            "Paste it into a mail. If nothing pastes, your terminal does not allow copying: save a file."
        )
        if await self.ask(tr("Copied"), text, [tr("I have sent it"), tr("Not yet")]) == 0:
            table.post.delivered(packet, packet.to)
