"""Setting the mailbox up, and its menu."""

from functools import partial

from sync.device.contacts import LONGEST_ADDRESS
from sync.home import Home
from sync.mail.account import PROVIDERS, Account, make_account
from tui.screens.dialogs.form import Form
from tui.screens.flow import Action, Flow
from tui.screens.mail.turn_files import TurnFiles, mail_client
from tui.text import turn_files
from tui.text.prompter import Label
from tui.widgets.fields import LONGEST_SECRET, Field, Switch, TextField


async def open_mailbox(flow: Flow, home: Home) -> None:
    tr = flow.tr
    if not (account := Account.of(home)):
        await _set_mailbox_up(flow, home, None)
        return
    watching = bool(home.settings().get("watch", True))

    async def remember(**settings: object) -> None:
        home.remember(**settings)

    watch = Label(tr("Watch it while Regalia is open"), tr("on") if watching else tr("off"))
    options: list[tuple[str | Label, Action]] = [
        (tr("Sync now"), TurnFiles(flow, home).sync),
        (watch, partial(remember, watch=not watching)),
        (tr("Change its settings"), partial(_set_mailbox_up, flow, home, account)),
        (tr("Forget it"), partial(remember, mail=None)),
    ]
    await flow.menu(tr("Mailbox"), turn_files.mailbox_ready(tr, account), options)


async def _set_mailbox_up(flow: Flow, home: Home, old: Account | None) -> None:
    tr, kept = flow.tr, old.settings() if old else {}
    known = tr("Leave it empty to use the provider's. Otherwise type SERVER or SERVER:PORT.")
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
        name: TextField(
            about,
            kept.get(name, ""),
            LONGEST_SECRET,
            masked=name == "password",
            blank=blanks.get(name, ""),
        )
        for name, (_, about) in texts.items()
    }
    address = TextField(tr("Your own."), old.address if old else home.card().address, LONGEST_ADDRESS)
    providers = [(None, tr("from the address")), *((name, name) for name in PROVIDERS)]
    provider = Switch(tr("Choose your provider if your address is at a domain of your own."), providers, None)
    kinds = [(False, tr("a password")), (True, tr("an OAuth2 token"))]
    oauth2 = Switch(tr("Outlook.com accepts only OAuth2."), kinds, bool(old and old.oauth2))
    rows: list[tuple[str, Field]] = [(label, entries[name]) for name, (label, _) in texts.items()]
    rows[2:2] = [(tr("It prints"), oauth2), (tr("Provider"), provider)]

    def check() -> Account:
        typed = {name: entry.text.strip() for name, entry in entries.items()}
        account = make_account(address.text, provider.value, oauth2.value, **typed)
        mail_client(tr, home, account).check()
        account.keep(home)
        return account

    form = Form(tr, tr("Mailbox"), [(tr("Mail address"), address), *rows], tr("Sign in"), check)
    if account := await flow.show(form):
        await flow.ask(tr("Mailbox"), turn_files.mailbox_ready(tr, account))
