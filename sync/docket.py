"""Forks and motions as one holder sees them, read from a record's strays with no replay."""

from dataclasses import dataclass, field
from functools import cached_property

from saves.keys import Holder
from saves.ledger import Ledger
from saves.record import Decline, Join, Motion, Roll


@dataclass(frozen=True)
class Fork:
    """These seats' holder signed two different entries for the step after this one."""

    step: int
    seats: tuple[int, ...]


@dataclass
class Tally:
    """A motion made at a step and head, and who has voted on it."""

    step: int
    head: bytes
    body: bytes
    motion: Motion
    ayes: set[Holder] = field(default_factory=set)
    nays: set[Holder] = field(default_factory=set)
    carried: bool = False  # it is on the line

    @property
    def rank(self) -> tuple[int, bytes, bytes]:
        return self.motion.serial, self.body, self.head

    @property
    def lacking(self) -> list[Holder]:
        """Once anyone has declined, it waits for the others to give it up too."""
        return [holder for holder in self.motion.stay if holder not in (self.nays or self.ayes)]


class Docket:
    def __init__(self, ledger: Ledger, me: Holder | None) -> None:
        self._ledger, self._me = ledger, me
        steps, tip = ledger.record.steps, ledger.tip
        tallies: dict[tuple[bytes, bytes], Tally] = {}
        bodies: dict[tuple[int, bytes, int, bool], set[bytes]] = {}
        on_line = {tip.head}
        for stray in ledger.record.strays:
            for entry in stray.entries:
                if carried := stray.step < len(steps) and entry in steps[stray.step]:
                    on_line.add(stray.head)
                content = entry.content
                if not isinstance(content, Motion | Decline):
                    key = (stray.step, stray.head, entry.author, isinstance(content, Join | Roll))
                    bodies.setdefault(key, set()).add(entry.body)
                    continue
                aye = isinstance(content, Motion)
                body, motion = (
                    (entry.body, content) if isinstance(content, Motion) else (content.body, content.motion)
                )
                tally = tallies.setdefault((stray.head, body), Tally(stray.step, stray.head, body, motion))
                (tally.ayes if aye else tally.nays).add(motion.stay[entry.author])
                tally.carried |= carried
        self.tallies = sorted(tallies.values(), key=lambda tally: tally.rank)
        # Off the line, a cheat could give a rival's seat to a key of its own, and fork in that name.
        self.forks = [
            Fork(step, tip.voices(tip.members[author].holder) if by_holder else (author,))
            for (step, head, author, by_holder), made in bodies.items()
            if len(made) > 1 and head in on_line
        ]
        self.halted = any(fork.step == tip.step for fork in self.forks)

    def is_in_reach(self, tally: Tally) -> bool:
        """Serials count the motions made, so that a higher one can always follow."""
        return tally.motion.serial <= len(self.tallies)

    @cached_property
    def live(self) -> list[Tally]:
        """The motions that are neither void nor passed by, highest first. Only the last can be carried."""
        found = []
        for tally in reversed(self.tallies):
            if not tally.nays or tally.lacking:
                found.append(tally)
            if tally.carried:
                break
        return found

    @cached_property
    def frozen(self) -> bool:
        """Having signed a motion, or given up the one in force, a holder plays no further for now."""
        return any(self._me in (each.nays if each.carried else each.ayes) for each in self.live)

    @cached_property
    def open(self) -> Tally | None:
        """The motion that this holder must answer, or is waiting on."""
        # One numbered out of reach can only be declined, and must not hide the rest meanwhile.
        for tally in sorted(self.live, key=lambda each: not self.is_in_reach(each)):
            unanswered = self._me in tally.motion.stay and self._me not in tally.nays
            if self._me in tally.nays if tally.carried else self._me in tally.ayes or unanswered:
                return tally
        return None

    @property
    def to_give_up(self) -> list[Tally]:
        """Motions that someone has declined. It is too late for one under which play has resumed."""
        tip = self._ledger.tip
        return [
            tally
            for tally in self.live
            if tally.nays and self._me in tally.lacking and not (tally.carried and tip.step > tally.step + 1)
        ]

    @cached_property
    def against_me(self) -> Tally | None:
        """A motion by present holders to go on without this one."""
        seated = set(self._ledger.tip.holders)
        for tally in self.live if self._me in seated else ():
            stay = set(tally.motion.stay)
            if not (tally.carried or tally.nays or self._me in stay) and stay <= seated:
                return tally
        return None
