"""Acting for others, and rewriting or halting the record."""

import pytest
from msgspec.structs import replace

from engine.values import Decision
from saves import record
from saves.record import (
    Adopt,
    Aside,
    HandOver,
    Play,
    Stray,
    Talk,
)
from sync.home import Player
from sync.table import automatic, signing
from tests.devices import Device, agree, circulate, play_out, play_until, seated
from tests.engine.mini.game import Toast
from tests.support import identity
from tests.sync.cheating.cheat import (
    FORAGE,
    HAIL,
    after_a_coup,
    ann_s_next_turn,
    appended,
    named,
    rejected,
    signed,
)


def test_nobody_moves_talks_or_acts_for_another_seat(three):
    ann, bo, cy = three
    why = rejected(cy, appended(bo, three, signed(bo, 0, FORAGE)))
    assert why["bad_entry"]["names"] == ("Ann",) and "bad_signature" in why
    assert "entry_not_due" in rejected(cy, appended(bo, three, signed(bo, 1, FORAGE)))
    assert "bad_hand_over" in rejected(
        cy, appended(ann, three, signed(ann, 0, HandOver((1,), cy.key.holder, ())))
    )
    loan = ann.table.chain.sign_note(ann.key, 1, Aside(0, bytes(16), b'{"type":"borrow","grain":1}'))
    assert "bad_aside" in rejected(cy, appended(ann, three, signed(ann, 0, Adopt(loan))))
    slander = ann.table.chain.sign_note(ann.key, 1, Talk(1, bytes(16), "I resign"))
    news = cy.receive(ann.forge(replace(ann.view.ledger.record, talk=(slander,)), three))
    assert news.unsigned == (1,) and not cy.table.talk.heard()


def test_an_illegal_move_is_refused_with_the_rule_and_the_name(three):
    ann, bo, _ = three
    why = rejected(bo, appended(ann, three, signed(ann, 0, Play(b'{"type":"parry"}'))))
    assert (why["bad_step"]["step"], why["bad_entry"]["names"]) == (2, ("Ann",)) and "move_not_offered" in why


def test_an_entry_from_another_game_or_an_earlier_step_does_not_count(three, tmp_path):
    ann, bo, cy = three
    twin = seated(tmp_path / "twin")
    twin[0].play(Toast("Hail"))
    assert "bad_signature" in rejected(cy, appended(bo, three, *twin[0].view.ledger.record.steps[-1]))
    ann.play(Toast("Hail"))
    (toast,) = ann.view.ledger.record.steps[-1]
    circulate(three)
    play_until(three, ann_s_next_turn)
    assert "bad_signature" in rejected(cy, appended(bo, three, toast))


def test_history_cannot_be_rewritten_or_cut_back(three):
    ann, bo, _ = play_until(three, lambda view: view.step > 12)
    known, head = ann.view.ledger.record, bo.view.head
    for number, step in enumerate(known.steps[:-1]):
        altered = replace(step[0], body=step[0].body[:-1] + bytes([step[0].body[-1] ^ 1]))
        for steps in ((altered, *step[1:]),), (), (step, step):
            lie = replace(known, steps=(*known.steps[:number], *steps, *known.steps[number + 1 :]))
            assert "bad_step" in rejected(bo, ann.forge(lie, three))
    assert not bo.receive(ann.forge(replace(known, steps=known.steps[:3], pending=()), three)).anything
    assert bo.view.head == head


def test_one_forged_signature_in_a_long_unseen_game_is_found(tmp_path):
    ann, bo = play_until(seated(tmp_path, 2, "doges", {"rounds": 20}), lambda view: view.step > 150, "easy")
    known = ann.view.ledger.record
    bo.home.delete(bo.home.listing().games[0])
    first, *rest = known.steps[140]
    forged = (replace(first, signature=first.signature[::-1]), *rest)
    why = rejected(
        bo, ann.forge(replace(known, steps=(*known.steps[:140], forged, *known.steps[141:])), [bo])
    )
    assert why["bad_step"]["step"] == 141 and "bad_signature" in why


