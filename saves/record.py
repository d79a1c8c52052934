"""The record of a game: a header and a chain of signed steps. `docs/format.md` specifies it."""

from collections.abc import Iterable
from typing import TypeAlias

import msgspec

from engine.game import Setup
from engine.values import Value
from saves.errors import BadRecord
from saves.hashing import digest, frame
from saves.keys import Bytes32, Holder


class Place(Value, frozen=True):
    """A seat: its name, the number of its holder, and the level of its bot if it has one."""

    name: str
    holder: int = 0
    bot: str | None = None


class Header(Value, frozen=True):
    game: str
    setup: Setup
    seats: tuple[Place, ...]
    holders: tuple[Holder, ...]
    nonce: bytes
    seed: int | None = None


class Join(Value, frozen=True, array_like=True, tag=0):
    """A holder accepts the header, and commits to its first dice value."""

    commitment: Bytes32


class Sealed(Value, frozen=True, array_like=True):
    """The salted hash of a secret, and the secret itself, encrypted for its seat alone."""

    digest: Bytes32
    box: bytes


class Play(Value, frozen=True, array_like=True, tag=1):
    move: bytes
    sealed: Sealed | None = None


class Shown(Value, frozen=True, array_like=True):
    salt: bytes
    secret: bytes


class Open(Value, frozen=True, array_like=True, tag=2):
    """A seat shows each seal of its own that the engine asked for, in the order asked."""

    shown: tuple[Shown, ...]


class Roll(Value, frozen=True, array_like=True, tag=3):
    """A holder shows the dice value that it had committed to, and commits to another."""

    value: Bytes32
    commitment: Bytes32


Content: TypeAlias = Join | Play | Open | Roll
_CONTENT: msgspec.msgpack.Decoder[Content] = msgspec.msgpack.Decoder(Content)


class Entry(Value, frozen=True, array_like=True):
    """`author` is a seat for a move or an opening, and a holder for a join or a roll."""

    author: int
    body: bytes
    signature: bytes

    @property
    def content(self) -> Content:
        try:
            return _CONTENT.decode(self.body)
        except ValueError:
            raise BadRecord("entry_unreadable") from None


Step: TypeAlias = tuple[Entry, ...]


class Record(Value, frozen=True):
    """The header and the entries stay as the bytes that were signed, so no encoder can change a hash.

    `pending` holds the entries so far of a step that still waits for others.
    """

    header: bytes
    steps: tuple[Step, ...] = ()
    pending: Step = ()


def encode(value: Header | Content) -> bytes:
    return msgspec.msgpack.encode(value)


def decode_header(header: bytes) -> Header:
    try:
        return msgspec.msgpack.decode(header, type=Header)
    except ValueError:
        raise BadRecord("header_unreadable") from None


def table_id(header: bytes) -> bytes:
    return digest("table", header)


def signed_part(table: bytes, head: bytes, author: int, body: bytes) -> bytes:
    return frame("entry", table, head, author, body)


def step_hash(head: bytes, step: Iterable[Entry]) -> bytes:
    """The same in whatever order the entries arrived, and whatever their signatures."""
    entries = sorted((entry.author, entry.body) for entry in step)
    return digest("step", head, *(part for entry in entries for part in entry))
