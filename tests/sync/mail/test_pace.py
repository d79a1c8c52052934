"""Reminders that go by themselves, and absences."""

import time

import pytest

from saves.record import Terms
from sync.mail.events import Sent
from sync.table.status import DAY, MOST_REMINDERS
from tests.devices import circulate, seated
from tests.sync.mail.mailboxes import kinds, sync


@pytest.fixture
def after(monkeypatch):
    """Moves the clock on by some days."""

    def wait(days):
        later = time.time() + days * DAY
        monkeypatch.setattr(time, "time", lambda: later)

    return wait


@pytest.fixture
def three(tmp_path, smtp):
    """Ann has moved, and Bo is due. The pace is two days."""
    devices = seated(tmp_path, 3, "doges", terms=Terms(pace=2))
    for each in devices:
        smtp.settings(each.name)
    devices[0].auto("easy")
    circulate(devices)
    return devices


def test_past_the_pace_whoever_moved_last_reminds_whoever_is_due_a_few_times(three, smtp, after):
    ann, bo, cy = three
    after(1.9)
    assert sync(ann, smtp) == []
    after(0.2)
    assert sync(cy, smtp) == [] and kinds(sync(ann, smtp)) == [Sent] and sync(ann, smtp) == []
    (receipt,) = sync(bo, smtp)
    assert [each.kind for each in receipt.news.notices] == ["reminder"]
    for _ in range(MOST_REMINDERS + 2):
        after(2.1)
        sync(ann, smtp)
    assert [each.rcpt_tos[0] for each in smtp.sent] == [bo.card.address] * MOST_REMINDERS


def test_a_player_who_is_away_is_neither_late_nor_reminded_until_the_pace_has_passed_again(
    three, smtp, after
):
    ann, bo, _ = three
    assert bo.home.announce(days_away=7) == ["g"]
    assert kinds(sync(bo, smtp)) == [Sent]
    (receipt,) = sync(ann, smtp)
    assert [each.kind for each in receipt.news.notices] == ["away"]
    after(8.9)
    assert sync(ann, smtp) == [] and not ann.status.is_late(time.time())
    after(0.2)
    assert kinds(sync(ann, smtp)) == [Sent] and ann.status.is_late(time.time())


def test_a_reminder_of_a_move_already_made_brings_the_lost_file_again(three, smtp, after):
    ann, bo, _ = three
    bo.auto("easy")
    bo.send()
    after(2.1)
    for each in (ann, bo, ann):
        sync(each, smtp)
    assert ann.view.step >= bo.view.step


def test_each_player_s_step_is_known_by_their_own_word(three):
    ann, bo, cy = three
    before = dict(ann.status.known)
    bo.auto("easy")
    cy.receive(bo.send())
    ann.receive(cy.send())
    assert dict(ann.status.known) == {"Bo": bo.view.step, "Cy": cy.view.step} != before
