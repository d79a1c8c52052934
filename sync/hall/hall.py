"""A host's members and tables, and the bots that play at them."""

import logging
import secrets
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from engine import registry
from engine.bots import DEFAULT_LEVEL, STRONG
from engine.errors import Problem
from engine.offers import Answer
from saves import cards, disk, names, record
from saves.cards import Card
from saves.errors import BadFile
from saves.parcel import Parcel
from saves.store import GameFile, Save
from sync import duties, index
from sync.hall import crossing
from sync.hall.chair import Chair, Listener
from sync.hall.register import Booking, Member, Register, Sitter
from sync.hall.room import Room
from sync.hall.thinker import Thinker
from sync.home import Player, arriving_save, first_save
from sync.preferences import Preferences
from sync.table import Table
from sync.trouble import report

MOST_MEMBERS = 2_000
MOST_TABLES = 500
MOST_TABLES_EACH = 20

read_card = cards.read
log = logging.getLogger("regalia")


class Hall:
    """`version` changes with anything that a lobby shows. A method that writes may wait for the disk."""

    def __init__(self, folder: Path) -> None:
        self.register, self._games = Register(folder), folder / "games"
        self.members = {each.id: each for each in self.register.read(Member)}
        self.rooms: dict[str, Room] = {}
        self.online = Counter[str]()
        self.version = 0
        self._identity, self._lock = self.register.identity, threading.RLock()
        self.thinker, self._threads = Thinker(), ThreadPoolExecutor(16)
        self._tended: set[Room] = set()
        self._tending = threading.Lock()
        self._watchers: dict[str, tuple[Callable[[Room], object], ...]] = {}
        self._closing = False
        for booking in self.register.read(Booking):
            try:
                self._open(booking)
            except BadFile as problem:
                log.error("table %s is left out: %s in %s", booking.id, problem.id, booking.file)

    def close(self) -> None:
        self._closing = True
        self._threads.shutdown(cancel_futures=True)
        self.thinker.close()

    # Members

    def enrol(self, id: str, name: str) -> Member:
        names.check(name := names.tidy(name), names.LONGEST_SEAT_NAME)
        with self._lock:
            if id in self.members:
                return self.members[id]
            if any(names.key(each.name) == names.key(name) for each in self.members.values()):
                raise Problem("name_taken", name=name)
            if len(self.members) >= MOST_MEMBERS:
                raise Problem("host_full", most=MOST_MEMBERS)
            return self._keep(Member(id, name))

    def preferences(self, id: str) -> Preferences:
        return self.members[id].preferences if id in self.members else Preferences()

    def prefer(self, id: str, preferences: Preferences) -> None:
        self._keep(Member(id, self.members[id].name, preferences))

    def _keep(self, member: Member) -> Member:
        with self._lock:
            self.register.keep(member)
            self.members = self.members | {member.id: member}
        self.version += 1
        return member

    def arrive(self, member: str, watcher: Callable[[Room], object]) -> Callable[[], None]:
        """The watcher hears of each change at the member's own tables, on any thread. Returns the way out."""

        def depart() -> None:
            self._watchers[member] = tuple(each for each in self._watchers[member] if each is not watcher)
            self.online -= Counter([member])
            self.version += 1

        self._watchers[member] = (*self._watchers.get(member, ()), watcher)
        self.online += Counter([member])
        self.version += 1
        return depart

    def card(self, member: str) -> Card:
        return Card(crossing.own_key(self._identity, member).holder, self.members[member].name)

    def chair(
        self, room: Room, member: str, relay: Callable[[Listener], Listener] = lambda same: same
    ) -> Chair:
        if not room.admits(member):
            raise Problem("table_private")
        return Chair(room, member, self.thinker, relay)

    # Tables

    def book(
        self,
        member: str,
        game: str,
        name: str,
        seats: Sequence[Sitter],
        options: Mapping[str, Answer],
        private: bool = False,
        timer: int | None = None,
    ) -> Room:
        names.check(name := names.tidy(name), names.LONGEST_GAME_NAME)
        rules = registry.load(game)
        rules.start(rules.setup(len(seats), options))
        chosen = tuple(options.items())
        return self._add(
            Booking(secrets.token_hex(8), name, game, member, tuple(seats), chosen, private, timer)
        )

    def start(self, member: str, room: Room, bot_names: Sequence[str], guide_seed: int | None = None) -> None:
        """Bots take the seats that are still empty. With a seed, it is a guided first game."""
        with room.lock:
            room.check(member)
            if room.table:
                raise Problem("table_started")
            booking = room.booking
            seats = tuple(
                each if each.member or each.bot else Sitter(bot=DEFAULT_LEVEL) for each in booking.seats
            )
            if not (taken := {names.key(self.members[each.member].name) for each in seats if each.member}):
                raise Problem("no_seat_here")
            spare = (name for name in bot_names if names.key(name) not in taken)
            players = [
                Player(self.members[s.member].name) if s.member else Player(next(spare), s.bot) for s in seats
            ]
            table, file = self._new_table(
                first_save(
                    self._identity,
                    booking.game,
                    booking.name,
                    players,
                    dict(booking.options),
                    guide_seed,
                    guided=guide_seed is not None,
                )
            )
            with table.editing() as edit:
                edit.settle()
            room.amend(seats=seats, file=file)
            room.lay(table)
            room.tell()

    def rematch(self, member: str, room: Room, bot_names: Sequence[str]) -> Room:
        room.check(member)
        if room.rematch and not room.rematch.closed:
            return room.rematch
        was = room.booking
        seats = [Sitter(each.member, each.bot) for each in was.seats]
        again = self.book(member, was.game, was.name, seats, dict(was.options), was.private, was.timer)
        self.start(member, again, bot_names)
        room.rematch = again
        room.tell()
        return again

    def dismiss(self, member: str, room: Room) -> None:
        """Deletes a table, unless anyone else is still playing at it."""
        with room.lock:
            room.check(member)
            playing = room.table and not room.is_over
            if (
                playing
                and room.table
                and (set(room.players.values()) - {member} or (room.table.view.others and room.table.held))
            ):
                raise Problem("table_in_use")
            self._remove(room)

    def bring_in(self, member: str, pasted: str) -> Room:
        """Takes in a turn file: one that hands the member's card some seats, or one for a game of theirs."""
        data, own = pasted.encode(errors="replace"), crossing.own_key(self._identity, member)
        mine = crossing.opened(data, own)
        handed = (
            crossing.passed_on(mine, own, self._identity, self._games.parent)
            if isinstance(mine, Parcel)
            else None
        )
        given = handed or crossing.opened(data, self._identity)
        if not isinstance(given, Parcel):
            raise Problem("not_for_this_host") if given.id == "turn_file_not_ours" else given
        file = index.file_name(record.table_id(given.record.header))
        with self._lock:
            room = next((each for each in self.rooms.values() if each.booking.file == file), None)
            if not handed and not (room and room.belongs(member)):
                raise Problem("not_for_this_host")
            room = room or self._adopt(member, given)
        assert room.table
        if refusal := room.table.post.take(given, rejoin=bool(handed)).refusal:
            raise refusal
        table, name = room.table, names.key(self.members[member].name)
        namesakes = [seat for seat, each in enumerate(table.names) if names.key(each) == name]
        room.welcome(
            member, crossing.brought_by(table.view, own.holder), (*namesakes, *table.view.waiting_for)
        )
        return room

    def rest(self, room: Room) -> None:
        """Nobody is looking, so its history need not be kept."""
        if room.table and not self._closing:
            self._threads.submit(room.table.rest)

    def tick(self) -> None:
        """Call every second or so. It also tries again any bot whose move could not be made."""
        for room in self.rooms.values():
            room.mind_the_late()
            if room.booking.replacement and not room.undecided and not (room.is_over or self._closing):
                self._threads.submit(room.settle)
            self._wake(room)

    def _adopt(self, member: str, given: Parcel) -> Room:
        """The game is written first, so that no booking is ever without it."""
        table, file = self._new_table(arriving_save(given, accept=True))
        table.post.take(given, rejoin=True)
        seats, options = (
            tuple(Sitter(bot=place.bot) for place in table.seats),
            table.chain.header.setup.options,
        )
        try:
            return self._add(
                Booking(
                    secrets.token_hex(8), table.name, table.game.id, member, seats, options, True, file=file
                )
            )
        except Problem:
            disk.remove(self._games / file)
            raise

    def _new_table(self, save: Save) -> tuple[Table, str]:
        file = index.file_name(save.ledger.chain.id)
        return Table(GameFile(self._games / file, self._identity, save), bots_reply=False), file

    def _add(self, booking: Booking) -> Room:
        """A finished table gives way to a new one, the oldest first."""
        with self._lock:
            own = [each for each in self.rooms.values() if each.booking.creator == booking.creator]
            for rooms, most in ((own, MOST_TABLES_EACH), (list(self.rooms.values()), MOST_TABLES)):
                if sum(not each.closed for each in rooms) >= most:
                    spent = (each for each in rooms if each.is_over and not each.present and not each.closed)
                    if not (oldest := next(spent, None)):
                        raise Problem("too_many_tables" if rooms is own else "host_full", most=most)
                    self._remove(oldest)
            self.register.keep(booking)
            return self._open(booking)

    def _open(self, booking: Booking) -> Room:
        room = Room(booking, self.register, self._changed)
        if booking.file:
            room.lay(Table(GameFile(self._games / booking.file, self._identity), bots_reply=False))
        self.rooms = self.rooms | {booking.id: room}
        room.tell()
        return room

    def _remove(self, room: Room) -> None:
        with self._lock:
            self.register.strike(room.booking)
            room.closed = True
            self.rooms = {id: each for id, each in self.rooms.items() if each is not room}
        if file := room.booking.file:
            with disk.locked(self._games / file):
                disk.remove(self._games / file)
        room.tell()

    # Bots

    def _changed(self, room: Room) -> None:
        self.version += 1
        for member in set(room.players.values()):
            for watcher in self._watchers.get(member, ()):
                watcher(room)
        self._wake(room)

    def _wake(self, room: Room) -> None:
        if room.bots_due() and not self._closing:
            with self._tending:
                if room not in self._tended:
                    self._tended.add(room)
                    self._threads.submit(self._tend, room)

    def _tend(self, room: Room) -> None:
        """One step, and then to the back of the queue, so that a table of bots cannot keep a thread."""
        table, failed = room.table, False
        assert table
        try:
            view = table.view
            levels = {seat: level for seat, level in room.bots_due().items() if seat in view.waiting_for}
            # A strong bot's move is a step by itself, and the quick ones go first.
            levels = {seat: level for seat, level in levels.items() if level != STRONG} or dict(
                [*levels.items()][:1]
            )
            decisions = self.thinker.decide(self._identity, view.ledger, levels)
            with table.editing() as edit:
                # Meanwhile a player may have come back, undone a move or made an aside.
                for seat in room.bots_due().keys() & decisions.keys() if edit.view.head == view.head else ():
                    edit.add(duties.play(self._identity, edit.ledger, seat, decisions[seat]))
                edit.settle()
        except Exception as error:
            failed = True
            report(f"a bot at table {room.booking.id} could not move", error)
        with self._tending:
            self._tended.discard(room)
        if not failed:
            self._wake(room)
