"""Clans, their charters and their banks."""

import pytest

from engine.law import events as e
from engine.law import moves as m
from engine.law.vetting import check_clauses
from engine.values import Pass
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm
from tests.support import refused


def heron(realm):
    return realm.board.clan(1)


def test_founding_makes_a_chief_and_leaves_the_turn_s_proposal():
    realm = Realm().clan()
    assert (heron(realm).chief, heron(realm).formed, realm.due) == (ANN, False, [ANN])
    assert realm.offered(m.Propose) and not realm.offered(m.Found) and not realm.offered(m.Found, BO)


def test_a_founder_is_a_baron_only_once_someone_joins():
    realm = Realm().clan()
    assert realm.holders("Baron") == []
    assert (realm.aside(DI, m.Apply(1)).holders("Baron"), realm.gold[0]) == ([ANN], 20)


@pytest.mark.parametrize(
    ("name", "problem"),
    [("herons", "clan_name_taken"), ("Cy", "clan_name_taken"), ("a\x1b[2J", "bad_clan_name")],
)
def test_a_clan_s_name_is_its_own_and_printable(name, problem):
    with refused(problem):
        Realm().clan(BO).passes().clan(name=name)


def test_a_clan_that_nobody_joins_is_dissolved_at_its_founder_s_next_turn_unless_time_is_bought():
    realm = Realm().clan().passes(4)
    assert realm.play(m.BuyTime()).gold[0] == 8 and heron(realm) and realm.offered(m.Propose)
    assert realm.passes(4).play(Pass()).gold[0] == 5 and not heron(realm) and realm.due == [ANN]


def test_a_founder_who_cannot_buy_time_is_not_asked_and_one_who_walks_out_is_still_fined():
    assert not heron(Realm().enrich(1).clan().passes(4))
    assert Realm().clan().play(m.Leave(1)).gold[0] == 7


def test_anyone_joins_any_number_of_clans_and_leaves_at_any_time():
    realm = Realm().clan(BO, DI).passes().clan(CY, DI, name="Otter")
    assert [clan.name for clan in realm.board.clans_of(DI)] == ["Heron", "Otter"]
    assert [clan.name for clan in realm.aside(DI, m.Leave(1)).board.clans_of(DI)] == ["Otter"]


def test_a_clan_of_one_ends_and_its_bank_is_shared_out():
    realm = Realm().clan(BO).aside(DI, m.Deposit(1, 5)).aside(ANN, m.Leave(1))
    assert not heron(realm) and realm.gold == [20, 15, 10, 5]
    shared = Realm().clan(BO, CY).aside(DI, m.Deposit(1, 5)).decree("Heron is dissolved")
    assert shared.gold == [22, 12, 11, 5]


def test_the_charter_decides_admission():
    charter = 'When a player applies: ask the members "Admit?"; if the ballot fails, refuse the application.'
    realm = Realm().clan(BO, charter=charter).vote(True).aside(CY, m.Apply(1)).vote(True, False)
    assert heron(realm).members == (ANN, BO) and not realm.offered(m.Apply, CY)
    assert realm.passes().offered(m.Apply, CY)
    with refused("banned"):
        Realm().clan(BO, charter="A player who has less than 11 gold may not join.")


def test_the_longest_standing_member_who_is_not_suspended_succeeds():
    realm = Realm().clan(DI, CY, BO).decree("Di is suspended for 1 turn")
    assert heron(realm.aside(ANN, m.Leave(1))).chief == CY
    assert heron(realm.decree("Cy is suspended for 1 turn")).chief == BO


def test_the_charter_decides_the_succession():
    realm = Realm().clan(BO, CY, charter="The heir is the richest member.").enrich(10, 10, 30)
    assert heron(realm).chief == ANN and heron(realm.aside(ANN, m.Leave(1))).chief == CY


def test_a_clan_whose_members_are_all_suspended_has_a_chief_again_when_one_is_free():
    realm = Realm().passes().clan(CY).decree("Bo and Cy are suspended for 5 turns")
    assert heron(realm).chief is None and heron(realm.decree("Cy is pardoned")).chief == CY


