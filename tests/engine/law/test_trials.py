"""Fines, suspension, complaints and trials."""

import pytest

from engine.law import events as e
from engine.law import limits
from engine.law import moves as m
from engine.law.game import GAME
from engine.requests import Moves, Opening, Secrets
from engine.values import Cast, Pass, SealVoided
from tests.engine.law.realm import ANN, BO, CY, DI, EMPEROR, Realm
from tests.support import refused


def accused():
    return Realm().propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion"))


def test_whoever_cannot_pay_a_fine_pays_all_and_is_suspended_a_turn_for_each_gold_unpaid():
    realm = Realm().enrich(0).propose(ruling=m.Ignore("No."))
    assert (realm.gold[0], realm.board.suspension[ANN]) == (0, 2)
    assert [realm.next_round().due for _ in range(3)] == [[BO], [BO], [ANN]]


def test_suspensions_add_up_and_count_the_player_s_own_turns():
    realm = Realm(free=False).decree("Cy is suspended for 1 turn").decree("Cy is suspended for 2 turns")
    assert realm.passes().board.suspension[CY] == 3
    assert (realm.passes().due, realm.board.suspension[CY], realm.gold[2]) == ([DI], 2, 10)


def test_a_suspended_player_neither_issues_votes_debates_complains_nor_leads():
    realm = Realm().passes().clan(CY, DI).decree("Bo is suspended for 3 turns")
    assert (realm.board.clan(1).chief, realm.due) == (CY, [CY])
    realm.propose(ruling=m.Refuse())
    assert not realm.offered(m.Complain, BO)
    realm.play(m.Complain(CY, "Subversion"))
    assert not realm.offered(m.Speak, BO) and realm.play(Pass()).due == [ANN, DI]


def test_a_turn_that_a_suspension_cuts_short_counts_as_served():
    realm = Realm(free=False).decree("Ann is suspended for 1 turn")
    assert (realm.due, realm.board.suspension[ANN], realm.gold[0]) == ([BO], 0, 10)


def test_a_beggar_neither_debates_nor_votes_but_may_still_answer_a_charge():
    realm = Realm().enrich(3, 10, 4).propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion"))
    assert realm.offered(m.Speak) and not realm.offered(m.Speak, CY)
    assert realm.play(Pass()).due == [BO, DI]


def test_the_moment_for_a_complaint_lasts_to_the_end_of_the_complainant_s_next_turn():
    realm = Realm()
    with refused("no_offence"):
        realm.play(m.Complain(BO, "Subversion"))
    realm.propose(ruling=m.Refuse())
    assert [bool(realm.offered(m.Complain, seat)) for seat in (EMPEROR, ANN, BO, CY)] == [
        False,
        False,
        True,
        True,
    ]
    realm.passes()
    assert not realm.offered(m.Complain, BO) and realm.offered(m.Complain)


def test_an_offence_in_the_complainant_s_own_turn_keeps_until_the_end_of_the_next():
    realm = Realm().decree("Bo is liable for Rudeness").passes(4)
    assert realm.offered(m.Complain) and not realm.passes().offered(m.Complain, ANN)


def test_an_offence_is_tried_once_and_one_trial_at_a_time():
    realm = (
        Realm()
        .decree("Cy is liable for Rudeness")
        .propose(ruling=m.Refuse())
        .play(m.Complain(ANN, "Subversion"))
    )
    assert not realm.offered(m.Complain, DI)
    assert realm.play(Pass()).vote(1).offered(m.Complain, DI) == [m.Complain(CY, "Rudeness")]


def test_the_debate_lasts_until_the_accused_rests_and_each_speaks_only_so_often():
    realm = accused().aside(BO, m.Speak("Guilty!")).play(m.Speak("Not so.")).aside(CY, m.Speak("Hm."))
    assert realm.board.trial.speeches == ((BO, "Guilty!"), (ANN, "Not so."), (CY, "Hm.")) and realm.due == [
        ANN
    ]
    for _ in range(limits.MOST_SPEECHES - 1):
        realm.play(m.Speak("Not so!"))
    assert realm.due == [BO, CY, DI]


