"""Using up the others' time, or the table's keys."""

from itertools import count

import pytest
from msgspec.structs import replace

from saves.chain import MOST_ASIDES_A_TURN, Chain
from saves.record import MOST_HOLDERS, Aside, HandOver, Play, Stray, step_hash
from sync.merging import budget
from sync.merging.tree import MOST_RIVALS
from sync.table import automatic
from sync.turnfiles import incoming
from tests.devices import Device, agree, circulate, play_until, seated
from tests.support import identity, refused
from tests.sync.cheating.cheat import named, rejected, signed, with_strays


@pytest.fixture
def steps_of(monkeypatch):
    """Makes each step that is applied cost this many seconds of a pretended clock. Returns the steps."""

    def slow(seconds):
        applied, advance = [], Chain.advance
        monkeypatch.setattr(Chain, "advance", lambda *given: applied.append(given) or advance(*given))
        monkeypatch.setattr(budget, "thread_time", lambda: len(applied) * seconds)
        return applied

    return slow


def rivals(ann, how_many):
    toasts = (Play(b'{"type":"toast","words":"Hail"}' + b" " * n) for n in range(how_many))
    return [Stray(ann.view.step, ann.view.head, (signed(ann, 0, each),)) for each in toasts]


def test_of_many_forks_only_enough_for_proof_are_played_out(three, steps_of):
    ann, bo, _ = three
    file, applied = with_strays(ann, three, *rivals(ann, 200)), steps_of(0.1)
    bo.receive(file)
    assert len(applied) <= ann.view.step + MOST_RIVALS and "Ann signed two" in named(bo)


def test_forks_that_must_all_be_played_out_are_refused_once_the_time_is_used(three, steps_of):
    ann, bo, _ = three
    forks = rivals(ann, 200)
    later = [Stray(each.step + 1, step_hash(each.head, each.entries), ()) for each in forks]
    file, applied = with_strays(ann, three, *forks, *later), steps_of(0.1)
    assert "too_slow_to_check" in rejected(bo, file)
    assert len(applied) < 20


def test_the_files_in_one_mail_share_its_time(tmp_path, steps_of):
    games = [seated(tmp_path / str(n)) for n in range(3)]
    mail = b"".join(play_until(each, lambda view: view.step > 8)[0].send() for each in games)
    steps_of(0.1)
    results = list(incoming.receive(Device(tmp_path / "new", 1).home, [("mail", mail)], accept=False))
    assert [type(each) for each in results] == [incoming.Refusal, incoming.Refusal, incoming.Receipt]


def test_a_slow_game_is_taken_in_when_the_player_asks_and_a_long_quick_one_unasked(three, tmp_path, steps_of):
    ann, *_ = play_until(three, lambda view: view.step > 20)
    slow, quick = (Device(tmp_path / folder, 1) for folder in ("slow", "quick"))
    steps_of(0.1)
    assert "too_slow_to_check" in rejected(slow, ann.send())
    slow.receive(ann.send(), time_limit=False)
    steps_of(budget.FIRST_SECONDS / ann.view.step + budget.SECONDS_A_STEP / 2)
    quick.receive(ann.send())
    assert agree([ann, slow, quick])


def test_quick_steps_earn_no_more_than_the_most_time(monkeypatch):
    clock = count()
    monkeypatch.setattr(budget, "thread_time", lambda: next(clock) * budget.SECONDS_A_STEP / 2)
    allowed = budget.Budget()
    with refused("too_slow_to_check"), allowed.running():
        for _ in range(10_000):
            allowed.add_step()


def test_a_flood_of_forged_asides_is_not_checked_one_by_one(three, monkeypatch):
    ann, bo, _ = three
    sign, checked = ann.table.chain.sign_note, []
    forged = tuple(sign(ann.key, 2, Aside(0, n.to_bytes(16, "big"), b"{}")) for n in range(500))
    monkeypatch.setattr(Chain, "signed_note", lambda *given: checked.append(given))
    bo.receive(ann.forge(replace(ann.view.ledger.record, asides=forged), three))
    assert len(checked) == MOST_ASIDES_A_TURN


def passed_through_every_key(ann):
    ledger, key = ann.view.ledger, ann.key
    for taker in map(identity, range(100, 100 + MOST_HOLDERS - len(ledger.tip.members))):
        ledger = ledger.add(ledger.chain.sign(key, ledger.position, 0, HandOver((0,), taker.holder, ())))[0]
        ledger, key = ledger.add(automatic.next_entry(taker, ledger, with_bots=False))[0], taker
    return ledger, key


def test_one_player_cannot_use_up_the_keys_that_a_motion_needs(game_format, three, tmp_path):
    ann, bo, _ = three
    ledger, key = passed_through_every_key(ann)
    with refused("too_many_holders"):
        ledger.add(ledger.chain.sign(key, ledger.position, 0, HandOver((0,), identity(99).holder, ())))
    bo.receive(ann.forge(ledger.record, three))
    if game_format == 1:
        with refused("bad_step"):
            bo.table.motions.replace([0], Device(tmp_path, 3).card)
    else:
        assert bo.table.motions.replace([0], Device(tmp_path, 3).card).takeovers


def test_one_player_cannot_use_up_the_keys_that_another_s_hand_over_needs(three, tmp_path):
    ann, bo, cy = three
    ledger, key = passed_through_every_key(ann)
    toast = ledger.chain.sign(key, ledger.position, 0, Play(b'{"type":"toast","words":"Hail"}'))
    bo.receive(ann.forge(ledger.add(toast)[0].record, three))
    di = Device(tmp_path, 3)
    bo.table.hand_over([1], di.card, bo.view)
    circulate([bo, cy, di])
    assert di.table.people == (1,) and agree([cy, di])
