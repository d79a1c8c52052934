"""No move that was shown as made is ever lost: not to a kill, a full disk or a second program."""

import errno
import os
import subprocess
import sys
import time
from random import Random

import pytest

from tests.support import players, refused

pytestmark = pytest.mark.skipif(os.name != "posix", reason="signals and resource limits")

# Prints each move's step and head once the table has called it made.
PLAYER = """
from sync.home import Home
table = Home.default().open("g")
for _ in range({moves}):
    table.auto("easy")
    print(table.view.step, table.view.head.hex(), len(table.view.ledger.record.pending), flush=True)
"""

# Dies at the nth call into the system, or other built-in, that the saving code makes.
SABOTEUR = """
import os, signal, sys
from saves import disk
calls = 0
def count(frame, event, _):
    global calls
    if event in ("c_call", "c_return", "return") and frame.f_code is disk.replace.__code__:
        calls += 1
        if calls == {nth}:
            os.kill(os.getpid(), signal.SIGKILL)
sys.setprofile(count)
"""


@pytest.fixture
def table(home):
    return home.create("doges", "g", players("Ann", "Bo", "Cy"), {"rounds": 60}, seed=0)


def start(script):
    return subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )


def assert_kept(home, shown):
    table = home.open("g")
    table.verify()
    for line in shown:
        step, head, pending = line.split()
        assert table.view.history[int(step)].position.tip.head.hex() == head
        assert table.view.step > int(step) or len(table.view.ledger.record.pending) >= int(pending)


def test_a_kill_at_each_point_of_a_save_leaves_the_old_game_or_the_new_one(home, table):
    outcomes = []
    for nth in range(1, 60):
        before = home.open("g").view.ledger.record
        child = start(SABOTEUR.format(nth=nth) + PLAYER.format(moves=1))
        assert_kept(home, child.communicate()[0].splitlines())
        if child.returncode == 0:
            break
        assert child.returncode == -9
        outcomes.append(home.open("g").view.ledger.record != before)
    assert child.returncode == 0
    assert outcomes == sorted(outcomes) and set(outcomes) == {False, True}
    assert not list(home.folder.rglob("*.new"))


def test_kills_at_random_moments_lose_no_move_that_was_shown(home, table):
    random = Random(0)
    for _ in range(8):
        child = start(PLAYER.format(moves=100))
        shown = [child.stdout.readline()]
        time.sleep(random.uniform(0, 0.03))
        child.kill()
        assert_kept(home, shown + child.communicate()[0].splitlines())


def test_two_programs_on_one_game_lose_none_of_each_other_s_moves(home, table):
    children = [start(PLAYER.format(moves=60)) for _ in range(2)]
    shown = [line for child in children for line in child.communicate()[0].splitlines()]
    assert len(set(shown)) == 120
    assert_kept(home, shown)


def test_a_write_that_the_system_cuts_short_loses_nothing(home, table):
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))\n"
    shown, complaint = start(limit + PLAYER.format(moves=1)).communicate()
    assert not shown and "cannot_write" in complaint
    assert home.open("g").view.head == table.view.head
    assert not list(home.folder.rglob("*.new"))


@pytest.mark.parametrize("call", ["open", "fsync", "replace"])
def test_on_a_full_disk_a_move_is_refused_not_shown_and_can_be_made_later(home, table, monkeypatch, call):
    def full(*arguments, **keywords):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table.auto("easy")
    seen, told = table.view, []
    table.subscribe(lambda: told.append(table.view))
    with monkeypatch.context() as disk:
        disk.setattr(os, call, full)
        with refused("cannot_write"):
            table.auto("easy")
        assert (table.view, told) == (seen, [])
        assert home.open("g").view.head == seen.head
    assert table.auto("easy")
    assert home.open("g").view.head == table.view.head != seen.head
