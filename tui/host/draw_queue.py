"""Holds back the drawing that no key asked for, so that on a busy host every key is answered first."""

import asyncio
from collections.abc import Callable, Hashable
from contextvars import Context
from time import monotonic

# For how long a key that brings no repaint is waited for, and the longest that an action is held back.
KEY_SECONDS, LONGEST_WAIT_SECONDS = 0.1, 0.5
_POLL_SECONDS = 0.002


class DrawQueue:
    """Runs one action at a time, while no player waits for the answer to a key."""

    def __init__(self) -> None:
        self._keys: dict[Hashable, float] = {}
        self._actions: dict[Callable[[], object], float] = {}
        self._timer: asyncio.TimerHandle | None = None

    def key_arrived(self, player: Hashable) -> None:
        self._keys.setdefault(player, monotonic())

    def key_answered(self, player: Hashable) -> None:
        self._keys.pop(player, None)

    def add(self, player: Hashable, action: Callable[[], object]) -> None:
        """Queues an action once. If it may be the answer to the player's own key, it runs at once."""
        if player in self._keys:
            action()
            return
        self._actions.setdefault(action, monotonic())
        self._wake()

    def _wake(self) -> None:
        if self._actions and not self._timer:
            # The pause lets the last action's drawing be done, and new keys be read.
            self._timer = asyncio.get_running_loop().call_later(_POLL_SECONDS, self._run, context=Context())

    def _run(self) -> None:
        self._timer, now = None, monotonic()
        self._keys = {player: since for player, since in self._keys.items() if now - since < KEY_SECONDS}
        action, since = next(iter(self._actions.items()))
        is_due = not self._keys or now - since > LONGEST_WAIT_SECONDS
        if is_due:
            del self._actions[action]
        self._wake()
        if is_due:
            action()
