"""The Emperor, his crises and the ways to win: clauses 16 to 18 and 22 to 24."""

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.values import Pass
from tests.engine.ming.court import ANN, BO, CY, DI, ED, EMPEROR, Court
from tests.support import refused

CIVIL = ("personnel", "revenue", "works")
CALM = {"order_reward": 0, "order_stability": 0, "garden_reward": 0}


def claiming(*prestige, **more):
    return Court(*CIVIL, numbers=CALM, **more).set(*prestige).to("claim")


def falling(before, after):
    return (
        Court(*CIVIL, numbers={**CALM, "order_instability": before - after})
        .set(stability=before)
        .to_roll()
        .roll(1)
    )


def rounds_suspended(court):
    return [(EMPEROR, "ability") not in court.end_round().questions for _ in range(4)].count(True)


def test_behead_costs_a_minister_40_and_the_emperor_30_and_eliminates_nobody():
    court = Court(*CIVIL).set(20, 60, stability=90).declare(m.Behead(BO)).end_round()
    assert (court.net("behead"), court.swayed("behead")) == ({BO: -40}, -30)
    assert (BO, "memorial") in court.end_round().questions


def test_he_uses_one_ability_and_only_in_the_garden():
    court = Court(*CIVIL).set(stability=90)
    with refused("only_in_the_garden"):
        court.play(m.Behead(BO))
    assert (EMPEROR, "ability") not in court.declare(m.Behead(BO)).asked.items() and court.board.round == 2


def test_uphold_makes_a_cabinet_term_last_one_more_round():
    court = Court(*CIVIL).effect("cabinet", CY).declare(m.Uphold(CY, "cabinet")).to("issue")
    assert (CY, "cabinet") in court.end_round().questions and not court.board.under("cabinet", CY)


def test_uphold_makes_a_running_power_last_one_more_round():
    court = Court(*CIVIL).effect("bonus", BO, 2).declare(m.Uphold(BO, "bonus")).end_round(3)
    assert court.net("bonus") == {BO: 15}


def test_decide_turns_refused_advice_into_a_success():
    court = Court(*CIVIL).memorials({BO: m.Advise("revenue1"), CY: m.Advise("works1")}).approve(CY)
    assert court.to("ability").offered(m.Decide) == [m.Decide(BO, 0)]
    assert court.declare(m.Decide(BO, 0)).net("advice") == {BO: 15, CY: 15}


def test_decide_undoes_the_failure_exactly_with_all_that_it_was_shared_with():
    court = (
        Court(*CIVIL, numbers=CALM).set(20, 50, 20).ally(ANN, CY).memorials({ANN: m.Impeach(BO, "prestige")})
    )
    assert court.held == [5, 60, 18]
    assert court.declare(m.Decide(ANN, 0)).held == [25, 40, 22]


@pytest.mark.parametrize(
    ("before", "after", "mark", "rounds"),
    [(55, 51, None, 0), (55, 50, 50, 1), (50, 45, None, 0), (25, 20, 20, 2), (60, 15, 20, 2), (60, 0, 0, 3)],
)
def test_falling_to_or_through_a_mark_suspends_his_abilities_for_the_worst_one_only(
    before, after, mark, rounds
):
    court = falling(before, after)
    assert [each.mark for each in court.told(e.Crisis)] == [mark] * bool(rounds)
    assert rounds_suspended(court) == rounds
    assert court.net("windfall") == (dict.fromkeys((ANN, BO, CY), 10) if mark == 0 else {})


def test_a_crisis_that_his_own_behead_brings_suspends_the_following_round():
    court = Court(*CIVIL, numbers=CALM).declare(m.Behead(BO)).to("issue")
    assert court.board.round == 2 and rounds_suspended(court) == 1


def test_a_mark_re_arms_once_he_is_above_it():
    court = Court(*CIVIL).set(stability=53)
    for die in (1, 6, 1):
        court.to_roll().roll(die).end_round()
    assert [each.stability for each in court.told(e.Swayed)] == [48, 51, 46] and len(
        court.told(e.Crisis)
    ) == 2


def test_in_revision_2_reactions_come_once_each_justice_then_rites_then_the_empress_and_then_the_prince():
    court = Court("revenue", "prince", "empress", "rites", "justice", revision=2).set(
        20, 20, 20, 20, 99, stability=90
    )
    court.declare(m.Behead(ANN))
    for seat, asked in ((ED, "close_garden"), (DI, "forbid"), (CY, "intercede")):
        assert court.asked == {seat: asked} and not court.net("behead")
        court.play(Pass())
    assert [each.cause for each in court.told(e.Changed)][-3:] == ["behead", "spoils", "garden"]


def test_nobody_is_asked_to_react_to_no_ability():
    court = Court("revenue", "empress", "rites").end_round()
    assert not {"forbid", "intercede"} & {asked for _, asked in court.questions}


@pytest.mark.parametrize(
    ("prestige", "goals"),
    [
        (150, ["second"]),
        (199, ["second"]),
        (200, ["shadow", "second"]),
        (220, ["dynasty", "shadow", "second"]),
    ],
)
def test_the_thresholds_are_inclusive(prestige, goals):
    assert [each.goal for each in claiming(prestige).offered(m.Seize)] == goals


def test_with_149_nobody_is_asked_to_claim():
    assert (ANN, "claim") not in Court(*CIVIL, numbers=CALM).set(149).end_round().questions


def test_deposing_the_emperor_ends_the_game_at_once():
    court = claiming(220, 30).play(m.Seize("dynasty"))
    assert (court.board.round, court.ranking) == (1, ((ANN,), (BO,), (CY,), (EMPEROR,)))


def test_a_lesser_claim_spends_all_prestige_and_wins_after_two_last_rounds_even_past_the_limit():
    court = claiming(160, 140, rounds=1).play(m.Seize("second"))
    assert court.held[0] == 0 and not court.to("issue").end_round().ranking
    assert court.end_round().ranking[0] == (ANN,) and (court.board.round, court.board.ending) == (3, "second")


def test_a_higher_claim_in_the_last_rounds_wins_and_does_not_prolong_them():
    court = claiming(160).play(m.Seize("second")).to("issue").set(0, 200, 199).to("claim")
    assert court.asked == {BO: "claim"} and court.offered(m.Seize) == [m.Seize("shadow")]
    assert court.play(m.Seize("shadow")).end_round().ranking[:2] == ((BO,), (ANN,)) and court.board.round == 3


def test_among_equal_claims_made_together_the_higher_prestige_before_paying_wins():
    court = claiming(225, 230).play({ANN: m.Seize("dynasty"), BO: m.Seize("dynasty")})
    assert court.ranking[:2] == ((BO,), (ANN,))


def test_the_emperor_settles_claims_that_are_equal_in_every_way():
    court = claiming(225, 225).play({ANN: m.Seize("dynasty"), BO: m.Seize("dynasty")})
    assert court.play(m.Favour(BO)).ranking[0] == (BO,)


@pytest.mark.parametrize(("stability", "winners"), [(21, (EMPEROR,)), (20, (BO, CY))])
def test_with_no_claim_in_12_rounds_the_emperor_wins_above_20_and_otherwise_the_most_prestige(
    stability, winners
):
    court = Court(*CIVIL, numbers=CALM, rounds=12).set(20, 50, 50, stability=stability).end_round(20)
    assert (court.board.round, court.ranking[0]) == (12, winners)
