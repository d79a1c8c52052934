"""A call to a game, the answers to it, and the header that they make. `docs/format.md` specifies them.

Between them they do the work of the joins and the opening roll, so the first turn file can ask for a move.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Annotated

import msgspec
from msgspec import UNSET, Meta
from msgspec.structs import replace

from engine import bots, registry
from engine.game import Setup
from engine.values import Value
from saves import armour, cards, dice, envelope, names, record
from saves.cards import Card
from saves.errors import BadFile, BadRecord
from saves.hashing import digest, frame
from saves.keys import Bytes32, Identity
from saves.record import MOST_HOLDERS, Header, HolderNumber, Nonce, Place, Signed, Start, Terms

CALL, ANSWER = "INVITATION", "ANSWER"
MOST_CALL_BYTES = 2**20
MOST_ANSWER_BYTES = 2**12
ORGANISER = HolderNumber(0)

_SIGNATURE_BYTES = 64


class CallSeat(Value, frozen=True):
    """A seat on the organiser's device, or one for a `guest`, whose name may be empty."""

    name: str
    bot: str | None = None
    guest: bool = False


class Call(Value, frozen=True):
    title: str
    game: str
    setup: Setup
    terms: Terms
    seats: Annotated[tuple[CallSeat, ...], Meta(max_length=MOST_HOLDERS)]
    organiser: Card
    nonce: Nonce
    commitment: Bytes32  # to the organiser's opening value


class Answer(Value, frozen=True):
    """A guest's yes or no. The name on the card is the name of their seat."""

    call: Bytes32
    card: Card
    yes: bool
    value: Bytes32  # for the opening roll
    commitment: Bytes32  # to the guest's value for their first roll after that


def call_id(call: Signed) -> bytes:
    return digest("call", call.body)


def sign_call(identity: Identity, call: Call) -> Signed:
    body = msgspec.msgpack.encode(call)
    return Signed(body, identity.sign(frame("call", body)))


def decode_call(signed: Signed) -> Call:
    try:
        return msgspec.msgpack.decode(signed.body, type=Call)
    except ValueError:
        raise BadRecord("call_unreadable") from None


def checked_call(signed: Signed) -> Call:
    """A call that its organiser signed, to a game that could be played here."""
    call = decode_call(signed)
    if not call.organiser.holder.signed(frame("call", signed.body), signed.signature):
        raise BadRecord("call_unreadable")
    _check_card(call.organiser)
    own = [seat for seat in call.seats if not seat.guest]
    if len(call.seats) != call.setup.seats or not 0 < len(own) < len(call.seats):
        raise BadRecord("call_unreadable")
    names.check_seats(seat.name for seat in call.seats if seat.name or not seat.guest)
    game = registry.load(call.game)
    for seat in call.seats:
        if seat.bot is not None:
            bots.bot(game, seat.bot)
    return call


def sign_answer(identity: Identity, call: bytes, card: Card, yes: bool) -> Signed:
    commitment = dice.first_commitment(call, identity.holder, dice.first_value(identity, call))
    body = msgspec.msgpack.encode(Answer(call, card, yes, dice.opening_value(identity, call), commitment))
    return Signed(body, identity.sign(frame("answer", body)))


def decode_answer(signed: Signed) -> Answer:
    try:
        return msgspec.msgpack.decode(signed.body, type=Answer)
    except ValueError:
        raise BadRecord("answer_unreadable") from None


def checked_answer(signed: Signed) -> Answer:
    answer = decode_answer(signed)
    if not answer.card.holder.signed(frame("answer", signed.body), signed.signature):
        raise BadRecord("answer_unreadable")
    _check_card(answer.card)
    return answer


def _check_card(card: Card) -> None:
    if not card.holder.is_sound():
        raise BadRecord("bad_holder")
    names.check(card.name, names.LONGEST_SEAT_NAME)
    if card.address and not cards.is_address(card.address):
        raise BadRecord("bad_address", given=names.safe(card.address[:80]))


def numbered(name: str, number: int) -> str:
    """The name that a guest gets when their own is taken."""
    return f"{name[: names.LONGEST_SEAT_NAME - 3]} {number}"


