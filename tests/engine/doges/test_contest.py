"""Clauses 14 to 27: proposals, the bluff and the contest."""

import pytest

from engine.doges import events
from engine.doges.game import GAME, shipped
from engine.doges.moves import Back, Corrupt, Defame, Obey, Propose, Stake
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.corruption import Corruption
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.discard import Discarding
from engine.doges.phases.enactment import Enactment, OneShots
from engine.doges.phases.obedience import ObeyOrRefuse, TakeEffect
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.upkeep import Upkeep
from engine.doges.rules import STANDING, Term
from engine.doges.state import Edict
from engine.requests import Several
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, COMMON, CY, SELFISH, Palace, card, decree, seat
from tests.support import refused

VOTE = (Proposals(), Bidding(), Enactment(), OneShots())
EFFECTS = (*VOTE, ObeyOrRefuse(), TakeEffect(), Discarding())


def rivals(*phases, wary=60_000, **board):
    """Ann leads with 50 + 40, Bo follows with 40 + 30, and Cy trails with 10 + 20. Each keeps 10 doges."""
    seats = [
        seat(name, doges=doges, wary=wary) for name, doges in (("alpha", 50), ("beta", 40), ("gamma", 30))
    ]
    palace = Palace(Proposals(), Bidding(), *phases, seats=seats, **board)
    palace.propose(ANN, "alpha").propose(BO, "beta").propose(CY, "gamma").roll(50, 40, 10)
    return palace.play(ANN, Stake(40)).play(BO, Stake(30)).play(CY, Stake(20))


def test_14_in_turn_order_each_seat_may_propose_one_card_from_its_hand():
    palace = Palace(Proposals(), first=CY, seats=[seat("alpha", "beta"), seat(), seat("gamma")])
    with refused("not_in_hand"):
        palace.propose(CY, "alpha")
    palace.play(CY, Pass()).propose(ANN, "beta")
    assert (palace.due, palace.each("hand")) == ([], [("alpha",), (), ("gamma",)])


def test_15_the_true_effect_is_sealed_with_the_proposal():
    with refused("secret_missing"):
        Palace(Proposals(), seats=[seat("alpha"), seat()]).play(ANN, Propose("alpha", COMMON))


def test_15_the_announcement_need_not_be_honest_and_only_a_winning_bluff_is_exposed():
    palace = Palace(*VOTE, seats=[seat("alpha"), seat("beta")])
    palace.propose(ANN, "alpha", SELFISH).propose(BO, "beta", SELFISH).roll(20, 90)
    assert palace.told(events.Revealed) == [events.Revealed(BO, "beta", COMMON, SELFISH, None)]
    assert (palace.opened, palace.state.seals, palace.board.decree.effect) == ([BO], (), SELFISH)


def test_16_a_crown_on_a_standing_decree_costs_no_doges_skips_the_contest_and_earns_no_seals():
    palace = Palace(*EFFECTS, seats=[seat("crown"), seat(), seat()], decree=decree(doges=40))
    palace.propose(ANN, "crown", SELFISH)
    assert not palace.told(events.Spoke)
    assert (palace.each("seals"), palace.each("wary")) == ([0, 0, 0], [140_000, 70_000, 70_000])
    assert (palace.board.decree.card, palace.board.one_shots, palace.board.discards) == (
        "delta",
        (),
        ("crown",),
    )


def test_16_no_shipped_crown_gives_its_author_seals_or_holds_a_term_that_would_outlast_its_round():
    terms = [
        term for each in shipped().cards if each.crown for effect in each.effects for term in effect.terms
    ]
    assert not [t for t in terms if t.what == "seals" and (t.by > 0 or t.seize)]
    assert {term.what for term in terms} & set(STANDING) == {"hand"}


def test_16_where_a_one_shot_and_the_decree_conflict_the_one_shot_prevails_for_that_round():
    palace = Palace(*EFFECTS, TakeEffect(), seats=[seat("theft"), seat(), seat()], decree=decree())
    palace.propose(ANN, "theft", SELFISH, target=BO).play(BO, Obey())
    assert palace.told(events.Overruled) == [events.Overruled(BO, "wary")]
    # The decree's 10,000 misses Bo once, and reaches everyone the second time.
    assert palace.each("wary") == [120_000, 30_000, 80_000]


