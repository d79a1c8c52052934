"""A shared table as one member has it: every seat but their own is out of reach."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace

from engine.errors import Problem
from engine.search import Advice
from engine.values import Move
from saves.cards import Card
from saves.notes import Notes
from sync.edit import Edit
from sync.hall.room import Room
from sync.hall.thinker import Thinker
from sync.motions import Motions
from sync.orders import Left, Orders, Outcome
from sync.post import Post
from sync.status import Status
from sync.table import Table
from sync.talk import Said, Talk
from sync.view import View

Listener = Callable[[], object]


class _Earshot(Talk):
    def __init__(self, chair: "Chair", room: Room) -> None:
        super().__init__(chair)
        self._chair, self._room = chair, room

    def heard(self, seat: int | None = None, unheard: int = 0) -> list[Said]:
        if seat is None or seat not in self._chair.people:
            return super().heard()
        return super().heard(seat, self._room.booking.seats[seat].unheard)

    def mark_read(self) -> None:
        """The count is the whole host's, and so means nothing to one member."""


class _OwnOrders(Orders):
    def __init__(self, chair: "Chair") -> None:
        super().__init__(chair)
        self._chair = chair

    def standing(self, seat: int) -> list[Left]:
        return super().standing(seat) if seat in self._chair.people else []

    def outcomes(self, seat: int) -> list[Outcome]:
        return super().outcomes(seat) if seat in self._chair.people else []

    def leave(self, seat: int, order: Move) -> None:
        """It might fire at once."""
        self._chair.check_running()
        super().leave(seat, order)


class _CreatorsMotions(Motions):
    """The host signs once for all who play on it."""

    def __init__(self, chair: "Chair", check: Callable[[], None]) -> None:
        super().__init__(chair)
        self._check = check

    def check_may_sign(self) -> None:
        self._check()


class Chair(Table):
    """`relay` turns a listener into one that any thread may call."""

    def __init__(
        self, room: Room, member: str, thinker: Thinker, relay: Callable[[Listener], Listener]
    ) -> None:
        assert room.table
        self._room, self._table, self._member, self._thinker, self._relay = (
            room,
            room.table,
            member,
            thinker,
            relay,
        )
        self.identity, self.chain = room.table.identity, room.table.chain
        self.game, self.names = room.table.game, room.table.names
        self.talk, self.orders, self.motions = (
            _Earshot(self, room),
            _OwnOrders(self),
            _CreatorsMotions(self, partial(room.check, member)),
        )
        self.post = Post(self, self.talk)

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def notes(self) -> Notes:
        return self._table.notes

    @property
    def people(self) -> tuple[int, ...]:
        return self._room.seats_of(self._member)

    @property
    def bots_alone(self) -> bool:
        return False

    @property
    def deliberating(self) -> list[int]:
        """The hall prompts its own bots."""
        return []

    @property
    def status(self) -> Status:
        """Files are for the table's players to carry, and motions for its creator to answer."""
        status, room = self._table.status, self._room
        if not room.belongs(self._member):
            return replace(status, yours=False, by_mail=False, file_for=(), ready=False, unread=0)
        if status.wait == "move":
            return replace(status, yours=any(seat in self.view.waiting_for for seat in self.people), unread=0)
        return replace(status, yours=status.yours and room.booking.creator == self._member, unread=0)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        return self._room.subscribe(self._relay(listener))

    def refresh(self) -> bool:
        return False

    @contextmanager
    def editing(self, seen: View | None = None) -> Iterator[Edit]:
        self._room.check()
        if not self._room.belongs(self._member):
            raise Problem("players_only")
        with self._table.editing(seen) as edit:
            yield edit

    def check_person(self, seat: int) -> None:
        if seat not in self.people:
            raise Problem("seat_not_held", name=self.names[seat])

    def check_running(self) -> None:
        super().check_running()
        if self._room.booking.paused:
            raise Problem("table_paused")

    def auto(self, level: str, seat: int | None = None, seen: View | None = None) -> bool:
        view = seen or self.view
        for due in (each for each in view.waiting_for if each in self.people and seat in (None, each)):
            self.submit(due, self._thinker.decide(self.identity, view.ledger, {due: level})[due], view)
            return True
        return False

    def hand_over(self, seats: Sequence[int], card: Card, seen: View) -> None:
        """The last player here takes the other seats along, or the game would still need the host."""
        for seat in seats:
            self.check_person(seat)
        if set(seats).isdisjoint(seen.waiting_for):
            raise Problem("hand_over_on_turn")
        room = self._room
        with room.lock:
            given = self.held if set(room.players) <= set(seats) else seats
            for seat in set(given) & set(room.vacant):
                room.check_unsealed(seat)
            super().hand_over(given, card, seen)
            room.pass_on(self._member)

    def _search(self, seat: int, seen: View) -> Advice:
        return self._thinker.advise(self.identity, seen.ledger, seat)

    def _may_undo(self, seat: int) -> bool:
        return self._room.booking.seats[seat].member == self._member and not self._room.booking.paused
