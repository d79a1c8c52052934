"""Ming Court in the real app."""

import re
from random import Random

import pytest

from engine.ming import events as e
from engine.ming import moves as m
from engine.ming.game import shipped
from engine.ming.office import offices
from engine.ming.rules import POSTS, Term
from tests.engine.ming.court import ANN, BO, Court
from tests.support import PseudoLocale, players, untranslated
from tests.tui.driving import LARGE, SMALL, playing
from tests.tui.ming_scenes import FULL_COURT, asked
from tui.games import wording_for
from tui.text.ming.cards import CARDS
from tui.text.ming.offices import POWERS, TITLES
from tui.text.translator import Translator

WORDING = wording_for("ming", Translator(), ["Wanli", "Ann", "Bo", "Cy", "Di"])


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def test_every_card_and_every_power_has_its_words():
    assert set(CARDS) == {each.id for each in (*shipped().orders, *shipped().subjects, *shipped().troubles)}
    assert {power.id for office in offices().values() for power in office.powers} < set(POWERS)


def test_the_chronicle_explains_a_change_step_by_step():
    court = Court("war", "guard", "tutor", "rites").seat(ANN, stance="share").ally(ANN, 3).to_roll().roll(6)
    assert WORDING.event(court.board, court.told(e.Changed)[0]).replace("\u00a0", " ") == (
        "A successful order: Ann +15. → Shifted by War: Ann +8, Bo +7. "
        "→ Faction shares: Cy +2. → The Tutor's part: Cy +16."
    )


def test_a_hint_says_how_a_memorial_would_be_judged_and_warns_of_a_crisis():
    board = Court("revenue", "rites", "war", "works").to("memorial").board
    hint = WORDING.hint(board, BO, m.Impeach(ANN, "prestige")).replace("\u00a0", " ")
    assert hint == "It costs 5. At 20 against 35, Ann wins: Bo −10, Ann +10."
    assert "so it fails" in WORDING.hint(board, BO, m.Remonstrate())
    assert "crisis" in WORDING.hint(board, 0, m.Behead(ANN))


def test_an_order_s_hint_adds_up_all_that_it_does_and_leaves_out_vacant_offices():
    effects = (Term("prestige", 8, "doer"), Term("prestige", 3, "eunuchs"), Term("stability", -2))
    board = Court("revenue", "rites", "war", "works", success=effects).board
    assert WORDING.hint(board, 0, m.Issue("order00", ANN)).replace("\u00a0", " ") == (
        "Roll 3+: Ann +23, stability +1. Else: Ann −5, stability −5."
    )


async def test_enter_and_arrows_alone_play_a_whole_game_from_the_lobby_to_a_full_ranking(home):
    random = Random(1)
    async with playing(home, size=LARGE) as keyboard:
        await keyboard.press("left", "down", "enter")
        for _ in range(900):
            if keyboard.page == "Standings":
                break
            await keyboard.press(random.choice(["enter", "enter", "enter", "down"]))
        assert all(word in keyboard.text for word in ("Player", "Wanli", "Empress", "Prestige"))
    table = home.open("ming-1")
    table.verify()
    assert table.view.ranking and table.view.state.board.round > 5


async def test_friends_play_by_any_keys_behind_the_curtain_and_every_word_is_translated(home):
    options = {"offices": "chosen", "court": "any", "open_table": False, "rounds": 2}
    table = home.create("ming", "一", players("安", "博", "慈*", "德", "恩*"), options, seed=2)
    random, pages = Random(2), set()
    async with playing(home, table, catalogue=PseudoLocale()) as keyboard:
        for _ in range(600):
            keys = ["enter"] * 8 + ["down", "down", "escape"]
            await keyboard.press(random.choice(keys + list("aaogi?") * (keyboard.page == "GameScreen")))
            pages.add(keyboard.page)
            assert not untranslated(keyboard.untyped, ["Enter", "Esc", *"ABabcgimopqrstux"]), keyboard.text
            if keyboard.page == "Standings":
                break
    assert table.view.ranking and pages >= {"Curtain", "Ballot", "SearchList"}


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_all_sixteen_seats_can_be_read_and_a_click_on_an_office_explains_it(home, size):
    table = FULL_COURT(home)
    board = table.view.state.board
    async with playing(home, table, size) as keyboard:
        lines = keyboard.text.splitlines()
        for post in POSTS:
            (seat,) = board.holding(post)
            name, prestige = re.escape(table.names[seat]), board.seats[seat].prestige
            row = next(
                n for n, line in enumerate(lines) if re.search(rf"{name} [^0-9]*(\d+ +)?{prestige}\b", line)
            )
            assert TITLES[post].short in lines[row if size == SMALL else row + 1]
        await keyboard.click("Works")
        assert "Ministry of Works" in keyboard.text and "start a repair" in keyboard.text


async def test_the_emperor_picks_his_victim_on_the_board(home):
    table = asked(16, "garden", (0,), since=1)(home)
    (works,) = table.view.state.board.holding("works")
    async with playing(home, table) as keyboard:
        await keyboard.choose("Behead")
        await keyboard.click("Works     ")
    assert told(table, e.Declared)[-1].ability.seat == works


async def test_the_emperor_ticks_several_pieces_of_advice_and_sees_what_each_would_do(home):
    table = asked(16, "approve", (0,), since=1)(home)
    async with playing(home, table) as keyboard:
        assert "If the Emperor agrees" in keyboard.text
        await keyboard.press("enter", "enter", "0")
    assert sum(each.cause == "advice" for each in told(table, e.Changed)) == 2


async def test_a_table_of_sixteen_is_set_up_on_the_smallest_screen(home):
    async with playing(home) as keyboard:
        await keyboard.press("left", "n", *["up"] * 4, "tab", *["right", "down"] * 9)
        await keyboard.press("shift+tab")
        assert "For 16 seats" in keyboard.text
        await keyboard.press(*["down"] * 3, "enter")
    assert len(home.open("ming-1").names) == 16