def test_16_a_one_shot_s_hand_limit_prevails_over_the_decree_s():
    cards = [card("shelf", Term("all", "hand", 1)), card("fire", Term("rivals", "hand", -1), crown=True)]
    seats = [seat("fire", "alpha", "beta"), seat("gamma"), seat()]
    palace = Palace(*EFFECTS, seats=seats, cards=cards, decree=decree("shelf", effect=SELFISH))
    palace.propose(ANN, "fire", SELFISH).play(BO, Pass()).play(BO, Obey()).play(CY, Obey())
    assert palace.each("hand") == [("alpha", "beta"), (), ()]


def test_17_one_shots_resolve_together_from_one_position_and_nothing_falls_below_zero():
    seats = [seat("theft"), seat("raid"), seat(wary=50_000)]
    quiet = decree("hush", author=ANN, effect=SELFISH)
    palace = Palace(*EFFECTS, seats=seats, decree=quiet, cards=[card("hush", Term("author", "doges", 10))])
    palace.propose(ANN, "theft", SELFISH, target=CY)
    assert palace.opened == []
    palace.propose(BO, "raid", SELFISH, target=CY).play(CY, Obey())
    assert palace.each("wary") == [100_000, 100_000, 0]


def test_17_an_aimed_effect_needs_a_rival_for_its_target_and_no_other_takes_one():
    palace = Palace(Proposals(), seats=[seat("theft"), seat(), seat()], decree=decree())
    with refused("aim_at_a_rival"):
        palace.propose(ANN, "theft", SELFISH, target=ANN)
    for effect, target in ((SELFISH, None), (COMMON, BO)):
        with refused("value_not_offered"):
            palace.propose(ANN, "theft", effect, target)


def test_18_with_no_decree_a_crown_needs_ten_doges_staked():
    with refused("crown_needs_doges"):
        Palace(*VOTE, seats=[seat("crown", "alpha"), seat()]).propose(ANN, "crown")
    with refused("value_not_offered"):
        Palace(*VOTE, seats=[seat("crown", doges=30), seat()]).propose(ANN, "crown").roll(50).play(
            ANN, Stake(0)
        )


def test_18_a_crown_that_wins_is_the_decree_until_upkeep_leaves_it_without_doges():
    palace = Palace(
        *VOTE, Upkeep(), Proposals(), Upkeep(), round=2, seats=[seat("crown", doges=30), seat("beta")]
    )
    palace.propose(ANN, "crown").play(BO, Pass()).roll(50).play(ANN, Stake(30))
    assert (palace.board.decree, palace.each("seals")) == (Edict(ANN, "crown", COMMON, doges=10), [3, 0])
    palace.play(BO, Pass())
    assert (palace.board.decree, palace.board.discards, palace.each("seals")) == (None, ("crown",), [3, 0])


@pytest.mark.parametrize(
    ("die", "wedges", "spent", "oratory"), [(10, 0, 0, 10), (100, 0, 0, 100), (80, 2, 1, 40), (20, 3, 1, 0)]
)
def test_19_a_bid_is_oratory_less_penalties_but_never_below_zero_plus_the_stake(die, wedges, spent, oratory):
    palace = Palace(*VOTE, seats=[seat("alpha", doges=30, wedges=wedges, spent=spent), seat()])
    assert palace.propose(ANN, "alpha").roll(die).play(ANN, Stake(20)).totals() == {"alpha": oratory + 20}


def test_19_oratory_never_becomes_doges():
    palace = rivals(Enactment())
    assert (palace.board.decree.doges, palace.each("doges")) == (40, [10, 40, 30])


