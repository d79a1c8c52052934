"""The lobby's Play by mail menu."""

from functools import partial

from sync.home import Home
from sync.mail.account import Account
from tui.screens.flow import Flow
from tui.screens.identity.contacts import add_contact, edit_contacts, show_own_card
from tui.screens.identity.key_backup import back_up_key, restore_key, set_passphrase
from tui.screens.mail.invite import invite_friends
from tui.screens.mail.mailbox_setup import open_mailbox
from tui.text import turn_files
from tui.text.prompter import Label

DAYS_AWAY = (3, 7, 14, 21, 30)


async def say_away(flow: Flow, home: Home) -> None:
    tr, title = flow.tr, flow.tr("Say that I am away")
    options = [(tr.plural("For {n} day", "For {n} days", days), days) for days in DAYS_AWAY]
    text = tr("The other players are told, and their Regalia sends you no reminders meanwhile.")
    if (days := await flow.pick(title, text, [*options, (tr("I am back"), 0)])) is not None:
        await flow.ask(title, turn_files.absence(tr, home.announce(days_away=days)))


async def open_mail_menu(flow: Flow, home: Home) -> None:
    tr = flow.tr
    text = tr(
        "Invite your friends by their mail addresses, or swap contact cards and seat them in a new game. "
        "You play by passing turn files, by hand or through your mailbox."
    )
    while True:
        account = Account.of(home)
        options = [
            (Label(tr("Invite friends"), tr("to a new game")), invite_friends),
            (Label(tr("My contact card"), tr("to give to friends")), show_own_card),
            (Label(tr("Add a contact"), tr("from their contact card")), add_contact),
            (Label(tr("Contacts")), edit_contacts),
            (Label(tr("Mailbox"), account.address if account else tr("optional")), open_mailbox),
            (Label(tr("Back up my key")), back_up_key),
            (Label(tr("Restore a key")), restore_key),
            (Label(tr("Passphrase"), tr("on") if home.keyring.is_locked() else tr("off")), set_passphrase),
            (Label(tr("Say that I am away"), tr("to get no reminders")), say_away),
        ]
        actions = [(label, partial(run, flow, home)) for label, run in options]
        if not await flow.menu(tr("Play by mail"), text, actions):
            return
