"""Reading a mailbox's folders over IMAP. They are opened read-only, so no mail is marked or moved."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import NamedTuple

from imapclient import IMAPClient

from engine.errors import Problem
from sync.mail import servers
from sync.mail.account import Account
from sync.turnfiles import incoming

# A filter or a hasty hand may have moved a turn here. Gmail keeps one's own copies only among sent mail.
_SPECIAL_USES = {b"\\junk", b"\\archive", b"\\all", b"\\sent"}
_USUAL_NAMES = {"junk", "spam", "junk e-mail", "junk email", "bulk", "bulk mail", "archive", "archives"}
# A server's search index can lag behind its folder, so the headers of the newest mails are looked at too.
MOST_HEADERS = 50
_HEADERS = "BODY.PEEK[HEADER.FIELDS (SUBJECT REFERENCES)]"
_POLL_SECONDS = 1.0


class Opened(NamedTuple):
    key: str  # names this folder for as long as its mails keep their numbers
    newest: int | None  # no mail has a higher number, if the server says so


class Fetched(NamedTuple):
    data: bytes
    is_whole: bool


class Folders:
    def __init__(self, account: Account, client: IMAPClient) -> None:
        self._account, self._client = account, client

    def others(self) -> list[str]:
        """The folders to read beside the account's own: by their special use, or else by their names."""
        with self._explained():
            found = []
            for flags, separator, name in self._client.list_folders():
                uses = {flag.lower() for flag in flags}
                parent, _, last = str(name).rpartition((separator or b"\0").decode())
                is_usual = last.lower() in _USUAL_NAMES and parent in ("", "INBOX", self._account.folder)
                if (uses & _SPECIAL_USES or is_usual) and b"\\noselect" not in uses:
                    found.append(str(name))
            return [name for name in found if name != self._account.folder]

    def open(self, folder: str) -> Opened:
        account = self._account
        try:
            with self._explained():
                facts = self._client.select_folder(folder, readonly=True)
        except Problem as problem:
            if problem.id == "server_refused":
                raise Problem("no_such_folder", folder=folder, said=problem.facts["said"]) from None
            raise
        key = f"{account.user} {account.imap} {folder} {facts.get(b'UIDVALIDITY')}"
        return Opened(key, facts[b"UIDNEXT"] - 1 if facts.get(b"UIDNEXT") else None)

    def search(self, after: int, newest: int | None) -> list[int]:
        """The numbers of the open folder's later mails that mention Regalia."""
        with self._explained():
            criteria = ["UID", f"{after + 1}:*", "OR", "SUBJECT", "regalia", "TEXT", "regalia"]
            found = set(self._client.search(criteria))
            recent = range(max(after, newest - MOST_HEADERS) + 1, newest + 1) if newest else ()
            for uid, facts in self._client.fetch([n for n in recent if n not in found], [_HEADERS]).items():
                if any(isinstance(each, bytes) and b"regalia" in each.lower() for each in facts.values()):
                    found.add(uid)
        # A range that starts past the newest mail still names that one.
        return sorted(uid for uid in found if uid > after)

    def fetch(self, uid: int) -> Fetched | None:
        """One mail, or None if it is too large to hold a turn file."""
        with self._explained():
            size = int(self._client.fetch([uid], ["RFC822.SIZE"])[uid][b"RFC822.SIZE"])
            if size > incoming.MOST_BYTES:
                return None
            data = self._client.fetch([uid], ["BODY.PEEK[]"])[uid][b"BODY[]"]
        if not isinstance(data, bytes) or not data:
            raise Problem("odd_reply", server=str(self._account.imap))
        return Fetched(data, len(data) >= size)

    def wait(self, seconds: float, is_done: Callable[[float], bool]) -> None:
        """Waits until mail comes to the open folder, if the server can say so, or for at most this long.

        `is_done` is asked every second. It may sleep for as long as it is given.
        """
        end = time.monotonic() + seconds
        with self._explained():
            if can_idle := self._client.has_capability("IDLE"):
                self._client.idle()
        while (pause := min(_POLL_SECONDS, end - time.monotonic())) > 0:
            if is_done(0 if can_idle else pause) or (can_idle and self._has_news(pause)):
                break
        if can_idle:
            with self._explained():
                self._client.idle_done()

    def _has_news(self, seconds: float) -> bool:
        start = time.monotonic()
        with self._explained():
            self._client.idle_check(seconds)
        # Not what it returns, since that is empty for a link that has dropped.
        return time.monotonic() - start < seconds * 0.9

    def _explained(self) -> AbstractContextManager[None]:
        return servers.explained(self._account, self._account.imap)
