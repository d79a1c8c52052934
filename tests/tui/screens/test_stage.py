"""The stage in the real app: what it plays, what holds it, and what each key does to it."""

import asyncio
from random import Random
from time import monotonic

import pytest

from engine.doges.events import Revealed
from engine.offers import examples
from sync.home import Home
from tests.support import play_until, players
from tests.tui.boards import NAMES
from tests.tui.driving import LARGE, playing
from tui.screens.board import stage as staging
from tui.text.beats import RoundEnded
from tui.widgets.panel import Panel


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The stage's time stands still until a test moves it."""

    class Clock:
        now = 0.0

    monkeypatch.setattr(staging, "monotonic", lambda: Clock.now)
    return Clock


@pytest.fixture
def table(home):
    """Ann has not moved yet, and two bots have."""
    return home.create("doges", "g", players("Bo*", "Cy*", "Ann"), seed=2)


async def until(reached):
    async with asyncio.timeout(30):
        while not reached():
            await asyncio.sleep(0.01)


async def play_to(keyboard, kind):
    """Lets a bot move for Ann, and goes through the big moments until one is of this kind."""
    stage = keyboard.app.screen.stage
    while not (stage.is_holding and isinstance(stage.beat.event, kind)):
        assert stage.view.state.board.round < 4
        await keyboard.press("enter" if stage.running and not keyboard.app.screen.composer else "a")
    return stage


async def test_beats_pass_by_themselves_each_on_the_board_as_it_stood_and_then_the_player_is_asked(
    home, table, clock
):
    async with playing(home, table, pace="steady") as keyboard:
        stage, doges = keyboard.app.screen.stage, []
        assert "Meanwhile" in keyboard.text and "Ann: buy" not in keyboard.text
        while beat := stage.beat:
            doges.append(sum(seat.doges for seat in keyboard.app.screen.frame().board.seats))
            clock.now += 5
            await until(lambda: stage.beat is not beat)
        await keyboard.settle()
        assert doges[0] == 0 < doges[-1] and "Ann: buy" in keyboard.text


@pytest.mark.parametrize(("motion", "whole"), [("full", False), ("reduced", True)])
async def test_reduced_animation_shows_only_the_last_frame_of_a_beat(home, table, motion, whole):
    async with playing(home, table, pace="steady", motion=motion) as keyboard:
        stage = keyboard.app.screen.stage
        assert stage.running and (stage.progress == 1) == whole


@pytest.mark.parametrize("key", ["enter", "space", "escape"])
async def test_the_keys_of_the_stage_skip_it_and_make_no_move(home, table, key):
    async with playing(home, table, pace="steady") as keyboard:
        step = table.view.step
        await keyboard.press(key)
        assert "Ann: buy" in keyboard.text and table.view.step == step


async def test_any_other_key_skips_and_then_does_its_own_work(home, table):
    async with playing(home, table, pace="steady") as keyboard:
        step, stage = table.view.step, keyboard.app.screen.stage
        await keyboard.press("0")
        assert table.view.history[step + 1].movers == (2,) and stage.running
        await keyboard.press("c")
        assert keyboard.page == "Pager" and not stage.running


async def test_a_digit_that_bounces_only_skips(home, table):
    async with playing(home, table, pace="steady") as keyboard:
        await keyboard.press("space", "1", "0")
        step = table.view.step
        assert keyboard.app.screen.stage.running
        keyboard.app.screen._last_key = "0", monotonic() + 60
        await keyboard.press("0")
        assert table.view.step == step and "Ann: propose" in keyboard.text


async def test_at_a_shared_keyboard_a_digit_never_answers_a_question_that_is_not_on_the_screen(home):
    table = home.create("doges", "g", players("Cy*", "Ann", "Bo"), seed=2)
    async with playing(home, table, pace="steady") as keyboard:
        step = table.view.step
        await keyboard.press("0")
        assert table.view.step == step and "Ann: buy" in keyboard.text


async def test_the_next_question_does_not_wait_for_the_beat_of_a_players_own_move(home):
    table = home.create("doges", "g", players("Ann", "Bo"), seed=2)
    async with playing(home, table, pace="steady") as keyboard:
        await keyboard.press("space", "0")
        assert keyboard.app.screen.stage.running and "Bo: buy" in keyboard.text


