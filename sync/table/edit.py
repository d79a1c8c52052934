"""A change to a game, built up in memory and then written whole or not at all."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.values import Decision
from saves import record
from saves.errors import BadRecord
from saves.keys import Holder, Identity
from saves.ledger import Ledger
from saves.notes import Notes, Report, Standing
from saves.record import Decline, Echo, Entry, Join, Record, Stray
from sync.merging.budget import Budget
from sync.merging.disputes import Votes
from sync.merging.merge import Merged, mark, merge
from sync.table import automatic, signing
from sync.table.status import owed_a_file
from sync.table.view import View


def now() -> int:
    return int(time.time())


class Edit:
    def __init__(self, identity: Identity, view: View, notes: Notes, bots_reply: bool) -> None:
        self.identity, self.view, self.notes = identity, view, notes
        self._bots_reply = bots_reply

    @property
    def ledger(self) -> Ledger:
        return self.view.ledger

    def note(self, **changes: Any) -> None:
        self.notes = replace(self.notes, **changes)

    def replace_floating(self, **changes: tuple[Entry, ...]) -> None:
        """Replaces the record's talk or asides."""
        self.view = self.view.extended(self.ledger.with_record(**changes))

    def owe_file(self, holders: Iterable[Holder]) -> None:
        owed = dict.fromkeys((*self.notes.outbox, *holders))
        self.note(outbox=tuple(holder for holder in owed if holder != self.view.me))

    def add(self, entry: Entry) -> None:
        """Adds an entry of this device's own at the end of the line."""
        tip = self.view.tip
        ledger, moment = self.ledger.add(entry)
        self.view = self.view.extended(ledger, [moment] if moment else [])
        self.note(unsent=(*self.notes.unsent, mark(entry)), since=now() if moment else self.notes.since)
        if tip.step and tip.joining and isinstance(entry.content, Join):
            # Whoever has just lost or given up a seat gets a last file.
            self.owe_file(tip.holder_at(seat, tip.step - 1) for seat in tip.seats)

    def vote(self, cast: Sequence[tuple[Votes, bytes]]) -> None:
        """Casts a vote with each body, in one merge, since every merge of a vote replays the game."""
        strays = []
        for votes, body in cast:
            author = votes.motion.number_of(self.identity.holder)
            entry = self.ledger.chain.sign_at(self.identity, votes.head, author, body)
            strays.append(Stray(votes.step, votes.head, (entry,)))
        self.merge(Record(self.ledger.record.header, strays=tuple(strays)), now())
        # One of those who must sign may have handed their seat over meanwhile.
        voters = (holder for votes, body in cast if body == votes.body for holder in votes.motion.stay)
        self.owe_file((*self.view.others, *voters))

    def give_up(self, motions: Sequence[Votes]) -> None:
        has_echoes = self.ledger.chain.header.format > 1
        declines = (
            Echo(votes.body) if has_echoes and votes.nays else Decline(votes.body) for votes in motions
        )
        self.vote(list(zip(motions, map(record.encode, declines), strict=True)))

    def merge(self, theirs: Record, since: int, rejoin: bool = False, budget: Budget | None = None) -> Merged:
        before, unsent = self.view, set(self.notes.unsent)
        merged = merge(
            before.ledger, theirs, self.identity.holder, unsent, rejoin, self.notes.accepted, budget
        )
        if merged.ledger.record == before.ledger.record:
            return merged
        self.view = before.extended(merged.ledger, merged.moments, merged.root)
        if self.view.awaited[0] != before.awaited[0] or self.view.head != before.head:
            self.note(since=max(self.notes.since, min(since, now())))
        if merged.ledger.record.strays != before.ledger.record.strays:
            # Which branch stands may now rest on an entry of ours, so it is too late to undo one.
            self.owe_file(owed_a_file(self.view, self.notes))
            self.note(unsent=())
        if len(self.view.disputes.forks) > len(before.disputes.forks):
            self.owe_file(self.view.others)
        if self.view.tip.serial != before.tip.serial:
            self._end_orders(self.notes.orders)
        return merged

    def settle(self) -> BadRecord | None:
        """Adds all that this device owes. Returns the reason if it will not join."""
        if not self.notes.accepted:
            return None
        while declined := self.view.disputes.to_give_up:
            self.give_up(declined)
        try:
            while not self.view.is_stopped and (entry := self._automatic_entry() or self._order()):
                self.add(entry)
        except BadRecord as refusal:
            if self.ledger.due.kind is not Join:
                raise
            return refusal
        self._end_orders([each for each in self.notes.orders if self._has_run_out(each)])
        if self.ledger.record.asides:
            chain, tip = self.ledger.chain, self.view.tip
            self.replace_floating(
                asides=tuple(a for a in self.ledger.record.asides if chain.may_adopt(tip, a))
            )
        return None

    def _automatic_entry(self) -> Entry | None:
        # Bots alone on one device move only when told to.
        with_bots = self._bots_reply and bool(self.view.people or self.view.others)
        return automatic.next_entry(self.identity, self.ledger, with_bots=with_bots)

    def _order(self) -> Entry | None:
        game = self.ledger.chain.game
        for standing in self.notes.orders:
            choice, state = self.view.choice(standing.seat), self.view.state
            if not choice or self._has_run_out(standing):
                continue
            if move := game.follow(state.board, choice, game.codec.decode_order(standing.order)):
                report = Report(self.view.step, standing.seat, standing.order, "fired")
                self.note(reports=(*self.notes.reports, report))
                return signing.sign_move(self.identity, self.ledger, standing.seat, Decision(move))
        return None

    def _has_run_out(self, standing: Standing) -> bool:
        game = self.ledger.chain.game
        return (
            standing.seat not in self.view.people
            or self.view.ranking is not None
            or game.occasion(self.view.state, standing.seat, game.codec.decode_order(standing.order))
            > standing.until
        )

    def _end_orders(self, ended: Iterable[Standing]) -> None:
        for each in ended:
            report = Report(self.view.step, each.seat, each.order, "expired")
            orders = tuple(other for other in self.notes.orders if other != each)
            self.note(orders=orders, reports=(*self.notes.reports, report))
