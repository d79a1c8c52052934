"""The court, the orders, the Garden and the Cabinet: clauses 1 to 8, 14, 15 and 20."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine import registry
from engine.errors import BadSetup
from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME, courts_for, shipped
from engine.ming.phases.round import Dusk
from engine.ming.rules import BRANCH, POSTS, Term
from engine.requests import Outcomes
from engine.simulate import self_play
from engine.tasks import Scene
from engine.values import Pass
from tests.engine.ming.court import ANN, BO, CY, DI, ED, EMPEROR, Court
from tests.support import refused

CIVIL = ("personnel", "revenue", "rites")
ONE_ORDER = {"ministers_per_order": 5}
FIVE = (*CIVIL, "war", "works")


def dealt(seats, seed, **options):
    random, state = Random(seed), GAME.start(GAME.setup(seats, options))[0]
    while state.board.phase == "seating":
        state, _ = GAME.apply(state, Outcomes(tuple(map(random.randrange, state.request.sizes))))
    return [each.office for each in state.board.seats[1:]]


def is_sound(court):
    court = set(court)
    return (
        ("war" in court or not court & {"guard", "armies", "frontier"})
        and ("revenue" in court or "frontier" not in court)
        and ("eunuchs" in court or "prince" not in court)
    )


def test_there_are_eight_civil_offices_three_military_and_four_of_the_inner_court():
    assert Counter(BRANCH.values()) == {"civil": 8, "military": 3, "inner": 4}


@pytest.mark.parametrize("seats", [3, 17])
def test_a_table_has_four_to_sixteen_seats(seats):
    with pytest.raises(BadSetup):
        GAME.setup(seats)


@pytest.mark.parametrize("seats", range(4, 17))
def test_each_size_has_several_recommended_courts_one_of_which_is_dealt_at_random(seats):
    deals = [dealt(seats, seed) for seed in range(20)]
    courts = {frozenset(each) for each in courts_for(shipped(), seats)}
    assert {frozenset(each) for each in deals} == courts and len(courts) < len(set(map(tuple, deals)))
    assert len(courts) > 1 or seats == 16
    assert all(len(set(each)) == seats - 1 and is_sound(each) for each in deals)


def test_a_dealt_court_has_military_only_with_war_the_frontier_with_revenue_and_the_prince_with_the_eunuchs():
    deals = [dealt(seats, seed, court="any") for seats in (4, 7, 16) for seed in range(40)]
    assert all(map(is_sound, deals)) and {office for each in deals[:80] for office in each} == set(POSTS)


def test_offices_are_chosen_freely_but_someone_must_be_a_civil_officer():
    assert Court("guard", "prince", "rites", duty=("war",)).board.seats[BO].office == "prince"
    with refused("value_not_offered"):
        Court("guard", "prince", "tutor", duty=("war",))


def test_ministers_start_with_20_and_draw_a_salary_and_stability_starts_at_60_and_sinks():
    court = Court(*CIVIL, still=False)
    assert (court.held, court.board.stability) == ([20, 20, 20], 60)
    court.end_round()
    assert court.net("salary") == {ANN: 5, BO: 5, CY: 5} and court.swayed("decay") == -5


def test_prestige_stays_at_0_or_above_and_stability_within_0_and_100():
    court = Court(*CIVIL).set(2, stability=3).to_roll().roll(1)
    assert (court.net("failed_order"), court.board.stability) == ({ANN: -2}, 0)
    assert Court(*CIVIL).set(stability=99).to_roll().roll(6).board.stability == 100


def test_the_deck_has_at_least_36_orders_every_office_that_writes_has_subjects_and_no_two_do_the_same():
    data = shipped()
    assert len(data.orders) >= 36 and {each.office for each in data.subjects} == set(POSTS) - {"tutor"}
    assert {office for each in data.orders for office in each.offices} == {
        p for p in POSTS if BRANCH[p] == "civil"
    }
    for effects in (
        [each.success for each in data.orders],
        [each.failure for each in data.orders],
        [each.success for each in data.subjects],
    ):
        assert len(set(map(frozenset, effects))) == len(effects)


@pytest.mark.parametrize(("ministers", "orders"), [(3, 1), (4, 1), (5, 2), (8, 2), (9, 3), (15, 4)])
def test_in_revision_2_the_emperor_issues_an_order_for_every_four_ministers_each_from_three(
    ministers, orders
):
    court, seen = Court(*POSTS[:ministers], revision=2), []
    while court.asked == {EMPEROR: "issue"}:
        seen.append({move.order for move in court.offered(m.Issue)})
        court.step()
    assert [len(each) for each in seen] == [3] * orders and len(set().union(*seen)) == 3 * orders


def test_an_issued_order_does_not_come_again_until_the_deck_runs_out():
    court = Court(*CIVIL, rounds=30, numbers={"goals": (997, 998, 999)}).end_round(13)
    issued = [each.order for each in court.told(e.Issued)]
    assert len(set(issued[:12])) == 12 and issued[12] in issued[:12]


def test_in_revision_2_the_emperor_names_the_office_responsible_or_if_it_is_vacant_any_civil_officer():
    with refused("not_its_duty"):
        Court(*CIVIL, revision=2).play(m.Issue("order00", BO))
    court = Court("revenue", "rites", "empress", duty=("works",), revision=2)
    assert {move.seat for move in court.offered(m.Issue)} == {ANN, BO}


@pytest.mark.parametrize(("die", "prestige", "stability"), [(3, 35, 63), (2, 15, 55)])
def test_an_order_succeeds_on_3_or_more(die, prestige, stability):
    court = Court(*CIVIL).to_roll().roll(die)
    assert (court.held[0], court.board.stability) == (prestige, stability)


@pytest.mark.parametrize(
    ("who", "seats"),
    [
        ("doer", [ANN]), ("allies", [BO]), ("others", [BO, CY, DI]), ("all", [ANN, BO, CY, DI]),
        ("civil", [ANN, BO, CY]), ("military", [DI]), ("leader", [BO]), ("last", [CY, DI]),
        ("factions", [ANN, BO]), ("loners", [CY, DI]), ("rites", [CY]), ("tutor", []),
    ],
)  # fmt: skip
def test_an_order_has_an_effect_of_its_own(who, seats):
    court = Court(*CIVIL, "guard", success=(Term("prestige", 2, who),)).set(20, 90, 5, 5).ally(ANN, BO)
    assert court.to_roll().roll(6).net("card") == dict.fromkeys(seats, 2)


def test_a_failed_order_has_its_effect_too():
    court = Court(*CIVIL, failure=(Term("stability", -2), Term("visits", 5, "rites"))).to_roll().roll(1)
    assert (court.board.stability, court.board.seats[CY].visits) == (53, 2)


def test_a_card_shifts_a_number_of_the_court_for_the_next_rounds_only():
    court = Court(*CIVIL, failure=(Term("order_roll", 2, rounds=2),)).to_roll().roll(1).end_round(4)
    assert [each.needed for each in court.told(e.Attempted)] == [3, 5, 5, 3]


def test_where_two_offices_are_responsible_the_emperor_s_choice_stands_without_a_majority():
    court = Court(*FIVE, duty=("personnel", "revenue"), numbers=ONE_ORDER).to("vote")
    assert court.asked == {CY: "vote", DI: "vote", ED: "vote"}
    assert court.play({CY: m.Back(BO)}).board.charges[0].seat == ANN


def test_a_strict_majority_of_the_uninvolved_overrides_the_emperor():
    court = (
        Court(*FIVE, duty=("personnel", "revenue"), numbers=ONE_ORDER)
        .to("vote")
        .play({CY: m.Back(BO), DI: m.Back(BO)})
    )
    assert court.board.charges[0].seat == BO
    half = Court(*CIVIL, "war", duty=("personnel", "revenue")).to("vote").play({CY: m.Back(BO)})
    assert half.board.charges[0].seat == ANN


@pytest.mark.parametrize(("named", "held"), [(BO, [20, 25, 20]), (ANN, [35, 20, 20])])
def test_a_task_outside_one_s_duties_costs_10_paid_on_getting_it(named, held):
    court = Court(*CIVIL).to("audience")
    court.play({BO: m.Seek(court.order)}).play({EMPEROR: m.Name(named)})
    assert court.roll(6).held == held


def test_a_vacant_office_s_task_is_free_to_a_civil_officer_but_not_to_the_empress():
    court = Court("revenue", "rites", "empress", duty=("works",)).set(20, 0, 9).to("audience")
    with refused("outside_duties"):
        court.play({CY: m.Seek(court.order)})
    assert court.play({BO: m.Seek(court.order)}).play({EMPEROR: m.Name(BO)}).roll(6).held == [20, 15, 9]


@pytest.mark.parametrize("office", ["guard", "armies", "frontier", "tutor", "prince"])
def test_no_price_lifts_a_ban_on_taking_orders(office):
    court = Court("revenue", "rites", office).set(20, 20, 100).to("audience")
    with refused("takes_no_orders"):
        court.play({CY: m.Seek(court.order)})


def test_the_leader_and_another_whom_the_emperor_chooses_walk_in_the_garden():
    court = Court(*CIVIL).to("summon")
    with refused("two_different_visitors"):
        court.play(m.Summon(ANN))
    assert court.play(m.Summon(CY)).net("garden") == {ANN: 5, CY: 5}


def test_the_emperor_breaks_a_tie_for_most_prestige():
    court = Court(*CIVIL).set(0, 50, 50).to("tie")
    assert court.offered(m.Favour) == [m.Favour(BO), m.Favour(CY)]
    assert court.play(m.Favour(CY)).play(m.Summon(ANN)).told(e.Summoned) == [e.Summoned(CY, ANN)]


def test_three_visits_in_a_row_make_a_cabinet_member_for_one_round_and_its_run_then_restarts():
    court = Court(*CIVIL)
    for guest in (BO, CY, BO):
        assert not court.board.running("cabinet")
        court.to("summon").play(m.Summon(guest))
    assert [each.seat for each in court.board.running("cabinet")] == [ANN]
    court.end_round()
    assert not court.board.running("cabinet") and court.board.seats[ANN].visits == 1


def test_the_cabinet_gives_a_task_to_anyone_but_itself_over_the_emperor_and_the_majority():
    court = Court(*CIVIL, "guard", duty=("personnel", "revenue")).effect("cabinet", CY).to("vote")
    court.play({CY: m.Back(BO), DI: m.Back(BO)})
    for seat, why in ((CY, "cabinet_s_own_task"), (DI, "takes_no_orders")):
        with refused(why):
            court.play(m.Assign(court.order, seat))
    assert court.play(m.Assign(court.order, ANN)).to_roll().roll(6).net("order") == {ANN: 15}


def test_one_whom_the_cabinet_names_unasked_pays_nothing():
    court = Court(*CIVIL).effect("cabinet", CY).to("cabinet")
    assert court.play(m.Assign(court.order, BO)).to_roll().roll(6).held == [20, 35, 20]


def test_the_cabinet_submits_no_memorial_and_may_annul_one():
    court = Court(*CIVIL).effect("cabinet", CY).memorials({ANN: m.Impeach(BO, "prestige")})
    assert court.asked == {CY: "cabinet"}
    court.play(m.Annul(0)).end_round()
    assert not court.told(e.Judged) and [each.seat for each in court.told(e.Submitted)] == [ANN]
    assert (CY, "memorial") not in Court(*CIVIL).effect("cabinet", CY).end_round().questions


@pytest.mark.parametrize(("reply", "faction"), [(m.Join(ANN), (ANN, BO)), (Pass(), (ANN,))])
def test_a_faction_forms_by_consent(reply, faction):
    court = Court(*CIVIL).audience({ANN: m.Invite(BO)}).to("faction", BO).play(reply)
    assert court.board.faction(ANN) == faction


def test_two_who_invite_each_other_have_agreed():
    court = Court(*CIVIL).audience({ANN: m.Invite(BO), BO: m.Invite(ANN)}).end_round()
    assert court.board.faction(ANN) == (ANN, BO) and "faction" not in dict(court.questions).values()


@pytest.mark.parametrize(("host", "guest"), [(ANN, CY), (CY, ANN)])
@pytest.mark.parametrize(("reply", "faction"), [(m.Admit(CY), (ANN, BO, CY)), (Pass(), (ANN, BO))])
def test_a_third_member_needs_the_consent_of_both_the_others(host, guest, reply, faction):
    court = Court(*CIVIL).ally(ANN, BO).audience({host: m.Invite(guest)}).to("faction", guest)
    assert court.play(m.Join(host)).play({BO: reply}).board.faction(ANN) == faction


@pytest.mark.parametrize("factions", [[(ANN, BO, CY)], [(ANN, BO), (DI, ED)]])
def test_a_faction_has_at_most_three_and_a_minister_one_faction(factions):
    court = Court(*FIVE)
    for each in factions:
        court.ally(*each)
    with refused("faction_full"):
        court.audience({ANN: m.Invite(DI)})


def test_two_invitations_that_would_overfill_a_faction_admit_only_the_first():
    court = Court(*FIVE).ally(ANN, BO).audience({ANN: m.Invite(CY), BO: m.Invite(DI)}).to("faction")
    court.play({CY: m.Join(ANN), DI: m.Join(BO)}).play(m.Admit(CY))
    assert court.board.faction(ANN) == (ANN, BO, CY) and court.told(e.Rebuffed) == [
        e.Rebuffed(BO, DI, "full")
    ]


def test_a_faction_that_is_left_with_one_member_ends():
    court = Court(*CIVIL).ally(ANN, BO, CY).audience({ANN: m.LeaveFaction()})
    assert court.board.faction(BO) == (BO, CY)
    court.end_round().audience({BO: m.LeaveFaction()})
    assert not any(each.faction for each in court.board.seats)


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [("[150,200,220]", "[220,200,1]"), ('"amnesty"', '""'), ('"revenue","rites"]', '"frontier","prince"]')],
)
def test_an_invitation_with_unsound_data_is_refused(sound, unsound):
    setup = GAME.setup(4)
    with refused("bad_data"):
        GAME.start(replace(setup, data=setup.data.replace(sound, unsound, 1)))


@pytest.mark.parametrize(("seats", "extra"), [(8, 0), (16, 3)])
def test_only_in_a_great_court_does_personnel_draw_more_than_the_others(seats, extra):
    game = registry.load("ming")
    played = (
        each
        for seed in range(9)
        for each in self_play(game, game.setup(seats), ["easy"] * seats, Random(seed))
    )
    board = next(
        each.after.board
        for each in played
        if each.after.board.holding("personnel") and each.after.board.round
    )
    (personnel,), scene = board.holding("personnel"), Scene(board)
    Dusk().run(scene)
    gain = scene.board.seats[personnel].prestige - board.seats[personnel].prestige
    assert gain == board.rules.numbers.salary + extra
