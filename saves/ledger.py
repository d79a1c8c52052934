"""A record together with the position that it leads to, and the replay that proves it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.errors import Problem
from engine.values import Event
from saves.chain import Chain, Due, Position
from saves.errors import BadRecord
from saves.record import Entry, Play, Record, Step


@dataclass(frozen=True, slots=True)
class Moment:
    """One step of a game's history: who chose in it, what happened, and where that led."""

    movers: tuple[int, ...]
    events: tuple[Event, ...]
    position: Position


def _moment(chain: Chain, position: Position, step: Step) -> Moment:
    after, events = chain.advance(position, step)
    return Moment(tuple(entry.author for entry in step if isinstance(entry.content, Play)), events, after)


@dataclass(frozen=True)
class Ledger:
    """Immutable, so a change that fails to reach the disk is simply dropped."""

    chain: Chain
    record: Record
    position: Position

    @classmethod
    def begin(cls, header: bytes) -> Self:
        chain = Chain(header)
        return cls(chain, Record(header), chain.origin()[0])

    @classmethod
    def verified(cls, record: Record) -> Self:
        """Checks every signature, seal, roll and move from the start."""
        chain = Chain(record.header)
        position = chain.origin()[0]
        try:
            for step in record.steps:
                due = chain.due(position)
                for entry in step:
                    chain.check(position, due, entry)
                if not step or sorted(entry.author for entry in step) != sorted(due.authors):
                    raise BadRecord("step_incomplete")
                position = chain.advance(position, step)[0]
            ledger = cls(chain, Record(record.header, record.steps), position)
            for entry in record.pending:
                ledger, moment = ledger.add(entry)
                if moment:
                    raise BadRecord("step_incomplete")
        except Problem as cause:
            raise BadRecord("bad_step", step=position.tip.step + 1, cause=cause) from None
        return ledger

    @cached_property
    def due(self) -> Due:
        """The entries that the next step still lacks."""
        due, made = self.chain.due(self.position), {entry.author for entry in self.record.pending}
        return Due(due.kind, tuple(author for author in due.authors if author not in made))

    def add(self, entry: Entry) -> tuple[Self, Moment | None]:
        """The ledger with one more entry, and the moment if that completes a step."""
        self.chain.check(self.position, self.due, entry)
        header, steps, step = self.record.header, self.record.steps, (*self.record.pending, entry)
        if len(self.due.authors) > 1:
            return type(self)(self.chain, Record(header, steps, step), self.position), None
        moment = _moment(self.chain, self.position, step)
        return type(self)(self.chain, Record(header, (*steps, step)), moment.position), moment

    def history(self) -> Iterator[Moment]:
        """The set-up, then a moment for each step. It trusts the record, which was checked as it grew."""
        position, events = self.chain.origin()
        yield Moment((), events, position)
        for step in self.record.steps:
            moment = _moment(self.chain, position, step)
            position = moment.position
            yield moment