def test_a_game_with_other_data_is_another_game(three):
    ann, bo, _ = three
    head = bo.view.head
    header = replace(ann.table.chain.header, setup=ann.table.game.setup(3, {"grain": 19}))
    assert "bad_signature" in rejected(
        bo, ann.forge(replace(ann.view.ledger.record, header=record.encode(header)), three)
    )
    assert bo.home.open("g").view.head == head and len(bo.home.listing().games) == 1


def test_an_old_fork_does_not_halt_the_game_even_with_a_new_key_to_build_on_it(three):
    ann, bo, cy = three
    ledger, puppet = ann.view.ledger, identity(6)
    ledger, _ = ledger.add(signed(ann, 0, HandOver((0,), puppet.holder, ())))
    ledger, _ = ledger.add(automatic.next_entry(puppet, ledger, with_bots=False))
    ledger, _ = ledger.add(signing.sign_move(puppet, ledger, 0, Decision(Toast("Mine"))))
    play_until(three, lambda view: view.step > 8)
    head = bo.view.head
    bo.receive(ann.forge(ledger.record, three))
    assert bo.view.head == head and not bo.view.is_stopped
    circulate(three)
    play_out(three)
    assert "Ann signed two different entries for step 2" in named(cy)


def test_a_flood_of_old_forks_leaves_only_its_proof(three):
    ann, bo, _ = three
    ledger = ann.view.ledger
    toasts = (signed(ann, 0, Play(b'{"type":"toast","words":"%d"}' % n), ledger) for n in range(200))
    strays = tuple(Stray(1, ledger.tip.head, (toast,)) for toast in toasts)
    play_until(three, lambda view: view.step > 8)
    bo.receive(ann.forge(replace(ledger.record, strays=strays), three))
    assert len(bo.view.ledger.record.strays) == 2 and not bo.view.is_stopped


def test_a_fork_made_under_a_rival_s_name_off_the_line_does_not_frame_them(three):
    ann, bo, cy = three
    ledger = after_a_coup(ann)
    ledger, _ = ledger.add(signed(ann, 0, HAIL, ledger))
    strays = tuple(Stray(4, ledger.tip.head, (signed(ann, 1, move, ledger),)) for move in (HAIL, FORAGE))
    cy.receive(ann.forge(replace(ledger.record, strays=strays), three))
    assert not cy.view.disputes.forks and agree([bo, cy])


@pytest.mark.parametrize(
    "weak", [{"reading": bytes(32)}, {"signing": bytes(32)}, {"signing": b"\1" + bytes(31)}]
)
def test_a_key_of_small_order_is_not_let_in(three, weak):
    ann, bo, _ = three
    poison = replace(identity(6).holder, **weak)
    assert "bad_holder" in rejected(bo, appended(ann, three, signed(ann, 0, HandOver((0,), poison, ()))))


def test_a_later_file_cannot_divert_a_player_s_mail(three):
    ann, bo, cy = three
    bo.receive(ann.forge(ann.view.ledger.record, three, addresses=((cy.key.holder, "ann@example.org"),)))
    assert bo.home.address_of(bo.table, cy.key.holder) == "cy@example.org"


def test_an_old_fork_from_when_one_device_held_every_seat_halts_nobody_and_names_that_device(tmp_path):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    ann.table = ann.home.create("mini", "g", [Player("Ann"), Player("Bo")])
    ann.play(Toast("Hail"))
    ledger, puppet = ann.view.ledger, identity(6)
    ann.table.hand_over([1], bo.card, ann.view)
    circulate(devices)
    play_until(devices, lambda view: view.step > 8)
    head = bo.view.head
    ledger, _ = ledger.add(signed(ann, 1, HandOver((1,), puppet.holder, ()), ledger))
    ledger, _ = ledger.add(automatic.next_entry(puppet, ledger, with_bots=False))
    bo.receive(ann.forge(ledger.record, devices))
    assert bo.view.head == head and named(bo).startswith("Ann signed two")
    bo.table.verify()


def test_an_aside_is_no_longer_than_a_move(three):
    ann, _, cy = three
    aside = cy.table.chain.sign_note(cy.key, 2, Aside(0, bytes(16), b" " * (2**16 + 1)))
    assert "entry_unreadable" in rejected(
        ann, cy.forge(replace(cy.view.ledger.record, asides=(aside,)), three)
    )
