"""Everyday phrasing: what is understood, what is refused, and what earlier games still refuse."""

import re
from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from engine.law.game import GAME
from engine.law.language import tree as t
from engine.law.language.errors import BadClause
from engine.law.language.parser import expected, parse
from engine.law.language.spelling import count_words
from engine.law.language.vocabulary import ACTS, OCCASIONS, REVISED
from engine.law.vetting import check_clauses
from tests.engine.law.realm import Realm
from tui.text.law.flaws import flaw_in_words
from tui.text.translator import Translator

MANUAL = (Path(__file__).parents[3] / "docs" / "clauses.md").read_text("utf-8")
EXAMPLES = [rule for block in re.findall(r"```text\n(.*?)```", MANUAL, re.S) for rule in block.split("\n\n")]


@cache
def board():
    return Realm(
        "Every player has a counter called sheep. The table has a counter called pot. Warden is an office.",
        free=False,
    ).board


def flaw_in(text, on=None):
    try:
        check_clauses(on or board(), text)
    except BadClause as flaw:
        return flaw
    return None


def shape(node):
    """A tree without its places and spellings."""
    if isinstance(node, t.Name):
        return node.key, node.generic and node.key in ("player", "clan", "law")
    if isinstance(node, t.Block) and len(node.effects) == 1:
        return shape(node.effects[0])
    if isinstance(node, t.Node):
        fields = vars(node).items()
        return type(node), [
            shape(value) for name, value in fields if name not in ("place", "possessive", "open")
        ]
    return [shape(each) for each in node] if isinstance(node, tuple) else node


def test_each_of_the_manual_s_examples_is_accepted_and_it_names_every_occasion_and_act():
    start, inline = Realm(free=False).board, re.findall(r"`([A-Z][^`]*\.)`", MANUAL)
    assert len(EXAMPLES) > 50 and len(inline) > 10
    assert [each for each in (*EXAMPLES, *inline) if flaw_in(each, start)] == []
    words = set(re.findall(r"[a-z']+", MANUAL.lower()))
    for each in (*OCCASIONS.values(), *ACTS.values()):
        assert set(each.phrases.partition("|")[0].split()) <= words


