"""The articles of procedure are clauses, and the game follows them as they change."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine import agenda
from engine.bots import bot_or_habit
from engine.errors import BadSetup, IllegalMove
from engine.law import events as e
from engine.law import limits
from engine.law import moves as m
from engine.law.game import GAME
from engine.law.phases.assembly import Promulgation
from engine.law.state import Cite
from engine.law.vetting import bill_of
from engine.offers import kinds_in
from engine.playout import advance
from engine.requests import Chance, Outcomes, Over, Turn, choices_of
from engine.tasks import Scene
from engine.values import Pass
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, NAMES, Realm


def amended(number, clauses, **options):
    return Realm(**options).proclaim(clauses, number)


def refusal(act, *arguments):
    with pytest.raises(IllegalMove) as caught:
        act(*arguments)
    return caught.value.id, caught.value.facts.get("rule")


def turns_of_a_round(realm):
    start, turns = realm.board.round, []
    while realm.board.round == start:
        turns += realm.due if realm.offered(m.Propose) else []
        realm.play(Pass())
    return turns


def test_every_article_can_be_amended_and_repealed():
    realm = Realm(free=False)
    assert {move.rule for move in realm.offered(m.Repeal)} == set(range(1, 47))
    assert {move.amends for move in realm.offered(m.Propose)} == set(range(47))


@pytest.mark.parametrize("revision", [1, 2])
def test_an_older_game_keeps_its_procedure_in_prose(revision):
    board = GAME.start(replace(GAME.setup(5, {"postal": True}), revision=revision))[0].board
    fixed = [rule for rule in board.statutes.book().rules if rule.procedure]
    assert [rule.number for rule in fixed] == [1, 2, 4, 5, 7, 8, 12, 13, 15, 31]
    assert not (board.postal or any(rule.text.clauses for rule in fixed))


def test_a_data_file_from_before_the_procedure_had_clauses_plays_as_it_did():
    data = msgspec.json.decode(GAME.shipped_data())
    data["articles"] = [{k: v for k, v in each.items() if k != "procedure"} for each in data["articles"]]
    del data["starts"]
    old = msgspec.json.encode(data).decode()
    state, _ = GAME.start(replace(GAME.setup(5), data=old))
    assert state.board.subjects == (ANN, BO, CY, DI) and 4 not in state.board.statutes.book().changeable
    with pytest.raises(BadSetup):
        GAME.start(replace(GAME.setup(5, {"start": "vote"}), data=old))


# Turns


def test_without_the_first_article_the_emperor_plays_from_the_next_round_and_can_win():
    realm = Realm("Whoever has at least 20 gold wins.").annul(1).next_round()
    assert realm.due == [EMPEROR] and realm.gold == [10] * 5
    realm.aside(ANN, m.Give(EMPEROR, 10))
    assert realm.winners == (EMPEROR,)


def test_an_emperor_who_may_play_no_more_gives_up_his_purse():
    realm = Realm().annul(1).next_round().proclaim("The Emperor may not play.").next_round()
    assert realm.due == [ANN] and realm.board.gold[EMPEROR] == 0


def test_a_subject_who_may_not_play_has_no_turn():
    realm = Realm("Bo may not play.")
    assert turns_of_a_round(realm) == [ANN, CY, DI]
    assert realm.told(e.TurnMissed) == [e.TurnMissed(BO, Cite(47))]


@pytest.mark.parametrize(
    ("clauses", "order"),
    [
        ("The turn order is the players from poorest to richest.", [CY, ANN, DI, BO]),
        ("The turn order is the richest player.", [BO, ANN, CY, DI]),
        ("When this law is enacted: reverse the turn order.", [DI, CY, BO, ANN]),
        ("When a round starts: Bo takes an extra turn.", [ANN, BO, BO, CY, DI]),
        ("When a round starts: Cy misses a turn.", [ANN, BO, DI]),
    ],
)
def test_a_law_changes_the_turns_of_the_next_round(clauses, order):
    realm = Realm(clauses).enrich(11, 20, 6, 15).next_round()
    assert turns_of_a_round(realm) == order


def test_a_shuffled_order_is_drawn_by_lot_and_lasts():
    realm = Realm().decree("shuffle the turn order").next_round().roll(4, 2, 3, 1)
    assert turns_of_a_round(realm) == turns_of_a_round(realm) == [CY, ANN, DI, BO]


def test_extra_turns_that_breed_more_come_to_an_end():
    realm = Realm("When a turn ends: the player takes an extra turn.", seats=3)
    assert turns_of_a_round(realm) == [ANN] * 4 + [BO] * 4


def test_a_second_proposal_is_on_offer_and_declining_it_is_no_pass():
    realm = amended(2, "The proposal limit is 2.", free=False).propose()
    assert realm.due == [ANN]
    assert realm.play(Pass()).gold[0] == 13 and not realm.told(e.Passed)
    assert realm.propose().propose().due == [CY]


def test_with_no_proposal_limit_a_turn_still_ends():
    realm = Realm().annul(2)
    for _ in range(limits.MOST_PROPOSALS):
        assert realm.due == [ANN]
        realm.propose()
    assert realm.due == [BO]


def test_a_seat_put_out_loses_everything_and_is_placed_below_those_who_outlast_it():
    realm = Realm().clan(BO).decree("Ann is eliminated")
    assert (realm.board.gold[ANN], realm.board.clans, realm.holders("Baron")) == (0, (), [])
    assert realm.due == [BO] and not GAME.asides(realm.state, ANN)
    assert refusal(realm.aside, ANN, m.Give(BO, 1))[0] == "out_of_the_game"
    assert turns_of_a_round(realm.next_round()) == [BO, CY, DI]
    realm.decree("every player is eliminated")
    assert realm.state.request.ranking == ((BO, CY, DI), (ANN,), (EMPEROR,))


# Who rules


def test_a_legislature_of_one_rules_as_the_emperor_did():
    realm = amended(4, "The legislature is Cy.").play(m.Propose("A law."))
    assert realm.due == [CY] and not realm.offered(m.Proclaim)
    assert realm.play(m.Reword("A better law.")).told(e.Ruled) == [e.Ruled(CY, "reworded")]


@pytest.mark.parametrize(
    ("threshold", "votes", "gold"), [(50, (1, 1, 0), 13), (50, (1, 0, 0), 9), (100, (1, 1, 0), 9)]
)
def test_a_legislature_of_several_votes_and_the_author_counts_for_it(threshold, votes, gold):
    realm = amended(4, f"The legislature is the players. The proposal threshold is {threshold} percent.")
    assert realm.play(m.Propose("A law.")).due == [BO, CY, DI]
    assert realm.vote(*map(bool, votes)).gold[0] == gold


def test_with_no_legislature_all_the_players_vote():
    assert Realm().annul(4).play(m.Propose("A law.")).due == [BO, CY, DI]


@pytest.mark.parametrize(
    "clauses",
    [
        "The legislature is the Dukes.",
        "The legislature is the players. The vote weight is 0.",
        "The legislature is the players. Nobody may vote.",
    ],
)
def test_a_proposal_that_nobody_can_decide_goes_to_the_emperor(clauses):
    assert amended(4, clauses).play(m.Propose("A law.")).due == [EMPEROR]


def test_the_power_to_proclaim_can_go_to_a_subject():
    realm = amended(5, "The proclaimers are Bo.")
    assert refusal(realm.aside, EMPEROR, m.Annul(2)) == ("banned", Cite(5))
    realm.aside(BO, m.Proclaim("A law.")).aside(BO, m.Judge("fine", 47, ANN, amount=2))
    assert realm.gold[0] == 8 and realm.told(e.Enacted)[-1].bill.authority == "proclamation"


@pytest.mark.parametrize(
    ("clauses", "price"), [("The lower number prevails.", 1), ("The higher number prevails.", 4)]
)
def test_precedence_follows_its_article(clauses, price):
    realm = amended(7, clauses, free=False).proclaim("The pass price is 4.")
    assert realm.passes().gold[0] == 10 - price


@pytest.mark.parametrize(
    ("number", "move"),
    [(8, m.Apply(1)), (12, m.Challenge(1, 1)), (13, m.Deposit(1, 1)), (15, m.Give(ANN, 1))],
)
def test_a_repeal_takes_away_what_the_article_gave(number, move):
    realm = Realm().clan(BO)
    assert move in realm.offered(type(move), CY)
    assert refusal(realm.annul(number).aside, CY, move)[0] == "no_law_allows"


def test_a_player_may_be_held_to_one_clan():
    realm = amended(8, "The founding allowance is 1. The membership allowance is 1.").clan(BO).to(CY)
    realm.clan(DI, name="Otter")
    assert refusal(realm.aside, BO, m.Apply(2)) == ("banned", Cite(8))


def test_a_subject_may_judge_charters():
    realm = amended(12, "The charter judge is Di.").clan(BO).aside(CY, m.Challenge(1, 1))
    assert realm.due == [DI] and realm.play(m.Find("lawful")).told(e.FoundLawful)[0].seat == DI


# Trials

COURT = "The complainants are the players. The jury is {}. The tie breaker is {}."


def test_the_emperor_may_be_the_whole_jury():
    realm = amended(31, COURT.format("the Emperor", "nobody")).trial(2)
    assert realm.board.suspension[ANN] == 2


def test_a_tie_goes_to_whom_the_law_names_or_else_to_the_mildest_sentence():
    assert amended(31, COURT.format("the players", "Cy")).trial(1, 2, 3).due == [CY]
    assert amended(31, COURT.format("the players", "nobody")).trial(3, 1, 2).board.suspension[ANN] == 1


@pytest.mark.parametrize(("share", "votes", "turns"), [(100, (2, 2, 0), 0), (50, (2, 2, 0), 2)])
def test_a_conviction_may_need_a_majority_of_its_own(share, votes, turns):
    realm = Realm(f"The conviction threshold is {share} percent.").trial(*votes)
    assert realm.told(e.Sentenced)[0].turns == turns


def test_a_law_may_decide_a_trial_without_a_jury():
    realm = Realm("When a complaint is filed: the accused is sentenced to 2 turns.")
    realm.propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion"))
    assert realm.board.suspension[ANN] == 2 and realm.due == [BO] and not realm.board.trial


# What no law can change


@pytest.mark.parametrize(
    "shut",
    [
        "Nobody may propose.",
        "The proposal limit is 0. This law overrides law 2.",
        "Nobody may play.",
        "When a turn starts: the player is suspended for 1 turn.",
    ],
)
def test_after_a_round_in_which_nobody_could_propose_the_emperor_may_repeal_one_rule(shut):
    realm = Realm(f"{shut} Nobody may proclaim.")
    while not realm.offered(m.Annul):
        realm.play(Pass())
    assert realm.due == [EMPEROR] and realm.board.round <= 2 and not realm.offered(m.Proclaim)
    assert realm.play(m.Annul(47)).play(Pass()).due == [ANN] and realm.offered(m.Propose)


def test_an_emperor_without_powers_has_none_while_the_players_can_propose():
    realm = Realm().annul(5)
    for _ in range(8):
        assert realm.play(Pass()).due != [EMPEROR]


MEDDLING = (
    "The Emperor may not play.",
    "Nobody may play.",
    "Nobody may propose or proclaim or vote.",
    "The proposal limit is 0.",
    "The proposal limit is 900.",
    "The legislature is nobody.",
    "The legislature is the richest player.",
    "The legislature is the players and the Emperor. The proposal threshold is 300 percent.",
    "The proclaimers are the players.",
    "The charter judge is the player. The givers are the Emperor. The depositors are the Emperor.",
    COURT.format("the players and the Emperor", "the player"),
    "The conviction threshold is 100 percent. The vote weight is 0.",
    "The higher number prevails.",
    "The turn order is the Emperor and the poorest player.",
    "When a round starts: shuffle the turn order; reverse the turn order.",
    "When a turn starts: every player takes 9 extra turns.",
    "When a player passes: every player misses 2 turns.",
    "When a proposal is made: the author is eliminated.",
    "When a turn ends: the richest player becomes Emperor.",
    "When a complaint is filed: the accused is eliminated; acquit the accused.",
    "When a proposal is made: refuse the proposal.",
    'When a proposal is made: ask the players "Well?"; if the ballot passes, accept the proposal.',
    "When a turn starts: a random player is tried for Treason.",
    "When a round ends: a random law is repealed.",
    "",
)
PROCEDURE = (1, 2, 4, 5, 7, 8, 12, 13, 15, 31)


def meddle(state, random):
    """Amends or repeals a rule at random, whoever has the power to."""
    board = state.board
    rules = board.statutes.book().changeable
    of_procedure = [number for number in PROCEDURE if number in rules]
    number = random.choice(of_procedure if of_procedure and random.random() < 0.7 else rules)
    move = m.Proclaim("A change.", random.choice(MEDDLING), random.choice((number, number, 0)))
    if random.random() < 0.3 or not GAME.passes(board, board.emperor, move):
        move = m.Annul(number)
    tasks = (Promulgation(bill_of(board, board.emperor, move)), *state.agenda)
    return agenda.run(Scene(board, state.seals, state.serial), tasks, GAME.finish)


@pytest.mark.parametrize("seed", range(24))
def test_whatever_is_amended_or_repealed_each_round_offers_a_repeal_and_the_game_ends(seed):
    random, seats, held = Random(seed), 2 + seed % 4, {}
    setup = GAME.setup(seats, {"rounds": 2, "postal": seed % 3 == 0})
    state, _ = GAME.start(replace(setup, names=NAMES[:seats]))
    bots, open_rounds = [bot_or_habit(GAME, "random")] * seats, set()
    for step in range(20_000):
        board, choices = state.board, choices_of(state.request)
        if isinstance(state.request, Over):
            break
        rules = board.statutes.book().changeable
        if not rules or any({m.Repeal, m.Annul} & kinds_in(each.offers) for each in choices):
            open_rounds.add(board.round)
        if (
            rules
            and choices
            and board.phase != "vote"
            and not board.poll
            and (step < 6 or random.random() < 0.15)
        ):
            state = meddle(state, random)
        else:
            state = advance(GAME, state, bots, held, random, random).after
        assert not GAME.faults(state)
        if step % 40 == 0:
            assert GAME.restore(GAME.codec.encode_state(state)) == state
    assert open_rounds >= set(range(1, state.board.round))
    assert sorted(seat for tied in state.request.ranking for seat in tied) == list(range(seats))


def test_a_game_ends_even_with_the_whole_law_repealed():
    realm = Realm(rounds=1, free=False)
    for number in (*range(46, 5, -1), 1, 2, 3, 4, 5):
        realm.annul(number)
    while realm.due:
        assert realm.offered(m.Propose)
        realm.play(Pass())
    assert not realm.board.statutes.book().in_force and realm.board.round == 5


# The other starts


def test_the_open_start_has_no_way_to_the_chancellorship():
    setup = GAME.setup(5, {"start": "open"})
    assert dict(setup.options)["petition"] is False
    realm = Realm(start="open").decree("Ann becomes a Duke; Ann gains 90 gold")
    assert not realm.offered(m.Use)


def test_the_vote_start_needs_every_vote_for_two_rounds_and_then_a_majority():
    realm = Realm(start="vote", free=False, seats=3)
    assert realm.due == [EMPEROR] and realm.gold == [10, 10, 10] and not realm.offered(m.Proclaim)
    fates = []
    for _ in range(3):
        realm.play(m.Propose("A law.")).vote(True, False)
        fates.append(realm.told(e.Counted)[-1].carried)
        while isinstance(realm.state.request, Turn):
            realm.play(Pass())
        while isinstance(realm.state.request, Chance):
            realm.apply(Outcomes((5,)))
    assert fates == [False, False, True] and realm.gold[1] == 10 + 3 * (6 - 1)


def test_the_vote_start_is_won_by_a_fortune():
    realm = Realm(start="vote", free=False, seats=2)
    realm.play(m.Propose("A gift.", "When this law is enacted: the Emperor gains 90 gold.")).vote(True)
    assert realm.winners == (EMPEROR,)
