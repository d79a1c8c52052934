"""The rules that came with revision 3."""

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import courts_for, shipped
from engine.ming.rules import POSTS, Term, Trouble
from engine.values import Pass
from tests.engine.ming.court import ANN, BO, CY, DI, EMPEROR, Court
from tests.engine.ming.test_memorials import before_memorials
from tests.engine.ming.test_round import refused

CIVIL = ("rites", "war", "works")
HARDER = {"improper_roll": 1, "vacant_task": 8, "fewest_votes": 2}
FLOOD = Trouble("flood", "order01", (Term("stability", -2), Term("prestige", -3, "all")), ("works1",))
RESTORING = {"restoration": 70, "claim_instability": 10, "order_stability": 0}


def flooded(*offices):
    """The Emperor has passed over the flood's order."""
    return Court(*offices or CIVIL, troubles=(FLOOD,), numbers={"order_stability": 0}).play(
        m.Issue("order00", ANN)
    )


def test_the_courts_of_six_to_eight_seats_use_all_fifteen_offices():
    assert {post for seats in (6, 7, 8) for court in courts_for(shipped(), seats) for post in court} == set(
        POSTS
    )


def test_a_trouble_breaks_out_when_its_order_is_passed_over_and_harms_every_round():
    court = flooded("rites", "war", "empress")
    assert court.told(e.BrokeOut) == [e.BrokeOut("flood", passed_over=True)]
    court.end_round(3)
    assert (court.net("trouble"), court.swayed("trouble")) == ({ANN: -9, BO: -9, CY: -9}, -6)
    assert len(court.told(e.BrokeOut)) == 1


@pytest.mark.parametrize(("die", "troubles"), [(2, ("flood",)), (3, ())])
def test_a_trouble_breaks_out_when_its_order_fails(die, troubles):
    court = Court(*CIVIL, troubles=(FLOOD,)).play(m.Issue("order01", ANN)).to_roll().roll(die)
    assert court.board.troubles == troubles


def test_a_trouble_s_order_can_be_issued_in_any_round_and_its_success_ends_it():
    court = flooded()
    for _ in range(14):
        offered = [
            move.order for move in court.set(last_round=30).end_round().offered(m.Issue) if move.seat == ANN
        ]
        assert len(offered) == 4 and offered.count("order01") == 1
        court.set(0, 0, 0)
    court.play(m.Issue("order01", ANN)).to_roll().roll(2).end_round()
    assert court.board.troubles == ("flood",)
    harm = court.swayed("trouble")
    court.play(m.Issue("order01", ANN)).end_round()
    assert court.told(e.Quelled) == [e.Quelled(ANN, "flood")] and court.swayed("trouble") == harm


@pytest.mark.parametrize(
    ("subject", "agreed", "lasts"), [("works1", [CY], False), ("works1", [], True), ("works2", [CY], True)]
)
def test_the_right_advice_ends_a_trouble_if_the_emperor_takes_it(subject, agreed, lasts):
    assert bool(flooded().memorials({CY: m.Advise(subject)}).approve(*agreed).board.troubles) == lasts


def test_the_emperor_may_name_any_minister_who_takes_orders():
    court = Court("war", "guard", "empress", "tutor")
    assert {move.seat for move in court.offered(m.Issue)} == {ANN, CY}
    with refused("takes_no_orders"):
        court.play(m.Issue("order00", BO))


@pytest.mark.parametrize(("seat", "needed"), [(ANN, 3), (BO, 4)])
def test_anyone_but_the_proper_office_needs_a_higher_roll_and_pays_nothing_if_named(seat, needed):
    court = Court(*CIVIL, numbers=HARDER).play(m.Issue("order00", seat)).to_roll().roll(3)
    assert court.told(e.Attempted) == [e.Attempted(seat, "order00", 3, needed)] and not court.told(e.Paid)


def test_the_proper_office_may_dispute_the_task_free_of_charge():
    court = Court(*CIVIL, "justice", numbers=HARDER).play(m.Issue("order00", BO))
    court.audience({ANN: m.Seek("order00")}).to("vote").play({CY: m.Back(ANN), DI: m.Back(ANN)}).roll(3)
    assert court.net("order") == {ANN: 15} and not court.told(e.Paid)


def test_one_vote_alone_is_no_majority_so_a_lone_voter_is_not_asked():
    court = Court(*CIVIL, duty=("rites", "war"), numbers=HARDER).end_round()
    assert (CY, "vote") not in court.questions
    assert court.told(e.Charged) == [e.Charged(ANN, "order00", "emperor")]


