"""Every power of every office: clauses 19 and 25 to 38."""

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME
from engine.values import Pass
from tests.engine.ming.court import ANN, BO, CY, DI, EMPEROR, Court
from tests.support import refused

CALM = {"order_reward": 0, "order_stability": 0, "garden_reward": 0}


def after_order(*offices, die=6, **more):
    return Court(*offices, **more).to_roll().roll(die)


def beheading(*offices, victim=ANN, **more):
    return (
        Court(*offices, numbers=CALM, **more)
        .set(*[50] * len(offices), stability=90)
        .declare(m.Behead(victim))
    )


def crisis(*prestige, to=45, offices=("revenue", "prince", "eunuchs")):
    numbers = {**CALM, "order_instability": 60 - to, "order_penalty": 0}
    return Court(*offices, numbers=numbers).set(*prestige).to_roll().roll(1)


# The military


@pytest.mark.parametrize("office", ["guard", "armies", "frontier"])
def test_a_bound_officer_takes_half_the_reward_of_each_success_of_its_patron(office):
    court = Court("revenue", "war", office).audience({CY: m.Bind(ANN)}).memorials({ANN: m.Advise("revenue1")})
    assert court.approve(ANN).end_round().net("bond") == {CY: 14}
    assert court.to_roll().roll(1).net("bond") == {CY: 14}
    assert court.end_round(2).net("bond") == {CY: 21}


def test_a_military_officer_binds_itself_only_to_a_civil_one():
    assert Court("revenue", "empress", "guard").to("audience").offered(m.Bind, CY) == [m.Bind(ANN)]


@pytest.mark.parametrize(("die", "net"), [(4, {ANN: -10}), (3, {})])
def test_the_guard_assassinates_a_civil_officer_on_4_or_more(die, net):
    court = Court("revenue", "empress", "guard").to("audience")
    assert court.offered(m.Assassinate, CY) == [m.Assassinate(ANN)]
    assert court.play({CY: m.Assassinate(ANN)}).roll(die).net("assassinate") == net


@pytest.mark.parametrize(("answer", "net", "stability"), [(m.Yield(), {BO: -10}, 0), (m.Refuse(), {}, -5)])
def test_when_the_armies_lay_down_arms_either_war_or_stability_pays(answer, net, stability):
    court = Court("revenue", "war", "armies").audience({CY: m.LayDownArms()}).play(answer)
    assert (court.net("lay_down_arms"), court.swayed("lay_down_arms")) == (net, stability)


def test_the_frontier_raids_revenue_once_a_round():
    court = Court("revenue", "war", "frontier").audience({CY: m.Raid()})
    assert court.net("raid") == {ANN: -5} and (CY, "audience") not in court.end_round().questions
    assert not Court("rites", "war", "frontier").to("audience").offered(m.Raid, CY)


def test_an_officer_may_bind_itself_and_then_strike_in_one_audience():
    court = Court("revenue", "war", "frontier").audience({CY: m.Bind(BO)})
    assert court.asked == {CY: "audience"} and court.play(m.Raid()).net("raid") == {ANN: -5}


# The civil offices


@pytest.mark.parametrize("die", [1, 6])
def test_personnel_after_its_order_stops_one_minister_gaining_this_round(die):
    court = after_order("personnel", "revenue", "rites", die=die, still=False).play(m.Block(BO))
    court.memorials({BO: m.Advise("revenue1"), CY: m.Advise("rites1")}).approve(BO).end_round()
    assert court.held[1] == 15
    assert court.end_round().net("salary")[BO] == 5


@pytest.mark.parametrize("office", ["personnel", "revenue", "review", "xuanzheng"])
def test_in_revision_2_a_power_after_an_order_needs_an_order_that_the_office_itself_carried_out(office):
    assert (BO, "after_order") not in Court("rites", office, "war", revision=2).end_round().questions
    assert (BO, "after_order") in Court(
        "rites", office, "war", duty=(office,), revision=2
    ).end_round().questions


def test_in_revision_2_revenue_s_bonus_pays_5_for_two_rounds_and_never_doubles():
    court = after_order("revenue", "rites", "war", revision=2).play(m.TakeBonus())
    assert court.end_round(3).net("bonus") == {ANN: 10}
    for _ in range(2):
        court.to("after_order").play(m.TakeBonus()).end_round()
    assert court.end_round(2).net("bonus") == {ANN: 25}


