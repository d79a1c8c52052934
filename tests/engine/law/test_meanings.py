"""How clauses run where laws meet, or speak of nobody, in the present language and in the first."""

import pytest

from engine.errors import IllegalMove
from engine.law import events as e
from engine.law import moves as m
from engine.law.game import GAME
from engine.law.interpreter.counsel import Counsel
from tests.engine.law.realm import ANN, BO, CY, DI, Realm, article

HEAVY_FINE = "When a proposal is refused: the author is fined 7 gold. This law overrides law 21."
HERALD = "Herald is an office. Every player has a counter called marks."
TOLLS = "The toll is 1 for Nobles. The toll is 3 for Dukes."


def old_realm(*laws):
    return Realm(*laws, free=False, stipend=False, revision=2)


def fines(realm):
    return [(each.amount, each.cite.rule) for each in realm.propose(ruling=m.Refuse()).told(e.Fined)]


def holds(realm, condition):
    before = realm.gold[-1]
    return realm.decree(f"if {condition}, Di gains 1 gold").gold[-1] > before


def value(realm, name, *seats):
    return [Counsel(realm.board).number(name, seat) for seat in seats]


def test_an_overriding_law_replaces_the_other_s_effect():
    assert fines(Realm(HEAVY_FINE)) == [(7, 47)]


def test_it_replaces_it_only_when_its_own_condition_holds():
    law = HEAVY_FINE.replace(":", ", if the author is a Duke:")
    assert fines(Realm(law)) == [(1, 21)]
    assert fines(Realm(law).decree("Ann becomes a Duke")) == [(7, 47)]


@pytest.mark.parametrize(("face", "fined"), [(1, [(1, 21)]), (6, [(7, 47)])])
def test_the_overridden_law_waits_for_a_roll_in_that_condition(face, fined):
    law = "When a proposal is refused, if 1d6 is 6: the author is fined 7 gold. This law overrides law 21."
    realm = Realm(law).propose(ruling=m.Refuse()).roll(face)
    assert [(each.amount, each.cite.rule) for each in realm.told(e.Fined)] == fined


def test_an_override_of_an_override_replaces_both():
    newest = "When a proposal is refused: the author is fined 2 gold. This law overrides law 47."
    assert fines(Realm(HEAVY_FINE, newest)) == [(2, 48)]


def test_whoever_is_exempt_from_an_overriding_law_stays_under_the_other():
    assert fines(Realm(HEAVY_FINE, "Ann is exempt from law 47.")) == [(1, 21)]


def test_each_happening_is_contested_by_itself():
    realm = Realm(
        "When a player is fined: the player gains 1 gold.",
        "When a player is fined, if the player is Ann: the player gains 5 gold. This law overrides law 47.",
    )
    assert realm.decree("Ann and Bo are fined 1 gold").gold == [14, 10, 10, 10]


def test_an_overriding_ban_or_way_to_win_replaces_the_other():
    realm = Realm("Ann may not give gold.", "Bo may not give gold. This law overrides law 47.")
    assert realm.offered(m.Give, ANN) and not realm.offered(m.Give, BO)
    realm = Realm("Whoever has 20 gold wins.", "Whoever has 30 gold wins. This law overrides law 47.")
    assert realm.enrich(25).winners is None
    assert realm.enrich(30).winners == (ANN,)


def test_the_value_for_the_narrower_group_prevails():
    assert value(Realm(TOLLS).peers(), "toll", ANN, BO, DI) == [3, 1, None]
    realm = Realm("The toll is 2.", "The toll is 9 for Dukes.").peers()
    assert value(realm, "toll", ANN, BO) == [9, 2]
    assert value(realm.proclaim("The toll is 4. This law overrides laws 47 and 48."), "toll", ANN, BO) == [
        4,
        4,
    ]


def test_the_law_can_make_the_higher_number_prevail():
    realm = Realm("The toll is 2.", "The toll is 5. This law overrides law 47.")
    realm.proclaim("The toll is 7. This law overrides law 47.")
    assert value(realm, "toll", ANN) == [5]
    assert value(
        realm.proclaim("The higher number prevails.", article("The lower number prevails.")), "toll", ANN
    ) == [7]


