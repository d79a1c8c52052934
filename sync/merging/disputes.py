"""Forks and motions as one holder sees them, read from a record's strays with no replay."""

from dataclasses import dataclass, field
from functools import cached_property

from saves.keys import Holder
from saves.ledger import Ledger
from saves.record import Decline, HolderNumber, Join, Motion, Roll, Seat


@dataclass(frozen=True)
class Fork:
    """A fork: the holder known by these seats signed two different entries for the step after this one."""

    step: int
    seats: tuple[Seat, ...]


@dataclass
class Votes:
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


class Disputes:
    def __init__(self, ledger: Ledger, me: Holder | None) -> None:
        self._ledger, self._me = ledger, me
        steps, tip = ledger.record.steps, ledger.tip
        motions: dict[tuple[bytes, bytes], Votes] = {}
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
                votes = motions.setdefault((stray.head, body), Votes(stray.step, stray.head, body, motion))
                (votes.ayes if aye else votes.nays).add(motion.voter(entry.voter_number))
                votes.carried |= carried
        seated = set(tip.holders)
        for each in motions.values():
            awaited = seated - each.nays if each.nays else set(each.motion.stay) - each.ayes
            each.lacking = [holder for holder in each.motion.stay if holder in awaited]
        self.motions = sorted(motions.values(), key=lambda votes: votes.rank)
        self.forks: list[Fork] = []
        for (step, head, author, by_holder), made in bodies.items():
            # Off the line, a cheat could give a rival's seat to a key of its own, and fork in that name.
            if len(made) > 1 and head in on_line:
                forker = (
                    tip.member(HolderNumber(author)).holder
                    if by_holder
                    else tip.holder_at(Seat(author), step)
                )
                self.forks.append(Fork(step, tip.voices(forker)))
        self.halted = any(fork.step == tip.step for fork in self.forks)

    def is_in_reach(self, votes: Votes) -> bool:
        """Whether a motion's serial is at most the number of motions, so that a higher one can follow."""
        return votes.motion.serial <= len(self.motions)

    @cached_property
    def live(self) -> list[Votes]:
        """The motions neither given up nor passed by, highest first. Only the last can be carried."""
        found = []
        for votes in reversed(self.motions):
            if not votes.nays or votes.lacking:
                found.append(votes)
            if votes.carried:
                break
        return found

    @cached_property
    def frozen(self) -> bool:
        """Whether this holder has signed a motion that is not yet carried, passed by or given up."""
        return any(self._me in each.ayes and not each.carried for each in self.live)

    @cached_property
    def open(self) -> Votes | None:
        """The motion that this holder must answer, or is waiting on."""
        # One numbered out of reach can only be declined, and must not hide the rest meanwhile.
        for votes in sorted(self.live, key=lambda each: not self.is_in_reach(each)):
            if not votes.carried and (self._me in votes.ayes or self._me in votes.lacking):
                return votes
        return None

    @property
    def to_give_up(self) -> list[Votes]:
        """Declined motions that this holder must give up too, unless play has resumed under them."""
        tip = self._ledger.tip
        return [
            votes
            for votes in self.live
            if votes.nays and self._me in votes.lacking and not (votes.carried and tip.step > votes.step + 1)
        ]

    @cached_property
    def against_me(self) -> Votes | None:
        """A motion by present holders to go on without this one: a complete one, if there is any."""
        seated = set(self._ledger.tip.holders)
        for votes in sorted(self.live, key=lambda each: bool(each.lacking)) if self._me in seated else ():
            stay = set(votes.motion.stay)
            if not (votes.carried or votes.nays or self._me in stay) and stay <= seated:
                return votes
        return None
