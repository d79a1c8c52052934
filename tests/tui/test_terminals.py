"""Any terminal: themes, few colours or none, ASCII, small screens, stray bytes and faults."""

import ast
import re
import unicodedata
from itertools import combinations
from math import dist
from pathlib import Path

import pytest

from sync.device.preferences import Preferences
from tests.support import players
from tests.tui.driving import SMALL, playing
from tests.tui.scenes import SCENES
from tests.tui.screens.test_playing import eventually
from tests.tui.terminal import MAIN, running
from tui.terminal import Look, Terminal
from tui.widgets.palette import READABLE, contrast, style_of
from tui.widgets.symbols import IN_ASCII
from tui.widgets.themes import SEAT_COLOURS, THEMES

SOURCE = sorted((Path(__file__).parents[2] / "tui").rglob("*.py"))
NATIONS = ("AH", "IT", "FR", "GB", "GE", "RU")
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
DEFICIENCIES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}


def strings(path):
    tree = ast.parse(path.read_text("utf-8"))
    return [
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]


@pytest.mark.parametrize(
    ("environment", "look"),
    [
        ({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, Look()),
        ({"TERM": "tmux-256color", "NO_COLOR": ""}, Look(depth="256")),
        ({"TERM": "xterm", "LANG": "en_GB.utf8"}, Look(depth="16")),
        ({"TERM": "xterm-kitty", "NO_COLOR": "1"}, Look(depth="none")),
        ({"TERM": "linux", "LANG": "fr_FR.ISO-8859-1"}, Look(depth="16", ascii=True)),
        ({"TERM": "vt100"}, Look(depth="none", ascii=True)),
    ],
)
def test_the_look_follows_the_terminal_unless_the_player_has_chosen(environment, look):
    terminal = Terminal.of(environment)
    assert terminal.look_for(Preferences()) == look
    assert terminal.look_for(Preferences(colours="16", symbols="all")) == Look(depth="16")


@pytest.mark.parametrize("theme", THEMES)
def test_text_can_be_read_on_every_theme(theme):
    inks = ("text", "dim", "gold", "good", "bad", *(f"seat{n}" for n in range(SEAT_COLOURS)))
    for words in (*(f"{ink} on_{ground}" for ink in inks for ground in ("night", "panel")), "ink on_gold"):
        style = style_of(Look(theme), words)
        assert contrast(style.color.triplet, style.bgcolor.triplet) >= READABLE, words


def least_difference(theme, names, matrix):
    def seen(name):
        linear = [each**2.2 for each in style_of(Look(theme), f"on_{name}").bgcolor.triplet.normalized]
        return [max(0, sum(a * b for a, b in zip(row, linear, strict=True))) ** (1 / 2.2) for row in matrix]

    return min(dist(seen(one), seen(other)) for one, other in combinations(names, 2))


@pytest.mark.parametrize("matrix", DEFICIENCIES.values(), ids=DEFICIENCIES)
@pytest.mark.parametrize("names", [("good", "bad"), ("green", "crimson"), NATIONS], ids=lambda each: each[0])
def test_the_colour_blind_theme_parts_colours_that_the_dark_one_confuses(matrix, names):
    assert least_difference("colour-blind", names, matrix) > max(0.2, least_difference("dark", names, matrix))


def test_every_sign_in_the_source_has_a_stand_in():
    text = "".join(each for path in SOURCE for each in strings(path)).translate(IN_ASCII)
    signs = {each for each in text if not (each.isascii() or each.isalpha() or each == "\ufffd")}
    assert not {
        each for each in signs if unicodedata.east_asian_width(each) not in "WF" and each != "\uffef"
    } - {"\uff00"}


@pytest.mark.parametrize("name", ["buying", "imperial_march", "law_turn", "replay_imperial"])
async def test_with_ascii_and_no_colour_a_board_is_plain_and_its_cursor_still_shows(home, name):
    scene = SCENES[name]
    async with playing(home, scene.table(home), symbols="ascii", colours="none") as keyboard:
        await keyboard.press(*scene.keys)
        styles = [each.style for strip in keyboard.app.screen._compositor.render_strips() for each in strip]
        assert keyboard.text.replace("李雷", "").isascii()
        assert not any(each.color or each.bgcolor for each in styles) and any(each.reverse for each in styles)


def test_no_key_is_one_that_tmux_or_a_terminal_keeps_for_itself():
    keys = {
        each
        for path in SOURCE
        for each in strings(path)
        if re.fullmatch(r"(ctrl|alt|meta|shift)\+\w+|f\d+", each)
    }
    in_text_fields = {f"ctrl+{each}" for each in ("backspace", "delete", *"dknuvxyz")} | {
        "shift+left",
        "shift+right",
    }
    assert keys == {"ctrl+c", "ctrl+o", "shift+tab", *in_text_fields}


async def test_a_long_page_needs_neither_the_page_keys_nor_home_and_end(home):
    async with playing(home, SCENES["buying"].table(home)) as keyboard:
        await keyboard.press("c", *["left"] * 15)
        assert "↑ more" not in keyboard.text and "↓ more" in keyboard.text
        await keyboard.press(*["right"] * 15)
        assert "↓ more" not in keyboard.text


@pytest.mark.parametrize("size", [(79, 24), (80, 23), (40, 12)])
async def test_below_80x24_a_notice_covers_the_board_and_no_key_makes_a_move(home, size):
    table = home.create("doges", "g", players("Ann", "Bo*"), seed=2)
    async with playing(home, table) as keyboard:
        await keyboard.pilot.resize_terminal(*size)
        await eventually(keyboard, lambda: "too small" in keyboard.text and "Doges" not in keyboard.text)
        assert "{}×{}".format(*size) in keyboard.text and "80×24" in keyboard.text
        await keyboard.press("a", "1", "1")
        await keyboard.pilot.resize_terminal(*SMALL)
        await eventually(keyboard, lambda: "Ann: buy" in keyboard.text and "too small" not in keyboard.text)
    assert table.undoable() is None


async def test_a_player_may_go_on_in_a_terminal_that_is_too_small(home):
    async with playing(home, size=(80, 23)) as keyboard:
        assert "too small" in keyboard.text
        await keyboard.press("enter")
        assert keyboard.page == "Lobby" and "Learn to play" in keyboard.text


@pytest.mark.parametrize(
    ("variables", "sent", "never"),
    [
        ({"NO_COLOR": "1"}, rb"\[[\d;]*7m", rb"\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;m]"),
        ({"TERM": "xterm"}, rb";40m", rb"[34]8;[25];"),
    ],
)
def test_a_terminal_is_sent_only_the_colours_that_it_has(variables, sent, never):
    with running("learn", "imperial", **variables) as terminal:
        terminal.press(b"", "Lesson 1")
        assert re.search(sent, terminal.received) and not re.search(never, terminal.received)


def test_stray_bytes_do_not_end_the_app():
    with running() as terminal:
        terminal.press(b"", "Learn to play")
        terminal.press(b"\xe9\xff\x80?", "Search:")
        terminal.press(b"caf\xe9\xc3\xa9", "café")
        assert terminal.ends(b"\x03") == 0


FAULT = f"""
from tui.screens.board.display import GameDisplay

def fail(self):
    secret = "TOP" + "SECRET"
    raise ValueError(secret)

GameDisplay.inspect = fail
{MAIN}
"""


def test_a_fault_restores_the_terminal_keeps_the_game_and_shows_no_variable(home):
    home.create("doges", "g", players("Ann", "Bo"), seed=2)
    with running("play", "g", program=FAULT) as terminal:
        terminal.press(b"", "Ann: buy")
        terminal.press(b"a", "Undo")
        assert terminal.ends(b"i") == 1
    after = terminal.received.rpartition(b"\x1b[?1049l")[2].decode()
    assert "\x1b[?25h" in after and "is saved" in after and "Traceback" not in after
    report = (home.folder / "fault.txt").read_text("utf-8")
    assert (
        "ValueError" in report
        and "in fail" in report
        and "TOPSECRET" not in report + terminal.received.decode()
    )
    assert home.open("g").undoable() == 0
