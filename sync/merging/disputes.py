"""Forks and motions as one holder sees them, read from a record's strays with no replay."""

from dataclasses import dataclass, field
from functools import cached_property

from saves.hashing import digest
from saves.keys import Holder
from saves.ledger import Ledger
from saves.record import Decline, Echo, Entry, Join, Motion, Roll, Seat, Stray, step_hash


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
    objectors: set[Holder] = field(default_factory=set)  # those whose nay was no echo
    carried: bool = False  # it is on the line
    # Whose vote it waits for. Once anyone has declined, that is each player's word that they give it up.
    lacking: list[Holder] = field(default_factory=list)

    @property
    def rank(self) -> tuple[int, bytes, bytes]:
        return self.motion.serial, self.body, self.head

    @property
    def id(self) -> str:
        return digest("motion", self.head, self.body).hex()

    @property
    def head_after(self) -> bytes:
        """The head that the motion leads to, once it is complete."""
        return step_hash(self.head, (Entry(n, self.body, b"") for n in range(len(self.motion.stay))))


class Disputes:
    def __init__(self, ledger: Ledger, me: Holder | None) -> None:
        self._ledger, self._me = ledger, me
        self.motions = sorted(self._count_votes(), key=lambda votes: votes.rank)
        self.forks = self._rival_entries()
        self.halted = any(fork.step == ledger.tip.step for fork in self.forks)
        self.forks += self._declined_and_joined()

    def _is_on_line(self, stray: Stray, entry: Entry) -> bool:
        steps = self._ledger.record.steps
        return stray.step < len(steps) and entry in steps[stray.step]

    def _count_votes(self) -> list[Votes]:
        motions: dict[tuple[bytes, bytes], Votes] = {}
        for stray, entry in self._strays:
            content = entry.content
            if isinstance(content, Motion):
                body, motion = entry.body, content
            elif isinstance(content, Decline):
                body, motion = content.body, content.motion
            else:
                continue
            votes = motions.setdefault((stray.head, body), Votes(stray.step, stray.head, body, motion))
            voter = motion.voter(entry.voter_number)
            (votes.nays if isinstance(content, Decline) else votes.ayes).add(voter)
            if isinstance(content, Decline) and not isinstance(content, Echo):
                votes.objectors.add(voter)
            votes.carried |= self._is_on_line(stray, entry)
        seated = set(self._ledger.tip.holders)
        for each in motions.values():
            # An echo of nothing would be a way to decline without being named for it.
            if not each.objectors and self._me not in each.nays:
                each.nays.clear()
            awaited = seated - each.nays if each.nays else set(each.motion.stay) - each.ayes
            each.lacking = [holder for holder in each.motion.stay if holder in awaited]
        return list(motions.values())

    @cached_property
    def _strays(self) -> list[tuple[Stray, Entry]]:
        return [(stray, entry) for stray in self._ledger.record.strays for entry in stray.entries]

    def _rival_entries(self) -> list[Fork]:
        tip = self._ledger.tip
        # Off the line, a cheat could give a rival's seat to a key of its own, and fork in that name.
        on_line = {tip.head, *(stray.head for stray, entry in self._strays if self._is_on_line(stray, entry))}
        bodies: dict[tuple[int, int, Holder], set[bytes]] = {}
        for stray, entry in self._strays:
            if stray.head in on_line and not entry.is_vote:
                key = (stray.step, entry.author, self._signer(stray.step, entry))
                bodies.setdefault(key, set()).add(entry.body)
        return [Fork(step, tip.voices(signer)) for (step, _, signer), made in bodies.items() if len(made) > 1]

    def _declined_and_joined(self) -> list[Fork]:
        """Whoever both declined a motion and joined under it. Format 1 cannot tell that from an echo."""
        tip, record = self._ledger.tip, self._ledger.record
        if self._ledger.chain.header.format == 1:
            return []
        off_line = {(stray.head, entry.author) for stray, entry in self._strays if not entry.is_vote}
        numbers = {member.holder: number for number, member in enumerate(tip.members)}
        found = []
        for votes in (each for each in self.motions if each.objectors):
            after = (*record.steps[votes.step + 1 : votes.step + 2], record.pending)[0]
            joined = {entry.author for entry in after if votes.carried and not entry.is_vote}
            for voter in (each for each in votes.motion.stay if each in votes.objectors and each in numbers):
                if numbers[voter] in joined or (votes.head_after, numbers[voter]) in off_line:
                    found.append(Fork(votes.step, tip.voices(voter)))
        return found

    def _signer(self, step: int, entry: Entry) -> Holder:
        """Who signed an entry, other than a vote, that was made after this step of the line."""
        tip = self._ledger.tip
        if isinstance(entry.content, Join | Roll):
            return tip.member(entry.holder_number).holder
        return tip.holder_at(entry.seat, step)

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
    def answerable(self) -> list[Votes]:
        """The motions that this holder must answer, or is waiting on."""
        found = [
            votes
            for votes in self.live
            if not votes.carried and (self._me in votes.ayes or self._me in votes.lacking)
        ]
        if not self._ledger.chain.due(self._ledger.position).authors:
            found = [votes for votes in found if self._may_settle_a_fork(votes)]
        # One numbered out of reach can only be declined, and must not hide the rest meanwhile.
        return sorted(found, key=lambda each: not self.is_in_reach(each))

    @property
    def open(self) -> Votes | None:
        return self.answerable[0] if self.answerable else None

    def _may_settle_a_fork(self, votes: Votes) -> bool:
        """Whether a motion may be from a device that a fork stopped. No other disturbs a finished game."""
        forkers, tip = {fork.seats for fork in self.forks}, self._ledger.tip
        return bool(forkers) and any(tip.voices(voter) not in forkers for voter in votes.ayes)

    @property
    def to_give_up(self) -> list[Votes]:
        """Declined motions that this holder must give up too, unless play has resumed under them."""
        return [v for v in self.live if v.nays and self._me in v.lacking and not self._has_resumed(v)]

    def _has_resumed(self, votes: Votes) -> bool:
        """Whether a voter who has not given a motion up has played on past the joins under it."""
        record, keeping = self._ledger.record, set(votes.motion.stay) - votes.nays
        later = list(enumerate((*record.steps, record.pending)))[votes.step + 2 :] if votes.carried else []
        return any(self._signer(n, entry) in keeping for n, step in later for entry in step)

    @cached_property
    def against_me(self) -> Votes | None:
        """A motion by present holders to go on without this one: a complete one, if there is any."""
        seated = set(self._ledger.tip.holders)
        for votes in sorted(self.live, key=lambda each: bool(each.lacking)) if self._me in seated else ():
            stay = set(votes.motion.stay)
            if not (votes.carried or votes.nays or self._me in stay) and stay <= seated:
                return votes
        return None
