"""A limit on the work that a file can cause. Its size is no measure of that: one legal move can be slow."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import thread_time

from saves.errors import BadRecord

# A usual step takes well under a millisecond, so these leave room for a far slower machine.
FIRST_SECONDS = 1.5
SECONDS_A_STEP = 0.01
MOST_SECONDS = 10.0


class Budget:
    """The processor time allowed for checking what one file or mail brings. It grows with each step."""

    def __init__(self, limited: bool = True) -> None:
        self._limited = limited
        self._allowed, self._spent = FIRST_SECONDS, 0.0
        self._started: float | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        self._started = started = thread_time()
        try:
            yield
        finally:
            self._spent, self._started = self._spent + thread_time() - started, None

    def add_step(self) -> None:
        if self._started is not None:
            self._allowed = min(self._allowed + SECONDS_A_STEP, MOST_SECONDS)
        self.check()

    def check(self) -> None:
        if not self._limited or self._started is None:
            return
        if self._spent + thread_time() - self._started > self._allowed:
            raise BadRecord("too_slow_to_check")