def test_rites_cancels_an_ability_for_10_if_it_has_them():
    court = beheading("works", "rites", "war").play(m.Forbid())
    assert (court.held, court.board.stability) == ([50, 40, 50], 90)
    poor = Court("revenue", "rites", "war", numbers=CALM).set(50, 9).declare(m.Behead(ANN))
    assert poor.net("behead") == {ANN: -40}


def test_war_loses_1_for_each_military_ability_and_cannot_shift_what_they_cost_it():
    court = Court("revenue", "war", "armies", "frontier").seat(BO, stance="pass")
    court.audience({CY: m.LayDownArms(), DI: m.Raid()}).play(m.Yield())
    assert (court.net("restraint"), court.net("lay_down_arms")) == ({BO: -2}, {BO: -10})


@pytest.mark.parametrize(
    ("stance", "gain", "loss"),
    [
        ("share", {ANN: 5, BO: 5, CY: 5}, {ANN: -2, BO: -2, CY: -1}),
        ("pass", {BO: 8, CY: 7}, {BO: -3, CY: -2}),
    ],
)
def test_war_shares_or_passes_on_gains_and_losses_alike_until_it_declares_otherwise(stance, gain, loss):
    court = Court("war", "guard", "armies").audience({ANN: m.Declare(stance)})
    assert not court.offered(m.Declare) and court.to_roll().roll(6).net("order") == gain
    assert court.end_round().to_roll().roll(1).net("failed_order") == loss


def test_justice_as_sole_leader_closes_the_garden_and_with_it_the_ability_and_every_run():
    court = Court("revenue", "justice", "rites").set(20, 90).seat(BO, visits=2).declare(m.Behead(BO))
    court.play(m.CloseGarden()).to("issue")
    assert not court.net("behead") and not court.net("garden") and court.board.seats[BO].visits == 0


def test_justice_closes_the_garden_at_any_time_but_not_twice_running():
    court = Court("revenue", "justice", "empress").set(20, 120).aside(BO, m.CloseGarden()).end_round()
    assert not {"summon", "ability", "heir"} & {asked for _, asked in court.questions}
    with refused("resting"):
        court.aside(BO, m.CloseGarden())
    assert GAME.asides(court.end_round().state, BO)


def test_justice_needs_to_lead_alone():
    with refused("not_leader"):
        Court("revenue", "justice", "rites").set(50, 50).aside(BO, m.CloseGarden())


@pytest.mark.parametrize(("rounds", "worth"), [(1, 10), (2, 25), (3, 45)])
def test_a_repair_pays_prestige_and_stability_when_it_ends_and_works_then_rests_a_round(rounds, worth):
    court = Court("revenue", "works", "war", numbers=CALM).set(stability=40).audience({BO: m.Repair(rounds)})
    for _ in range(rounds):
        assert not court.net("repair") and not court.to("audience").offered(m.Repair, BO)
        court.end_round()
    assert (court.net("repair"), court.swayed("repair")) == ({BO: worth}, worth)
    assert not court.to("audience").offered(m.Repair, BO)
    assert court.end_round().to("audience").offered(m.Repair, BO)


def test_the_court_of_review_makes_one_minister_lose_5_for_two_rounds():
    court = after_order("review", "rites", "war").play(m.Revise(CY))
    assert court.end_round(3).net("revise") == {CY: -10}


def test_xuanzheng_splits_gains_and_losses_equally_for_the_next_two_rounds_with_the_empress_outside():
    court = after_order("xuanzheng", "rites", "war", "empress").play(m.Pool()).end_round()
    assert court.net("order") == {ANN: 15}
    assert court.to_roll().roll(6).net("order") == {ANN: 20, BO: 5, CY: 5}
    assert court.end_round().to_roll().roll(1).net("failed_order") == {ANN: -2, BO: -2, CY: -1}
    assert court.end_round().to_roll().roll(6).net("order") == {ANN: 35, BO: 5, CY: 5}


# The aides


def test_the_empress_takes_no_gain_or_loss_from_other_ministers():
    court = Court("revenue", "eunuchs", "empress", "rites", numbers=CALM).set(90, 50, 20, 20).ally(ANN, CY)
    court.memorials({ANN: m.Remonstrate(), BO: m.Impeach(CY, "prestige"), DI: m.Advise("rites1")}).approve(DI)
    assert court.held[2] == 20 and court.net("impeachment") == {BO: 10}


@pytest.mark.parametrize("office", ["personnel", "review"])
def test_no_minister_s_power_can_be_aimed_at_the_empress(office):
    assert [move.seat for move in after_order(office, "rites", "empress").offered((m.Block, m.Revise))] == [
        BO
    ]


