"""Clauses 1 to 4: set-up, the round, the end, and the deck."""

from random import Random
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from engine.doges import events
from engine.doges.game import GAME, shipped
from engine.doges.phases.river import RiverMoves
from engine.doges.phases.round import End, NextRound
from engine.doges.phases.upkeep import Upkeep
from engine.doges.rules import HOLDINGS, OF_THE_TABLE, STANDING
from engine.doges.state import Edict, Slot
from engine.doges.worth import WORTH, advantage, gains
from engine.requests import Over
from engine.simulate import self_play
from tests.engine.doges.palace import ANN, BO, CY, NUMBERS, Palace, seat
from tests.support import refused, tally_of

DECK = shipped().cards
EFFECTS = [(card, number) for card in DECK for number in (0, 1)]


@pytest.mark.parametrize("seats", [0, 1, 7])
def test_1_two_to_six_seats_play(seats):
    with refused("seat_count"):
        GAME.setup(seats)


def test_1_each_seat_starts_with_its_wary_and_no_seals():
    state, _ = GAME.start(GAME.setup(6))
    assert {(s.wary, s.seals, s.hand) for s in state.board.seats} == {
        (shipped().numbers.starting_wary, 0, ())
    }


def test_1_income_comes_at_the_start_of_each_round_but_the_first():
    assert Palace(Upkeep(), round=1).each("wary") == [60_000] * 3
    assert Palace(Upkeep(), round=2).each("wary") == [80_000] * 3


