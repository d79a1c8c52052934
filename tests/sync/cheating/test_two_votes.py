"""One key that votes both for and against a motion, and shows each player something else."""

import pytest
from msgspec.structs import replace

from saves.record import Decline, Echo
from tests.devices import agree, circulate, play_out, seated
from tests.engine.mini.game import Forage, Toast
from tests.sync.cheating.cheat import named, rejected, vote, with_strays


@pytest.fixture
def unjoined(game_format, tmp_path):
    """All have signed a rewind, and Bo and Cy have joined under it. Ann has kept her join to herself."""
    ann, bo, cy = three = seated(tmp_path)
    ann.play(Toast("Hail"))
    circulate(three)
    bo.table.motions.rewind(1)
    circulate(three)
    cy.table.motions.agree()
    circulate(three)
    votes = ann.view.disputes.open
    ann.table.motions.agree()
    known = replace(ann.view.ledger.record, pending=())
    for each in (bo, cy):
        each.receive(ann.forge(known, three))
    circulate([bo, cy])
    ann.receive(bo.send())
    return three, lambda kind=Decline: with_strays(
        ann, three, vote(ann, votes, kind(votes.body)), known=known
    )


def test_a_nay_after_seeing_the_roll_splits_nobody_and_the_roll_stands(unjoined, game_format):
    (ann, bo, cy), nay = unjoined
    ann.play(Forage())
    bo.receive(ann.send())
    rolled = bo.view.head
    cy.receive(nay())
    assert cy.status.wait == "withdrawal"
    for _ in range(2):
        bo.receive(cy.send())
        cy.receive(bo.send())
    assert bo.view.tip.rolls == 1 and bo.view.head == cy.view.head == rolled
    blamed = "Ann signed two different entries for step 3." if game_format == 2 else ""
    assert named(bo) == named(cy) == blamed
    bo.table.motions.replace([0], "random")
    circulate([bo, cy])
    assert cy.table.motions.proposal().rolls == 0
    cy.table.motions.agree()
    circulate([bo, cy])
    play_out([bo, cy])


def test_a_nay_before_anyone_else_has_played_on_gives_the_motion_up_everywhere(unjoined, game_format):
    (ann, bo, cy), nay = unjoined
    bo.receive(ann.send())
    cy.receive(nay())
    circulate([bo, cy])
    assert agree([bo, cy]) and (bo.view.step, bo.status.wait, cy.status.wait) == (2, "move", "move")
    assert ("Ann signed two" in named(bo)) == (game_format == 2) and "Cy" not in named(bo)


def test_a_join_shown_after_everyone_has_given_the_motion_up_takes_nothing_back(unjoined):
    (ann, bo, cy), nay = unjoined
    ann.play(Forage())
    cy.receive(nay())
    circulate([bo, cy])
    bo.play(Forage())
    circulate([bo, cy])
    head = bo.view.head
    for each in (bo, cy):
        each.receive(ann.send())
    assert bo.view.head == cy.view.head == head


def test_a_nay_cannot_pass_as_the_echo_of_another(unjoined, game_format):
    (_, _, cy), nay = unjoined
    if game_format == 1:
        assert "entry_unreadable" in rejected(cy, nay(Echo))
    else:
        cy.receive(nay(Echo))
        assert (cy.status.wait, cy.status.waiting_for) == ("resume", ("Ann",))


def test_an_honest_withdrawal_names_nobody(three):
    ann, bo, cy = three
    ann.play(Toast("Hail"))
    ann.table.motions.rewind(1)
    for each in (bo, cy):
        each.receive(ann.send())
        each.table.motions.agree()
    circulate([bo, cy])
    ann.table.motions.decline()
    bo.receive(ann.send())
    bo.table.motions.decline()
    circulate(three)
    assert agree(three) and ann.view.step == 2 and not any(map(named, three))
