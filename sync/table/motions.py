"""Motions: the holders who stay all agree to settle a fork, to rewind, or to replace a silent player."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.errors import Problem
from saves import record, seating
from saves.cards import Card
from saves.keys import Holder
from saves.ledger import Moment
from saves.record import Motion, Open, Reseat, Roll, Seat
from sync.merging.disputes import Votes
from sync.merging.tree import Node, Tree
from sync.table.edit import Edit
from sync.table.presence import with_address
from sync.table.view import View
from sync.table.writer import Writer

# How much of a motion's id is shown, and must be typed.
ID_LENGTH = 8


@dataclass(frozen=True)
class Takeover:
    """A seat's new holder. A bot runs on the device of `host`, a seat that stays."""

    seat: Seat
    fingerprint: str
    bot: bool
    host: Seat | None


@dataclass(frozen=True)
class Proposal:
    """A motion by what it would do to the line that this device has, whatever its maker had or claims."""

    signed: tuple[Seat, ...]
    declined: bool
    mine: bool  # this device has signed it
    takeovers: tuple[Takeover, ...]
    kept: int  # the last step that it leaves alone
    undone: tuple[Moment, ...]
    instead: tuple[Moment, ...]  # steps of another branch
    rolls: int  # thrown away
    openings: int
    peekers: tuple[Seat, ...]  # who may have seen a roll or an opening, and not yet made their part of it
    id: str


def _named(view: View, id: str) -> Votes:
    start = id.strip().lower()
    # Among all that were ever made: a short id can be matched on purpose, by trying motion after motion.
    named = [votes for votes in view.disputes.motions if votes.id.startswith(start)]
    if len(start) < ID_LENGTH or len(named) != 1 or named[0] not in view.disputes.answerable:
        raise Problem("no_such_motion", given=id)
    return named[0]


