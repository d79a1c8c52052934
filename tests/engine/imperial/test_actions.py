"""IM-32 to IM-48 and IM-93 to IM-103: the rondel, industry, taxation and the score."""

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial import scoring
from tests.engine.imperial.europe import ANN, BO, CY, DI, acting, armies, bonds, turn_of
from tests.support import refused


def spaces(game):
    return [move.space for move in game.legal(m.Advance)]


def test_a_nation_moves_one_to_six_spaces_and_only_as_far_as_its_government_can_pay():
    assert len(spaces(turn_of("AH"))) == 8 and len(spaces(turn_of("AH", "import"))) == 6
    game = turn_of("AH", "import", cash=(3, 0, 0, 0))
    assert spaces(game) == ["production2", "maneuver2", "taxation", "factory"]
    for space, rule in (
        ("import", "rondel_too_far"),
        ("investor", "rondel_too_far"),
        ("production1", "cash_short"),
    ):
        with refused(rule):
            game.play(m.Advance(space))
    assert game.play(m.Advance("factory")).board.cash[ANN] == 1


def test_a_space_may_be_chosen_though_its_action_does_nothing():
    assert acting("maneuver1", "AH").state.agenda == ()


def test_a_short_treasury_is_made_up_by_a_gift_on_offer_or_by_another_player_s():
    game = acting("factory", "AH", AH={"treasury": 2}).play(m.Build("prague", gift=3))
    assert (game.board.cash[ANN], game["AH"].treasury, game["AH"].factories[-1]) == (7, 0, "prague")
    game = acting("factory", "AH", cash=(0, 5, 0, 0))
    with refused("treasury_short"):
        game.play(m.Build("prague"))
    assert "prague" in game.aside(BO, m.Gift("AH", 5)).play(m.Build("prague"))["AH"].factories


def test_a_blocked_province_neither_builds_produces_imports_nor_pays_tax_and_a_friend_blocks_nothing():
    guests = {"units": armies("vienna", "prague", hostile=True) + armies("budapest", "lemberg")}
    build, produce, imports = (
        acting(s, "AH", AH={"treasury": 9}, GE=guests) for s in ("factory", "production1", "import")
    )
    assert {move.province for move in build.legal(m.Build)} == {"lemberg", "trieste"}
    assert {move.province for move in imports.legal(m.Import)} == {"budapest", "lemberg", "trieste"}
    with refused("province_blocked"):
        produce.play(m.ProduceAt(("vienna",), ()))
    assert produce.play(m.Produce()).posts("AH") == [("budapest", "army")]
    assert acting("taxation", "AH", GE=guests).told(e.Taxed)[0].revenue == 2


def test_any_factory_may_be_left_idle():
    assert acting("production1", "IT").play(m.ProduceAt((), ("naples",))).posts("IT") == [("naples", "fleet")]


def test_at_the_unit_limit_the_government_chooses_the_factory_and_a_refusal_names_the_limit():
    game = acting("production1", "AH", AH={"units": armies(*["prague"] * 9)})
    assert not game.legal(m.Produce)
    with refused("unit_limit") as caught:
        game.play(m.ProduceAt(("vienna", "budapest"), ()))
    assert caught.value.facts == {"most": 10}
    assert ("budapest", "army") in game.play(m.ProduceAt(("budapest",), ())).posts("AH")
    with refused("unit_limit"):
        acting("import", "GB", GB={"treasury": 3, "units": armies(*["london"] * 6)}).play(
            m.Import("army", "london")
        )


def test_imports_stop_at_three_and_never_make_a_treasury_negative():
    game = acting("import", "AH", AH={"treasury": 5}).play(*[m.Import("fleet", "trieste")] * 3)
    assert (game.due, game["AH"].treasury) == (None, 2)
    game = acting("import", "AH", AH={"treasury": 1}).play(m.Import("army", "prague"))
    with refused("treasury_short"):
        game.play(m.Import("army", "prague"))


def test_the_last_taxation_pays_in_full_and_no_investor_turn_follows_it():
    nation = {"power": 24, "chips": ("spain", "portugal", "tunis")}
    game = turn_of("AH", "maneuver1", AH=nation).play(m.Advance("taxation"))
    assert (game["AH"].power, game["AH"].treasury, game.board.cash) == (25, 7, (8, 10, 10, 10))
    assert game.told(e.GameEnded) and not game.told(e.CardPaid)


def test_a_shorter_game_ends_at_its_goal():
    nation = {"power": 9, "chips": ("spain", "portugal")}
    assert acting("taxation", "AH", AH=nation, options={"goal": 10}).board.phase == "over"


def test_ties_go_down_the_nations_by_power_then_by_their_order_and_are_shared_at_last():
    def ranking(**nations):
        board = turn_of("AH", AH={"bonds": ()}).board
        for id, (power, held) in nations.items():
            board = board.with_nation(id, power=power, bonds=held)
        return scoring.ranking(board)

    assert ranking(GE=(4, ()), FR=(3, bonds(p2=CY)), AH=(1, bonds(p25=BO))) == ((CY,), (BO,), (ANN, DI))
    assert ranking(RU=(3, bonds(p25=BO)), IT=(3, bonds(p2=DI))) == ((DI,), (BO,), (ANN, CY))


def test_a_destroyed_factory_s_site_may_be_built_on_again():
    game = acting("factory", "AH", AH={"factories": ("budapest",), "treasury": 5}).play(m.Build("vienna"))
    assert game["AH"].factories == ("budapest", "vienna")
