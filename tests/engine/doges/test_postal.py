"""Clause 32: the postal preset."""

import pytest

from engine.doges import events
from engine.doges.game import GAME
from engine.doges.moves import Buy, Corrupt, Defame, Discard, Obey, Refuse, Renew, Stake, Tax
from engine.doges.phases.corruption import Corruption
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.postal import OpenArrears
from engine.doges.phases.round import NextRound
from engine.doges.rules import Term
from engine.doges.state import Bid, Edict, Share
from engine.requests import Chance, Turn
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, CY, SELFISH, Palace, card, decree, seat


def by_post(*tasks, **board):
    return Palace(*tasks, postal=True, **board)


def between_rounds(**board):
    """Bo opens the next round."""
    return by_post(OpenArrears(), NextRound(), **board)


def bid(author, name, oratory, stake):
    return Bid(author, name, die=oratory, oratory=oratory, shares=(Share(author, stake, stake),))


@pytest.mark.parametrize(
    ("chosen", "by_mail", "expected"),
    [
        ({}, True, (True, 4, True)),
        ({}, False, (False, 8, True)),
        ({"postal": True}, False, (True, 4, True)),
        ({"postal": False}, True, (False, 8, False)),
        ({"rounds": 5, "open_table": False}, True, (True, 8, False)),
    ],
)
def test_it_is_the_default_by_mail_with_four_rounds_and_open_stakes(chosen, by_mail, expected):
    rules = GAME.start(GAME.setup(4, chosen, by_mail))[0].board.rules
    assert (rules.postal, rules.rounds, rules.open_table) == expected


def test_a_seat_buys_any_number_of_cards_and_proposes_in_one_turn():
    palace = by_post().play(ANN, Buy(0, done=False)).play(ANN, Buy(1, done=True)).propose(ANN, "r_b")
    assert palace.due == [BO] and palace.board.seats[ANN].hand == ("r_a",)


def test_the_dice_come_before_the_last_turn_and_the_stakes_go_back_round_the_table():
    palace = by_post().play(ANN, Buy(0, True)).propose(ANN, "r_a").play(BO, Buy(1, True)).propose(BO, "r_b")
    palace.roll(10, 50, 90).play(CY, Buy(2, True)).propose(CY, "r_c")
    assert palace.totals() == {"r_a": 10, "r_b": 50, "r_c": 90}
    palace.play(CY, Stake(30))
    assert palace.board.phase == "river"
    palace.chance(0).chance(0).play(BO, Stake(20))
    assert (palace.board.phase, palace.due, palace.totals()["r_b"]) == ("bidding", [ANN], 70)


def test_a_revolt_that_a_tax_starts_waits_for_the_end_of_the_turn():
    palace = by_post(unrest=5).play(ANN, Tax()).play(ANN, Buy(0, True))
    assert palace.due == [ANN]
    assert palace.play(ANN, Pass()).state.request == Chance((4,))


def test_a_card_s_revolt_waits_for_the_end_of_the_next_turn():
    riot = card("riot", Term("table", "revolt", 1))
    palace = between_rounds(cards=[riot], decree=decree("riot", effect=SELFISH))
    assert (palace.due, palace.board.unrest) == ([BO], 6)
    palace.play(BO, Pass()).chance(1)
    assert [slot.blocked for slot in palace.board.river] == [True, True, False, False]


def test_corruption_is_open_and_whoever_staked_later_goes_first():
    palace = by_post(Corruption(), contest=(bid(ANN, "alpha", 10, 20), bid(CY, "beta", 50, 20)))
    palace.play(ANN, Corrupt("beta", 20))
    assert isinstance(palace.state.request, Turn) and palace.totals() == {"alpha": 50, "beta": 50}
    assert palace.play(CY, Corrupt("alpha", 10)).totals() == {"alpha": 40, "beta": 60}


def test_only_a_loser_who_could_get_ahead_is_asked_to_defame():
    contest = (bid(ANN, "alpha", 40, 0), bid(BO, "beta", 50, 30), bid(CY, "gamma", 60, 0))
    palace = by_post(Defamation(), contest=contest)
    assert palace.due == [CY] and Defame in palace.legal(CY)


def test_each_seat_obeys_or_refuses_in_its_next_turn_by_amounts_fixed_when_the_round_ended():
    palace = between_rounds(decree=decree("levy", CY, SELFISH), seats=[seat(wary=10_000), seat(), seat()])
    assert palace.due == [BO] and palace.each("wary") == [30_000, 80_000, 80_000]
    palace.play(BO, Refuse(("levy",))).play(BO, Pass()).play(CY, Pass()).roll(10, 10, 10).play(ANN, Obey())
    assert palace.each("wary") == [20_000, 80_000, 90_000]
    assert palace.each("wedges") == [0, 1, 0] and palace.board.decree.refused_by == (BO,)


def test_seats_with_nothing_to_refuse_are_affected_at_once_and_one_shots_are_spent_after_the_turns():
    palace = between_rounds(decree=decree(), one_shots=(Edict(ANN, "theft", SELFISH, BO),))
    assert palace.each("wary") == [90_000, 80_000, 90_000]
    palace.play(BO, Obey())
    assert palace.each("wary") == [130_000, 40_000, 90_000]  # the theft overrules the decree's gift
    palace.play(BO, Pass()).play(CY, Pass()).roll(10, 10, 10).play(ANN, Pass())
    assert "theft" in palace.board.discards and not palace.board.one_shots


def test_discard_and_renewal_come_in_the_seat_s_own_turn():
    palace = between_rounds(decree=decree(), seats=[seat(), seat(), seat("alpha", "beta", doges=20)])
    palace.play(BO, Pass()).play(CY, Discard(("alpha",))).play(CY, Renew())
    assert palace.due == [CY] and palace.board.phase == "buying"
    assert (palace.board.decree.doges, palace.board.seats[CY].hand) == (40, ("beta",))


def test_a_crown_that_would_lapse_is_renewed_at_upkeep_and_only_then():
    palace = between_rounds(decree=decree("crown", doges=20), seats=[seat(), seat(), seat(doges=60)])
    palace.play(CY, Renew()).play(BO, Pass())
    assert palace.board.phase == "buying" and not palace.told(events.DecreeLapsed)


def test_the_last_round_s_cards_take_effect_before_the_game_ends():
    palace = by_post(rounds=1, decree=decree("levy", CY, SELFISH, doges=0))
    palace.play(ANN, Pass()).play(BO, Pass()).roll(10, 10, 10).play(CY, Pass())
    palace.play(ANN, Obey()).play(BO, Obey())
    assert palace.board.phase == "over" and palace.each("wary") == [40_000, 40_000, 100_000]


@pytest.mark.parametrize(("first", "asked"), [(ANN, [ANN]), (BO, [])])
def test_a_loser_who_could_only_tie_is_asked_if_turn_order_would_give_it_the_tie(first, asked):
    palace = by_post(Defamation(), first=first, contest=(bid(ANN, "alpha", 50, 0), bid(BO, "beta", 50, 30)))
    assert palace.due == asked


def test_last_round_s_hand_limit_holds_for_the_discard_though_its_decree_has_lapsed():
    burning = card("burning", Term("author", "hand", -1), crown=True)
    standing = decree("burning", BO, SELFISH, doges=20)
    palace = between_rounds(cards=[burning], decree=standing, seats=[seat(), seat("alpha"), seat()])
    assert palace.board.decree is None and palace.board.seats[BO].hand == ()
