"""Laws that run: what each construct does, and that none can break a game."""

import pytest

from engine.law import books, limits
from engine.law import events as e
from engine.law import moves as m
from engine.law.state import Cite
from engine.values import Pass
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm
from tests.support import refused


@pytest.fixture(scope="module")
def position():
    """Fortunes of 20, 7, 12 and 12.

    Ann is a Baron and leads Heron, with Bo; Cy has had a Proposal refused.
    """
    realm = Realm(
        "Every player has a counter called marks, starting at 2. The table has a counter called pot."
    )
    return realm.clan(BO).passes(2).propose(ruling=m.Refuse()).enrich(20, 7, 12, 12).state


def at(position):
    realm = Realm()
    realm.state = position
    return realm


@pytest.mark.parametrize(
    ("phrase", "value"),
    [
        ("2 plus 3 times 4", 14),
        ("(2 + 3) * 4 - 1", 19),
        ("7 divided by 2", 3),
        ("7 divided by 0", 0),
        ("7 modulo 0", 0),
        ("10 plus -7 / 2", 6),
        ("half of 7", 3),
        ("twice three", 6),
        ("25% of Ann's gold", 5),
        ("1,000 minus 1", 999),
        ("1000000 times 1000000 times 1000000", limits.LARGEST),
        ("the larger of 2 and 5", 5),
        ("the difference between 2 and 5", 3),
        ("the round", 1),
        ("the number of players", 4),
        ("the number of players who have 12 gold", 3),
        ("the number of players who have exactly 12 gold and are not Cy", 1),
        ("the number of players who are a Baron or have less than 8 gold", 2),
        ("the number of players whose gold is a multiple of 4", 3),
        ("the number of players who have more gold than Bo", 3),
        ("the number of players who are in a clan", 2),
        ("the number of players who are not in Heron", 2),
        ("the number of members of Heron who are Barons", 1),
        ("the total gold of the players", 51),
        ("the average gold of the players except Ann", 10),
        ("the highest gold", 20),
        ("the lowest gold of the Dukes", 0),
        ("the richest player's gold", 20),
        ("the gold of the poorest player's left neighbour", 12),
        ("Ann's right neighbour's seat", 5),
        ("the number of the richest players except Ann", 2),
        ("the gold of the last 2 players", 24),
        ("the seat of the player with the most refused proposals", 4),
        ("Bo's clans joined plus Ann's clans founded", 2),
        ("Heron's Chief's gold", 20),
        ("the marks of the members of Heron", 4),
        ("Cy's initial", 3),
        ("the letters of Heron", 5),
        ('the number of players who start with "b"', 1),
        ('the number of laws that mention "grand chancellor"', 4),
        ("law 21's words", 10),
        ("the gold of the richest player except Ann", 12),
        ("the number of the 2 richest players", 3),
        ("the gold of the first 2 richest players", 32),
        ("the number of players with more than 10 gold", 3),
        ("the number of players who have 12 gold or less", 3),
        ("the number of players who have more gold than the poorest player", 3),
        ("the number of players who have more gold than every other player", 1),
        ("the number of players who have less gold than the average gold of the players", 1),
        ("the number of players who have 0 gold", 0),
        ("the number of (every player except Ann and Bo)", 2),
        ("the county price plus Ann's rank", 31),
        ('the uses of "buy a county"', 0),
    ],
)
def test_what_a_number_comes_to(position, phrase, value):
    assert at(position).decree(f"set the pot to {phrase}").count("pot", books.TABLE) == value


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("Ann is a Baron and Bo is not a Noble", True),
        ("Ann is a Count or a Baron", True),
        ("Bo is a Baron or Cy has 13 gold", False),
        ("any player has 20 gold", True),
        ("every player has 10 gold", False),
        ("no player is a Beggar", True),
        ("nobody has a mark", False),
        ("the players together have 51 gold", True),
        ("the Grand Chancellor is vacant", True),
        ("a Duke exists", False),
        ("not (Bo has no marks or Bo is suspended)", True),
        ("Bo does not have 8 gold", True),
        ("Heron has 2 members", True),
        ('law 42 mentions "hancellor"', False),
        ("the richest player except Ann has 13 gold", False),
        ("Bo's gold is 6 or 7", True),
        ("Bo's gold is 8 or more or Bo's gold is even", False),
        ("Ann has 20 gold and 3 marks", False),
        ("Ann has the most gold and Bo is the poorest", True),
        ("Ann's gold is at most 19 gold", False),
    ],
)
def test_whether_a_condition_holds(position, condition, holds):
    assert at(position).decree(f"if {condition}, the table gains 1 pot").count("pot", books.TABLE) == holds


