"""IM-1 to IM-31 and IM-104 to IM-106: the material, both set-ups, and gifts."""

import pytest
from msgspec.structs import replace

from engine.errors import IllegalMove
from engine.imperial import moves as m
from engine.imperial.game import GAME, shipped
from engine.imperial.rules import NATIONS
from engine.values import Pass
from tests.engine.imperial.europe import ANN, BO, CY, DI, acting, armies, new_game
from tests.support import refused


def test_the_map_has_thirty_provinces_fifteen_neutral_lands_and_nine_seas():
    regions = shipped().regions
    assert [sum(r.home == nation for r in regions) for nation in NATIONS] == [5] * 6
    assert (len(regions), sum(r.sea for r in regions)) == (54, 9)
    assert not {"switzerland", "corsica", "sardinia", "sicily", "crete"} & {r.id for r in regions}


def test_no_strait_is_a_land_border_but_fleets_pass_them():
    rules = new_game(4).board.rules
    assert "morocco" not in rules.land_by["spain"] and "sweden" not in rules.land_by["denmark"]
    assert rules.land_by["dublin"] == () and rules.land_by["turkey"] == ("bulgaria",)
    for one, other in (
        ("bay_of_biscay", "western_med"),
        ("north_sea", "baltic_sea"),
        ("eastern_med", "black_sea"),
    ):
        assert other in rules.seas_by[one]


@pytest.mark.parametrize(
    ("seats", "later", "left"),
    [(2, False, 6), (3, False, 4), (4, False, 2), (6, False, 2), (2, True, 2), (3, True, 2)],
)
def test_the_dealt_bonds_leave_each_player_this_much(seats, later, left):
    assert new_game(seats, later_edition=later).chance(*[0] * seats).board.cash == (left,) * seats


def test_the_later_edition_has_a_ninth_bond_and_fifteen_chips():
    first, later = (new_game(4, later_edition=flag).board.rules for flag in (False, True))
    assert (first.prices[-1], first.edition.chips, later.interest[30], later.edition.chips) == (25, 10, 9, 15)


def test_without_a_government_in_austria_the_card_counts_from_the_first_nation_that_has_one():
    game = new_game(4).chance(3, 3, 3, 1)
    assert [game[each].government for each in NATIONS] == [None, DI, CY, ANN, BO, CY]
    assert (game.board.card, game.board.turn, game.due) == (ANN, "IT", DI)


@pytest.mark.parametrize(("seats", "cash"), [(2, 40), (3, 28), (4, 22), (5, 18), (6, 15)])
def test_the_advanced_set_up_starts_with_this_cash(seats, cash):
    assert new_game(seats, advanced=True).board.cash == (cash,) * seats


def test_in_the_advanced_set_up_each_nation_goes_once_round_and_first_choice_moves_on():
    game = new_game(3, advanced=True).chance(BO)
    assert game.due == BO and {move.nation for move in game.legal(m.Invest)} == {"AH"}
    game.play(m.Invest("AH", 9), m.Invest("AH", 12), Pass())
    assert (game.due, game.board.turn, game["AH"].treasury) == (CY, "IT", 21)
    game.play(*[Pass()] * 15)
    assert [game[each].government for each in NATIONS] == [CY, *[None] * 5]
    assert (game.board.card, game.board.cash, game.board.phase) == (ANN, (28, 19, 16), "rondel")


def test_if_nobody_buys_a_bond_the_offers_are_run_again():
    game = new_game(2, advanced=True).chance(ANN).play(*[Pass()] * 12)
    assert (game.board.phase, game.board.turn, game.due) == ("setup", "AH", ANN)


def test_anyone_may_give_to_any_treasury_at_any_time_and_it_buys_no_credit():
    game = acting("maneuver1", "AH", AH={"units": armies("vienna")}).aside(CY, m.Gift("RU", 7))
    assert (game.board.cash[CY], game["RU"].treasury, game["RU"].government, game.due) == (3, 7, None, ANN)
    with pytest.raises(IllegalMove):
        game.aside(CY, m.Gift("RU", 4))


def test_no_gift_is_made_during_set_up():
    with pytest.raises(IllegalMove):
        new_game(2, advanced=True).chance(ANN).aside(ANN, m.Gift("AH", 40))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"lowest_tax":5,"highest_tax":15', '"lowest_tax":30,"highest_tax":40'),
        ('"port":"ionian_sea"', '"port":"black_sea"'),
        ('"adjacent":["north_atlantic"]', '"adjacent":["london"]'),
        ("dublin", "cork"),
    ],
)
def test_data_that_could_not_be_played_or_drawn_is_refused(old, new):
    setup = GAME.setup(4)
    with refused("bad_data"):
        GAME.start(replace(setup, data=setup.data.replace(old, new)))
