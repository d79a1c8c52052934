"""Warnings of clauses that can never act."""

import pytest

from engine.law import gallery
from engine.law.forecast.dormancy import dormant
from tests.engine.law.realm import Realm


def causes(clauses, realm=None):
    return [each.cause for each in dormant((realm or Realm()).board, clauses)]


@pytest.mark.parametrize(
    "condition",
    [
        "the player has more than 10 gold and has less than 5 gold",
        "the player has more than 10 gold and the gold of the player is at most 10",
        "the player has less than 0 gold",
        "the player is a Noble and is not a Noble",
        "1d6 is 7",
        "the round is even and is odd",
        "the round is 3 and the round is 4",
        "not (the round is at least 1)",
        "any player has at least 3 laws and has no laws",
        "2 is more than 3",
    ],
)
def test_a_condition_that_cannot_hold(condition):
    assert causes(f"When a turn ends, if {condition}: the player gains 1 gold.") == ["impossible"]


@pytest.mark.parametrize(
    "condition",
    [
        "the player has more than 10 gold or has less than 5 gold",
        "the player has more than 10 gold and the Scribe has less than 5 gold",
        "any player has more than 10 gold and any player has less than 5 gold",
        "1d6 is 1 and 1d6 is 6",
        "the round is 3 or 4",
        'the player starts with "A" and not (the player starts with "An")',
    ],
)
def test_a_condition_that_can_hold_raises_no_alarm(condition):
    assert causes(f"When a turn ends, if {condition}: the player gains 1 gold.") == []


@pytest.mark.parametrize(
    ("clauses", "cause"),
    [
        ("When a round ends: roll 2d6; if the roll is 1, the game ends.", "impossible"),
        ("Any player may bet, choosing the stake from 1 to 5, if the stake is 6: stop.", "impossible"),
        ("Whoever has 50 gold and has less than 20 gold wins.", "impossible"),
        ("Senator is a title. When a round ends: every Senator gains 1 gold.", "title"),
        ("Every player has a counter called fame. Whoever has 3 fame wins.", "counter"),
        ("When a player arrives: the player gains 5 gold.", "occasion"),
        ("When a player is eliminated: every player gains 5 gold.", "occasion"),
        ("The toll is 2.", "unread"),
        ("The toll is 2. The toll is 3. When a round ends: every player pays the toll.", "shadowed"),
        ("When a round ends: stop; the game ends.", "stopped"),
        ("Any player may bet, choosing the stake from 5 to 1: stop.", "unusable"),
    ],
)
def test_each_cause_is_named(clauses, cause):
    assert causes(clauses) == [cause]


def test_a_round_that_has_passed():
    realm, clauses = Realm(), "When a round ends, if the round is 2: every player gains 1 gold."
    assert causes(clauses, realm.next_round()) == []
    assert causes(clauses.replace("ends", "starts"), realm) == ["past"]
    assert causes(clauses, realm.next_round()) == ["past"]


def test_another_law_may_give_the_title_or_read_the_value():
    realm = Realm("Senator is a title. When a round ends: the richest player becomes a Senator.", free=False)
    assert (
        causes("When a round ends: every Senator gains 1 gold. The stipend is 2 for Senators.", realm) == []
    )


def test_an_old_game_never_reaches_the_value_for_a_narrower_group():
    clauses = "The toll is 1 for Nobles. The toll is 3 for Dukes. When a turn ends: the player pays the toll."
    assert (causes(clauses, Realm(revision=2)), causes(clauses)) == (["shadowed"], [])


def test_an_old_game_does_not_let_priority_replace_an_effect():
    clauses = "When a proposal is refused: the author is fined 10 gold. This law overrides law 21."
    assert (causes(clauses, Realm(revision=2)), causes(clauses)) == (["override"], [])


@pytest.mark.parametrize("revision", [2, 3])
def test_the_starting_law_and_the_gallery_raise_no_alarm(revision):
    board = Realm(free=False, revision=revision).board
    for rule, clauses, _ in board.statutes.book().sources:
        assert not dormant(board, clauses, rule=rule, is_draft=False), clauses
    for each in gallery.shelved(revision):
        assert not dormant(board, each.fill().clauses, int(each.charter)), each.title
