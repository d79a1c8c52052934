"""Other players' cards, kept by name."""

import msgspec
from msgspec.structs import replace

from engine.errors import BadSetup, Problem
from saves import cards, names
from saves.cards import LONGEST_ADDRESS, Card, looks_like_card, tidy_address
from saves.keys import Holder
from sync.device.keyring import Keyring

__all__ = ["LONGEST_ADDRESS", "Card", "Contacts", "card_text", "looks_like_card", "tidy_address"]


def card_text(saved: bytes) -> str:
    """Decodes a file that holds a card. A card is ASCII, whatever the encoding of the text around it."""
    return saved.replace(b"\0", b"").decode("latin-1")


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
        card = self.find(text) if self.named(text) else cards.read(text)
        known = self.with_key(card.holder) or card
        name = names.tidy(name) or known.name or card.name
        card = replace(card, name=name, address=tidy_address(address) or card.address or known.address)
        if card.holder == self._keyring.identity().holder:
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
