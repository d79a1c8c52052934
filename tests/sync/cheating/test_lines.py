"""Which line a merge follows, and what it keeps beside it."""

from collections import Counter

from msgspec.structs import replace

from saves.record import HandOver, Stray, encode
from sync.merging.disputes import Disputes, Fork
from sync.merging.merge import merge
from tests.devices import causes
from tests.support import refused
from tests.sync.cheating.records import (
    ANN,
    BO,
    CY,
    DI,
    KEYS,
    add,
    ayes,
    begun,
    carried,
    coup,
    disputes,
    entry,
    join,
    loan,
    merged,
    merging,
    nays,
    rejoined,
    rewind,
    stray,
    toast,
    toasted,
    unjoined,
    without_bo,
)


def test_a_record_of_another_table_is_not_merged():
    with refused("other_table"):
        merged(begun(), unjoined(grain=3))


def test_a_line_with_an_incomplete_step_is_refused():
    start = unjoined()
    with refused("bad_step") as caught:
        merge(start, replace(start.record, steps=((join(start, 0),),)), BO)
    assert "step_incomplete" in causes(caught.value)


def test_a_stray_at_an_unknown_head_is_refused():
    start = begun()
    with refused("bad_step") as caught:
        merged(start, start, Stray(1, bytes(32), (toast(start),)))
    assert "entry_not_due" in causes(caught.value)


def test_a_rewind_at_the_end_of_our_line_goes_back_to_the_step_that_it_names():
    start = begun()
    mine = toasted(start)
    assert merged(mine, carried(mine, rewind())).position.state == start.position.state


def test_a_device_with_no_seat_follows_the_motions_on_the_file_s_line():
    start = begun()
    theirs = carried(start, without_bo())
    assert merged(start, theirs, me=DI).tip == theirs.tip


def test_an_ending_stands_against_a_rival_that_comes_later():
    start = begun(grain=19)
    over = add(start, loan(start))
    assert not over.due.authors and merged(over, toasted(start)).tip == over.tip


def test_an_ending_does_not_stand_against_a_motion_that_this_device_signed():
    start = begun(grain=19)
    rewound = carried(start, rewind())
    fork = (stray(rewound, join(rewound, 0, value)) for value in range(2))
    assert merged(add(start, loan(start)), rewound, *fork).tip == rewound.tip


def test_an_ending_under_another_s_motion_does_not_settle_a_fork():
    start = begun(grain=19)
    seized = rejoined(carried(start, coup()))
    fork = (stray(start, toast(start, words)) for words in "ab")
    assert merged(unjoined(grain=19), add(seized, loan(seized)), *fork).tip == start.tip


def test_of_two_endings_the_file_s_own_stands_and_otherwise_the_lower_head():
    start = begun(grain=19)
    endings = [add(start, loan(start, grain)) for grain in (1, 2)]
    fork = [stray(start, loan(start, grain)) for grain in (1, 2)]
    for ending in endings:
        assert merged(start, ending, *fork).tip == ending.tip
    assert merged(start, start, *fork).tip.head == min(ending.tip.head for ending in endings)


def test_a_fork_in_an_incomplete_step_stops_there_and_only_the_others_entries_are_pending():
    start = unjoined()
    fork = (stray(start, join(start, 0, value)) for value in range(2))
    ledger = merged(add(start, join(start, 1)), start, *fork)
    assert (ledger.tip.step, ledger.record.pending) == (0, (join(start, 1),))


def test_a_motion_that_was_given_up_is_not_revived_by_another_on_top_of_it():
    start = begun()
    theirs = rejoined(carried(carried(start, rewind()), coup(2)))
    assert merged(start, theirs, nays(start, rewind(), BO)).tip == start.tip


def test_entries_under_a_motion_do_not_build_on_the_branch_where_it_was_made():
    start = begun()
    theirs = rejoined(carried(toasted(start, "b"), without_bo()))
    assert merged(toasted(start, "a"), theirs).tip == start.tip


def test_the_only_holder_s_fork_goes_to_the_branch_in_which_a_later_holder_wrote():
    start = begun((0, 0))
    shared = rejoined(add(start, entry(start, 0, HandOver((1,), BO, ()))))
    assert merged(toasted(toasted(start)), shared, me=ANN).tip == shared.tip


def test_a_holder_is_recalled_only_by_a_newer_motion_that_it_had_no_vote_on_and_a_seat():
    start = begun()

    def given_back(serial):
        ledger = rejoined(carried(start, without_bo(serial)))
        return add(ledger, entry(ledger, 0, HandOver((1,), BO, ())))

    assert merging(start, given_back(1)).recalled
    assert not merging(start, carried(start, without_bo())).recalled
    assert not merging(carried(start, rewind(2)), given_back(1)).recalled
    assert not merging(start, carried(start, rewind()), nays(start, rewind(), BO)).recalled


def test_the_proof_of_a_fork_has_the_entry_that_stands_whatever_is_voted_on_its_rivals():
    start = begun()
    *lost, standing = sorted((toasted(start, words) for words in "abc"), key=lambda each: each.tip.head)
    rivals = (stray(start, *each.record.steps[-1]) for each in lost)
    votes = (ayes(each, rewind(), ANN) for each in lost)
    assert disputes(toasted(standing), *rivals, *votes).forks == [Fork(1, (0,))]


