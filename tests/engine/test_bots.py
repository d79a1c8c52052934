"""The levels, the search, and the sums that a simulation reports."""

import hashlib
from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import bots, registry, simulate
from engine.doges.events import Revealed
from engine.doges.game import GAME as DOGES
from engine.requests import choices_of
from engine.simulate import Summary, line_up
from engine.tally import Share, Tally, mean_and_margin
from tests.engine.mini.game import GAME as MINI
from tests.engine.playthrough import BRIEF
from tests.support import refused, tally_of

# `easy` is the yardstick of every figure in docs/bots.md. If one of these changes, measure them again.
FROZEN = {"doges": "fe01e188c0e9", "imperial": "dcb51c3ecb21", "law": "6781bed9fda2", "ming": "ac9554e15de1"}


@pytest.mark.parametrize("name", FROZEN)
def test_easy_plays_as_it_did_when_it_was_measured(name):
    game, digest = registry.load(name), hashlib.sha256()
    for played in simulate.self_play(
        game, game.setup(5, {"rounds": 8} if name == "law" else {}), ["easy"] * 5, Random(0)
    ):
        digest.update(msgspec.json.encode(played.given))
    assert digest.hexdigest()[:12] == FROZEN[name]


def test_the_search_needs_only_a_strategy_to_beat_chance_at_a_new_game():
    assert tally_of(MINI, 3, ["strong", "random"], 20).levels["strong"].share >= 0.7


def test_a_strong_bot_beats_easy_ones_at_doges():
    assert tally_of(DOGES, 4, ["strong", "easy"], 4).levels["strong"].share >= 0.45


def test_the_strong_bot_doubts_a_seat_that_has_lied_and_trusts_one_that_has_not():
    games = simulate.self_play(DOGES, DOGES.setup(4), ["easy"] * 4, Random(0))
    state = next(each.before for each in games if each.before.board.phase == "bidding")
    proposal = state.board.proposals[0]
    seal = next(each for each in state.seals if each.token == proposal.token)

    def believed(**record):
        board = state.board.with_seat(seal.seat, replace(state.board.seats[seal.seat], **record))
        guesses = (DOGES.strategy.suspect(board, seal, Random(seed)) for seed in range(200))
        return sum(each.effect == proposal.announced for each in guesses)

    assert believed(record=(False,) * 4) < 60 < believed() < 140 < believed(record=(True,) * 4)


def test_each_revealed_announcement_goes_on_its_author_s_record():
    *_, last = games = list(simulate.self_play(DOGES, DOGES.setup(4), ["easy"] * 4, Random(0)))
    told = [event for each in games for event in each.events if isinstance(event, Revealed)]
    lies = Counter(each.seat for each in told if each.effect != each.announced)
    board = last.after.board
    assert [seat.lies for seat in board.seats] == [lies[seat] for seat in range(4)] and lies
    assert sum(seat.truths + seat.lies for seat in board.seats) == len(told)


@pytest.mark.parametrize("name", registry.GAMES)
def test_fixed_strategies_make_legal_moves_and_cannot_be_seated_in_a_real_game(name):
    game = registry.load(name)
    for habit, choose in bots.habits(game).items():
        setup = game.setup(4, BRIEF.get(name, {}))
        for played in simulate.self_play(game, setup, [habit, habit, "random", "random"], Random(0)):
            for choice in choices_of(played.before.request):
                game.check(played.before, choice.seat, choose(played.before, choice, {}, Random(0)))
        with refused("unknown_level"):
            bots.bot(game, habit)


def test_each_level_sits_in_each_competing_seat_equally_often():
    law = registry.load("law")
    seatings = [line_up(law, 5, ["strong", "easy"], number) for number in range(8)]
    assert [each.index("strong") for each in seatings] == [1, 2, 3, 4] * 2
    assert all(each.count("easy") == 4 for each in seatings)


def test_an_interval_is_wilson_s():
    assert Share(10, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert Share(100, 50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


def test_a_mean_counts_the_games_in_which_nothing_happened():
    assert mean_and_margin({2: 1, 4: 1}, 4) == pytest.approx((1.5, 1.96 * (11 / 3 / 4) ** 0.5))


def test_a_shared_win_is_split_and_an_unfinished_game_is_left_out_of_the_shares():
    game = Summary(["easy", "random", "random"], [None] * 3, (0, 1), None, 3, 9, Counter())
    tally = Tally(MINI, MINI.setup(3), [game, game._replace(winners=())])
    assert (tally.games, tally.finished, tally.decisions) == (2, 1, 18)
    assert [each.hits for each in tally.seats.values()] == [0.5, 0.5, 0]
    assert [each.times_fair for each in tally.levels.values()] == pytest.approx([1.5, 0.75])
