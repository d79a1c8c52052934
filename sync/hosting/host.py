"""A host's members and tables, and the bots that play at them."""

import secrets
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from time import monotonic

from engine import registry
from engine.bots import MEDIUM, searches
from engine.errors import Problem
from engine.offers import Answer
from saves import cards, disk, lookalikes, names, record
from saves.cards import Card
from saves.errors import BadFile
from saves.record import Seat
from saves.store import GameFile, Save
from saves.turnfile import TurnFile
from sync.device import index
from sync.device.faults import report
from sync.home import Player, arriving_save, first_save
from sync.hosting import arrivals
from sync.hosting.bot_pool import BotPool
from sync.hosting.clock import ClockFile
from sync.hosting.club import Club
from sync.hosting.database import GAMES, Database, HostMember, Occupant, TableSettings
from sync.hosting.hosted_table import HostedTable
from sync.hosting.member_table import Listener, MemberTable
from sync.hosting.members import Members
from sync.table import Table, signing

MOST_TABLES = 500
MOST_TABLES_EACH = 20
# A host that is killed forgets at most so much of the time that a turn has taken.
CLOCK_SECONDS = 10

read_card = cards.read


class Host:
    """A host. `version` changes with all that a lobby shows. A write may wait for the disk.

    Unless it `runs`, it is open only for its operator, and nothing moves by itself.
    """

    def __init__(self, folder: Path, runs: bool = True) -> None:
        self.folder, self.database, self._games = folder, Database(folder), folder / GAMES
        self.version = 0
        self.members = Members(self.database, self._count_change)
        self.club = Club(self.database, self.members)
        self.tables: dict[str, HostedTable] = {}
        self.online = Counter[str]()
        self._identity, self._lock = self.database.identity, threading.RLock()
        self.bot_pool, self._threads = BotPool(), ThreadPoolExecutor(16)
        self._moving: set[HostedTable] = set()
        self._moving_lock = threading.Lock()
        self._watchers: dict[str, tuple[Callable[[HostedTable], object], ...]] = {}
        self._clocks, self._clocks_saved = ClockFile(folder), monotonic()
        self._runs, self._closing = runs, not runs
        for settings in self.database.read(TableSettings):
            try:
                self._open(settings)
            except BadFile as problem:
                report(f"table {settings.id} is left out", problem)

    def close(self) -> None:
        self._closing = True
        self._threads.shutdown(cancel_futures=True)
        self.bot_pool.close()
        if self._runs:
            for hosted in self.tables.values():
                _reported(hosted.save_comings_and_goings)
            _reported(self._save_clocks)

    def _count_change(self) -> None:
        self.version += 1

    # Members

    def enrol(self, id: str, name: str) -> HostMember:
        return self.members.enrol(id, name)

    def revoke(self, member: str) -> None:
        """Shuts a member out, gives their seats to bots, and closes any table that they leave empty."""
        self.members.retire_keys(member)
        for hosted in self.tables.values():
            if not hosted.is_over:
                hosted.stand_up(member, "replaced")
            if hosted.settings.creator == member:
                hosted.choose_new_creator(member)
            goes_on_by_mail = hosted.table and hosted.table.view.others
            if hosted.settings.creator == member and not (hosted.is_over or goes_on_by_mail):
                self.close_table(hosted)

    def arrive(self, member: str, watcher: Callable[[HostedTable], object]) -> Callable[[], None]:
        """Marks a member online until the result is called. `watcher` hears of their tables on any thread."""

        def depart() -> None:
            self._watchers[member] = tuple(each for each in self._watchers[member] if each is not watcher)
            self.online -= Counter([member])
            self.version += 1

        self._watchers[member] = (*self._watchers.get(member, ()), watcher)
        self.online += Counter([member])
        self.version += 1
        return depart

    def card(self, member: str) -> Card:
        return Card(arrivals.own_key(self._identity, member).holder, self.members[member].name)

    def member_table(
        self, hosted: HostedTable, member: str, relay: Callable[[Listener], Listener] = lambda same: same
    ) -> MemberTable:
        if not hosted.admits(member):
            raise Problem("table_private")
        return MemberTable(hosted, member, self.bot_pool, relay)

    # Tables

    def create_table(
        self,
        member: str,
        game: str,
        name: str,
        seats: Sequence[Occupant],
        options: Mapping[str, Answer],
        private: bool = False,
        timer: int | None = None,
    ) -> HostedTable:
        names.check(name := names.tidy(name), names.LONGEST_GAME_NAME)
        rules = registry.load(game)
        rules.start(rules.setup(len(seats), options))
        chosen = tuple(options.items())
        return self._add(
            TableSettings(secrets.token_hex(8), name, game, member, tuple(seats), chosen, private, timer)
        )

    def start(
        self, member: str, hosted: HostedTable, bot_names: Sequence[str], guide_seed: int | None = None
    ) -> None:
        """Starts the game, with bots in the seats still empty. With a seed, it is a guided first game."""
        with hosted.lock:
            hosted.check(member)
            if hosted.table:
                raise Problem("table_started")
            settings = hosted.settings
            seats = tuple(
                each if each.member or each.bot else Occupant(bot=MEDIUM) for each in settings.seats
            )
            if not (taken := [self.members[each.member].name for each in seats if each.member]):
                raise Problem("no_seat_here")
            spare = (
                name for name in bot_names if not any(lookalikes.look_alike(name, each) for each in taken)
            )
            players = [
                Player(self.members[s.member].name) if s.member else Player(next(spare), s.bot) for s in seats
            ]
            table, file = self._new_table(
                first_save(
                    self._identity,
                    settings.game,
                    settings.name,
                    players,
                    dict(settings.options),
                    guide_seed,
                    guided=guide_seed is not None,
                )
            )
            with table.editing() as edit:
                edit.settle()
            hosted.update(seats=seats, file=file)
            hosted.attach(table)
            hosted.notify()

    def rematch(self, member: str, hosted: HostedTable, bot_names: Sequence[str]) -> HostedTable:
        hosted.check(member)
        if hosted.rematch and not hosted.rematch.closed:
            return hosted.rematch
        was = hosted.settings
        seats = [Occupant(each.member, each.bot) for each in was.seats]
        again = self.create_table(
            member, was.game, was.name, seats, dict(was.options), was.private, was.timer
        )
        self.start(member, again, bot_names)
        hosted.rematch = again
        hosted.notify()
        return again

    def may_take_over(self, member: str, hosted: HostedTable) -> bool:
        """Whether a player may run a table, because its creator is not on the host or has run out of time."""
        creator = hosted.settings.creator
        is_gone = not self.online[creator] or hosted.has_timed_out(creator)
        return is_gone and member != creator and bool(hosted.seats_of(member))

    def take_over(self, member: str, hosted: HostedTable) -> None:
        with hosted.lock:
            if not self.may_take_over(member, hosted):
                raise Problem("creator_present", name=self.members[hosted.settings.creator].name)
            hosted.pass_to(member)

    def close_table(self, hosted: HostedTable) -> None:
        """Takes a table off the host, whoever is at it. Its game is put aside, and not deleted."""
        with hosted.lock:
            self._remove(hosted, keep=True)

    def dismiss(self, member: str, hosted: HostedTable) -> None:
        """Deletes a table, unless anyone else is still playing at it."""
        with hosted.lock:
            hosted.check(member)
            playing = hosted.table and not hosted.is_over
            if (
                playing
                and hosted.table
                and (
                    set(hosted.players.values()) - {member}
                    or (hosted.table.view.others and hosted.table.held)
                )
            ):
                raise Problem("table_in_use")
            self.club.record(hosted)
            self._remove(hosted)

    def bring_in(self, member: str, pasted: str) -> HostedTable:
        """Takes in a turn file: one that hands the member's card some seats, or one for a game of theirs."""
        data, own = pasted.encode(errors="replace"), arrivals.own_key(self._identity, member)
        mine = arrivals.opened(data, own)
        handed = (
            arrivals.passed_on(mine, own, self._identity, self._games.parent)
            if isinstance(mine, TurnFile)
            else None
        )
        given = handed or arrivals.opened(data, self._identity)
        if not isinstance(given, TurnFile):
            raise Problem("not_for_this_host") if given.id == "turn_file_not_ours" else given
        file = index.file_name(record.table_id(given.record.header))
        with self._lock:
            hosted = next((each for each in self.tables.values() if each.settings.file == file), None)
            if not handed and not (hosted and hosted.belongs(member)):
                raise Problem("not_for_this_host")
            hosted = hosted or self._adopt(member, given)
        assert hosted.table
        if refusal := hosted.table.exchange.take(given, rejoin=bool(handed)).refusal:
            raise refusal
        table, name = hosted.table, names.key(self.members[member].name)
        namesakes = [seat for seat, each in enumerate(table.names) if names.key(each) == name]
        hosted.welcome(
            member, arrivals.brought_by(table.view, own.holder), (*namesakes, *table.view.waiting_for)
        )
        return hosted

    def rest(self, hosted: HostedTable) -> None:
        """Frees the history of a table that nobody is looking at."""
        if hosted.table and not self._closing:
            self._threads.submit(hosted.table.rest)

    def tick(self) -> None:
        """Runs the timers, and retries whatever failed. Call it every second or so, in a thread."""
        for hosted in self.tables.values():
            _reported(hosted.time_out_late_players)
            _reported(hosted.save_comings_and_goings)
            if hosted.settings.replacement and not hosted.undecided and not hosted.is_over:
                hosted.settle()
            if hosted.awaits_recording:
                _reported(partial(self.club.record, hosted))
            self._schedule_bots(hosted)
        if monotonic() - self._clocks_saved >= CLOCK_SECONDS:
            _reported(self._save_clocks)

    def _save_clocks(self) -> None:
        self._clocks_saved = monotonic()
        timed = (each for each in self.tables.values() if each.settings.timer and not each.is_over)
        self._clocks.save({each.settings.id: each.clock.taken() for each in timed})

    def _adopt(self, member: str, given: TurnFile) -> HostedTable:
        """Makes a table for an arriving game. The game is written first, so no table is ever without it."""
        table, file = self._new_table(arriving_save(given, accept=True))
        table.exchange.take(given, rejoin=True)
        seats, options = (
            tuple(Occupant(bot=place.bot) for place in table.seats),
            table.chain.header.setup.options,
        )
        try:
            return self._add(
                TableSettings(
                    secrets.token_hex(8), table.name, table.game.id, member, seats, options, True, file=file
                )
            )
        except Problem:
            disk.remove(self._games / file)
            raise

    def _new_table(self, save: Save) -> tuple[Table, str]:
        file = index.file_name(save.ledger.chain.id)
        return Table(GameFile(self._games / file, self._identity, save), bots_reply=False), file

    def _add(self, settings: TableSettings) -> HostedTable:
        """Saves and opens a new table. At a limit, the oldest finished table gives way to it."""
        with self._lock:
            own = [each for each in self.tables.values() if each.settings.creator == settings.creator]
            for tables, most in ((own, MOST_TABLES_EACH), (list(self.tables.values()), MOST_TABLES)):
                if sum(not each.closed for each in tables) >= most:
                    spent = (each for each in tables if each.is_over and not each.present and not each.closed)
                    if not (oldest := next(spent, None)):
                        raise Problem("too_many_tables" if tables is own else "host_full", most=most)
                    self._remove(oldest)
            self.database.save(settings)
            return self._open(settings)

    def _open(self, settings: TableSettings) -> HostedTable:
        hosted = HostedTable(settings, self.database, self._changed)
        hosted.clock.resume(self._clocks.saved.get(settings.id, {}))
        if settings.file:
            hosted.attach(Table(GameFile(self._games / settings.file, self._identity), bots_reply=False))
        self.tables = self.tables | {settings.id: hosted}
        hosted.notify()
        return hosted

    def _remove(self, hosted: HostedTable, keep: bool = False) -> None:
        with self._lock:
            self.database.delete(hosted.settings)
            hosted.closed = True
            self.tables = {id: each for id, each in self.tables.items() if each is not hosted}
        if file := hosted.settings.file:
            with disk.locked(self._games / file):
                if keep:
                    disk.move(self._games / file, self.folder / "closed" / file)
                else:
                    disk.remove(self._games / file)
        hosted.notify()

    # Bots

    def _changed(self, hosted: HostedTable) -> None:
        self.version += 1
        for member in set(hosted.players.values()):
            for watcher in self._watchers.get(member, ()):
                watcher(hosted)
        self._schedule_bots(hosted)

    def _schedule_bots(self, hosted: HostedTable) -> None:
        if hosted.bots_due() and not self._closing:
            with self._moving_lock:
                if hosted not in self._moving:
                    self._moving.add(hosted)
                    self._threads.submit(self._move_bots, hosted)

    def _move_bots(self, hosted: HostedTable) -> None:
        """Moves a table's bots one step and queues them again, so that they cannot keep a thread."""
        table, failed = hosted.table, False
        assert table
        try:
            view = table.view
            levels = {seat: level for seat, level in hosted.bots_due().items() if seat in view.waiting_for}
            # The move of a bot that searches is a step by itself, and the quick ones go first.
            quick = {seat: level for seat, level in levels.items() if not searches(table.game, level)}
            levels = quick or dict([*levels.items()][:1])
            decisions = self.bot_pool.decide(self._identity, view.ledger, levels)
            with table.editing() as edit:
                # Meanwhile a player may have come back, undone a move or made an aside.
                for seat in (
                    hosted.bots_due().keys() & decisions.keys() if edit.view.head == view.head else ()
                ):
                    edit.add(signing.sign_move(self._identity, edit.ledger, Seat(seat), decisions[seat]))
                edit.settle()
        except Exception as error:
            failed = True
            report(f"a bot at table {hosted.settings.id} could not move", error)
        with self._moving_lock:
            self._moving.discard(hosted)
        if not failed:
            self._schedule_bots(hosted)


def _reported(save: Callable[[], object]) -> None:
    """Logs a refusal instead of raising it, so that one table's trouble does not stop the others'."""
    try:
        save()
    except Problem as problem:
        report("a change could not be saved", problem)
