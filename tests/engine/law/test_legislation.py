"""Offices and turns, the Law, money, nobility and the Assembly."""

import pytest

from engine.law import events as e
from engine.law import limits
from engine.law import moves as m
from engine.law.game import GAME
from engine.law.statutes import Text
from engine.values import Cast, Pass
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm
from tests.support import refused

# Offices and turns


def test_two_to_twelve_sit_and_the_emperor_has_no_turn_purse_or_clan():
    assert GAME.seat_counts == range(2, 13)
    realm = Realm().clan().decree("the Emperor gains 5 gold")
    assert realm.board.gold == (0, 10, 10, 10, 10)
    assert [realm.propose().due for _ in range(3)] == [[BO], [CY], [DI]]
    for move in (m.Apply(1), m.Give(ANN, 1)):
        with refused("move_not_offered" if isinstance(move, m.Apply) else "gold_short"):
            realm.aside(EMPEROR, move)
    with refused("value_not_offered"):
        realm.aside(ANN, m.Give(EMPEROR, 1))


def test_the_emperor_cannot_win_and_is_ranked_last():
    realm = Realm().decree("the Emperor wins")
    assert realm.winners is None
    assert realm.decree("the game ends").state.request.ranking == ((ANN, BO, CY, DI), (EMPEROR,))


@pytest.mark.parametrize(("chosen", "scribe", "other"), [((), EMPEROR, BO), ((BO,), BO, EMPEROR)])
def test_only_the_scribe_annotates_the_record_and_he_may_be_the_emperor(chosen, scribe, other):
    realm = Realm(scribe=chosen).aside(scribe, m.Annotate("Ann  is\nlate."))
    assert realm.told(e.Annotated) == [e.Annotated(scribe, "Ann is late.")]
    assert not realm.offered(m.Annotate, other)


def test_a_turn_is_one_proposal_or_one_opinion_and_passing_costs_1():
    realm = Realm(free=False).clan(BO).play(m.Opine(1, "More.")).vote(True)
    assert realm.due == [BO]
    assert realm.passes().gold == [20, 9, 10, 10]


def test_a_turn_holds_only_so_many_moves_before_the_one_that_ends_it():
    realm = Realm('Any player may wave: announce "Hello".')
    for _ in range(limits.MOST_FREE_MOVES):
        realm.use("wave")
    assert not realm.may("wave") and realm.offered(m.Propose)


# The Law


def test_an_accepted_proposal_gets_the_next_number_and_keeps_its_author():
    realm = Realm()
    first = realm.newest + 1
    realm.propose(prose="One.").propose(ruling=m.Refuse()).propose(prose="Two.")
    assert [(r.number, r.author, r.text.prose) for r in realm.board.statutes.book().rules[-2:]] == [
        (first, ANN, "One."),
        (first + 1, CY, "Two."),
    ]


def test_the_emperor_may_reword_before_accepting_and_both_texts_are_kept():
    greedy, fair = (f"When this law is enacted: the author gains {gold} gold." for gold in (50, 5))
    realm = Realm().propose(greedy, m.Reword("Fairer.", fair), prose="Mine.")
    bill = realm.board.statutes.rule(realm.newest).versions[0].bill
    assert (bill.text, bill.offered, realm.gold[0]) == (Text("Fairer.", fair), Text("Mine.", greedy), 18)


def test_ignoring_needs_a_reason_and_costs_the_author_2():
    realm = Realm().play(m.Propose("Nonsense."))
    with refused("value_not_offered"):
        realm.play(m.Ignore(" "))
    assert realm.play(m.Ignore("It is nonsense.")).gold[0] == 8
    assert realm.told(e.Ruled)[-1].reason == "It is nonsense."


def test_an_amendment_keeps_the_number_the_author_and_the_history():
    realm = Realm().propose("The toll is 1.")
    number = realm.newest
    realm.propose("The toll is 2.", amends=number).play(m.Repeal(number)).play(m.Accept())
    rule = realm.board.statutes.rule(number)
    assert (realm.newest, rule.author, rule.text) == (number, ANN, None)
    assert [(v.bill.seat, v.bill.text and v.bill.text.clauses) for v in rule.versions] == [
        (ANN, "The toll is 1."),
        (BO, "The toll is 2."),
        (CY, None),
    ]


