"""Whole games and single features, through the real app."""

import asyncio
import errno
import os
import re
from random import Random

import pytest
from rich.cells import cell_len
from textual.events import Paste

from engine.doges import events
from engine.doges.phases.proposals import least_stake
from tests.support import PseudoLocale, in_phase, play_until, players, untranslated
from tests.tui.driving import LARGE, SMALL, playing
from tui.games import DESCRIPTORS


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def full(descriptor):
    raise OSError(errno.ENOSPC, "No space")


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo*", "Cy*"), seed=2)


async def test_enter_alone_plays_a_whole_game_against_bots_and_never_meets_a_curtain(home):
    async with playing(home) as keyboard:
        pages = set()
        await keyboard.press("down")
        for _ in range(600):
            await keyboard.press("enter")
            pages.add(keyboard.page)
            if keyboard.page == "Standings":
                break
        (game,) = home.listing().games
        assert game.status.winners and game.status.winners[0] in keyboard.text
        assert "Curtain" not in pages and {"GameScreen", "Bluff"} <= pages
        await keyboard.press("q")
        assert keyboard.page == "Lobby" and game.name in keyboard.text
    home.open(game.name).verify()


@pytest.mark.parametrize(("size", "seed"), [(SMALL, 1), (LARGE, 2)])
async def test_friends_play_a_whole_game_by_any_keys_and_every_word_is_translated(home, size, seed):
    options = {"rounds": 3, "open_table": False}
    table = home.create("doges", "一", players("安", "博", "慈*"), options, seed)
    keys = (
        ["enter"] * 14
        + ["down", "right"] * 3
        + ["up", "escape", "2", "space", "tab", "u", "s", "?", "c", "i"]
    )
    random, pages = Random(seed), set()
    async with playing(home, table, size, catalogue=PseudoLocale()) as keyboard:
        for _ in range(1500):
            await keyboard.press(random.choice(keys))
            pages.add(keyboard.page)
            assert not untranslated(keyboard.untyped, ["Enter", "Esc", *"abcimpqrstu"]), keyboard.text
            if keyboard.page == "Standings":
                break
        assert table.view.ranking
        await keyboard.press("q", "end")
        for key in ("v", "escape", "d", "escape", "n"):
            await keyboard.press(key)
            pages.add(keyboard.page)
            allowed = [
                "Enter",
                "Esc",
                *"dinpqv",
                "doges",
                "English",
                "Fran",
                "ais",
                *DESCRIPTORS["doges"].bot_names,
            ]
            assert not untranslated(keyboard.untyped, allowed), keyboard.text
    assert pages == {
        "SearchList",
        "GameScreen",
        "Curtain",
        "Bluff",
        "Ballot",
        "Pager",
        "Dialog",
        "Standings",
        "Lobby",
        "NewGame",
    }


async def test_the_mouse_alone_starts_a_game_buys_bluffs_stakes_and_undoes(home, table):
    card = table.view.state.board.river[3].card
    least = least_stake(table.view.state.board, card)
    async with playing(home, size=LARGE) as keyboard:
        await keyboard.click("Waiting for Ann")
        await keyboard.click("Tax your lands")
        await keyboard.click("Undo")
        await keyboard.click("40,000 →")
        for words in ("Esc: back", "40,000 →", "be done", "▸1", "Common good", "Selfish"):
            await keyboard.click(words)
            if keyboard.page == "Bluff" and "Aim it at" in keyboard.text:
                await keyboard.click("Cy")
        await keyboard.pilot.click(offset=(keyboard.find("What you will do")[0], keyboard.find("Selfish")[1]))
        await keyboard.click("confirm")
        for words in ("Stake doges", " ▸ ", "confirm"):
            await keyboard.click(words)
        await keyboard.click("Lobby")
        assert keyboard.page == "Lobby"
    table.refresh()
    assert [e.card for e in told(table, events.Bought) if e.seat == 0] == [card]
    assert not [e for e in told(table, events.Taxed) if e.seat == 0]
    assert [e.doges for e in told(table, events.Staked) if e.seat == 0] == [least + 10]


