"""Playing through real IMAP and SMTP servers."""

import email
import email.policy
import threading

import pytest

from sync.mail.account import Server, make_account, provider_of
from sync.mail.events import Sent
from sync.turnfiles.incoming import Receipt, Refusal
from tests.devices import Device, agree, circulate, invite, seated
from tests.mailservers import PASSWORD, TOKEN, Smtp
from tests.support import refused
from tests.sync.mail.mailboxes import kinds, mail_client, printing, sync, until
from tui.text.problems import explain
from tui.text.translator import Translator


def test_a_whole_game_goes_by_mailbox_in_one_thread(tmp_path, smtp):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    bo.home.contacts.add(str(ann.card))
    smtp.settings("Bo")
    invite(devices, "doges", {"rounds": 2})
    while not (bo.table and agree(devices) and ann.view.ranking):
        before = len(smtp.sent)
        for each in devices:
            events = sync(each, smtp)
            each.auto("easy")
            assert set(kinds(events + sync(each, smtp))) <= {Receipt, Sent}
        assert len(smtp.sent) > before or agree(devices)
    mails = [email.message_from_bytes(each.content, policy=email.policy.default) for each in smtp.sent]
    assert len({(each["Subject"].rpartition("] ")[2], each["References"]) for each in mails}) == 1
    assert len({each["Message-ID"] for each in mails}) == len(mails)
    assert next(mails[0].iter_attachments()).get_filename() == "g-000-Ann.regalia"


def test_no_other_mail_is_touched_and_each_is_read_once(two, smtp, imap):
    ann, bo = two
    folder = smtp.settings("Bo")["folder"]
    for subject in (b"Dinner", b"Have you tried Regalia?"):
        imap.put(folder, b"Subject: " + subject + b"\r\n\r\nHello\r\n")
    imap.put(folder, b"From: ann@example.org\r\nSubject: your go\r\n\r\n" + ann.send()[:900])
    imap.put(folder, b"Subject: sorry\r\n\r\n" + ann.send())
    before = imap.contents(folder)
    cut, taken, *_ = sync(bo, smtp)
    assert (type(cut), cut.source, cut.problem.id) == (Refusal, "ann@example.org", "turn_file_cut")
    assert taken.news.anything and imap.contents(folder) == before
    assert sync(bo, smtp) == []


def test_a_stranger_s_invitation_waits_to_be_accepted(tmp_path, smtp):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    smtp.settings("Bo")
    invite(devices, "doges")
    sync(ann, smtp)
    assert kinds(sync(bo, smtp)) == [Receipt] and bo.status.invited


def test_a_game_restored_from_the_inbox_is_not_joined_again_or_answered(tmp_path, smtp):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    smtp.settings("Bo")
    invite(devices, "doges")
    sync(ann, smtp)
    bo.receive(ann.send())
    ann.receive(bo.send())
    ann.auto("easy")
    sync(ann, smtp)
    laptop = Device(tmp_path / "laptop", 1)
    laptop.home.contacts.add(str(ann.card))
    events = sync(laptop, smtp)
    assert kinds(events) == [Receipt, Receipt] and events[-1].new and events[-1].restored
    assert laptop.status.restored and laptop.view.ledger.record == ann.view.ledger.record


def test_a_turn_is_not_mailed_until_it_is_finished(tmp_path, smtp):
    ann, _ = seated(tmp_path, 2, "doges")
    ann.table.auto("easy")
    assert ann.status.yours and sync(ann, smtp) == [] and ann.table.undoable() == 0


def test_a_refused_password_explains_app_passwords_and_keeps_the_turn(two, smtp):
    ann, bo = two
    smtp.password = "another"
    (problem,) = sync(ann, smtp)
    said = explain(Translator(), problem)
    assert "535" in said and "app password" in said and PASSWORD not in said
    assert ann.status.file_for == ("Bo",) and not smtp.sent
    assert kinds(sync(ann, smtp, password="wrong")) == ["password_refused"]
    assert bo.receive(ann.send()).anything


def test_the_outbox_survives_being_offline(two, smtp):
    ann, bo = two
    smtp.stop()
    assert kinds(sync(ann, smtp)) == ["server_unreachable"] and ann.table.undoable() == 0
    smtp.start()
    assert kinds(sync(ann, smtp)) == [Sent] and not ann.status.file_for
    assert kinds(sync(bo, smtp))[0] is Receipt


