"""Fetches turn files from the mailbox, and sends those that are owed."""

import smtplib
import threading
from collections.abc import Iterator
from email.parser import BytesHeaderParser
from email.utils import parseaddr

from imapclient import IMAPClient

from engine.errors import Problem
from saves.errors import CannotWrite
from saves.keys import Holder
from sync.home import Home
from sync.mail import servers
from sync.mail.account import Account
from sync.mail.events import MailEvent, Sent
from sync.table import Table
from sync.turnfiles import incoming, invitation
from sync.turnfiles.incoming import Receipt, Refusal
from sync.turnfiles.outgoing import MailWriter, compose

LONGEST_PAUSE_SECONDS = 600

# Ordinary mail that only mentions the word.
_NOT_FOR_US = {
    "turn_file_absent",
    "turn_file_empty",
    "turn_file_is_card",
    "turn_file_is_key",
    "too_many_parts",
}


class MailClient:
    def __init__(self, home: Home, account: Account, write_mail: MailWriter) -> None:
        self._home, self._account, self._write_mail = home, account, write_mail

    def check(self) -> None:
        """Signs in to both servers, and raises if either will not do."""
        with servers.reading(self._account) as client:
            self._select(client)
        with servers.sending(self._account):
            pass

    def sync(self) -> Iterator[MailEvent]:
        """Fetches and sends once. Turns go out even if the mailbox cannot be read. A cause is told once."""
        trouble = None
        try:
            with servers.reading(self._account) as client:
                yield from self._fetch(client)
        except Problem as problem:
            yield (trouble := problem)
        for event in self._send_all():
            if not (trouble and isinstance(event, Problem) and event.id == trouble.id):
                yield event

    def watch(self, stop: threading.Event, every: float) -> Iterator[MailEvent]:
        """Syncs until stopped or a sign-in fails. Other trouble is told once, and retried ever less often."""
        told: set[str] = set()
        pause = every
        while not stop.is_set():
            for events in self._rounds(stop, every):
                yield from (each for each in events if repr(each) not in told)
                if any(isinstance(each, servers.SignInFailed) for each in events):
                    return
                troubles = [each for each in events if isinstance(each, Problem)]
                told = set(map(repr, troubles))
                # A missing address costs the servers nothing, and must not slow down the other games.
                if any(each.id != "no_address" for each in troubles):
                    break
                pause = every
            stop.wait(pause := min(2 * pause, LONGEST_PAUSE_SECONDS))

    def _rounds(self, stop: threading.Event, every: float) -> Iterator[list[MailEvent]]:
        """What happens at each look, for as long as one connection lasts."""
        events: list[MailEvent] = []
        try:
            with servers.reading(self._account) as client:
                while not stop.is_set():
                    events += self._fetch(client)
                    events += self._send_all()
                    yield events
                    events = []
                    stop.wait(every)
        except Problem as problem:
            yield [*events, problem]

    def send(self, table: Table, remind: bool = False) -> Iterator[Sent | Problem]:
        """Mails a game's file to whoever is owed it, or else to all. A reminder goes to those awaited."""
        owed = table.exchange.owed()
        wanted = dict.fromkeys(
            (*owed, *(table.exchange.awaited() if remind else () if owed else table.view.others))
        )
        addresses = {holder: self._home.address_of(table, holder) for holder in wanted}
        for holder in (holder for holder, address in addresses.items() if not address):
            yield Problem("no_address", name=table.names[table.view.tip.voices(holder)[0]], game=table.name)
        try:
            if known := {holder: address for holder, address in addresses.items() if address}:
                yield from self._deliver(table, known, remind)
        except Problem as problem:
            yield problem

    def _deliver(self, table: Table, addresses: dict[Holder, str], remind: bool) -> list[Sent | Problem]:
        account, to = self._account, list(dict.fromkeys(addresses.values()))
        # Signed in first, so that being offline leaves the last move free to be undone.
        with servers.sending(account) as client:
            packed = table.exchange.pack(self._home.card().address)
            mail = compose(table, packed, self._write_mail(table, packed, remind), account.address, to)
            try:
                refused = client.send_message(mail, account.address, to)
            except smtplib.SMTPRecipientsRefused as error:
                refused = error.recipients
            reached = [holder for holder, address in addresses.items() if address not in refused]
            table.exchange.delivered(packed, reached)
        bounces = (
            Problem(
                "address_refused", address=address, said=servers.said(smtplib.SMTPResponseException(*answer))
            )
            for address, answer in refused.items()
        )
        sent = [Sent(table, packed.view.voices(reached), remind)] if reached else []
        return [*sent, *bounces]

    def _send_all(self) -> Iterator[Sent | Problem]:
        """Sends each file that is ready. The outbox is a mark in the game's file, so it outlasts failures."""
        for summary in self._home.listing().games:
            if summary.status.ready and (table := self._home.open_listed(summary)).status.ready:
                for event in self.send(table):
                    yield event
                    if isinstance(event, Problem) and event.id not in (
                        "no_address",
                        "address_refused",
                    ):
                        return

    def _select(self, client: IMAPClient) -> object:
        """Opens the folder read-only, so no mail is marked, moved or deleted. Returns its UIDVALIDITY."""
        try:
            return client.select_folder(self._account.folder, readonly=True)[b"UIDVALIDITY"]
        except client.AbortError:
            raise
        except client.Error as error:
            raise Problem("no_such_folder", folder=self._account.folder, said=servers.said(error)) from None

    def _fetch(self, client: IMAPClient) -> Iterator[Receipt | Refusal]:
        account = self._account
        validity = self._select(client)
        mailbox = f"{account.user} {account.imap} {account.folder} {validity}"
        known, last = self._home.settings().get("mail_read", ("", 0))
        last = last if known == mailbox else 0
        # A range that starts past the newest mail still names that one.
        found = client.search(["UID", f"{last + 1}:*", "OR", "SUBJECT", "regalia", "TEXT", "regalia"])
        invitations: list[Receipt] = []
        for uid in sorted(uid for uid in found if uid > last):
            for result in self._take(client, uid):
                if isinstance(result, Receipt) and result.new and result.table.status.invited:
                    invitations.append(result)
                else:
                    yield result
            self._home.remember(mail_read=(mailbox, uid))
        # Only now, since a later mail may have shown that this key has already played in the game.
        for receipt in invitations:
            receipt.table.refresh()
            if invitation.is_expected(self._home, receipt.table):
                receipt.table.exchange.accept()
            yield receipt

    def _take(self, client: IMAPClient, uid: int) -> Iterator[Receipt | Refusal]:
        facts = client.fetch([uid], ["RFC822.SIZE"]).get(uid)
        if not facts or facts[b"RFC822.SIZE"] > incoming.MOST_BYTES:
            return
        data = client.fetch([uid], ["BODY.PEEK[]"]).get(uid, {}).get(b"BODY[]") or b""
        sender = str(BytesHeaderParser().parsebytes(data[: 2**16])["From"] or "?")
        for result in incoming.receive(self._home, [(parseaddr(sender[:500])[1] or "?", data)], accept=False):
            if isinstance(result, Receipt):
                if result.news.anything:
                    yield result
            elif isinstance(result.problem, CannotWrite) and result.problem.id != "record_full":
                # The mail stays unread, to be taken in once the disk allows.
                raise result.problem
            elif result.problem.id not in _NOT_FOR_US:
                yield result
