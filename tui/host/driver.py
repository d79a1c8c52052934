"""Runs a Textual app on one client's terminal, beside many others in this process."""

import asyncio
import sys
from collections.abc import Callable
from contextvars import Context, copy_context
from functools import partial
from typing import Any, Protocol

from textual import events
from textual._styles_cache import StylesCache
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from sync.device.faults import report
from sync.device.preferences import Preferences
from tui.base_app import BaseApp
from tui.host import limits
from tui.terminal import Terminal
from tui.text.translator import translator_for

# The other screen, no cursor, no wrapping, the mouse and bracketed pastes; and the way back.
TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h\x1b[?2004h"
RESTORE = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?1049l\x1b[?25h"

_STREAMS = sys.stdout, sys.stderr
_SPARE_TIME = limits.SpareTime()


class Link(Protocol):
    """The connection to a client's terminal, as the driver sees it."""

    def paint(self, text: str) -> None: ...

    @property
    def has_room(self) -> bool:
        """Whether it could carry more than it has lately been sent."""

    def when_free(self, action: Callable[[], object]) -> None:
        """Runs an action once other players' keys have been answered."""

    def ready(self, driver: "LinkDriver") -> None:
        """Tells the link that input may now be passed to the driver."""


class LinkDriver(Driver):
    """A Textual driver for one client. The stock one would take the process's signals and terminal."""

    def __init__(self, app: "HostedApp", link: Link, size: tuple[int, int] | None) -> None:
        super().__init__(app, size=size)
        self._link = link
        self._rate_limit = limits.RateLimit(*limits.EVENTS)
        # Textual finds the app through context variables, and input arrives in the connection's context.
        self._own = copy_context()

    def write(self, data: str) -> None:
        self._link.paint(data)

    def start_application_mode(self) -> None:
        # In no app's context, or the link's timers would keep this one alive.
        self._loop.call_soon(self._link.ready, self, context=Context())

    def disable_input(self) -> None:
        """Does nothing: the link stops passing input on."""

    def stop_application_mode(self) -> None:
        """Does nothing: the link restores the terminal, however the app ends."""

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Does nothing, since the URL would open on the host."""

    def deliver_binary(self, *arguments: Any, **options: Any) -> None:
        """Does nothing, since the file would be saved on the host."""

    def receive(self, messages: list[Message]) -> None:
        for message in messages:
            if self._rate_limit.take():
                self._own.run(self.process_message, message)

    def resize(self, width: int, height: int) -> None:
        self._size, size = (width, height), Size(width, height)
        self._own.run(lambda: self._app.post_message(events.Resize(size, size)))

    def repaint(self) -> None:
        self.call(lambda: self._app.screen.refresh())

    def call(self, action: Callable[[], object]) -> None:
        """Schedules an action on the app's message loop, in the app's context."""
        self._own.run(self._app.call_later, action)


class HostedApp(BaseApp):
    # Others may be waiting for this player, and every frame costs the host time and the link bytes.
    USUAL_SPEED = "brisk"
    FRAME_SECONDS = 1 / 10
    SENDS_MAIL = False

    def __init__(self, link: Link, terminal: Terminal, preferences: Preferences) -> None:
        super().__init__(translator_for(terminal.language_for(preferences)), terminal, preferences)
        self._link = link

    def may_animate(self) -> bool:
        return self._link.has_room and _SPARE_TIME.is_left()

    def relay(self, listener: Callable[[], object]) -> Callable[[], object]:
        """Wraps a listener so that any thread may call it, and it still runs in this app's context."""
        loop, action = asyncio.get_running_loop(), partial(copy_context().run, listener)
        return lambda: loop.is_closed() or loop.call_soon_threadsafe(self._link.when_free, action)

    async def serve(self, size: tuple[int, int]) -> int:
        """Runs the app and returns its exit status. Call it as a task in a fresh context."""
        try:
            await self.run_async(size=size)
        finally:
            # Each app takes these over for the whole process, and apps do not end in the order they began.
            sys.stdout, sys.stderr = _STREAMS
            # This cache is keyed by parts of an app, and would keep it alive.
            StylesCache.get_inner_outer.cache_clear()
        if self.failure:
            report("a player's app failed", self.failure)
        return self.return_code or 0

    def _build_driver(
        self, headless: bool, inline: bool, mouse: bool, size: tuple[int, int] | None
    ) -> Driver:
        return (
            super()._build_driver(headless, inline, mouse, size)
            if headless
            else LinkDriver(self, self._link, size)
        )
