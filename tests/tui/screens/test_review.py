"""The review of a finished game: in every game, in the app and on the command line."""

import json
from random import Random

import pytest

from engine import registry, review
from engine.imperial import moves as m
from engine.imperial.game import GAME as IMPERIAL
from engine.values import Decision
from tests.engine.imperial.europe import ANN, turn_of
from tests.support import PseudoLocale, play_until, players, refused, untranslated
from tests.tui.driving import playing
from tui.cli import run
from tui.games import wording_for
from tui.text.review import sections
from tui.text.translator import Translator

BRIEF = {"doges": {"rounds": 2}, "imperial": {"goal": 5}, "law": {"rounds": 1}, "ming": {"rounds": 3}}


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    for game in map(registry.load, registry.GAMES):
        monkeypatch.setattr(type(game.strategy), "budget", lambda self, board: 120)
    monkeypatch.setattr(review, "_MOST_MOVES", 8)


def played_badly(home, game):
    table = home.create(game, "g", players("Bo*", "Ann", "Cy*", "Di*"), BRIEF[game], seed=2)
    while table.auto("random"):
        pass
    return table


@pytest.mark.parametrize("game", registry.GAMES)
def test_a_review_gives_moves_that_the_seat_made_each_with_a_better_legal_one(home, game):
    table = played_badly(home, game)
    mistakes, made = table.review(1), {each.step: each for each in table.past_moves(1)}
    assert 1 <= len(mistakes) <= 3
    assert [each.cost for each in mistakes] == sorted((each.cost for each in mistakes), reverse=True)
    for step, (best, played, *_) in mistakes:
        assert played.decision == made[step].decision != best.decision
        table.game.check(made[step].state, 1, best.decision)
    wording = wording_for(game, Translator(PseudoLocale()), "①②③④")
    said = " ".join(text for each in sections(wording, table.view, 1, mistakes) for text in each.paragraphs)
    assert game == "law" or not untranslated(said)


def test_the_move_that_threw_a_win_away_comes_first():
    def made(step, game, space):
        return review.Made(step, ANN, game.state, {}, Decision(m.Advance(space)))

    france = {"power": 24, "chips": ("spain", "belgium", "portugal")}
    winning = turn_of("FR", "maneuver2", cash=(0, 0, 0, 0), goes_on=True, FR=france, GB={"power": 20})
    moves = [made(1, turn_of("FR", "taxation", goes_on=True), "factory"), made(2, winning, "production1")]
    worst, *_ = review.review(IMPERIAL, Random(0).sample(moves, 2))
    assert (worst.step, worst.advice.best.decision.move) == (2, m.Advance("taxation"))


def test_only_a_person_s_own_finished_game_is_reviewed(home):
    table = home.create("doges", "g", players("Ann", "Bo*"), BRIEF["doges"], seed=1)
    with refused("review_too_early"):
        table.review(0)
    with refused("seat_is_bot"):
        play_until(table, lambda view: view.ranking).review(1)


async def test_the_ending_offers_the_review_and_returns_from_it(home):
    async with playing(home, played_badly(home, "imperial")) as keyboard:
        await keyboard.click("Review")
        assert "You chose" in keyboard.text and "The strong bot would choose" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.page == "Standings"


def test_the_command_prints_the_review_in_words_or_as_json(home, capsys):
    played_badly(home, "doges")
    assert run(["review", "g", "--as", "Ann"]) == 0
    assert "1. Round " in capsys.readouterr().out
    assert run(["review", "g", "--as", "Ann", "--json"]) == 0
    first, *_ = json.loads(capsys.readouterr().out)
    assert first.keys() == {"step", "played", "better", "cost"} and first["played"] != first["better"]
