"""Who is named for a fork, and which motions a holder must heed."""

from saves.record import HandOver, Motion
from sync.merging.disputes import Fork
from tests.sync.cheating.records import (
    ANN,
    BO,
    CY,
    DI,
    add,
    ayes,
    begun,
    carried,
    disputes,
    entry,
    join,
    nays,
    rejoined,
    rewind,
    stray,
    toasted,
    unjoined,
    without_bo,
)


def test_a_forked_join_names_the_holder_s_seat_and_not_the_seat_with_its_number():
    start = unjoined((0, 2, 1))
    fork = (stray(start, join(start, 1, value)) for value in range(2))
    assert disputes(start, *fork).forks == [Fork(0, (2,))]


def test_a_holder_s_own_echo_counts_even_without_the_nay_that_it_answered():
    start = begun()
    (votes,) = disputes(start, nays(start, rewind(), BO, echo=True)).motions
    assert votes.nays == {BO}


def test_voting_again_after_a_nay_is_not_joining_under_the_motion():
    start = begun()
    rewound, nay = carried(start, rewind()), nays(start, rewind(), ANN)
    assert not disputes(rewound, nay, ayes(rewound, rewind(2), ANN)).forks
    assert not disputes(carried(rewound, rewind(2)), nay).forks


def test_a_nay_from_a_key_that_the_line_never_seated_names_nobody():
    start = begun()
    given = entry(start, 0, HandOver((0,), DI, ()))
    nay = nays(add(start, given), Motion(1, 1, (DI, BO, CY)), DI)
    assert disputes(toasted(toasted(start)), stray(start, given), nay).forks == [Fork(1, (0,))]


def test_a_vote_for_a_motion_stops_binding_once_a_higher_one_is_carried():
    start = begun()
    aye = ayes(start, rewind(), BO)
    assert disputes(start, aye).frozen
    assert not disputes(carried(start, rewind(2)), aye).frozen


def test_play_that_went_on_beside_a_motion_does_not_excuse_giving_it_up():
    start = begun()
    later = toasted(toasted(toasted(start)))
    assert len(disputes(later, nays(start, rewind(), ANN)).to_give_up) == 1


def test_a_motion_is_against_a_holder_only_if_it_is_seated_and_nobody_has_declined():
    start = begun()
    aye = ayes(start, without_bo(), ANN)
    assert disputes(start, aye).against_me
    assert not disputes(start, aye, me=DI).against_me
    assert not disputes(start, aye, nays(start, without_bo(), CY)).against_me


def test_play_has_not_resumed_under_a_motion_if_only_its_objector_has_played_on():
    start = begun()
    assert disputes(toasted(rejoined(carried(start, rewind()))), nays(start, rewind(), ANN)).to_give_up


def test_a_complete_motion_against_a_holder_is_shown_before_a_higher_one_that_is_not():
    start = begun()
    against = disputes(start, ayes(start, without_bo()), ayes(start, without_bo(2), ANN)).against_me
    assert against.motion == without_bo()