def test_a_proposal_earns_the_reward_of_the_law_as_it_stood():
    clauses = "When a proposal is accepted: the author gains 9 gold."
    assert Realm().propose(clauses, amends=16).propose().gold == [13, 19, 10, 10]


@pytest.mark.parametrize("move", [m.Repeal(2), m.Propose("No turns.", amends=2)])
def test_before_revision_3_procedure_cannot_be_changed(move):
    with refused("procedure_is_fixed"):
        Realm(revision=2).play(move)
    with refused("procedure_is_fixed"):
        Realm(revision=2).annul(2)
    with refused("bad_clauses"):
        Realm("When a round ends: law 4 is repealed.", revision=2)


def test_faulty_clauses_are_refused_with_their_place_whoever_sends_them():
    faulty = "The toll is 1.\nWhen a turn ends: the plyer gains 1."
    realm = Realm()
    for send in (lambda: realm.play(m.Propose("P.", faulty)), lambda: realm.proclaim(faulty)):
        with refused("bad_clauses") as caught:
            send()
        assert (caught.value.facts["line"], caught.value.facts["column"]) == (2, 23)
    with refused("bad_clauses"):
        realm.play(m.Propose("P.")).play(m.Reword("P.", faulty))


def test_the_emperor_proclaims_at_any_time_even_while_he_is_asked_to_rule():
    realm = Realm().play(m.Propose("P.")).play(m.Annul(21))
    assert realm.play(m.Refuse()).gold[0] == 10


def test_a_proposal_that_follows_a_directive_may_be_rewarded_once_with_up_to_5():
    realm = Realm().propose().aside(EMPEROR, m.Direct("Taxes.")).propose()
    assert {move.seat for move in realm.offered(m.Reward, EMPEROR)} == {BO}
    with refused("value_not_offered"):
        realm.aside(EMPEROR, m.Reward(1, BO, 6))
    assert realm.aside(EMPEROR, m.Reward(1, BO, 5)).gold[1] == 18
    assert not realm.offered(m.Reward, EMPEROR)


def test_a_repealed_rule_cannot_be_amended_but_an_amendment_already_proposed_revives_it():
    amendment = m.Propose("Back.", "The refusal fine is 2.", amends=21)
    with refused("rule_is_repealed"):
        Realm().annul(21).play(amendment)
    assert Realm().play(amendment).annul(21).play(m.Accept()).board.statutes.rule(21).text.prose == "Back."


def test_a_clause_that_runs_on_is_told_to_end():
    with refused("bad_clauses") as caught:
        Realm("Elder is a title held by every player if the round is at least 2.")
    assert "end_wanted" in repr(caught.value.facts)


def test_the_emperor_cannot_change_a_charter():
    realm = Realm().clan(BO)
    for move in (m.Opine(1, "Mine."), m.Strike(1, 1)):
        with refused("members_only"):
            realm.aside(EMPEROR, move)
    assert realm.decree("every law whose number is 1 is repealed").board.statutes.rule(1, 1).text


def test_the_lower_number_prevails_unless_priority_is_stated():
    assert Realm("The proposal reward is 9.").propose().gold[0] == 13
    assert Realm("The proposal reward is 9. This law overrides law 16.").propose().gold[0] == 19
    special = Realm("The proposal reward is 9 for Bo. This law overrides law 16.")
    assert special.propose().propose().gold == [13, 19, 10, 10]


def test_of_two_rules_that_each_claim_priority_the_lower_prevails():
    realm = Realm("The toll is 1. When a player passes: the player pays the toll.")
    first = realm.newest
    realm.proclaim(f"The toll is 5. This law overrides law {first}.")
    realm.proclaim(
        f"The toll is 1. This law overrides law {first + 1}. When a player passes: the player pays the toll.",
        first,
    )
    assert realm.passes().gold[0] == 9


