"""The lobby: the games' boxes, and the game that waits for you."""

import asyncio
import os

import pytest

from tests.support import play_until, players
from tests.tui.driving import playing
from tui.games import DESCRIPTORS
from tui.screens.lobby import lobby


def test_each_box_gives_the_seats_that_its_rules_allow():
    for each in DESCRIPTORS.values():
        assert each.seat_range == (each.rules.seat_counts[0], each.rules.seat_counts[-1])


async def test_enter_continues_the_game_that_was_played_last_and_starts_none(home):
    for name in ("monday", "friday", "sunday"):
        table = home.create("doges", name, players("Ann", "Bo*"), {"rounds": 2})
    play_until(table, lambda view: view.ranking)
    for age, summary in enumerate(sorted(home.listing().games, key=lambda each: each.name == "friday")):
        os.utime(home.folder / "games" / summary.file, (age, age))
    async with playing(home) as keyboard:
        assert "▸ Continue “friday”" in keyboard.text and "2 saved games" in keyboard.text
        await keyboard.press("enter")
        await keyboard.past_recap()
        assert keyboard.app.screen.table.name == "friday"
    assert len(home.listing().games) == 3


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_choosing_a_box_and_then_enter_starts_that_game(home, by_mouse):
    home.create("doges", "friday", players("Ann", "Bo*"))
    async with playing(home) as keyboard:
        await (keyboard.click("Lend to empires") if by_mouse else keyboard.press("right"))
        await keyboard.press("enter")
        assert keyboard.app.screen.table.game.id == "imperial"


async def test_the_list_is_read_again_only_when_something_has_been_saved(home, monkeypatch):
    monkeypatch.setattr(lobby, "POLL_SECONDS", 0.01)
    monkeypatch.setattr(lobby, "now", lambda: 0)
    home.create("doges", "friday", players("Ann", "Bo*"))
    async with playing(home) as keyboard:
        await asyncio.sleep(0.1)
        menu = keyboard.app.screen._menu
        await asyncio.sleep(0.1)
        assert keyboard.app.screen._menu is menu
        home.create("doges", "sunday", players("Ann", "Bo*"))
        async with asyncio.timeout(10):
            while "sunday" not in keyboard.text and "1 saved game" not in keyboard.text:
                await asyncio.sleep(0.01)
