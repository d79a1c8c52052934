"""Clauses 9 to 13."""

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME
from engine.ming.rules import POSTS, Term
from tests.engine.ming.court import ANN, BO, CY, DI, ED, Court
from tests.support import refused

CIVIL = ("personnel", "revenue", "rites")


def before_memorials(offices, *prestige, numbers=None, **more):
    """With this prestige as phase two begins."""
    court = Court(*offices, numbers={"order_reward": 0, "order_stability": 0, **(numbers or {})}, **more)
    return court.set(*prestige)


def advice(*seats):
    return {seat: m.Advise(f"{POSTS[seat - 1]}1") for seat in seats}


def test_a_memorial_costs_5_or_all_that_its_author_has():
    court = before_memorials(CIVIL, 20, 3, 0).memorials(advice(ANN, BO, CY))
    assert court.held == [15, 0, 0] and len(court.board.memorials) == 3


def test_in_revision_2_at_the_open_table_memorials_come_in_turn_and_the_first_to_speak_changes():
    court = Court(*CIVIL, revision=2)
    assert [court.to("memorial").asked, court.end_round().to("memorial").asked] == [
        {ANN: "memorial"},
        {BO: "memorial"},
    ]


def test_by_mail_memorials_are_sealed_and_opened_together():
    assert dict(GAME.setup(4, by_mail=True).options)["open_table"] is False
    court = Court(*CIVIL, open_table=False).to("memorial")
    assert set(court.asked) == {ANN, BO, CY} and all(c.offers[0].sealed for c in court.state.request.choices)
    assert [each.seat for each in court.play(advice(ANN, CY)).board.memorials] == [ANN, CY]


def test_advice_succeeds_if_the_emperor_agrees_and_its_subject_then_has_its_effect():
    court = Court(*CIVIL, success=(Term("stability", 7),)).memorials(advice(ANN, BO)).approve(BO)
    assert (court.net("advice"), court.net("slight")) == ({BO: 15}, {ANN: -1, CY: -1})
    assert [each.card for each in court.told(e.Swayed) if each.card] == ["order00", "revenue1"]


def test_a_minister_advises_only_on_its_own_duties():
    with refused("value_not_offered"):
        Court(*CIVIL).memorials({ANN: m.Advise("revenue1")})


def test_the_emperor_agrees_to_at_most_half_rounded_up():
    court = Court(*CIVIL).memorials(advice(ANN, BO, CY))
    with refused("at_most_half"):
        court.approve(ANN, BO, CY)
    assert court.approve(ANN, BO).net("advice") == {ANN: 15, BO: 15}


def test_others_lose_at_most_3_a_round_and_stability_gains_at_most_3():
    court = Court(*POSTS[:8], "empress").memorials(advice(*range(1, 9))).approve(ANN, BO, CY, DI)
    assert court.net("slight") == dict.fromkeys(range(1, 9), -3) and court.swayed("memorial") == 3


@pytest.mark.parametrize(
    ("prestige", "net", "stability"),
    [
        (81, {ANN: 15, BO: 5, CY: 5}, 1),
        (80, {ANN: -5}, 0),
        (20, {ANN: -5}, 0),
        (19, {ANN: -5, BO: -5, CY: -5}, 0),
    ],
)
def test_in_revision_2_a_memorial_on_the_emperor_is_judged_by_its_author_s_prestige_before_paying(
    prestige, net, stability
):
    court = before_memorials(CIVIL, prestige, revision=2).memorials({ANN: m.Remonstrate()})
    assert (court.net("remonstrance"), court.swayed("memorial")) == (net, stability)


def test_in_revision_2_the_rest_gain_only_1_from_each_memorial_on_the_emperor_after_a_round_s_first():
    court = before_memorials(CIVIL, 90, 90, revision=2).memorials({ANN: m.Remonstrate(), BO: m.Remonstrate()})
    assert court.net("remonstrance") == {ANN: 16, BO: 20, CY: 6}


def test_in_revision_2_only_so_many_later_memorials_on_the_emperor_give_the_rest_anything():
    court = before_memorials(CIVIL, 90, 90, 90, numbers={"later_remonstrances": 1}, revision=2)
    court.memorials(dict.fromkeys((ANN, BO, CY), m.Remonstrate()))
    assert court.net("remonstrance") == {ANN: 16, BO: 20, CY: 21}


@pytest.mark.parametrize(("prestige", "winner", "loser"), [(21, ANN, BO), (20, BO, ANN), (19, BO, ANN)])
def test_against_a_peer_the_higher_prestige_wins_and_the_defender_wins_a_tie(prestige, winner, loser):
    court = before_memorials(CIVIL, prestige).memorials({ANN: m.Impeach(BO, "prestige")})
    assert court.net("impeachment") == {winner: 10, loser: -10}


@pytest.mark.parametrize(
    ("prestige", "votes", "winner"),
    [
        (15, {CY: ANN}, ANN),
        (90, {CY: BO, DI: BO, ED: ANN}, BO),
        (21, {CY: ANN, DI: BO}, ANN),
        (20, {CY: ANN, DI: BO}, BO),
        (21, {}, ANN),
    ],
)
def test_peers_take_sides_and_level_sides_fall_back_on_prestige(prestige, votes, winner):
    court = before_memorials((*POSTS[:5], "guard"), prestige).memorials({ANN: m.Impeach(BO, "sides")})
    assert court.asked == dict.fromkeys((CY, DI, ED), "vote")
    assert court.play({seat: m.Back(side) for seat, side in votes.items()}).net("impeachment")[winner] == 10


def test_a_memorial_is_against_the_same_branch_and_aides_and_household_are_one():
    offices = ("revenue", "eunuchs", "tutor", "guard")
    with refused("another_branch"):
        Court(*offices).memorials({ANN: m.Impeach(DI, "prestige")})
    assert Court(*offices).to("memorial", BO).offered(m.Impeach, BO) == [m.Impeach(CY, "prestige")]
