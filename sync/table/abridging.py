"""Cuts a step down to what a screen can tell at once. Laws can make one step of thousands of events."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.values import Event
from saves.events import Omitted
from saves.ledger import Moment

MOST_EVENTS = 300
# What is kept of a longer step. Twelve is enough for a rule that pays every seat.
_BY_ONE_RULE, _OF_ONE_KIND = 12, 100


def abridged(moment: Moment, boards: Sequence[Any]) -> Moment:
    """The moment with its boards. If it has too many events, one `Omitted` stands for each run left out."""
    if len(moment.events) <= MOST_EVENTS:
        return replace(moment, boards=tuple(boards))
    events: list[Event] = []
    kept_boards, kept = [], Counter[object]()
    for event, board in zip(moment.events, boards, strict=True):
        kind, by_rule = type(event), (type(event), getattr(event, "cite", None))
        if kept[kind] < _OF_ONE_KIND and kept[by_rule] < _BY_ONE_RULE:
            kept.update((kind, by_rule))
            events.append(event)
            kept_boards.append(board)
        elif isinstance(last := events[-1], Omitted):
            events[-1] = Omitted(last.count + 1)
        else:
            events.append(Omitted(1))
            kept_boards.append(board)
    return Moment(moment.movers, tuple(events), moment.position, tuple(kept_boards))
