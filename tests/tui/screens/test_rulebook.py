"""The rulebook, in the app, on the command line and in the manual."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine import registry
from engine.errors import IllegalMove
from tests.engine.playthrough import playthrough
from tests.support import players
from tests.tui.driving import playing
from tui.games import DESCRIPTORS, usual_rulebook, wording_for
from tui.text.ming.offices import PUBLISHED
from tui.text.rulebook import words_of
from tui.text.translator import Translator

ROOT = Path(__file__).parents[3]
every_game = pytest.mark.parametrize("game", DESCRIPTORS)


@every_game
def test_the_manual_s_rule_pages_are_the_rulebook(regalia, game):
    assert (ROOT / "docs" / "rules" / f"{game}.md").read_text("utf-8") == regalia("rules", game), "make rules"


@every_game
def test_every_phase_and_every_objection_has_its_section(game):
    wording, board = usual_rulebook(Translator(), game)
    ids = [each.id for each in wording.rulebook(board)]
    boards = [played.after.board for played in playthrough(registry.load(game), 5, 0)[1]]
    assert len(set(ids)) == len(ids)
    assert {*map(wording.section_now, (board, *boards)), *wording.rules_broken} <= set(ids)
    assert set(" ".join(wording.rules_broken.values()).split()) <= set(wording.objections)


@pytest.mark.parametrize(
    ("game", "number", "section"),
    [("doges", "tax", "buying"), ("imperial", "factory_cost", "factory"), ("ming", "salary", "reckoning")],
)
def test_the_numbers_are_those_that_the_game_began_with(game, number, section):
    rules = registry.load(game)
    data = json.loads(rules.shipped_data())
    data["numbers"][number] = 77
    board = rules.start(replace(rules.setup(4), data=json.dumps(data)))[0].board
    (found,) = [each for each in wording_for(game, Translator(), ()).rulebook(board) if each.id == section]
    assert "77" in words_of(Translator(), found)


@every_game
def test_house_rules_are_marked(regalia, game):
    assert ("†" if game == "ming" else "**House rule:**") in regalia("rules", game)


def test_ming_court_marks_just_the_numbers_that_its_data_does_not_call_published(regalia):
    data = (ROOT / "engine/ming/data/numbers.toml").read_text("utf-8")
    assert set(re.findall(r"^(\w+) = .*published\)", data, re.MULTILINE)) == PUBLISHED
    assert re.search(r"Pay \d+†.* lose 20 stability", regalia("rules", "ming", "empress"))


def test_the_law_s_rulebook_follows_an_amendment(regalia):
    regalia("new", "law", "g", "--seat", "Ann", "--seat", "Bo")
    regalia("move", "g", "--as", "Ann", '{"type": "proclaim", "prose": "Hats are compulsory."}')
    assert "§47 Hats are compulsory." in regalia("rules", "law", "--in", "g", "hats")


def test_an_illegal_move_names_the_command_that_prints_its_rule(regalia, fails):
    regalia("new", "doges", "g", "--seat", "Ann", "--seat", "Bo")
    said = fails("move", "g", "--as", "Ann", '{"type": "do_penance"}')
    assert "Do penance" in regalia(*said.partition("See: regalia ")[2].split())
    assert "No section" in fails("rules", "doges", "zebra")


async def test_the_rules_are_searched_whatever_the_case_and_shown_a_section_at_a_time(home):
    async with playing(home) as keyboard:
        await keyboard.press("?")
        assert "Win the most seals" in keyboard.text and "Your bid is oratory" not in keyboard.text
        await keyboard.press(*"/DEFAMATION")
        assert "▸Defamation" in keyboard.text and "Upkeep" not in keyboard.text
        await keyboard.press("escape", "escape")
        assert keyboard.page == "Lobby"


async def test_tab_reaches_the_end_of_a_long_section(home):
    async with playing(home) as keyboard:
        await keyboard.press("?", *"rulings")
        for _ in range(10):
            if "Tab: to the top" not in keyboard.text:
                await keyboard.press("tab")
        assert "Heresy cannot take a final score below zero." in keyboard.text


async def test_a_move_refused_in_the_app_leads_to_its_rule(home, monkeypatch):
    table = home.create("doges", "g", players("Ann", "Bo*"), seed=2)

    def refuse(*_):
        raise IllegalMove("wheel_full")

    monkeypatch.setattr(table, "submit", refuse)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter", "enter")
        await keyboard.choose("Read the rule: Obey or refuse")
        assert "▸Obey or refuse" in keyboard.text


def test_ming_court_explains_its_mark_once_in_the_book_and_in_any_office_read_alone(regalia):
    assert regalia("rules", "ming").count("† marks") == 1
    assert regalia("rules", "ming", "empress").count("† marks") == 1
