"""IM-49 to IM-76: fleets, armies, battles, occupation and chips."""

import pytest

from engine.imperial import moves as m
from engine.imperial import orders
from engine.imperial.game import shipped
from engine.values import Pass
from tests.engine.imperial.europe import ANN, BO, CY, acting, armies, fleets
from tests.support import refused


def maneuver(nation, *units, **others):
    own = {"units": sum(units, ()), **others.pop("own", {})}
    return acting("maneuver1", nation, **{nation: own}, **others)


def reach(game, origin):
    return {move.to for move in game.legal(m.March | m.Sail) if move.origin == origin}


def test_a_fleet_leaves_harbour_only_for_its_own_sea_even_from_a_blocked_province():
    game = maneuver("GB", fleets("london"), FR={"units": armies("london", hostile=True)})
    assert reach(game, "london") == {"english_channel"}
    with refused("harbour_s_own_sea"):
        game.play(m.Sail("london", "north_sea"))


def test_no_fleet_moves_after_an_army_and_no_unit_moves_twice():
    game = maneuver("IT", fleets("naples"), armies("rome", "venice")).play(m.March("rome", "genoa"))
    with refused("fleets_first"):
        game.play(m.Sail("naples", "western_med"))
    with refused("no_unit_to_move"):
        game.play(m.March("genoa", "rome"))


def test_a_fleet_carries_one_army_a_turn_even_after_a_hostile_entry():
    game = maneuver("GB", fleets("london"), armies("london", "london")).play(
        m.Sail("london", "english_channel")
    )
    assert reach(game.play(m.March("london", "brest", hostile=True)), "london") == {
        "liverpool",
        "sheffield",
        "edinburgh",
    }


def test_the_government_chooses_a_convoy_s_route_only_where_another_army_could_need_the_fleets():
    navy = fleets("north_sea", "english_channel")
    game = maneuver("GB", navy, armies("london", "london")).play(m.March("london", "holland"))
    assert game.legal(m.Convoy) == [m.Convoy("english_channel"), m.Convoy("north_sea")]
    game.play(m.Convoy("english_channel"))
    assert "norway" in reach(game, "london") and "belgium" not in reach(game, "london")
    assert maneuver("GB", navy, armies("london")).play(m.March("london", "holland")).due is None


def test_only_the_blocked_province_loses_its_railway():
    game = maneuver(
        "GE", armies("cologne", "berlin", "holland"), RU={"units": armies("berlin", hostile=True)}
    )
    assert {"berlin", "denmark", "vienna"} <= reach(game, "cologne") and "danzig" not in reach(
        game, "cologne"
    )
    assert {"danzig", "cologne"} <= reach(game, "berlin") and "holland" not in reach(game, "berlin")
    assert "munich" in reach(game, "holland") and "berlin" not in reach(game, "holland")


def test_foreign_units_stop_neither_a_train_nor_a_convoy():
    game = maneuver(
        "GE", armies("hamburg"), fleets("baltic_sea"), RU={"units": armies("berlin") + fleets("baltic_sea")}
    )
    assert {"warsaw", "sweden"} <= reach(game, "hamburg")


def test_a_battle_takes_one_pair_and_others_are_asked_in_nation_order_until_one_fights():
    others = {"RU": {"units": armies("romania") * 2, "government": CY}, "IT": {"units": armies("romania")}}
    game = maneuver("AH", armies("budapest", "romania"), **others).play(
        m.March("budapest", "romania"), Pass()
    )
    assert game.due == BO and game.play(Pass()).due == CY
    game.play(m.Fight("army"))
    assert [len(game[each].units) for each in ("AH", "IT", "RU")] == [1, 1, 1] and game.due == ANN
    assert game.play(Pass()).due is None


def test_two_nations_of_one_government_may_fight():
    game = maneuver("AH", armies("romania"), RU={"units": armies("romania"), "government": ANN})
    assert game.play(m.Attack("romania", "RU", "army", "army")).posts("RU") == []


@pytest.mark.parametrize("kind", ["army", "fleet"])
def test_an_army_and_a_harboured_fleet_both_fall_and_whoever_calls_the_battle_chooses(kind):
    left = [("naples", "fleet" if kind == "army" else "army")]
    for moves in ([m.Attack("naples", "IT", kind, "army")], [Pass(), m.Fight(kind)]):
        game = maneuver("AH", armies("rome"), IT={"units": armies("naples") + fleets("naples")})
        game.play(m.March("rome", "naples"), *moves)
        assert (game.posts("AH"), game.posts("IT")) == ([], left)


def test_the_owner_of_a_mixed_stack_chooses_which_army_is_lost():
    guests = armies("prague") + armies("prague", hostile=True)
    game = maneuver("AH", armies("prague"), GE={"units": guests}).play(
        m.Attack("prague", "GE", "army", "army")
    )
    assert game.due == BO and game.play(m.Lose("army")).posts("GE") == [("prague", "hostile")]


def test_an_army_changes_stance_instead_of_moving_and_turning_hostile_counts_as_arriving():
    game = maneuver("GE", armies("prague", "prague"), AH={"units": armies("prague")})
    game.play(m.ChangeStance("prague", True), Pass())
    assert game.due == BO and game.play(Pass()).posts("GE") == [("prague", "army"), ("prague", "hostile")]
    assert not any(move.was_hostile for move in game.legal(m.March))
    game = maneuver("GE", armies("prague", hostile=True), AH={"units": armies("prague")})
    assert game.play(m.ChangeStance("prague", False)).due == ANN and not game.board.blocked


