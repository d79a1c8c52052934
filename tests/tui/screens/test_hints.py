"""The strong bot in the app: as an opponent, and as an adviser."""

import asyncio
import threading

import pytest
from textual.events import Key

from engine import search
from tests.support import in_phase, play_until, players
from tests.tui.driving import playing


async def until(reached):
    async with asyncio.timeout(60):
        while not reached():
            await asyncio.sleep(0.02)


@pytest.fixture
def gate(monkeypatch):
    """The strong bot thinks until it is set."""
    opened, advise = threading.Event(), search.advise
    monkeypatch.setattr(search, "advise", lambda *given: opened.wait(60) and advise(*given))
    yield opened
    opened.set()


async def test_a_hint_leaves_the_board_in_view_and_changes_nothing_until_its_move_is_taken(home):
    table = home.create("doges", "g", players("Ann", "Bo*"), seed=2)
    before, advised = table.view, table.advise(0, table.view)[1].best.decision
    async with playing(home, table) as keyboard:
        board = keyboard.text.splitlines()[:17]
        await keyboard.press("b")
        await until(lambda: keyboard.page == "Hint")
        await keyboard.settle()
        assert "Ann: buy a privilege" in keyboard.text and "chance of winning" in keyboard.text
        assert keyboard.text.splitlines()[9:17] == board[9:]
        await keyboard.press("escape")
        assert table.view.head == before.head
        await keyboard.press("b")
        await until(lambda: keyboard.page == "Hint")
        await keyboard.press("enter")
        await until(lambda: table.view.head != before.head)
    made = table.view.ledger.record.steps[before.step][0].content.move
    assert made == table.game.codec.encode_move(advised.move)


async def test_at_one_keyboard_a_hint_that_rests_on_a_secret_waits_behind_the_curtain(home):
    table = play_until(home.create("doges", "g", players("Ann", "Bo"), seed=2), in_phase("bidding"))
    async with playing(home, table) as keyboard:
        await keyboard.press("b")
        assert keyboard.page == "Curtain"


async def test_keys_are_answered_while_a_strong_bot_thinks(home, gate):
    table = home.create("doges", "g", players("Bo**", "Ann"), seed=2)
    async with playing(home, table) as keyboard:
        assert "Waiting for Bo" in keyboard.text and "thinking" in keyboard.text
        await keyboard.press("?")
        assert keyboard.page == "SearchList" and table.view.waiting_for == (0,)
        await keyboard.press("escape")
        gate.set()
        await until(lambda: "Ann: buy" in keyboard.text)


async def test_a_strong_bot_finishes_its_turn_though_the_player_leaves(home, gate):
    table = home.create("doges", "g", players("Bo**", "Ann"), seed=2)
    async with playing(home, table) as keyboard:
        await keyboard.press("q")
        gate.set()
        await until(lambda: home.open("g").view.waiting_for == (1,))


async def test_strong_and_easy_bots_alone_play_to_the_end_while_someone_watches(home):
    table = home.create("doges", "g", players("Ann**", "Bo*"), {"rounds": 2}, seed=2)
    async with playing(home, table) as keyboard:
        await until(lambda: keyboard.page == "Standings")
    table.verify()


async def test_a_key_on_the_heels_of_the_hint_key_makes_no_move(home, gate):
    table = home.create("doges", "g", players("Ann", "Bo*"), seed=2)
    before = table.view.head
    async with playing(home, table) as keyboard:
        await keyboard.press("end")
        for key in ("b", "enter"):
            keyboard.app.post_message(Key(key, None))
        await until(lambda: keyboard.page == "Busy")
        gate.set()
        await until(lambda: keyboard.page == "Hint")
        assert table.view.head == before


async def test_a_hint_in_the_middle_of_a_bluff_keeps_the_form_as_it_was(home):
    table = play_until(home.create("doges", "g", players("Ann", "Bo*"), seed=2), in_phase("proposals"))
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "down", "enter")
        form, head = keyboard.text, table.view.head
        assert keyboard.page == "Bluff"
        await keyboard.press("b")
        assert "Ann: propose a privilege" in keyboard.text and "What you announce" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.text == form
        await keyboard.press("b", "enter")
        await until(lambda: table.view.head != head)
