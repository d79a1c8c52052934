"""The record of a game: a header and a chain of signed steps. `docs/format.md` specifies it."""

from collections.abc import Iterable
from typing import Annotated, NewType, TypeAlias

import msgspec
from msgspec import UNSET, Meta, UnsetType

from engine.codec import MOST_MOVE_BYTES
from engine.game import Setup
from engine.values import Value
from saves.errors import BadRecord
from saves.hashing import digest, frame
from saves.keys import Bytes32, Holder

# New games have this format. A game keeps its own for good, so that older programs can still play in it.
FORMAT = 2
MOST_ENTRIES = 50_000
MOST_HOLDERS = 64
LONGEST_PACE_DAYS = 90

# Any int indexes a tuple, so look these up through methods such as `Tip.place`, which mypy can check.
Seat = NewType("Seat", int)
HolderNumber = NewType("HolderNumber", int)  # an index into `Header.holders` and `Tip.members`
VoterNumber = NewType("VoterNumber", int)  # an index into `Motion.stay`

_COUNT = Meta(ge=0, lt=2**31)
Count: TypeAlias = Annotated[int, _COUNT]
Nonce: TypeAlias = Annotated[bytes, Meta(min_length=16, max_length=16)]
Signature: TypeAlias = Annotated[bytes, Meta(min_length=64, max_length=64)]


class Place(Value, frozen=True):
    """A seat: its name, the number of its holder, and the level of its bot if it has one."""

    name: str
    holder: HolderNumber = HolderNumber(0)
    bot: str | None = None


class Terms(Value, frozen=True):
    """What the holders agree on by joining, beside the rules. `pace` is the days allowed for a reply."""

    pace: Annotated[int, Meta(ge=1, le=LONGEST_PACE_DAYS)] | None = None
    all_witness: bool = False
    # Mails show nothing of the game. It is left out unless chosen, since format 1 has no such field.
    bare_mail: bool | UnsetType = UNSET


class Signed(Value, frozen=True, array_like=True):
    """A call or an answer, as the bytes that were signed. `saves.calls` reads them."""

    body: bytes
    signature: Signature


class Start(Value, frozen=True):
    """What a game that began with a call has in place of the joins and the opening roll."""

    call: Signed
    answers: Annotated[tuple[Signed, ...], Meta(max_length=MOST_HOLDERS)]  # from holder 1 on
    value: Bytes32  # the organiser's, for the opening roll
    commitment: Bytes32  # to the organiser's value for their first roll after that


class Header(Value, frozen=True):
    """How a game is set up. A branch of another game has a `script`: its first outcomes of chance."""

    game: str
    setup: Setup
    seats: Annotated[tuple[Place, ...], Meta(max_length=MOST_HOLDERS)]
    holders: Annotated[tuple[Holder, ...], Meta(max_length=MOST_HOLDERS)]
    nonce: bytes
    seed: int | None = None
    terms: Terms = Terms()
    script: Annotated[tuple[Count, ...], Meta(max_length=20 * MOST_ENTRIES)] | UnsetType = UNSET
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = 1
    start: Start | UnsetType = UNSET
    # The organiser's, with a `start`. It must stay the last field: it signs all the bytes before it.
    signature: Signature | UnsetType = UNSET


class Entry(Value, frozen=True, array_like=True):
    """One signed part of a step, or a signed note.

    Read `author` as `holder_number` for a join or a roll, `voter_number` for a vote, and otherwise `seat`.
    """

    author: Count
    body: Annotated[bytes, Meta(max_length=4 * MOST_MOVE_BYTES)]
    signature: Signature

    @property
    def seat(self) -> Seat:
        return Seat(self.author)

    @property
    def holder_number(self) -> HolderNumber:
        return HolderNumber(self.author)

    @property
    def voter_number(self) -> VoterNumber:
        return VoterNumber(self.author)

    @property
    def content(self) -> "Content":
        try:
            return _CONTENT.decode(self.body)
        except ValueError:
            raise BadRecord("entry_unreadable") from None

    @property
    def is_vote(self) -> bool:
        return isinstance(self.content, (Motion, Decline))

    @property
    def note(self) -> "Note":
        try:
            return _NOTE.decode(self.body)
        except ValueError:
            raise BadRecord("entry_unreadable") from None


