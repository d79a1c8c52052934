"""What the table remembers, and what the bots do about it."""

from random import Random

import pytest

from engine import bots
from engine.doges import memory
from engine.doges.game import GAME
from engine.doges.moves import Back, Corrupt, Defame, Stake
from engine.doges.phases.bidding import Bidding
from engine.doges.phases.corruption import Corruption
from engine.doges.phases.defamation import Defamation
from engine.doges.phases.enactment import Enactment
from engine.doges.phases.proposals import Proposals
from engine.doges.phases.round import End
from engine.doges.state import Bid, Edict, Share
from engine.values import Pass
from tests.engine.doges.palace import ANN, BO, COMMON, CY, REVISED, SELFISH, Palace, decree, seat


def chosen(palace, number, level="easy"):
    return bots.bot(GAME, level)(palace.state, palace.choice(number), {}, Random(0))


def asked_to_back(record=(), grudges=(), name="alpha", effect=COMMON, announce=COMMON):
    seats = [seat(name, record=record), seat(doges=20, grudges=grudges), seat()]
    palace = Palace(Proposals(), Bidding(), Enactment(), End(), seats=seats, numbers=REVISED, round=9)
    return palace.propose(ANN, name, effect, announce=announce).roll(50)


def test_a_bluff_is_resented_by_its_backers_and_by_those_it_harms_until_truths_make_amends():
    board = asked_to_back(name="levy", effect=SELFISH).play(BO, Back("levy", 20)).board
    feelings = []
    for _ in range(3):
        feelings.append([memory.feeling(board, each, ANN) for each in (BO, CY)])
        board = memory.with_revealed(board, Edict(ANN, "alpha", COMMON), was_true=True)
    assert feelings == [["grudge", "grudge"], ["grudge", "trust"], ["trust", "trust"]]
    assert board.seats[ANN].record == (False, True, True, True)


def test_a_bluff_that_harms_nobody_is_still_doubted_and_honest_selfishness_is_no_lie():
    assert memory.feeling(asked_to_back(effect=SELFISH).play(BO, Pass()).board, BO, ANN) == "doubt"
    frank = asked_to_back(name="levy", effect=SELFISH, announce=SELFISH).play(BO, Pass())
    assert memory.feeling(frank.board, BO, ANN) == "trust"


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize(
    ("record", "grudges", "backs"),
    [((True, True), (), True), ((True, False), (), False), ((False, True), (ANN,), False)],
)
def test_a_bot_backs_only_a_seat_that_it_trusts(level, record, grudges, backs):
    seats = [
        seat("alpha", record=record),
        seat(doges=20, grudges=grudges, seals=4),
        seat(seals=4, doges=10, spent=2),
    ]
    palace = Palace(Proposals(), Bidding(), Enactment(), End(), seats=seats, numbers=REVISED, round=8)
    assert isinstance(chosen(palace.propose(ANN, "alpha").roll(50), BO, level).move, Back) == backs


def test_announcing_a_selfish_effect_wins_no_backer():
    assert chosen(asked_to_back((True,), effect=SELFISH, announce=SELFISH), BO).move == Pass()


def test_a_bot_stays_in_a_contest_that_it_could_win():
    seats = [seat("alpha", doges=30), seat("beta"), seat()]
    for die, stays in ((70, True), (10, False)):
        palace = Palace(Proposals(), Bidding(), seats=seats, numbers=REVISED)
        palace.propose(ANN, "alpha").propose(BO, "beta").roll(die, 100)
        assert isinstance(chosen(palace, ANN).move, Stake) == stays


@pytest.mark.parametrize("grudges", [(), (ANN,)])
def test_a_bot_corrupts_defames_and_aims_at_a_liar_where_it_would_leave_another_alone(grudges):
    seats = [seat(), seat("theft", grudges=grudges), seat(seals=1)]
    front = Bid(ANN, "alpha", False, 90, 90, (Share(ANN, 90, 90),))
    palace = Palace(Corruption(), seats=seats, contest=(front, Bid(BO, "beta", False, 10, 10)))
    assert isinstance(chosen(palace, BO).secret, Corrupt) == bool(grudges)

    bids = (front, Bid(BO, "beta", False, 10, 10), Bid(CY, "gamma", False, 100, 150))
    assert (chosen(Palace(Defamation(), seats=seats, contest=bids), BO).move == Defame()) == bool(grudges)

    palace = Palace(Proposals(), seats=seats, decree=decree())
    assert chosen(palace, BO).secret.target == (ANN if grudges else CY)
