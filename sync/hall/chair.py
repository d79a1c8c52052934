"""A shared table as one member has it: every seat but their own is out of reach."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from engine.errors import Problem
from saves.cards import Card
from saves.notes import Notes
from sync.edit import Edit
from sync.hall.room import Room
from sync.hall.thinker import Thinker
from sync.motions import Motions
from sync.orders import Orders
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

    def heard(self, seat: int | None = None) -> list[Said]:
        if seat is None or seat not in self._chair.people:
            return super().heard()
        since = self._room.booking.seats[seat].since
        return [each for each in super().heard(seat) if each.to is None or each.step >= since]

    def mark_read(self) -> None:
        """The count is the whole host's, and so means nothing to one member."""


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
        self.talk, self.orders, self.motions = _Earshot(self, room), Orders(self), Motions(self)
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
        """The last player here takes the bots along, or the game could not go on without the host."""
        for seat in seats:
            self.check_person(seat)
        if set(seats).isdisjoint(seen.waiting_for):
            raise Problem("hand_over_on_turn")
        is_last = set(self.view.people) <= set(seats)
        super().hand_over(self.held if is_last else seats, card, seen)

    def _may_undo(self, seat: int) -> bool:
        return self._room.booking.seats[seat].member == self._member and not self._room.booking.paused