async def test_a_game_that_was_left_carries_on_with_a_recap(home, table):
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "enter")
        board = keyboard.text
    async with playing(home) as keyboard:
        assert "Waiting for Ann" in keyboard.text
        await keyboard.press("enter")
        assert "Bo buys" in keyboard.text.partition("Since Ann last moved")[2]
        await keyboard.press("enter")
        assert keyboard.text == board


async def test_a_game_is_set_up_by_keys(home):
    async with playing(home) as keyboard:
        await keyboard.press(
            "n", "down", *"Sunday", "down", *"Zoë", "tab", "tab", *"12", "tab", *"13", "tab", "space"
        )
        await keyboard.press(
            "tab", *"zoë", "tab", "left", "left", *["down"] * 5, "shift+tab", *"14", *"5", "left"
        )
        await keyboard.press("down", "space", "down", "enter")
        assert "two PINs typed for Zoë differ" in keyboard.text
        await keyboard.press("down", "down", "tab", "tab", "tab")
        keyboard.app.post_message(Paste("12\n"))
        await keyboard.press("up", "up", "enter")
        assert "Two seats are called" in keyboard.text
        await keyboard.press("down", "down", "down", *"Li", *["up"] * 3, "enter")
        assert keyboard.page == "GameScreen"
    table = home.open("Sunday")
    board = table.view.state.board
    assert (table.names[:2], table.people, table.has_pin(0), board.seats[0].scholar) == (
        ("Zoë", "Li"),
        (0, 1),
        True,
        True,
    )
    assert (board.rules.rounds, board.rules.open_table, home.settings()["name"]) == (4, False, "Zoë")


async def test_only_legal_moves_are_offered_each_with_its_cost_and_effect(home, table):
    async with playing(home, table) as keyboard:
        assert "Ann: buy a privilege" in keyboard.text and "Do penance" not in keyboard.text
        await keyboard.press("6")
        assert "−20k" in keyboard.text and "−30k" not in keyboard.text and "Study" not in keyboard.text
        await keyboard.press("down", "down")
        assert "This is your last half-moon" in " ".join(keyboard.text.split())


async def test_help_opens_at_the_current_phase(home, table):
    async with playing(home, play_until(table, in_phase("bidding"))) as keyboard:
        await keyboard.press("?")
        assert "▸Bidding" in keyboard.text and "Your bid is oratory" in keyboard.text


async def test_bots_moves_are_played_back_one_by_one_and_enter_only_skips_them(home, table):
    async with playing(home, table, pace="steady") as keyboard:
        await keyboard.press("space", "enter", "enter")
        head = home.open("g").view.head
        assert "Meanwhile" in keyboard.text and "Cy buys" not in keyboard.text
        await keyboard.press("enter")
        assert "Ann: propose" in keyboard.text and home.open("g").view.head == head


async def eventually(keyboard, condition):
    for _ in range(600):
        if condition():
            return
        await asyncio.sleep(0.05)
    raise AssertionError(keyboard.text)


async def test_playback_ends_by_itself_and_the_pace_is_remembered(home, table):
    async with playing(home, table, pace="steady") as keyboard:
        await keyboard.press("p", "space", "enter", "enter")
        await eventually(keyboard, lambda: "Ann: propose" in keyboard.text)
        await keyboard.press("q")
    assert home.preferences().pace == "brisk"


async def test_a_table_of_bots_plays_itself(home):
    table = home.create("doges", "g", players("A*", "B*"), {"rounds": 2})
    async with playing(home, table) as keyboard:
        await eventually(keyboard, lambda: keyboard.page == "Standings")


async def test_the_board_follows_a_move_made_in_another_window(home, table):
    async with playing(home, table) as keyboard:
        play_until(home.open("g"), in_phase("proposals"))
        await eventually(keyboard, lambda: "Ann: propose" in keyboard.text)


