"""A table's turn timer, and the seats that have timed out. It starts afresh with the host."""

from collections.abc import Mapping
from time import monotonic


class Clock:
    def __init__(self) -> None:
        self.timed_out: frozenset[int] = frozenset()
        # For each seat that is due: the number of its turn, and when its time began.
        self._running: dict[int, tuple[int, float]] = {}

    def follow(self, turns: Mapping[int, int]) -> None:
        """Times the seats that are due, given with their turns. A seat's time runs on during one turn."""
        running = self._running
        self._running = {
            seat: running[seat] if running.get(seat, (None,))[0] == turn else (turn, monotonic())
            for seat, turn in turns.items()
        }

    def left(self, seat: int, timer: int) -> float | None:
        running = self._running.get(seat)
        return running and max(0.0, running[1] + timer - monotonic())

    def restart(self, seat: int | None = None) -> None:
        self._running = {
            each: (turn, monotonic() if seat in (None, each) else began)
            for each, (turn, began) in self._running.items()
        }

    def extend(self, seconds: int) -> None:
        self._running = {seat: (turn, began + seconds) for seat, (turn, began) in self._running.items()}
