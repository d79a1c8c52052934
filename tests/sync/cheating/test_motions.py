"""Cheating by motions."""

from msgspec.structs import replace

from saves import record
from saves.record import (
    Decline,
    HandOver,
    Motion,
    Reseat,
    Stray,
)
from sync.merging.disputes import Votes
from sync.table import edit
from tests.devices import circulate, play_out, play_until
from tests.engine.mini.game import Forage
from tests.support import refused
from tests.sync.cheating.cheat import (
    after_a_coup,
    named,
    rejected,
    signed,
    stray_motion,
    to_ballot,
)


def test_a_rewind_to_dodge_a_roll_needs_consent_and_says_who_has_seen_the_dice(three):
    ann, bo, cy = three
    ann.play(Forage())
    cy.receive(ann.send())
    everyone = tuple(each.key.holder for each in three)
    for resume in (1, 2):
        ann.receive(stray_motion(bo, three, Motion(resume, resume, everyone), ann.view.ledger))
        proposal = ann.table.motions.proposal()
        assert (proposal.signed, proposal.rolls, proposal.peekers) == ((1,), 1, (1,))
        ann.table.motions.decline()
    assert (ann.status.wait, ann.status.waiting_for) == ("roll", ("Bo",))


def test_a_motion_that_others_have_not_signed_moves_nobody(three):
    ann, bo, cy = three
    ann.play(Forage())
    circulate(three)
    head, all_mine = bo.view.head, tuple(Reseat(seat, ann.key.holder, "random") for seat in (1, 2))
    bo.receive(stray_motion(ann, three, Motion(1, 1, (ann.key.holder,), all_mine)))
    assert bo.view.head == head and "By a motion of Ann, the game goes on without you" in named(bo)
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    play_out([bo, cy])
    assert named(cy).startswith("Ann was replaced") and "without you" not in named(cy)


def test_a_harmless_looking_motion_cannot_smuggle_in_another(three):
    ann, bo, _ = three
    head, ledger = bo.view.head, after_a_coup(ann)
    ledger, _ = ledger.add(signed(ann, 0, HandOver((1,), bo.key.holder, ()), ledger))
    bo.receive(stray_motion(ann, three, Motion(2, 4, (ann.key.holder, bo.key.holder)), ledger))
    with refused("motion_unsound"):
        bo.table.motions.agree()
    assert bo.view.head == head


def test_a_motion_cannot_leave_a_player_seated_but_unasked_or_be_numbered_out_of_reach(three):
    ann, bo, _ = three
    a, b, c = (each.key.holder for each in three)
    assert "bad_motion" in rejected(
        bo, stray_motion(ann, three, Motion(1, 1, (a,), (Reseat(1, b), Reseat(2, c))))
    )
    bo.receive(stray_motion(ann, three, Motion(2**31 - 1, 1, (a, b, c))))
    with refused("motion_unsound"):
        bo.table.motions.agree()
    bo.table.motions.replace([0], "random")
    assert bo.table.motions.proposal().takeovers


def test_a_motion_cannot_resume_from_a_step_that_is_yet_to_come(three):
    ann, bo, _ = three
    future = Motion(1, ann.view.step + 1, ann.view.tip.holders)
    assert "bad_motion" in rejected(bo, stray_motion(ann, three, future))


def test_a_motion_s_serial_must_be_above_the_last_one_carried(three):
    ann, bo, _ = three
    ann.table.motions.replace([2], "random")
    bo.receive(ann.send())
    bo.table.motions.agree()
    circulate([ann, bo])
    again = Motion(ann.view.tip.serial, 1, ann.view.tip.holders)
    assert "bad_motion" in rejected(bo, stray_motion(ann, three, again))


def test_an_id_that_two_motions_share_names_neither(three, monkeypatch):
    ann, bo, _ = three
    monkeypatch.setattr(Votes, "id", property(lambda votes: f"0123abcd{votes.motion.serial}"))
    for serial in (1, 2):
        bo.receive(stray_motion(ann, three, Motion(serial, 1, ann.view.tip.holders)))
    with refused("no_such_motion"):
        bo.table.motions.agree(id="0123abcd")


def test_an_old_motion_by_someone_who_has_left_halts_nobody(three):
    ann, bo, cy = three
    ledger, all_mine = ann.view.ledger, tuple(Reseat(seat, ann.key.holder) for seat in (1, 2))
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    cy.table.motions.agree()
    circulate([bo, cy])
    bo.receive(stray_motion(ann, three, Motion(2, 1, (ann.key.holder,), all_mine), ledger))
    assert not bo.status.left_out
    play_out([bo, cy])


def test_a_motion_that_was_given_up_cannot_be_carried_later(three):
    ann, bo, cy = three
    to_ballot(three)
    bo.table.motions.rewind(1)
    circulate(three)
    cy.table.motions.agree()
    circulate(three)
    tally = ann.view.disputes.open

    def voting(body):
        vote = ann.table.chain.sign_at(ann.key, tally.head, 0, body)
        return ann.forge(
            replace(ann.view.ledger.record, strays=(Stray(tally.step, tally.head, (vote,)),)), three
        )

    decline = record.encode(Decline(tally.body))
    assert "entry_unreadable" in rejected(bo, voting(decline[:1] + b"\xcc" + decline[1:]))
    for each in three:
        each.receive(voting(decline))
    circulate(three)
    play_until(three, lambda view: view.step > 8)
    head = bo.view.head
    bo.receive(voting(tally.body))
    assert bo.view.head == head and not bo.view.is_stopped


def test_a_flood_of_declined_motions_is_answered_in_one_merge(three, monkeypatch):
    ann, bo, _ = three
    everyone, merges = tuple(each.key.holder for each in three), []
    declines = (signed(ann, 0, Decline(record.encode(Motion(n + 1, 1, everyone)))) for n in range(300))
    file = ann.forge(
        replace(ann.view.ledger.record, strays=tuple(Stray(1, ann.view.head, (d,)) for d in declines)), three
    )
    monkeypatch.setattr(edit, "merge", lambda *given, real=edit.merge: merges.append(1) or real(*given))
    bo.receive(file)
    assert len(merges) == 2 and bo.status.wait == "move"