def test_20_dice_are_rolled_in_the_open_then_stakes_are_sealed_and_opened_together():
    palace = Palace(*VOTE[:2], open_table=False, seats=[seat("alpha", doges=30), seat("beta", doges=30)])
    palace.propose(ANN, "alpha").propose(BO, "beta").roll(30, 40)
    assert isinstance(palace.state.request, Several)
    assert palace.seal(BO, Stake(0)).totals() == {"alpha": 30, "beta": 40}
    assert palace.seal(ANN, Stake(30)).totals() == {"alpha": 60, "beta": 40}


def test_20_at_an_open_table_which_is_the_default_stakes_are_made_openly_in_turn():
    assert dict(GAME.setup(2).options)["open_table"] is True
    palace = Palace(*VOTE[:2], first=BO, seats=[seat("alpha", doges=30), seat("beta", doges=30)])
    palace.propose(BO, "beta").propose(ANN, "alpha").roll(30, 40).play(BO, Stake(20))
    assert (palace.totals(), palace.due) == ({"beta": 50, "alpha": 40}, [ANN])


@pytest.mark.parametrize(
    ("doges", "rule"), [(40, "too_few_doges"), (15, "doges_in_tens"), (-10, "value_not_offered")]
)
def test_20_a_stake_comes_in_tens_from_the_seat_s_own_doges(doges, rule):
    with refused(rule):
        Palace(*VOTE, seats=[seat("alpha", doges=30), seat()]).propose(ANN, "alpha").roll(10).play(
            ANN, Stake(doges)
        )


def backed(effect, doges, *phases, dice=(50, 50), **board):
    seats = [seat("alpha", doges=10), seat("beta", doges=10), seat(doges=60)]
    palace = Palace(*VOTE[:2], *phases, *VOTE[2:], seats=seats, **board)
    palace.propose(ANN, "alpha").propose(BO, "beta", effect).roll(*dice)
    return palace.play(ANN, Stake(10)).play(BO, Stake(10)).play(CY, Back("beta", doges))


@pytest.mark.parametrize(("effect", "doges", "seals"), [(COMMON, 20, 1), (COMMON, 10, 0), (SELFISH, 20, 0)])
def test_21_a_backer_of_twenty_gains_a_seal_only_from_the_common_good(effect, doges, seals):
    palace = backed(effect, doges)
    assert (palace.each("seals"), palace.board.decree.doges) == ([0, 2, seals], 10 + doges)
    assert palace.each("doges")[CY] == 60 - doges


def test_21_if_the_card_loses_its_backers_recover_what_remains():
    palace = backed(COMMON, 40, Corruption(), dice=(100, 10)).seal(ANN, Corrupt("beta", 20)).seal(BO, Pass())
    assert (palace.each("doges"), palace.each("seals")) == ([0, 10, 40], [2, 0, 0])


def test_21_only_a_seat_with_nothing_in_the_contest_backs_and_backing_can_be_switched_off():
    seats = [seat("alpha", doges=10), seat("beta"), seat(doges=60)]
    palace = Palace(*VOTE, seats=seats, backing=False).propose(ANN, "alpha").propose(BO, "beta").roll(10, 20)
    with refused("bidders_do_not_back"):
        palace.play(ANN, Back("beta", 10))
    assert palace.play(ANN, Stake(0)).due == []


def test_21_a_one_shot_is_not_in_the_contest_so_its_author_may_back():
    palace = Palace(*VOTE, seats=[seat("crown", doges=20), seat("beta"), seat()], decree=decree())
    assert palace.propose(ANN, "crown").propose(BO, "beta").roll(10, 10).legal(ANN) == {Pass, Back}


def test_22_the_decree_defends_with_its_doges_a_die_and_new_doges_and_earns_no_new_seals():
    palace = Palace(*VOTE, seats=[seat("alpha"), seat(), seat(doges=30)], decree=decree(doges=40))
    palace.propose(ANN, "alpha").roll(90, 30).play(CY, Stake(30))
    assert palace.totals() == {"alpha": 90, "delta": 100}
    assert (palace.board.decree, palace.each("seals"), palace.each("hand")[ANN]) == (
        decree(doges=70),
        [0] * 3,
        ("alpha",),
    )