@pytest.mark.parametrize(("seat", "price"), [(BO, 8), (CY, 10)])
def test_asking_for_a_vacant_office_s_task_has_a_price(seat, price):
    court = Court("rites", "war", "empress", duty=("works",), numbers=HARDER)
    court.audience({seat: m.Seek("order00")}).to("name").play(m.Name(seat))
    assert court.told(e.Paid) == [e.Paid(seat, price, "outside_duties")]


@pytest.mark.parametrize(("prestige", "held"), [(81, [86, 25, 25]), (80, [70, 19, 20]), (19, [9, 15, 15])])
def test_on_the_emperor_everyone_gains_or_loses_alike_and_the_author_at_most_has_its_fee_back(prestige, held):
    court = before_memorials(CIVIL, prestige).ally(ANN, BO).memorials({ANN: m.Remonstrate()})
    assert court.held == held


def test_later_memorials_on_the_emperor_give_everyone_less_and_then_nothing():
    court = before_memorials(CIVIL, 90, 90, 90, numbers={"later_remonstrances": 1})
    assert court.memorials(dict.fromkeys((ANN, BO, CY), m.Remonstrate())).held == [96, 96, 96]


@pytest.mark.parametrize(
    ("stability", "ending", "winner"), [(80, "restoration", EMPEROR), (79, "second", ANN)]
)
def test_after_a_lesser_claim_the_emperor_still_wins_if_stability_ends_high_enough(stability, ending, winner):
    court = Court(*CIVIL, numbers=RESTORING).set(150, stability=stability).to("claim").play(m.Seize("second"))
    assert court.swayed("claim") == -10
    assert (court.end_round(2).board.ending, court.ranking[0]) == (ending, (winner,))


def test_no_stability_saves_the_emperor_from_a_dynasty():
    court = Court(*CIVIL, numbers=RESTORING).set(220, stability=100).to("claim").play(m.Seize("dynasty"))
    assert (court.ranking[0], court.board.stability) == ((ANN,), 100)


def test_with_no_tutor_the_crown_prince_s_order_goes_each_round_to_the_minister_with_least_prestige():
    court = Court(*CIVIL).set(50, 40, 30).end_round().set(50, 0, 90).end_round()
    assert [each.seat for each in court.told(e.Crowned)] == [ANN, CY, BO]
    assert [bool(court.to("audience").offered(m.Grant, seat)) for seat in (ANN, BO, CY)] == [
        False,
        True,
        False,
    ]
    assert not Court("rites", "war", "tutor").end_round().told(e.Crowned)


@pytest.mark.parametrize(("offices", "holder"), [(CIVIL, ANN), (("rites", "war", "tutor"), CY)])
def test_the_crown_prince_s_order_is_used_in_the_audience_for_one_more_memorial(offices, holder):
    court = Court(*offices).audience({holder: m.Grant(BO)}).memorials({BO: m.Advise("war1")})
    assert court.offered(m.Advise) == [m.Advise("war2")]
    assert [each.seat for each in court.play(m.Advise("war2")).told(e.Submitted)] == [BO, BO]


def test_the_order_s_holder_is_heard_again_after_asking_for_a_task_but_asks_for_only_one():
    court = Court("war", "rites", "works", "justice", "review", duty=("rites",)).audience(
        {ANN: m.Seek("order00")}
    )
    assert court.asked == {ANN: "audience"} and court.offered(m.Grant) and not court.offered(m.Seek)


def test_the_crown_prince_s_order_cancels_a_cabinet_privilege_unless_it_is_spent():
    kept = Court(*CIVIL).effect("cabinet", CY).to("cabinet")
    assert kept.play(m.Assign("order00", BO)).play(m.Overrule()).roll(6).net("order") == {ANN: 15}
    spent = Court(*CIVIL).effect("cabinet", CY).audience({ANN: m.Grant(ANN)})
    assert spent.play(m.Assign("order00", BO)).roll(6).net("order") == {BO: 15}


def test_a_granted_memorial_and_the_cabinet_s_annulment_are_asked_for_together():
    court = Court(*CIVIL).effect("cabinet", CY).audience({ANN: m.Grant(BO)}).play(Pass())
    assert court.memorials({ANN: m.Advise("rites1")}).asked == {BO: "memorial", CY: "cabinet"}
    court.play({BO: m.Advise("war1"), CY: m.Annul(0)})
    assert [each.outcome for each in court.board.memorials] == ["annulled", "pending"]


def test_a_faction_s_other_members_take_half_of_a_gain_or_a_loss():
    numbers = {"faction_divisor": shipped().numbers.faction_divisor}
    assert Court(*CIVIL, numbers=numbers).ally(ANN, BO).to_roll().roll(6).net("order") == {ANN: 15, BO: 7}
    assert Court(*CIVIL, numbers=numbers).ally(ANN, BO).to_roll().roll(1).net("failed_order") == {
        ANN: -5,
        BO: -2,
    }
