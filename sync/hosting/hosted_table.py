"""One table: who sits where, who is looking, and what its creator may do."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from engine.bots import DEFAULT_LEVEL
from engine.errors import Problem
from engine.requests import Turn
from saves import names
from sync.hosting.clock import Clock
from sync.hosting.database import Database, Notice, NoticeKind, Occupant, Replacement, TableSettings
from sync.table import Table
from sync.table.view import View

LONGEST_LINE, MOST_LINES = 200, 30


class HostedTable:
    """A table on a host, with members known by id. A change to its settings may wait for the disk."""

    def __init__(
        self, settings: TableSettings, database: Database, changed: Callable[["HostedTable"], None]
    ) -> None:
        self.settings, self.clock = settings, Clock()
        self.clock.timed_out = frozenset(settings.timed_out)
        self.table: Table | None = None
        self.present = Counter[str]()
        self.closed = False
        self.drafts: dict[str, dict[Any, Any]] = {}  # each member's, which only the screens read
        self.rematch: HostedTable | None = None
        self._unsaved_notices: tuple[Notice, ...] = ()
        self.lock = threading.RLock()
        self._database, self._changed = database, changed
        self._listeners: list[Callable[[], object]] = []

    def attach(self, table: Table) -> None:
        self.table = table
        table.prepare_views(self._prepare)
        table.subscribe(self.notify)

    def prepare(self) -> None:
        """Makes the game ready for someone who has just come in. Call it in a thread."""
        assert self.table
        self.table.prepare_views(self._prepare)

    def _prepare(self, view: View) -> None:
        """Does the screens' slow work on the thread that changes the game, which spares the event loop."""
        if present := self.present:
            view.prepare(seat for seat, each in enumerate(self.settings.seats) if each.member in present)

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def notify(self) -> None:
        """Tells listeners of a change to the game, its settings or who is present, on the changing thread."""
        if self.table:
            view = self.table.view
            # A choice that several make at once is no turn, but has its own time all the same.
            is_turn = isinstance(view.state.request, Turn)
            self.clock.follow({s: view.tip.turns_of(s) if is_turn else -view.step for s in view.waiting_for})
        for listener in tuple(self._listeners):
            listener()
        self._changed(self)

    # Who is who

    @property
    def is_over(self) -> bool:
        return bool(self.table and self.table.view.ranking)

    @property
    def awaits_recording(self) -> bool:
        """Whether it has a result that the club has yet to enter. A guided game has none."""
        is_counted = self.table is not None and not (self.table.is_guided or self.closed)
        return is_counted and self.is_over and not self.settings.is_recorded

    @property
    def players(self) -> dict[int, str]:
        """The member in each seat that is played here, and not by mail."""
        here = self.table.people if self.table else range(len(self.settings.seats))
        return {seat: member for seat in here if (member := self.settings.seats[seat].member)}

    @property
    def vacant(self) -> list[int]:
        here = self.table.people if self.table else range(len(self.settings.seats))
        seats = self.settings.seats
        return [seat for seat in here if not (self.is_over or seats[seat].member or seats[seat].bot)]

    @property
    def notices(self) -> list[Notice]:
        return sorted((*self.settings.notices, *self._unsaved_notices), key=lambda each: each.step)

    def _notice(self, seat: int, member: str, kind: NoticeKind) -> Notice:
        return Notice(self.table.view.step if self.table else 0, seat, member, kind)

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple(seat for seat, each in self.players.items() if each == member)

    def is_away(self, seat: int) -> bool:
        return not self.present[self.players[seat]] or seat in self.clock.timed_out

    def has_timed_out(self, member: str) -> bool:
        return not self.clock.timed_out.isdisjoint(self.seats_of(member))

    def belongs(self, member: str) -> bool:
        """Whether the member created the table or has a seat at it, even one that has gone on by mail."""
        return member == self.settings.creator or any(each.member == member for each in self.settings.seats)

    def admits(self, member: str) -> bool:
        return not self.settings.private or self.belongs(member) or member in self.settings.invited

    def awaits(self, member: str) -> bool:
        if member in self.undecided or (member == self.settings.creator and self.awaits_signature):
            return True
        due = self.table.view.waiting_for if self.table and not self.settings.paused else ()
        return any(seat in due and seat not in self.clock.timed_out for seat in self.seats_of(member))

    @property
    def awaits_signature(self) -> bool:
        """Whether a motion by those who play by mail waits for the host's signature."""
        view = self.table.view if self.table else None
        return bool(view and view.others and view.disputes.open and view.me in view.disputes.open.lacking)

    @property
    def undecided(self) -> list[str]:
        """The members whose agreement the proposed replacement still needs."""
        if not (proposed := self.settings.replacement) or self.is_over:
            return []
        staying = (
            m
            for seat, m in self.players.items()
            if seat != proposed.seat and seat not in self.clock.timed_out
        )
        return [member for member in staying if member not in proposed.agreed]

    # Coming and going

    def enter(self, member: str) -> None:
        if not self.admits(member):
            raise Problem("table_private")
        self.present += Counter([member])
        self.mark_active(member)
        self.notify()

    def leave(self, member: str) -> None:
        self.present -= Counter([member])
        self.notify()

    def mark_active(self, member: str) -> None:
        """Notes that the member is back, and returns their timed-out seat from the bot."""
        for seat in self.clock.timed_out.intersection(self.seats_of(member)):
            self.clock.timed_out -= {seat}
            self._unsaved_notices += (self._notice(seat, member, "back"),)
            self.clock.restart(seat)
            self.notify()

    def sit(self, member: str, seat: int) -> None:
        with self._editing():
            if not self.admits(member):
                raise Problem("table_private")
            if seat not in self.vacant:
                raise Problem("seat_taken")
            seats, occupant = (
                self.settings.seats,
                replace(self.settings.seats[seat], member=member, left=False),
            )
            notices = []
            if self.table:
                self._check_newcomer(member, seat)
                occupant = replace(occupant, unheard=len(self.table.view.ledger.record.talk))
                notices.append(self._notice(seat, member, "took"))
            others = (Occupant() if each.member == member else each for each in seats)
            self.update(
                *notices, seats=tuple(occupant if n == seat else each for n, each in enumerate(others))
            )
            self.clock.restart(seat)

    def stand_up(self, member: str, why: NoticeKind = "left") -> None:
        with self._editing():
            for seat in self.seats_of(member):
                self._vacate(seat, why)

    def say(self, member: str, text: str) -> None:
        """Adds a line to the talk in the waiting room."""
        with self._editing():
            if not self.admits(member):
                raise Problem("table_private")
            if line := names.safe(" ".join(text.split()))[:LONGEST_LINE]:
                self.update(talk=(*self.settings.talk, (member, line))[-MOST_LINES:])

    # The creator

    def pass_to(self, member: str) -> None:
        """Makes one of the players the creator."""
        with self._editing():
            if not (seats := self.seats_of(member)):
                raise Problem("players_only")
            notices = [self._notice(seats[0], member, "runs")] if self.table else []
            self.update(*notices, creator=member, replacement=None)

    def seat_bot(self, member: str, seat: int, level: str | None) -> None:
        """Seats a bot, as a stand-in once started. Before that, `None` empties the seat, whoever has it."""
        with self._editing(member):
            if self.table and seat not in self.vacant:
                raise Problem("seat_taken")
            self._put(
                seat, replace(self.settings.seats[seat], left=True) if self.table else Occupant(bot=level)
            )

    def invite(self, member: str, guest: str) -> None:
        with self._editing(member):
            self.update(invited=tuple(dict.fromkeys((*self.settings.invited, guest))))

    def pause(self, member: str, paused: bool) -> None:
        with self._editing(member):
            self.clock.restart()
            self.update(paused=paused)

    def set_timer(self, member: str, seconds: int | None) -> None:
        with self._editing(member):
            self.clock.restart()
            self.clock.timed_out = self.clock.timed_out if seconds else frozenset()
            self.update(timer=seconds)

    def extend(self, member: str) -> None:
        """Gives whoever is due the timer's length again, on top of what is left."""
        with self._editing(member):
            self.clock.extend(self.settings.timer or 0)
            self.notify()

    def propose(self, member: str, seat: int) -> None:
        with self._editing(member):
            self._check_away(seat)
            self.update(replacement=Replacement(seat, self.players[seat], (member,)))
            self._carry()

    def answer(self, member: str, agrees: bool, seat: int | None = None) -> None:
        """Records a member's answer to the proposed replacement. `seat` is the one they were asked about."""
        with self._editing():
            if self.settings.replacement and seat not in (None, self.settings.replacement.seat):
                raise Problem("no_proposal")
            if not (proposed := self.settings.replacement) or not (
                member in self.undecided or member == self.settings.creator
            ):
                raise Problem("no_proposal")
            if not agrees:
                self._unsaved_notices += (self._notice(proposed.seat, proposed.member, "kept"),)
            self.update(replacement=replace(proposed, agreed=(*proposed.agreed, member)) if agrees else None)
            self._carry()

    def settle(self) -> None:
        """Carries a replacement whose last voter has left or timed out."""
        with suppress(Problem), self._editing():
            self._carry()

    def choose_new_creator(self, member: str) -> None:
        """Passes on the creator's role, if it was the member's, once their seat is gone or given up."""
        settings = self.settings
        successor = next((each for each in self.players.values() if each != member), member)
        stale = settings.replacement and settings.replacement.member == member
        self.clock.timed_out = self.clock.timed_out.intersection(self.players)
        self.update(
            creator=successor if settings.creator == member else settings.creator,
            replacement=None if stale else settings.replacement,
        )

    def welcome(self, member: str, arrivals: Mapping[int, int], preferred: Sequence[int]) -> None:
        """Seats the member in one of the seats that they have just brought. The rest are free."""
        with self._editing():
            assert self.table
            settings, talk = self.settings, len(self.table.view.ledger.record.talk)
            if not (
                new := [seat for seat, step in arrivals.items() if (seat, step) not in settings.arrivals]
            ):
                return
            occupants = [Occupant() if seat in new else each for seat, each in enumerate(settings.seats)]
            for seat in new:
                self._forget_orders(seat)
            if (
                not any(occupants[seat].member == member for seat in self.table.people)
                and member not in settings.former
            ):
                had = [seat for seat in new if settings.seats[seat].member == member]
                own = next(seat for seat in (*had, *preferred, *new) if seat in new)
                occupants = [Occupant() if each.member == member else each for each in occupants]
                occupants[own] = settings.seats[own] if had else Occupant(member, unheard=talk)
            self.update(
                seats=tuple(occupants),
                arrivals=(*settings.arrivals, *((seat, arrivals[seat]) for seat in new)),
            )

    # Bots

    def time_out_late_players(self) -> None:
        """Lets bots move for late players, but never the last: bots would finish with nobody there."""
        timer, clock = self.settings.timer, self.clock
        if clock.timed_out and clock.timed_out >= set(self.players):
            clock.timed_out = frozenset()
            self.notify()
        for seat in self.players if self.table and timer and not self.settings.paused else ():
            assert timer
            if (
                clock.left(seat, timer) == 0
                and seat not in clock.timed_out
                and len(set(self.players) - clock.timed_out) > 1
            ):
                self._unsaved_notices += (self._notice(seat, self.players[seat], "timed_out"),)
                clock.timed_out |= {seat}
                self.update()

    def save_comings_and_goings(self) -> None:
        """Saves what a key press has changed, for which that key did not wait."""
        if self._unsaved_notices or self.clock.timed_out != frozenset(self.settings.timed_out):
            self.update()

    def bots_due(self) -> dict[int, str]:
        """Each seat that a bot should now move for, with its level."""
        table = self.table
        if not table or self.closed or self.settings.paused or not (self.players or table.view.others):
            return {}
        late = self.clock.timed_out if set(self.players) - self.clock.timed_out else ()
        timed_out = {*late, *(seat for seat, each in enumerate(self.settings.seats) if each.left)}
        view = table.view
        levels = {
            seat: view.tip.place(seat).bot or (DEFAULT_LEVEL if seat in timed_out else None)
            for seat in view.waiting_for
        }
        return {seat: level for seat, level in levels.items() if level and seat in view.held}

    # Changing the settings

    def update(self, *added: Notice, **changes: Any) -> None:
        with self._editing():
            earlier, unsaved = self.settings.notices, self._unsaved_notices
            timed_out = tuple(sorted(self.clock.timed_out))
            settings = replace(
                self.settings, notices=(*earlier, *unsaved, *added), timed_out=timed_out, **changes
            )
            self._database.save(settings)
            self.settings, self._unsaved_notices = settings, self._unsaved_notices[len(unsaved) :]
        self.notify()

    @contextmanager
    def _editing(self, creator: str | None = None) -> Iterator[None]:
        with self.lock:
            self.check(creator)
            yield

    def check(self, creator: str | None = None) -> None:
        if self.closed:
            raise Problem("table_gone")
        if creator not in (None, self.settings.creator):
            raise Problem("creator_only")

    def _put(self, seat: int, occupant: Occupant, *added: Notice, **changes: Any) -> None:
        self.update(
            *added,
            seats=tuple(occupant if n == seat else each for n, each in enumerate(self.settings.seats)),
            **changes,
        )

    def _check_newcomer(self, member: str, seat: int) -> None:
        if member in self.settings.former or any(each.member == member for each in self.settings.seats):
            raise Problem("one_seat_each")
        self.check_unsealed(seat)

    def check_unsealed(self, seat: int) -> None:
        assert self.table
        occupant, view = self.settings.seats[seat], self.table.view
        tokens = [each.token for each in view.state.seals if each.seat == seat and not each.blank]
        in_this_step = occupant.left_at == view.step and seat in view.sealers
        if in_this_step or any(token < occupant.sealed_below for token in tokens):
            raise Problem("seat_has_secrets")

    def _check_away(self, seat: int) -> None:
        if seat not in self.players or not self.table:
            raise Problem("no_proposal")
        if not self.is_away(seat):
            raise Problem("player_present", name=self.table.names[seat])

    def _carry(self) -> None:
        if (proposed := self.settings.replacement) and not self.undecided:
            self.update(replacement=None)
            self._check_away(proposed.seat)
            self._vacate(proposed.seat, "replaced")

    def _vacate(self, seat: int, why: NoticeKind) -> None:
        settings, member = self.settings, self.players[seat]
        if not self.table:
            self._put(seat, Occupant())
            return
        view = self.table.view
        self._forget_orders(seat)
        below = view.state.serial
        if seat in view.already_chose:
            # A seal in the step under way has no token yet, and will get one of the next few.
            below += len(view.tip.places)
        self._put(
            seat,
            Occupant(left=True, left_at=view.step, sealed_below=below),
            self._notice(seat, member, why),
            former=(*settings.former, member),
        )
        self.choose_new_creator(member)

    def _forget_orders(self, seat: int) -> None:
        assert self.table
        with self.table.editing() as edit:
            edit.note(
                orders=tuple(each for each in edit.notes.orders if each.seat != seat),
                reports=tuple(each for each in edit.notes.reports if each.seat != seat),
            )
