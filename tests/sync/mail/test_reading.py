"""Reading from servers that are busy, odd or particular."""

import re

import pytest
from imapclient import IMAPClient

from sync.mail.events import Sent
from sync.turnfiles.incoming import Receipt
from tests.sync.mail.mailboxes import kinds, sync, until, watching


@pytest.fixture
def bo(two, smtp):
    """Ann's turn lies in his mailbox."""
    sync(two[0], smtp)
    return two[1]


def once(command, reply):
    left = [reply]
    return lambda tag, given: left.pop().format(tag=tag) if left and re.match(command, given) else None


@pytest.mark.parametrize("folder", ["Junk", "Spam", "Archive"])
def test_a_turn_that_was_filed_away_is_found(two, smtp, folder):
    ann, bo = two
    smtp.route = lambda name, mail: smtp.file_away(name, mail, folder)
    sync(ann, smtp)
    assert kinds(sync(bo, smtp))[0] is Receipt


def test_a_folder_is_known_by_its_special_use_whatever_its_name(two, smtp, proxy):
    ann, bo = two
    smtp.route = lambda name, mail: smtp.file_away(name, mail, "Pourriel")
    sync(ann, smtp)
    assert sync(bo, smtp) == []
    folder = smtp.settings("Bo")["folder"]
    proxy.answer = once("LIST", f'* LIST (\\Junk) "/" "{folder}/Pourriel"\r\n{{tag}} OK done')
    assert kinds(sync(bo, smtp, imap=proxy.server))[0] is Receipt


def test_mail_that_has_been_searched_is_not_searched_again(bo, smtp, proxy):
    sync(bo, smtp, imap=proxy.server)
    smtp.deliver("Bo", b"Subject: Dinner\r\n\r\nAt eight?\r\n")
    sync(bo, smtp, imap=proxy.server)
    proxy.commands.clear()
    sync(bo, smtp, imap=proxy.server)
    assert not [each for each in proxy.commands if each.startswith("UID")]


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("UID FETCH .*BODY.PEEK\\[\\]", "{tag} OK done"),
        ("UID FETCH .*BODY.PEEK\\[\\]", "* 1 FETCH (UID 101 BODY[] NIL)\r\n{tag} OK done"),
        ("UID FETCH .*BODY.PEEK\\[\\]", "* 1 FETCH (UID 101 BODY[\r\n{tag} OK done"),
        ("UID FETCH .*SIZE", "* 1 FETCH (UID 101)\r\n{tag} OK done"),
        ("UID FETCH .*SIZE", "{tag} NO [UNAVAILABLE] Storage is down"),
        ("UID SEARCH", "* SEARCH many\r\n{tag} OK done"),
        ("EXAMINE", "* OK [UIDNEXT soon]\r\n{tag} OK done"),
        ("EXAMINE", "{tag} NO [INUSE] Locked"),
        ("LOGIN", "* BYE Restarting"),
        ("LOGIN", "nonsense"),
    ],
)
def test_an_odd_reply_is_reported_and_loses_no_turn(bo, smtp, proxy, command, reply):
    proxy.answer = once(command, reply)
    (trouble,) = kinds(sync(bo, smtp, imap=proxy.server))
    assert trouble in ("odd_reply", "server_busy", "server_refused", "server_unreachable")
    assert kinds(sync(bo, smtp, imap=proxy.server))[0] is Receipt


def test_a_turn_that_the_server_s_search_misses_is_found_by_its_subject(bo, smtp, proxy):
    proxy.answer = lambda tag, command: command.startswith("UID SEARCH") and f"{tag} OK done"
    assert kinds(sync(bo, smtp, imap=proxy.server))[0] is Receipt


def test_a_server_that_gives_no_folder_numbers_is_read(bo, smtp, proxy):
    proxy.alter = lambda line: b"" if re.match(rb"\* OK \[UID", line) else line
    assert kinds(sync(bo, smtp, imap=proxy.server))[0] is Receipt


def test_a_server_that_wants_to_know_the_client_is_told(bo, smtp, proxy):
    def answer(tag, command):
        if command.startswith("EXAMINE") and not any(each.startswith("ID ") for each in proxy.commands):
            return f"{tag} NO Unsafe Login"
        return command.startswith("ID ") and f"* ID NIL\r\n{tag} OK done"

    proxy.answer, proxy.alter = answer, lambda line: line.replace(b"IMAP4rev1", b"IMAP4rev1 ID")
    assert kinds(sync(bo, smtp, imap=proxy.server))[0] is Receipt


def test_a_password_that_is_not_ascii_goes_in_utf_8(bo, smtp, monkeypatch):
    given, sign_in = [], IMAPClient.plain_login
    monkeypatch.setattr(
        IMAPClient, "plain_login", lambda c, user, word: given.append(word) or sign_in(c, user, word)
    )
    assert kinds(sync(bo, smtp, password="sécret")) == ["password_refused"] and given == ["sécret"]


@pytest.mark.parametrize(
    ("code", "trouble"),
    [("UNAVAILABLE", "server_busy"), ("LIMIT", "server_busy"), ("CONTACTADMIN", "server_refused")],
)
def test_a_watcher_outlasts_a_sign_in_that_is_not_refused_for_the_password(bo, smtp, proxy, code, trouble):
    left = [1, 2]
    proxy.answer = lambda tag, command: (
        command.startswith("LOGIN") and left and left.pop() and f"{tag} NO [{code}] No"
    )
    with watching(bo, smtp, imap=proxy.server) as seen:
        until(lambda: Receipt in kinds(seen))
    assert kinds(seen)[:2] == [trouble, Receipt]


def test_a_watcher_hears_of_a_turn_at_once_where_the_server_has_idle(two, smtp):
    ann, bo = two
    bo.table.talk.say(1, "Your go")
    with watching(bo, smtp, 3600) as seen:
        until(lambda: kinds(seen) == [Sent])
        sync(ann, smtp)
        until(lambda: Receipt in kinds(seen))
