"""Answers, for the people here, the questions that have only one sensible answer, or had one already."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from engine.errors import Problem
from engine.offers import admitting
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
        # A seat's move for each unit of a stack that has yet to go, and the heads at which one went.
        self._repeats: list[tuple[int, Move]] = []
        self._repeated: set[bytes] = set()

    def repeat(self, seat: int, move: Move, times: int) -> None:
        """Makes a move again, each time that the seat is asked, until it is no longer legal."""
        self._repeats = [(seat, move)] * times

    def was_unasked(self, view: View, seat: int) -> bool:
        """Whether the move that was made here, and has just been taken back, was not the player's own key."""
        self._repeats = []
        was_repeated = view.head in self._repeated
        self._repeated.discard(view.head)
        return was_repeated or self.move_for(view, seat) is not None

    def _next_repeat(self, view: View, seat: int) -> Move | None:
        if not (self._repeats and self._repeats[0][0] == seat and (choice := view.choice(seat))):
            return None
        move = self._repeats[0][1]
        if admitting(choice.offers, move):
            self._repeats.pop()
            self._repeated.add(view.head)
            return move
        if not self._context.wording.interrupts(view.state.board):
            self._repeats = []
        return None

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
                and (move := self._next_repeat(view, seat) or self.move_for(view, seat))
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
