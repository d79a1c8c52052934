"""Answers, for the people here, the questions that have only one sensible answer."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from engine.errors import Problem
from engine.values import Decision, Move
from sync.table import View
from tui.screens.table.context import TableContext


class ObviousMoves:
    """Makes a game's `obvious_move`s, except in a guided game, and calls `on_done` after each."""

    def __init__(self, context: TableContext, on_done: Callable[[], None]) -> None:
        self._context, self._table, self._on_done = context, context.table, on_done
        # Each is tried once. If it is refused, as when the disk is full, the seat is asked as usual.
        self._tried: set[tuple[bytes, int]] = set()
        self._is_busy = False

    def move_for(self, view: View, seat: int) -> Move | None:
        choice = None if self._table.is_guided else view.choice(seat)
        return self._table.game.obvious_move(view.state.board, choice) if choice else None

    def make_one(self, view: View, seats: Sequence[int]) -> bool:
        """Starts on the first obvious move of these seats. Returns whether one is being made."""
        self._tried = {each for each in self._tried if each[0] == view.head}
        for seat in seats:
            if (
                not self._is_busy
                and (view.head, seat) not in self._tried
                and (move := self.move_for(view, seat))
            ):
                self.leave_to_player(view, seat)
                self._is_busy = True
                self._context.page.call_later(self._make, seat, move, view)
        return self._is_busy

    def leave_to_player(self, view: View, seat: int) -> None:
        self._tried.add((view.head, seat))

    async def _make(self, seat: int, move: Move, view: View) -> None:
        with suppress(Problem):
            await asyncio.to_thread(self._table.submit, seat, Decision(move), view)
        self._is_busy = False
        self._context.on_change()
        self._on_done()
