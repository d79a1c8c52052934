"""Forks and motions as one holder sees them, read from a record's strays with no replay."""

from dataclasses import dataclass, field
from functools import cached_property

from saves.keys import Holder
from saves.ledger import Ledger
from saves.record import Decline, Join, Motion, Roll


@dataclass(frozen=True)
class Fork:
    """The holder known by these seats signed two different entries for the step after this one."""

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
    # Whose vote it waits for. Once anyone has declined, that is each player's word that they give it up.
    lacking: list[Holder] = field(default_factory=list)

    @property
    def rank(self) -> tuple[int, bytes, bytes]:
        return self.motion.serial, self.body, self.head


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
        seated = set(tip.holders)
        for each in tallies.values():
            awaited = seated - each.nays if each.nays else set(each.motion.stay) - each.ayes
            each.lacking = [holder for holder in each.motion.stay if holder in awaited]
        self.tallies = sorted(tallies.values(), key=lambda tally: tally.rank)
        # Off the line, a cheat could give a rival's seat to a key of its own, and fork in that name.
        self.forks = [
            Fork(step, tip.voices(tip.members[author].holder if by_holder else tip.holder_at(author, step)))
            for (step, head, author, by_holder), made in bodies.items()
            if len(made) > 1 and head in on_line
        ]
        self.halted = any(fork.step == tip.step for fork in self.forks)

    def is_in_reach(self, tally: Tally) -> bool:
        """Serials count the motions made, so that a higher one can always follow."""
        return tally.motion.serial <= len(self.tallies)

    @cached_property
    def live(self) -> list[Tally]:
        """The motions neither given up nor passed by, highest first. Only the last can be carried."""
        found = []
        for tally in reversed(self.tallies):
            if not tally.nays or tally.lacking:
                found.append(tally)
            if tally.carried:
                break
        return found

    @cached_property
    def frozen(self) -> bool:
        """Having signed a motion, a holder plays no further until it is carried, passed by or given up."""
        return any(self._me in each.ayes and not each.carried for each in self.live)

    @cached_property
    def open(self) -> Tally | None:
        """The motion that this holder must answer, or is waiting on."""
        # One numbered out of reach can only be declined, and must not hide the rest meanwhile.
        for tally in sorted(self.live, key=lambda each: not self.is_in_reach(each)):
            if not tally.carried and (self._me in tally.ayes or self._me in tally.lacking):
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
        """A motion by present holders to go on without this one: a complete one, if there is any."""
        seated = set(self._ledger.tip.holders)
        for tally in sorted(self.live, key=lambda each: bool(each.lacking)) if self._me in seated else ():
            stay = set(tally.motion.stay)
            if not (tally.carried or tally.nays or self._me in stay) and stay <= seated:
                return tally
        return None
