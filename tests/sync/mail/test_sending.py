"""Sending to servers that refuse, delay and bounce."""

import ssl
import time
from types import SimpleNamespace

import pytest

from sync.home import Player
from sync.mail import client, servers
from sync.mail.account import make_account
from sync.mail.events import Sent
from sync.turnfiles.incoming import Receipt
from tests.devices import Device, circulate, invite, seated
from tests.mailservers import HOST, Smtp, bounce_of, home_made_certificates, make_certificate
from tests.support import refused
from tests.sync.mail.mailboxes import kinds, mail_client, sync, until, watching


@pytest.fixture
def three(tmp_path, smtp):
    """Ann owes the others her turn."""
    devices = seated(tmp_path, 3, "doges")
    for each in devices:
        smtp.settings(each.name)
    devices[0].auto("easy")
    return devices


def recipients(smtp):
    return [address.partition("@")[0] for each in smtp.sent for address in each.rcpt_tos]


@pytest.mark.parametrize("at", ["bo", "cy", "ann", "the text"])
def test_a_server_that_closes_part_way_has_sent_to_nobody(three, smtp, at):
    ann, *_ = three
    smtp.at_recipient = lambda address: address.startswith(at) and "421 4.3.2 Closing"
    smtp.at_data = lambda _: "421 4.3.2 Closing"
    assert kinds(sync(ann, smtp)) == ["server_busy"] and ann.status.file_for == ("Bo", "Cy")
    smtp.at_recipient = smtp.at_data = lambda _: None
    assert kinds(sync(ann, smtp)) == [Sent] and recipients(smtp) == ["bo", "cy", "ann"]


def test_sent_is_said_only_of_those_whom_the_server_took(three, smtp):
    ann, *_ = three
    smtp.at_recipient = lambda address: address.startswith(("bo", "ann")) and "450 4.2.0 Greylisted"
    sent, busy = sync(ann, smtp)
    assert (sent.to, busy.id, busy.facts["name"]) == ((2,), "address_busy", "Bo")
    assert (ann.status.file_for, ann.status.undelivered) == (("Bo",), ())


@pytest.mark.parametrize("reply", ["554 5.7.1 Spam", "451 4.3.0 Later", "421 4.7.0 Go away", "huh"])
def test_one_game_s_refusal_holds_up_no_other(tmp_path, smtp, reply):
    ann, bo = two = [Device(tmp_path, number) for number in range(2)]
    smtp.settings("Bo")
    invite(two, "doges")
    ann.home.create("doges", "h", [Player("Ann"), Player("Bo", card=bo.card)])
    offered = []
    smtp.at_data = lambda envelope: offered.append(envelope) or (reply if len(offered) == 1 else None)
    trouble, sent = kinds(sync(ann, smtp))
    assert sent is Sent and trouble in ("address_refused", "address_busy", "server_busy")


def test_an_unanswered_invitation_is_never_ready_to_send(tmp_path):
    ann, bo = two = [Device(tmp_path, number) for number in range(2)]
    invite(two, "doges")
    bo.receive(ann.send(), accept=False)
    with bo.table.editing() as edit:
        edit.owe_file(bo.view.others)
    assert not bo.status.ready


def test_a_watcher_tells_a_lasting_refusal_once_and_does_not_try_it_again(three, smtp):
    ann, *_ = three
    asked = []
    smtp.at_recipient = lambda address: address.startswith("bo") and (asked.append(1) or "550 No such user")
    with watching(ann, smtp) as seen:
        until(lambda: len(seen) == 2)
        time.sleep(0.5)
        assert kinds(seen) == [Sent, "address_refused"] and len(asked) == 1
        ann.home.contacts.add("Bo", address="cy@example.net")
        until(lambda: len(seen) == 3)
    ann.table.refresh()
    assert kinds(seen)[-1] is Sent and not ann.status.undelivered


def test_a_watcher_waits_out_a_passing_refusal_and_tells_it_once(two, smtp):
    replies = [f"451 4.7.1 Try in {n} minutes" for n in range(3)]
    smtp.at_data = lambda _: replies.pop() if replies else None
    with watching(two[0], smtp) as seen:
        until(lambda: Sent in kinds(seen))
    assert kinds(seen) == ["address_busy", Sent]


def test_a_watcher_leaves_time_to_undo(two, smtp, monkeypatch):
    ann, _ = two
    outbox, changed = mail_client(ann, smtp).outbox, ann.home.listing().games[0].changed
    for seconds, games in ((client.UNDO_SECONDS - 1, 0), (client.UNDO_SECONDS + 1, 1)):
        monkeypatch.setattr(time, "time", lambda seconds=seconds: changed + seconds)
        assert len(outbox.due(client.UNDO_SECONDS)) == games


DAEMON, FULL = b"From: Mail System <MAILER-DAEMON@example.org>\r\n", b"552 Mailbox full\r\n\r\n"
EXIM = DAEMON + b"X-Failed-Recipients: bo@example.org\r\n\r\n" + FULL
QMAIL = DAEMON + b"\r\n<Bo@example.org>:\r\n" + FULL + b"Return-Path: <ann@example.org>\r\n"


