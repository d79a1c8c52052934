"""How much of the host one player may take."""

from time import monotonic, process_time

MOST_CONNECTIONS = 500
# As many again may be signing in, and the host has its own files and workers.
OPEN_FILES = 2 * MOST_CONNECTIONS + 512
MOST_FOR_A_KEY = 4
MOST_SIGNING_IN = 20  # from one address
SIGN_IN_SECONDS = 30
IDLE_SECONDS = 3_600
KEEPALIVE_SECONDS, KEEPALIVES_MISSED = 30, 3
LARGEST_SCREEN = (300, 100)
MOST_PASTED = 4 * 2**20
# Each is a burst, and then a rate a second.
EVENTS = (400, 60)
TYPED_BYTES = (64 * 2**10, 8 * 2**10)
ALL_BYTES = (3 * MOST_PASTED, 256 * 2**10)
# Output that a client has not taken, past which frames are dropped.
MOST_UNSENT = 256 * 2**10
# Output to one player, past which animation is dropped: half of what a link of 1 Mbit/s carries.
ANIMATED_BYTES = (60_000, 60_000)
# The share of a core that the host may be using and still animate, and the seconds by which it may overrun.
ANIMATED_SHARE, _SPARE_SECONDS = 0.4, 0.03


class RateLimit:
    def __init__(self, burst: int, rate: int) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._at = float(burst), monotonic()

    def take(self, amount: int = 1) -> bool:
        now = monotonic()
        self._left, self._at = min(self._burst, self._left + (now - self._at) * self._rate), now
        enough = amount <= self._left
        if enough:
            self._left -= amount
        return enough

    def charge(self, amount: int) -> None:
        """Takes an amount that could not be refused. That may leave a debt, of up to one burst."""
        self.take(0)
        self._left = max(-self._burst, self._left - amount)


class SpareTime:
    """Whether the whole process has lately had time to spare. Keys use it up as frames do, but never ask."""

    def __init__(self) -> None:
        self._left, self._at, self._used = _SPARE_SECONDS, monotonic(), process_time()

    def is_left(self) -> bool:
        now, used = monotonic(), process_time()
        left = self._left + ANIMATED_SHARE * (now - self._at) - (used - self._used)
        self._left, self._at, self._used = max(-3 * _SPARE_SECONDS, min(_SPARE_SECONDS, left)), now, used
        return self._left > 0
