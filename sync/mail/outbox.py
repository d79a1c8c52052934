"""Sending the turn files that are owed. That is marked in each game's file, so it outlasts failures."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from engine.errors import Problem
from saves.keys import Holder
from saves.notes import Undelivered
from sync.device.index import Summary
from sync.home import Home
from sync.mail import servers, smtp
from sync.mail.account import Account
from sync.mail.events import Sent
from sync.table import Table
from sync.turnfiles.outgoing import MailWriter, compose

LONGEST_PAUSE_SECONDS = 600
# Even a lasting refusal ends at last: a full mailbox is emptied, or a filter is mended.
RETRY_REFUSED_SECONDS = 86_400

# Trouble with the server or the account, which the next game would only meet again.
_FOR_EVERY_GAME = (
    "bad_certificate",
    "sloppy_certificate",
    "not_a_certificate",
    "no_tls",
    "password_command_failed",
    "password_command_hung",
    "password_refused",
    "token_refused",
)


@dataclass
class _Attempts:
    """A watcher's failures with one game since it last changed."""

    stamp: tuple[int, ...]
    pause: float
    again_at: float = 0
    told: set[tuple[object, ...]] = field(default_factory=set)


class Outbox:
    def __init__(self, home: Home, account: Account, write_mail: MailWriter) -> None:
        self._home, self._account, self._write_mail = home, account, write_mail
        self._attempts: dict[str, _Attempts] = {}

    def send(self, table: Table, remind: bool = False) -> Iterator[Sent | Problem]:
        """Mails a game's file to whoever is owed it, or else to all. A reminder goes to those awaited."""
        owed = table.exchange.owed()
        more = table.exchange.awaited() if remind else () if owed else table.view.others
        return self._send(table, [*dict.fromkeys((*owed, *more))], remind)

    def send_all(self) -> Iterator[Sent | Problem]:
        """Sends each file that is ready, and each reminder that is due."""
        for summary in self._home.listing().games:
            if _has_mail(summary):
                events = list(self._send_game(summary, retry=True))
                yield from events
                if any(isinstance(each, Problem) and each.id in _FOR_EVERY_GAME for each in events):
                    return

    def due(self, undo_seconds: float) -> list[Summary]:
        """The games that a watcher should send for now."""
        return [each for each in self._home.listing().games if self._is_due(each, undo_seconds)]

    def send_due(self, undo_seconds: float, pause: float) -> Iterator[Sent | Problem]:
        """Sends for a watcher. A game that fails waits ever longer, and each trouble is told once."""
        for summary in self.due(undo_seconds):
            attempts = self._attempts.setdefault(summary.file, _Attempts(summary.stamp, pause))
            events = list(self._send_game(summary, retry=False))
            troubles = {kind_of(each) for each in events if isinstance(each, Problem)}
            yield from (
                each for each in events if isinstance(each, Sent) or kind_of(each) not in attempts.told
            )
            after = next((each for each in self._home.listing().games if each.file == summary.file), summary)
            if _has_mail(after):
                attempts.stamp, attempts.told = after.stamp, troubles or attempts.told
                attempts.again_at = time.monotonic() + attempts.pause
                attempts.pause = min(2 * attempts.pause, max(pause, LONGEST_PAUSE_SECONDS))
            else:
                del self._attempts[summary.file]
            if any(isinstance(each, servers.SignInFailed) for each in events):
                return

    def _is_due(self, summary: Summary, undo_seconds: float) -> bool:
        attempts = self._attempts.get(summary.file)
        is_waiting = attempts and attempts.stamp == summary.stamp and time.monotonic() < attempts.again_at
        may_undo = summary.status.undoable and 0 <= time.time() - summary.changed < undo_seconds
        return _has_mail(summary) and not is_waiting and not may_undo

    def _send_game(self, summary: Summary, retry: bool) -> Iterator[Sent | Problem]:
        """With `retry`, an address that was refused is tried again, and one that bounced is told of."""
        try:
            table = self._home.open_listed(summary)
        except Problem as problem:
            yield problem
            return
        remind = table.status.is_reminder_due(int(time.time()))
        wanted = [*(table.exchange.owed() if table.status.ready else ())]
        if remind:
            wanted += (each for each in table.exchange.to_remind() if each not in wanted)
        for failure in table.notes.undelivered:
            if failure.holder in wanted and self._would_fail_again(table, failure):
                if failure.bounced or not retry:
                    wanted.remove(failure.holder)
                if failure.bounced and retry:
                    facts = self._about(table, failure.holder)
                    yield Problem("turn_bounced", address=failure.address, said=failure.said, **facts)
        yield from self._send(table, wanted, remind)

    def _would_fail_again(self, table: Table, failure: Undelivered) -> bool:
        return (
            failure.address.lower() == self._home.address_of(table, failure.holder).lower()
            and failure.size == table.view.ledger.record.size
            and time.time() < failure.time + RETRY_REFUSED_SECONDS
        )

    def _send(self, table: Table, wanted: list[Holder], remind: bool) -> Iterator[Sent | Problem]:
        for failure in (each for each in table.notes.undelivered if each.holder in wanted):
            # Or a passing refusal now would be taken for the lasting one of before.
            table.exchange.send_again(failure.holder)
        addresses = {holder: self._home.address_of(table, holder) for holder in wanted}
        for holder in (holder for holder, address in addresses.items() if not address):
            yield Problem("no_address", **self._about(table, holder))
        try:
            if known := {holder: address for holder, address in addresses.items() if address}:
                yield from self._deliver(table, known, remind)
        except Problem as problem:
            yield problem

    def _deliver(self, table: Table, addresses: dict[Holder, str], remind: bool) -> list[Sent | Problem]:
        account, to = self._account, list(dict.fromkeys(addresses.values()))
        # Signed in first, so that being offline leaves the last move free to be undone.
        with servers.sending(account) as client:
            packed = table.exchange.pack(self._home.card().address, remind)
            mail = compose(table, packed, self._write_mail(table, packed, remind), account.address, to)
            refused = smtp.submit(account, client, mail, to)
            reached = [holder for holder, address in addresses.items() if address not in refused]
            table.exchange.delivered(packed, reached)
        events: list[Sent | Problem] = [Sent(table, packed.view.voices(reached), remind)] if reached else []
        for holder, address in addresses.items():
            if why := refused.get(address):
                if why.is_lasting:
                    table.exchange.undelivered(holder, address, why.said)
                facts = self._about(table, holder) | {"address": address, "said": why.said}
                events.append(Problem("address_refused" if why.is_lasting else "address_busy", **facts))
        return events

    @staticmethod
    def _about(table: Table, holder: Holder) -> dict[str, str]:
        return {"name": table.name_of(holder), "game": table.name}


def _has_mail(summary: Summary) -> bool:
    return summary.status.ready or summary.status.is_reminder_due(int(time.time()))


def kind_of(problem: Problem) -> tuple[object, ...]:
    """What makes two troubles the same. A server's own words often hold a time or a serial number."""
    return problem.id, *map(problem.facts.get, ("game", "name", "address"))
