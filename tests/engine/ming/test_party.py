"""A table is asked as seldom as the rules allow, at one keyboard and by mail."""

import pytest

from benchmarks import party
from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import GAME, shipped
from engine.ming.rules import POSTS
from engine.ming.standing import AdviseOn, Support, Whenever
from engine.offers import examples
from engine.requests import Chance
from engine.values import Cast, Decision, Pass, Unmet
from tests.engine.ming.court import ANN, BO, CY, DI, ED, EMPEROR, Court
from tests.engine.ming.test_offices import CALM, beheading

FIVE = ("rites", "war", "works", "justice", "review")


def two_disputes(**options):
    """Bo has asked for the first of Ann's two tasks, and Cy for the second."""
    return Court(*FIVE, **options).audience({BO: m.Seek("order00"), CY: m.Seek("order03")}).to("vote")


def ordered(court, seat, order):
    return GAME.ordered(court.state, next(each for each in court.choices if each.seat == seat), order)


@pytest.mark.parametrize(("ministers", "orders"), [(5, 2), (9, 3), (15, 4)])
def test_the_emperor_issues_all_his_orders_in_one_move_each_from_its_own_three(ministers, orders):
    court = Court(*POSTS[:ministers])
    (offer,) = court.choices[0].offers[:1]
    hands = [set(domain.items) for name, domain in offer.fields if name.startswith("order")]
    assert [len(each) for each in hands] == [3] * orders and len(set().union(*hands)) == 3 * orders
    assert len(list(examples([offer]))) < 60
    assert len(court.step().told(e.Issued)) == orders and court.board.phase == "audience"


def test_more_orders_than_one_move_holds_take_a_second():
    court = Court(*FIVE, numbers={"ministers_per_order": 1, "orders_drawn": 1}, orders=15).step()
    assert len(court.board.charges) == 4 and len(court.step().board.charges) == 5


def test_all_of_a_phase_s_disputed_tasks_go_on_one_paper():
    court = two_disputes()
    both = m.MarkPaper(BO, ANN)
    court.play(
        {EMPEROR: m.MarkPaper(ANN, CY), BO: m.Back(ANN), CY: m.Back(BO), DI: both, ED: m.MarkPaper(None, CY)}
    )
    assert court.told(e.Counted) == [e.Counted(((BO, 2),)), e.Counted(((ANN, 2), (CY, 1)))]
    assert [(each.seat, each.by) for each in court.told(e.Charged)] == [(BO, "majority"), (ANN, "majority")]


def test_all_of_a_phase_s_impeachments_go_on_one_paper_and_no_state_names_a_voter():
    court = Court(*FIVE).memorials({ANN: m.Impeach(BO, "sides"), CY: m.Impeach(DI, "sides")}).to("vote")
    court.play({ED: m.MarkPaper(BO, CY), ANN: m.Back(CY)})
    assert [each.outcome for each in court.board.memorials] == ["failed", "succeeded"]
    assert not {voter for _, votes in court.board.sides for voter, _ in votes} & {*court.board.ministers}
    assert not [each for each in court.board.memories if each.deed == "backed"]


def test_a_show_of_hands_seals_nothing_and_names_each_voter():
    court = two_disputes(votes="hands")
    assert not any(offer.sealed for each in court.choices for offer in each.offers)
    court.play({DI: m.MarkPaper(BO, None), CY: m.Back(BO)})
    assert court.told(e.Voted) == [e.Voted(((CY, BO), (DI, BO))), e.Voted(())]


@pytest.mark.parametrize(
    ("seats", "by_mail", "by_hands"), [(8, False, False), (9, False, True), (9, True, False)]
)
def test_a_show_of_hands_is_the_default_above_eight_seats_but_not_by_mail(seats, by_mail, by_hands):
    assert GAME.start(GAME.setup(seats, by_mail=by_mail))[0].board.rules.show_of_hands == by_hands


def test_a_standing_order_marks_the_whole_paper_or_leaves_it_to_its_player():
    court = two_disputes()
    backing = Support(1, "task", CY, otherwise="abstain")
    assert ordered(court, DI, backing) == Decision(Cast(), m.MarkPaper(None, CY))
    assert ordered(court, DI, Support(1, "task", CY)) == Unmet("not_contending")
    assert ordered(two_disputes(votes="hands"), CY, backing) == Decision(Pass())