def test_22_its_author_may_add_doges_to_an_unchallenged_decree_but_nobody_may_back_it():
    palace = Palace(*VOTE, seats=[seat(doges=30), seat(), seat(doges=30)], decree=decree(doges=40))
    palace.roll(50).play(CY, Stake(20))
    assert (palace.board.decree, palace.each("seals"), palace.due) == (decree(doges=60), [0] * 3, [])


def test_22_an_author_that_proposes_another_permanent_card_does_not_bid_for_its_decree():
    palace = Palace(*VOTE, seats=[seat(), seat(), seat("alpha", doges=30)], decree=decree(doges=40))
    palace.propose(CY, "alpha").roll(20).play(CY, Stake(30))
    assert (palace.totals(), palace.each("seals")) == ({"alpha": 50, "delta": 40}, [0, 0, 2])


def test_22_an_author_that_plays_a_one_shot_still_bids_for_its_decree():
    palace = Palace(*VOTE, seats=[seat("alpha"), seat(), seat("crown")], decree=decree(doges=40))
    assert palace.propose(ANN, "alpha").propose(CY, "crown").roll(20, 30).totals() == {
        "alpha": 20,
        "delta": 70,
    }


def test_22_an_absent_author_s_decree_defends_with_its_doges_alone():
    seats = [seat("alpha"), seat(), seat(doges=30, spent=2)]
    palace = (
        Palace(*VOTE[:2], Corruption(), seats=seats, decree=decree(doges=40)).propose(ANN, "alpha").roll(30)
    )
    assert (palace.totals(), palace.due) == ({"alpha": 30, "delta": 40}, [ANN])


def test_23_only_the_leader_and_the_runner_up_corrupt_and_they_do_so_at_once_in_secret():
    palace = rivals(Corruption())
    assert (palace.due, palace.legal(ANN)) == ([ANN, BO], {Pass, Corrupt})
    assert palace.seal(BO, Corrupt("alpha", 30)).totals() == {"alpha": 90, "beta": 70, "gamma": 30}


def test_23_each_twenty_thousand_goes_to_the_bank_and_moves_ten_doges_from_any_rival_s_stake():
    palace = rivals(Corruption()).seal(ANN, Corrupt("gamma", 10)).seal(BO, Corrupt("alpha", 30))
    assert palace.totals() == {"alpha": 70, "beta": 100, "gamma": 20}
    assert (palace.each("wary"), palace.each("doges")) == ([40_000, 0, 60_000], [10, 10, 10])


@pytest.mark.parametrize(
    ("order", "rule"),
    [
        (Corrupt("gamma", 30), "only_staked_doges"),
        (Corrupt("beta", 10), "only_staked_doges"),
        (Corrupt("alpha", 40), "too_dear"),
    ],
)
def test_23_only_a_rival_s_staked_doges_are_corrupted_and_only_for_ready_wary(order, rule):
    with refused(rule):
        rivals(Corruption()).seal(BO, order)


def test_23_two_orders_on_one_stake_serve_the_leader_first_and_charge_only_for_doges_moved():
    palace = rivals(Corruption()).seal(BO, Corrupt("gamma", 20)).seal(ANN, Corrupt("gamma", 10))
    assert (palace.totals(), palace.each("wary")) == (
        {"alpha": 100, "beta": 80, "gamma": 10},
        [40_000, 40_000, 60_000],
    )


def test_24_the_finalist_is_the_card_in_front_after_corruption_and_its_author_cannot_answer():
    palace = rivals(Corruption(), Defamation()).seal(ANN, Pass()).seal(BO, Corrupt("alpha", 20))
    assert palace.told(events.FinalistNamed) == [events.FinalistNamed(BO, "beta", 90)]
    assert palace.play(ANN, Pass()).play(CY, Pass()).due == []


