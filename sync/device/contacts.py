"""Other players' cards, kept by name."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from engine.errors import BadSetup, Problem
from saves import cards, names, unpacking
from saves.cards import LONGEST_ADDRESS, Card, looks_like_card, tidy_address
from saves.keys import Holder
from sync.device.keyring import Keyring

__all__ = [
    "LONGEST_ADDRESS",
    "Card",
    "Contacts",
    "card_text",
    "card_texts",
    "looks_like_card",
    "tidy_address",
]


def card_texts(saved: bytes) -> list[str]:
    """The text of each mail or file that holds a card, in whatever was saved. Never empty."""
    if texts := cards.texts_in(saved):
        return texts
    found = unpacking.items(saved)
    for problem in (problem for each in found for problem in each.unread):
        raise problem
    return [b"\n".join(text for each in found for _, text in each.texts).decode("latin-1")]


def card_text(saved: bytes) -> str:
    """The same as one text, where only one card is wanted."""
    return "\n".join(card_texts(saved))


class Contacts:
    def __init__(self, keyring: Keyring) -> None:
        self._keyring = keyring

    def all(self) -> list[Card]:
        documents = self._keyring.library().read("contacts") if self._keyring.find() else []
        return sorted(msgspec.convert(documents, list[Card]), key=lambda card: names.key(card.name))

    def with_key(self, holder: Holder) -> Card | None:
        return next((card for card in self.all() if card.holder == holder), None)

    def named(self, name: str) -> Card | None:
        return next((card for card in self.all() if names.key(card.name) == names.key(name)), None)

    def find(self, text: str) -> Card:
        """Reads a card, or finds one by the name of a contact."""
        if looks_like_card(text):
            return cards.read(text)
        if not (card := self.named(text)):
            raise BadSetup("no_such_contact", name=text[:80])
        return card

    def add(self, text: str, name: str = "", address: str = "") -> Card:
        """Adds a contact, or updates a known key's name and address. A name never moves to another key."""
        own = self._keyring.identity().holder
        card = self.find(text) if self.named(text) else cards.read(text, besides=own)
        known = self.with_key(card.holder) or card
        name = names.tidy(name) or known.name or card.name
        card = replace(card, name=name, address=tidy_address(address) or card.address or known.address)
        if card.holder == own:
            raise Problem("own_key")
        if not name:
            raise BadSetup("contact_unnamed")
        names.check(name, names.LONGEST_SEAT_NAME)
        if (other := self.named(name)) and other.holder != card.holder:
            raise BadSetup("contact_exists", name=other.name, fingerprint=other.holder.fingerprint)
        self._put(card.holder, card)
        return card

    def move(self, holder: Holder, address: str) -> None:
        """Gives a contact a new address. It does nothing for a key that is no contact's."""
        if card := self.with_key(holder):
            self._put(holder, replace(card, address=address))

    def add_all(self, texts: Sequence[str], name: str = "", address: str = "") -> list[Card | Problem]:
        """Adds the card in each of several mails, or says why not. One's own is passed over."""
        if len(texts) == 1 or name or address:
            return [self.add("\n".join(texts), name, address)]
        results: list[Card | Problem] = []
        for text in texts:
            try:
                results.append(self.add(text))
            except Problem as problem:
                results += [] if problem.id == "own_key" else [problem]
        return list(dict.fromkeys(results)) or [Problem("own_key")]

    def remove(self, name: str) -> Card:
        if not (card := self.named(name)):
            raise BadSetup("no_such_contact", name=name[:80])
        self._put(card.holder, None)
        return card

    def _put(self, holder: Holder, card: Card | None) -> None:
        keys = msgspec.to_builtins(holder)
        with self._keyring.library().transaction() as database:
            table = database.table("contacts")
            table.remove(doc_ids=[each.doc_id for each in table.all() if each["holder"] == keys])
            if card:
                table.insert(msgspec.to_builtins(card))
