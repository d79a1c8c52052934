"""What the table tells a player, and which questions need not be asked."""

from engine.imperial import outlook
from engine.imperial.game import GAME
from engine.imperial.moves import Convoy, March
from engine.values import Pass
from tests.engine.imperial.europe import ANN, CY, acting, armies, bonds, fleets, turn_of


def obvious(game):
    return GAME.obvious_move(game.board, game.state.request.choice)


def test_a_flag_is_at_risk_only_if_a_rival_can_afford_more_than_the_margin():
    for cash, at_risk in ((5, False), (6, True)):
        game = turn_of("AH", cash=(50, 0, cash, 0), AH={"bonds": bonds(p4=CY, p9=ANN)})
        assert outlook.margin(game["AH"]) == 5 and outlook.interest_due(game.board, game["AH"]) == 6
        assert outlook.can_be_outbid(game.board, game["AH"]) == at_risk


def test_a_government_that_cannot_pay_for_a_factory_need_not_be_asked():
    assert obvious(acting("factory", "AH", cash=(4, 9, 9, 9))) == Pass()
    assert obvious(acting("factory", "AH", cash=(5, 9, 9, 9))) is None


def test_a_convoy_is_a_real_choice_only_while_another_army_could_embark():
    def sailing(other):
        units = armies("rome", other) + fleets("western_med", "ionian_sea")
        return acting("maneuver1", "IT", IT={"units": units}).play(March("rome", "tunis"))

    assert obvious(sailing("sweden")) == Convoy("ionian_sea")
    assert obvious(sailing("naples")) is None