def test_adjustments_apply_in_the_order_of_the_law():
    realm = Realm(
        "The toll is 2.", "The toll is increased by 1 for Dukes.", "The toll is multiplied by 3."
    ).peers()
    assert value(realm, "toll", ANN, BO) == [9, 6]
    assert value(realm.proclaim("Ann is exempt from law 49."), "toll", ANN, BO) == [3, 6]


def test_an_adjustment_of_every_price_or_value_leaves_the_rest():
    realm = Realm("Every price is multiplied by 2.")
    assert [value(realm, name, ANN)[0] for name in ("county price", "county fortune")] == [60, 50]
    realm = Realm("Every value is increased by 1.")
    assert [value(realm, name, ANN)[0] for name in ("county price", "quorum")] == [31, 3]


@pytest.mark.parametrize(
    ("condition", "is_true"),
    [
        ("the Herald has less than 5 gold", False),
        ("the Herald has no marks", False),
        ("the Herald's gold is less than 5", False),
        ("the Herald's gold plus 1 is 1", False),
        ("the Herald is not a Duke", False),
        ("the Herald does not have 5 gold", False),
        ("Ann has more gold than the Herald", False),
        ("Ann's gold is more than the Herald's gold", False),
        ("every Duke has 50 gold", False),
        ("the Herald is vacant", True),
        ("not (the Herald has 5 gold)", True),
        ("Ann is not the Herald", True),
        ("Ann has more gold than the Herald or has 5 gold", True),
        ("the number of players who have more gold than the Herald is 0", True),
        ("the total gold of the Dukes is 0", True),
    ],
)
def test_nothing_is_true_of_a_vacant_office(condition, is_true):
    assert holds(Realm(HERALD), condition) == is_true


def test_them_is_whoever_was_spoken_of_outside_the_narrowing():
    realm = Realm().enrich(10, 20, 30, 30)
    realm.decree("every player gains 1 gold for each player who has more gold than them")
    assert realm.gold == [13, 22, 30, 30]


def test_what_a_value_says_follows_the_titles_and_suspensions():
    realm = Realm().peers()
    assert Counsel(realm.board).assembly() == (ANN, BO, CY)
    assert Counsel(realm.decree("Di becomes a Count").board).assembly() == (ANN, BO, CY, DI)
    assert Counsel(realm.decree("Cy is suspended for 1 turn").board).assembly() == (ANN, BO, DI)


@pytest.mark.parametrize(
    ("law", "move"),
    [
        ("Ann may not give gold.", m.Give(BO, 1)),
        ("Nobody may give more than 5 gold.", m.Give(BO, 6)),
        ("Nobody may give gold if the recipient is Bo.", m.Give(BO, 1)),
        ("Ann may not found a clan.", m.Found("Crane", "A charter.", "")),
        ("Ann may not deposit.", m.Deposit(1, 1)),
        ("Ann may not leave a clan.", m.Leave(1)),
        ("Ann may not issue an opinion.", m.Opine(1, "An article.", "")),
        ("Ann may not propose.", m.Repeal(21)),
        ("Nobody may propose if the proposal has more than 2 words.", m.Propose("One two three.", "")),
        ("Any player may pray: the player gains 1 gold. Ann may not pray.", m.Use("pray")),
        ("Any Duke may pray: the player gains 1 gold.", m.Use("pray")),
    ],
)
def test_a_move_that_a_law_bars_cites_that_law(law, move):
    realm = Realm().clan(BO).next_round().proclaim(law)
    with pytest.raises(IllegalMove) as refusal:
        GAME.offer_for(realm.state, ANN, move)
    assert refusal.value.facts["rule"].rule == 47


def test_a_game_of_the_first_language_keeps_its_meanings():
    assert fines(old_realm(HEAVY_FINE)) == [(1, 21), (7, 47)]
    assert value(old_realm(TOLLS).peers(), "toll", ANN) == [1]
    assert holds(old_realm(HERALD), "the Herald has less than 5 gold")


@pytest.mark.parametrize(
    ("effects", "steps"),
    [
        ("every player who has more gold than the poorest player pays half their gold to the treasury", 110),
        ("for each law, if the age of it is at least 0 and any player is not in a clan, Ann gains 1", 1166),
        ("the first 2 players except the Dukes gain the average gold of the players times the stipend", 82),
    ],
)
def test_a_game_of_the_first_language_is_charged_the_steps_that_it_always_was(effects, steps):
    assert old_realm("The stipend is 2.").decree(effects).board.steps == steps
