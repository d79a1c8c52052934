"""A question with one sensible answer is not asked, and a real choice always is."""

from engine.ming import moves as m
from engine.ming.game import GAME
from engine.requests import choices_of
from tests.engine.ming.court import ANN, BO, CY, Court


def obvious(court):
    return [GAME.obvious_move(court.board, each) for each in choices_of(court.state.request)]


def test_in_revision_2_revenue_takes_its_bonus_unless_another_would_share_in_it():
    assert obvious(Court("revenue", "rites", "works", revision=2).to("after_order")) == [m.TakeBonus()]
    assert obvious(Court("revenue", "rites", "works", revision=2).ally(ANN, BO).to("after_order")) == [None]
    assert obvious(Court("revenue", "rites", "works", revision=2).effect("pool", CY).to("after_order")) == [
        None
    ]


def test_in_revision_2_the_empress_tries_for_an_heir_unless_an_ally_would_share_in_it():
    assert obvious(Court("rites", "empress", "works", revision=2).to("heir")) == [m.TryForHeir()]
    assert obvious(Court("rites", "empress", "works", revision=2).ally(BO, CY).to("heir")) == [None]


def test_the_emperor_gives_way_to_the_armies_when_nobody_loses_by_it():
    for third, move in (("works", m.Yield()), ("war", None)):
        assert obvious(Court("rites", "armies", third).audience({BO: m.LayDownArms()}).to("arms")) == [move]


def test_a_claim_that_wins_at_once_is_made_and_one_that_could_be_beaten_is_asked():
    assert obvious(Court("rites", "war", "works").set(230).to("claim")) == [m.Seize("dynasty")]
    assert obvious(Court("rites", "war", "works").set(160).to("claim")) == [None]
    assert obvious(Court("rites", "war", "works").set(230, 160).to("claim")) == [None, None]