def test_all_subjects_but_the_accused_vote_under_seal_and_the_count_is_then_published():
    realm = accused().play(Pass())
    assert realm.due == [BO, CY, DI]
    assert realm.state.request.choices[0].offers[0].sealed[0].fields[0][1].items == (0, 1, 2, 3)
    sealed, told = GAME.apply(realm.state, Moves(dict.fromkeys(realm.due, Cast())))
    assert isinstance(sealed.request, Opening) and not told and sealed.board == realm.board
    assert realm.vote(2, 0, 2).told(e.Counted)[-1].count == ((2, 2), (0, 1))


def test_the_plurality_decides_without_the_emperor():
    realm = Realm(seats=6).propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion")).play(Pass())
    assert (realm.vote(0, 3, 3, 1).board.suspension[ANN], realm.due) == (3, [BO])


def test_the_emperor_chooses_among_tied_sentences_only():
    realm = Realm().trial(1, 3, 0)
    assert realm.due == [EMPEROR] and realm.offered(m.Sentence) == [m.Sentence(n) for n in (0, 1, 3)]
    assert realm.play(m.Sentence(3)).board.suspension[ANN] == 3


def test_after_a_tie_the_votes_are_opened_again_only_if_one_was_for_more_than_the_emperor_gives():
    severe, lenient = (Realm().trial(1, 3, 0).play(m.Sentence(turns)) for turns in (3, 1))
    assert severe.due == [BO] and not severe.state.seals and not severe.told(e.VotedHarshly)
    assert [seal.seat for seal in lenient.state.request.seals] == [BO, CY, DI]
    lenient.apply(Secrets({0: m.Sentence(1), 1: m.Sentence(3), 2: m.Sentence(0)}))
    assert lenient.told(e.VotedHarshly) == [e.VotedHarshly((CY,))] and not lenient.state.seals
    assert [lenient.board.recorded("harsh votes", seat) for seat in (BO, CY, DI)] == [0, 1, 0]
    assert [realm.board.recorded("verdict votes", DI) for realm in (severe, lenient)] == [1, 1]


def test_an_illegal_vote_is_not_asked_for_again_after_a_tie():
    realm = Realm().trial(1, 3, 9).play(m.Sentence(1))
    assert [seal.seat for seal in realm.state.request.seals] == [BO, CY]
    realm.apply(Secrets({0: m.Sentence(1), 1: m.Sentence(3)}))
    assert realm.told(SealVoided) == [SealVoided(DI)] and realm.board.suspension[ANN] == 1


def test_with_nobody_to_vote_the_accused_goes_free():
    realm = Realm(seats=3).enrich(10, 4).propose(ruling=m.Refuse()).play(m.Complain(ANN, "Subversion"))
    assert realm.play(Pass()).told(e.Sentenced) == [e.Sentenced(ANN, "Subversion", 0, False)]


def test_after_an_acquittal_the_plaintiff_is_tried_once_and_that_breeds_no_other_trial():
    realm = Realm().trial(1, 0, 0)
    assert (realm.board.trial.accused, realm.board.trial.charge) == (BO, "Slander")
    assert realm.play(Pass()).due == [ANN, CY, DI]
    assert realm.vote(0).board.trial is None and realm.due == [BO] and realm.offered(m.Propose)


@pytest.mark.parametrize(
    ("fact", "counts"),
    [
        ("refused proposals", [1, 0, 0]),
        ("convictions", [1, 0, 0]),
        ("harsh votes", [0, 0, 1]),
        ("complaints", [0, 1, 0]),
    ],
)
def test_the_record_that_the_court_is_shown(fact, counts):
    board = Realm().trial(1, 3, 1).board
    assert [board.recorded(fact, seat) for seat in (ANN, BO, CY)] == counts
