"""Ming Court at a full table of people, and its guided game."""

import pytest
from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.game import GAME
from tests.engine.ming.court import Court
from tests.support import in_phase, play_until, players
from tests.tui.boards import text
from tests.tui.driving import playing
from tests.tui.text.test_ming_previews import NAMES
from tui.games import guide_for, wording_for
from tui.screens.board.board_view import BoardFrame
from tui.screens.lobby.default_seats import guided_game
from tui.screens.ming.board_view import MingBoardView
from tui.screens.ming.ministers import in_order
from tui.text.translator import Translator


def told(table, kind):
    return [event for moment in table.view.history for event in moment.events if isinstance(event, kind)]


def drawn(board, size, **frame):
    view = MingBoardView(wording_for("ming", Translator(), NAMES[: len(board.seats)]), "Ming Court", ())
    return text(view.board(BoardFrame(board, board, **frame), *size))


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_sixteen_seats_answer_the_audience_on_one_screen_and_a_name_joins_its_card(home, size):
    table = play_until(home.create("ming", "g", players(*NAMES), seed=1), in_phase("audience"))
    first, second = in_order(table.view.state.board)[:2]
    async with playing(home, table, size=size) as keyboard:
        assert all(name in keyboard.text for name in NAMES) and "#4 " in keyboard.text
        against = keyboard.text.count(NAMES[first])
        await keyboard.press("1", "up")
        assert keyboard.text.count(NAMES[first]) > against and not told(table, e.Sought)
        await keyboard.press("down")
        assert f"{NAMES[second]}: speak" in keyboard.text
        await keyboard.press("enter")
    assert [each.seat for each in told(table, e.Sought)] == [first]


async def test_the_emperor_picks_each_order_on_one_screen_and_its_proper_office_comes_first(home):
    table = home.create("ming", "g", players(*NAMES), seed=1)
    board = table.view.state.board
    async with playing(home, table) as keyboard:
        await keyboard.press("2", "enter")
        assert "issue order 2 of 4" in keyboard.text and not told(table, e.Issued)
        await keyboard.press(*["enter"] * 6)
    issued = told(table, e.Issued)
    assert [each.order for each in issued] == [board.hands[0][1], *(hand[0] for hand in board.hands[1:])]
    assert all(board.seats[each.seat].office in board.rules.order[each.order].offices for each in issued)


@pytest.mark.parametrize("size", [(80, 16), (120, 31)])
def test_a_trouble_is_seen_with_its_harm_and_what_ends_it(size):
    board = Court("works", "rites", "war").to("audience").board
    rules = GAME.start(GAME.setup(4))[0].board.rules
    shown = drawn(replace(board, rules=rules, charges=(), troubles=("flood",)), size).replace("\u00a0", " ")
    assert (
        "Flood" in shown and "stability −2, Works −2" in shown and "Ends by: Tame the Yellow River" in shown
    )


def test_the_viewer_s_own_label_stays_on_a_crowded_track(home):
    board = home.create("ming", "g", players(*NAMES), seed=1).view.state.board
    for seat in board.ministers:
        assert f"{NAMES[seat]} 20" in drawn(board, (120, 31), own=(seat,))


def test_the_guided_game_is_won_by_following_the_guide_and_shows_a_claim(home):
    guide, table = guide_for("ming"), guided_game(Translator(), home, "ming")
    while choice := table.view.choice(guide.seat):
        table.submit(guide.seat, guide.suggestion(table.game, table.view.history, choice), table.view)
    assert table.view.ranking[0] == (guide.seat,) and told(table, e.Claimed)[0].seat == guide.seat
    assert set(guide.taught(table.view.history)) == set(guide.lessons)
