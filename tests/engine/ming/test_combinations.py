"""Clauses 20, 21 and 24, and the powers that together could loop or count twice."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.state import Effect
from engine.tasks import Scene
from engine.values import Pass
from tests.engine.ming.court import ANN, BO, CY, DI, ED, EMPEROR, FLO, Court
from tests.engine.ming.test_offices import beheading, crisis
from tests.support import refused

WAR, GUARD, TUTOR, EMPRESS, XUANZHENG, RITES = ANN, BO, CY, DI, ED, FLO
OFFICES = ("war", "guard", "tutor", "empress", "xuanzheng", "rites")
BOARD = Court(*OFFICES).set(*[100] * 6).board


def changed(seats, amount, *, faction=(), stance="keep", effects=(), by=None):
    board = BOARD.with_seat(WAR, stance=stance)
    for seat in faction:
        board = board.with_seat(seat, faction=1)
    for kind, seat in effects:
        board = board.with_effect(Effect(kind, seat, 1, 1))
    scene = Scene(board)
    prestige.change(scene, seats, amount, "order", by=by)
    (event,) = scene.events
    moved = {seat: scene.board.seats[seat].prestige - 100 for seat in board.ministers}
    assert dict(event.net) == {seat: by for seat, by in moved.items() if by}
    return dict(event.net), [step.stage for step in event.steps]


POOL = [("pool", XUANZHENG)]


@pytest.mark.parametrize("sign", [1, -1])
def test_the_others_in_a_faction_take_a_quarter_of_a_gain_or_a_loss_and_pass_none_of_it_back(sign):
    net, _ = changed([RITES], 19 * sign, faction=(RITES, GUARD, XUANZHENG))
    assert net == {RITES: 19 * sign, GUARD: 4 * sign, XUANZHENG: 4 * sign}


def test_costs_are_never_shared():
    court = Court("war", "guard", "rites", numbers={"order_reward": 0}).seat(ANN, stance="pass").ally(ANN, CY)
    assert court.effect("pool", CY).memorials({ANN: m.Advise("war1")}).held == [15, 20, 20]


def test_a_blocked_gain_is_shared_with_nobody_but_a_blocked_seat_still_loses():
    block = {"faction": (WAR, TUTOR), "stance": "share", "effects": [("block", WAR), *POOL]}
    assert changed([WAR], 20, **block) == ({}, ["block"])
    assert sum(changed([WAR], -20, **block)[0].values()) == -20


def test_faction_shares_still_reach_a_blocked_seat():
    assert changed([RITES], 20, faction=(RITES, GUARD), effects=[("block", GUARD)])[0] == {
        RITES: 20,
        GUARD: 5,
    }


def test_what_war_shifts_sets_off_nothing_in_the_military_s_faction():
    assert changed([WAR], 20, stance="pass", faction=(GUARD, TUTOR, RITES)) == ({GUARD: 20}, ["shift"])


def test_war_s_faction_and_the_tutor_see_only_what_war_keeps():
    net, stages = changed([WAR], 16, stance="share", faction=(WAR, TUTOR))
    assert (net, stages) == ({WAR: 8, GUARD: 8, TUTOR: 2 + 16}, ["shift", "faction", "pupils"])


def test_a_faction_share_that_reaches_war_is_not_shifted():
    assert changed([RITES], 20, stance="pass", faction=(WAR, RITES))[0] == {RITES: 20, WAR: 5}


def test_the_pool_takes_the_faction_s_place_and_the_tutor_sees_only_its_fellow_s_share():
    net, stages = changed([RITES], 20, faction=(RITES, TUTOR, WAR), effects=POOL)
    assert (net, stages) == ({WAR: 4, GUARD: 4, TUTOR: 4 + 12, XUANZHENG: 4, RITES: 4}, ["pool", "pupils"])


def test_war_shifts_before_the_pool_and_what_it_shifts_is_not_pooled():
    net, _ = changed([WAR], 20, stance="share", effects=POOL)
    assert net == {WAR: 2, GUARD: 10 + 2, TUTOR: 2, XUANZHENG: 2, RITES: 2}


def test_the_tutor_s_own_gain_and_its_part_of_another_s_do_not_feed_it():
    assert changed([TUTOR], 8, faction=(TUTOR, RITES))[0] == {TUTOR: 8, RITES: 2}
    assert changed([RITES], 8, faction=(TUTOR, RITES))[0] == {RITES: 8, TUTOR: 2 + 16}
    assert changed([RITES], -8, faction=(TUTOR, RITES))[0] == {RITES: -8, TUTOR: -2}


def test_the_empress_gives_her_faction_its_share_but_takes_none_and_stays_outside_the_pool():
    together = {"faction": (EMPRESS, RITES), "effects": POOL}
    assert changed([EMPRESS], 20, **together)[0] == {EMPRESS: 20, RITES: 5}
    assert EMPRESS not in changed([RITES], 20, **together)[0]
    assert changed([EMPRESS], 20, by=WAR, **together) == ({}, ["aloof"])


@given(
    st.sets(st.integers(1, 6), min_size=1).map(sorted),
    st.integers(-16, 45).filter(bool),
    st.sampled_from(["keep", "share", "pass"]),
    st.booleans(),
)
def test_shifting_and_pooling_neither_make_nor_lose_a_point(seats, amount, stance, pooled):
    net, _ = changed(seats, amount, stance=stance, effects=POOL * pooled)
    assert sum(net.values()) == amount * len(seats)


@given(
    st.integers(1, 6),
    st.integers(-45, 45).filter(bool),
    st.sets(st.integers(1, 6), min_size=2, max_size=3),
    st.sampled_from(["keep", "share", "pass"]),
    st.booleans(),
)
def test_no_stage_runs_twice_and_nothing_is_multiplied_past_the_faction_and_the_tutor_s_limit(
    seat, amount, faction, stance, pooled
):
    net, stages = changed([seat], amount, faction=faction, stance=stance, effects=POOL * pooled)
    assert max(Counter(stages).values(), default=1) == 1
    assert sum(map(abs, net.values())) <= abs(amount) * 3 // 2 + 20 * (amount > 0)


def test_an_officer_bound_to_war_gets_its_half_once_and_its_own_gain_rewards_nobody_bound():
    court = Court("war", "guard", "armies").seat(ANN, stance="pass").seat(BO, patron=ANN).to_roll().roll(6)
    assert (court.net("order"), court.net("bond")) == ({BO: 8, CY: 7}, {BO: 7})


AGAINST_BEHEAD = ("revenue", "rites", "empress", "prince")


def test_in_revision_2_once_rites_has_cancelled_behead_the_empress_is_not_asked_and_the_prince_gains():
    court = beheading(*AGAINST_BEHEAD, revision=2).play(m.Forbid()).end_round()
    assert (CY, "intercede") not in court.questions and court.held == [50, 40, 50, 50]
    assert (DI, "memorial") not in court.end_round().questions


def test_in_revision_2_rites_cannot_answer_a_behead_that_the_empress_has_turned_on_it_and_the_prince():
    court = beheading(*AGAINST_BEHEAD, revision=2).play(Pass()).play(m.Redirect(BO)).end_round()
    assert (BO, "forbid") not in court.questions and court.held == [50, 10, 50, 60]
    assert court.swayed("behead") == -30


def test_in_revision_2_the_empress_threatens_or_redirects_but_not_both_and_a_defied_behead_resolves_in():
    court = (
        beheading(*AGAINST_BEHEAD, revision=2)
        .set(stability=60)
        .play(Pass())
        .play(m.Threaten())
        .play(m.Refuse())
    )
    assert [each.mark for each in court.told(e.Crisis)] == [50, 20] and court.net("behead") == {ANN: -40}
    assert (CY, "intercede") not in court.end_round().questions


def test_a_cancelled_brocade_guard_is_not_spent():
    court = Court("revenue", "rites", "eunuchs").declare(m.SendBrocade(ANN)).play(m.Forbid()).to("issue")
    assert court.to("ability").offered(m.SendBrocade)


def test_the_brocade_guard_is_suspended_with_his_abilities():
    with refused("in_a_crisis"):
        crisis().declare(m.SendBrocade(ANN))


@pytest.mark.parametrize(
    ("prince", "eunuchs", "to", "gains"),
    [
        (21, 20, 45, {"sword"}),
        (20, 21, 20, set()),
        (21, 20, 0, {"sword"}),
        (20, 21, 0, {"copy"}),
        (20, 20, 0, set()),
    ],
)
def test_of_the_prince_and_the_eunuchs_at_most_one_wins_a_crisis(prince, eunuchs, to, gains):
    asked = {name for _, name in crisis(20, prince, eunuchs, to=to).end_round().questions}
    assert asked & {"sword", "copy"} == gains


def test_a_crisis_that_the_prince_s_behead_brings_gives_him_another_only_in_the_next_round():
    court = crisis(90, 21, 20).to("sword").play(m.Execute(ANN))
    assert court.board.round == 2 and (BO, "sword") in court.end_round().questions


def test_a_garden_that_is_closed_already_does_not_use_up_a_suspension():
    court = Court("revenue", "justice", "war").set(20, 90, stability=53).aside(BO, m.CloseGarden())
    court.to_roll().roll(1).end_round()
    assert (EMPEROR, "ability") not in court.end_round().questions


def test_decide_gives_the_tutor_back_the_part_of_its_limit_that_the_failure_used():
    court = Court("revenue", "war", "tutor", numbers={"order_reward": 0}).set(20, 90).ally(BO, CY)
    court.memorials({ANN: m.Impeach(BO, "prestige")}).declare(m.Decide(ANN, 0))
    assert court.net("garden")[CY] == 1 + 10


def test_a_bond_ends_with_the_copy_that_made_it():
    court = crisis(to=0, offices=("revenue", "guard", "eunuchs")).play(m.Copy("guard")).end_round()
    assert court.audience({CY: m.Bind(ANN)}).end_round(2).board.seats[CY].patron is None