def test_the_empress_s_own_doings_and_the_emperor_s_abilities_still_reach_her():
    court = Court("revenue", "eunuchs", "empress").set(20, 60, 55).memorials({CY: m.Impeach(BO, "prestige")})
    assert court.declare(m.Behead(CY)).play(Pass()).net("behead") == {CY: -40}
    assert court.net("impeachment") == {BO: 10, CY: -10}


def test_the_empress_redirects_an_ability_every_second_round():
    court = beheading("revenue", "war", "empress").play(m.Redirect(BO)).end_round()
    assert court.net("behead") == {BO: -40}
    for can in (False, True):
        assert bool(court.set(stability=90).declare(m.Behead(ANN)).offered(m.Redirect)) == can
        court.end_round()


def test_the_empress_redirects_uphold_and_decide_onto_another_s_effect_or_failure():
    court = Court("rites", "war", "empress").set(0).effect("bonus", ANN).effect("revision", BO).to("ability")
    court.set(0).play(m.Uphold(ANN, "bonus")).play(m.Redirect(BO, "revision")).end_round(2)
    assert (court.net("bonus"), court.net("revise")) == ({ANN: 5}, {BO: -10})
    court = Court("works", "war", "empress").memorials({ANN: m.Advise("works1"), BO: m.Advise("war1")})
    assert court.declare(m.Decide(ANN, 0)).play(m.Redirect(BO, 1)).net("advice") == {BO: 15}


@pytest.mark.parametrize(
    ("answer", "held", "stability"), [(m.Yield(), [50, 50, 40], 90), (m.Refuse(), [10, 50, 40], 40)]
)
def test_in_revision_2_threatened_by_the_empress_he_cancels_the_ability_or_loses_20(answer, held, stability):
    court = beheading("revenue", "war", "empress", revision=2).play(m.Threaten()).play(answer)
    assert (court.held, court.board.stability, court.asked) == (held, stability, {CY: "heir"})


def test_in_revision_2_an_heir_needs_a_4_brings_5_a_round_and_is_not_tried_for_two_rounds_running():
    court = Court("revenue", "war", "empress", numbers=CALM, revision=2)
    for die in (3, 4, 4, 4):
        court.to("heir").play(m.TryForHeir()).roll(die).to("issue")
        assert (CY, "heir") not in court.end_round().questions
    assert court.net("heir") == {CY: 2 * (5 + 10 + 15)} and (CY, "heir") not in court.end_round(2).questions


@pytest.mark.parametrize("office", ["tutor", "prince"])
def test_the_tutor_and_the_prince_submit_no_memorials(office):
    assert (CY, "memorial") not in Court("revenue", "war", office).end_round().questions


def test_in_revision_2_the_crown_prince_s_order_gives_one_more_memorial():
    court = Court("revenue", "prince", "tutor", revision=2).memorials({ANN: m.Advise("revenue1")})
    assert court.offered(m.Grant) == [m.Grant(ANN)]
    court.play(m.Grant(ANN)).play(m.Advise("revenue2"))
    assert [(each.seat, each.fee) for each in court.told(e.Submitted)] == [(ANN, 5), (ANN, 5)]


def test_in_revision_2_the_crown_prince_s_order_cancels_one_cabinet_privilege_and_is_then_spent_for_the():
    court = Court("revenue", "war", "tutor", "rites", revision=2).effect("cabinet", DI, 2).to("cabinet")
    court.play(m.Assign(court.order, BO)).play(m.Overrule()).memorials({ANN: m.Advise("revenue1")})
    assert court.net("order") == {ANN: 15} and court.asked == {DI: "cabinet"}
    assert court.play(m.Annul(0)).board.memorials[0].outcome == "annulled"
    court.end_round().memorials({ANN: m.Advise("revenue1")}).play(Pass()).play(m.Annul(0)).play(m.Overrule())
    assert court.approve(ANN).net("advice") == {ANN: 15}


@pytest.mark.parametrize(("stability", "net"), [(65, {CY: 5}), (64, {})])
def test_the_tutor_gains_5_in_a_round_that_ends_with_stability_at_60_or_more(stability, net):
    court = Court("revenue", "war", "tutor", numbers={**CALM, "decay": 5}).set(stability=stability)
    assert court.end_round().net("stipend") == net


