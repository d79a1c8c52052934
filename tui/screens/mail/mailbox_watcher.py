"""Watches the mailbox while the app is open, unless the player has turned that off."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from engine.errors import Problem
from sync.home import Home
from tui.screens.page import Page

EVERY_SECONDS = 30.0


class MailboxWatcher:
    """Syncs the mailbox in a thread. `latest` is its last news. An open game follows its own file."""

    def __init__(self, page: Page[Any], home: Home, on_news: Callable[[], None]) -> None:
        self._page, self._home, self._on_news = page, home, on_news
        self._stop = threading.Event()
        self._watched: object = None
        self.latest = ""

    def obey_settings(self) -> None:
        settings: dict[str, Any] = {}
        with suppress(Problem):
            settings = self._home.settings()
        if (wanted := settings.get("watch", True) and settings.get("mail")) != self._watched:
            self.stop()
            self._watched, self._stop, self.latest = wanted, threading.Event(), ""
            self._page.app.mailbox_trouble = "" if wanted else None
            if wanted:
                # A daemon, so that a slow server never holds up leaving. Every write is atomic.
                threading.Thread(target=self._watch, args=[self._stop], daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _watch(self, stop: threading.Event) -> None:
        # Imported here, since the lobby must start without the mail libraries.
        from sync.mail.account import Account
        from sync.mail.client import MailClient
        from sync.turnfiles.calls import Called
        from sync.turnfiles.incoming import Receipt, Refusal
        from tui.text import turn_files
        from tui.text.calls import call_writer
        from tui.text.mail.letter import mail_writer

        tr, account = self._page.tr, Account.of(self._home)
        assert account
        client = MailClient(self._home, account, mail_writer(tr, self._home), call_writer(tr))
        for event in client.watch(stop, EVERY_SECONDS):
            is_trouble = isinstance(event, Problem | Refusal)
            ring = (
                is_trouble
                or isinstance(event, Called)
                or (isinstance(event, Receipt) and event.table.status.yours)
            )
            self._page.call_later(
                self._tell, " ".join(turn_files.describe_event(tr, event)), is_trouble, ring
            )

    def _tell(self, news: str, is_trouble: bool, ring: bool) -> None:
        app = self._page.app
        self.latest, app.mailbox_trouble = news, news if is_trouble else ""
        if ring:
            app.bell()
        if isinstance(app.screen, Page):
            app.screen.redraw()
        self._on_news()