@pytest.mark.parametrize(
    ("mover", "votes", "carried"),
    [(ANN, (True, False, False), True), (BO, (False, True, False), False), (BO, (False, True, True), True)],
)
def test_an_opinion_needs_a_majority_of_members_the_chief_breaks_ties_and_nobody_is_paid(
    mover, votes, carried
):
    realm = Realm().clan(BO, CY, DI).to(mover).play(m.Opine(1, "More.")).vote(*votes)
    assert (len(realm.board.statutes.book(1).rules), realm.gold) == (1 + carried, [20, 10, 10, 10])


def test_only_members_issue_and_vote_on_an_opinion():
    realm = Realm().clan(CY).play(m.Opine(1, "Amended.", amends=1))
    assert realm.due == [CY] and realm.vote(True).board.statutes.rule(1, 1).text.prose == "Amended."
    with refused("members_only"):
        realm.play(m.Opine(1, "Bo's."))


def test_an_opinion_is_settled_as_the_charter_says():
    realm = (
        Realm().clan(BO, CY, charter="The opinion threshold is 100.").play(m.Strike(1, 1)).vote(True, False)
    )
    assert realm.board.statutes.rule(1, 1).text
    autocracy = Realm().clan(BO, CY, charter="The opinion weight is 9 for the Chief.")
    assert not autocracy.play(m.Strike(1, 1)).vote(False).board.statutes.rule(1, 1).text


def test_a_charter_binds_its_members_and_only_them_and_only_once_the_clan_exists():
    charter = "When a player passes: the player pays 2 gold. A member may not give gold."
    assert Realm().clan(charter=charter).passes().gold[0] == 10
    realm = Realm().clan(CY, charter=charter).passes(4)
    assert (realm.gold, realm.bank()) == ([18, 10, 8, 10], 4)
    assert not realm.offered(m.Give, CY) and realm.offered(m.Give, BO)


@pytest.mark.parametrize(
    ("clauses", "problem"),
    [
        ("When a round starts: every player pays 1 gold.", "charter_reaches_out"),
        ("When a round starts: the Chief takes 1 gold from Di.", "charter_reaches_out"),
        ("When a round starts: the clan takes 1 gold from the treasury.", "charter_reaches_out"),
        ("When a round starts: for each player, they lose 1 gold.", "charter_reaches_out"),
        ("When a player leaves: the player pays 5 gold.", "charter_reaches_out"),
        ('When a round starts: ask the Emperor "Well?".', "charter_reaches_out"),
        ("Any member may rob, choosing the mark from the players: the mark loses 1.", "charter_reaches_out"),
        ("Whoever has 20 gold wins.", "charter_reaches_out"),
        ("When a round starts: the clan gains 5 gold.", "charter_mints"),
        ("When a round starts: set the Chief's gold to 99.", "charter_mints"),
        ("When a round starts: the Chief becomes a Duke.", "charter_changes_law"),
        ("When a round starts: the members are pardoned.", "charter_changes_law"),
        ("When a proposal is made: accept the proposal.", "charter_changes_law"),
        ("The refusal fine is 0.", "charter_changes_law"),
        ("Every member is exempt from law 21.", "charter_changes_law"),
        ("This article overrides law 21.", "charter_changes_law"),
        ("A member may not leave.", "charter_changes_law"),
        ("Any member may buy a county: the player loses 1.", "charter_changes_law"),
    ],
)
def test_a_charter_that_reaches_outside_mints_or_frees_from_the_law_is_rejected(clauses, problem):
    with refused(problem):
        check_clauses(Realm().board, clauses, clan=1)


def test_a_charter_is_held_inside_its_clan_even_where_its_words_got_past_the_checker():
    charter = "The friends are the players. When a round starts: the clan takes 2 gold from the friends."
    assert Realm().clan(BO, charter=charter).next_round().gold == [18, 8, 10, 10]


def test_two_clans_may_each_have_titles_counters_and_moves_of_one_name():
    charter = (
        "Treasurer is an office. Every member has a counter called honour. "
        "Any member may serve at any time: the player becomes Treasurer and gains 1 honour."
    )
    realm = Realm().clan(CY, charter=charter).passes().clan(CY, DI, charter=charter, name="Otter")
    realm.aside(CY, m.Use("serve (Heron)")).aside(DI, m.Use("serve (Otter)"))
    assert [realm.board.holders(f"#{clan} treasurer") for clan in (1, 2)] == [(CY,), (DI,)]
    assert not realm.may("serve (Heron)", DI)
    assert realm.aside(DI, m.Leave(2)).board.holders("#2 treasurer") == ()


