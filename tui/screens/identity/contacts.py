"""This player's own contact card, and those of their friends."""

from sync.device.contacts import LONGEST_ADDRESS, Card, card_text
from sync.home import LONGEST_SEAT_NAME, Home
from sync.turnfiles import incoming, outgoing
from tui.paths import dropped, usual_folder
from tui.screens.dialogs.form import Form
from tui.screens.dialogs.message import Dialog
from tui.screens.flow import Flow
from tui.text import identity
from tui.text.prompter import Label
from tui.widgets.fields import TextField


async def add_contact(flow: Flow, home: Home) -> Card | None:
    tr = flow.tr
    text = TextField(
        tr("Paste your friend's contact card, the line that starts with “regalia1-”, or drop its file."),
        "",
        4096,
        rows=3,
    )
    name = TextField(tr("Optional, if the contact card has a name."), "", LONGEST_SEAT_NAME)
    address = TextField(
        tr("Optional: where to mail them, if the contact card does not say."), "", LONGEST_ADDRESS
    )
    rows = [(tr("Contact card"), text), (tr("Name"), name), (tr("Mail address"), address)]

    def add() -> Card:
        files = dropped(text.text)
        given = card_text(incoming.read(files[0])) if files else text.text
        return home.contacts.add(given, name.text, address.text)

    if card := await flow.show(Form(tr, tr("Add a contact"), rows, tr("Add"), add)):
        await flow.ask(tr("Added"), identity.contact_added(tr, card))
    return card


async def choose_contact(flow: Flow, home: Home, title: str, text: str) -> Card | None:
    known = home.contacts.all()
    labels = [Label(card.name, card.holder.fingerprint) for card in known]
    fingerprints = [card.holder.fingerprint for card in known]
    number = await flow.show(Dialog(flow.tr, title, text, [*labels, flow.tr("Add a contact…")], fingerprints))
    return None if number is None else known[number] if number < len(known) else await add_contact(flow, home)


async def show_own_card(flow: Flow, home: Home) -> None:
    tr = flow.tr
    if not home.card().name and not await _edit_card(flow, home):
        return
    card = home.card()
    text = [
        tr("Send this line to your friends. It is public, and holds no secret."),
        *("", str(card), ""),
        tr("Its fingerprint is {fingerprint}.", fingerprint=card.holder.fingerprint),
    ]
    answer = await flow.ask(
        card.name, text, [tr("Copy it"), tr("Save it as a file"), tr("Change it"), tr("Copy its fingerprint")]
    )
    if answer in (0, 3):
        flow.page.app.copy_to_clipboard(str(card) if answer == 0 else card.holder.fingerprint)
        await flow.ask(tr("Copied"), tr("If nothing pastes, your terminal does not allow it: save a file."))
    elif answer == 1:
        path = usual_folder(home) / f"regalia-card-{card.holder.fingerprint[:4]}.txt"
        outgoing.write_card(path, card)
        await flow.ask(tr("Saved"), tr("Wrote {path}.", path=path))
    elif answer == 2 and await _edit_card(flow, home):
        await show_own_card(flow, home)


async def _edit_card(flow: Flow, home: Home) -> Card | None:
    tr, card = flow.tr, home.card()
    usual = card.name or home.settings().get("name", "")
    name = TextField(tr("The name that friends will see."), usual, LONGEST_SEAT_NAME)
    address = TextField(
        tr("Optional: where your turn files should be mailed."), card.address, LONGEST_ADDRESS
    )
    rows = [(tr("Name"), name), (tr("Mail address"), address)]
    form = Form(tr, tr("My contact card"), rows, tr("Save"), lambda: home.card(name.text, address.text))
    return await flow.show(form)


async def edit_contacts(flow: Flow, home: Home) -> None:
    tr = flow.tr
    if not (
        card := await choose_contact(
            flow, home, tr("Contacts"), tr("Compare each fingerprint with its owner.")
        )
    ):
        return
    text = [card.holder.fingerprint, card.address or tr("No mail address.")]
    answer = await flow.ask(card.name, text, [tr("OK"), tr("Change the name or address"), tr("Remove")])
    if answer == 1:
        name, address = (
            TextField("", card.name, LONGEST_SEAT_NAME),
            TextField("", card.address, LONGEST_ADDRESS),
        )
        rows = [(tr("Name"), name), (tr("Mail address"), address)]

        def change() -> Card:
            return home.contacts.add(str(card), name.text, address.text)

        await flow.show(Form(tr, card.name, rows, tr("Save"), change))
    elif answer == 2:
        home.contacts.remove(card.name)
