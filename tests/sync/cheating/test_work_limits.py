"""The time that checking a file may take, on a pretended clock."""

import pytest

from saves.chain import Chain
from sync.merging import budget
from sync.merging.budget import FIRST_SECONDS, SECONDS_A_STEP, Budget
from sync.merging.tree import MOST_RIVALS, Node, Tree
from tests.support import refused
from tests.sync.cheating.records import (
    ANN,
    BO,
    add,
    ayes,
    begun,
    join,
    merged,
    rewind,
    stray,
    toast,
    toasted,
    unjoined,
)


@pytest.fixture
def spent(monkeypatch):
    """The seconds that have passed, as a list to add to."""
    seconds = []
    monkeypatch.setattr(budget, "thread_time", lambda: sum(seconds))
    return seconds


def test_only_the_steps_of_a_file_earn_it_time(spent):
    allowed = Budget()
    for _ in range(100):
        allowed.add_step()
    with allowed.running():
        allowed.add_step()
        spent.append(FIRST_SECONDS + SECONDS_A_STEP / 2)
        allowed.check()
        spent.append(2 * SECONDS_A_STEP)
        with refused("too_slow_to_check"):
            allowed.add_step()


def test_the_time_that_one_file_took_is_gone_for_the_next(spent):
    allowed = Budget()
    with allowed.running():
        spent.append(FIRST_SECONDS * 0.6)
    with refused("too_slow_to_check"), allowed.running():
        spent.append(FIRST_SECONDS * 0.6)
        allowed.check()


@pytest.mark.parametrize("work", ["has_rivals_enough", "_writers"])
def test_passing_over_rivals_and_weighing_branches_use_up_the_time_too(spent, monkeypatch, work):
    start, real = begun(), getattr(Node, work)
    rivals = [stray(start, toast(start, str(n))) for n in range(20)]
    monkeypatch.setattr(Node, work, lambda *given: spent.append(FIRST_SECONDS / 6) or real(*given))
    with refused("too_slow_to_check"):
        merged(start, start, *rivals, budget=Budget())
    assert len(spent) < 9


def test_the_time_is_checked_before_each_entry_of_a_step(spent, monkeypatch):
    start, theirs = unjoined(), begun()
    monkeypatch.setattr(Chain, "check_rules", lambda *given: spent.append(2 * FIRST_SECONDS))
    with refused("too_slow_to_check"):
        merged(start, theirs, budget=Budget())
    assert len(spent) == 1


def test_only_one_more_rival_of_a_well_proved_fork_is_passed_over():
    start = add(unjoined(), join(unjoined(), 1))
    rivals = tuple(stray(start, join(start, 0, value)) for value in range(MOST_RIVALS))
    fork, another = Tree(start.with_record(strays=rivals), BO).root, join(start, 0, MOST_RIVALS)
    assert fork.has_rivals_enough((another, join(start, 1)))
    assert not fork.has_rivals_enough((another, join(start, 2)))
    assert not fork.has_rivals_enough((join(start, 1),))
    assert not fork.has_rivals_enough(ayes(start, rewind(resume=0), ANN).entries)


def test_no_rival_in_this_device_s_own_record_is_passed_over():
    start = begun()
    rivals = tuple(stray(start, toast(start, str(n))) for n in range(MOST_RIVALS + 1))
    assert len(Tree(start.with_record(strays=rivals), BO).own.children) == len(rivals)


def test_a_rival_that_is_built_on_is_never_passed_over():
    start = begun()
    rivals = (stray(start, toast(start, str(n))) for n in range(MOST_RIVALS))
    once = toasted(start)
    ledger = merged(start, start, *rivals, stray(start, toast(start)), stray(once, toast(once)))
    assert ledger.tip == toasted(once).tip


def test_each_step_of_a_file_earns_it_more_time(spent, monkeypatch):
    start = begun()
    theirs = toasted(toasted(toasted(start)))
    costs = iter([FIRST_SECONDS, SECONDS_A_STEP / 2, 0])
    monkeypatch.setattr(Chain, "check_rules", lambda *given: spent.append(next(costs)))
    assert merged(start, theirs, budget=Budget()).tip == theirs.tip