async def test_a_move_that_cannot_be_saved_is_not_shown_and_can_be_made_again(home, table, monkeypatch):
    async with playing(home, table) as keyboard:
        before = keyboard.text
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await keyboard.press("5")
        assert keyboard.page == "Dialog" and "space." in keyboard.text
        await keyboard.press("enter", "home")
        assert keyboard.text == before
        await keyboard.press("5")
        assert "Ann raises" in keyboard.text


async def test_the_lobby_explains_a_damaged_game_and_opens_the_others(home, table):
    (path,) = home.folder.glob("games/*.game")
    home.create("doges", "sound", players("Ann", "Bo*"))
    path.write_bytes(b"")
    async with playing(home) as keyboard:
        await keyboard.press("end", "enter")
        assert "damaged" in keyboard.text
        await keyboard.press("enter", "home", "enter")
        assert keyboard.page == "GameScreen"


async def test_deleting_a_game_asks_first(home, table):
    async with playing(home) as keyboard:
        await keyboard.press("d", "enter")
        assert home.listing().games
        await keyboard.press("d", "2")
        assert not home.listing().games and "Your games" not in keyboard.text


async def test_names_are_shown_literally_and_line_up(home):
    names = ["[b +", "[/b]{x}", "李雷雷", "Zoe\u0308"]
    table = home.create("doges", "[red]g", players(*names), seed=1)
    async with playing(home, table) as keyboard:
        lines = keyboard.text.splitlines()
        at = next(n for n, line in enumerate(lines) if "[/b]{x}" in line)
        starts = [cell_len(lines[at].partition(name)[0]) for name in (*names[:3], "Zoë")]
        assert starts == [cell_len(lines[at + 1][: each.start()]) for each in re.finditer("✦", lines[at + 1])]
        await keyboard.press("q")
        assert "[red]g" in keyboard.text and "Waiting for [b +" in keyboard.text


async def test_a_tiny_or_resized_terminal_breaks_nothing(home, table):
    async with playing(home, play_until(table, in_phase("proposals"))) as keyboard:
        for key in ("enter", "?", "enter", "escape", "q", "n"):
            for size in ((20, 5), (1, 1), (200, 60), SMALL):
                await keyboard.pilot.resize_terminal(*size)
            await keyboard.press(key)
        assert "Saved as" in keyboard.text


async def test_quick_clicks_turn_a_dial_but_never_make_two_moves(home, table):
    async with playing(home, table) as keyboard:
        await keyboard.pilot.click(offset=keyboard.find("Tax your lands"), times=2)
        await keyboard.settle()
        assert len(told(table, events.Taxed)) == 1
    table = home.create("doges", "h", players("Ann", "Bo*"), seed=2)
    play_until(table, lambda view: in_phase("bidding")(view) and view.state.board.seats[0].doges >= 40)
    async with playing(home, table) as keyboard:
        await keyboard.press("1")
        least = keyboard.app.screen.composer.question.draft.move.doges
        await keyboard.pilot.click(offset=keyboard.find(" ▸ "), times=3)
        await keyboard.settle()
        assert keyboard.app.screen.composer.question.draft.move.doges == least + 30


async def test_a_table_of_bots_that_cannot_save_stops_until_told_to_try_again(home, monkeypatch):
    table = home.create("doges", "g", players("A*", "B*"), {"rounds": 2})
    async with playing(home, table, pace="brisk") as keyboard:
        with monkeypatch.context() as disk:
            disk.setattr(os, "fsync", full)
            await eventually(keyboard, lambda: keyboard.page == "Dialog")
            await keyboard.press("enter")
            assert "Space: try again" in keyboard.text
        await keyboard.press("p", "space")
        await eventually(keyboard, lambda: keyboard.page == "Standings")


async def test_a_private_screen_closes_when_another_window_makes_its_choice(home, table):
    async with playing(home, play_until(table, in_phase("proposals"))) as keyboard:
        await keyboard.press("enter")
        assert keyboard.page == "Bluff"
        home.open("g").auto("easy")
        await eventually(keyboard, lambda: keyboard.page == "GameScreen" and "Bidding" in keyboard.text)
