"""Whoever is looking at a screen."""

from dataclasses import dataclass, replace
from typing import Self

from engine.errors import Problem
from engine.values import Move
from sync.any_table import AnyTable
from tui.text.translator import Translator


@dataclass(frozen=True)
class Viewer:
    """A language, the seats played from this keyboard, and whether files are theirs to touch."""

    tr: Translator
    seats: tuple[int, ...] = ()
    may_touch_files: bool = True

    @property
    def shares_keyboard(self) -> bool:
        """Whether several people play here, so that every secret waits behind a curtain."""
        return len(self.seats) > 1

    def at(self, table: AnyTable) -> Self:
        """This viewer, seated as all the people that this device holds at the table."""
        return replace(self, seats=table.people)

    def secrets(self, table: AnyTable, seat: int) -> list[Move]:
        if seat not in self.seats:
            raise Problem("seat_not_held", name=table.names[seat])
        return table.secrets(seat)
