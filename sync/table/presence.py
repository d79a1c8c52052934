"""What a game's files say of its players: each one's mail address, the step that they have, and any absence.

A holder's own signed word beats anyone else's.
"""

import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from saves import cards
from saves.cards import Card
from saves.hashing import frame
from saves.keys import Holder
from saves.notes import Notes, Presence
from saves.record import MOST_HOLDERS
from sync.table.edit import Edit, now

Addresses = tuple[tuple[Holder, str], ...]

# It travels in place of an address, because format 1 has no other room, and passes over what is no address.
_SIGNED = re.compile(r"(\S*) ([0-9]{1,11}) ([0-9]{1,6}) ([0-9]{1,11}) ([01]) ([0-9a-f]{128})")


def with_address(addresses: Addresses, card: Card) -> Addresses:
    return tuple((dict(addresses) | ({card.holder: card.address} if card.address else {})).items())


def of(notes: Notes, holder: Holder) -> Presence | None:
    return next((each for each in notes.presences if each.holder == holder), None)


def state_own(edit: Edit, address: str = "", reminds: bool = False, **changes: Any) -> None:
    """Signs this device's word afresh. An address or an absence that is not given stays as it was."""
    me = edit.identity.holder
    earlier = of(edit.notes, me) or Presence(me)
    time, address = max(now(), earlier.time + 1), address or earlier.address
    own = replace(earlier, address=address, time=time, step=edit.view.step, reminds=reminds, **changes)
    _keep(edit, replace(own, signature=edit.identity.sign(_message(edit, own))))


def to_send(edit: Edit) -> Addresses:
    wanted = {*edit.view.tip.holders, *edit.notes.outbox, edit.identity.holder}
    signed = [(each.holder, f"{_words(each)} {each.signature.hex()}") for each in edit.notes.presences]
    return tuple(pair for pair in (*edit.notes.addresses, *signed) if pair[0] in wanted)[:MOST_HOLDERS]


def take_in(edit: Edit, given: Iterable[tuple[Holder, str]]) -> list[Presence]:
    """Notes what a file says of the game's holders. Returns the signed words that are new."""
    members, new = {member.holder for member in edit.view.tip.members}, []
    for holder, text in given:
        if holder not in members:
            continue
        if found := _SIGNED.fullmatch(text):
            time, step, away_until, reminds = map(int, found.group(2, 3, 4, 5))
            word = Presence(holder, found[1], time, step, away_until, bool(reminds), bytes.fromhex(found[6]))
            if _is_new_and_sound(edit, word):
                _keep(edit, word)
                new.append(word)
        # The first unsigned address stands, so that no later file can divert a player's mail.
        elif cards.is_address(text) and holder not in dict(edit.notes.addresses):
            edit.note(addresses=(*edit.notes.addresses, (holder, text)))
    return new


def _is_new_and_sound(edit: Edit, word: Presence) -> bool:
    earlier = of(edit.notes, word.holder)
    return (
        (earlier is None or word.time > earlier.time)
        and (not word.address or cards.is_address(word.address))
        and word.holder.signed(_message(edit, word), word.signature)
    )


def _keep(edit: Edit, word: Presence) -> None:
    others = (each for each in edit.notes.presences if each.holder != word.holder)
    edit.note(
        addresses=with_address(edit.notes.addresses, Card(word.holder, address=word.address)),
        presences=(*others, word),
    )


def _words(word: Presence) -> str:
    return f"{word.address} {word.time} {word.step} {word.away_until} {int(word.reminds)}"


def _message(edit: Edit, word: Presence) -> bytes:
    return frame("presence", edit.ledger.chain.id, _words(word).encode())
