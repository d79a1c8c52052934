"""The mail addresses that a game's files carry. A holder's own signed word beats anyone else's."""

import re
from collections.abc import Iterable

from saves import cards
from saves.cards import Card
from saves.hashing import frame
from saves.keys import Holder
from saves.notes import SignedAddress
from saves.record import MOST_HOLDERS
from sync.table.edit import Edit, now

Addresses = tuple[tuple[Holder, str], ...]

# It travels in place of an address, because format 1 has no other room, and passes over what is no address.
_SIGNED = re.compile(r"(\S+) ([0-9]{1,12}) ([0-9a-f]{128})")


def with_address(addresses: Addresses, card: Card) -> Addresses:
    return tuple((dict(addresses) | ({card.holder: card.address} if card.address else {})).items())


def state_own(edit: Edit, address: str) -> None:
    """Signs this device's address, unless it already has."""
    me, earlier = edit.identity.holder, _signed_by(edit, edit.identity.holder)
    if address and not (earlier and earlier.address == address):
        time = max(now(), earlier.time + 1 if earlier else 0)
        _keep(edit, SignedAddress(me, address, time, edit.identity.sign(_message(edit, address, time))))


def to_send(edit: Edit) -> Addresses:
    wanted = {*edit.view.tip.holders, *edit.notes.outbox, edit.identity.holder}
    signed = [(s.holder, f"{s.address} {s.time} {s.signature.hex()}") for s in edit.notes.signed_addresses]
    return tuple(pair for pair in (*edit.notes.addresses, *signed) if pair[0] in wanted)[:MOST_HOLDERS]


def take_in(edit: Edit, given: Iterable[tuple[Holder, str]]) -> None:
    members = {member.holder for member in edit.view.tip.members}
    for holder, text in given:
        if holder not in members:
            continue
        if found := _SIGNED.fullmatch(text):
            _take_signed(edit, SignedAddress(holder, found[1], int(found[2]), bytes.fromhex(found[3])))
        # The first unsigned address stands, so that no later file can divert a player's mail.
        elif cards.is_address(text) and holder not in dict(edit.notes.addresses):
            edit.note(addresses=(*edit.notes.addresses, (holder, text)))


def _take_signed(edit: Edit, given: SignedAddress) -> None:
    earlier = _signed_by(edit, given.holder)
    if (
        (earlier is None or given.time > earlier.time)
        and cards.is_address(given.address)
        and given.holder.signed(_message(edit, given.address, given.time), given.signature)
    ):
        _keep(edit, given)


def _keep(edit: Edit, signed: SignedAddress) -> None:
    others = (each for each in edit.notes.signed_addresses if each.holder != signed.holder)
    edit.note(
        addresses=with_address(edit.notes.addresses, Card(signed.holder, address=signed.address)),
        signed_addresses=(*others, signed),
    )


def _signed_by(edit: Edit, holder: Holder) -> SignedAddress | None:
    return next((each for each in edit.notes.signed_addresses if each.holder == holder), None)


def _message(edit: Edit, address: str, time: int) -> bytes:
    return frame("address", edit.ledger.chain.id, time, address.encode())
