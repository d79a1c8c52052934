"""The post office: this player's card, contacts, mailbox and key."""

from collections.abc import Callable
from functools import partial

from engine.errors import Problem
from sync import incoming, outgoing
from sync.contacts import LONGEST_ADDRESS, Card, card_text
from sync.home import LONGEST_SEAT_NAME
from sync.mail.account import PROVIDERS, Account, make_account
from tui.screens.courier import Courier, usual_folder
from tui.screens.errand import Step
from tui.screens.picker import LONGEST_PATHS, Picker, dropped, typed_path
from tui.screens.questionnaire import Questionnaire
from tui.text import cards, post
from tui.text.prompter import Label
from tui.widgets.form import Entry, Field, Switch

LONGEST_SECRET = 1024


class Office(Courier):
    async def open(self) -> None:
        tr = self.tr
        while True:
            account = Account.of(self.home)
            options: list[tuple[str | Label, Step]] = [
                (Label(tr("My card"), tr("to give to friends")), self._own_card),
                (Label(tr("Add a contact"), tr("from a friend's card")), self.add_contact),
                (tr("Contacts"), self._contacts),
                (Label(tr("Mailbox"), account.address if account else tr("optional")), self._mailbox),
                (Label(tr("Back up my key")), self._back_up),
                (Label(tr("Restore a key")), self._restore),
                (
                    Label(tr("Passphrase"), tr("on") if self.home.keyring.is_locked() else tr("off")),
                    self._lock,
                ),
            ]
            text = tr(
                "To play by mail, swap cards with your friends. Then seat them in a new game, and send "
                "them its file. You take turns by passing files, by hand or through your mailbox."
            )
            if not await self.menu(tr("Play by mail"), text, options):
                return

    async def add_contact(self) -> Card | None:
        tr = self.tr
        text = Entry(
            tr("Paste your friend's card, the line that starts with “regalia1-”, or drop its file."),
            "",
            4096,
            rows=3,
        )
        name = Entry(tr("Optional, if the card has a name."), "", LONGEST_SEAT_NAME)
        address = Entry(tr("Optional: where to mail them, if the card does not say."), "", LONGEST_ADDRESS)
        rows = [(tr("Card"), text), (tr("Name"), name), (tr("Mail address"), address)]

        def add() -> Card:
            files = dropped(text.text)
            given = card_text(incoming.read(files[0])) if files else text.text
            return self.home.contacts.add(given, name.text, address.text)

        if card := await self.show(Questionnaire(tr, tr("Add a contact"), rows, tr("Add"), add)):
            await self.ask(tr("Added"), cards.contact_added(tr, card))
        return card

    async def choose_contact(self, title: str, text: str) -> Card | None:
        known = self.home.contacts.all()
        labels = [Label(card.name, card.holder.fingerprint) for card in known]
        number = await self.ask(title, text, [*labels, self.tr("Add a contact…")])
        return None if number is None else known[number] if number < len(known) else await self.add_contact()

    async def _own_card(self) -> None:
        tr = self.tr
        if not self.home.card().name and not await self._edit_card():
            return
        card = self.home.card()
        text = [
            tr("Send this line to your friends. It is public, and holds no secret."),
            *("", str(card), ""),
            tr("Its fingerprint is {fingerprint}.", fingerprint=card.holder.fingerprint),
        ]
        answer = await self.ask(card.name, text, [tr("Copy it"), tr("Save it as a file"), tr("Change it")])
        if answer == 0:
            self.page.app.copy_to_clipboard(str(card))
            await self.ask(
                tr("Copied"), tr("If nothing pastes, your terminal does not allow it: save a file.")
            )
        elif answer == 1:
            path = usual_folder(self.home) / f"regalia-card-{card.holder.fingerprint[:4]}.txt"
            outgoing.write_card(path, card)
            await self.ask(tr("Saved"), tr("Wrote {path}.", path=path))
        elif answer == 2 and await self._edit_card():
            await self._own_card()

    async def _edit_card(self) -> Card | None:
        tr, card = self.tr, self.home.card()
        usual = card.name or self.home.settings().get("name", "")
        name = Entry(tr("The name that friends will see."), usual, LONGEST_SEAT_NAME)
        address = Entry(
            tr("Optional: where your turn files should be mailed."), card.address, LONGEST_ADDRESS
        )
        rows = [(tr("Name"), name), (tr("Mail address"), address)]
        form = Questionnaire(
            tr, tr("My card"), rows, tr("Save"), lambda: self.home.card(name.text, address.text)
        )
        return await self.show(form)

    async def _contacts(self) -> None:
        tr = self.tr
        if not (
            card := await self.choose_contact(tr("Contacts"), tr("Compare each fingerprint with its owner."))
        ):
            return
        text = [card.holder.fingerprint, card.address or tr("No mail address.")]
        answer = await self.ask(card.name, text, [tr("OK"), tr("Change the name or address"), tr("Remove")])
        if answer == 1:
            name, address = Entry("", card.name, LONGEST_SEAT_NAME), Entry("", card.address, LONGEST_ADDRESS)
            rows = [(tr("Name"), name), (tr("Mail address"), address)]

            def change() -> Card:
                return self.home.contacts.add(str(card), name.text, address.text)

            await self.show(Questionnaire(tr, card.name, rows, tr("Save"), change))
        elif answer == 2:
            self.home.contacts.remove(card.name)

    async def _mailbox(self) -> None:
        tr = self.tr
        if not (account := Account.of(self.home)):
            await self._set_mailbox_up(None)
            return
        watching = bool(self.home.settings().get("watch"))

        async def remember(**settings: object) -> None:
            self.home.remember(**settings)

        watch = Label(tr("Watch it while Regalia is open"), tr("on") if watching else tr("off"))
        options: list[tuple[str | Label, Step]] = [
            (tr("Sync now"), self.sync),
            (watch, partial(remember, watch=not watching)),
            (tr("Change its settings"), partial(self._set_mailbox_up, account)),
            (tr("Forget it"), partial(remember, mail=None, watch=False)),
        ]
        await self.menu(tr("Mailbox"), post.mailbox_ready(tr, account), options)

    async def _set_mailbox_up(self, old: Account | None) -> None:
        tr, kept = self.tr, old.settings() if old else {}
        known = tr("Left empty, it follows from the provider. Otherwise HOST or HOST:PORT.")
        texts = {
            "password": (
                tr("App password"),
                tr("Not your usual one: make it in your account's security settings."),
            ),
            "command": (tr("Or its command"), tr("A command that prints the password, or an OAuth2 token.")),
            "imap": (tr("IMAP server"), known),
            "smtp": (tr("SMTP server"), known),
            "user": (tr("User name"), tr("Optional, if it is your address.")),
            "folder": (
                tr("Folder"),
                tr("Where turn files arrive: INBOX if empty. No mail in it is changed."),
            ),
            "ca_file": (tr("CA file"), tr("Optional: the authority of a private server's certificate.")),
        }
        blanks = dict.fromkeys(("imap", "smtp"), tr("the provider's")) | dict.fromkeys(
            ("password", "command"), tr("none")
        )
        blanks |= {"user": tr("your address"), "folder": "INBOX", "ca_file": tr("the system's")}
        entries = {
            name: Entry(
                about,
                kept.get(name, ""),
                LONGEST_SECRET,
                masked=name == "password",
                blank=blanks.get(name, ""),
            )
            for name, (_, about) in texts.items()
        }
        address = Entry(tr("Your own."), old.address if old else self.home.card().address, LONGEST_ADDRESS)
        providers = [(None, tr("from the address")), *((name, name) for name in PROVIDERS)]
        provider = Switch(tr("Choose one if it hosts an address at a domain of your own."), providers, None)
        kinds = [(False, tr("a password")), (True, tr("an OAuth2 token"))]
        oauth2 = Switch(tr("Outlook.com accepts only OAuth2."), kinds, bool(old and old.oauth2))
        rows: list[tuple[str, Field]] = [(label, entries[name]) for name, (label, _) in texts.items()]
        rows[2:2] = [(tr("It prints"), oauth2), (tr("Provider"), provider)]

        def check() -> Account:
            typed = {name: entry.text.strip() for name, entry in entries.items()}
            account = make_account(address.text, provider.value, oauth2.value, **typed)
            self.postman(account).check()
            account.keep(self.home)
            return account

        form = Questionnaire(tr, tr("Mailbox"), [(tr("Mail address"), address), *rows], tr("Sign in"), check)
        if account := await self.show(form):
            await self.ask(tr("Mailbox"), post.mailbox_ready(tr, account))

    def _new_passphrase(self, about: str) -> tuple[list[tuple[str, Field]], Callable[[], str]]:
        first, again = (Entry(about, "", LONGEST_SECRET, masked=True) for _ in range(2))

        def chosen() -> str:
            if first.text != again.text:
                raise Problem("passphrases_differ")
            return first.text

        return [(self.tr("Passphrase"), first), (self.tr("Once more"), again)], chosen

    async def _back_up(self) -> None:
        tr, keyring = self.tr, self.home.keyring
        about = tr("It restores your seats on a new machine. Never put it in a folder that you share.")
        where = Entry(about, str(typed_path("~") / "regalia-key.txt"), LONGEST_PATHS)
        rows, chosen = self._new_passphrase(tr("Optional. It cannot be recovered."))

        def write() -> str:
            outgoing.write_backup(path := typed_path(where.text), keyring.backup(chosen()))
            return cards.backup_written(tr, path, bool(chosen()) or keyring.is_locked())

        form = Questionnaire(tr, tr("Back up my key"), [(tr("Save as"), where), *rows], tr("Save"), write)
        if said := await self.show(form):
            await self.ask(tr("Saved"), said)

    async def _restore(self) -> None:
        tr, keyring = self.tr, self.home.keyring
        about = tr("Choose the backup, drop it here, or paste its text.")
        if not (found := await self.show(Picker(tr, tr("Restore a key"), about, usual_folder(self.home)))):
            return
        source = tr("The pasted text") if isinstance(found, str) else str(found[0])
        data = found.encode(errors="replace") if isinstance(found, str) else incoming.read(found[0])
        typed = Entry(tr("Leave it empty if the backup has none."), "", LONGEST_SECRET, masked=True)

        def restore() -> str:
            return cards.key_restored(tr, keyring, keyring.restore(data, source, lambda: typed.text))

        form = Questionnaire(tr, tr("Restore a key"), [(tr("Passphrase"), typed)], tr("Restore"), restore)
        if said := await self.show(form):
            await self.ask(tr("Restored"), said)

    async def _lock(self) -> None:
        tr = self.tr
        rows, chosen = self._new_passphrase(
            tr("Asked for whenever Regalia starts. Leave both empty for none.")
        )

        def lock() -> str:
            self.home.keyring.lock(chosen())
            return cards.passphrase_set(tr, bool(chosen()))

        if said := await self.show(Questionnaire(tr, tr("Passphrase"), rows, tr("Save"), lock)):
            await self.ask(tr("Passphrase"), said)