@pytest.mark.parametrize(
    ("effects", "gold"),
    [
        ("Bo pays 100 gold to Ann", [27, 0, 12, 12]),
        (
            "let x be -5; Bo pays x to Ann; Bo takes x from Ann; Bo gains x; Bo loses x; Bo is fined x",
            [20, 7, 12, 12],
        ),
        ("set Bo's gold to -5", [20, 0, 12, 12]),
        ("Ann splits 8 among the players except Ann", [14, 9, 14, 14]),
        ("Ann pays 1 to the players", [17, 8, 13, 13]),
        ("every player pays half their gold to their left neighbour", [16, 14, 9, 12]),
        ("every player pays all gold to their left neighbour", [12, 20, 7, 12]),
        ("every player except Ann and Bo loses 1", [20, 7, 11, 11]),
        ("every player gains 1 if they have less than 9 gold", [20, 8, 12, 12]),
        ("every player pays 1 to the Emperor; the Emperor pays 9 to Bo", [19, 10, 11, 11]),
        ("Bo gains 2 gold and 1 mark; Bo gains 1 gold for each of their marks", [20, 12, 12, 12]),
        ("add 3 to the pot; remove 1 from the pot; Bo gains the table's pot", [20, 9, 12, 12]),
        ("Ann gains 1 gold per clan; Bo pays 1 to every other player", [22, 4, 13, 13]),
        ("Bo takes all gold from Cy", [20, 19, 0, 12]),
        ("Bo gains 1 gold for each player who has 12 gold", [20, 10, 12, 12]),
        ("Bo and Cy each gain 1, and Di loses 2", [20, 8, 13, 10]),
        ("the poorest player gains 20 gold and loses 1", [20, 26, 12, 12]),
        ("Bo gains 1 if Bo is a Baron; Cy gains 1 unless Cy is a Baron", [20, 7, 13, 12]),
        ("if Bo is a Baron, Bo gains 1; Cy gains 1", [20, 7, 13, 12]),
        ("if Bo is a Baron: Bo gains 1; Cy gains 1", [20, 7, 12, 12]),
        ("if Bo is a Baron then Bo gains 1; otherwise Cy gains 1; Di gains 1", [20, 7, 13, 13]),
        (
            "for each player who has 12 gold: if the player is Di, stop; they gain their marks in gold",
            [22, 7, 14, 12],
        ),
        (
            "for each Baron called the lord, for each member of the lord's clans, they pay 1 to the lord",
            [21, 6, 12, 12],
        ),
    ],
)
def test_what_an_effect_does_to_the_fortunes(position, effects, gold):
    assert at(position).decree(effects).gold == gold


def test_each_of_several_subjects_rolls_its_own_dice():
    assert Realm(seats=3).decree("every player gains 2d6 gold").roll(1, 2).roll(6, 6).gold == [13, 22]


def test_no_die_is_rolled_for_a_condition_that_has_failed_already():
    assert Realm("When a player passes, if the player is Bo and 1d6 is 6: the player wins.").passes().due == [
        BO
    ]


def test_laws_answer_in_order_of_number():
    double, add = "the player gains their gold.", "the player gains 1."
    for laws, gold in (((double, add), 21), ((add, double), 22)):
        assert Realm(*(f"When a player passes: {law}" for law in laws)).passes().gold[0] == gold


@pytest.mark.parametrize(
    ("occasion", "act", "seat"),
    [
        ("a turn ends", lambda realm: realm.passes(), ANN),
        ("a gift is made", lambda realm: realm.aside(DI, m.Give(BO, 1)), DI),
        ("a player gains gold", lambda realm: realm.aside(DI, m.Give(BO, 1)), BO),
        ("a player loses gold", lambda realm: realm.aside(DI, m.Give(BO, 1)), DI),
        ("a player's gold changes, if the amount is -2", lambda realm: realm.aside(DI, m.Give(BO, 2)), DI),
        ("a clan is founded", lambda realm: realm.clan(), ANN),
        ("a player joins a clan", lambda realm: realm.clan(CY), CY),
        ("a player leaves a clan", lambda realm: realm.clan(CY, DI).aside(DI, m.Leave(1)), DI),
        ("a clan is dissolved", lambda realm: realm.clan(CY).aside(CY, m.Leave(1)), ANN),
        ("an opinion is carried", lambda realm: realm.clan(CY).play(m.Opine(1, "More.")).vote(True), ANN),
        ("a player is fined", lambda realm: realm.propose(ruling=m.Refuse()), ANN),
        ("a complaint is filed", lambda realm: realm.trial(1), ANN),
        ("a player is suspended", lambda realm: realm.trial(1), ANN),
        ("a player ceases to be a Beggar", lambda realm: realm.enrich(10, 1).enrich(10, 9), BO),
        ("a player uses buy a county", lambda realm: realm.clan(BO).enrich(50).use("buy a county"), ANN),
    ],
)
def test_an_occasion_names_its_player(occasion, act, seat):
    assert act(Realm(f"Noted is a title. When {occasion}: the player becomes Noted.")).holders("Noted") == [
        seat
    ]


