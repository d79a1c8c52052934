"""A table's turn timer, and the seats that have timed out."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import TypeAlias

import msgspec

from engine.errors import Problem
from saves import disk

# For each seat that is due: the number of its turn, and the seconds that it has taken.
Taken: TypeAlias = dict[int, tuple[int, int]]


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

    def taken(self) -> Taken:
        return {seat: (turn, int(monotonic() - began)) for seat, (turn, began) in self._running.items()}

    def resume(self, taken: Taken) -> None:
        """Goes on from an earlier run of the host. The time for which it was stopped does not count."""
        self._running = {seat: (turn, monotonic() - seconds) for seat, (turn, seconds) in taken.items()}


class ClockFile:
    """The time taken at each table that has a timer, by the table's id. If it is lost, timers restart."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "clocks.json"
        self.saved: dict[str, Taken] = {}
        with suppress(Problem, msgspec.DecodeError):
            self.saved = msgspec.json.decode(disk.read(self._path) or b"{}", type=dict[str, Taken])

    def save(self, taken: dict[str, Taken]) -> None:
        if taken != self.saved:
            with disk.locked(self._path):
                disk.replace(self._path, msgspec.json.encode(taken))
            self.saved = taken
