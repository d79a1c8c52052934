"""The turn's menu and postal play, in the real app."""

import re

from engine.law import moves as m
from engine.law.game import GAME
from engine.values import Decision, Pass
from tests.engine.law.realm import ANN, BO, Realm
from tests.support import players
from tests.tui.driving import playing
from tui.text.law.wording import LawWording
from tui.text.rulebook import words_of
from tui.text.translator import Translator

SEATS = ("Justinian", "Ann", "Bo", "Cy")
WORDING = LawWording(Translator(), (*SEATS, "Di"))


async def test_the_menu_ends_on_0_and_a_repeated_key_does_not_dissolve_a_new_clan(home):
    table = home.create("law", "g", players(*SEATS), seed=1)
    async with playing(home, table) as keyboard:
        digits = []
        for _ in range(5):
            digits += re.findall(r"▸(\d) (?:Propose|Found|Give|Pass)", keyboard.text)
            await keyboard.press("down")
        assert digits == list("12340")
    table.submit(ANN, Decision(m.Found("Heron", "A charter.")), table.view)
    async with playing(home, table) as keyboard:
        await keyboard.press("3")
        assert "to whom?" in keyboard.text
        await keyboard.press("escape")
        await keyboard.choose("Leave a clan…")
        assert "which clan?" in keyboard.text and table.view.state.board.clans


async def test_a_postal_turn_is_kept_back_until_it_ends_and_a_move_can_be_taken_back(home):
    table = home.create("law", "g", players(*SEATS), {"postal": True}, seed=1)
    async with playing(home, table) as keyboard:
        for _ in range(2):
            await keyboard.choose("Give gold")
            await keyboard.press("enter", "enter")
        assert "not yet sent" in keyboard.text and table.view.waiting_for == (1, 2, 3)
        await keyboard.press("escape")
        await keyboard.choose("Take back")
        await keyboard.choose("Pass")
        assert table.view.waiting_for == (2, 3)
        await keyboard.press("0", "0")
    assert table.view.state.board.gold == (0, 8, 10, 9)


async def test_a_sitting_s_votes_are_ticked_on_one_paper(home):
    table = home.create("law", "g", players(*SEATS[:3]), {"postal": True, "start": "vote"}, seed=1)
    for seat, move in enumerate((Pass(), m.Propose("Bread."), m.Propose("Circuses."))):
        table.submit(seat, Decision(move), table.view)
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        for ticks in ("12", "", "1"):
            await keyboard.press("enter")
            assert "Ann: Bread." in keyboard.text or "Bo: Circuses." in keyboard.text
            await keyboard.press(*ticks, "0")
    assert table.view.state.board.statutes.book().rules[-1].text.prose == "Bread."


def test_an_aside_made_while_all_move_counts_at_the_sitting(home):
    table = home.create("law", "g", players(*SEATS), {"postal": True}, seed=1)
    table.aside(ANN, m.Give(BO, 3))
    for seat in (1, 2, 3):
        assert table.view.state.board.gold == (0, 10, 10, 10)
        table.submit(seat, Decision(Pass()), table.view)
    assert table.view.state.board.gold == (0, 6, 12, 9)


def test_the_rulebook_is_that_of_the_game_in_hand():
    def rules(**options):
        return " ".join(words_of(WORDING.tr, each) for each in WORDING.rulebook(Realm(**options).board))

    assert "cannot change" in rules(revision=GAME.revision - 1) and "By post" not in rules(revision=1)
    assert "What no law can change" in rules() and "marked procedure" not in rules()
    assert "must invent" in rules(start="open") and "must invent" not in rules()
    assert "won under §50" in rules(start="vote", free=False)
