"""Counters of every kind, the Law looking at itself, draws of several, and effects that wait."""

from engine.law import books
from engine.law import events as e
from engine.law import moves as m
from tests.engine.law.realm import ANN, BO, CY, DI, NAMES, Realm
from tui.text.law.events import word
from tui.text.translator import Translator

OFFICES = "Herald is an office. Jester is an office. Senator is a title."


def number(realm, phrase):
    before = realm.gold[-1]
    return realm.decree(f"Di gains ({phrase}) in gold").gold[-1] - before


def narrated(realm, kind):
    return word(Translator(), NAMES, realm.told(kind)[-1])


def test_a_counter_goes_negative_only_if_it_may():
    realm = Realm("Every player has a counter called karma, which may go negative.")
    realm.decree("Ann loses 3 karma; Bo pays 2 karma to Cy")
    assert [realm.count("karma", seat) for seat in (ANN, BO, CY)] == [-3, -2, 2]
    assert realm.proclaim("Every player has a counter called karma.", 47).count("karma", ANN) == 0


def test_a_counter_toward_another_player_runs_one_way():
    realm = Realm("Every player has a counter called debt toward each other player.")
    realm.decree("set Ann's debt toward Bo to 4; add 1 to Ann's debt toward Cy")
    assert narrated(realm, e.Noted) == "The debt of Ann toward Cy is now 1 (§48)."
    debts = ("Ann's debt toward Bo", "Bo's debt toward Ann", "Ann's debt")
    assert [number(realm, each) for each in debts] == [4, 0, 5]


def test_a_pair_s_counter_is_one_for_both():
    realm = Realm("Every pair of players has a counter called trust.")
    realm.decree("add 2 to Bo's trust toward Ann; add 1 to Ann's trust toward Bo")
    assert number(realm, "Bo's trust toward Ann") == 3
    assert not realm.annul(47).board.counters


def test_a_player_chooses_among_named_things():
    realm = Realm(
        "Every player has a choice called faction among red, green or blue. "
        "Any player may enlist, choosing the side among red, green or blue: "
        "set the player's faction to the side."
    )
    realm.use("enlist", "green").decree("every player whose faction is green gains 2 gold")
    assert realm.gold == [12, 10, 10, 10]
    assert narrated(realm, e.Noted) == "The faction of Ann is now green (§47)."


def test_a_flag_on_a_proposal_goes_with_it_into_the_law():
    realm = Realm(
        "Every law has a counter called merit. "
        "When a proposal is made, if the author is Ann: set the merit of the proposal to 2."
    )
    realm.propose().propose()
    assert [realm.count("merit", books.of_rule(0, rule)) for rule in (48, 49)] == [2, 0]
    assert not realm.annul(48).board.counters


def test_the_table_s_counter_is_not_told_as_the_treasury_s():
    realm = Realm("The table has a counter called jackpot.").decree("add 3 to the jackpot")
    assert narrated(realm, e.Changed) == "The table's jackpot goes up by 3 (§48)."
    assert (
        narrated(realm.decree("the treasury gains 1 gold"), e.Changed) == "The treasury gains 1 gold (§49)."
    )


def test_a_law_can_speak_of_all_offices_and_titles():
    realm = Realm(OFFICES, "When a player becomes an office: the player gains 1 gold.")
    realm.decree("Ann becomes Herald; Ann becomes Jester; Ann becomes a Baron; Bo becomes a Senator")
    assert realm.gold == [22, 10, 10, 10]
    counts = ("Ann's offices", "Ann's titles", "the number of offices")
    assert [number(realm, each) for each in counts] == [2, 3, 3]
    realm.decree("every player ceases to be an office")
    assert [realm.holders(each) for each in ("Herald", "Jester", "Senator")] == [[], [], [BO]]


def test_a_ban_can_bar_every_office():
    realm = Realm(OFFICES, "A player who has 1 office may not become an office.")
    realm.decree("Ann becomes Herald; Ann becomes Jester")
    assert realm.holders("Herald") == [ANN] and not realm.holders("Jester")


def test_a_law_can_see_whether_a_proposal_uses_dice_or_is_a_repeal():
    realm = Realm(
        "When a proposal is made: the author gains the dice of the proposal "
        "plus 2 times the repeals of the proposal."
    )
    realm.annul(16).propose("When a player is fined: the player gains 1d6.").propose()
    assert realm.play(m.Repeal(48)).gold == [11, 10, 12, 10]


def test_an_amendment_is_an_occasion_and_is_counted():
    realm = Realm("When a law is amended: Ann gains the amendments of the law.", "The toll is 1.")
    assert realm.proclaim("The toll is 2.", 48).proclaim("The toll is 3.", 48).gold[0] == 13


def test_what_a_player_did_this_round_is_forgotten_in_the_next():
    realm = Realm("When a round ends: every player who passed gains 1 gold.").annul(16)
    assert realm.propose().next_round().gold == [10, 11, 11, 11]
    assert realm.passes().propose().next_round().gold == [11, 11, 12, 12]


def test_several_are_drawn_one_at_a_time_and_none_twice():
    realm = Realm().decree("3 random players gain 1 gold").roll(2).roll(2).roll(2)
    assert [each.drawn for each in realm.told(e.Drew)] == [BO, CY, DI]
    assert realm.gold == [10, 11, 11, 11]
    assert Realm().decree("5 random players gain 1 gold").gold == [11] * 4


def test_a_postponed_effect_runs_at_the_end_of_its_round_with_its_names():
    realm = Realm("Any player may invest, for 5 gold: in 2 rounds, (the player gains 8 gold).").use("invest")
    assert realm.next_round().next_round().gold == [5, 10, 10, 10]
    assert realm.next_round().gold == [13, 10, 10, 10] and not realm.board.waiting


def test_a_postponed_effect_may_roll_and_goes_with_its_rule():
    law = "Any player may invest: in 1 round, (the player gains 1d6)."
    assert Realm(law).use("invest").next_round().next_round().roll(4).gold[0] == 14
    assert not Realm(law).use("invest").annul(47).board.waiting


def test_a_rule_cannot_postpone_without_limit():
    realm = Realm().decree("for each law, for each player, in 1 round, (Ann gains 1 gold)")
    assert realm.told(e.Overran) and not realm.board.waiting