def test_24_a_defamer_pays_a_thousand_a_point_and_that_many_doges_go_to_the_bank():
    palace = rivals(Defamation()).play(BO, Defame()).roll(30)
    assert (palace.totals(), palace.each("wary")) == (
        {"alpha": 60, "beta": 70, "gamma": 30},
        [60_000, 30_000, 60_000],
    )
    assert palace.each("doges") == [10, 10, 10]


def test_24_defamation_takes_doges_but_never_oratory():
    palace = rivals(Defamation()).play(BO, Defame()).roll(60)
    assert (palace.totals()["alpha"], palace.each("wary")[BO], palace.due) == (50, 0, [])


def test_24_a_seat_with_no_bid_may_not_defame_a_proposal():
    assert backed(COMMON, 20, Defamation()).play(ANN, Pass()).told(events.Enacted)


def test_25_each_loser_has_one_attempt_in_turn_against_the_same_finalist():
    palace = rivals(Defamation()).play(BO, Defame()).roll(30).play(CY, Defame()).roll(10)
    assert (palace.totals(), palace.due) == ({"alpha": 50, "beta": 70, "gamma": 30}, [])


def test_25_a_defamer_who_cannot_pay_in_full_pays_for_as_many_tens_as_it_can():
    palace = rivals(Defamation(), wary=25_000).play(BO, Defame()).roll(100)
    assert (palace.totals()["alpha"], palace.each("wary")[BO]) == (70, 5_000)


def test_25_any_present_seat_may_wear_down_a_decree_in_front_even_unchallenged():
    palace = Palace(*VOTE[:2], Defamation(), Enactment(), decree=decree(doges=60))
    palace.play(ANN, Defame()).roll(20).play(BO, Defame()).roll(10)
    assert (palace.board.decree, palace.due) == (decree(doges=30), [])


def test_26_the_highest_total_after_defamation_wins():
    palace = rivals(Defamation(), Enactment()).play(BO, Defame()).roll(30).play(CY, Pass())
    assert palace.board.decree.card == "beta"


@pytest.mark.parametrize("first", [ANN, BO])
def test_26_turn_order_breaks_ties(first):
    palace = Palace(*VOTE, first=first, seats=[seat("alpha"), seat("beta")])
    for number in (first, 1 - first):
        palace.propose(number, ("alpha", "beta")[number])
    assert palace.roll(40, 40).board.decree.author == first
    assert [event.seat for event in palace.told(events.TieBroken)] == [first]


@pytest.mark.parametrize(("first", "winner"), [(ANN, "alpha"), (CY, "delta")])
def test_26_a_decree_ties_in_its_author_s_place(first, winner):
    palace = Palace(*VOTE, first=first, seats=[seat("alpha"), seat(), seat()], decree=decree(doges=40))
    assert palace.propose(ANN, "alpha").roll(50, 10).board.decree.card == winner


def test_26_a_lone_proposal_with_no_decree_wins_even_at_zero():
    palace = Palace(*VOTE, seats=[seat("alpha", wedges=2), seat()]).propose(ANN, "alpha").roll(10)
    assert (palace.totals(), palace.board.decree.card) == ({"alpha": 0}, "alpha")


def test_27_the_winner_gains_two_seals_and_leaves_its_stake_while_losers_take_back_what_remains():
    palace = rivals(Corruption(), Enactment()).seal(ANN, Corrupt("beta", 20)).seal(BO, Corrupt("gamma", 10))
    assert (palace.board.decree, palace.each("seals")) == (Edict(ANN, "alpha", COMMON, doges=60), [2, 0, 0])
    assert (palace.each("hand"), palace.each("doges")) == ([(), ("beta",), ("gamma",)], [10, 30, 20])


def test_27_the_doges_on_a_replaced_decree_are_lost_with_any_bid_for_it():
    palace = Palace(*VOTE, seats=[seat("alpha"), seat(), seat(doges=30)], decree=decree(doges=40))
    palace.propose(ANN, "alpha").roll(100, 10).play(CY, Stake(20))
    assert (palace.board.decree.card, palace.board.discards, palace.each("doges")) == (
        "alpha",
        ("delta",),
        [0, 0, 10],
    )
