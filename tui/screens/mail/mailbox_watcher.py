"""Watches the mailbox while the app is open, if the player has asked for that."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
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
        if (wanted := settings.get("watch") and settings.get("mail")) != self._watched:
            self.stop()
            self._watched, self._stop, self.latest = wanted, threading.Event(), ""
            if wanted:
                # A daemon, so that a slow server never holds up leaving. Every write is atomic.
                threading.Thread(target=self._watch, args=[self._stop], daemon=True).start()

    def stop(self) -> None:
        self._stop.set()

    def _watch(self, stop: threading.Event) -> None:
        # Imported here, since the lobby must start without the mail libraries.
        from sync.mail.account import Account
        from sync.mail.client import MailClient
        from sync.turnfiles.incoming import Receipt
        from tui.text import turn_files

        tr, account = self._page.tr, Account.of(self._home)
        assert account
        for event in MailClient(self._home, account, partial(turn_files.mail_text, tr)).watch(
            stop, EVERY_SECONDS
        ):
            ring = isinstance(event, Problem) or (isinstance(event, Receipt) and event.table.status.yours)
            self._page.call_later(self._tell, " ".join(turn_files.describe_event(tr, event)), ring)

    def _tell(self, news: str, ring: bool) -> None:
        self.latest = news
        if ring:
            self._page.app.bell()
        self._on_news()
