"""Keys that arrive together, before the screen that each is for has been drawn."""

import asyncio
from random import Random

import pytest
from textual import events
from textual.geometry import Size

from engine import registry
from tests.engine.playthrough import GAMES
from tests.support import players
from tests.tui.driving import playing
from tests.tui.scenes import SCENES
from tui.input.decoder import Decoder
from tui.screens.dialogs.message import Dialog


async def send(keyboard, text):
    """As one read from a terminal."""
    decoder = Decoder(10**6)
    for message in (*decoder.feed(text.encode()), *decoder.pause(), *decoder.pause()):
        keyboard.app.post_message(message)
    await keyboard.pilot.pause(0)
    await keyboard.settle()


def pages(keyboard):
    return [type(each).__name__ for each in keyboard.app.screen_stack]


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo", "Cy*"), seed=3)


async def test_each_key_reaches_the_screen_that_the_one_before_it_opened(home, table):
    async with playing(home, table) as keyboard:
        await send(keyboard, "t2hi!\rc")
        assert pages(keyboard) == ["Lobby", "GameScreen", "Pager"] and "Bo: “hi!”" in keyboard.text


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ("mq", ["Lobby", "GameScreen", "Dialog"]),
        ("mm", ["Lobby", "GameScreen", "Dialog"]),
        ("c\rq", ["Lobby"]),
        ("cqq", ["Lobby"]),
        ("?\r?\r", ["Lobby", "GameScreen"]),
    ],
)
async def test_a_flow_starts_once_and_a_screen_closes_once(home, table, keys, left):
    async with playing(home, table) as keyboard:
        await send(keyboard, keys)
        assert pages(keyboard) == left and keyboard.app.return_code is None


async def test_two_pastes_at_once_close_the_file_picker_once(home):
    async with playing(home) as keyboard:
        await send(keyboard, "i" + "\x1b[200~hello\rthere\x1b[201~" * 2)
        assert pages(keyboard) == ["Lobby", "Dialog"] and "not imported" in keyboard.text


async def test_a_covered_screen_closes_itself_and_not_the_one_on_top(home):
    async with playing(home) as keyboard:
        app, answers = keyboard.app, []
        await app.push_screen(under := Dialog(app.tr, "Under", "one"), answers.append)
        await app.push_screen(Dialog(app.tr, "Over", "two"))
        under.close(1)
        under.close(2)
        await keyboard.settle()
        assert "Over" in keyboard.text and not answers
        await keyboard.press("escape")
        assert pages(keyboard) == ["Lobby"] and answers == [1]


async def resize(keyboard, width, height):
    keyboard.app._driver._size = size = Size(width, height)
    keyboard.app.post_message(events.Resize(size, size))
    await keyboard.pilot.pause()


@pytest.mark.parametrize(
    "scene", ["mailbox", "law_new_game", "picker", "whisper", "law_desk", "rules", "replay_doges"]
)
async def test_a_screen_is_drawn_and_takes_text_at_any_size(home, scene):
    async with playing(home, SCENES[scene].table(home)) as keyboard:
        await keyboard.press(*SCENES[scene].keys)
        page = keyboard.app.screen
        for size in [(1, 1), (7, 30), (23, 24), (40, 12), (41, 40), (300, 2), (300, 12), (80, 24)]:
            await resize(keyboard, *size)
            await send(keyboard, "\rxy" if keyboard.app.is_too_small else "xy")
            assert keyboard.app.screen is page and len(keyboard.text.split("\n")) == size[1]


KEYS = [
    *"\r" * 12,
    *["\x1b[B"] * 6,
    *"\t\t aaa\x7f\x0f\x1a\x17mgu?cistlnedwprv123明",
    "\x1b[A",
    "\x1b[C",
    "\x1b[D",
]
PASTES = [
    "[b]x[/] [/oops]",
    "{0} %s",
    "a\r\nb\tc",
    "\u202eabc",
    "明" * 300,
    "",
    "~nobody/x",
    "When a turn ends: ((",
]
SIZES = [(80, 24), (80, 24), (120, 40), (81, 25), (40, 12), (23, 24), (10, 4)]


def random_input(random, width, height):
    x, y, kind = random.randint(1, width), random.randint(1, height), random.random()
    if kind < 0.06:
        return f"\x1b[200~{random.choice(PASTES)}\x1b[201~" * random.randint(1, 2)
    if kind < 0.2:
        return f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m" * random.randint(1, 2)
    if kind < 0.3:
        return "\x1b"
    return "".join(random.choices(KEYS, k=random.choice((1, 1, 3, 6, 40))))


@pytest.mark.parametrize("people", [1, 3])
@pytest.mark.parametrize("game", registry.GAMES)
async def test_random_keys_clicks_bursts_pastes_and_resizes_never_stop_the_app(
    home, game, people, monkeypatch
):
    random = Random(f"{game} {people}")
    seats = [f"P{n}" if n < people else f"B{n}*" for n in range(max(4, GAMES[game].seat_counts[0]))]
    table = home.create(game, "g", players(*seats), seed=1)
    # Random typing must write no file outside this test's folder, and reach no mail server.
    monkeypatch.setattr("sync.turnfiles.outgoing.disk.write_out", lambda path, content: None)
    monkeypatch.setattr("sync.mail.client.MailClient.check", lambda client: None)
    async with playing(home, table) as keyboard, asyncio.timeout(120):
        for _ in range(70):
            if random.random() < 0.05:
                await resize(keyboard, *random.choice(SIZES))
            await send(keyboard, random_input(random, *keyboard.app.size))
            assert keyboard.app.failure is None
            if keyboard.app.return_code is not None:
                break
    table.refresh()
    table.verify()


async def test_the_app_knows_whether_a_text_field_has_the_focus(home, table):
    async with playing(home, table) as keyboard:
        for keys, is_writing in [("t", False), ("1", True), ("\t", False), ("\t", True), ("\x1b", False)]:
            await send(keyboard, keys)
            assert keyboard.app.is_writing() == is_writing, keys