TURN, ROUND = "When a turn ends: ", "When a round ends: "
SAME = [
    ("Dukes are exempt from laws 21, 22, and 23.", "Dukes are exempt from law 21 and law 22 and law 23."),
    ("§21 does not apply to Dukes.", "Dukes are exempt from law 21."),
    ("Repeal laws 21 to 22.", "When this law is enacted: law 21 and law 22 are repealed."),
    (f"{TURN}the player pays 1 to Ann, Bo and Cy.", f"{TURN}the player pays 1 to (Ann and Bo and Cy)."),
    (
        f"{TURN}the player pays 1 to Ann, Bo and Cy gain 1.",
        f"{TURN}the player pays 1 to Ann; Bo and Cy gain 1.",
    ),
    (
        f"{TURN}the player gains 1 gold, 2 sheep and 3 gold.",
        f"{TURN}the player gains 1 gold and gains 2 sheep and gains 3 gold.",
    ),
    (
        "Only a player who is a Baron, a Count or a Duke may vote.",
        "Only a player who is a Baron or a Count or a Duke may vote.",
    ),
    (
        f"{TURN}if the pot is 1, stop; otherwise, the game ends.",
        f"{TURN}if the pot is 1, stop otherwise the game ends.",
    ),
    (
        f"{TURN}roll a die. If the result is 6, stop. Otherwise, the game ends.",
        f"{TURN}roll 1d6; if the roll is 6, stop, otherwise the game ends.",
    ),
    (
        "Every player gains 1 gold every fifth round.",
        "When a round ends, if the round is a multiple of 5: every player gains 1 gold.",
    ),
    ("This law expires after 3 rounds.", "When this law is enacted: in 3 rounds, this law is repealed."),
    (f"{TURN}with a 20% chance, the player wins.", f"{TURN}if 1d100 is at most 20, the player wins."),
    (f"{TURN}the player loses a quarter of their gold.", f"{TURN}the player loses 25 percent of their gold."),
    ("A player may not give more than 5.", "A player may not give gold if the amount is more than 5."),
    ("A player must have 20 gold to vote.", "A player may not vote unless the player has 20 gold."),
    (
        "No proposal may be longer than 50 words.",
        "Nobody may propose if the proposal has more than 50 words.",
    ),
    (f"{ROUND}everyone who has joined a clan wins.", f"{ROUND}every player who has 1 clans joined wins."),
    (
        "When a turn ends：the player gains ２ gold；announce「好，好。」。",
        f'{TURN}the player gains 2 gold; announce "好，好。".',
    ),
    ("Every player has counters called oxen and wolves.", "Every player has counters called ox and wolf."),
    (
        "When a Noble passes, the Noble loses 1.",
        "When a player passes, if the player is a Noble: the player loses 1.",
    ),
    (
        "Each Noble gains 3 at the start of their turn.",
        "When a turn starts, if the player is a Noble: the player gains 3.",
    ),
    ("A player loses 2 when they pass.", "When a player passes: the player loses 2."),
    ("When a player buys a county: stop.", "When a player uses buy a county: stop."),
    (
        "When a proposal is refused or ignored: stop.",
        "When a proposal is refused: stop. When a proposal is ignored: stop.",
    ),
    ("The first player to reach 100 gold wins.", "Whoever has 100 gold wins."),
    (
        "Once a turn, any player may pay 5 gold to pray: stop.",
        "Any player may pray once a turn, for 5 gold: stop.",
    ),
    ("Any player may pray only once: stop.", "Any player may pray once a game: stop."),
    ("Any player may pray while the pot is 1: stop.", "Any player may pray if the pot is 1: stop."),
    (
        "Any player may sell a sheep for 2 gold.",
        "Any player may sell a sheep, for a sheep: the player gains 2 gold.",
    ),
    (f"{TURN}the treasury pays the player 2 gold.", f"{TURN}the treasury pays 2 gold to the player."),
    (f"{TURN}the player receives 2 gold from Ann.", f"{TURN}the player takes 2 gold from Ann."),
    (f"{TURN}increase the pot by 2.", f"{TURN}add 2 to the pot."),
    ("A Duke's vote counts twice.", "The vote weight is 2 for Dukes."),
    ("Proposals need three quarters.", "The proposal threshold is 74 percent."),
    ("Master of Coin is an office.", '"Master of Coin" is an office.'),
]


@pytest.mark.parametrize(("everyday", "plain"), SAME, ids=[each[0][-40:] for each in SAME])
def test_an_everyday_phrasing_means_what_the_plain_one_does(everyday, plain):
    assert not flaw_in(everyday)
    assert shape(parse(everyday, REVISED)) == shape(parse(plain, REVISED))


@pytest.mark.parametrize("name", ["fortune", "wealth", "current bid", "result", "chance token", "votes"])
def test_no_idiom_takes_a_counter_s_name_for_something_else(name):
    text = f"Every player has a counter called {name}. "
    text += f"{TURN}roll 1d6; set the {name} of the player to the player's {name}."
    counter, when = parse(text, REVISED)
    assignment = when.body.effects[1]
    assert assignment.target.fact.key == assignment.value.fact.key == counter.name.key


def test_an_idiom_is_left_alone_in_quotes_and_in_a_move_s_name():
    (move,) = parse('Any player may collect the rest: announce "You win a third.".', REVISED)
    assert (move.name.text, move.body.effects[0].text) == ("collect the rest", "You win a third.")