def test_a_move_that_overrides_a_ban_escapes_it():
    realm = Realm("Any player may feast: the player loses 1 gold.", "Nobody may feast.")
    assert not realm.may("feast")
    realm.proclaim(
        f"Any player may feast: the player loses 1 gold. This law overrides law {realm.newest}.",
        realm.newest - 1,
    )
    assert realm.may("feast")


def test_prose_is_enforced_by_judgments_that_each_cite_a_rule():
    realm = Realm().to(DI)
    assert not realm.offered(m.Judge, EMPEROR)
    rule = realm.propose("Jester is a title. Every player has a counter called jokes.").newest
    for order, seat, name, amount in [
        ("fine", BO, "", 12),
        ("reward", CY, "", 4),
        ("suspend", DI, "", 2),
        ("grant", CY, "Jester", 0),
        ("set", CY, "jokes", 7),
    ]:
        realm.aside(EMPEROR, m.Judge(order, rule, seat, name, amount))
    assert (realm.gold, realm.board.suspension) == ([10, 0, 14, 13], (0, 0, 2, 0, 2))
    assert (realm.holders("Jester"), realm.count("jokes", CY)) == ([CY], 7)
    realm.aside(EMPEROR, m.Judge("revoke", rule, CY, "Jester")).aside(EMPEROR, m.Judge("pardon", rule, DI))
    assert (realm.holders("Jester"), realm.board.suspension[DI]) == ([], 0)
    assert realm.told(e.Judged) == [e.Judged(EMPEROR, rule)] * 7


# Money


def test_gold_is_given_at_any_time_and_never_more_than_one_has():
    realm = Realm().aside(DI, m.Give(BO, 10))
    assert realm.gold == [10, 20, 10, 0]
    with refused("gold_short"):
        realm.aside(CY, m.Give(BO, 11))
    with refused("value_not_offered"):
        realm.aside(CY, m.Give(BO, -5))


def test_only_the_first_ennoblement_pays():
    realm = Realm().decree("Ann becomes a Count").enrich(4).enrich(10).clan(BO)
    assert (realm.holders("Baron"), realm.gold[0]) == ([ANN], 10)


def test_a_beggar_loses_titles_for_good_and_stops_being_one_at_5():
    realm = Realm().decree("Ann becomes a Duke").aside(ANN, m.Give(BO, 15))
    assert (realm.holders("Duke"), realm.holders("Beggar")) == ([ANN], [])
    realm.aside(ANN, m.Give(BO, 1))
    assert (realm.holders("Duke"), realm.holders("Beggar")) == ([], [ANN])
    realm.aside(BO, m.Give(ANN, 1))
    assert (realm.holders("Noble"), realm.holders("Beggar")) == ([], [])


def test_a_beggar_who_founds_a_clan_is_no_baron():
    assert Realm().enrich(4).clan(BO).holders("Baron") == []


# Nobility and victory


def test_founding_again_never_demotes():
    realm = Realm().decree("Ann becomes a Count").clan(BO)
    assert (realm.holders("Count"), realm.holders("Baron")) == ([ANN], [])


@pytest.mark.parametrize(
    ("title", "move", "fortune", "higher", "left"),
    [("Baron", "buy a county", 50, "Count", 20), ("Count", "buy a duchy", 60, "Duke", 20)],
)
def test_a_title_is_bought_by_the_rank_below_it_with_a_fortune(title, move, fortune, higher, left):
    realm = Realm().decree(f"Bo becomes a {title}").enrich(99, fortune - 1)
    assert not realm.may(move) and not realm.may(move, BO)
    realm.aside(CY, m.Give(BO, 1)).aside(BO, m.Use(move))
    assert (realm.holders(higher), realm.holders(title), realm.gold[1]) == ([BO], [], left)


def test_with_fewer_than_three_peers_a_proclamation_takes_effect_at_once():
    realm = Realm().decree("Ann and Bo become Counts; Cy becomes a Baron").aside(EMPEROR, m.Annul(21))
    assert not realm.board.statutes.rule(21).text and not realm.offered(m.Proclaim, ANN)


