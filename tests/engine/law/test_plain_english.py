"""Clauses do what their English says, and the manual's examples do what it promises."""

import pytest

from engine.law import books
from engine.law import moves as m
from tests.engine.law.realm import ANN, BO, CY, DI, Realm
from tests.engine.law.test_phrasing import EXAMPLES
from tests.support import refused


def example(words):
    (found,) = [each for each in EXAMPLES if words in each]
    return found


@pytest.mark.parametrize(
    ("effects", "fortunes"),
    [
        ("the richest player loses 10 percent", [180, 60, 30, 9]),
        ("the richest player loses two thirds of their gold", [67, 60, 30, 9]),
        ("Di takes 10 percent from Ann", [180, 60, 30, 29]),
        ("every player gains 1 gold for each player who has more gold than them", [200, 61, 32, 12]),
        ("every player gains 1 gold for every 10 gold they have, up to 5 gold", [205, 65, 33, 9]),
        ("(every player who is not a Noble) with the most gold gains 1 gold", [200, 60, 31, 9]),
        ("the Baron who has the least gold gains 1 gold", [200, 61, 30, 9]),
        ("the player with the most gold except Ann gains 1 gold", [200, 61, 30, 9]),
        ("the second richest player gains 1 gold", [200, 61, 30, 9]),
        ("for each Baron, the Baron gains 1 gold", [201, 61, 30, 9]),
        ("for each Baron, Cy pays 1 gold to them", [201, 61, 28, 9]),
        ("if every player's gold is at least 10, Di gains 1 gold", [200, 60, 30, 9]),
        ("if every player's gold is at least 9, Di gains 1 gold", [200, 60, 30, 10]),
        ("if any player's gold is more than 200, Di gains 1 gold", [200, 60, 30, 9]),
        ("if the players together have 299 gold, Di gains 1 gold", [200, 60, 30, 10]),
        ("if the Grand Chancellor has less than 5 gold, Di gains 1 gold", [200, 60, 30, 9]),
        ("the richest player and the poorest player swap their gold", [9, 60, 30, 200]),
        ("Ann pays 1 gold to Bo, Cy and Di", [197, 61, 31, 10]),
        ("Ann loses half their gold, rounded up; Di loses a third", [100, 60, 30, 6]),
    ],
)
def test_an_effect_does_what_it_says(effects, fortunes):
    realm = Realm().decree("Ann and Bo become Barons").enrich(200, 60, 30, 9)
    assert realm.decree(effects).gold == fortunes


def test_the_player_who_has_the_most_is_sought_among_all_the_players():
    realm = Realm("When a player passes: the player who has the most gold gains 1 gold.").enrich(10, 20)
    assert realm.passes().gold == [10, 21, 10, 10]


def test_the_noble_of_a_move_is_the_one_who_makes_it():
    realm = Realm("Any Noble may feast: the Noble gains 1 gold.").decree("Ann and Bo become Barons")
    assert realm.use("feast").gold == [21, 20, 10, 10]


def test_a_price_that_is_written_before_a_move_s_name_is_paid():
    assert Realm("Any player may pay 3 gold to pray: Bo gains 1.").use("pray").gold == [7, 11, 10, 10]


@pytest.mark.parametrize(("needing", "gold"), [("75 percent", 11), ("more than 75 percent", 10)])
def test_a_ballot_needs_to_reach_its_share_unless_it_says_more_than(needing, gold):
    realm = Realm().decree(f'ask the players "Well?" needing {needing}; if it passes, Ann gains 1')
    assert realm.vote(True, True, True, False).gold[0] == gold


def test_an_overriding_fine_replaces_the_old_one():
    assert Realm(example("fined 10")).enrich(20).propose(ruling=m.Refuse()).gold[0] == 10


def test_those_who_passed_are_those_of_this_round():
    realm = Realm(example("who passed")).propose().next_round()
    assert realm.gold == [13, 9, 9, 9]
    assert realm.passes().propose().next_round().gold == [12, 12, 8, 8]


def test_a_loan_falls_due_in_three_rounds():
    realm = Realm(example("borrow")).use("borrow")
    assert [realm.next_round().gold[0] for _ in range(4)] == [20, 20, 20, 8]


def test_a_gift_has_a_limit():
    realm = Realm(example("may not give more")).aside(ANN, m.Give(BO, 5))
    with refused("banned"):
        realm.aside(BO, m.Give(CY, 6))


def test_nobody_holds_two_offices():
    realm = Realm("Mayor is an office. Judge is an office.", example("more than one office"))
    realm.decree("Ann becomes Mayor; Ann becomes Judge")
    assert (realm.holders("Mayor"), realm.holders("Judge")) == ([ANN], [])
    assert realm.decree("all offices are vacated").holders("Mayor") == []


def test_every_fine_is_doubled():
    assert Realm(example("Every fine")).propose(ruling=m.Refuse()).gold[0] == 8


def test_the_lottery_pays_an_entrant_and_starts_afresh():
    realm = Realm(example("lottery")).use("enter the lottery").passes().use("enter the lottery")
    assert realm.next_round().roll(2).gold == [8, 12, 10, 10]
    assert realm.count("jackpot", books.TABLE) == 0 and realm.next_round().due == [ANN]


def test_an_auction_goes_to_the_highest_answer():
    realm = Realm(example("Your bid").replace("Every 4 rounds", "Each round"))
    realm.passes(4).vote(1, 4, 2, 0)
    assert (realm.holders("Patron"), realm.gold) == ([BO], [10, 6, 10, 10])


def test_an_election_goes_to_the_most_votes():
    realm = Realm("Mayor is an office.").decree("the players elect a Mayor")
    assert realm.vote(4, 4, 1, 2).holders("Mayor") == [DI]


def test_those_who_voted_no_are_paid_when_a_proposal_passes():
    realm = Realm(example("who voted no"), example("decided by a vote")).play(m.Propose("A law."))
    assert realm.vote(True, True, False).gold == [13, 10, 10, 12]


def test_a_faction_is_chosen_by_name():
    assert Realm(example("faction")).use("enlist", "red").next_round().gold == [11, 10, 10, 10]


def test_a_flag_stays_on_its_proposal():
    realm = Realm(example("urgent")).propose(prose="This is urgent.").propose()
    assert realm.gold == [16, 13, 10, 10]


def test_a_line_is_crossed_only_once():
    realm = Realm("When a player reaches 15 gold: Di gains 1.")
    assert realm.decree("Ann gains 4; Ann gains 4; Ann gains 4").gold == [22, 10, 10, 11]
