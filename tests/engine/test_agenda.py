"""What the later games need from the shared loop, shown on the miniature game."""

import pytest

from engine.requests import Aside, Chance, Moves, Opening, Outcomes, Over, Secrets, Several, Turn
from engine.values import Cast, Pass, SealVoided
from tests.engine.mini.game import GAME, GLUT, Borrow, Cache, Forage, Hide, Parry, Raid, Toast, Told, Vote
from tests.support import refused

TOAST = Toast("Hail")


def after(*inputs, seats=2, **options):
    """The last state, and the events of the last input. A pair stands for one seat's move."""
    state, events = GAME.start(GAME.setup(seats, options))
    for given in inputs:
        state, events = GAME.apply(state, Moves(dict([given])) if isinstance(given, tuple) else given)
    return state, events


def due(state):
    assert isinstance(state.request, Turn)
    return state.request.choice.seat


def test_chance_stops_an_effect_midway_and_the_effect_then_resumes():
    state, events = after((0, Forage()))
    assert (state.request, events) == (Chance((3,)), (Told("sowed", 0),))
    state, events = GAME.apply(state, Outcomes((2,)))
    assert [event.what for event in events] == ["weather", "reaped"]
    assert (state.board.grain, due(state)) == ((6, 2), 1)


@pytest.mark.parametrize("values", [(), (3,), (-1,), (0, 0)])
def test_outcomes_must_fit_the_dice(values):
    with refused("not_asked"):
        after((0, Forage()), Outcomes(values))


def test_a_preview_stops_at_chance():
    assert GAME.preview(after()[0], 0, Forage()) == (Told("sowed", 0),)


def test_reactions_interrupt_a_turn_one_by_one_and_play_then_resumes():
    state, _ = after((0, Raid((2, 1))), (1, Parry()), seats=3)
    assert due(state) == 2
    state, _ = GAME.apply(state, Moves({2: Pass()}))
    assert (state.board.grain, due(state)) == ((4, 1, 2), 1)


def test_an_aside_is_made_out_of_turn_and_the_same_seat_is_still_due():
    state, events = after(Aside(1, Borrow(2)))
    assert (events, state.board.grain, due(state)) == ((Told("borrowed", 1),), (2, 4), 0)


def test_an_aside_must_be_on_offer():
    with refused("value_not_offered"):
        after(Aside(1, Borrow(3)))
    with refused("move_not_offered"):
        after(Aside(1, Borrow(1)), Aside(1, Borrow(1)))


def test_a_seat_with_no_choice_is_still_asked_while_an_aside_would_give_it_one():
    state, _ = after((0, Raid((1,))), grain=0)
    assert [offer.move for offer in state.request.choice.offers] == [Pass]
    state, _ = GAME.apply(state, Aside(1, Borrow(1)))
    assert [offer.move for offer in state.request.choice.offers] == [Pass, Parry]


def test_a_seat_with_no_choice_and_no_aside_is_not_asked():
    spent = [Aside(2, Borrow(1)), (0, Raid((2,))), (2, Parry())]
    _, events = after(*spent, (1, Raid((2,))), seats=3, grain=0)
    assert events == (Told("raided", 1),)


BALLOT = [(0, TOAST), (1, TOAST), (2, TOAST)]
CAST = Moves(dict.fromkeys(range(3), Cast()))


@pytest.mark.parametrize(
    "inputs", [[(0, Forage())], BALLOT, [*BALLOT, CAST]], ids=["chance", "ballot", "opening"]
)
def test_asides_wait_during_chance_ballots_and_openings(inputs):
    with refused("move_not_offered"):
        after(*inputs, Aside(1, Borrow(1)), seats=3)


def test_a_ballot_needs_every_seat_that_was_asked():
    state, _ = after(*BALLOT, seats=3)
    assert isinstance(state.request, Several)
    with refused("not_asked"):
        GAME.apply(state, Moves({0: Cast(), 1: Cast()}))


def test_the_order_in_which_seats_choose_makes_no_difference():
    backwards = Moves(dict.fromkeys((2, 1, 0), Cast()))
    assert after(*BALLOT, backwards, seats=3) == after(*BALLOT, CAST, seats=3)


def test_a_forfeited_ballot_opens_to_its_default_without_its_seat():
    state, _ = after(*BALLOT, Moves({0: Cast(), 1: None, 2: Cast()}), seats=3)
    assert [seal.seat for seal in state.request.seals] == [0, 2]
    state, events = GAME.apply(state, Secrets({0: Vote(2), 2: Vote(1)}))
    assert state.board.grain == (3, 3, 3)
    assert SealVoided(1) not in events


def test_a_forfeited_turn_makes_the_default_move():
    assert after((0, None)) == after((0, Forage()))


def hidden_until_the_end():
    """Seat 0 hides grain while it has 2, and has more by the time that the seal is opened."""
    state, _ = after((0, Hide()), Aside(0, Borrow(2)), (1, TOAST), rounds=1)
    assert isinstance(state.request, Opening)
    assert state.board.grain[0] == 5
    return state


def test_a_seal_is_opened_only_when_the_engine_asks():
    state, _ = GAME.apply(hidden_until_the_end(), Secrets({0: Cache(2)}))
    assert (state.board.grain[0], state.seals) == (7, ())


@pytest.mark.parametrize("secret", [Cache(3), Vote(1), None])
def test_a_seal_is_judged_against_the_offer_when_it_was_made_and_else_is_flagged(secret):
    state, events = GAME.apply(hidden_until_the_end(), Secrets({0: secret}))
    assert events[0] == SealVoided(0)
    assert state.board.grain[0] == 5


def test_a_game_can_end_in_mid_effect_and_then_takes_no_input():
    state, events = after((0, Forage()), grain=GLUT - 1)
    assert (state.request, len(events)) == (Over(((0,), (1,))), 1)
    with refused("game_over"):
        GAME.apply(state, Outcomes((0,)))
