"""The end of a game: its turning points, its standings and the rematch."""

import pytest

from engine import registry
from sync.home import Player
from tests.support import play_until, players
from tests.tui.boards import board_view, finished
from tests.tui.driving import LARGE, SMALL, playing
from tui.text.turning_points import course_of


def over(home, seats, **options):
    return play_until(home.create("doges", "friday", seats, {"rounds": 3, **options}, 2), lambda v: v.ranking)


@pytest.mark.parametrize("game", ["doges", "imperial", "law", "ming"])
def test_a_game_has_three_turning_points_in_order_at_each_of_which_the_standings_moved(game):
    table = finished(game, registry.load(game).seat_counts[-1])
    wording, history = board_view(table).wording, table.view.history
    points = course_of(wording, table.view, lambda beat: False).turning_points
    assert len({point.step for point in points}) == 3 and list(points) == sorted(points)
    for point in points:
        before, after = (
            wording.fortunes(history[n].position.state.board) for n in (point.step - 1, point.step)
        )
        assert before != after and point.title and point.text


@pytest.mark.parametrize("game", ["doges", "imperial"])
def test_one_turning_point_is_the_step_after_which_the_winner_never_lost_the_lead(game):
    tables = (finished(game, 4, seed, brief=False) for seed in range(9))
    table = next(
        each
        for each in tables
        if not board_view(each).wording.ending(each.view.state.board, each.view.ranking).tie_break
    )
    wording, (winner,) = board_view(table).wording, table.view.winners
    (point,) = [p for p in course_of(wording, table.view, bool).turning_points if "for good" in p.title]
    figures = [wording.fortunes(moment.position.state.board) for moment in table.view.history]
    leads = [all(each[winner] > each[seat] for seat in each if seat != winner) for each in figures]
    assert point.seat == winner and all(leads[point.step :]) and not leads[point.step - 1]


async def test_a_turning_points_number_opens_the_replay_there_and_esc_comes_back(home):
    table = over(home, players("Ann", "Bo*", "Cy*"))
    async with playing(home, table, LARGE) as keyboard:
        step = keyboard.app.screen._course.turning_points[1].step
        await keyboard.press("2")
        assert f"step {step} of" in keyboard.text
        await keyboard.press("escape")
        assert keyboard.page == "Standings"


async def test_a_stray_enter_starts_nothing_and_a_rematch_keeps_seats_pins_and_options(home):
    table = over(home, [Player("Ann", pin="7"), *players("Bo", "Cy*")], backing=False, scholars=(0,))
    async with playing(home, table) as keyboard:
        await keyboard.press("enter")
        assert keyboard.page == "Standings" and "Bo takes the first seat" in keyboard.text
        await keyboard.press("enter")
        again = keyboard.app.screen.table
    assert (again.name, again.names) == ("friday-1", ("Bo", "Cy", "Ann"))
    assert [seat.bot for seat in again.seats] == [None, "easy", None]
    assert [again.has_pin(seat) for seat in range(3)] == [False, False, True]
    again.check_pin(2, "7")
    assert dict(again.chain.header.setup.options) == dict(table.chain.header.setup.options) | {
        "scholars": (2,)
    }


def test_a_rematch_by_mail_invites_the_same_keys_at_the_same_addresses(home, tmp_path):
    card = type(home)(tmp_path / "bo").card("Bo", "bo@example.org")
    table = home.create("doges", "g", [Player("Ann"), Player("Bo", card=card), Player("Cy", "easy")])
    again = home.rematch(table, "again", first=1)
    assert again.view.tip.holder_at(0) == card.holder and again.people == (2,)
    assert again.status.file_for == ("Bo",) and again.notes.addresses == table.notes.addresses


async def test_the_smallest_screen_has_room_for_the_place_of_each_of_sixteen_seats(home):
    names = [f"Seat {letter}" for letter in "ABCDEFGHIJKLMNOP"]
    table = home.create("ming", "g", players(*(f"{name}*" for name in names)), {"rounds": 2}, 1)
    async with playing(home, play_until(table, lambda view: view.ranking), SMALL) as keyboard:
        standings = keyboard.text.partition("Standings")[2].partition("Turning points")[0]
        assert all(name in standings for name in names) and "Turning points" in keyboard.text
