"""A game's events one at a time, each with the board as it stood then. All of it is public."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Generic

from engine.tasks import B
from engine.values import Event
from saves.events import Omitted
from sync.table.view import Moment, View

_MOST_IN_A_ROUND = 1_500


class RoundEnded(Event, frozen=True):
    """The place of a round's summary among the beats. No game tells it."""

    round: int


@dataclass(frozen=True)
class Beat(Generic[B]):
    """An event, and the board before and after it. `told` counts its step's events up to and with it."""

    step: int
    told: int
    event: Event
    before: B
    board: B


class Past:
    """The events so far: those of the steps before `step`, and the first `told` of its own."""

    def __init__(self, history: Sequence[Moment] = (), step: int = -1, told: int | None = None) -> None:
        self._history, self._step, self._told = history, step, told

    def backwards(self) -> Iterator[Event]:
        for step in range(self._step, -1, -1):
            events = self._history[step].events
            yield from reversed(events[: self._told] if step == self._step else events)

    def since(self, *kinds: type[Event]) -> list[Event]:
        """The events after the last one of these kinds, in order."""
        return list(takewhile(lambda event: not isinstance(event, kinds), self.backwards()))[::-1]


def beats_of(view: View, step: int) -> list[Beat[Any]]:
    """The beats of a step, with a `RoundEnded` wherever the board goes on to the next round."""
    rounds, moment = view.ledger.chain.game.census.rounds, view.history[step]
    before, beats = view.history[max(0, step - 1)].position.state.board, []

    def end_round(told: int, board: object) -> None:
        if 0 < rounds(before) == rounds(board) - 1:
            beats.append(Beat(step, told, RoundEnded(rounds(before)), before, before))

    for told, (event, board) in enumerate(zip(moment.events, view.boards_in(step), strict=True)):
        if type(event) is Omitted:
            continue
        end_round(told, board)
        beats.append(Beat(step, told + 1, event, before, board))
        before = board
    end_round(len(moment.events), moment.position.state.board)
    return beats


def round_until(view: View, end: Beat[Any]) -> list[Beat[Any]]:
    """The beats of the round that a `RoundEnded` closes. There are none if they are too many to sum up."""
    rounds, beats = view.ledger.chain.game.census.rounds, list[Beat[Any]]()
    for step in range(end.step, -1, -1):
        earlier = (each for each in beats_of(view, step) if step < end.step or each.told <= end.told)
        beats[:0] = [
            each
            for each in earlier
            if rounds(each.board) == rounds(end.board) and not isinstance(each.event, RoundEnded)
        ]
        if len(beats) > _MOST_IN_A_ROUND or Omitted in map(type, view.history[step].events):
            return []
        if step and rounds(view.history[step - 1].position.state.board) != rounds(end.board):
            break
    return beats
