"""A hosted table as one member may use it: their own seat, and whatever is public.

The host's `Table` holds every seat, so no screen is given it. These classes pass on only what they name,
and so whatever is added to `Table` stays closed to members until it is added here, with its check.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from engine.errors import IllegalMove, Problem
from engine.requests import Choice
from engine.review import Mistake
from engine.search import Advice
from engine.values import Decision, Move
from saves.cards import Card
from saves.record import Place
from sync.hosting.bot_pool import BotPool
from sync.hosting.hosted_table import HostedTable
from sync.table import Status, Table, View
from sync.table.orders import Left, Outcome, Unused
from sync.table.talk import Said

Listener = Callable[[], object]


class _Access:
    """The checks of what one member may do. No seat changes hands while one of its blocks runs."""

    def __init__(self, hosted: HostedTable, table: Table, member: str) -> None:
        self.hosted, self.table, self.member = hosted, table, member

    @property
    def seats(self) -> tuple[int, ...]:
        return self.hosted.seats_of(self.member)

    def check_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Problem("seat_not_held", name=self.table.names[seat])

    def check_running(self) -> None:
        self.table.check_running()
        if self.hosted.settings.paused:
            raise Problem("table_paused")

    @contextmanager
    def as_player(self, seat: int | None = None) -> Iterator[None]:
        with self.hosted.lock:
            self.hosted.check()
            if not self.hosted.belongs(self.member):
                raise Problem("players_only")
            if seat is not None:
                self.check_seat(seat)
            yield

    @contextmanager
    def as_creator(self) -> Iterator[None]:
        with self.as_player():
            self.hosted.check(self.member)
            yield


class _Talk:
    def __init__(self, access: _Access) -> None:
        self._access, self._talk = access, access.table.talk

    def say(self, seat: int, text: str, to: int | None = None) -> None:
        with self._access.as_player(seat):
            self._talk.say(seat, text, to)

    def heard(self, seat: int | None = None, *, latest: int | None = None) -> list[Said]:
        if seat is None or seat not in self._access.seats:
            return self._talk.heard(latest=latest)
        return self._talk.heard(seat, self._access.hosted.settings.seats[seat].unheard, latest)

    def mark_read(self) -> None:
        """Does nothing: the count of unread messages is the whole host's, and not one member's."""


class _Orders:
    def __init__(self, access: _Access) -> None:
        self._access, self._orders = access, access.table.orders
        self.offers = self._orders.offers

    def standing(self, seat: int) -> list[Left]:
        return self._orders.standing(seat) if seat in self._access.seats else []

    def outcomes(self, seat: int) -> list[Outcome]:
        return self._orders.outcomes(seat) if seat in self._access.seats else []

    def unused(self, seat: int) -> list[Unused]:
        return self._orders.unused(seat) if seat in self._access.seats else []

    def leave(self, seat: int, order: Move) -> None:
        with self._access.as_player(seat):
            # The order might make a move at once.
            self._access.check_running()
            self._orders.leave(seat, order)

    def cancel(self, seat: int) -> None:
        with self._access.as_player(seat):
            self._orders.cancel(seat)


class _Motions:
    """A member's motions. The host signs once for all, so only the table's creator makes or answers one."""

    def __init__(self, access: _Access) -> None:
        motions, creator_only = access.table.motions, access.as_creator()
        self.proposal, self.branches, self.open_ids = motions.proposal, motions.branches, motions.open_ids
        self.settle, self.rewind = creator_only(motions.settle), creator_only(motions.rewind)
        self.replace = creator_only(motions.replace)
        self.agree, self.decline = creator_only(motions.agree), creator_only(motions.decline)


class _Exchange:
    def __init__(self, access: _Access) -> None:
        exchange, players_only = access.table.exchange, access.as_player()
        self.pack, self.delivered = players_only(exchange.pack), players_only(exchange.delivered)


class MemberTable:
    """The part of `Table` that screens use. `relay` turns a listener into one that any thread may call."""

    def __init__(
        self, hosted: HostedTable, member: str, bot_pool: BotPool, relay: Callable[[Listener], Listener]
    ) -> None:
        table = hosted.table
        assert table
        self._hosted, self._table, self._member = hosted, table, member
        self._bot_pool, self._relay = bot_pool, relay
        self._access = access = _Access(hosted, table, member)
        self.game, self.name, self.names = table.game, table.name, table.names
        self.aside_offers, self.has_pin = table.aside_offers, table.has_pin
        self.talk, self.orders = _Talk(access), _Orders(access)
        self.motions, self.exchange = _Motions(access), _Exchange(access)

    @property
    def view(self) -> View:
        return self._table.view

    @property
    def seats(self) -> tuple[Place, ...]:
        return self._table.seats

    @property
    def people(self) -> tuple[int, ...]:
        return self._access.seats

    @property
    def is_guided(self) -> bool:
        return self._table.is_guided

    @property
    def status(self) -> Status:
        """How the game stands for this member. Players carry its files, and its creator answers motions."""
        status, hosted = self._table.status, self._hosted
        if not hosted.belongs(self._member):
            return replace(status, yours=False, by_mail=False, file_for=(), ready=False, unread=0)
        if status.wait == "move":
            return replace(status, yours=any(seat in self.view.waiting_for for seat in self.people), unread=0)
        return replace(status, yours=status.yours and hosted.settings.creator == self._member, unread=0)

    def subscribe(self, listener: Listener) -> Callable[[], None]:
        return self._hosted.subscribe(self._relay(listener))

    def submit(self, seat: int, decision: Decision, seen: View) -> None:
        with self._access.as_player(seat):
            self._access.check_running()
            self._table.submit(seat, decision, seen)

    def aside(self, seat: int, move: Move) -> None:
        with self._access.as_player(seat):
            self._access.check_running()
            self._table.aside(seat, move)

    def auto(self, level: str, seat: int | None = None, seen: View | None = None) -> bool:
        view = seen or self.view
        for due in view.waiting_for:
            if due in self.people and seat in (None, due):
                decisions = self._bot_pool.decide(self._table.identity, view.ledger, {due: level})
                self.submit(due, decisions[due], view)
                return True
        return False

    def advise(self, seat: int, seen: View) -> tuple[Choice, Advice]:
        self._access.check_seat(seat)
        if not (choice := seen.choice(seat)):
            raise IllegalMove("game_over" if seen.ranking else "not_your_turn")
        return choice, self._bot_pool.advise(self._table.identity, seen.ledger, seat)

    def review(self, seat: int) -> list[Mistake]:
        self._access.check_seat(seat)
        return self._bot_pool.review(self.game, self._table.past_moves(seat))

    def secrets(self, seat: int) -> list[Move]:
        self._access.check_seat(seat)
        return self._table.secrets(seat)

    def check_pin(self, seat: int, pin: str | None) -> None:
        self._access.check_seat(seat)
        self._table.check_pin(seat, pin)

    def undoable(self) -> int | None:
        seat = self._table.undoable()
        return seat if seat in self._undoing_seats() else None

    def undo(self, seen: View) -> None:
        with self._access.as_player():
            self._table.undo(seen, self._undoing_seats())

    def dismiss_guide(self) -> None:
        with self._access.as_player():
            self._table.dismiss_guide()

    def check_hand_over(self) -> None:
        self._access.check_running()
        self._table.check_hand_over()

    def hand_over(self, seats: Sequence[int], card: Card, seen: View) -> None:
        """Gives the member's seat to a key. The last player takes the rest, so the game leaves the host."""
        hosted = self._hosted
        with hosted.lock:
            for seat in seats:
                self._access.check_seat(seat)
            if set(seats).isdisjoint(seen.waiting_for):
                raise Problem("hand_over_on_turn")
            given = self._table.held if set(hosted.players) <= set(seats) else seats
            for seat in set(given) & set(hosted.vacant):
                hosted.check_unsealed(seat)
            with self._access.as_player():
                self._access.check_running()
                self._table.hand_over(given, card, seen)
            hosted.choose_new_creator(self._member)

    def _undoing_seats(self) -> list[int]:
        """The seats whose moves the member may undo. One that was just handed over is still among them."""
        settings = self._hosted.settings
        if settings.paused:
            return []
        return [seat for seat, each in enumerate(settings.seats) if each.member == self._member]