def make_header(identity: Identity, call: Signed, seats: Sequence[Place], answers: Sequence[Signed]) -> bytes:
    """The header of the game that a call leads to. The first answer is holder 1's, and so on."""
    called, id = decode_call(call), call_id(call)
    holders = (identity.holder, *(decode_answer(each).card.holder for each in answers))
    commitment = dice.first_commitment(id, identity.holder, dice.first_value(identity, id))
    header = Header(
        called.game,
        called.setup,
        tuple(seats),
        holders,
        called.nonce,
        terms=called.terms,
        format=record.FORMAT,
        start=Start(call, tuple(answers), dice.opening_value(identity, called.nonce), commitment),
    )
    return sign_header(identity, header)


def sign_header(identity: Identity, header: Header) -> bytes:
    """Encodes a header that ends in a signature of all its other bytes, so nobody else can vary one."""
    rest = record.encode(replace(header, signature=bytes(_SIGNATURE_BYTES)))[:-_SIGNATURE_BYTES]
    return rest + identity.sign(frame("header", rest))


def check_header(encoded: bytes, header: Header, start: Start) -> list[Answer]:
    """Raises unless a header is what its call promised and its guests agreed to. Returns their answers."""
    call, id = checked_call(start.call), call_id(start.call)
    rest, signature = encoded[:-_SIGNATURE_BYTES], encoded[-_SIGNATURE_BYTES:]
    if signature != header.signature or not call.organiser.holder.signed(frame("header", rest), signature):
        raise BadRecord("invitation_unsigned")
    if (
        (header.game, header.setup, header.terms) != (call.game, call.setup, call.terms)
        or (header.seed, header.script) != (None, UNSET)
        or header.holders[ORGANISER] != call.organiser.holder
    ):
        raise BadRecord("not_as_called")
    if dice.opening_commitment(call.nonce, start.value) != call.commitment:
        raise BadRecord("bad_roll")
    answers = [checked_answer(each) for each in start.answers]
    if tuple(each.card.holder for each in answers if each.yes and each.call == id) != header.holders[1:]:
        raise BadRecord("answer_missing")
    guests = [place.holder for place in header.seats if place.holder != ORGANISER]
    if len(guests) != len(answers) or len(answers) != len(header.holders) - 1:
        raise BadRecord("not_as_called")
    if not all(_fits(seat, place, answers) for seat, place in zip(call.seats, header.seats, strict=True)):
        raise BadRecord("not_as_called")
    return answers


def _fits(seat: CallSeat, place: Place, answers: Sequence[Answer]) -> bool:
    if not seat.guest:
        return place == Place(seat.name, ORGANISER, seat.bot)
    if place.holder == ORGANISER:
        return place.bot is not None
    name, number = answers[place.holder - 1].card.name, re.search(r"[0-9]+$", place.name)
    is_named = place.name == name or (number is not None and place.name == numbered(name, int(number[0])))
    return is_named and place.bot is None


def compress_call(call: Signed) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(call))


def expand_call(block: bytes | None) -> Signed:
    """The call in a block of armour, not yet checked."""
    try:
        return msgspec.msgpack.decode(
            zlib.decompressobj().decompress(block or b"", MOST_CALL_BYTES), type=Signed
        )
    except (ValueError, zlib.error):
        raise BadFile("call_unreadable") from None


def pack_call(call: Signed) -> str:
    return armour.wrap(compress_call(call), CALL)


def pack_answer(answer: Signed, call: Call) -> str:
    return armour.wrap(envelope.close(msgspec.msgpack.encode(answer), [call.organiser.holder]), ANSWER)


def open_answer(block: bytes | None, identity: Identity | None) -> Signed:
    """The answer in a block of armour, not yet checked."""
    if identity is None:
        raise BadFile("answer_not_ours")
    try:
        return msgspec.msgpack.decode(envelope.unseal(block or b"", identity, MOST_ANSWER_BYTES), type=Signed)
    except BadFile as problem:
        raise BadFile("answer_not_ours" if problem.id == "file_not_ours" else "answer_unreadable") from None
    except ValueError:
        raise BadFile("answer_unreadable") from None