def test_the_tutor_gains_a_fellow_s_gain_times_the_faction_s_size_up_to_20_a_round():
    court = Court("revenue", "war", "tutor", numbers={"order_reward": 3}).ally(ANN, BO, CY).to_roll().roll(6)
    assert court.net("order") == {ANN: 3, CY: 9}
    assert court.memorials({BO: m.Advise("war1")}).approve(BO).net("advice") == {ANN: 3, BO: 15, CY: 3 + 11}
    assert court.end_round().to_roll().roll(6).net("order") == {ANN: 6, CY: 18}


# The household


@pytest.mark.parametrize("ability", [m.Behead(ANN), m.Uphold(ANN, "bonus"), m.SendBrocade(ANN)])
def test_the_prince_gains_10_whenever_the_emperor_uses_an_ability(ability):
    court = Court("war", "prince", "eunuchs").effect("bonus", ANN).declare(ability)
    assert court.net("spoils") == {BO: 10}


def test_the_prince_may_submit_a_memorial_in_the_round_after_a_behead_and_only_then():
    court = beheading("war", "prince", "eunuchs").to("issue")
    assert [(BO, "memorial") in court.end_round().questions for _ in range(2)] == [True, False]


def test_in_a_suspension_a_prince_above_the_eunuchs_gains_one_behead():
    court = crisis(90, 21, 20, to=20).to("sword").play(m.Execute(ANN)).to("issue")
    assert (court.net("behead"), court.swayed("behead"), court.net("spoils")) == ({ANN: -40}, -20, {})
    court = crisis(90, 21, 20, to=45).to("sword").set(stability=90).play(m.Execute(ANN))
    assert (BO, "sword") not in court.end_round().questions


def test_the_prince_s_behead_lapses_with_the_suspension():
    court = crisis(90, 21, 20, to=20)
    assert [(BO, "sword") in court.end_round().questions for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(("stability", "net"), [(80, {CY: 5}), (79, {})])
def test_the_eunuchs_gain_in_each_round_at_80_or_more(stability, net):
    assert (
        Court("revenue", "war", "eunuchs", numbers=CALM).set(stability=stability).end_round().net("favour")
        == net
    )


@pytest.mark.parametrize(("stability", "ready"), [(19, False), (20, True), (79, True), (80, False)])
def test_the_brocade_guard_serves_from_20_up_to_80(stability, ready):
    court = Court("revenue", "war", "eunuchs", numbers=CALM).set(stability=stability).to("ability")
    assert bool(court.offered(m.SendBrocade)) == ready


def test_the_brocade_guard_beheads_with_no_loss_of_stability_once_in_three_rounds():
    court = Court("revenue", "war", "eunuchs", numbers=CALM).set(50).declare(m.SendBrocade(ANN)).to("issue")
    assert (court.net("behead"), court.board.stability) == ({ANN: -40}, 60)
    for ready in (False, False, True):
        assert bool(court.to("ability").offered(m.SendBrocade)) == ready
        court.end_round()


def test_the_eunuchs_can_be_beheaded():
    assert beheading("revenue", "war", "eunuchs", victim=CY).net("behead") == {CY: -40}


def test_in_a_three_round_suspension_eunuchs_above_the_prince_copy_an_office_s_powers_for_three_rounds():
    court = crisis(20, 20, 21, 20, to=0, offices=("revenue", "prince", "eunuchs", "frontier"))
    court.play(m.Copy("frontier")).end_round()
    for _ in range(2):
        court.audience({CY: m.Raid()}).end_round()
    assert court.net("raid") == {ANN: -10} and not court.to("audience").offered(m.Raid, CY)


def test_a_copy_takes_powers_but_not_the_crown_prince_s_order_or_an_heir():
    offices = ("revenue", "empress", "eunuchs", "tutor")
    for office in ("empress", "tutor"):
        court = crisis(to=0, offices=offices).play(m.Copy(office)).end_round()
        assert not {(CY, "heir"), (CY, "grant")} & court.questions and (CY, "memorial") in court.questions


def test_the_emperor_cuts_the_eunuchs_by_up_to_5_once_a_round_for_3_stability_while_he_has_any():
    court = Court("revenue", "war", "eunuchs").play(m.Cut(4))
    assert (court.held[2], court.board.stability, court.offered(m.Cut)) == (16, 57, [])
    assert court.end_round().aside(EMPEROR, m.Cut(5)).net("depots") == {CY: -9}
    with refused("stability_low"):
        court.end_round().set(stability=0).play(m.Cut(1))


def test_a_minister_cannot_use_another_office_s_power():
    with refused("not_your_power"):
        Court("revenue", "works", "war").audience({ANN: m.Repair(1)})
