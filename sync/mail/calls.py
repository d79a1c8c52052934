"""Sending the calls and answers that are owed. What is owed is marked in the library."""

import time
from collections.abc import Iterator

from engine.errors import Problem
from sync.device.calls import KeptCall
from sync.home import Home
from sync.mail import servers, smtp
from sync.mail.account import Account
from sync.turnfiles import call_files, calls
from sync.turnfiles.call_files import CallSent, CallWriter

RETRY_SECONDS = 600


class CallOutbox:
    def __init__(self, home: Home, account: Account, write_call: CallWriter) -> None:
        self._home, self._account, self._write_call = home, account, write_call
        # For a watcher: when to try each call again, and the troubles that it has told of.
        self._again_at: dict[bytes, float] = {}
        self._told: set[tuple[bytes, str, object]] = set()

    def send(self, kept: KeptCall) -> Iterator[CallSent | Problem]:
        account, to = self._account, list(kept.unsent)
        mail = call_files.compose(kept, self._write_call(kept), account.address, to)
        try:
            with servers.sending(account) as client:
                refused = smtp.submit(account, client, mail, to)
                reached = tuple(address for address in to if address not in refused)
                calls.delivered(self._home, kept, reached)
        except Problem as problem:
            yield problem
            return
        if reached:
            yield CallSent(kept, reached)
        for address, why in refused.items():
            facts = {"game": kept.name, "address": address, "said": why.said}
            yield Problem("call_refused" if why.is_lasting else "call_delayed", **facts)

    def send_all(self) -> Iterator[CallSent | Problem]:
        for kept in self._owed():
            for event in self.send(kept):
                yield event
                if isinstance(event, servers.SignInFailed):
                    return

    def send_due(self) -> Iterator[CallSent | Problem]:
        """Sends for a watcher. A call that fails waits a while, and each trouble is told once."""
        for kept in self._owed():
            if time.monotonic() < self._again_at.get(kept.id, 0):
                continue
            for event in self.send(kept):
                if isinstance(event, Problem):
                    self._again_at[kept.id] = time.monotonic() + RETRY_SECONDS
                    if (trouble := (kept.id, event.id, event.facts.get("address"))) in self._told:
                        continue
                    self._told.add(trouble)
                yield event

    def _owed(self) -> list[KeptCall]:
        return [each for each in self._home.calls.listed() if each.can_be_mailed]
