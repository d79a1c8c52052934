"""The strong bot, under laws that change who is in the race."""

from random import Random

from engine import search
from engine.law import moves as m
from engine.law.game import GAME
from engine.requests import choices_of
from tests.engine.law.realm import ANN, Realm

USURP = "Any player may usurp: the player becomes Emperor."


def test_the_throne_is_worth_nothing_to_a_subject_since_the_emperor_cannot_win():
    board = Realm(USURP).use("usurp").board
    assert board.emperor == ANN and GAME.strategy.prospects(board, ANN) == 0
    assert GAME.strategy.measures(board, ANN)["to_go"] > 0


def test_the_strong_bot_weighs_a_move_that_would_crown_it_and_makes_another():
    realm = Realm(USURP).clan()
    (choice,) = choices_of(realm.state.request)
    tried = GAME.strategy.candidates(realm.board, choice, {}, Random(0))
    assert m.Use("usurp") in [each.move for each in tried]
    assert search.advise(GAME, realm.state, choice, {}, Random(0)).best.decision.move != m.Use("usurp")
