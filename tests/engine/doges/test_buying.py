"""Clauses 5 to 13: half-moons, errands, revolts and the river."""

import pytest

from engine.doges import events
from engine.doges.game import GAME
from engine.doges.moves import Buy, Discard, DoPenance, SendTroops, Stake, Study, Tax
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.buying import Buying
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.discard import Discarding
from engine.doges.phases.obedience import TakeEffect
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.revolt import Revolt
from engine.doges.phases.river import RiverMoves
from engine.doges.phases.upkeep import Upkeep
from engine.doges.rules import Term
from engine.doges.state import Slot
from engine.requests import Chance
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, CY, SELFISH, Palace, card, decree, seat
from tests.support import refused

BLOCKED = (Slot("r_a", blocked=True), Slot("r_b", blocked=True), Slot("r_c"), Slot("r_d"))


def blocked(palace):
    return [slot.blocked for slot in palace.board.river]


def river(palace):
    return [slot.card for slot in palace.board.river]


def test_5_a_seat_has_two_half_moons_each_round():
    palace = Palace(Upkeep(), round=2, seats=[seat(spent=2), seat(spent=1)])
    assert (palace.each("moons"), palace.each("spent")) == ([2, 2], [0, 0])


def test_5_a_half_moon_spent_elsewhere_takes_twenty_off_oratory():
    palace = Palace(Buying(), Proposals(), Bidding(), seats=[seat("alpha"), seat()])
    palace.play(ANN, Tax()).play(ANN, Pass()).play(BO, Pass()).propose(ANN, "alpha").roll(70)
    assert palace.totals() == {"alpha": 50}


def test_6_taxing_brings_wary_and_unrest():
    palace = Palace(Buying()).play(ANN, Tax())
    assert (palace.each("wary")[ANN], palace.board.unrest, palace.each("spent")) == (80_000, 1, [1, 0, 0])


def test_6_penance_removes_one_wedge_and_needs_one():
    palace = Palace(Buying(), seats=[seat(wedges=1), seat()]).play(ANN, DoPenance())
    assert palace.each("wedges") == [0, 0]
    with refused("no_heresy"):
        palace.play(ANN, DoPenance())


def test_6_study_costs_forty_thousand_and_makes_a_scholar_once():
    palace = Palace(Buying(), seats=[seat(wary=100_000), seat(wary=30_000)]).play(ANN, Study())
    assert (palace.each("wary"), palace.each("scholar")) == ([60_000, 30_000], [True, False])
    with refused("already_scholar"):
        palace.play(ANN, Study())
    with refused("too_dear"):
        palace.play(ANN, Pass()).play(BO, Study())


def test_6_errands_belong_to_the_start_of_the_first_buying_turn():
    palace = Palace(Buying(), seats=[seat(), seat()]).play(ANN, Buy(0, done=False))
    assert Tax in palace.legal(BO)
    with refused("errands_come_first"):
        palace.play(BO, Pass()).play(ANN, Tax())


def test_7_a_seat_that_spends_both_half_moons_may_not_buy_propose_back_or_defame():
    seats = [seat("alpha", doges=50), seat("beta", wary=0, doges=10), seat(wary=0)]
    palace = Palace(Buying(), Proposals(), Bidding(), Defamation(), seats=seats, decree=decree(doges=100))
    palace.play(ANN, Tax()).play(ANN, Tax())
    assert palace.told(events.LeftPalace) == [events.LeftPalace(ANN)]
    palace.play(BO, Pass()).play(CY, Pass()).propose(BO, "beta").roll(10, 10).play(BO, Stake(0))
    assert (palace.board.phase, palace.due) == ("defamation", [])


def test_7_decrees_still_bind_an_absent_seat():
    palace = Palace(
        TakeEffect(), seats=[seat(spent=2), seat(), seat()], decree=decree("levy", effect=SELFISH)
    )
    assert palace.each("wary")[ANN] == 40_000


@pytest.mark.parametrize("die", [1, 2, 3, 4])
def test_8_a_revolt_blocks_as_many_slots_as_a_four_sided_die_shows_cheapest_first(die):
    palace = Palace(Revolt())
    assert palace.state.request == Chance((4,))
    assert blocked(palace.chance(die - 1)) == [True] * die + [False] * (4 - die)


def test_8_a_second_revolt_blocks_the_cheapest_slots_still_open():
    assert blocked(Palace(Revolt(), river=BLOCKED).chance(0)) == [True, True, True, False]


def test_8_a_blocked_card_is_not_sold():
    with refused("slot_blocked"):
        Palace(Buying(), river=BLOCKED).play(ANN, Buy(1, done=True))


def test_8_a_blocked_card_does_not_move_and_others_slide_past_it():
    palace = Palace(RiverMoves(), river=(Slot(), Slot("r_b", blocked=True), Slot("r_c"), Slot("r_d"))).chance(
        0
    )
    assert (river(palace), blocked(palace)) == (["r_c", "r_b", "r_d", "d_a"], [False, True, False, False])


