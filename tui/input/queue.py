"""Passes input on one event at a time, each once the app has done all that the last one began.

Otherwise a key that is typed ahead would reach the screen that the key before it is closing or covering.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, Protocol
from weakref import WeakSet

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.screen import Screen
from textual.widget import Widget

# Keys that were pressed during a longer wait were impatience, and not meant for what comes next.
LONGEST_WAIT_SECONDS = 3.0
_POLL_SECONDS = 0.005


class Task(Protocol):
    @property
    def is_working(self) -> bool:
        """Whether it has yet to end, or to show the screen on which it waits for the player."""


def _finish(done: "asyncio.Future[None]") -> None:
    """Wraps `set_result`. Textual reads each callback's signature, which is slow for a built-in."""
    done.set_result(None)


class InputQueue:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._waiting = deque[events.Event]()
        self._running: asyncio.Task[None] | None = None
        self._settled_on: Screen[Any] | None = None
        self.tasks = WeakSet[Task]()

    @property
    def is_idle(self) -> bool:
        return self._running is None and not self._is_working

    def add(self, event: events.Event) -> None:
        if self._waiting and type(event) is type(self._waiting[-1]) is events.MouseMove:
            self._waiting.pop()
        self._waiting.append(event)
        self._running = self._running or asyncio.create_task(self._run())

    def forget_keys(self) -> None:
        """Drops the keys and clicks that wait, when what comes next must be read before it is answered."""
        self._waiting = deque(each for each in self._waiting if isinstance(each, events.Paste))

    @property
    def _is_working(self) -> bool:
        return any(task.is_working for task in self.tasks)

    @property
    def _is_open(self) -> bool:
        return self._app.is_running and self._app.return_code is None and bool(self._app.screen_stack)

    async def _run(self) -> None:
        try:
            if self._is_open and (self._is_working or self._settled_on is not self._app.screen):
                await self._settle()
            while self._waiting and self._is_open:
                await self._deliver(event := self._waiting.popleft())
                if isinstance(event, events.MouseDown | events.MouseUp):
                    await self._settle_click(event)
                if not isinstance(event, events.MouseMove):
                    await self._settle()
        except Exception as error:
            self._app._handle_exception(error)
        finally:
            self._running = None

    async def _settle_click(self, event: events.MouseEvent) -> None:
        try:
            widget, _ = self._app.get_widget_at(event.screen_x, event.screen_y)
        except NoWidget:
            return
        await self._drain(widget, self._app.screen)

    async def _settle(self) -> None:
        # Twice, since a screen's answer to the closing of another may queue one more message.
        began, drained = monotonic(), 0
        while drained < 2 and self._is_open:
            screen = self._app.screen
            if self._is_working:
                drained = 0
                await asyncio.sleep(_POLL_SECONDS)
            elif await self._drain(screen, screen) and not self._is_working:
                drained, self._settled_on = drained + 1, screen
            else:
                drained = 0
        if monotonic() - began > LONGEST_WAIT_SECONDS:
            self.forget_keys()

    async def _drain(self, widget: Widget, screen: Screen[Any]) -> bool:
        """Waits until a widget has handled its messages. Returns whether its screen is still on top."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if not widget.call_later(_finish, done):
            await asyncio.sleep(_POLL_SECONDS)
            return False
        # A screen that closes meanwhile may never come to it.
        while not done.done() and self._is_open and screen in self._app.screen_stack and widget.is_attached:
            await asyncio.wait([done], timeout=_POLL_SECONDS)
        return self._is_open and screen is self._app.screen