def test_the_proof_of_a_fork_outlasts_the_motion_that_settles_it():
    start = unjoined()
    fork = (stray(start, join(start, 0, value)) for value in range(2))
    assert disputes(carried(start, rewind(resume=0)), *fork).forks == [Fork(0, (0,))]


def assert_outranks(start, higher, lower):
    """Whichever comes first, the line follows the higher motion, and so do the disputes."""
    for first, second in ((higher, lower), (lower, higher)):
        assert merged(start, start, first, second).record.steps[-1] == higher.entries
        top = Disputes(start.with_record(strays=(first, second)), BO).motions[-1]
        assert (top.head, top.body) == (higher.head, higher.entries[0].body)


def test_motions_rank_by_serial_however_it_is_spelt():
    start, body = begun(), encode(rewind())
    long = body[:2] + b"\xcc" + body[2:]
    votes = (start.chain.sign_at(KEYS[n], start.tip.head, n, long) for n in range(3))
    assert_outranks(start, ayes(start, rewind(2)), stray(start, *votes))


def test_motions_of_one_serial_rank_by_body_and_then_by_head():
    start = begun()
    later = toasted(start)
    low, high = sorted((start, later), key=lambda each: each.tip.head)
    assert_outranks(later, ayes(low, rewind(resume=1)), ayes(high, rewind(resume=0)))
    assert_outranks(later, ayes(high, rewind()), ayes(low, rewind()))


def test_a_rewind_may_go_back_to_a_step_that_came_in_the_same_file():
    start = begun()
    once = toasted(start)
    assert merged(start, carried(toasted(once), rewind(resume=2))).position.state == once.position.state


def test_a_holder_who_is_asked_to_join_again_still_follows_no_motion_without_it():
    mine = carried(begun(), rewind())
    assert merged(mine, carried(mine, without_bo(2))).tip == mine.tip


def test_a_motion_without_this_holder_stays_followed_only_if_the_game_was_accepted():
    start = begun()
    mine = carried(start, without_bo())
    vote = ayes(start, rewind(), ANN)
    assert merged(mine, start, vote).tip == mine.tip
    assert merged(mine, mine, vote, accepted=False).tip == start.tip


def test_a_device_that_knew_nothing_takes_the_file_s_ending_as_the_first():
    start = begun(grain=19)
    over = add(start, loan(start))
    assert merged(unjoined(grain=19), over, stray(start, toast(start))).tip == over.tip


def test_a_file_with_one_branch_does_not_clear_a_fork_that_stopped_play():
    start = begun()
    stopped = merged(toasted(start, "a"), toasted(start, "b"))
    assert merged(stopped, toasted(start, "a")).record == stopped.record


def test_of_an_open_fork_two_branches_are_kept_and_of_a_lost_one_only_the_proof():
    start = begun()
    stopped = merged(start, start, *(stray(start, toast(start, words)) for words in "abcd"))
    assert Counter(each.step for each in stopped.record.strays) == {1: 4}
    lost = toasted(add(start, loan(start)))
    assert Counter(each.step for each in merged(toasted(toasted(start)), lost).record.strays) == {1: 2}


def test_what_a_motion_passed_by_is_kept_once():
    start = begun()
    once, lower, higher = toasted(start), carried(start, rewind()), carried(start, rewind(2))
    passed = (stray(start, toast(start)), ayes(start, rewind()), stray(lower, join(lower, 1)))
    mine = merged(start, add(higher, join(higher, 2)), *passed)
    ledger = merged(mine, toasted(once))
    assert Counter(ledger.record.strays) == Counter(
        [*passed, stray(once, toast(once)), ayes(start, rewind(2))]
    )


def test_a_vote_on_a_lost_branch_is_kept():
    start = begun()
    lost = toasted(start, "b")
    ledger = merged(toasted(toasted(start)), lost, ayes(lost, rewind(), ANN))
    assert ayes(lost, rewind(), ANN) in ledger.record.strays


def test_a_fork_whose_step_is_whole_already_gains_no_branch_from_other_pairings():
    start = unjoined()
    mine = add(start, join(start, 0, 1), join(start, 1), join(start, 2))
    ledger = merged(mine, start, stray(start, join(start, 0, 0)))
    assert [each.entries for each in ledger.record.strays if len(each.entries) > 1] == [mine.record.steps[0]]


def test_votes_that_came_apart_carry_a_motion_that_play_has_passed():
    start = begun()
    votes = (ayes(start, rewind(), voter) for voter in (ANN, BO, CY))
    assert merged(toasted(start), start, *votes).tip == carried(start, rewind()).tip


def test_a_known_vote_is_never_swapped_for_a_file_s_copy():
    start = begun()
    (vote,) = ayes(start, rewind(), ANN).entries
    mine = merged(start, start, stray(start, vote))
    assert merged(mine, start, stray(start, replace(vote, signature=bytes(64)))).record == mine.record


def test_a_file_that_only_extends_the_line_leaves_the_strays_as_they_are():
    start = begun()
    mine = merged(start, carried(start, rewind()))
    assert merged(mine, rejoined(mine)).record == rejoined(mine).record


def test_a_key_that_the_forker_brought_in_does_not_build_on_a_branch():
    start = begun()
    puppet = rejoined(add(start, entry(start, 0, HandOver((0,), DI, ()))))
    assert merged(toasted(start), puppet).tip == start.tip
