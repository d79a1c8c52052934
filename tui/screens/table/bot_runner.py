"""Lets a game's bots move while it is on this device's screen. A host runs its own."""

from collections.abc import Callable

from engine.bots import DEFAULT_LEVEL
from tui.screens.board.stage import Stage
from tui.screens.table.context import TableContext


class BotRunner:
    """Runs bots that search, and a table of bots alone. A refused move leaves it `stalled`."""

    def __init__(self, context: TableContext, stage: Stage, on_thought: Callable[[], None]) -> None:
        self._context, self._page, self._table = context, context.page, context.own_table
        self._stage, self._on_thought = stage, on_thought
        self.stalled = self.thinking = False

    def start(self) -> None:
        self._table.prompts_bots = True

    def stop(self) -> None:
        self._table.prompts_bots = False

    def think_if_due(self) -> None:
        # Bots that play alone go no faster than their moves are shown.
        held_back = self._table.bots_alone and (self._stage.running or not self._page.is_active)
        if self._table.deliberating and not (self.thinking or self.stalled or held_back):
            self.thinking = True
            self._page.run_worker(self._think())

    def move_if_alone(self) -> None:
        if self._table.bots_alone:
            self._page.call_later(self._move)

    async def _move(self) -> None:
        busy = self._stage.running or self.stalled or self.thinking or self._table.deliberating
        if self._page.is_active and not busy:
            self.stalled = not await self._context.change(self._table.auto, DEFAULT_LEVEL)

    async def _think(self) -> None:
        # If the player leaves meanwhile, the thread still finishes the bots' turns.
        self.stalled = not await self._context.change(self._table.deliberate)
        self.thinking = False
        self._on_thought()