@pytest.mark.parametrize(
    "report",
    [lambda mail: bounce_of(mail, "bo@example.org"), lambda mail: EXIM + mail, lambda mail: QMAIL + mail],
    ids=["standard", "exim", "qmail"],
)
def test_a_bounce_names_the_player_and_their_file_is_owed_again(three, smtp, report):
    ann, *_ = three
    sync(ann, smtp)
    smtp.deliver("Ann", report(smtp.sent[0].content))
    (bounce,) = sync(ann, smtp)
    assert (bounce.id, bounce.facts["name"], bounce.facts["said"]) == (
        "turn_bounced",
        "Bo",
        "552 Mailbox full",
    )
    assert ann.status.undelivered == ("Bo",) and len(smtp.sent) == 1
    ann.home.contacts.add("Bo", address="bo@example.net")
    assert kinds(sync(ann, smtp)) == [Sent] and smtp.sent[-1].rcpt_tos[0] == "bo@example.net"
    smtp.file_away("Ann", report(smtp.sent[0].content), "Archive")
    assert sync(ann, smtp) == [] and not ann.status.undelivered


def test_a_passing_refusal_after_a_lasting_one_is_waited_out(two, smtp):
    ann, _ = two
    replies = ["451 Later", "550 No"]
    smtp.at_recipient = lambda _: replies.pop() if replies else None
    for trouble in ("address_refused", "address_busy"):
        assert kinds(sync(ann, smtp)) == [trouble]
    assert kinds(mail_client(ann, smtp).outbox.send_due(0, 1)) == [Sent]


def test_the_address_of_a_player_who_is_no_contact_can_be_corrected(two, smtp):
    ann, bo = two
    ann.home.contacts.remove("Bo")
    smtp.bounce.add(bo.card.address)
    assert kinds(sync(ann, smtp)) == ["address_refused"]
    ann.home.correct_address(ann.table, 1, "bo@example.net")
    assert kinds(sync(ann, smtp)) == [Sent] and smtp.sent[0].rcpt_tos[0] == "bo@example.net"


def test_a_watcher_changes_to_a_mailbox_that_is_set_up_meanwhile(two, smtp):
    ann, bo = two
    with watching(bo, smtp) as seen:
        make_account("cy@example.org", **smtp.settings("Cy")).keep(bo.home)
        smtp.deliver("Cy", b"Subject: Regalia\r\n\r\n" + ann.send())
        until(lambda: Receipt in kinds(seen))


def test_a_report_of_a_delay_is_no_bounce(two, smtp):
    ann, _ = two
    sync(ann, smtp)
    smtp.deliver("Ann", bounce_of(smtp.sent[0].content, "bo@example.org", "delayed"))
    assert sync(ann, smtp) == [] and not ann.status.file_for


def test_a_second_computer_learns_the_move_from_the_mailbox(two, smtp, tmp_path):
    ann, bo = two
    desktop = Device(tmp_path / "desktop", 0)
    desktop.receive(bo.send())
    desktop.table.exchange.accept()
    assert desktop.status.yours
    sync(ann, smtp)
    sync(desktop, smtp)
    assert desktop.view.head == ann.view.head and not desktop.status.yours and len(smtp.sent) == 1


def test_a_new_address_reaches_the_others_and_their_contacts(three, smtp):
    ann, bo, _ = three
    circulate(three)
    bo.home.card(address="bo@example.net")
    sync(bo, smtp)
    (receipt,) = sync(ann, smtp)
    assert [each.kind for each in receipt.news.notices] == ["address"]
    assert ann.home.address_of(ann.table, bo.key.holder) == "bo@example.net"


def test_a_password_may_be_any_text(two, smtp):
    smtp.password = "sécret 密码"
    assert kinds(mail_client(two[0], smtp, password=smtp.password).send(two[0].table)) == [Sent]


def test_a_private_authority_is_trusted_beside_the_system_s(two, smtp, imap, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(imap.certificate))
    other, key = make_certificate(tmp_path)
    assert kinds(sync(two[0], smtp, ca_file=str(key))) == ["not_a_certificate"]
    assert kinds(sync(two[0], smtp, ca_file=str(other))) == [Sent]


def test_an_authority_that_strict_checking_refuses_is_explained(two, tmp_path, monkeypatch):
    def strict(make=ssl.create_default_context):
        context = make()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", strict)
    authority, certificate, key = home_made_certificates(tmp_path)
    server = Smtp(SimpleNamespace(certificate=certificate, key=key), "").start()
    try:
        where = f"{HOST}:{server.port}:starttls"
        account = make_account(
            "ann@example.org", imap=where, smtp=where, password="x", ca_file=str(authority)
        )
        with refused("sloppy_certificate"), servers.sending(account):
            pass
    finally:
        server.stop()