def test_anyone_deposits_and_the_chief_withdraws_unless_the_charter_says_otherwise():
    realm = Realm().clan(BO).aside(DI, m.Deposit(1, 4))
    assert not realm.offered(m.Withdraw, BO) and realm.play(m.Withdraw(1, 4)).gold == [24, 10, 10, 6]
    shared = (
        Realm()
        .clan(BO, charter="The keyholders are the members except the Chief.")
        .aside(DI, m.Deposit(1, 4))
    )
    assert shared.offered(m.Withdraw, BO) and not shared.offered(m.Withdraw)


def test_a_clan_s_penal_code_pays_its_bank_and_suspends_nobody():
    realm = Realm().clan(BO, charter="When a player passes: the player is fined 15 gold.").passes(2)
    assert (realm.gold[:2], realm.bank(), realm.board.suspension[BO]) == ([5, 0], 25, 0)


def challenged(finding):
    return Realm().clan(BO).aside(CY, m.Challenge(1, 1)).play(m.Find(finding))


def test_an_article_found_lawful_is_not_challenged_again_until_the_law_changes():
    realm = challenged("lawful")
    assert realm.due == [ANN] and not realm.offered(m.Challenge, DI)
    assert realm.propose().offered(m.Challenge, DI)


def test_founding_on_an_unlawful_charter_costs_3_and_the_clan():
    realm = challenged("outlawed")
    assert not heron(realm) and realm.gold[0] == 17
    amended = Realm().clan(BO).play(m.Opine(1, "New.", amends=1)).vote(True).aside(CY, m.Challenge(1, 1))
    assert amended.due == [EMPEROR] and m.Find("outlawed") not in amended.offered(m.Find)


def test_an_unlawful_article_left_past_the_chief_s_turn_costs_each_member_5_and_is_void():
    realm = challenged("unlawful").passes(4)
    assert realm.gold == [20, 10, 10, 10]
    assert realm.passes().gold == [15, 5, 10, 10] and realm.board.statutes.rule(1, 1).text is None
    assert realm.next_round().next_round().gold == [15, 5, 10, 10]


def test_an_article_mended_in_the_chief_s_turn_costs_nothing():
    realm = challenged("unlawful").passes(4).play(m.Opine(1, "Mended.", amends=1)).vote(True)
    assert realm.next_round().next_round().gold == [20, 10, 10, 10]


def test_a_charter_comes_to_contradict_the_law_when_the_law_takes_its_name():
    realm = Realm().clan(BO, charter="The toll is 0.").proclaim("The toll is 4.")
    assert realm.told(e.FoundUnlawful) and heron(realm).findings
    assert not heron(realm.annul(realm.newest)).findings


def test_restating_an_unlawful_article_word_for_word_does_not_mend_it():
    realm = challenged("unlawful").play(m.Opine(1, "A charter.", amends=1)).vote(True)
    assert heron(realm).findings


def test_a_charter_takes_a_member_s_vote_only_in_its_own_clan():
    realm = Realm().clan(BO, CY, charter="A member may not vote unless the player is the Chief.").peers()
    assert realm.aside(ANN, m.Annul(21)).due == [BO, CY]
    assert realm.vote(False).play(m.Opine(1, "Mine alone.")).board.statutes.rule(2, 1)


def test_a_charter_cannot_do_for_a_member_what_the_law_forbids():
    charter = "Any member may bolt: the player pays 1 to the other members and leaves the clan."
    realm = Realm("Nobody may leave a clan or give gold.").clan(BO, CY, charter=charter).use("bolt (Heron)")
    assert (heron(realm).members, realm.gold) == ((ANN, BO, CY), [20, 10, 10, 10])


def test_a_charter_that_is_heavy_to_read_cannot_silence_the_law():
    heavy = (
        "The x is the number of laws where (the number of laws is 0). "
        + "A member may not complain if x is 1. " * 50
    )
    realm = Realm("Nobody may give gold.").passes().clan(CY, charter=heavy).to(ANN).propose(ruling=m.Refuse())
    assert realm.offered(m.Complain) and not realm.offered(m.Give)


def test_a_ban_on_chiefs_leaves_the_office_empty_and_does_not_pass_it_round():
    realm = Realm().clan(BO, charter="The Chief may not lead a clan.")
    assert heron(realm).chief is None and len(realm.told(e.Succeeded)) == 1 and not realm.told(e.Overran)
