"""Cuts a step down to what a screen can tell at once. Laws can make one step of thousands of events."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from saves.events import Omitted
from saves.ledger import Moment

MOST_EVENTS = 300


def abridged(moment: Moment, boards: Sequence[Any]) -> Moment:
    """The moment with its boards. If it has too many events, it keeps the first few of each kind."""
    events = moment.events
    if len(events) <= MOST_EVENTS:
        return replace(moment, boards=tuple(boards))
    share, seen, kept = MOST_EVENTS // len(set(map(type, events))), Counter[type](), []
    for at, event in enumerate(events):
        seen[type(event)] += 1
        if seen[type(event)] <= share:
            kept.append(at)
    return Moment(
        moment.movers,
        (*[events[at] for at in kept], Omitted(len(events) - len(kept))),
        moment.position,
        (*[boards[at] for at in kept], boards[-1]),
    )
