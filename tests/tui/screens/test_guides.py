"""The guided first games."""

import re
from random import Random

import pytest

from engine import registry
from engine.doges.events import BackerRewarded
from engine.values import Decision, Pass
from tests.tui.driving import playing
from tui.games import DESCRIPTORS, guide_for
from tui.screens.lobby.default_seats import guided_game
from tui.text.languages import LANGUAGES
from tui.text.translator import Translator, translator_for
from tui.widgets.lines import wrap

every_game = pytest.mark.parametrize("game", [game for game, each in DESCRIPTORS.items() if each.guide])
# A slow reader's words a minute, and a newcomer's seconds over a move.
READING, MOVE_SECONDS = 150, 10


async def start(keyboard, game):
    await keyboard.press(*["right"] * list(registry.GAMES).index(game), "enter")


@every_game
async def test_a_newcomer_who_takes_each_suggestion_meets_every_lesson_in_ten_minutes(home, game):
    lessons, shown, words, moves = guide_for(game).lessons, [], 0, 0
    async with playing(home) as keyboard:
        await start(keyboard, game)
        while keyboard.page == "GameScreen":
            if found := re.search(r"Lesson (\d+) of \d+ · (.+?) ─.*\n((?:.*\n)+)", keyboard.text):
                assert int(found[1]) == len(shown) + 1
                shown.append(found[2])
                words += len(found[3].split())
                await keyboard.press("enter")
            else:
                assert "The guide suggests" in keyboard.text
                moves += 1
                await keyboard.press("a")
        assert keyboard.page == "Standings"
    assert sorted(shown) == sorted(each.title for each in lessons)
    assert words / READING + moves * MOVE_SECONDS / 60 <= 10


@every_game
def test_a_learner_may_make_any_moves_and_every_suggestion_is_legal(home, game):
    table, guide, random = guided_game(Translator(), home, game), guide_for(game), Random(0)
    while choice := table.view.choice(guide.seat):
        table.game.check(
            table.view.state, guide.seat, guide.suggestion(table.game, table.view.history, choice)
        )
        table.auto(random.choice(["random", "easy"]))
    assert list(guide.taught(table.view.history))[-1] == guide.lessons[-1]


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_lesson_fits_the_smallest_screen(home, game, language):
    tr, guide = translator_for(language, game), guide_for(game)
    facts = guide.facts(tr, guided_game(tr, home, game).view.history[0].position.state.board)
    for lesson in guide.lessons:
        assert len(wrap(tr(lesson.text, **facts), 78)) <= 5, lesson.title


async def test_no_key_makes_a_move_while_a_lesson_hides_the_choices(home):
    async with playing(home) as keyboard:
        await start(keyboard, "doges")
        await keyboard.press("1", "down", "enter", "left")
        await keyboard.click("20k →")
        assert "Lesson 1 of" in keyboard.text and home.open("learn-doges-1").undoable() is None


async def test_a_guided_game_can_be_left_and_taken_up_at_the_same_lesson(home):
    async with playing(home) as keyboard:
        await start(keyboard, "doges")
        await keyboard.press("enter", "enter", "enter", "a", "q")
        assert keyboard.page == "Lobby"
    async with playing(home, home.open("learn-doges-1")) as keyboard:
        assert "Lesson 4 of 15 · Proposing" in keyboard.text
        await keyboard.press("n")
        assert "The river" in keyboard.text and "Bluffing" not in keyboard.text


async def test_the_guide_can_be_sent_away_and_the_game_goes_on(home):
    async with playing(home) as keyboard:
        await start(keyboard, "doges")
        await keyboard.press("m")
        await keyboard.choose("Go on without the guide")
        await keyboard.settle()
        assert "Player: buy" in keyboard.text and "guide" not in keyboard.text
    assert not home.open("learn-doges-1").notes.guided


@pytest.mark.parametrize("game", ["doges", "ming"])
async def test_enter_alone_follows_the_guide_even_into_a_sealed_choice(home, game):
    guide, table = guide_for(game), guided_game(Translator(), home, game)
    twin = guided_game(Translator(), home, game)
    while choice := twin.view.choice(guide.seat):
        twin.submit(guide.seat, guide.suggestion(twin.game, twin.view.history, choice), twin.view)
    async with playing(home, table) as keyboard:
        while keyboard.page != "Standings":
            assert keyboard.page == "GameScreen" or "The guide suggests" in keyboard.text
            await keyboard.press("enter")
    assert [each.events for each in table.view.history] == [each.events for each in twin.view.history]


def test_following_the_guide_wins_doges_by_winning_an_ally_backing_a_rival_and_a_last_bluff(home):
    guide, table = guide_for("doges"), guided_game(Translator(), home, "doges")
    while choice := table.view.choice(guide.seat):
        table.submit(guide.seat, guide.suggestion(table.game, table.view.history, choice), table.view)
    events = [event for moment in table.view.history for event in moment.events]
    rewarded = [event.seat for event in events if isinstance(event, BackerRewarded)]
    assert list(table.view.winners) == [guide.seat] and guide.seat in rewarded and len(set(rewarded)) > 1
    assert table.view.state.board.seats[guide.seat].record == (True, False)


def test_a_learner_who_founds_no_clan_is_not_told_to_propose_and_of_the_ruling_at_once(home):
    guide, table = guide_for("law"), guided_game(Translator(), home, "law")
    while table.view.state.board.round < 4:
        choice = table.view.choice(guide.seat)
        passing = any(offer.move is Pass for offer in choice.offers)
        table.submit(guide.seat, Decision(Pass()), table.view) if passing else table.auto("easy")
    steps = {lesson.title: step for lesson, step in guide.taught(table.view.history).items()}
    assert steps["Proposing a law"] < steps["Laws really run"]


async def test_the_gallery_opens_at_the_template_that_the_guide_suggests(home):
    async with playing(home, guided_game(Translator(), home, "law")) as keyboard:
        await keyboard.press("enter", "enter", "enter", "enter")
        assert "▸An open house" in keyboard.text