async def test_a_big_moment_holds_for_a_key_with_no_timer_and_outlasts_a_look_at_the_rules(
    home, table, clock
):
    async with playing(home, table, pace="steady") as keyboard:
        stage = await play_to(keyboard, Revealed)
        beat = stage.beat
        clock.now += 60
        await until(lambda: stage.progress == 1)
        await keyboard.press("?", "escape")
        assert stage.beat is beat and not stage._timer and "Enter: go on" in keyboard.text
        await keyboard.press("x")
        assert stage.beat is not beat


async def test_someone_who_only_watches_need_press_no_key(home, clock):
    table = home.create("doges", "g", players("Bo*", "Cy*"), {"rounds": 2}, seed=2)
    async with playing(home, table, pace="brisk", motion="reduced") as keyboard:
        stage, held = keyboard.app.screen.stage, set()
        while keyboard.page == "GameScreen":
            held |= {type(stage.beat.event)} if stage.is_holding else set()
            clock.now += 60
            if stage._timer:
                stage._on_timer(stage._timer)
            await asyncio.sleep(0.001)
        assert RoundEnded in held


async def test_a_round_ends_on_its_summary_from_which_it_can_be_read_and_watched_again(home, table):
    async with playing(home, table, LARGE, pace="steady", motion="reduced") as keyboard:
        stage = await play_to(keyboard, RoundEnded)
        assert "Round 1 is over" in keyboard.text and "every step for Ann" in keyboard.text
        await keyboard.press("up", "tab")
        assert "Cy's round" in keyboard.text
        end = stage.beat
        await keyboard.press("escape", "backspace")
        assert stage.beat.step < end.step and stage.beat.board.round == 1
        assert (await play_to(keyboard, RoundEnded)).beat == end


async def test_a_game_that_is_opened_again_plays_what_has_happened_since_the_last_move(home, table):
    table.auto("easy")
    play_until(table, lambda view: view.step > view.recap_from(2))
    async with playing(home, table, pace="steady") as keyboard:
        assert keyboard.app.screen.stage.beat.step >= table.view.recap_from(2) > 3


async def test_the_replay_plays_the_same_beats(home, table):
    play_until(table, lambda view: view.state.board.round > 1)
    step = next(n for n, each in enumerate(table.view.history) if Revealed in map(type, each.events))
    async with playing(home, table, pace="steady", motion="reduced") as keyboard:
        await keyboard.press("space", "m")
        await keyboard.choose("Replay")
        stage = keyboard.app.screen._stage
        await keyboard.press("home")
        while stage.step < step:
            await keyboard.press("right")
        while stage.running and not stage.is_holding:
            await keyboard.press("enter")
        assert isinstance(stage.beat.event, Revealed) and "Enter: go on" in keyboard.text


def with_a_secret(folder, game, seats, which, monkeypatch):
    """A game at one keyboard, up to a secret that stays sealed. `which` picks one of two such secrets."""
    monkeypatch.setattr("secrets.token_bytes", Random(0).randbytes)
    home = Home(folder)
    table = home.create(game, "g", players(*NAMES[:seats]), seed=1)
    while True:
        view = table.view
        seat = view.waiting_for[0]
        sealed = [each for each in examples(view.choice(seat).offers) if each.secret]
        alike = [each for each in sealed if each.move == sealed[0].move]
        if len(alike) > 1 and (game == "doges" or len(view.waiting_for) > 2):
            table.submit(seat, alike[which], view)
            assert alike[which].secret in table.secrets(seat)
            return home, table
        assert table.auto("easy")


async def every_frame(home, table):
    async with playing(home, table, LARGE, pace="steady") as keyboard:
        screen, frames = keyboard.app.screen, []
        screen.stage.play(max(0, table.view.step - 4), table.view.step)
        while True:
            for screen.stage.progress in (0.3, 1.0):
                frames.append([panel._draw(*panel.size) for panel in screen.query(Panel)])
            if not screen.stage.running:
                return frames
            screen.stage._next()


@pytest.mark.parametrize(("game", "seats"), [("doges", 3), ("law", 8), ("ming", 6)])
async def test_no_frame_depends_on_a_secret_that_has_not_been_opened(tmp_path, monkeypatch, game, seats):
    one, other = (with_a_secret(tmp_path / str(n), game, seats, n, monkeypatch) for n in (0, -1))
    assert one[1].view.ledger.record != other[1].view.ledger.record
    frames = await every_frame(*one)
    assert len(frames) > 2 and frames == await every_frame(*other)