class Join(Value, frozen=True, array_like=True, tag=0):
    """A holder accepts the game as it stands, and commits to a dice value."""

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


class Adopt(Value, frozen=True, array_like=True, tag=4):
    """The seat that is due makes a step of someone's aside."""

    aside: Entry


class HandOver(Value, frozen=True, array_like=True, tag=5):
    """A gift of seats to another key. `carried` opens each of their seals, and is encrypted for that key."""

    seats: tuple[Annotated[Seat, _COUNT], ...]
    taker: Holder
    carried: tuple[bytes, ...]


class Reseat(Value, frozen=True, array_like=True):
    seat: Annotated[Seat, _COUNT]
    holder: Holder
    bot: str | None = None


class Motion(Value, frozen=True, array_like=True, tag=6):
    """A vote to go on from step `resume`, among the holders who `stay` and those given the others' seats."""

    serial: Count
    resume: Count
    stay: Annotated[tuple[Holder, ...], Meta(min_length=1, max_length=MOST_HOLDERS)]
    reseated: Annotated[tuple[Reseat, ...], Meta(max_length=MOST_HOLDERS)] = ()

    def voter(self, number: VoterNumber) -> Holder:
        return self.stay[number]

    def number_of(self, voter: Holder) -> VoterNumber:
        return VoterNumber(self.stay.index(voter))


class Decline(Value, frozen=True, array_like=True, tag=7):
    """A vote to give up the motion with this body."""

    body: bytes

    @property
    def motion(self) -> Motion:
        if not isinstance(motion := Entry(0, self.body, b"").content, Motion):
            raise BadRecord("entry_unreadable")
        return motion


class Echo(Decline, frozen=True, tag=11):
    """A decline that only answers another holder's. It needs format 2."""


Content: TypeAlias = Join | Play | Open | Roll | Adopt | HandOver | Motion | Decline | Echo
_CONTENT: msgspec.msgpack.Decoder[Content] = msgspec.msgpack.Decoder(Content)


class Talk(Value, frozen=True, array_like=True, tag=8):
    step: Count
    nonce: Nonce
    text: str


class Whisper(Value, frozen=True, array_like=True, tag=9):
    """A private message: the addressee and the words, encrypted once for each end."""

    step: Count
    nonce: Nonce
    boxes: tuple[bytes, bytes]


class Aside(Value, frozen=True, array_like=True, tag=10):
    """A move out of turn. It is good while its seat has taken exactly `turns` turns."""

    turns: Count
    nonce: Nonce
    move: Annotated[bytes, Meta(max_length=MOST_MOVE_BYTES)]


# Notes are signed by a seat, and float beside the chain.
Note: TypeAlias = Talk | Whisper | Aside
_NOTE: msgspec.msgpack.Decoder[Note] = msgspec.msgpack.Decoder(Note)

Step: TypeAlias = Annotated[tuple[Entry, ...], Meta(max_length=MOST_HOLDERS)]
_FEW = Meta(max_length=MOST_ENTRIES)


class Stray(Value, frozen=True, array_like=True):
    """Entries made at this step and head that are no part of the line: forks, votes and late entries."""

    step: Count
    head: Bytes32
    entries: Step


class Record(Value, frozen=True):
    """A whole game. Its header and entries stay as the signed bytes, so no encoder can change a hash.

    `steps` is the line that play follows, and `pending` the entries so far of the step that comes next.
    """

    header: bytes
    steps: Annotated[tuple[Step, ...], _FEW] = ()
    pending: Step = ()
    strays: Annotated[tuple[Stray, ...], _FEW] = ()
    talk: Annotated[tuple[Entry, ...], _FEW] = ()
    asides: Annotated[tuple[Entry, ...], _FEW] = ()

    @property
    def size(self) -> int:
        loose = (self.pending, self.talk, self.asides, *(stray.entries for stray in self.strays))
        return sum(map(len, self.steps)) + sum(map(len, loose))


def encode(value: Header | Content | Note) -> bytes:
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


def signed_note(table: bytes, author: Seat, body: bytes) -> bytes:
    return frame("note", table, author, body)


def step_hash(head: bytes, step: Iterable[Entry]) -> bytes:
    """The head after a step, whatever the order of its entries and whatever their signatures."""
    entries = sorted([(entry.author, entry.body) for entry in step])
    return digest("step", head, *[part for entry in entries for part in entry])