@pytest.mark.parametrize(
    ("limit", "again"), [("once a turn", [1, 1, 1]), ("once a round", [1, 0, 1]), ("twice a game", [2, 0, 0])]
)
def test_a_move_s_limit_is_for_each_turn_round_or_game(limit, again):
    realm, made = Realm(f"Any player may pray at any time, {limit}: the player gains 1 gold."), []
    for later in (0, 1, 3):
        before = realm.passes(later).gold[3]
        while realm.may("pray", DI):
            realm.aside(DI, m.Use("pray"))
        made.append(realm.gold[3] - before)
    assert made == again


def test_a_move_is_made_in_one_s_own_turn_unless_it_says_otherwise():
    realm = Realm("Any player may pray: the player gains 1 gold.")
    assert realm.may("pray") and not realm.may("pray", BO)


def test_a_law_may_settle_a_proposal_in_the_emperor_s_place_but_never_refuse_a_repeal():
    realm = Realm("When a proposal is made: refuse the proposal.")
    assert (realm.play(m.Propose("Please.")).due, realm.gold[0]) == ([BO], 9)
    assert realm.play(m.Repeal(realm.newest)).due == [EMPEROR]


def test_before_revision_3_no_ban_stops_a_repeal():
    realm = Realm("Nobody may propose or proclaim.", revision=2)
    ban = realm.newest
    assert not realm.offered(m.Propose) and not realm.offered(m.Proclaim, EMPEROR)
    assert m.Repeal(ban) in realm.offered(m.Repeal) and m.Annul(ban) in realm.offered(m.Annul, EMPEROR)
    frozen = Realm("When a turn starts: every player is suspended for 99 turns.").passes(0).play(Pass())
    assert frozen.due == [EMPEROR] and frozen.play(m.Annul(frozen.newest)).due == [EMPEROR]


def test_a_repeal_takes_counters_and_titles_with_it_and_what_used_them_does_nothing():
    realm = Realm("Every player has a counter called marks. Senator is a title. The toll is 2.")
    names = realm.newest
    realm.proclaim("When a player passes: the player gains 1 mark and becomes a Senator and pays the toll.")
    assert realm.passes().board.counters and realm.annul(names).board.counters == ()
    assert realm.passes().gold == [8, 10, 10, 10] and realm.holders("Senator") == []


LOOP = "When a player gains gold: the player gains 1 gold."


def test_a_rule_that_loops_is_rolled_back_and_named_and_the_rule_that_set_it_off_stands():
    realm = Realm(LOOP).propose()
    assert realm.gold[0] == 13 and realm.due == [BO]
    assert realm.told(e.Overran) == [e.Overran(Cite(realm.newest - 1), looped=True)]
    assert [each.amount for each in realm.told(e.Changed)[-1:]] == [3]


def test_of_a_loop_through_two_rules_the_newer_is_blamed():
    realm = Realm(
        "Every player has a counter called marks. When a player gains gold: the player gains 1 mark.",
        "When a player gains marks: the player gains 1 gold.",
    )
    blamed = realm.newest
    assert realm.propose().told(e.Overran) == [e.Overran(Cite(blamed), looped=True)]
    assert (realm.gold[0], realm.count("marks", ANN)) == (13, 1)


def test_a_loop_through_a_title_that_follows_a_rule_leaves_that_title_working():
    realm = Realm(
        "When a player becomes a Beggar: the player gains 9. When a player ceases to be a Beggar: "
        "the player loses 9."
    )
    blamed = realm.newest
    realm.aside(BO, m.Give(CY, 8))
    assert realm.told(e.Overran) == [e.Overran(Cite(blamed), looped=True)]
    assert (realm.gold[1], realm.holders("Beggar")) == (2, [BO])