class Motions:
    """Makes and answers motions. Making one returns what it would do, and without `sign` that is all."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer

    def proposal(self, id: str | None = None) -> Proposal | None:
        """The motion with this id, or that this device must answer or waits on, or else one to remove it."""
        view = self._writer.view
        if id is not None:
            return self._describe(view, _named(view, id))
        if not (votes := view.disputes.open or view.disputes.against_me):
            return None
        return self._describe(view, votes)

    def open_ids(self) -> list[str]:
        """The ids of all the motions that this device must answer, or is waiting on."""
        return [each.id for each in self._writer.view.disputes.answerable]

    def waiting(self) -> list[str]:
        """The ids of all the motions that this device has yet to sign or decline."""
        view = self._writer.view
        return [each.id for each in view.disputes.answerable if view.me in each.lacking and not each.nays]

    def _describe(self, view: View, votes: Votes) -> Proposal:
        tree = Tree(view.ledger, view.me)
        base, line = tree.nodes[votes.head], tree.own.path()
        resumed = base.path()[: votes.motion.resume + 1]
        kept = sum(ours is theirs for ours, theirs in zip(line, resumed, strict=False)) - 1
        dropped = self._dropped(resumed[-1], line[kept:])
        unfinished = [node for node in dropped if node.entries and not node.branches]
        return Proposal(
            signed=view.voices(votes.ayes),
            declined=bool(votes.nays),
            mine=view.me in votes.ayes,
            takeovers=tuple(
                Takeover(
                    e.seat, e.holder.fingerprint, e.bot is not None, next(iter(view.voices([e.holder])), None)
                )
                for e in votes.motion.reseated
            ),
            kept=kept,
            undone=tuple(node.moment for node in line[kept + 1 :]),
            instead=tuple(node.moment for node in resumed[kept + 1 :]),
            rolls=sum(node.due.kind is Roll for node in dropped if node.entries),
            openings=sum(node.due.kind is Open for node in dropped if node.entries),
            peekers=view.voices(
                node.due.holder(node.tip, author)
                for node in unfinished
                if node.due.kind in (Roll, Open)
                for author in set(node.due.authors) - {made for made, _ in node.entries}
            ),
            id=votes.id,
        )

    def branches(self) -> list[tuple[Moment, ...]]:
        """The ways on from the fork that has stopped play. With none, its step must be made again."""
        if not self._writer.view.disputes.halted:
            return []
        fork = Tree(self._writer.view.ledger, self._writer.view.me).own
        return [tuple(node.moment for node in end.path()[fork.tip.step + 1 :]) for end in self._ends(fork)]

    def settle(self, branch: int = 0, sign: bool = True) -> Proposal:
        """Moves to go on as things stand: past a fork, or past a motion that will never be answered."""
        with self._writer.editing() as edit:
            if not edit.view.is_stopped:
                raise Problem("no_fork")
            return self._propose(edit, sign, self._base(edit, branch))

    def rewind(self, step: int, sign: bool = True) -> Proposal:
        with self._writer.editing() as edit:
            base = self._base(edit, None)
            latest = edit.view.step if edit.view.disputes.halted else edit.view.step - 1
            # Step 1 is the joins, which a game that began with a call does not have.
            first = 0 if edit.ledger.chain.call_id else 1
            if not first <= step <= latest:
                raise Problem("bad_rewind", first=first, last=max(first, edit.view.step - 1))
            return self._propose(edit, sign, base, min(step, base.tip.step))

    def replace(self, seats: Sequence[int], by: Card | str, branch: int = 0, sign: bool = True) -> Proposal:
        """Moves to give all the seats of these seats' holders to a card, or to local bots of a level."""
        with self._writer.editing() as edit:
            base, me = self._base(edit, branch), edit.identity.holder
            leaving = {base.tip.holder_at(Seat(seat)) for seat in seats}
            if me in leaving:
                # A hand-over that nobody has accepted is called off by going on from just before it.
                if any(edit.view.tip.holder_at(Seat(seat)) == me for seat in seats):
                    raise Problem("replace_self")
                return self._propose(edit, sign, base)
            if isinstance(by, Card) and by.holder in leaving:
                raise Problem("replace_by_same")
            if not isinstance(by, Card):
                seating.check_level(edit.ledger.chain.header, by)
            reseated = tuple(
                Reseat(seat, by.holder, place.bot) if isinstance(by, Card) else Reseat(seat, me, by)
                for seat, place in zip(base.tip.seats, base.tip.places, strict=True)
                if base.tip.holder_at(seat) in leaving
            )
            if sign and isinstance(by, Card):
                edit.note(addresses=with_address(edit.notes.addresses, by))
            return self._propose(edit, sign, base, reseated=reseated, leaving=leaving)

    def mark_shown(self, ids: Sequence[str]) -> None:
        """Notes the waiting motions that the player was told of, the one that was shown in full first."""
        if tuple(ids) != self._writer.notes.shown_motions:
            with self._writer.editing() as edit:
                edit.note(shown_motions=tuple(ids))

    def shown(self) -> str | None:
        """The id of the motion that a player means who names none: the one last shown, or the only one."""
        shown, waiting = self._writer.notes.shown_motions, self.waiting()
        if not waiting:
            return None
        if not shown and len(waiting) > 1:
            raise Problem("several_motions")
        if shown and (shown[0] not in waiting or not set(waiting) <= set(shown)):
            raise Problem("motion_not_shown")
        return (shown or waiting)[0]

    def agree(self, seen: Proposal | None = None, id: str | None = None) -> str:
        """Signs the motion with this id, or else the open one, if it is as `seen`. Returns its id."""
        with self._writer.editing() as edit:
            votes = self._open(edit, id)
            if seen and seen != self._describe(edit.view, votes):
                raise Problem("game_moved_on")
            tree = Tree(edit.ledger, self._writer.view.me)
            line = set(tree.own.path())
            # No other motion may ride in under this one.
            hides_one = any(node.motion and node not in line for node in tree.nodes[votes.head].path())
            if hides_one or not edit.view.disputes.is_in_reach(votes):
                raise Problem("motion_unsound")
            if votes.nays:
                raise Problem("motion_declined")
            edit.note(shown_motions=())
            edit.vote([(votes, votes.body)])
            edit.settle()
        return votes.id

    def decline(self, id: str | None = None) -> str:
        """Declines or withdraws the open motion. Play goes on once all who would stay have given it up."""
        with self._writer.editing() as edit:
            edit.give_up([votes := self._open(edit, id)])
            edit.note(shown_motions=())
            edit.settle()
        return votes.id

    def _open(self, edit: Edit, id: str | None) -> Votes:
        self._writer.check_accepted()
        if not (votes := edit.view.disputes.open):
            raise Problem("no_motion")
        return votes if id is None else _named(edit.view, id)

    def _base(self, edit: Edit, branch: int | None) -> Node:
        """Where a new motion joins the chain."""
        end = Tree(edit.ledger, self._writer.view.me).own
        if edit.view.disputes.halted and branch is not None and (ends := self._ends(end)):
            if branch not in range(len(ends)):
                raise Problem("no_such_branch", most=len(ends))
            return ends[branch]
        unaccepted = end.tip.joining and end.tip.seatings[-1].cause == "hand_over"
        return end.parent if unaccepted and end.parent else end

    def _propose(
        self,
        edit: Edit,
        sign: bool,
        base: Node,
        resume: int | None = None,
        reseated: tuple[Reseat, ...] = (),
        leaving: set[Holder] | None = None,
    ) -> Proposal:
        self._writer.check_accepted()
        if edit.identity.holder not in base.tip.holders:
            raise Problem("seats_given_away")
        if not edit.view.others and not edit.view.is_stopped:
            raise Problem("motions_need_others")
        if edit.view.ranking:
            raise Problem("game_over")
        stay = tuple(holder for holder in base.tip.holders if holder not in (leaving or ()))
        serial = max(len(edit.view.disputes.motions), base.tip.serial) + 1
        motion = Motion(serial, base.tip.step if resume is None else resume, stay, reseated)
        votes = Votes(base.tip.step, base.tip.head, record.encode(motion), motion)
        proposal = self._describe(edit.view, votes)
        if sign:
            edit.vote([(votes, votes.body)])
            edit.settle()
        return proposal

    @staticmethod
    def _ends(fork: Node) -> list[Node]:
        return [branch.standing() for branch in sorted(fork.branches, key=lambda node: node.tip.head)]

    @staticmethod
    def _dropped(resumed: Node, line: list[Node]) -> list[Node]:
        """The positions at which entries were made that would no longer count."""
        kept = set(resumed.path()[:-1])
        dropped = [node for node in line if node not in kept]
        waiting = [branch for branch in line[-1].branches if branch not in kept]
        while waiting:
            dropped.append(waiting.pop())
            waiting += dropped[-1].branches
        return dropped