def test_the_stance_already_chosen_in_a_province_is_offered_first():
    for hostile in (False, True):
        game = maneuver("GE", armies("berlin", "berlin")).play(m.March("berlin", "prague", hostile))
        assert next(move for move in game.legal(m.March) if move.to == "prague").hostile is hostile


def test_the_last_factory_that_works_cannot_be_blocked():
    game = maneuver("GE", armies("munich", "vienna"), RU={"units": armies("budapest", hostile=True)})
    for move in (m.March("munich", "vienna", hostile=True), m.ChangeStance("vienna", True)):
        with refused("last_factory"):
            game.play(move)
    assert game.play(m.March("munich", "vienna")).posts("GE") == [("vienna", "army")] * 2


def test_destroying_a_factory_costs_three_armies_needs_no_defender_and_may_be_declined():
    siege = armies(*["vienna"] * 4, hostile=True)
    game = maneuver("GE", siege).play(m.Destroy("vienna"))
    assert (game["AH"].factories, len(game["GE"].units), game.due) == (("budapest",), 1, ANN)
    assert maneuver("GE", siege).play(Pass()).state.agenda == ()
    with refused("cannot_destroy"):
        maneuver("GE", siege, AH={"units": armies("vienna")}).play(m.Destroy("vienna"))


def test_the_nation_left_alone_gets_the_chip_and_a_province_never_gets_one():
    game = maneuver(
        "AH",
        armies("romania", "vienna"),
        own={"chips": ("romania", "greece")},
        RU={"units": armies("romania", "lemberg")},
    )
    game.play(m.March("romania", "budapest"), Pass())
    assert (game["AH"].chips, game["RU"].chips) == (("greece",), ("romania",))


def test_with_too_few_chips_the_government_chooses_and_a_foreign_chip_is_still_removed():
    nine = ("spain", "portugal", "morocco", "algeria", "tunis", "norway", "sweden", "denmark", "holland")
    game = maneuver("AH", armies("greece", "romania"), own={"chips": nine}, RU={"chips": ("romania",)}).play(
        Pass()
    )
    game.play(m.PlaceChips(("greece",)))
    assert (game["AH"].chips, game["RU"].chips) == ((*nine, "greece"), ())


@pytest.mark.parametrize(
    ("against", "hostile", "answer"),
    [
        ("all", False, m.Fight("army")),
        ("invaders", True, m.Fight("army")),
        ("invaders", False, Pass()),
        ("nobody", True, Pass()),
    ],
)
def test_a_standing_order_decides_whether_its_own_nation_fights(against, hostile, answer):
    game = maneuver("GE", armies("berlin"), AH={"units": armies("prague")})
    choice = game.play(m.March("berlin", "prague", hostile), Pass()).state.request.choice
    assert orders.follow(game.board, choice, orders.Defend(1, "AH", against)) == answer
    assert orders.follow(game.board, choice, orders.Defend(1, "IT", against)) is None


def test_a_hostile_army_may_move_from_one_of_two_factories_to_the_other():
    game = maneuver("GE", armies("budapest", hostile=True)).play(m.March("budapest", "vienna", True, True))
    assert game.board.blocked == {"vienna"}


def test_changing_stance_is_no_march_and_leaves_the_fleets_free_to_move():
    game = maneuver("GE", armies("prague"), fleets("hamburg")).play(m.ChangeStance("prague", True))
    assert reach(game, "hamburg") == {"north_sea"}


def test_a_fleet_in_harbour_is_enough_to_save_a_factory():
    assert not maneuver("GE", armies(*["naples"] * 3, hostile=True), IT={"units": fleets("naples")}).legal(
        m.Destroy
    )


NEUTRAL = tuple(
    region.id for region in shipped().regions if not region.home and region.id not in ("greece", "romania")
)


@pytest.mark.parametrize(("later", "supply"), [(False, 10), (True, 15)])
def test_a_nation_with_no_chips_left_places_none_unless_it_has_just_lost_one(later, supply):
    full = {"own": {"chips": NEUTRAL[:supply]}, "options": {"later_edition": later}}
    assert maneuver("AH", armies("greece"), **full).play(Pass())["AH"].chips == NEUTRAL[:supply]
    game = maneuver("AH", armies("greece"), **full, RU={"units": armies(NEUTRAL[0])}).play(Pass())
    assert game["AH"].chips == (*NEUTRAL[1:supply], "greece")


def test_an_inactive_nation_s_own_government_chooses_among_its_last_chips():
    game = maneuver("AH", armies("vienna"), RU={"units": armies("greece", "romania"), "chips": NEUTRAL[:9]})
    assert game.play(Pass()).due == BO and game.play(m.PlaceChips(("romania",)))["RU"].chips[-1] == "romania"


def test_a_gift_in_the_middle_of_a_battle_leaves_the_question_as_it_was():
    game = maneuver("GE", armies("berlin"), AH={"units": armies("prague")}).play(
        m.March("berlin", "prague"), Pass()
    )
    assert game.aside(CY, m.Gift("GE", 1)).play(m.Fight("army")).posts("GE") == []