HEAVY = "for each law, for each law, for each player, the table gains 0 gold"


def test_a_rule_that_overruns_its_budget_is_rolled_back_with_its_price():
    realm = Realm(f"Any player may toil, for 3 gold: the player gains 50; {HEAVY}.").use("toil")
    assert realm.gold[0] == 10 and realm.told(e.Overran) == [e.Overran(Cite(realm.newest), looped=False)]


@pytest.mark.parametrize(
    ("wait", "answer"), [("roll 1d6", lambda r: r.roll(4)), ('ask Bo "Well?"', lambda r: r.vote(True))]
)
def test_rollback_goes_to_the_last_roll_or_ballot_and_never_past_it(wait, answer):
    realm = answer(Realm().decree(f"Ann gains 1; {wait}; Ann gains 50; {HEAVY}"))
    assert realm.gold[0] == 11 and realm.told(e.Overran) and realm.told(e.Rolled | e.Voted)


def test_a_rule_s_budget_carries_across_its_waits():
    realm, asked = Realm().decree('for each law, ask Bo "Again?"'), 0
    while realm.due == [BO]:
        realm, asked = realm.vote(True), asked + 1
    assert asked == limits.RULE_STEPS // limits.BALLOT_STEPS - 1 and realm.told(e.Overran)


def test_all_the_rules_together_have_only_so_many_steps_in_a_move():
    realm = Realm(*[f"When a player passes: {HEAVY}."] * 25).passes()
    assert realm.board.steps == limits.MOVE_STEPS and len(realm.told(e.Overran)) >= 25
    assert realm.propose().gold[1] == 13


def test_values_that_an_amendment_makes_circular_are_refused_and_a_ban_that_cannot_be_read_bars_nobody():
    realm = Realm("The toll is 1.", "The fee is the toll.")
    with refused("bad_clauses"):
        realm.proclaim("The toll is the fee.", realm.newest - 1)
    everything = "the number of laws where (the number of laws where (the number of laws is 0) is 0)"
    assert realm.proclaim(f"Nobody may found a clan if {everything} is more than 0.").offered(m.Found)


def test_trials_that_laws_order_cannot_go_on_for_ever():
    realm = Realm("When a verdict is given: every player is tried for Sedition.", seats=3)
    realm.decree("Ann is liable for Pride").aside(BO, m.Complain(ANN, "Pride"))
    while realm.board.trial:
        realm.play(Pass()).vote(0)
    assert len(realm.told(e.Sentenced)) == 3


def test_an_emperor_changed_in_the_middle_of_a_turn_or_a_ruling_breaks_nothing():
    realm = Realm("Any player may usurp at any time: the player becomes Emperor.").clan(BO)
    assert realm.use("usurp").due == [BO] and not realm.board.clans and realm.holders("Baron") == []
    realm.play(m.Propose("Mine.")).aside(BO, m.Use("usurp"))
    assert realm.due == [BO] and realm.play(m.Accept()).board.gold == (10, 10, 0, 10, 10)
    assert realm.due == [CY]


def test_it_is_the_thing_at_hand_and_the_author_is_that_of_the_law_at_hand():
    realm = Realm(
        'When a proposal is made, if it mentions "tax": its author loses 5.',
        "When a clan forms: it gains 4 gold.",
    )
    realm.proclaim("When a law is enacted: the author gains 1.").clan(BO).propose(prose="Taxes.")
    assert (realm.gold[0], realm.bank()) == (19, 4)
    assert Realm().propose("At the end of each turn, I gain 1 gold.").passes().gold == [15, 10, 10, 10]


def test_a_ban_may_speak_of_the_size_of_a_gift():
    realm = Realm("Nobody may give gold if the amount is more than 3.").aside(BO, m.Give(CY, 3))
    with refused("banned"):
        realm.aside(BO, m.Give(CY, 4))


def test_a_name_that_is_declared_anew_as_something_else_starts_empty():
    realm = Realm(
        "The table has a list called Senators. When this law is enacted: add the Emperor to the Senators."
    )
    assert realm.proclaim("Senator is a title.", realm.newest).holders("Senator") == []
    realm.decree("every player becomes a Senator")
    assert realm.proclaim("Senator is an office.", realm.newest - 1).holders("Senator") == []


def test_a_title_that_follows_a_rule_still_respects_a_ban():
    realm = Realm("Grand Chancellor is an office held by Ann. This law overrides law 42.")
    assert realm.winners is None and realm.decree("Ann becomes a Duke").winners == (ANN,)
