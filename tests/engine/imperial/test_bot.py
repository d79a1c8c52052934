from random import Random

from engine.imperial import events as e
from engine.imperial.game import GAME
from engine.simulate import self_play
from tests.support import tally_of


def test_easy_bots_invest_expand_and_tax_and_end_a_game_in_ten_to_twenty_five_rounds():
    for seed in range(8):
        played = list(self_play(GAME, GAME.setup(4), ["easy"] * 4, Random(seed)))
        kinds = [type(event) for each in played for event in each.events]
        assert 10 <= played[-1].after.board.round <= 25
        assert min(map(kinds.count, (e.Invested, e.ChipsPlaced, e.Taxed))) >= 10 and kinds.count(e.Built) >= 4


def test_an_easy_bot_beats_random_ones():
    assert tally_of(GAME, 4, ["easy", "random"], 8).levels["easy"].hits >= 7
