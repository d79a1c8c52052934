"""IM-77 to IM-92, IM-107 and IM-108: interest, bonds and governments."""

import pytest

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.game import GAME
from engine.values import Pass
from tests.engine.imperial.europe import ANN, BO, CY, DI, acting, bonds, turn_of
from tests.support import refused

SHARED = bonds(p4=CY, p6=BO, p12=ANN)
ALL_GOVERN = {"IT": {}, "FR": {"government": CY}, "GB": {"government": DI}}


def test_a_nation_cannot_stop_on_investor_if_nobody_can_fund_the_others_interest():
    def game(at, cash):
        return turn_of("AH", at, cash=(cash, 0, 0, 0), AH={"bonds": SHARED, "treasury": 2})

    assert m.Advance("investor") in game("factory", 3).legal(m.Advance)
    for at, cash in (("factory", 2), ("taxation", 4)):
        with refused("interest_unpayable"):
            game(at, cash).play(m.Advance("investor"))


@pytest.mark.parametrize(("treasury", "government", "left"), [(12, 15, 2), (7, 12, 0), (2, 7, 0)])
def test_the_others_are_paid_first_and_the_government_takes_what_is_left_or_makes_it_up(
    treasury, government, left
):
    game = acting("investor", "AH", card=DI, AH={"bonds": SHARED, "treasury": treasury})
    assert (game.board.cash, game["AH"].treasury) == ((government, 13, 12, 12), left)


def test_each_flagless_player_is_asked_once_after_the_card_and_the_card_moves_one_seat():
    game, asked = acting("investor", "AH", card=CY), []
    while game.due is not None:
        asked.append(game.due)
        game.play(Pass())
    assert (asked, game.board.card) == ([CY, DI, BO], DI)


def test_whoever_loses_their_last_flag_does_not_invest_in_that_turn():
    game = acting("investor", "AH", **ALL_GOVERN).play(m.Invest("AH", 12))
    assert (game.due, game["AH"].government) == (None, BO)


def test_equal_credit_keeps_a_flag_and_challengers_who_tie_go_clockwise_from_the_card():
    game = acting("investor", "AH", AH={"bonds": bonds(p2=BO, p6=ANN)}, **ALL_GOVERN).play(m.Invest("AH", 4))
    assert game["AH"].government == ANN
    for card, winner in ((BO, CY), (DI, DI), (ANN, CY)):
        tied = {"bonds": bonds(p2=CY, p4=CY, p6=DI), "treasury": 9}
        assert (
            acting("investor", "AH", card=card, AH=tied, **ALL_GOVERN).play(Pass())["AH"].government == winner
        )


def test_an_upgrade_is_within_one_nation_and_frees_the_old_bond_at_once():
    game = acting("investor", "AH", IT={})
    with refused("bad_upgrade"):
        game.play(m.Invest("FR", 12, trade=9))
    game.play(m.Invest("IT", 20, trade=9), m.Invest("IT", 9))
    assert game["IT"].bonds == bonds(p9=CY, p20=BO) and game.board.cash[BO] == 1


def test_leaving_the_investor_space_is_not_passing_it():
    assert not turn_of("AH", "investor").play(m.Advance("taxation")).told(e.CardPaid)


def passing(treasury, **options):
    return turn_of("AH", "factory", AH={"treasury": treasury}, IT={}, options=options).play(
        m.Advance("maneuver2")
    )


def test_a_swiss_bank_may_force_a_stop_that_the_treasury_can_pay_and_the_planned_move_is_then_free():
    game = passing(4, later_edition=True)
    assert game.due == CY and game.play(Pass()).due == DI
    game.play(m.ForceStop())
    assert (game["AH"].rondel, game.board.cash[ANN], game["AH"].treasury) == (3, 14, 0)
    assert passing(4, later_edition=True).play(Pass(), Pass()).board.cash[ANN] == 4
    assert not passing(4).legal(m.ForceStop)


def seven_owed_and_five_held(cash, revision=GAME.revision):
    austria = {"treasury": 5, "bonds": bonds(p6=CY, p9=ANN)}
    options = {"later_edition": True}
    game = turn_of("AH", "production1", cash, options=options, revision=revision, AH=austria, IT={})
    return game.play(m.Advance("import"))


def test_a_swiss_bank_may_give_what_the_treasury_lacks_and_then_force_the_stop():
    game = seven_owed_and_five_held((10, 10, 2, 1))
    assert game.due == CY and game.legal(m.ForceStop) == [m.ForceStop(2)]
    with refused("value_not_offered"):
        game.play(m.ForceStop())
    game.play(m.ForceStop(2))
    assert (game["AH"].rondel, game["AH"].treasury, game.board.cash[:3:2]) == (3, 0, (14, 3))


def test_a_swiss_bank_that_cannot_make_up_the_interest_is_not_asked():
    assert seven_owed_and_five_held((10, 10, 2, 1)).play(Pass()).board.phase == "import"


def test_in_a_game_of_the_first_revision_the_treasury_alone_must_pay():
    assert seven_owed_and_five_held((10, 10, 10, 10), revision=1).board.phase == "import"
    assert GAME.codec.encode_move(m.ForceStop()) == b'{"type":"force_stop"}'


def test_without_the_card_everyone_may_invest_in_the_nation_that_moved_and_the_flagless_in_any():
    game = acting(
        "maneuver1", "IT", IT={"government": BO}, AH={"government": ANN}, options={"investor_card": False}
    )
    choices = []
    while game.due is not None:
        choices.append((game.due, len({move.nation for move in game.legal(m.Invest)})))
        game.play(Pass())
    assert choices == [(BO, 1), (CY, 6), (DI, 6), (ANN, 1)] and game.board.cash == (10,) * 4


def test_a_gift_at_the_rondel_can_make_the_investor_space_legal():
    game = turn_of("AH", "factory", cash=(0, 5, 0, 0), AH={"bonds": SHARED})
    assert m.Advance("investor") not in game.legal(m.Advance)
    assert m.Advance("investor") in game.aside(BO, m.Gift("AH", 5)).legal(m.Advance)


def test_a_government_that_gives_its_fare_away_while_the_banks_decide_must_choose_again():
    game = passing(4, later_edition=True).aside(ANN, m.Gift("AH", 9))
    assert game.board.planned == "maneuver2"
    assert game.play(Pass(), Pass()).due == ANN and (game["AH"].rondel, game.board.planned) == (0, None)


def test_the_later_edition_s_thirty_bond_can_be_bought():
    game = acting("investor", "AH", cash=(0, 28, 0, 0), options={"later_edition": True}).play(
        m.Invest("RU", 30)
    )
    assert (game["RU"].government, game["RU"].treasury) == (BO, 30)


def test_without_the_card_passing_investor_does_nothing_and_an_ungoverned_nation_can_be_bought():
    no_card = {"investor_card": False}
    game = turn_of("AH", "production1", options=no_card).play(m.Advance("production2"), m.Produce())
    assert not game.told(e.CardPaid) and not game.told(e.InterestPaid)
    game = turn_of("IT", IT={"government": None, "bonds": ()}, options=no_card)
    assert game.play(m.Invest("IT", 2), m.Invest("IT", 4), Pass(), Pass())["IT"].government == BO
