"""What a player should know before joining: who holds the seats, and how the game differs from ours."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import msgspec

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
        holder = table.view.tip.holder_at(Seat(seat))
        if holder == table.identity.holder:
            yield Seated(seat, holder.fingerprint, "own")
        elif contact := home.contacts.with_key(holder):
            yield Seated(seat, holder.fingerprint, "contact", contact.name)
        else:
            yield Seated(seat, holder.fingerprint, "namesake" if home.contacts.named(name) else "stranger")


def differences(table: Table) -> list[Difference]:
    setup, game = table.chain.header.setup, table.game
    shipped, found = (msgspec.json.decode(text) for text in (game.shipped_data(), setup.data))
    changes = list(_compare("", shipped, found))
    if setup.revision != game.revision:
        changes.insert(0, Difference("revision", str(game.revision), str(setup.revision)))
    return changes


def is_expected(home: Home, table: Table) -> bool:
    """Whether an invitation may be accepted unasked: a contact has joined, and nothing is unusual."""
    view = table.view
    if view.step:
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
    if ours is not None and theirs is not None:
        for key in ours | theirs:
            yield from _compare(f"{where}.{key}".lstrip("."), ours.get(key), theirs.get(key))
    elif shipped != found:
        yield Difference(
            where, *(None if v is None else msgspec.json.encode(v).decode() for v in (shipped, found))
        )


def _by_key(value: object) -> dict[str, object] | None:
    if isinstance(value, list):
        return {str(v.get("id", n) if isinstance(v, dict) else n): v for n, v in enumerate(value)}
    return value if isinstance(value, dict) else None
