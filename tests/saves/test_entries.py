"""Entries that are well signed but break one rule of the chain."""

import pytest
from msgspec.structs import replace

from saves import record
from saves.chain import MOST_ASIDES_A_TURN, Chain
from saves.ledger import Ledger
from saves.record import Adopt, Aside, Decline, HandOver, Join, Motion, Reseat, Talk
from tests.engine.mini.game import Forage, Toast
from tests.saves.test_record import FORAGE, KEYS, joined, play, settle, signed
from tests.support import ledger_for, refused

pytestmark = pytest.mark.usefixtures("with_mini")

A, B, C, D = (key.holder for key in KEYS)


def check(ledger, entry):
    ledger.chain.check(ledger.position, ledger.due, entry)


def loan(ledger, nonce=0, seat=1):
    aside = Aside(0, bytes([nonce]) * 16, b'{"type":"borrow","grain":1}')
    return ledger.chain.sign_note(KEYS[1], seat, aside)


def test_a_header_names_as_many_seats_as_its_setup_has():
    header = joined().chain.header
    with refused("header_unreadable"):
        Chain(record.encode(replace(header, setup=replace(header.setup, seats=4))))


def test_a_note_from_a_seat_that_the_game_lacks_is_neither_signed_nor_adopted():
    ledger = joined()
    assert not ledger.chain.signed_note(ledger.tip, loan(ledger, seat=3))
    with refused("bad_aside"):
        ledger.add(signed(ledger, 0, 0, Adopt(loan(ledger, seat=3))))


def test_talk_cannot_be_adopted_as_an_aside():
    ledger = joined()
    talk = ledger.chain.sign_note(KEYS[1], 1, Talk(0, bytes(16), "Hail"))
    with refused("bad_aside"):
        ledger.add(signed(ledger, 0, 0, Adopt(talk)))


def test_only_so_many_of_a_seat_s_asides_are_adopted_between_its_turns():
    ledger = joined()
    for nonce in range(MOST_ASIDES_A_TURN):
        ledger, _ = ledger.add(signed(ledger, 0, 0, Adopt(loan(ledger, nonce))))
    with refused("bad_aside"):
        ledger.add(signed(ledger, 0, 0, Adopt(loan(ledger, MOST_ASIDES_A_TURN))))


def test_a_holder_cannot_join_again_for_a_new_dice_value_on_its_turn():
    ledger = joined()
    with refused("entry_not_due"):
        ledger.add(signed(ledger, 0, 0, Join(bytes(32))))


def test_votes_for_different_motions_make_no_step():
    ledger = joined((0, 1))
    votes = tuple(signed(ledger, n, n, Motion(1, n, (A, B))) for n in range(2))
    with refused("bad_step"):
        Ledger.verified(replace(ledger.record, steps=(*ledger.record.steps, votes)))


def test_only_a_holder_who_stays_has_a_vote():
    ledger = joined((0, 1))
    with refused("entry_not_due"):
        check(ledger, signed(ledger, 0, 2, Motion(1, 1, (A, B))))


def test_only_a_motion_can_be_declined():
    ledger = joined()
    with refused("entry_unreadable"):
        check(ledger, signed(ledger, 0, 0, Decline(record.encode(FORAGE))))


@pytest.mark.parametrize(
    "motion",
    [Motion(1, 1, (A, B, C, A)), Motion(1, 1, (A, B, C, D)), Motion(1, 1, (A, B))],
    ids=["a voter twice", "a voter with no seat", "a seat left empty"],
)
def test_a_motion_must_account_for_each_holder_once(motion):
    ledger = joined()
    with refused("bad_motion"):
        check(ledger, signed(ledger, 0, 0, motion))


@pytest.mark.parametrize("given", [HandOver((), D, ()), HandOver((0,), A, ())], ids=["no seat", "to itself"])
def test_a_hand_over_must_give_a_seat_to_someone_else(given):
    ledger = joined()
    with refused("bad_hand_over"):
        ledger.add(signed(ledger, 0, 0, given))


def test_a_new_holder_cannot_share_another_s_signing_key():
    ledger = joined()
    with refused("bad_holder"):
        ledger.add(signed(ledger, 0, 0, HandOver((0,), replace(D, signing=B.signing), ())))


@pytest.mark.parametrize(
    ("change", "why"), [({"name": "Seat 1"}, "name_twice"), ({"bot": "oracle"}, "unknown_level")]
)
def test_a_header_s_seats_need_names_of_their_own_and_known_bots(change, why):
    header = joined().chain.header
    seats = (replace(header.seats[0], **change), *header.seats[1:])
    with refused(why):
        Chain(record.encode(replace(header, seats=seats)))


def test_a_motion_seats_only_known_bots():
    ledger = joined()
    with refused("unknown_level"):
        check(ledger, signed(ledger, 0, 0, Motion(1, 1, (A, B), (Reseat(2, A, "oracle"),))))


def test_a_motion_that_could_not_be_made_cannot_be_declined():
    ledger = joined()
    with refused("bad_motion"):
        check(ledger, signed(ledger, 0, 0, Decline(record.encode(Motion(1, 1, (A, B))))))


def test_a_seat_is_handed_over_only_on_a_turn():
    joining, voting = ledger_for("mini", (0, 1)), joined()
    for seat in range(3):
        voting = play(voting, seat, Toast("Hail"))
    for ledger in (joining, voting):
        with refused("entry_not_due"):
            ledger.add(signed(ledger, 0, 0, HandOver((0,), D, ())))


def test_a_roller_with_only_kin_to_ask_is_still_not_its_own_witness():
    ledger = joined((0, 0, 0))
    ledger = settle(ledger.add(signed(ledger, 0, 0, HandOver((2,), B, ())))[0])
    assert play(ledger, 0, Forage()).due.authors == (0, 1)


def test_a_holder_is_named_by_its_people_and_by_its_bots_only_if_it_has_none():
    header = joined((0, 0, 1)).chain.header
    seats = (header.seats[0], *(replace(seat, bot="random") for seat in header.seats[1:]))
    tip = Ledger.begin(record.encode(replace(header, seats=seats))).tip
    assert (tip.voices(A), tip.voices(B)) == ((0,), (2,))
