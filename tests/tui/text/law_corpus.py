"""Clauses to read back: the game's own, those that its tests enact, and some that are written at random."""

import ast
from functools import cache
from pathlib import Path
from random import Random

from engine.law import gallery, vetting
from engine.law.language.errors import BadClause
from tests.engine.law import babble
from tests.engine.law.realm import Realm
from tests.tui.text import law_phrases
from tui.text.law import primer

GENERATED = 300
# With the rest, these use every kind of node.
RARE = (
    "When a round ends: every player gains the number of offices.",
    "When a round ends: in 3 rounds, (2 random players gain 1 gold; the turn order is reversed).",
    "When a round ends: a random player weighted by gold takes 1 extra turn; shuffle the turn order.",
    "The stipend is increased by 1 for Dukes. Every price is multiplied by 2.",
    "Every player has a counter called karma, starting at -3, which may go negative.",
    "Every player has a counter called debt toward each other player. "
    "Any player may borrow, choosing the lender from the other players: "
    "set the player's debt toward the lender to 3.",
    "Every pair of players has a counter called trust. Every law has a counter called seals.",
    "Every player has a choice called faction among red, green or blue, starting at green. "
    "When a round ends: every player whose faction is red gains 1 gold.",
    'When a round ends: ask the players "Who?" among the Nobles; the winner gains 1 gold.',
    'When a round ends: ask the players "Well?" needing at least 75 percent; if the ballot fails, stop.',
    "When a round ends: every player gains 1 gold for each player who has more gold than them.",
    "When a round ends, if the players together have 90 gold: the poorest player misses 2 turns.",
    "When a round ends, if no Duke has 5 gold or the round is odd: the richest player is eliminated.",
    "When a round ends: every player who (has 5 gold and is a Duke) or is not a Baron or a Count wins.",
    "When a round ends, if the average gold of the players is a multiple of 3: "
    'the first 2 players with the most laws gain the uses of "buy a county" by the Barons.',
    'When a proposal is made, if the proposal mentions "tax" or starts with "A": refuse the proposal.',
    "When a complaint is filed: if the accused is a Duke, acquit the accused, "
    "otherwise the accused is sentenced to 2 turns.",
    "When a round ends: for each Duke called the peer, (the peer is pardoned; Ann pays 1 to the peer).",
    "Any player may trade, choosing the ware among gold or marks: the player pays 1 ware to the Vizier.",
    "When a player becomes any office: the player ceases to be a Senator. The higher number prevails. "
    "This law overrides law 45. The stipend is 4.",
)


@cache
def declared():
    """A board on which the names that the generated clauses use mean something."""
    return Realm(babble.DECLARATIONS, free=False).board


def is_accepted(board, clauses, clan=0):
    try:
        vetting.check_clauses(board, clauses, clan, explain=False)
    except BadClause:
        return False
    return True


def starting_law(board):
    return [each.clauses for each in board.statutes.book().sources]


def templates():
    return [(each.fill().clauses, each.charter) for each in gallery.templates()]


@cache
def of_the_tests():
    """Every string in the engine's tests that is a whole text of clauses."""
    found = set()
    for path in Path(babble.__file__).parent.glob("test_*.py"):
        strings = (
            each.value
            for each in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(each, ast.Constant)
        )
        found |= {each for each in strings if isinstance(each, str) and each.rstrip().endswith(".")}
    return sorted(found)


@cache
def accepted():
    """Each text that is accepted, with the board and the clan that accept it."""
    board, random = declared(), Random(19)
    plain = Realm(free=False).board
    texts = [
        *((each, 0) for each in (*RARE, *of_the_tests())),
        *((example, 0) for _, _, examples in primer.LESSONS for example in examples),
        *((clauses, int(is_charter)) for clauses, is_charter in templates()),
        *((babble.clauses(random), 0) for _ in range(100)),
        *((law_phrases.clause(random), 0) for _ in range(GENERATED)),
    ]
    found = [(plain, each, 0) for each in starting_law(plain)]
    for text, clan in texts:
        if on := next((each for each in (plain, board) if is_accepted(each, text, clan)), None):
            found.append((on, text, clan))
    return found
