"""What a club player does, and the blunders that one would not make, from constructed positions."""

from random import Random

import pytest

from engine import bots
from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.game import GAME
from engine.requests import Turn
from tests.engine.imperial.europe import ANN, BO, CY, acting, armies, bonds, fleets, turn_of
from tests.support import tally_of

either_level = pytest.mark.parametrize("level", ["medium", "strong"])
LEADER = {"power": 15, "bonds": bonds(p9=BO, p16=BO), "chips": ("belgium", "holland", "denmark")}


def chosen(game, level):
    return bots.bot(GAME, level)(game.state, game.state.request.choice, {}, Random(0)).move


def played_out(game, level, turns=1):
    """Lets the bots play until so many more turns have begun."""
    while isinstance(game.state.request, Turn):
        game.play(chosen(game, level))
        turns -= game.board.phase == "rondel"
        if not turns:
            break
    return game


@either_level
def test_fleets_do_not_stay_in_harbour(level):
    game = turn_of("GB", "production2", goes_on=True, GB={"units": fleets(*["london", "liverpool"] * 4)})
    played_out(game, level)
    assert {unit.region for unit in game["GB"].units} == {"english_channel", "north_atlantic"}


@either_level
def test_an_army_that_blocks_a_factory_is_thrown_out(level):
    britain = {"factories": ("london", "sheffield"), "units": armies("liverpool")}
    invader = {"units": armies("sheffield", hostile=True)}
    game = played_out(turn_of("GB", "production2", goes_on=True, GB=britain, GE=invader), level)
    assert "sheffield" not in game.board.blocked


@either_level
def test_a_blocked_nation_with_no_army_imports_one_next_to_the_invader(level):
    britain = {"factories": ("london", "sheffield"), "treasury": 3, "units": fleets("english_channel")}
    invader = {"units": armies("sheffield", hostile=True)}
    game = played_out(turn_of("GB", "investor", goes_on=True, GB=britain, GE=invader), level)
    army = next(each for each in game.told(e.Imported) if each.unit == "army")
    assert "sheffield" in game.board.rules.land_by[army.region]


@either_level
def test_the_leader_s_factory_is_blocked_and_not_that_of_a_nation_that_the_bot_backs(level):
    austria = {"units": armies("prague"), "chips": ("romania", "west_balkan")}
    russia = {"factories": ("moscow", "warsaw"), "bonds": bonds(p6=ANN, p9=CY), "government": CY}
    game = played_out(acting("maneuver1", "AH", AH=austria, GE=LEADER, RU=russia), level)
    assert game.board.blocked == {"berlin"}


@either_level
def test_three_spare_armies_destroy_the_leader_s_factory(level):
    austria = {"units": armies(*["prague"] * 3), "chips": ("romania", "west_balkan")}
    game = played_out(acting("maneuver1", "AH", AH=austria, GE=LEADER), level)
    assert game["GE"].factories == ("hamburg",)


def test_fleets_are_lined_up_to_carry_an_army_over_two_seas():
    seas = ("english_channel", "bay_of_biscay")
    units = (*armies("london"), *fleets("london", "english_channel"))
    chips = (*seas, "north_sea", "north_atlantic", "belgium", "holland", "denmark", "norway")
    game = acting("maneuver1", "GB", GB={"units": units, "chips": chips})
    (army,) = (each for each in played_out(game, "medium").told(e.Moved) if each.unit == "army")
    assert army.seas == seas and army.region in game["GB"].chips


def test_a_fleet_sails_to_the_sea_over_which_it_can_also_carry_an_army():
    units = (*armies("london"), *fleets("english_channel"))
    game = acting("maneuver1", "GB", GB={"units": units, "chips": ("english_channel",)})
    fleet, army = played_out(game, "medium").told(e.Moved)
    assert army.seas == (fleet.region,) and len(game["GB"].chips) == 3


@either_level
@pytest.mark.parametrize(("at", "space"), [("investor", "import"), ("taxation", "factory")])
def test_a_nation_with_nothing_to_spend_does_not_stop_to_buy(level, at, space):
    assert chosen(turn_of("FR", at, cash=(0, 10, 10, 10), goes_on=True), level) != m.Advance(space)


@either_level
def test_a_stop_on_import_buys_units(level):
    assert played_out(acting("import", "FR", FR={"treasury": 5}), level).told(e.Imported)


@either_level
@pytest.mark.parametrize(("rival_s_cash", "ends"), [(10, True), (40, False)])
def test_the_game_is_ended_only_by_one_who_would_win_it(level, rival_s_cash, ends):
    france = {"power": 24, "chips": ("spain", "belgium", "portugal")}
    game = turn_of("FR", "maneuver2", cash=(10, rival_s_cash, 0, 0), goes_on=True, FR=france)
    assert (chosen(game, level) == m.Advance("taxation")) == ends


@pytest.mark.parametrize(("rival_s_cash", "strips"), [(12, True), (0, False)])
def test_a_nation_that_is_about_to_be_lost_is_stripped(rival_s_cash, strips):
    units = armies("paris", "paris", "paris")
    france = {"treasury": 9, "bonds": bonds(p6=BO, p9=ANN), "units": units}
    game = turn_of("FR", "production1", cash=(0, rival_s_cash, 0, 0), FR=france)
    assert (chosen(game, "medium") == m.Advance("investor")) == strips


def test_medium_beats_easy_bots():
    assert tally_of(GAME, 4, ["medium", "easy"], 12).levels["medium"].share >= 0.6


@pytest.mark.parametrize(
    "options", [{"advanced": True}, {"later_edition": True}, {"investor_card": False}], ids=str
)
@pytest.mark.parametrize("seats", [2, 6])
def test_medium_bots_finish_every_kind_of_game(seats, options):
    assert tally_of(GAME, seats, ["medium"], 1, **options).finished == 1