def test_the_assembly_does_not_sit_on_the_strength_of_members_who_may_not_vote():
    realm = Realm().peers().enrich(50).decree("Bo is suspended for 2 turns")
    assert not realm.offered(m.Proclaim, ANN)
    assert realm.use("petition for the Chancellorship").vote(False).due == [ANN]


@pytest.mark.parametrize(("votes", "stands"), [((True, True, True), False), ((True, True, False), True)])
def test_a_proclamation_waits_for_a_sealed_vote_and_only_unanimity_strikes_it_down(votes, stands):
    realm = Realm().peers().aside(EMPEROR, m.Proclaim("Alms.", "When this law is enacted: Di gains 5 gold."))
    assert realm.due == [ANN, BO, CY] and realm.gold[3] == 10 and realm.offered(Cast)
    assert not GAME.asides(realm.state, DI)
    assert (realm.vote(*votes).gold[3], realm.due) == (15 if stands else 10, [ANN])


@pytest.mark.parametrize(("votes", "carried"), [((True, True), True), ((True, False), False)])
def test_a_unanimous_assembly_issues_its_own_proclamation_and_each_may_move_one_a_round(votes, carried):
    realm = Realm().peers().aside(BO, m.Annul(21))
    assert realm.due == [ANN, CY]
    assert (realm.vote(*votes).board.statutes.rule(21).text is None) == carried
    assert not realm.offered(m.Annul, BO) and realm.offered(m.Annul, CY) and not realm.offered(m.Annul, DI)


def test_the_emperor_is_not_even_asked_about_a_duke_s_proposal_that_the_assembly_approves():
    realm = Realm().peers()
    laws = realm.newest
    realm.play(m.Propose("Mine.", assembly=True)).vote(True, False)
    assert (realm.newest, realm.due, realm.gold[0]) == (laws + 1, [BO], 23)
    with refused("value_not_offered"):
        realm.play(m.Propose("A Count's.", assembly=True))
    assert realm.to(ANN).play(m.Propose("Again.", assembly=True)).vote(False).due == [EMPEROR]


def test_only_a_duke_becomes_grand_chancellor_and_a_proclamation_may_confer_it():
    realm = Realm().decree("Ann becomes a Duke; Bo becomes a Count").decree("Bo becomes Grand Chancellor")
    assert realm.winners is None and realm.told(e.Barred)
    assert realm.decree("Ann becomes Grand Chancellor").winners == (ANN,)


@pytest.mark.parametrize(("assembly", "winners"), [((True,), (ANN,)), ((True, True, False), None)])
def test_a_petition_that_the_emperor_denies_goes_to_the_assembly(assembly, winners):
    realm = Realm().peers().enrich(50).use("petition for the Chancellorship")
    assert realm.due == [EMPEROR]
    assert realm.vote(False).vote(*assembly).winners == winners
    assert winners or not realm.may("petition for the Chancellorship")


def test_a_denied_petition_ends_there_while_no_assembly_sits():
    realm = Realm().decree("Ann becomes a Duke").enrich(50).use("petition for the Chancellorship")
    assert realm.vote(False).due == [ANN]


def test_at_the_round_limit_title_and_then_gold_decide():
    realm = Realm(rounds=2).decree("Bo and Cy become Barons; Di becomes a Count").enrich(99, 20, 21, 5)
    assert realm.passes(7).winners is None
    assert realm.passes().state.request.ranking == ((DI,), (CY,), (BO,), (ANN,), (EMPEROR,))


def test_a_game_whose_limit_is_lifted_still_ends_at_five_times_that():
    realm = Realm(rounds=2, seats=2).annul(46)
    assert realm.passes(9).winners is None and realm.passes().winners == (ANN,)


def test_the_emperor_is_asked_once_in_a_round_that_brings_him_nothing():
    realm = Realm(seats=3).play(Pass()).play(Pass())
    assert realm.due == [EMPEROR] and realm.offered(m.Annul)
    assert realm.play(Pass()).propose().play(Pass()).due == [ANN]