@pytest.mark.parametrize(("seats", "rounds"), [(2, 8), (3, 9), (4, 8), (5, 10), (6, 12)])
def test_2_the_rounds_are_rounded_up_so_that_every_seat_opens_equally_often(seats, rounds):
    game = self_play(GAME, GAME.setup(seats, {"rounds": 8}), ["random"] * seats, Random(0))
    openers = [e.first for played in game for e in played.events if isinstance(e, events.RoundBegan)]
    assert openers == list(range(seats)) * (rounds // seats)


def test_2_each_two_wedges_cost_a_seal_at_the_end():
    palace = Palace(End(), seats=[seat(seals=5, wedges=5), seat(seals=4, wedges=1), seat(seals=1, wedges=6)])
    assert palace.told(events.HeresyJudged) == [events.HeresyJudged(ANN, 2), events.HeresyJudged(CY, 1)]
    assert palace.state.request == Over(((BO,), (ANN,), (CY,)))


def test_2_most_seals_wins_then_doges_then_wary_and_a_full_tie_is_shared():
    seats = [seat(wary=10**6, doges=900), seat(seals=1, wary=10**6), seat(seals=1, doges=10, wary=0)]
    seats += [seat(seals=1, doges=10)] * 2
    assert Palace(End(), seats=seats).state.request == Over(((3, 4), (2,), (1,), (0,)))


def test_3_a_round_follows_the_sequence_of_play():
    sequence = [
        (events.IncomePaid, events.DecreeWorn, events.DecreeRenewed, events.CommonGoodPaid),
        (events.Taxed, events.Bought),
        (events.Proposed,),
        (events.Spoke,),
        (events.Staked,),
        (events.Corrupted,),
        (events.Defamed,),
        (events.Enacted, events.DecreeHeld),
        (events.Revealed,),
        (events.Obeyed, events.Refused),
        (events.TookEffect,),
        (events.Discarded,),
        (events.Drawn,),
    ]
    places = {kind: place for place, kinds in enumerate(sequence) for kind in kinds}
    rounds = [[]]
    for played in self_play(GAME, GAME.setup(4, {"rounds": 40}), ["easy"] * 4, Random(1)):
        for event in played.events:
            rounds += [[]] * isinstance(event, events.RoundBegan)
            rounds[-1] += [places[type(event)]] if type(event) in places else []
    if played.after.board.effect_of(played.after.board.decree).common:
        # Its last payment comes after the last round.
        assert rounds[-1].pop() == places[events.CommonGoodPaid]
    assert all(order == sorted(order) for order in rounds)
    assert {place for order in rounds for place in order} == set(range(len(sequence)))


def test_3_the_first_seat_passes_to_the_left():
    assert Palace(NextRound(), first=CY).due == [ANN]
    assert Palace(NextRound(), first=ANN).board.turn_order == (BO, CY, ANN)


def test_4_the_deck_has_forty_different_cards_and_about_a_third_wear_the_crown():
    assert len({(card.crown, card.effects) for card in DECK}) == len(DECK) >= 40
    assert 0.3 <= mean(card.crown for card in DECK) <= 0.37


def test_4_most_cards_offer_the_common_good_and_a_selfish_effect():
    assert 0.8 <= mean(card.effects[0].common != card.effects[1].common for card in DECK) < 1


def test_4_the_effects_touch_everything_and_some_are_aimed():
    terms = [term for card in DECK for effect in card.effects for term in effect.terms]
    assert {term.what for term in terms} == {*HOLDINGS, *STANDING, *OF_THE_TABLE}
    assert sum(effect.aimed for card in DECK for effect in card.effects) >= 5


def rich_table():
    """Four seats that can pay anything. Seat 1 is the richest, the leader and the only heretic."""
    seats = [
        seat(wary=(200_000 + 1000 * (n == 1) - n), doges=100, seals=3 + (n == 1), wedges=3 * (n == 1))
        for n in range(4)
    ]
    board = Palace(End(), seats=seats, cards=DECK).board
    return replace(board, decree=Edict(2, "delta", 0, doges=100))


def test_4_a_selfish_effect_is_worth_about_seventy_thousand():
    board = rich_table()
    worths = [advantage(board, Edict(0, c.id, n, 1), 0) for c, n in EFFECTS if not c.effects[n].common]
    assert 65_000 <= mean(worths) <= 75_000
    assert all(50_000 <= worth <= 90_000 for worth in worths)


def test_4_a_third_of_all_effects_hurt_another_seat_more_than_a_wedge():
    board = rich_table()
    assert (
        0.3 <= mean(min(gains(board, Edict(0, c.id, n, 1))[1:]) < WORTH["wedges"] for c, n in EFFECTS) <= 0.37
    )


def test_4_discards_are_reshuffled_when_the_deck_runs_out():
    river = (Slot(), Slot(), Slot("r_c"), Slot("r_d"))
    palace = Palace(RiverMoves(), river=river, deck=("d_a",), discards=("beta", "alpha")).chance(0)
    assert (palace.board.deck, palace.board.discards) == (("alpha", "beta"), ())
    assert [slot.card for slot in palace.chance(1).board.river] == ["r_c", "r_d", "d_a", "beta"]


def test_4_with_no_card_left_anywhere_a_gap_stays_empty():
    assert Palace(RiverMoves(), river=(Slot(),) * 4, deck=()).board.river == (Slot(),) * 4


def test_the_published_numbers_are_shipped_as_published():
    published = "prices slot_doges half_moon_oratory hand_limit corruption_cost defamation_cost upkeep"
    for name in (*published.split(), "enactment_seals", "common_good_seals"):
        assert getattr(shipped().numbers, name) == getattr(NUMBERS, name)


def test_a_game_keeps_the_data_that_it_began_with():
    tuned = replace(shipped(), numbers=replace(NUMBERS, starting_wary=5_000))
    state, _ = GAME.start(replace(GAME.setup(2), data=msgspec.json.encode(tuned).decode()))
    assert state.board.seats[0].wary == 5_000


@pytest.mark.parametrize(
    ("old", "new"),
    [('"wheel":6', '"wheel":0'), ('"who":"all"', '"who":"table"'), ('"bank_run"', '"carnival"'), ("{", "[")],
)
def test_unsound_data_is_refused(old, new):
    setup = GAME.setup(2)
    with refused("bad_data"):
        GAME.start(replace(setup, data=setup.data.replace(old, new, 1)))


def test_an_unknown_revision_is_refused():
    with refused("unknown_revision"):
        GAME.start(replace(GAME.setup(2), revision=GAME.revision + 1))


def test_the_easy_bot_beats_random_ones():
    tally = tally_of(GAME, 4, ["easy", "random"], 40)
    assert tally.finished == 40
    assert tally.levels["easy"].hits >= 0.7 * 40
