"""The replay, its chart, and the export of the chronicle."""

import re

import pytest

from tests.support import play_until, players
from tests.tui.driving import LARGE, playing
from tests.tui.screens.test_playing import eventually
from tui.text.translator import Translator
from tui.widgets.chart import chart
from tui.widgets.lines import width_of

SHORT = {"doges": {"rounds": 2}, "imperial": {"goal": 5}, "law": {"rounds": 3}, "ming": {"rounds": 2}}


def finished(home, game="doges"):
    table = home.create(game, "g", players("Ann*", "Bo", "[b]Cy*", "Di*"), SHORT[game], seed=1)
    return play_until(table, lambda view: view.ranking)


def step(keyboard):
    return int(re.search(r"step (\d+) of", keyboard.text)[1])


@pytest.mark.parametrize("game", SHORT)
async def test_every_step_of_a_game_is_shown_on_its_board_and_nothing_changes(home, game):
    table = finished(home, game)
    head, seen = table.view.head, []
    async with playing(home, table, LARGE) as keyboard:
        await keyboard.press("p")
        while step(keyboard) not in seen:
            seen.append(step(keyboard))
            await keyboard.press("right")
        await keyboard.press("s")
        assert "Tab: follow another" in keyboard.text and "Play from here" not in keyboard.text
    assert seen[1:] == [n for n, moment in enumerate(table.view.history) if n and moment.events]
    assert home.open("g").view.head == head


async def test_keys_and_the_mouse_jump_by_rounds_and_to_any_point(home):
    table = finished(home)
    async with playing(home) as keyboard:
        await keyboard.press("end", "p", "down")
        assert "Round 2 of" in keyboard.text
        await keyboard.press("left")
        assert "Round 1 of" in keyboard.text
        await keyboard.press("0")
        assert step(keyboard) == table.view.step
        await keyboard.pilot.click(offset=(40, keyboard.find("◂")[1]))
        await keyboard.settle()
        assert abs(step(keyboard) - table.view.step / 2) < table.view.step / 10
        await keyboard.press("1")
        assert step(keyboard) == 0


async def test_space_plays_to_the_end_and_stops(home):
    table = finished(home)
    async with playing(home, table) as keyboard:
        await keyboard.press("p", "0", "left", "left", "space")
        await eventually(
            keyboard, lambda: step(keyboard) == table.view.step and "Space Play" in keyboard.text
        )


async def test_escape_leaves_a_chart_that_hides_the_board_before_it_leaves_the_replay(home):
    async with playing(home, finished(home)) as keyboard:
        await keyboard.press("p", "s")
        assert "s Board" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.page == "Replay" and "s Chart" in keyboard.text


async def test_the_law_is_read_as_it_stood_at_that_step(home):
    async with playing(home, finished(home, "law")) as keyboard:
        await keyboard.press("p", "l")
        assert "46 of 46" in keyboard.text
        await keyboard.press("escape", "0", "l")
        assert "46 of 46" not in keyboard.text


async def test_a_new_game_starts_from_the_position_shown_in_any_seat(home):
    source = finished(home)
    async with playing(home, source) as keyboard:
        await keyboard.press("p", "5")
        at = step(keyboard)
        await keyboard.press("n", "down", "left", "enter", "enter")
        await eventually(keyboard, lambda: keyboard.page == "GameScreen" and "Ann:" in keyboard.text)
    made = home.open("g-1")
    assert made.people == (0,) and not made.view.ranking
    assert made.view.history[at].position.state.board == source.view.history[at].position.state.board


async def test_the_chronicle_is_exported_from_the_app(home, downloads, regalia):
    async with playing(home, finished(home)) as keyboard:
        await keyboard.press("p", "e", "enter")
        await eventually(keyboard, lambda: "as Markdown" in keyboard.text)
    assert (downloads / "g-chronicle.md").read_text("utf-8") == regalia("export", "g")


def test_an_export_keeps_players_text_as_text_and_holds_no_whisper(regalia, fails, tmp_path):
    regalia("new", "doges", "g", "--seat", "<b>Ann", "--seat", "Bo|x", "--seat", "Cy")
    regalia("say", "g", "--as", "Cy", "# [see](http://example.org)")
    regalia("say", "g", "--as", "Cy", "--to", "Bo|x", "between us")
    text = regalia("export", "g")
    assert r"| \<b\>Ann |" in text and r"| Bo\|x |" in text and r"\# \[see\](http\://" in text
    assert "between us" not in text
    (other := tmp_path / "notes.md").write_text("My notes")
    assert "is there already" in fails("export", "g", "--out", str(other))


def test_a_branch_on_the_command_line_changes_who_plays(regalia, fails):
    regalia("new", "doges", "g", "--seat", "Ann", "--seat", "Bo=bot")
    regalia("auto", "g")
    regalia("branch", "g", "again", "--step", "2", "--seat", "ann=bot:random", "--seat", "Bo=person")
    assert regalia("show", "again", "--json")["waiting_for"] == ["Bo"]
    assert "SEAT=person" in fails("branch", "g", "other", "--seat", "Bo=cat")
    assert "bot level" in fails("branch", "g", "other", "--step", "2", "--seat", "Bo=bot:clever")


def test_the_chart_draws_each_rise_and_ranks_the_seats_at_the_cursor():
    points = [{0: 0, 1: 2}, {0: 0, 1: 2}, {0: 4, 1: 2}]
    lines = chart(Translator(), ["Ann", "李"], points, 2, 0, (18, 5))
    assert ["".join(span.text for span in line).rstrip() for line in lines] == [
        " 4┤    ┏━ ━ Ann 4",
        "  │    ┃┊ ─ 李  2",
        " 2┤────┃─",
        "  │    ┃┊",
        " 0┤━━━━┛┊",
    ]
    assert max(map(width_of, lines)) == 18
