"""One invitation, through real IMAP and SMTP servers."""

from sync.mail.account import make_account
from sync.mail.events import Sent
from sync.turnfiles import calls
from sync.turnfiles.call_files import CallSent
from sync.turnfiles.calls import Answered, Called
from sync.turnfiles.incoming import Receipt
from tests.devices import Device, agree, call
from tests.sync.mail.mailboxes import kinds, sync, until, watching
from tests.tui.cli.test_mail import people  # noqa: F401


def test_a_call_waits_to_be_accepted_and_its_game_then_starts_by_itself(tmp_path, smtp):
    ann, *guests = devices = [Device(tmp_path, number) for number in range(3)]
    call(devices, "law")
    assert kinds(sync(ann, smtp)) == [CallSent]
    for guest in guests:
        assert kinds(sync(guest, smtp)) == [Called] and sync(guest, smtp) == []
        calls.answer(guest.home, guest.home.calls.named("g"), yes=True)
        assert kinds(sync(guest, smtp)) == [CallSent]
    assert kinds(sync(ann, smtp)) == [Answered, Answered, Sent]
    for guest in guests:
        assert kinds(sync(guest, smtp)) == [Receipt] and not guest.status.invited
    assert agree(devices) and guests[0].status.yours and len(smtp.sent) == 4


def test_a_call_stays_owed_to_whomever_the_server_did_not_take_it_for(tmp_path, smtp):
    ann, bo, cy = devices = [Device(tmp_path, number) for number in range(3)]
    call(devices, "doges")
    smtp.at_recipient = lambda address: "450 Later" if address == cy.card.address else None
    with watching(ann, smtp) as seen:
        until(lambda: len(seen) == 2)
    assert kinds(seen) == [CallSent, "call_delayed"] and seen[0].to == (bo.card.address,)
    smtp.at_recipient = lambda _: None
    (sent,) = sync(ann, smtp)
    assert sent.to == (cy.card.address,) and sync(ann, smtp) == []
    assert kinds(sync(bo, smtp)) == kinds(sync(cy, smtp)) == [Called]


def test_the_commands_mail_the_call_and_the_answer(people, smtp):  # noqa: F811
    ann, bo, *_ = people
    for each in (ann, bo):
        make_account(f"{each.name.lower()}@example.org", **smtp.settings(each.name)).keep(each.home)
    assert "Sent the invitation" in ann(
        "invite", "doges", "g", "--name", "Ann", "--to", "Bo <bo@example.org>"
    )
    assert "regalia accept g" in bo("mail", "sync") and "An invitation from Ann" in bo("list")
    assert "Sent your answer" in bo("decline", "g")
    assert "Bo has declined" in ann("mail", "sync")
