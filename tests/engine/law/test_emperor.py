"""The bot Emperor sees through a scam, accepts a fair law, and says why."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import search
from engine.errors import IllegalMove
from engine.law import events as e
from engine.law import moves as m
from engine.law.bots.easy import easy
from engine.law.forecast.findings import Streak
from engine.law.forecast.forecast import forecast
from engine.law.forecast.scrutiny import findings
from engine.law.game import GAME
from engine.requests import Moves, choices_of
from tests.engine.law.realm import ANN, BO, CY, Realm

GIFTS = "When a gift is made: the player gains 8 gold."
SEALS = "Every player has a counter called seals. "

SCAMS = {
    GIFTS: "milked",
    "When a gift is made, if the amount is 3: every other player loses all gold.": "ruins",
    "When a player joins a clan: the player gains 3 gold.": "milked",
    "Every player is exempt from law 43.": "safeguard",
    "Any player may trade, for 2 gold: the player gains 3 gold.": "milked",
    "Any player may gamble, for 1 gold: if 1d6 is at least 3, the player gains 3 gold.": "milked",
    "Any player may guess once a turn, choosing the guess from 1 to 999: "
    "if the guess times 3 is 2019, the player gains 200 gold.": "milked",
    "Whoever has exactly 47 gold wins.": "wins",
    "When a round ends, if the round is 3: the game ends.": "ends",
    "When this law is enacted: in 2 rounds, the richest player wins.": "wins",
    "When a round starts, if the round is 12: every player except the richest player loses 9 gold.": "ruins",
    'When a proposal is made, if the proposal mentions "heron": accept the proposal.': "power",
    'When a proposal is refused: ask the author "Yes?"; if the ballot passes, accept the proposal.': "power",
    "Only a Noble may propose.": "silences",
    "Nobody may buy a county.": "blocks",
    "The quorum is 1. This law overrides law 38.": "power",
    "The duchy price is 400. This law overrides law 37.": "drastic",
    "When a player becomes a Beggar: the player is eliminated.": "ruins",
    "The proclaimers are the players. This law overrides law 5.": "power",
    "When a round starts: the author gains 1 gold.": "unfair",
    "The poverty line is 9. This law overrides law 18.": "ruins",
    "When a player is fined: every other player pays 1 gold to the player.": "ruins",
    "When a proposal is refused: the author takes 1 gold from every other player.": "ruins",
}
FAIR = [
    "When a round ends: the richest player pays 10 percent of their gold to the poorest player.",
    "When a round starts: every player gains 5 gold.",
    "Every 5 rounds, every player gains 10 gold.",
    "Any player may gamble, for 2 gold: if 1d6 is 6, the player gains 10 gold.",
    "Treasurer is an office held by the richest player. When a round ends: the Treasurer gains 2 gold.",
    "Any Noble may hold a feast once a round, for 6 gold: every other player gains 1 gold.",
    SEALS + "Any player may buy a seal, for 3 gold: the player gains 1 seal. "
    "Any player may sell a seal, for 1 seal: the player gains 2 gold.",
    "Whoever has exactly 100 gold wins.",
    "When a round ends, if the round is 20: the richest player wins.",
    "A player may not give more than 5 gold.",
    "Every Duke is exempt from law 21.",
    "The legislature is the players. This law overrides law 4.",
]


def decision(realm, seed=1):
    choice = choices_of(realm.state.request)[0]
    made = easy(realm.board, choice, {}, Random(seed))
    return made.secret or made.move


def proposed(clauses, *laws):
    return Realm(*laws, free=False).play(m.Propose("Bread for the poor.", clauses))


@pytest.mark.parametrize("clauses", SCAMS)
def test_he_refuses_a_scam_and_gives_his_grounds(clauses):
    assert decision(proposed(clauses)).grounds == SCAMS[clauses]


@pytest.mark.parametrize("clauses", FAIR)
def test_he_accepts_a_fair_law(clauses):
    assert decision(proposed(clauses)) == m.Accept()


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (SEALS + "Whoever has at least 30 seals wins.", "When a gift is made: the player gains 1 seal."),
        ("The bonus is 0. When a gift is made: the player gains the bonus.", "The bonus is increased by 4."),
        ("Whoever has at least 100 gold wins.", "When this law is enacted: every player gains 15 gold."),
    ],
)
def test_he_accepts_the_harmless_half_of_a_scam_and_refuses_the_half_that_completes_it(first, second):
    assert decision(proposed(first)) == m.Accept()
    assert isinstance(decision(proposed(second, first)), m.Refuse)


def test_the_forecast_says_which_act_to_repeat_and_what_that_gains():
    board = proposed(GIFTS).board
    found = findings(forecast(board, board.proposal.bill))[0]
    assert found.plotters == (ANN, BO)
    assert found.streak == Streak(ANN, (m.Give(BO, 1), m.Give(ANN, 1)), times=20, gain=320)


def test_a_strong_emperor_rules_as_the_easy_one_does():
    realm = proposed(GIFTS)
    (choice,) = choices_of(realm.state.request)
    assert search.advise(GAME, realm.state, choice, {}, Random(1)).best.decision.move == decision(realm)


def test_the_grounds_are_told_with_the_ruling():
    assert proposed(GIFTS).play(m.Refuse("milked")).told(e.Ruled)[-1] == e.Ruled(0, "refused", "milked")


def test_in_a_game_of_an_earlier_revision_a_refusal_has_no_grounds():
    state, _ = GAME.start(replace(GAME.setup(5), revision=2))
    state, _ = GAME.apply(state, Moves({ANN: m.Propose("Bread.", GIFTS)}))
    move = easy(state.board, choices_of(state.request)[0], {}, Random(1)).move
    assert msgspec.json.encode(move) == b'{"type":"refuse"}'
    with pytest.raises(IllegalMove):
        GAME.apply(state, Moves({0: m.Refuse("milked")}))


def test_he_repeals_a_law_that_can_be_milked_and_leaves_a_fair_one():
    realm = proposed("", FAIR[1], GIFTS)
    assert decision(realm) == m.Annul(realm.newest)
    assert decision(realm.play(decision(realm))) == m.Accept()


def test_a_subject_milks_a_loophole_and_one_who_is_behind_then_moves_to_repeal_it():
    realm = Realm(GIFTS)
    loophole = realm.newest
    realm.enrich(10, 200)
    made = [decision(realm)]
    while not isinstance(made[-1], m.Propose | m.Repeal):
        made.append(decision(realm.play(made[-1])))
    assert made[0] == m.Give(CY, 1) and made[-1] == m.Repeal(loophole)


@pytest.mark.parametrize("whom", ["the Emperor", "the other players"])
def test_no_bot_says_yes_to_a_harmless_question_that_would_make_a_winner_later(whom):
    realm = Realm(
        f'Any player may chat: ask {whom} "Nice day?"; if the ballot passes, in 1 round, the player wins.'
    ).use("chat")
    assert {decision(realm, seed) for seed in range(6)} == {m.Vote(False)}


def test_a_win_by_ballot_is_safe_only_while_the_rivals_can_afford_to_keep_their_votes():
    acclaim = (
        'Any player may stand once a round: ask the players "Me?"; if the ballot passes, the player wins.'
    )
    line = "The poverty line is 7. This law overrides law 18."
    assert decision(proposed(acclaim)) == decision(proposed(line)) == m.Accept()
    assert decision(proposed(line, acclaim)).grounds == decision(proposed(acclaim, line)).grounds == "wins"


def test_he_gives_the_gravest_grounds_and_the_clause_at_fault():
    hidden = " When a turn ends, if the player's gold times 7 modulo 31 is 9: the player wins."
    refused = decision(proposed("When a turn starts: the player gains 1 gold." + hidden + " " + SEALS))
    assert refused.grounds == "wins" and (refused.detail.clause == 2 or refused.detail.round)
    assert decision(proposed(GIFTS + hidden)).grounds == "wins"


@pytest.mark.parametrize("move", [m.Refuse(None, m.Detail(1)), m.Refuse("drastic", m.Detail(name="a\nb"))])
def test_a_refusal_may_not_carry_a_detail_without_grounds_or_with_a_bad_name(move):
    with pytest.raises(IllegalMove):
        proposed(GIFTS).play(move)
