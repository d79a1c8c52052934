"""What Imperial's board shows, drawn without the app."""

import re

import pytest

from engine.imperial import events as e
from tests.engine.imperial.europe import ANN, BO, CY, acting, armies, bonds, turn_of
from tests.tui.boards import SIZES, beat_frame, beats, board_view, finished, text
from tui.screens.board.board_view import BoardFrame
from tui.screens.imperial.paces import is_big

SMALL, LARGE, HUGE = SIZES


def drawn(board, size):
    return text(board_view(finished("imperial", 4)).board(BoardFrame(board, board), *size))


@pytest.mark.parametrize("size", SIZES)
def test_a_nation_s_row_gives_its_next_tax_its_interest_and_its_units_against_their_limits(size):
    austria = {"power": 7, "treasury": 3, "chips": ("spain", "tunis", "greece"), "units": armies("vienna")}
    shown = drawn(turn_of("AH", AH=austria).board, size)
    assert re.search(r"Ann .* 3m +7×1 +7 \+2 +4! +1/10 +0/6", shown)
    assert re.search("Ann.*♛ *14", shown)


@pytest.mark.parametrize("size", SIZES)
def test_the_columns_of_the_bonds_stay_apart(size):
    held = bonds(p2=ANN, p4=ANN, p6=CY, p9=BO, p12=ANN, p16=ANN, p20=ANN, p25=ANN, p30=BO)
    game = acting("investor", "AH", options={"later_edition": True}, IT={"bonds": held})
    shown = drawn(game.board, size)
    assert re.search("9 +12 +16 +20 +25 +30", shown)
    assert re.search(r"(Ann? +){2}Bar? +Bo +(Ann? +){4}Bo\b", shown)


def test_arrows_stay_until_the_next_maneuver():
    table, has_moved, seen = finished("imperial", 4), False, set()
    drawer = board_view(table)
    for beat in beats(table.view):
        if isinstance(beat.event, e.Advanced) and beat.event.space.startswith("maneuver"):
            has_moved = False
        has_moved = has_moved or isinstance(beat.event, e.Moved)
        if isinstance(beat.event, e.Advanced):
            lines = text(drawer.board(beat_frame(table.view, beat), *HUGE)).splitlines()[:38]
            assert any(re.search("[▲▾◄►]", line[:95]) for line in lines) == has_moved
            seen.add(has_moved)
    assert seen == {True, False}


def test_a_small_screen_stays_on_the_map_through_the_bots_turns():
    table = finished("imperial", 4)
    drawer = board_view(table)
    played = [beat for beat in beats(table.view) if beat.board.round == 3 and beat.step]
    assert not any("Credit " in text(drawer.board(beat_frame(table.view, b), *SMALL)) for b in played)


def test_a_battle_is_a_big_moment_only_if_a_person_s_war_leaves_a_province_undefended():
    board, people, bots = turn_of("AH", IT={"units": armies("rome")}).board, [False] * 4, [True] * 4

    def battle(region):
        return e.Fought(ANN, "AH", "army", "IT", "army", region)

    assert is_big(battle("venice"), board, board, people)
    assert not is_big(battle("venice"), board, board, bots)
    assert not any(is_big(battle(region), board, board, people) for region in ("rome", "tunis"))
