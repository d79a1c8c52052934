"""One table: who sits where, who is looking, and what its creator may do."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from msgspec.structs import replace

from engine.bots import DEFAULT_LEVEL
from engine.errors import Problem
from sync.hall.clock import Clock
from sync.hall.register import Booking, Notice, NoticeKind, Register, Replacement, Sitter
from sync.table import Table


class Room:
    """Members are known by their ids. A method that changes the booking may wait for the disk."""

    def __init__(self, booking: Booking, register: Register, changed: Callable[["Room"], None]) -> None:
        self.booking, self.clock = booking, Clock()
        self.table: Table | None = None
        self.present = Counter[str]()
        self.closed = False
        self.rematch: Room | None = None
        self._lapses: tuple[Notice, ...] = ()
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

    @property
    def notices(self) -> list[Notice]:
        return sorted((*self.booking.notices, *self._lapses), key=lambda each: each.step)

    def _notice(self, seat: int, member: str, kind: NoticeKind) -> Notice:
        return Notice(self.table.view.step if self.table else 0, seat, member, kind)

    def seats_of(self, member: str) -> tuple[int, ...]:
        return tuple(seat for seat, each in self.players.items() if each == member)

    def is_away(self, seat: int) -> bool:
        return not self.present[self.players[seat]] or seat in self.clock.minded

    def belongs(self, member: str) -> bool:
        """One who has gone on by mail still does."""
        return member == self.booking.creator or any(each.member == member for each in self.booking.seats)

    def admits(self, member: str) -> bool:
        return not self.booking.private or self.belongs(member) or member in self.booking.invited

    def awaits(self, member: str) -> bool:
        if member in self.undecided or (member == self.booking.creator and self.awaits_signature):
            return True
        due = self.table.view.waiting_for if self.table and not self.booking.paused else ()
        return any(seat in due and seat not in self.clock.minded for seat in self.seats_of(member))

    @property
    def awaits_signature(self) -> bool:
        """Of a motion by those who play by mail."""
        view = self.table.view if self.table else None
        return bool(view and view.others and view.docket.open and view.me in view.docket.open.lacking)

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
            self._lapses += (self._notice(seat, member, "back"),)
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
                self._check_newcomer(member, seat)
                sitter = replace(sitter, unheard=len(self.table.view.ledger.record.talk))
            others = (Sitter() if each.member == member else each for each in seats)
            self.amend(
                seats=tuple(sitter if n == seat else each for n, each in enumerate(others)),
                notices=(*self.booking.notices, *[self._notice(seat, member, "took")] * bool(self.table)),
            )
            self.clock.restart(seat)

    def stand_up(self, member: str) -> None:
        with self._editing():
            for seat in self.seats_of(member):
                self._vacate(seat, "left")

    # The creator

    def seat_bot(self, member: str, seat: int, level: str | None) -> None:
        """Before the start, no level empties the seat, whoever has it. After it, a bot only stands in."""
        with self._editing(member):
            if self.table and seat not in self.vacant:
                raise Problem("seat_taken")
            self._put(seat, replace(self.booking.seats[seat], left=True) if self.table else Sitter(bot=level))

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
            self.amend(replacement=Replacement(seat, self.players[seat], (member,)))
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
            self._lapses += (self._notice(proposed.seat, proposed.member, "kept"),) * (not agrees)
            self.amend(replacement=replace(proposed, agreed=(*proposed.agreed, member)) if agrees else None)
            self._carry()

    def settle(self) -> None:
        """Carries a replacement whose last voter has left, or is now minded."""
        with suppress(Problem), self._editing():
            self._carry()

    def pass_on(self, member: str) -> None:
        """After the member's seat has left the host, or been given up."""
        booking = self.booking
        heir = next((each for each in self.players.values() if each != member), member)
        stale = booking.replacement and booking.replacement.member == member
        self.clock.minded = self.clock.minded.intersection(self.players)
        self.amend(
            creator=heir if booking.creator == member else booking.creator,
            replacement=None if stale else booking.replacement,
        )

    def welcome(self, member: str, arrivals: Mapping[int, int], preferred: Sequence[int]) -> None:
        """The member takes one of the seats that they have just brought. The rest are free."""
        with self._editing():
            assert self.table
            booking, talk = self.booking, len(self.table.view.ledger.record.talk)
            if not (new := [seat for seat, step in arrivals.items() if (seat, step) not in booking.arrivals]):
                return
            sitters = [Sitter() if seat in new else each for seat, each in enumerate(booking.seats)]
            for seat in new:
                self._forget_orders(seat)
            if (
                not any(sitters[seat].member == member for seat in self.table.people)
                and member not in booking.former
            ):
                had = [seat for seat in new if booking.seats[seat].member == member]
                own = next(seat for seat in (*had, *preferred, *new) if seat in new)
                sitters = [Sitter() if each.member == member else each for each in sitters]
                sitters[own] = booking.seats[own] if had else Sitter(member, unheard=talk)
            self.amend(
                seats=tuple(sitters), arrivals=(*booking.arrivals, *((seat, arrivals[seat]) for seat in new))
            )

    # Bots

    def mind_the_late(self) -> None:
        """Never the last player: bots would finish the game with nobody there."""
        timer, clock = self.booking.timer, self.clock
        if clock.minded and clock.minded >= set(self.players):
            clock.minded = frozenset()
            self.tell()
        for seat in self.players if self.table and timer and not self.booking.paused else ():
            assert timer
            if (
                clock.left(seat, timer) == 0
                and seat not in clock.minded
                and len(set(self.players) - clock.minded) > 1
            ):
                self._lapses += (self._notice(seat, self.players[seat], "minded"),)
                clock.minded |= {seat}
                self.tell()

    def bots_due(self) -> dict[int, str]:
        """Each seat that a bot should now move for, with its level."""
        table = self.table
        if not table or self.closed or self.booking.paused or not (self.players or table.view.others):
            return {}
        late = self.clock.minded if set(self.players) - self.clock.minded else ()
        minded = {*late, *(seat for seat, each in enumerate(self.booking.seats) if each.left)}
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

    def _check_newcomer(self, member: str, seat: int) -> None:
        if member in self.booking.former or any(each.member == member for each in self.booking.seats):
            raise Problem("one_seat_each")
        self.check_unsealed(seat)

    def check_unsealed(self, seat: int) -> None:
        assert self.table
        sitter, view = self.booking.seats[seat], self.table.view
        tokens = [each.token for each in view.state.seals if each.seat == seat and not each.blank]
        in_this_step = sitter.left_at == view.step and seat in view.sealers
        if in_this_step or any(token < sitter.sealed_below for token in tokens):
            raise Problem("seat_has_secrets")

    def _check_away(self, seat: int) -> None:
        if seat not in self.players or not self.table:
            raise Problem("no_proposal")
        if not self.is_away(seat):
            raise Problem("player_present", name=self.table.names[seat])

    def _carry(self) -> None:
        if (proposed := self.booking.replacement) and not self.undecided:
            self.amend(replacement=None)
            self._check_away(proposed.seat)
            self._vacate(proposed.seat, "replaced")

    def _vacate(self, seat: int, why: NoticeKind) -> None:
        booking, member = self.booking, self.players[seat]
        if not self.table:
            self._put(seat, Sitter())
            return
        view = self.table.view
        self._forget_orders(seat)
        # A seal in the step under way has no token yet, and will get one of the next few.
        below = view.state.serial + len(view.tip.places) * (seat in view.already_chose)
        self._put(
            seat,
            Sitter(left=True, left_at=view.step, sealed_below=below),
            former=(*booking.former, member),
            notices=(*booking.notices, self._notice(seat, member, why)),
        )
        self.pass_on(member)

    def _forget_orders(self, seat: int) -> None:
        assert self.table
        with self.table.editing() as edit:
            edit.note(
                orders=tuple(each for each in edit.notes.orders if each.seat != seat),
                reports=tuple(each for each in edit.notes.reports if each.seat != seat),
            )
