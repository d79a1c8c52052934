"""One table: who sits where, who is looking, and what its creator may do."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from engine.bots import DEFAULT_LEVEL
from engine.errors import Problem
from sync.hall.clock import Clock
from sync.hall.register import Booking, Register, Replacement, Sitter
from sync.table import Table


class Room:
    """Members are known by their ids. A method that changes the booking may wait for the disk."""

    def __init__(self, booking: Booking, register: Register, changed: Callable[["Room"], None]) -> None:
        self.booking, self.clock = booking, Clock()
        self.table: Table | None = None
        self.present = Counter[str]()
        self.closed = False
        self.lock = threading.RLock()
        self._register, self._changed = register, changed
        self._listeners: list[Callable[[], object]] = []

    def lay(self, table: Table) -> None:
        self.table = table
        table.subscribe(self.tell)

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def tell(self) -> None:
        """After any change to the game, the booking or the company, on whichever thread made it."""
        if self.table:
            view = self.table.view
            self.clock.follow({seat: view.tip.turns[seat] for seat in view.waiting_for})
        for listener in tuple(self._listeners):
            listener()
        self._changed(self)

    # Who is who

    @property
    def is_over(self) -> bool:
        return bool(self.table and self.table.view.ranking)

    @property
    def players(self) -> dict[int, str]:
        """The member in each seat that is played here, and not by mail."""
        here = self.table.people if self.table else range(len(self.booking.seats))
        return {seat: member for seat in here if (member := self.booking.seats[seat].member)}

    @property
    def vacant(self) -> list[int]:
        here = self.table.people if self.table else range(len(self.booking.seats))
        seats = self.booking.seats
        return [seat for seat in here if not (self.is_over or seats[seat].member or seats[seat].bot)]

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple(seat for seat, each in self.players.items() if each == member)

    def belongs(self, member: str) -> bool:
        """One who has gone on by mail still does."""
        return member == self.booking.creator or any(each.member == member for each in self.booking.seats)

    def admits(self, member: str) -> bool:
        return not self.booking.private or self.belongs(member) or member in self.booking.invited

    def awaits(self, member: str) -> bool:
        if member in self.undecided:
            return True
        due = self.table.view.waiting_for if self.table and not self.booking.paused else ()
        return any(seat in due and seat not in self.clock.minded for seat in self.seats_of(member))

    @property
    def undecided(self) -> list[str]:
        """Those whose word the proposed replacement still needs."""
        if not (proposed := self.booking.replacement) or self.is_over:
            return []
        staying = (
            m for seat, m in self.players.items() if seat != proposed.seat and seat not in self.clock.minded
        )
        return [member for member in staying if member not in proposed.agreed]

    # Coming and going

    def enter(self, member: str) -> None:
        if not self.admits(member):
            raise Problem("table_private")
        self.present += Counter([member])
        self.stir(member)
        self.tell()

    def leave(self, member: str) -> None:
        self.present -= Counter([member])
        self.tell()

    def stir(self, member: str) -> None:
        """The member is back, and takes their seat from any bot."""
        for seat in self.clock.minded.intersection(self.seats_of(member)):
            self.clock.minded -= {seat}
            self.clock.restart(seat)
            self.tell()

    def sit(self, member: str, seat: int) -> None:
        with self._editing():
            if not self.admits(member):
                raise Problem("table_private")
            if seat not in self.vacant:
                raise Problem("seat_taken")
            seats, sitter = self.booking.seats, replace(self.booking.seats[seat], member=member, left=False)
            if self.table:
                self._check_newcomer(self.table, member, seat)
            others = (Sitter() if each.member == member else each for each in seats)
            self.amend(seats=tuple(sitter if n == seat else each for n, each in enumerate(others)))
            self.clock.restart(seat)

    def stand_up(self, member: str) -> None:
        with self._editing():
            for seat in self.seats_of(member):
                self._vacate(seat)

    # The creator

    def seat_bot(self, member: str, seat: int, level: str | None) -> None:
        """Before the start. No level empties the seat, whoever has it."""
        with self._editing(member):
            if self.table:
                raise Problem("table_started")
            self._put(seat, Sitter(bot=level))

    def invite(self, member: str, guest: str) -> None:
        with self._editing(member):
            self.amend(invited=tuple(dict.fromkeys((*self.booking.invited, guest))))

    def pause(self, member: str, paused: bool) -> None:
        with self._editing(member):
            self.clock.restart()
            self.amend(paused=paused)

    def set_timer(self, member: str, seconds: int | None) -> None:
        with self._editing(member):
            self.clock.restart()
            self.clock.minded = self.clock.minded if seconds else frozenset()
            self.amend(timer=seconds)

    def extend(self, member: str) -> None:
        """Whoever is due gets the timer's length again, on top of what is left."""
        with self._editing(member):
            self.clock.extend(self.booking.timer or 0)
            self.tell()

    def propose(self, member: str, seat: int) -> None:
        with self._editing(member):
            self._check_away(seat)
            self.amend(replacement=Replacement(seat, (member,)))
            self._carry()

    def answer(self, member: str, agrees: bool, seat: int | None = None) -> None:
        """`seat` is the one that the member was asked about."""
        with self._editing():
            if self.booking.replacement and seat not in (None, self.booking.replacement.seat):
                raise Problem("no_proposal")
            if not (proposed := self.booking.replacement) or not (
                member in self.undecided or member == self.booking.creator
            ):
                raise Problem("no_proposal")
            self.amend(replacement=replace(proposed, agreed=(*proposed.agreed, member)) if agrees else None)
            self._carry()

    # Bots

    def mind_the_late(self) -> None:
        """Never the last player: bots would finish the game with nobody there."""
        timer, clock = self.booking.timer, self.clock
        for seat in self.players if self.table and timer and not self.booking.paused else ():
            assert timer
            if (
                clock.left(seat, timer) == 0
                and seat not in clock.minded
                and len(set(self.players) - clock.minded) > 1
            ):
                clock.minded |= {seat}
                self.tell()

    def bots_due(self) -> dict[int, str]:
        """Each seat that a bot should now move for, with its level."""
        table = self.table
        if not table or self.closed or self.booking.paused or not (self.players or table.view.others):
            return {}
        minded = {*self.clock.minded, *(seat for seat, each in enumerate(self.booking.seats) if each.left)}
        view = table.view
        levels = {
            seat: view.tip.places[seat].bot or DEFAULT_LEVEL * (seat in minded) for seat in view.waiting_for
        }
        return {seat: level for seat, level in levels.items() if level and seat in view.held}

    # Changing the booking

    def amend(self, **changes: Any) -> None:
        with self._editing():
            booking = replace(self.booking, **changes)
            self._register.keep(booking)
            self.booking = booking
        self.tell()

    @contextmanager
    def _editing(self, creator: str | None = None) -> Iterator[None]:
        with self.lock:
            self.check(creator)
            yield

    def check(self, creator: str | None = None) -> None:
        if self.closed:
            raise Problem("table_gone")
        if creator not in (None, self.booking.creator):
            raise Problem("creator_only")

    def _put(self, seat: int, sitter: Sitter, **changes: Any) -> None:
        self.amend(
            seats=tuple(sitter if n == seat else each for n, each in enumerate(self.booking.seats)), **changes
        )

    def _check_newcomer(self, table: Table, member: str, seat: int) -> None:
        if member in self.booking.former or any(each.member == member for each in self.booking.seats):
            raise Problem("one_seat_each")
        sitter, view = self.booking.seats[seat], table.view
        tokens: Sequence[int] = [
            each.token for each in view.state.seals if each.seat == seat and not each.blank
        ]
        in_this_step = sitter.since == view.step + 1 and seat in view.sealers
        if in_this_step or any(token < sitter.sealed_below for token in tokens):
            raise Problem("seat_has_secrets")

    def _check_away(self, seat: int) -> None:
        if seat not in self.players or not self.table:
            raise Problem("no_proposal")
        if self.present[self.players[seat]] and seat not in self.clock.minded:
            raise Problem("player_present", name=self.table.names[seat])

    def _carry(self) -> None:
        if (proposed := self.booking.replacement) and not self.undecided:
            self.amend(replacement=None)
            self._check_away(proposed.seat)
            self._vacate(proposed.seat)

    def _vacate(self, seat: int) -> None:
        booking, member = self.booking, self.players[seat]
        if not self.table:
            self._put(seat, Sitter())
            return
        view = self.table.view
        self.table.orders.cancel(seat)
        # A seal in the step under way has no token yet, and will get one of the next few.
        below = view.state.serial + len(view.tip.places) * (seat in view.already_chose)
        heir = next((each for each in self.players.values() if each != member), member)
        self.clock.minded -= {seat}
        self._put(
            seat,
            Sitter(left=True, since=view.step + 1, sealed_below=below),
            creator=heir if booking.creator == member else booking.creator,
            former=(*booking.former, member),
            replaced=(*booking.replaced, (seat, view.step)),
        )
