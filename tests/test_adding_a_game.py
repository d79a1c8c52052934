"""Follows docs/adding-a-game.md: its code is taken from the page, registered and played."""

import re
import shlex
import sys
from pathlib import Path
from types import ModuleType

import pytest

from engine import registry
from tests import devices
from tests.support import players
from tests.tui.conftest import downloads, fails, regalia  # noqa: F401
from tests.tui.driving import playing
from tui import games
from tui.text.languages import LANGUAGES

PAGE = (Path(__file__).parents[1] / "docs" / "adding-a-game.md").read_text("utf-8")
CODE = dict(re.findall(r"```python\n# (.*?)\n(.*?)```", PAGE, re.DOTALL))
# The lines that the page adds to each file that is there already.
ADDED = {
    path: "\n".join(line[1:] for line in lines.splitlines() if line.startswith("+"))
    for path, lines in re.findall(r"```diff\n--- (.*?)\n(.*?)```", PAGE, re.DOTALL)
}
COMMANDS = re.search(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1].splitlines()


def module_from_page(path):
    module = ModuleType(path.removesuffix(".py").replace("/", "."))
    sys.modules[module.__name__] = module
    exec(CODE[path], vars(module))
    return module


@pytest.fixture(autouse=True)
def catalogued():
    """The page's own messages are in no catalogue."""


@pytest.fixture(scope="module", autouse=True)
def modules():
    made = [module_from_page(path) for path in ("engine/pig/game.py", "tui/text/pig/wording.py")]
    yield
    for module in made:
        del sys.modules[module.__name__]
    registry.load.cache_clear()


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    line = eval(f"{{{ADDED['engine/registry.py']}}}")
    monkeypatch.setattr(registry, "GAMES", registry.GAMES | line)


@pytest.fixture
def described(monkeypatch):
    (descriptor,) = eval(f"({ADDED['tui/games.py']})", vars(games))
    monkeypatch.setitem(games.DESCRIPTORS, descriptor.id, descriptor)


@pytest.mark.parametrize("language", LANGUAGES)
def test_rules_alone_work_in_every_command(regalia, fails, language):  # noqa: F811
    regalia("settings", f"language={language}")
    report, *_, log = [regalia(*shlex.split(line)[1:]) for line in COMMANDS]
    assert "0.0 ±0.0" not in report
    assert "Banked" in log and regalia("show", "lunch", "--json")["over"]
    assert "Pig" in regalia("list") and "banked" in regalia("show", "lunch")
    assert regalia("rules", "pig").startswith("# Pig") and "Banked" in regalia("export", "lunch")
    regalia("branch", "lunch", "again", "--step", "1")
    assert regalia("moves", "again", "--as", "Ann", "--json") == [{"type": "roll"}, {"type": "hold"}]
    regalia("move", "again", "--as", "Ann", regalia("hint", "again", "--as", "Ann").splitlines()[-1])
    assert "Goal" in regalia("seats", "again") and "again" in regalia("verify", "again")
    assert "no_guide" not in fails("learn", "pig")


def test_its_strong_bot_beats_random_play(regalia):  # noqa: F811
    wins = regalia(*shlex.split("simulate pig --seats 2 --games 12 --bots strong,random --seed 1 --json"))[
        "wins"
    ]
    assert wins["strong"] > wins["random"]


def test_rules_alone_are_played_by_mail(tmp_path):
    devices.play_out(devices.seated(tmp_path, 2, "pig", {"goal": 10}))


async def test_rules_alone_are_set_up_played_and_replayed_on_a_plain_board(home):
    async with playing(home) as keyboard:
        await keyboard.press("left", "enter")
        assert "no guided first game" in keyboard.text
        await keyboard.press("enter", "question_mark")
        assert "no rulebook yet" in keyboard.text
        await keyboard.press("escape", "n", "up", "left", "down", "enter")
        assert "goal: 10" in keyboard.text and "Player: choose a move" in keyboard.text
        for _ in range(200):
            if keyboard.page == "Standings":
                break
            await keyboard.choose("Roll" if "pot: 0" in keyboard.text else "Hold")
        await keyboard.press("p", "tab", "s", "down")
        assert keyboard.page == "Replay" and "Banked (seat: " in keyboard.text
    assert home.open("pig-1").view.ranking


@pytest.mark.usefixtures("described")
async def test_a_descriptor_gives_it_sentences_and_a_chart(home):
    table = home.create("pig", "g", players("Ann", "Bo"), seed=1)
    async with playing(home, table) as keyboard:
        await keyboard.choose("Roll")
        assert re.search(r"Ann rolls a \d\.", keyboard.text)
        await keyboard.press("m")
        await keyboard.choose("Replay")
        await keyboard.press("s")
        assert "Points banked" in keyboard.text
