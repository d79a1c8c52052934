"""A record together with the position that its line leads to, and the replay that proves it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from msgspec.structs import replace

from engine.errors import Problem
from engine.values import Event
from saves.chain import Chain, Due
from saves.errors import BadRecord
from saves.record import Entry, Play, Record, Seat, Step
from saves.tip import Position, Tip


@dataclass(frozen=True, slots=True)
class Moment:
    """One step of a game's history: who chose in it, what happened, and where that led."""

    movers: tuple[Seat, ...]
    events: tuple[Event, ...]
    position: Position
    # The board at each event, where a view has worked them out ahead.
    boards: tuple[Any, ...] | None = field(default=None, compare=False)

    @classmethod
    def first(cls, chain: Chain) -> Self:
        position, events = chain.origin()
        return cls((), events, position)

    @classmethod
    def after(cls, chain: Chain, position: Position, step: Step, past: Callable[[int], Position]) -> Self:
        following, events = chain.advance(position, step, past)
        movers = sorted(entry.seat for entry in step if isinstance(entry.content, Play))
        return cls(tuple(movers), events, following)


@dataclass(frozen=True)
class Ledger:
    """A record and its last position. It is immutable, so a change that fails to be saved is just dropped."""

    chain: Chain
    record: Record
    position: Position

    @classmethod
    def begin(cls, header: bytes) -> Self:
        chain = Chain(header)
        return cls(chain, Record(header), chain.origin()[0])

    @classmethod
    def verified(cls, record: Record) -> Self:
        """Checks every signature, seal, roll and move of the line from the start."""
        chain = Chain(record.header)
        positions = [chain.origin()[0]]
        for number, step in enumerate((*record.steps, record.pending)):
            due, whole = chain.due(positions[-1]), number < len(record.steps)
            for entry in step:
                try:
                    chain.check(positions[-1], due, entry)
                except Problem as cause:
                    raise chain.blame(positions[-1].tip, entry, cause) from None
            if chain.completes(due, step) != whole:
                raise BadRecord("bad_step", step=number + 1, cause=BadRecord("step_incomplete"))
            if whole:
                positions.append(chain.advance(positions[-1], step, positions.__getitem__)[0])
        return cls(chain, record, positions[-1])

    @property
    def tip(self) -> Tip:
        return self.position.tip

    @cached_property
    def due(self) -> Due:
        """The entries that the next step still lacks."""
        due, made = self.chain.due(self.position), {entry.author for entry in self.record.pending}
        return Due(due.kind, tuple(author for author in due.authors if author not in made))

    def add(self, entry: Entry) -> tuple[Self, Moment | None]:
        """The ledger with one more entry that is due, and the moment if that completes a step."""
        assert not entry.is_vote
        self.chain.check(self.position, self.due, entry)
        step = (*self.record.pending, entry)
        if len(self.due.authors) > 1:
            return self.with_record(pending=step), None
        moment = Moment.after(self.chain, self.position, step, self.past)
        record = replace(self.record, steps=(*self.record.steps, step), pending=())
        return type(self)(self.chain, record, moment.position), moment

    def with_record(self, **changes: object) -> Self:
        """A copy with these fields of the record replaced. They must leave the line's steps as they are."""
        return type(self)(self.chain, replace(self.record, **changes), self.position)

    def past(self, step: int) -> Position:
        return self.history()[step].position

    def history(self) -> list[Moment]:
        """Replays the set-up and each step. It trusts the record, which was checked as it grew."""
        moments = [Moment.first(self.chain)]
        for step in self.record.steps:
            moments.append(
                Moment.after(self.chain, moments[-1].position, step, lambda n: moments[n].position)
            )
        return moments
