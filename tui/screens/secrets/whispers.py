"""Which whispers have yet to be read by the people who share a keyboard."""

from contextlib import suppress
from functools import cached_property

from engine.errors import Problem
from sync.any_table import AnyTable
from sync.home import Home
from sync.table import Table


class UnreadWhispers:
    """Counts the whispers that each seat has read. The library keeps the counts, where there is a `home`."""

    def __init__(self, table: AnyTable, home: Home | None) -> None:
        self._table, self._home = table, home
        self._setting = f"whispers_read_{table.chain.id.hex()}" if isinstance(table, Table) else ""

    def wait_for(self, seat: int) -> bool:
        received = self._received(seat)
        return received > 0 and received > self._read[seat]

    def mark_read(self, seat: int) -> None:
        if not self.wait_for(seat):
            return
        self._read[seat] = self._received(seat)
        if self._home:
            # If the library cannot be written, the notice merely comes back when the game is next opened.
            with suppress(Problem):
                self._home.remember(**{self._setting: self._read})

    @cached_property
    def _read(self) -> list[int]:
        stored = self._home.settings().get(self._setting) if self._home else None
        return list(stored or [0] * len(self._table.names))

    def _received(self, seat: int) -> int:
        return sum(said.to == seat for said in self._table.talk.heard(seat))