def test_8_unrest_of_twice_the_seats_starts_a_revolt_at_once_and_is_cleared():
    palace = Palace(Buying(), unrest=4).play(ANN, Tax())
    assert palace.due == [ANN]
    palace.play(ANN, Pass()).play(BO, Tax()).chance(1)
    assert (palace.board.unrest, blocked(palace), palace.due) == (0, [True, True, False, False], [BO])


@pytest.mark.parametrize("term", [Term("table", "revolt", 1), Term("table", "unrest", 3)])
def test_8_a_card_starts_a_revolt_and_clears_the_unrest(term):
    palace = Palace(TakeEffect(), cards=[card("riot", term)], decree=decree("riot", effect=SELFISH), unrest=3)
    assert (blocked(palace.chance(0)), palace.board.unrest) == ([True, False, False, False], 0)


def test_9_one_errand_of_troops_reopens_any_slots_at_ten_thousand_each_and_buys_first():
    palace = Palace(Buying(), river=BLOCKED).play(ANN, SendTroops((1, 0)))
    assert (blocked(palace), palace.each("wary")[ANN], palace.each("spent")[ANN]) == ([False] * 4, 40_000, 1)
    assert palace.play(ANN, Buy(0, done=True)).each("hand")[ANN] == ("r_a",)


def test_9_troops_need_a_revolt_and_the_wary_for_repairs():
    palace = Palace(Buying(), river=BLOCKED, seats=[seat(wary=10_000), seat()])
    with refused("no_revolt_there"):
        palace.play(ANN, SendTroops((2,)))
    with refused("too_dear"):
        palace.play(ANN, SendTroops((0, 1)))


def test_9_a_slot_stays_blocked_until_troops_come():
    assert blocked(Palace(RiverMoves(), Upkeep(), round=2, river=BLOCKED)) == [True, True, False, False]


@pytest.mark.parametrize("slot", range(4))
def test_10_a_slot_costs_its_price_and_brings_its_card_and_doges(slot):
    buyer = Palace(Buying()).play(ANN, Buy(slot, done=True)).board.seats[ANN]
    assert (buyer.wary, buyer.doges, buyer.hand) == (
        50_000 - 10_000 * slot,
        10 + 10 * slot,
        ("r_" + "abcd"[slot],),
    )


def test_10_a_seat_cannot_buy_what_it_cannot_pay_for_or_what_is_gone():
    palace = Palace(Buying(), seats=[seat(), seat(wary=30_000)]).play(ANN, Buy(0, done=True))
    with refused("too_dear"):
        palace.play(BO, Buy(3, done=True))
    with refused("slot_empty"):
        palace.play(BO, Buy(0, done=True))


def test_11_seats_buy_one_card_a_turn_round_and_round_until_all_are_done():
    palace = Palace(Buying(), first=BO, seats=[seat(wary=100_000)] * 3)
    with refused("not_your_turn"):
        palace.play(ANN, Pass())
    palace.play(BO, Buy(0, done=False)).play(CY, Pass()).play(ANN, Buy(1, done=True))
    assert palace.play(BO, Buy(2, done=False)).due == [BO]
    assert palace.play(BO, Pass()).due == []


def test_11_a_seat_that_can_buy_nothing_more_is_not_asked_again():
    palace = Palace(Buying(), seats=[seat(wary=40_000), seat()]).play(ANN, Buy(3, done=False))
    assert palace.play(BO, Pass()).due == []


def test_12_a_seat_buys_past_its_limit_then_discards_to_it_and_keeps_the_doges():
    palace = Palace(Buying(), Discarding(), seats=[seat("alpha"), seat()])
    palace.play(ANN, Buy(0, done=False)).play(BO, Pass()).play(ANN, Buy(1, done=True))
    with refused("discard_to_limit"):
        palace.play(ANN, Discard(("r_a",)))
    palace.play(ANN, Discard(("r_a", "alpha")))
    assert (palace.each("hand")[ANN], palace.each("doges")[ANN]) == (("r_b",), 30)
    assert sorted(palace.board.discards) == ["alpha", "r_a"]


def test_12_a_scholar_keeps_two_and_the_decree_is_not_in_a_hand():
    seats = [seat("alpha", "beta", scholar=True), seat("levy", "crown"), seat("gamma")]
    assert Palace(Discarding(), seats=seats, decree=decree(author=CY)).due == [BO]


def test_12_scholars_can_be_named_at_set_up():
    state, _ = GAME.start(GAME.setup(3, {"scholars": (2,)}))
    assert [seat.scholar for seat in state.board.seats] == [False, False, True]


def test_13_prices_stay_fixed_during_buying_and_then_the_cards_slide_and_gaps_are_drawn():
    palace = Palace(Buying(), RiverMoves()).play(ANN, Buy(0, done=True)).play(BO, Buy(2, done=True))
    assert (river(palace), palace.each("wary")[BO]) == ([None, "r_b", None, "r_d"], 30_000)
    assert river(palace.play(CY, Pass()).chance(1).chance(0)) == ["r_b", "r_d", "d_b", "d_a"]
