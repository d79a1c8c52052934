"""What a player can make slow is never done on the event loop, where every other player would wait."""

import asyncio
import re
import threading

import pytest

from engine.law import moves as m
from engine.law.forecast import dormancy
from engine.law.game import GAME
from engine.law.phases import permissions
from engine.values import Decision
from saves.events import Omitted
from sync.table.abridging import MOST_EVENTS
from tests.tui.host.clients import ENTER, ESCAPE, NAMES, seated
from tui.host.driver import HostedApp
from tui.screens.dialogs import pager
from tui.screens.table import context
from tui.text.law.reading.clauses import Reader

LEFT, RIGHT = "\x1b[D", "\x1b[C"
BUSY = (
    "When this law is enacted: for each player, (for each player, (for each player, "
    "(every player gains 1 gold; every player loses 1 gold)))."
)
FLOOD = (
    "When this law is enacted: for each player, (for each player, (for each player, "
    "(every player gains 1 gold; every player loses 1 gold; every player pays 1 gold to the other players)))."
)


def long_text(number):
    return " ".join(
        f"When a turn ends, if the round is {number}{n}: the player gains 1 gold." for n in range(28)
    )


def play(hosted, *moves):
    for move in moves:
        hosted.table.submit(hosted.table.view.waiting_for[0], Decision(move), hosted.table.view)


@pytest.fixture
def on_the_loop(monkeypatch):
    """The names of the slow functions that are called on the event loop from the time that this is called."""
    called = set()

    def watch(owner, name):
        original = getattr(owner, name)

        def watched(*arguments, **more):
            if threading.current_thread() is threading.main_thread():
                called.add(name)
            return original(*arguments, **more)

        monkeypatch.setattr(owner, name, watched)

    def start():
        watch(permissions, "offers_of")
        watch(type(GAME), "boards")
        watch(Reader, "sentence")
        watch(dormancy._Survey, "__init__")
        watch(pager, "chronicle")
        return called

    return start


async def test_a_long_law_is_listed_read_back_and_replayed_away_from_the_loop(
    server, on_the_loop, monkeypatch
):
    monkeypatch.setattr(HostedApp, "USUAL_SPEED", "brisk")
    hosted = seated(server.host, *NAMES, game="law")
    for clauses in (
        "Any player may pray at any time: the player gains 1 gold.",
        *[BUSY] * 2,
        FLOOD,
        *map(long_text, (1, 2, 3)),
    ):
        play(hosted, m.Propose("A law.", clauses), m.Accept())
    await asyncio.to_thread(hosted.table.rest)
    called = on_the_loop()

    ann = await (await server.call("Ann", size=(120, 40))).open_table()
    await asyncio.to_thread(play, hosted, m.Propose("A long law.", long_text(7)))
    await ann.sees("round is 70")
    await ann.press("l", "Search")
    await ann.sees("round is 30")
    await ann.press(ESCAPE, "? Help")
    await ann.press("c", "Copy")
    await ann.sees("A long law.")
    await ann.press(ENTER, "? Help")
    await ann.press("m", "Replay")
    await ann.press(re.search(r"(\d) Replay", ann.text)[1], "step")
    await ann.press(LEFT * 2 + RIGHT, "Ann accepts")
    assert not called


async def test_a_step_of_hundreds_of_events_is_cut_short_on_a_host_and_hides_no_other_law(server):
    hosted = seated(server.host, *NAMES, game="law")
    ann = await (await server.call("Ann", size=(120, 40))).open_table()
    salary = m.Propose("A salary.", "When a turn starts: the player gains 7 gold.")
    await asyncio.to_thread(play, hosted, salary, m.Accept(), m.Propose("A flood.", FLOOD), m.Accept())
    await ann.sees("more things happen")
    await ann.sees("Di gains 7 gold (§47)")
    view = hosted.table.view
    shown, whole = view.history[-1].events, view.ledger.history()[-1].events
    assert len(shown) < MOST_EVENTS < len(whole)
    assert sum(each.count if isinstance(each, Omitted) else 1 for each in shown) == len(whole)
    assert len(view.boards_in(view.step)) == len(shown)


async def test_the_board_words_only_the_latest_talk_and_the_chronicle_has_it_all(server, monkeypatch):
    monkeypatch.setattr(context, "_TALK_ON_THE_BOARD", 2)
    hosted = seated(server.host, *NAMES)
    for words in ("First!", "Second!", "Third!"):
        hosted.table.talk.say(1, words)
    ann = await (await server.call("Ann", size=(120, 40))).open_table()
    await ann.sees("Third!")
    assert "Second!" in ann.text and "First!" not in ann.text
    await ann.press("c", "First!")
