"""What laws can say of votes: who voted and how, who abstained, the threshold, and a choice among things."""

import pytest

from engine.errors import IllegalMove
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import polls
from tests.engine.law.realm import ANN, BO, CY, DI, Realm, article

ASK = 'ask every player "Well?"; if the ballot passes, the treasury gains 1 gold'


def carried(realm, *votes, needing=""):
    realm.decree(ASK.replace(";", f"{needing};")).vote(*votes)
    return [each for each in realm.events if isinstance(each, e.Voted | e.Counted)][-1].carried


def test_a_law_can_reward_voting_without_learning_any_vote():
    realm = Realm("When a player votes: the player gains 1 gold.").decree(ASK)
    assert polls.disclosure(realm.board, realm.board.poll) == "count"
    assert realm.vote(True, False, True, True).gold == [11, 11, 11, 11]
    assert not realm.told(e.Voted)


def test_a_clause_that_waits_after_a_secret_vote_stores_no_vote():
    def paused(*votes):
        realm = Realm("When a ballot ends: a random player gains 1 gold.")
        return realm.decree(ASK).vote(*votes).state

    assert paused(True, True, True, False) == paused(False, True, True, True)


def test_a_law_that_reads_who_voted_how_makes_a_roll_call_and_the_voters_are_told_first():
    realm = Realm("When a ballot ends: the noes gain 2 gold.").decree(ASK)
    assert polls.disclosure(realm.board, realm.board.poll) == "named"
    assert realm.vote(True, False, True, False).gold == [10, 12, 10, 12]


def test_it_does_not_open_a_jury_s_votes():
    realm = Realm("When a ballot ends: the ayes gain 5 gold; the voters gain 1 gold.").trial(0, 1, 1)
    assert realm.gold == [9, 11, 11, 11] and not realm.told(e.Voted)


def test_a_charter_cannot_make_a_roll_call():
    with pytest.raises(IllegalMove, match="charter_reaches_out"):
        Realm().clan(BO, charter="When a ballot ends: the ayes pay 1 gold.")


def test_a_law_can_reward_those_who_voted_against_an_accepted_proposal():
    realm = Realm("When a proposal is accepted: every player who voted no gains 2 gold.").annul(16)
    assert realm.propose().gold == [10] * 4
    realm.proclaim("The legislature is the players.", article("The legislature is"))
    assert polls.disclosure(realm.play(m.Propose("A law.", "")).board, realm.board.poll) == "named"
    assert realm.vote(True, False, True).gold == [10, 10, 12, 10]


def test_a_law_that_hears_of_a_ballot_knows_its_result():
    realm = Realm("When a ballot ends, if the ballot passes: Ann gains 1 gold.")
    assert realm.decree(ASK).vote(False).decree(ASK).vote(True).gold[0] == 11


def test_consent_is_no_vote():
    realm = Realm("When a player votes: the player gains 1 gold.").decree('ask Bo "Well?"').vote(True)
    assert realm.gold == [10] * 4


def test_nobody_may_abstain_until_the_law_speaks_of_it():
    realm = Realm().clan(BO).play(m.Opine(1, "An article.", ""))
    with pytest.raises(IllegalMove):
        realm.play(m.Vote(None))


def test_those_who_abstain_are_named_and_left_out_of_the_count():
    realm = Realm("When a player abstains: the player loses 1 gold.")
    assert carried(realm, True, None, None, None)
    assert realm.gold == [10, 9, 9, 9] and realm.told(e.Counted)[-1].abstainers == (BO, CY, DI)
    assert not carried(realm, None)
    realm.decree("every player gains their abstentions in gold; every player gains their votes cast in gold")
    assert realm.gold == [11, 10, 10, 10]


def test_a_law_can_simply_allow_abstaining():
    assert carried(Realm("Players may abstain."), True, True, False, None)


def test_a_ballot_needs_at_least_or_more_than_its_share():
    assert carried(Realm(), True, True, True, False, needing=" needing at least 75 percent")
    assert not carried(Realm(), True, True, True, False, needing=" needing more than 75 percent")


def test_one_threshold_holds_for_all_ballots_unless_a_later_law_sets_its_own():
    realm = Realm("The ballot threshold is 100 percent.")
    assert not carried(realm, True, True, True, False)
    assert carried(realm, True, True, True, False, needing=" needing more than 50 percent")
    realm.clan(BO, CY).play(m.Opine(1, "An article.", "")).vote(True, False)
    assert realm.told(e.Voted)[-1].carried is False


def test_a_ballot_among_options_has_a_winner():
    realm = Realm("The table has a choice called banner among red, green or blue.")
    realm.decree('ask every player "Which?" among red, green or blue; set the banner to the winner')
    assert realm.board.poll.options == ("red", "green", "blue")
    assert realm.vote(3, 2, 3, 1).told(e.Noted)[-1].value == "blue" and not realm.told(e.Voted)


def test_a_ballot_among_players_elects_the_first_of_those_who_tie():
    realm = Realm("Mayor is an office.")
    realm.decree('ask every player "Who?" among the players except Ann; the winner becomes Mayor')
    assert realm.board.poll.options == ("Bo", "Cy", "Di")
    assert realm.vote(3, 3, 2, 2).holders("Mayor") == [CY]


def test_a_ballot_among_nobody_has_no_winner():
    realm = Realm().decree('ask every player "Who?" among the Dukes; the winner gains 5 gold')
    assert realm.due == [ANN] and realm.gold == [10] * 4


def test_an_answer_among_options_can_be_read():
    realm = Realm().decree(
        'ask every player "Which?" among tea or wine; every player whose answer is wine gains 1'
    )
    assert realm.vote(1, 2, 2, 1).gold == [10, 11, 11, 10]


def test_the_law_neither_hears_of_a_charters_ballot_nor_counts_it_as_a_vote_cast():
    realm = Realm("When a player votes: the player gains 1 gold. When a ballot ends: the ayes gain 1 gold.")
    realm.clan(BO, charter='Any member may confer at any time: ask the members "Well?".')
    before = realm.gold
    realm.use("confer (Heron)").vote(True)
    assert realm.told(e.Counted) and not realm.told(e.Voted)
    assert realm.decree("every player gains their votes cast in gold").gold == before


def test_a_ballot_with_no_voters_fails_and_is_no_occasion():
    realm = Realm("When a ballot ends: every player gains 5 gold.")
    realm.decree('ask the Dukes "Well?"; if the ballot fails, Ann gains 1 gold')
    assert realm.gold == [11, 10, 10, 10]
