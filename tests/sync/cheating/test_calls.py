"""What an organiser or a guest can do to a game that begins with a call."""

import msgspec
import pytest
from msgspec import UNSET
from msgspec.structs import replace

from engine.errors import Problem
from saves import calls, dice, record
from saves.chain import Chain
from saves.record import Place, Record, Roll, Signed, Terms
from tests.devices import Device, answer, call, called, take
from tests.sync.cheating.cheat import appended, rejected, signed


@pytest.fixture
def answered(tmp_path):
    return called(tmp_path)


def with_header(cheat, victims, header):
    return cheat.forge(Record(calls.sign_header(cheat.key, header)), victims)


def with_start(header, **changes):
    return replace(header, start=replace(header.start, **changes))


def with_seat(header, seat, **changes):
    seats = list(header.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(header, seats=tuple(seats))


def guests_swapped(header):
    first, second, third = header.seats
    return replace(header, seats=(first, third, second))


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        (lambda h: replace(h, terms=Terms(pace=1)), "not_as_called"),
        (lambda h: replace(h, setup=replace(h.setup, data=h.setup.data + " ")), "not_as_called"),
        (lambda h: replace(h, script=()), "not_as_called"),
        (lambda h: replace(h, seed=1), "seed_needs_one_holder"),
        (lambda h: replace(h, format=1), "header_unreadable"),
        (lambda h: replace(h, start=UNSET), "header_unreadable"),
        (lambda h: replace(h, seats=h.seats[::-1]), "not_as_called"),
        (lambda h: with_seat(h, 1, bot="random"), "not_as_called"),
        (lambda h: with_seat(h, 1, name="Fool"), "not_as_called"),
        (lambda h: with_start(h, value=bytes(32)), "bad_roll"),
        (lambda h: with_start(h, answers=h.start.answers[:1]), "answer_missing"),
        (lambda h: with_start(h, answers=h.start.answers[::-1]), "answer_missing"),
    ],
)
def test_the_organiser_can_start_only_the_game_that_was_called(answered, change, refusal):
    ann, bo, _ = answered
    assert refusal in rejected(bo, with_header(ann, answered, change(ann.table.chain.header)))
    bo.receive(ann.send(), accept=False)
    assert not bo.status.invited


def test_the_organiser_cannot_play_a_guest_s_seat_in_person(answered):
    ann, bo, _ = answered
    header = ann.table.chain.header
    header = with_start(replace(header, holders=header.holders[:2]), answers=header.start.answers[:1])
    assert "not_as_called" in rejected(bo, with_header(ann, answered, with_seat(header, 2, holder=0)))


def test_only_a_guest_s_own_yes_to_this_call_seats_them(answered):
    ann, bo, cy = answered
    header, id = ann.table.chain.header, ann.table.chain.call_id
    bo_s, cy_s = header.start.answers
    altered = msgspec.msgpack.encode(replace(calls.decode_answer(cy_s), value=bytes(32)))
    for given, refusal in [
        (calls.sign_answer(cy.key, id, cy.card, False), "answer_missing"),
        (calls.sign_answer(cy.key, bytes(32), cy.card, True), "answer_missing"),
        (calls.sign_answer(ann.key, id, cy.card, True), "answer_unreadable"),
        (Signed(altered, cy_s.signature), "answer_unreadable"),
    ]:
        assert refusal in rejected(bo, with_header(ann, answered, with_start(header, answers=(bo_s, given))))


def test_nobody_but_the_organiser_can_make_or_vary_the_header(answered):
    ann, bo, cy = answered
    header = guests_swapped(ann.table.chain.header)
    for file in (with_header(cy, answered, header), cy.forge(Record(record.encode(header)), answered)):
        assert "invitation_unsigned" in rejected(bo, file)


def test_neither_the_nonce_nor_the_order_of_seats_sways_the_opening_roll(tmp_path):
    ann, *_ = called(tmp_path, game="doges")
    header, outcomes = ann.table.chain.header, ann.table.chain.opening_outcomes()
    first, second, third = header.seats
    renumbered = replace(
        with_start(header, answers=header.start.answers[::-1], commitment=bytes(32)),
        holders=(header.holders[0], *header.holders[:0:-1]),
        seats=(first, replace(second, holder=2), replace(third, holder=1)),
    )
    for varied in (replace(header, nonce=b"other"), guests_swapped(header), renumbered):
        assert Chain(calls.sign_header(ann.key, varied)).opening_outcomes() == outcomes
    without_cy = with_start(replace(header, holders=header.holders[:2]), answers=header.start.answers[:1])
    without_cy = replace(without_cy, seats=(first, second, Place("Bot", 0, "easy")))
    assert Chain(calls.sign_header(ann.key, without_cy)).opening_outcomes() != outcomes


def test_a_guest_refuses_a_second_game_for_one_answer_even_once_the_first_is_deleted(answered):
    ann, bo, _ = answered
    second = with_header(ann, answered, replace(ann.table.chain.header, nonce=b"other"))
    bo.receive(ann.send())
    assert "second_game" in rejected(bo, second)
    bo.home.delete(bo.home.listing().games[0])
    assert "second_game" in rejected(bo, second)
    bo.receive(ann.send())
    assert bo.status.restored


def test_a_first_file_that_is_refused_does_not_use_the_answer_up(answered):
    ann, bo, _ = answered
    assert "entry_not_due" in rejected(
        bo, appended(ann, answered, signed(ann, 0, Roll(bytes(32), bytes(32))))
    )
    bo.receive(ann.send(), accept=False)
    assert not bo.status.invited


def test_a_first_roll_must_show_the_value_that_the_answer_committed_to(answered):
    ann, bo, cy = answered
    chain, position = ann.table.chain, ann.view.ledger.position
    value = dice.first_value(bo.key, chain.call_id)
    chain.check_rules(position, chain.sign(bo.key, position, 1, Roll(value, bytes(32))))
    with pytest.raises(Problem, match="bad_roll"):
        chain.check_rules(position, chain.sign(bo.key, position, 1, Roll(bytes(32), bytes(32))))
    # Nor would it help Cy to copy Bo's commitment, and show Bo's value after him.
    copied = dice.first_commitment(chain.call_id, cy.key.holder, value)
    assert copied != position.tip.member(1).pledge.commitment


def test_a_call_that_was_altered_on_its_way_is_refused(tmp_path):
    ann, bo, _ = devices = [Device(tmp_path, number) for number in range(3)]
    call(devices)
    kept = ann.home.calls.named("g")
    altered = msgspec.msgpack.encode(replace(kept.call, terms=Terms(pace=1)))
    with pytest.raises(Problem, match="call_unreadable"):
        answer(bo, calls.pack_call(Signed(altered, kept.signed.signature)).encode())


def test_an_answer_in_another_s_name_or_to_another_call_takes_no_seat(tmp_path):
    ann, bo, cy = devices = [Device(tmp_path, number) for number in range(3)]
    call(devices)
    kept = ann.home.calls.named("g")
    for given, refusal in [
        (calls.sign_answer(cy.key, kept.id, bo.card, True), "answer_unreadable"),
        (calls.sign_answer(cy.key, bytes(32), cy.card, True), "answer_to_nothing"),
        (calls.sign_answer(cy.key, kept.id, replace(cy.card, name="\x1b[2J"), True), "name_unprintable"),
        (calls.sign_answer(cy.key, kept.id, replace(cy.card, address="a@b\nBcc: c@d"), True), "bad_address"),
    ]:
        with pytest.raises(Problem, match=refusal):
            take(ann, calls.pack_answer(given, kept.call).encode())
    assert ann.home.calls.named("g") == kept
