"""A game at one instant, as anyone may see it."""

from typing import Any

from engine.agenda import State
from engine.requests import Choice, Over, choices_of
from saves.ledger import Ledger, Moment
from saves.record import Play

__all__ = ["Moment", "View"]


class View:
    def __init__(self, ledger: Ledger, history: tuple[Moment, ...] | None = None) -> None:
        self.ledger = ledger
        self._history = history

    @property
    def state(self) -> State[Any]:
        return self.ledger.position.state

    @property
    def step(self) -> int:
        return self.ledger.position.tip.step

    @property
    def head(self) -> bytes:
        return self.ledger.position.tip.head

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must still choose."""
        return self.ledger.due.authors if self.ledger.due.kind is Play else ()

    @property
    def already_chose(self) -> tuple[int, ...]:
        """The seats that have chosen in a step that still waits for others."""
        return tuple(entry.author for entry in self.ledger.record.pending if self.ledger.due.kind is Play)

    @property
    def sealers(self) -> set[int]:
        """The seats that have a secret standing."""
        pending = (entry for entry in self.ledger.record.pending if getattr(entry.content, "sealed", None))
        return {seal.seat for seal in self.state.seals if not seal.blank} | {
            entry.author for entry in pending
        }

    @property
    def ranking(self) -> tuple[tuple[int, ...], ...] | None:
        request = self.state.request
        return request.ranking if isinstance(request, Over) else None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.ranking[0] if self.ranking else ()

    def choice(self, seat: int) -> Choice | None:
        due = (choice for choice in choices_of(self.state.request) if choice.seat in self.waiting_for)
        return next((choice for choice in due if choice.seat == seat), None)

    @property
    def history(self) -> tuple[Moment, ...]:
        """Indexed by step. Replayed only when first needed."""
        if self._history is None:
            self._history = tuple(self.ledger.history())
        return self._history

    def recap_from(self, seat: int) -> int:
        """The first step after the seat's last move, or that move's own if others chose in it too."""
        for step in range(self.step, 0, -1):
            if seat in (movers := self.history[step].movers):
                return step + (len(movers) == 1)
        return 0

    def extended(self, ledger: Ledger, moments: list[Moment]) -> "View":
        return View(ledger, (*self._history, *moments) if self._history else None)