def test_open_memorials_are_one_question_and_are_entered_in_turn():
    court = Court(*FIVE).end_round().to("memorial")
    assert set(court.asked) == {ANN, BO, CY, DI, ED}
    court.play({ANN: m.Advise("rites1"), BO: m.Advise("war1")})
    assert [each.seat for each in court.board.memorials] == [BO, ANN]


def test_a_reaction_is_one_question_and_one_that_an_earlier_makes_needless_costs_nothing():
    court = (
        Court("works", "empress", "rites", "justice", numbers=CALM).set(20, 20, 20, 99).declare(m.Behead(ANN))
    )
    assert court.asked == {BO: "intercede", CY: "forbid", DI: "close_garden"}
    court.play({BO: m.Threaten(), CY: m.Forbid(), DI: m.CloseGarden()})
    assert [each.power for each in court.told(e.Used)] == ["close_garden"] and not court.told(e.Paid)


def test_rites_answers_before_the_empress_whatever_their_seats():
    court = beheading("works", "empress", "rites").play({BO: m.Redirect(CY), CY: m.Forbid()})
    assert "redirect" not in dict(court.board.seats[BO].used) and not court.net("behead")
    assert beheading("works", "empress", "rites").play({BO: m.Redirect(CY)}).net("behead") == {CY: -40}


def test_the_emperor_who_begins_with_an_ability_still_calls_his_guest():
    court = Court("works", "war", "rites").to("ability").play(m.Behead(ANN)).play({EMPEROR: m.Summon(CY)})
    assert court.net("garden") == {ANN: 5, CY: 5} and court.net("behead")


def test_a_free_gain_is_simply_taken():
    court = Court("revenue", "war", "empress").ally(ANN, BO).end_round()
    assert [each.power for each in court.told(e.Used)] == ["bonus", "heir"]
    assert not {asked for _, asked in court.questions} & {"after_order", "heir"}


@pytest.mark.parametrize(("open_table", "is_sealed"), [(True, False), (False, True)])
def test_rival_claims_are_open_at_an_open_table(open_table, is_sealed):
    court = Court(*FIVE, open_table=open_table).set(160, 160).to("claim")
    assert [bool(each.offers[0].sealed) for each in court.choices] == [is_sealed] * 2
    assert [GAME.obvious_move(court.board, each) for each in court.choices] == [None, None]


def test_at_seven_seats_nobody_lifts_two_curtains_in_a_phase():
    assert max(party.play(GAME, 7, seed).most_in_a_phase for seed in range(4)) == 1


def test_the_postal_game_is_the_default_by_mail_and_gives_a_head_start():
    board = GAME.start(GAME.setup(4, by_mail=True))[0].board
    assert board.rules.seals_in_audience and board.last_round < shipped().numbers.rounds
    assert board.seats[ANN].prestige == shipped().numbers.postal_prestige
    assert not GAME.start(GAME.setup(4, {"postal": False}, by_mail=True))[0].board.rules.postal


def test_a_postal_memorial_is_sealed_in_the_audience_and_opened_after_the_roll():
    court = Court("rites", "war", "works", postal=True)
    court.audience({BO: Decision(m.Invite(CY), m.Advise("war1")), CY: Decision(Pass(), m.Remonstrate())})
    assert not court.choices[0].offers[0].sealed and not court.to_roll().told(e.Submitted)
    assert [each.seat for each in court.step().told(e.Submitted)] == [BO, CY]
    assert court.asked == {EMPEROR: "approve"}


def test_a_postal_game_draws_the_next_orders_with_the_last_roll():
    court = Court("rites", "war", "works", postal=True).to_roll().step()
    coming = court.board.coming
    while court.board.round == 1:
        assert not isinstance(court.state.request, Chance)
        court.step()
    assert {move.order for move in court.offered(m.Issue)} == set(coming) and len(coming) == 3


def test_in_a_postal_game_an_order_for_a_memorial_passes_in_the_audience():
    court = Court("rites", "war", "works", postal=True).to("audience")
    advising = AdviseOn(times=1, card="war1")
    assert ordered(court, BO, advising) == Decision(Pass(), m.Advise("war1"))
    assert ordered(court, BO, Whenever(1, "audience", "never")) == Decision(Pass(), Pass())
    assert [GAME.occasion(court.state, BO, advising), GAME.occasion(court.step().state, BO, advising)] == [
        1,
        2,
    ]
