"""Taking in what has come to the mailbox since the last look: turn files and bounces."""

from collections.abc import Iterator
from email.parser import BytesHeaderParser
from email.utils import parseaddr

from engine.errors import Problem
from saves.errors import CannotWrite
from saves.hashing import digest
from sync.home import Home
from sync.mail import bounces
from sync.mail.account import Account
from sync.mail.bounces import Bounce
from sync.mail.events import MailEvent
from sync.mail.folders import Fetched, Folders
from sync.table import Table
from sync.turnfiles import incoming, invitation
from sync.turnfiles.incoming import Receipt, Refusal
from sync.turnfiles.outgoing import thread_id

MOST_REMEMBERED = 200

# Ordinary mail that only mentions the word.
_NOT_FOR_US = {
    "turn_file_absent",
    "turn_file_empty",
    "turn_file_is_card",
    "turn_file_is_key",
    "too_many_parts",
    # This device's own copies, and a guest's reply to all.
    "own_call",
    "answer_not_ours",
}


class Inbox:
    def __init__(self, home: Home, account: Account, folders: Folders) -> None:
        self._home, self._account, self._folders = home, account, folders
        self._seen: tuple[str, int | None] | None = None

    def fetch(self) -> Iterator[MailEvent]:
        """Reads each folder. A mail that cannot be had stays unread, and holds up no other."""
        invitations: list[Receipt] = []
        try:
            for event in self._read_all():
                if isinstance(event, Receipt) and event.new and event.table.status.invited:
                    invitations.append(event)
                else:
                    yield event
        except Problem:
            yield from invitations
            raise
        # Only now, since a later mail may have shown that this key has already played in the game.
        for receipt in invitations:
            receipt.table.refresh()
            if invitation.is_expected(self._home, receipt.table):
                receipt.table.exchange.accept()
            yield receipt

    def open_own_folder(self) -> bool:
        """Opens the account's own folder. Returns whether mail has come to it since it was read."""
        return self._folders.open(self._account.folder) != self._seen

    def _read_all(self) -> Iterator[MailEvent]:
        yield from self._read(self._account.folder)
        for folder in self._folders.others():
            try:
                yield from self._read(folder)
            except Problem as problem:
                if problem.id != "no_such_folder":
                    raise

    def _read(self, folder: str) -> Iterator[MailEvent]:
        opened = self._folders.open(folder)
        if folder == self._account.folder:
            self._seen = opened
        last = self._last_read().get(opened.key, 0)
        if opened.newest == last:
            return
        # A server that numbers its mails afresh ought to say so, but may not.
        last = 0 if opened.newest is not None and opened.newest < last else last
        is_complete = True
        for uid in self._folders.search(last, opened.newest):
            try:
                if mail := self._folders.fetch(uid):
                    yield from self._take(mail)
            except Problem as problem:
                if problem.id == "server_unreachable":
                    raise
                is_complete = False
                yield problem
            if is_complete:
                self._mark_read(opened.key, last := uid)
        if is_complete:
            self._mark_read(opened.key, max(last, opened.newest or 0))

    def _last_read(self) -> dict[str, int]:
        settings = self._home.settings()
        # Release 0.1.0 read one folder.
        earlier = [settings["mail_read"]] if "mail_read" in settings else []
        return dict(settings.get("folders_read", earlier))

    def _mark_read(self, key: str, uid: int) -> None:
        self._home.remember(folders_read=self._last_read() | {key: uid})

    def _take(self, mail: Fetched) -> Iterator[MailEvent]:
        if bounce := bounces.read(mail.data):
            if bounce.failures and self._is_untold(mail.data):
                yield from self._bounced(bounce)
            return
        sender = str(BytesHeaderParser().parsebytes(mail.data[: 2**16])["From"] or "?")
        source, refusals = parseaddr(sender[:500])[1] or "?", list[Refusal]()
        results = list(incoming.receive(self._home, [(source, mail.data)], accept=False))
        for result in results:
            if not isinstance(result, Refusal):
                if result.news.anything if isinstance(result, Receipt) else result.is_news:
                    yield result
            elif isinstance(result.problem, CannotWrite) and result.problem.id != "record_full":
                raise result.problem
            elif result.problem.id == "turn_file_cut" and not mail.is_whole:
                raise Problem("odd_reply", server=str(self._account.imap))
            elif result.problem.id not in _NOT_FOR_US:
                refusals.append(result)
        if refusals and self._is_untold(mail.data):
            yield from refusals

    def _is_untold(self, data: bytes) -> bool:
        """Whether a mail's trouble is news, and then it no longer is. A mail is met again if it is moved."""
        told, mark = self._home.settings().get("mails_told", []), digest("mail", data).hex()[:16]
        if mark not in told:
            self._home.remember(mails_told=[*told, mark][-MOST_REMEMBERED:])
        return mark not in told

    def _bounced(self, bounce: Bounce) -> Iterator[Problem]:
        table = self._game_of(bounce.thread)
        for address, said in bounce.failures.items():
            if table is None:
                yield Problem("mail_bounced", address=address, said=said)
                continue
            for holder in table.view.others:
                if self._home.address_of(table, holder).lower() != address.lower():
                    continue
                if table.status.restored:
                    # It may have been mended long ago. If not, the file that goes out again will show it.
                    table.exchange.send_again(holder)
                else:
                    table.exchange.undelivered(holder, address, said, bounced=True)
                    name = table.name_of(holder)
                    yield Problem("turn_bounced", name=name, game=table.name, address=address, said=said)

    def _game_of(self, thread: str) -> Table | None:
        tables = (self._home.open_listed(each) for each in self._home.listing().games if each.status.by_mail)
        return next((table for table in tables if thread_id(table) == thread), None)
