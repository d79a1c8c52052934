"""Foreseeing, redoing and dodging rolls."""

import msgspec
from msgspec.structs import replace

from saves import dice, envelope, record
from saves.record import (
    HandOver,
    Play,
    Roll,
    Stray,
    Terms,
)
from sync.home import Player
from sync.table import automatic
from tests.devices import Device, circulate, invite, seated
from tests.engine.mini.game import Forage
from tests.support import identity, refused
from tests.sync.cheating.cheat import (
    FORAGE,
    HAIL,
    appended,
    named,
    rejected,
    signed,
)


def test_a_copy_of_one_s_own_files_shows_no_roll_before_the_witness_has_the_move(three):
    ann, bo, _ = three
    witness_value = dice.value(bo.key, bo.table.chain.id, bo.view.tip.members[1].pledge.head)
    ann.play(Forage())
    assert (ann.status.wait, ann.status.waiting_for) == ("roll", ("Bo",))
    saved = envelope.unseal(next(ann.home.folder.glob("games/*.game")).read_bytes(), ann.key)
    assert witness_value not in saved
    with refused("bad_signature"):
        ann.view.ledger.add(signed(ann, 1, Roll(bytes(32), bytes(32))))
    circulate(three)
    assert witness_value in msgspec.msgpack.encode(ann.view.ledger.record)


def test_reloading_and_moving_again_gives_the_same_roll(tmp_path):
    for game in range(6):
        ann, bo = seated(tmp_path / str(game), 2)
        ledger, outcomes = ann.view.ledger, set()
        for spaces in range(3):
            tried, _ = ledger.add(signed(ann, 0, Play(FORAGE.move + b" " * spaces), ledger))
            for key in (ann.key, bo.key):
                tried, _ = tried.add(automatic.next_entry(key, tried, with_bots=False))
            outcomes.add(tried.position.state.board)
        assert len(outcomes) == 1


def test_a_witness_cannot_show_another_value_than_it_committed_to(three):
    ann, bo, _ = three
    ann.play(Forage())
    other = signed(bo, 1, Roll(bytes(32), bytes(32)), ann.view.ledger)
    why = rejected(ann, appended(ann, [ann], other))
    assert why["bad_entry"]["names"] == ("Bo",) and "bad_roll" in why


def test_a_roll_cannot_be_taken_back_by_forking_the_move_that_caused_it(three):
    ann, bo, cy = three
    second_thoughts = appended(ann, three, signed(ann, 0, HAIL))
    ann.play(Forage())
    circulate(three)
    head = bo.view.head
    cy.receive(second_thoughts)
    circulate([bo, cy])
    assert bo.view.head == cy.view.head == head
    assert "Ann signed two different entries for step 2" in named(bo)


def test_a_witness_who_forks_its_own_reveal_cannot_get_a_fresh_roll(three):
    ann, bo, cy = three
    ann.play(Forage())
    ledger = ann.view.ledger
    value = automatic.next_entry(bo.key, ledger, with_bots=False).content.value
    reveals = [signed(bo, 1, Roll(value, bytes([n]) * 32), ledger) for n in (1, 2)]
    for file in [appended(ann, three, reveal) for reveal in reveals]:
        cy.receive(file)
    assert cy.status.wait == "fork" and "Bo signed two" in named(cy)
    rolled = {branch[0].position.state.board for branch in cy.table.motions.branches()}
    cy.table.motions.replace([1], "random")
    circulate([ann, cy])
    ann.table.motions.agree()
    circulate([ann, cy])
    assert rolled == {ann.view.history[3].position.state.board}


def test_no_hand_over_is_taken_while_a_roll_is_due(three):
    ann, bo, _ = three
    ann.play(Forage())
    escape = signed(bo, 1, HandOver((1,), identity(6).holder, ()), ann.view.ledger)
    why = rejected(ann, appended(ann, [ann], escape))
    assert why["bad_entry"]["names"] == ("Bo",) and "entry_not_due" in why
    with refused("hand_over_on_turn"):
        ann.table.hand_over([0], bo.card, ann.view)


def test_handing_a_second_seat_to_a_second_key_does_not_make_it_one_s_witness(tmp_path):
    ann, bo, puppet = (Device(tmp_path, number) for number in range(3))
    ann.table = ann.home.create("mini", "g", [Player("Ann"), Player("Also Ann"), Player("Bo", card=bo.card)])
    circulate([ann, bo])
    ann.table.hand_over([1], puppet.card, ann.view)
    circulate([ann, bo, puppet])
    ann.play(Forage())
    assert ann.status.waiting_for == ("Bo",)


def test_in_a_game_begun_at_one_keyboard_no_second_key_witnesses_alone(game_format, tmp_path):
    ann, bo, puppet = devices = [Device(tmp_path, number) for number in range(3)]
    ann.table = ann.home.create("mini", "g", [Player("Ann"), Player("Ann again"), Player("Bo")])
    for seat, taker in ((2, bo), (1, puppet)):
        ann.table.hand_over([seat], taker.card, ann.view)
        circulate(devices)
    ann.play(Forage())
    circulate([ann, puppet])
    # Format 1 cannot be changed, since the programs that share such a game must agree on who is due.
    assert ann.view.tip.rolls == (game_format == 1)
    assert game_format == 1 or ann.status.waiting_for == ("Bo",)


def test_with_every_holder_a_witness_two_together_cannot_roll(tmp_path):
    ann, bo, _ = seated(tmp_path, terms=Terms(all_witness=True))
    ann.play(Forage())
    circulate([ann, bo])
    assert (bo.status.wait, bo.status.waiting_for) == ("roll", ("Cy",))


def test_an_invitation_cannot_fix_the_dice(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    with refused("seed_needs_one_holder"):
        invite(devices, seed=1)
    invite(devices)
    header = record.encode(replace(ann.table.chain.header, seed=1))
    assert "seed_needs_one_holder" in rejected(bo, ann.forge(record.Record(header), devices))


def test_two_loose_reveals_still_leave_the_roll_standing(three):
    ann, bo, _ = three
    ann.play(Forage())
    ledger = ann.view.ledger
    value = automatic.next_entry(bo.key, ledger, with_bots=False).content.value
    reveals = (signed(bo, 1, Roll(value, bytes([n]) * 32), ledger) for n in (1, 2))
    strays = tuple(Stray(2, ledger.tip.head, (reveal,)) for reveal in reveals)
    ann.receive(bo.forge(replace(ledger.record, pending=(), strays=strays), three))
    ann.table.motions.settle()
    assert ann.table.motions.branches() and not ann.table.motions.proposal().rolls
