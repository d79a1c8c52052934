"""The sizes and ranges that decoding enforces, each tried at its edge and one past it."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.codec import MOST_MOVE_BYTES
from saves import armour, envelope, record, turnfile
from saves.record import (
    LONGEST_PACE_DAYS,
    MOST_ENTRIES,
    MOST_HOLDERS,
    Entry,
    Join,
    Motion,
    Record,
    Reseat,
    Stray,
    Talk,
    Terms,
)
from saves.turnfile import TurnFile
from tests.support import identity, ledger_for

pytestmark = pytest.mark.usefixtures("with_mini")

ME = identity(0)
ENTRY = Entry(0, b"", bytes(64))


def header(**changes):
    return replace(ledger_for("mini", (0, 1)).chain.header, **changes)


def decoded(value):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


def assert_edge(build, allowed, too_far):
    assert decoded(build(allowed)) == build(allowed)
    with pytest.raises(msgspec.ValidationError):
        decoded(build(too_far))


RANGES = {
    "author": (lambda n: replace(ENTRY, author=n), 0, 2**31 - 1),
    "signature": (lambda n: replace(ENTRY, signature=bytes(n)), 64, 64),
    "commitment": (lambda n: Join(bytes(n)), 32, 32),
    "nonce": (lambda n: Talk(0, bytes(n), ""), 16, 16),
    "pace": (Terms, 1, LONGEST_PACE_DAYS),
    "format": (lambda n: header(format=n), 1, record.FORMAT),
    "voters": (lambda n: Motion(1, 1, (ME.holder,) * n), 1, MOST_HOLDERS),
}
LENGTHS = {
    "seats": (lambda n: header(seats=header().seats[:1] * n), MOST_HOLDERS),
    "holders": (lambda n: header(holders=(ME.holder,) * n), MOST_HOLDERS),
    "script": (lambda n: header(script=(0,) * n), 20 * MOST_ENTRIES),
    "body": (lambda n: replace(ENTRY, body=bytes(n)), 4 * MOST_MOVE_BYTES),
    "reseated": (lambda n: Motion(1, 1, (ME.holder,), (Reseat(0, ME.holder),) * n), MOST_HOLDERS),
    "step": (lambda n: Record(b"", pending=(ENTRY,) * n), MOST_HOLDERS),
    "steps": (lambda n: Record(b"", steps=((),) * n), MOST_ENTRIES),
    "strays": (lambda n: Record(b"", strays=(Stray(0, bytes(32), ()),) * n), MOST_ENTRIES),
    "talk": (lambda n: Record(b"", talk=(ENTRY,) * n), MOST_ENTRIES),
    "asides": (lambda n: Record(b"", asides=(ENTRY,) * n), MOST_ENTRIES),
    "addresses": (lambda n: TurnFile("1", "g", Record(b""), 0, ((ME.holder, ""),) * n), MOST_HOLDERS),
}


@pytest.mark.parametrize(("build", "least", "most"), RANGES.values(), ids=RANGES)
def test_a_field_outside_its_range_is_not_decoded(build, least, most):
    assert_edge(build, least, least - 1)
    assert_edge(build, most, most + 1)


@pytest.mark.parametrize(("build", "most"), LENGTHS.values(), ids=LENGTHS)
def test_a_field_past_its_length_is_not_decoded(build, most):
    assert_edge(build, most, most + 1)


@pytest.mark.parametrize(("length", "why"), [(32, "turn_file_release"), (33, "turn_file_damaged")])
def test_a_refusal_repeats_only_a_short_release(length, why):
    payload = msgspec.msgpack.encode({"release": "9" * length})
    (problem,) = turnfile.unpack(armour.wrap(envelope.close(payload, [ME.holder])).encode(), ME)
    assert problem.id == why