def test_a_bounced_or_unknown_address_stays_owed_and_the_others_are_not_mailed_twice(tmp_path, smtp):
    ann, bo, cy = seated(tmp_path, 3, "doges")
    for each in (bo, cy):
        smtp.settings(each.name)
    ann.auto("easy")
    smtp.bounce.add(cy.card.address)
    assert kinds(sync(ann, smtp)) == [Sent, "address_refused"] and ann.status.file_for == ("Cy",)
    smtp.bounce.clear()
    sync(ann, smtp)
    assert [each.rcpt_tos for each in smtp.sent] == [
        [other.card.address, ann.card.address] for other in (bo, cy)
    ]
    ann.table.talk.say(0, "Hello")
    ann.home.contacts.remove("Cy")
    with ann.table.editing() as edit:
        edit.note(addresses=((bo.key.holder, bo.card.address),), presences=())
    assert kinds(mail_client(ann, smtp).send(ann.table)) == ["no_address", Sent] and ann.status.file_for == (
        "Cy",
    )


def test_no_password_goes_to_a_server_that_cannot_be_trusted(two, smtp, imap):
    ann, _ = two
    assert kinds(sync(ann, smtp, ca_file="")) == ["bad_certificate"]
    assert kinds(sync(ann, smtp, smtp=f"localhost:{smtp.port}:starttls")) == ["bad_certificate"]
    plain = Smtp(imap, "plain-", tls=False).start()
    try:
        assert kinds(sync(ann, plain)) == ["no_tls"]
    finally:
        plain.stop()
    assert (smtp.sign_ins, plain.sign_ins) == (0, 0)


def test_tls_from_the_first_byte_and_a_password_from_a_command(two, imap):
    server = Smtp(imap, "implicit-", implicit_tls=True).start()
    try:
        server.settings("Bo")
        assert kinds(sync(two[0], server, command=printing(""))) == ["password_command_failed"]
        assert kinds(sync(two[0], server, command=printing(PASSWORD))) == [Sent]
    finally:
        server.stop()


def test_an_oauth2_token_signs_in(two, smtp):
    ann, _ = two
    for token, outcome in (("stale", "token_refused"), (TOKEN, Sent)):
        assert kinds(mail_client(ann, smtp, oauth2=True, command=printing(token)).send(ann.table)) == [
            outcome
        ]


def test_a_reminder_goes_only_to_whoever_is_awaited(tmp_path, smtp):
    ann, bo, _ = devices = seated(tmp_path, 3, "doges")
    smtp.settings("Bo")
    ann.auto("easy")
    circulate(devices)
    list(mail_client(ann, smtp).send(ann.table, remind=True))
    (sent,) = smtp.sent
    assert (
        sent.rcpt_tos == [bo.card.address, ann.card.address]
        and b"reminder" in sent.content
        and b"Waiting for Bo" in sent.content
    )


def test_watch_answers_a_roll_by_itself_and_outlasts_a_server_that_is_down(tmp_path, smtp):
    ann, bo = devices = [Device(tmp_path, number) for number in range(2)]
    bo.home.contacts.add(str(ann.card))
    invite(devices, "doges")
    watcher, stop, seen = mail_client(bo, smtp), threading.Event(), []
    sync(ann, smtp)
    smtp.stop()
    thread = threading.Thread(target=lambda: [seen.append(each) for each in watcher.watch(stop, 0.05)])
    thread.start()
    try:
        until(lambda: len(seen) == 2)
        smtp.start()
        until(lambda: len(seen) == 3)
    finally:
        stop.set()
        thread.join()
    assert kinds(seen) == [Receipt, "server_unreachable", Sent]
    sync(ann, smtp)
    assert ann.status.yours and all(slot.card for slot in ann.view.state.board.river)


def test_watch_stops_at_a_failed_sign_in(two, smtp):
    assert kinds(mail_client(two[0], smtp, password="wrong").watch(threading.Event(), 0.05)) == [
        "password_refused"
    ]


def test_providers_have_presets_that_can_be_overridden():
    account = make_account("Ann@GMail.com", password="x")
    assert (account.imap, account.smtp) == (
        Server("imap.gmail.com", 993, False),
        Server("smtp.gmail.com", 587, True),
    )
    account = make_account("ann@example.org", "fastmail", password="x", imap="mail.example.org")
    assert (str(account.imap), account.smtp.starttls) == ("mail.example.org:993", False)
    with refused("token_command_wanted"):
        make_account("ann@hotmail.com", password="x")
    with refused("servers_wanted"):
        make_account("ann@example.org", password="x")


@pytest.mark.parametrize(
    ("domain", "provider"),
    [
        *(("hotmail.co.uk", "outlook"), ("outlook.fr", "outlook"), ("live.com.au", "outlook")),
        *(("yahoo.de", "yahoo"), ("foxmail.com", "qq"), ("163.com", "163")),
        *(("yahoo.co.jp", None), ("live.example.org", None), ("outlook.org", None)),
    ],
)
def test_a_provider_is_known_by_its_national_domains_too(domain, provider):
    assert provider_of(f"ann@{domain}") == provider