@pytest.mark.parametrize(
    ("text", "problem", "spot"),
    [
        (f"{ROUND}a Noble gains 1.", "which_one", "Noble"),
        (f"{TURN}the player gains 1 gold per round.", "per_round", "per round"),
        (f"{TURN}the player sings a song.", "no_such_effect", "player sings"),
        (f"{TURN}the player gains 1/2 gold.", "fraction_of_what", "gold"),
        (f"{TURN}set the pot to 10 percent.", "percent_of_what", "10 percent"),
        (f"The rate is 10 percent. {TURN}the player loses the rate.", "percent_of_what", "rate"),
        (f'{TURN}ask the players "Well?" needing 3.', "share_wanted", "3"),
        (f"{ROUND}every player gains 1. This law overrides law 21.", "overrides_nothing", "law 21"),
        (f"{TURN}the player gains 1. The Warden gains 1.", "say_when", "The Warden gains 1"),
        ("When a round starts: every player who passed loses 1.", "round_has_just_begun", " passed"),
        ("When a gift is made: the recipient loses 10 percent.", "percent_of_what", "10 percent"),
        ("The toll is 2 sheep.", "idle_unit", "sheep"),
        ("The toll is 2. The toll is 3.", "declared_twice", "toll"),
        ("Any player may pray during a feast: stop.", "term_in_a_name", "pray during a feast"),
        ("Any player may pay 5 gold: the player wins.", "price_in_a_name", "pay 5 gold"),
        ("Any player may sell a sheep for 2 gold: the player loses 1 sheep.", "price_of_a_sale", "2 gold"),
        (
            "Any player may rob, choosing the mark from the players: the player takes 1 from them.",
            "say_who",
            "them",
        ),
        ("No player may have more than 100 gold.", "no_ceiling", "No player may have more than"),
        ("Every 5 rounds, give every Nobel 2 gold.", "unknown_name", "Nobel"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_refusal_names_its_cause_at_its_place_in_the_text_as_written(text, problem, spot):
    flaw = flaw_in(text)
    assert (flaw.id, text[slice(*flaw.place)]) == (problem, spot)


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (
            f"{ROUND}every player who is not a Noble with the most gold wins.",
            "(… is not a Noble) with the most",
        ),
        (f"{ROUND}if the players have 90 gold, stop.", "the players together have 90 gold"),
        (f"{ROUND}Ann or Bo gains 1.", "a random one of (Ann or Bo)"),
        (
            f"{TURN}every player gains 1 if the player is a Noble.",
            "for each player, (if the player is a Noble",
        ),
        (f"{TURN}the player gains 8 plus 1 for each Noble.", "(8 plus 1) for each Noble"),
    ],
)
def test_what_could_mean_two_things_is_refused_with_its_readings(text, reading):
    assert reading in flaw_in_words(Translator(), flaw_in(text))


def test_no_fix_is_offered_that_would_not_pass():
    assert flaw_in(f"{TURN}the player gains 1,, stop.").fix is None


@pytest.mark.parametrize("revision", [1, 2])
def test_an_earlier_game_keeps_its_language(revision):
    old = GAME.start(replace(GAME.setup(5), revision=revision))[0].board
    for new in (f"{ROUND}3 random players gain 1.", "Every 5 rounds: stop.", "When a ballot ends: stop."):
        assert flaw_in(new, old) and not flaw_in(new)
    for refused_now in (
        f"{ROUND}if the players have 90 gold, stop.",
        "Jury is a title.",
        "The toll is 2 sheep.",
    ):
        assert not flaw_in(refused_now, old) and flaw_in(refused_now)
    (clause,) = parse(f"{TURN}the player loses 10 percent.", revision)
    assert clause.body.effects[0].deeds[0].amount.size.value == 10


def test_what_may_come_next_is_known_for_an_unfinished_text():
    assert {"GAINS", "IS_ELIMINATED"} <= expected(f"{TURN}the player ", REVISED)
    assert "IS_ELIMINATED" not in expected(f"{TURN}the player ", 2)
    assert not expected(f"{TURN}gains gains", REVISED)


@pytest.mark.parametrize(
    ("text", "words"), [("Two words.", 2), ("每位玩家得到金币。", 4), ("Ann 得到 5 金币", 4)]
)
def test_words_are_counted_in_any_script(text, words):
    assert count_words(text) == words
