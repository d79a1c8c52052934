"""What a player should know before joining: who holds the seats, and how the game differs from ours."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal, NamedTuple

import msgspec

from engine.game import AnyGame, Setup
from saves.keys import Holder
from saves.record import Seat
from sync.home import Home
from sync.table import Table


class Seated(NamedTuple):
    """Who holds a seat, and how well they are known. A `namesake` has a contact's name but another key."""

    seat: int
    fingerprint: str
    trust: Literal["own", "contact", "namesake", "stranger"]
    contact: str = ""


class Difference(NamedTuple):
    """A place where a game's data differs from ours. Each value is JSON, or None where it is absent."""

    where: str
    shipped: str | None
    found: str | None


def seated(home: Home, table: Table) -> Iterator[Seated]:
    for seat, name in enumerate(table.names):
        yield recognise(home, seat, name, table.view.tip.holder_at(Seat(seat)))


def recognise(home: Home, seat: int, name: str, holder: Holder) -> Seated:
    if holder == home.keyring.identity().holder:
        return Seated(seat, holder.fingerprint, "own")
    if contact := home.contacts.with_key(holder):
        return Seated(seat, holder.fingerprint, "contact", contact.name)
    return Seated(seat, holder.fingerprint, "namesake" if home.contacts.named(name) else "stranger")


def differences(table: Table) -> list[Difference]:
    return differences_in(table.game, table.chain.header.setup)


def differences_in(game: AnyGame, setup: Setup) -> list[Difference]:
    return list(_compare("", _plain(game, game.shipped_data()), _plain(game, setup.data)))


def _plain(game: AnyGame, data: str) -> object:
    """The data as lists and dicts, in which a field that is left out equals one that has its default."""
    typed = msgspec.json.decode(data, type=game.data_type or object)
    return msgspec.json.decode(msgspec.json.encode(typed))


def is_expected(home: Home, table: Table) -> bool:
    """Whether an invitation may be accepted unasked: a contact has joined, and nothing is unusual."""
    view = table.view
    if view.step or table.status.restored:
        return False
    joined = {view.tip.member(entry.holder_number).holder for entry in view.ledger.record.pending}
    return (
        view.me not in joined
        and any(map(home.contacts.with_key, joined))
        and all(each.trust != "namesake" for each in seated(home, table))
        and not differences(table)
    )


def _compare(where: str, shipped: object, found: object) -> Iterator[Difference]:
    ours, theirs = _by_key(shipped), _by_key(found)
    if isinstance(shipped, list) and isinstance(found, list) and not any(map(_has_id, (*shipped, *found))):
        yield from _compare_in_order(where, shipped, found)
    elif ours is not None and theirs is not None:
        for key in ours | theirs:
            yield from _compare(f"{where}.{key}".lstrip("."), ours.get(key), theirs.get(key))
        if isinstance(shipped, list) and isinstance(found, list):
            yield from _out_of_place(where, _keys(shipped), _keys(found))
    elif shipped != found:
        yield Difference(where, _json(shipped), _json(found))


def _compare_in_order(where: str, shipped: list[object], found: list[object]) -> Iterator[Difference]:
    """Compares items that have no ids, numbered from 1. One that is added or removed is one difference."""
    runs = [(0, len(shipped), 0, len(found))]
    if len(shipped) != len(found):
        matcher = SequenceMatcher(None, [_json(each) for each in shipped], [_json(each) for each in found])
        runs = [opcode[1:] for opcode in matcher.get_opcodes()]
    for our_start, our_end, their_start, their_end in runs:
        for ours, theirs in zip_longest(range(our_start, our_end), range(their_start, their_end)):
            if theirs is None:
                yield Difference(f"{where}.{ours + 1}", _json(shipped[ours]), None)
            else:
                yield from _compare(
                    f"{where}.{theirs + 1}", None if ours is None else shipped[ours], found[theirs]
                )


def _has_id(item: object) -> bool:
    return isinstance(item, dict) and "id" in item


def _out_of_place(where: str, ours: list[str], theirs: list[str]) -> Iterator[Difference]:
    """Items that are repeated or in another order. One that only either list has is a difference already."""
    shared = set(ours) & set(theirs)
    places = [(place, key) for place, key in enumerate(theirs, 1) if key in shared]
    for expected, (place, key) in zip_longest((key for key in ours if key in shared), places):
        if key != expected:
            yield Difference(f"{where} #{place}", _json(expected), _json(key))


def _json(value: object) -> str | None:
    return None if value is None else msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _keys(items: list[object]) -> list[str]:
    return [str(item.get("id", n) if isinstance(item, dict) else n) for n, item in enumerate(items)]


def _by_key(value: object) -> dict[str, object] | None:
    if isinstance(value, list):
        return dict(zip(_keys(value), value, strict=True))
    return value if isinstance(value, dict) else None
