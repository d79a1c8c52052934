"""A change to a game, built up in memory and then written whole or not at all."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.values import Decision, Order, Unmet
from saves import record
from saves.errors import BadRecord
from saves.keys import Holder, Identity
from saves.ledger import Ledger
from saves.notes import Notes, Report, Standing
from saves.record import Decline, Echo, Entry, Join, Record, Seat, Stray
from sync.merging.budget import Budget
from sync.merging.disputes import Votes
from sync.merging.merge import Merged, mark, merge
from sync.table import automatic, signing
from sync.table.status import owed_a_file
from sync.table.view import View


def now() -> int:
    return int(time.time())


class _Call(NamedTuple):
    standing: Standing
    order: Order
    occasion: int
    called: Decision | Unmet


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
        self._end_orders_run_out()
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
        for seat in dict.fromkeys(each.seat for each in self.notes.orders):
            if decision := self._ordered(seat):
                return signing.sign_move(self.identity, self.ledger, seat, decision)
        return None

    def _ordered(self, seat: Seat) -> Decision | None:
        """The decision that a seat's orders agree on. Otherwise its player is asked, and told why."""
        calls = list(self._calls(seat))
        calls = [each for each in calls if not each.order.is_general] or calls
        if not calls or any(map(self._has_answered, calls)):
            return None
        first = calls[0].called
        is_agreed = all(each.called == first for each in calls)
        for standing, _, occasion, called in calls:
            report = Report(self.view.step, seat, standing.order, "fired", occasion=occasion)
            if isinstance(called, Unmet):
                report = replace(report, outcome="unmet", reason=called.reason)
            elif not is_agreed:
                report = replace(report, outcome="unmet", reason="disagree")
            self._report(report)
        return first if is_agreed and isinstance(first, Decision) else None

    def _calls(self, seat: Seat) -> Iterator[_Call]:
        """What each order that is meant for it says to the decision that a seat is asked for."""
        game, state, choice = self.ledger.chain.game, self.view.state, self.view.choice(seat)
        for standing in self.notes.orders:
            if not choice or standing.seat != seat or self._has_run_out(standing):
                continue
            order = game.codec.decode_order(standing.order)
            occasion = game.occasion(state, seat, order)
            # An undo can bring back an occasion from before the order was left.
            if order.answers != "all" and occasion <= standing.until - order.times:
                continue
            if (called := game.ordered(state, choice, order)) is not None:
                yield _Call(standing, order, occasion, called)

    def _answers(self, standing: Standing) -> list[Report]:
        return [
            each
            for each in self.notes.reports
            if (each.seat, each.order) == (standing.seat, standing.order) and each.occasion is not None
        ]

    def _has_answered(self, call: _Call) -> bool:
        answers = self._answers(call.standing)
        if call.order.answers == "all":
            return any(each.step == self.view.step for each in answers)
        return any(each.occasion == call.occasion for each in answers)

    def _has_run_out(self, standing: Standing) -> bool:
        game = self.ledger.chain.game
        order = game.codec.decode_order(standing.order)
        return (
            standing.seat not in self.view.people
            or self.view.ranking is not None
            or game.occasion(self.view.state, standing.seat, order) > standing.until
            or (order.answers == "one" and bool(self._answers(standing)))
        )

    def _end_orders_run_out(self) -> None:
        game = self.ledger.chain.game
        for each in filter(self._has_run_out, self.notes.orders):
            unmet = game.passed_over(self.view.state.board, each.seat, game.codec.decode_order(each.order))
            if unmet and not self._answers(each):
                self._report(Report(self.view.step, each.seat, each.order, "unmet", unmet.reason))
            self._end_orders([each])

    def _report(self, report: Report) -> None:
        self.note(reports=(*self.notes.reports, report))

    def _end_orders(self, ended: Iterable[Standing]) -> None:
        for each in ended:
            self.note(orders=tuple(other for other in self.notes.orders if other != each))
            self._report(Report(self.view.step, each.seat, each.order, "expired"))
