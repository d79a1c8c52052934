"""Homes saved by earlier releases, which every later one must open whole. Never remake a released one."""

import json
import shutil
from pathlib import Path

import pytest

from engine import registry
from sync.home import Home
from tests.frozen.facts import PIN, facts
from tests.support import play_until, refused

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def frozen(request, home):
    shutil.copytree(request.param, home.folder)
    return Home(home.folder)


def test_every_game_has_a_frozen_home():
    assert {folder.name.partition("-")[2] for folder in FOLDERS} == set(registry.GAMES)


def test_frozen_games_open_as_they_were_and_verify(frozen):
    expected = json.loads((frozen.folder / "expected.json").read_text("utf-8"))
    assert (frozen.listing().unreadable, frozen.settings()["name"]) == ([], "Zoë")
    assert set(expected) == {"half-played", "finished"}
    for name, known in expected.items():
        table = frozen.open(name)
        table.verify()
        assert facts(table) == known


def test_a_frozen_game_keeps_its_pin_and_plays_on_to_the_end(frozen):
    table = frozen.open("half-played")
    seat = table.names.index("Zoë")
    table.check_pin(seat, PIN)
    with refused("wrong_pin"):
        table.check_pin(seat, "0000")
    play_until(table, lambda view: view.ranking).verify()
