"""Fetches turn files from the mailbox, and sends those that are owed: once, or until stopped."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from engine.errors import Problem
from sync.home import Home
from sync.mail import servers
from sync.mail.account import Account
from sync.mail.calls import CallOutbox
from sync.mail.events import MailEvent, Sent
from sync.mail.folders import Folders
from sync.mail.inbox import Inbox
from sync.mail.outbox import LONGEST_PAUSE_SECONDS, Outbox, kind_of
from sync.table import Table
from sync.turnfiles.call_files import CallWriter
from sync.turnfiles.outgoing import MailWriter

UNDO_SECONDS = 10.0


class MailClient:
    def __init__(self, home: Home, account: Account, write_mail: MailWriter, write_call: CallWriter) -> None:
        self._home, self._write_mail, self._write_call = home, write_mail, write_call
        self._kept = Account.of(home)
        self._use(account)

    def _use(self, account: Account) -> None:
        self._account = account
        self.outbox = Outbox(self._home, account, self._write_mail)
        self.calls = CallOutbox(self._home, account, self._write_call)

    def _follow_settings(self) -> bool:
        """Changes to the mailbox that has been set up since, if there is one. Returns whether there was."""
        earlier, self._kept = self._kept, Account.of(self._home)
        if self._kept is None or self._kept == earlier:
            return False
        self._use(self._kept)
        return True

    def check(self) -> None:
        """Signs in to both servers, and raises if either will not do."""
        with self._reading() as (folders, _):
            folders.open(self._account.folder)
        with servers.sending(self._account):
            pass

    def send(self, table: Table, remind: bool = False) -> Iterator[Sent | Problem]:
        return self.outbox.send(table, remind)

    def sync(self) -> Iterator[MailEvent]:
        """Fetches and sends once. Turns go out even if the mailbox cannot be read. A cause is told once."""
        told = set()
        for event in self._sync():
            if not isinstance(event, Problem):
                yield event
            elif kind_of(event) not in told:
                told.add(kind_of(event))
                yield event

    def _sync(self) -> Iterator[MailEvent]:
        try:
            with self._reading() as (_, inbox):
                yield from inbox.fetch()
        except Problem as problem:
            yield problem
        yield from self.calls.send_all()
        yield from self.outbox.send_all()

    def watch(self, stop: threading.Event, every: float) -> Iterator[MailEvent]:
        """Syncs until stopped or a sign-in fails. Other trouble is told once, and retried ever less often."""
        for event in self._watch(stop, every):
            yield event
            if isinstance(event, servers.SignInFailed):
                return

    def _watch(self, stop: threading.Event, every: float) -> Iterator[MailEvent]:
        undo, pause, told = min(UNDO_SECONDS, every), every, set[str]()

        def is_done(seconds: float) -> bool:
            return stop.wait(seconds) or bool(self.outbox.due(undo))

        while not stop.is_set():
            has_read = False
            try:
                self._follow_settings()
                with self._reading() as (folders, inbox):
                    while not stop.is_set() and not self._follow_settings():
                        told = yield from _untold(inbox.fetch(), told)
                        has_read, pause = True, every
                        yield from self.calls.send_due()
                        yield from self.outbox.send_due(undo, every)
                        if not inbox.open_own_folder():
                            folders.wait(every, is_done)
            except Problem as problem:
                # Servers drop a quiet connection as a matter of course, which is no news.
                if not has_read and problem.id not in told:
                    told.add(problem.id)
                    yield problem
                pause = min(1, every) if has_read else min(2 * pause, max(every, LONGEST_PAUSE_SECONDS))
                end = time.monotonic() + pause
                while not stop.is_set() and (left := end - time.monotonic()) > 0:
                    yield from self.outbox.send_due(undo, every)
                    stop.wait(min(1, left))
                pause = max(pause, every)

    @contextmanager
    def _reading(self) -> Iterator[tuple[Folders, Inbox]]:
        with servers.reading(self._account) as client:
            folders = Folders(self._account, client)
            yield folders, Inbox(self._home, self._account, folders)


def _untold(events: Iterator[MailEvent], told: set[str]) -> Generator[MailEvent, None, set[str]]:
    """Passes on all but the server's troubles that were told last time. Returns this time's."""
    troubles = set()
    for event in events:
        if isinstance(event, Problem) and "address" not in event.facts:
            troubles.add(event.id)
            if event.id in told:
                continue
        yield event
    return troubles
