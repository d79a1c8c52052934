"""How much of the host one player may take."""

from time import monotonic

MOST_CONNECTIONS = 500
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
