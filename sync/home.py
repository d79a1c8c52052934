"""This device's games: starting, finding, listing and deleting them."""

import os
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import msgspec
import platformdirs

from engine import registry
from engine.errors import BadSetup, Problem
from engine.offers import Answer
from engine.values import Value
from saves import disk, names, pins, record
from saves.errors import BadFile
from saves.keys import Identity
from saves.ledger import Ledger
from saves.library import Library
from saves.record import Header, Place
from saves.store import GameFile, Notes, Save
from sync.table import Table, with_duties

LONGEST_SEAT_NAME, LONGEST_GAME_NAME = names.LONGEST_SEAT_NAME, names.LONGEST_GAME_NAME


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    pin: str | None = None


class Summary(Value, frozen=True):
    """A game's line in the index. It is true for as long as the file still has this `stamp`."""

    file: str
    own_file: str  # the name that Regalia gives this game's file
    stamp: tuple[int, ...]
    name: str
    game: str
    seats: tuple[str, ...]
    step: int
    waiting_for: tuple[str, ...]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Unreadable:
    """A file that would not open, with the name that its game last had, if the index knows it."""

    name: str | None
    problem: Problem


@dataclass(frozen=True)
class Listing:
    """`games` has the most recently played first."""

    games: list[Summary]
    unreadable: list[Unreadable]


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._games = folder / "games"
        self._key = folder / "identity.key"

    @classmethod
    def default(cls) -> Self:
        chosen = os.environ.get("REGALIA_HOME")
        return cls(Path(chosen).expanduser() if chosen else platformdirs.user_data_path("regalia", False))

    def create(
        self,
        game: str,
        name: str,
        players: Sequence[Player],
        options: Mapping[str, Answer] | None = None,
        seed: int | None = None,
    ) -> Table:
        name = names.tidy(name)
        names.check(name, names.LONGEST_GAME_NAME)
        setup = registry.load(game).setup(len(players), options)
        notes = Notes(name, tuple(None if each.pin is None else pins.protect(each.pin) for each in players))
        seats = tuple(Place(names.tidy(each.name), bot=each.bot) for each in players)
        names.check_seats(seat.name for seat in seats)
        identity = self._identity() or Identity.load_or_make(self._key)
        header = Header(game, setup, seats, (identity.holder,), secrets.token_bytes(16), seed)
        ledger, _ = with_duties(identity, Ledger.begin(record.encode(header)))
        file = GameFile(self._games / _file_name(ledger), identity)
        # The folder's lock keeps two programs from taking one name.
        with disk.locked(self._games), disk.locked(file.path):
            if names.key(name) in self._taken():
                raise BadSetup("game_exists", name=name)
            file.write(Save(ledger, notes))
        self.listing()
        return Table(file)

    def open(self, name: str) -> Table:
        listing = self.listing()
        for summary in listing.games:
            if names.key(summary.name) == names.key(name):
                return self.open_listed(summary)
        for each in listing.unreadable:
            if each.name is not None and names.key(each.name) == names.key(name):
                raise each.problem
        raise Problem("no_such_game", name=name)

    def open_listed(self, summary: Summary) -> Table:
        identity = self._identity()
        if identity is None:
            raise Problem("no_such_game", name=summary.name)
        return Table(GameFile(self._games / summary.file, identity))

    def delete(self, summary: Summary) -> None:
        path = self._games / summary.file
        with disk.locked(path):
            disk.remove(path)

    def free_name(self, stem: str) -> str:
        taken = self._taken()
        return next(name for n in range(1, len(taken) + 2) if names.key(name := f"{stem}-{n}") not in taken)

    def listing(self) -> Listing:
        """Read from the files wherever the index is missing or behind, so the index can never be wrong."""
        listing = Listing([], [])
        if (identity := self._identity()) is None:
            return listing
        library, known = self._library(identity), {}
        try:
            known = {each.file: each for each in _summaries(library.read("games"))}
        except BadFile as problem:
            listing.unreadable.append(Unreadable(None, problem))
        index = {}
        for path in sorted(self._games.glob("*.game")):
            summary = known.get(path.name)
            try:
                if summary is None or summary.stamp != _stamp(path):
                    summary = _summarise(path, identity)
                listing.games.append(summary)
            except BadFile as problem:
                listing.unreadable.append(Unreadable(summary.name if summary else None, problem))
            if summary and path.name.isascii():
                index[path.name] = summary
        self._set_copies_apart(listing)
        if index != known:
            with suppress(Problem), library.transaction() as database:
                database.drop_table("games")
                database.table("games").insert_multiple(msgspec.to_builtins(list(index.values())))
        listing.games.sort(key=lambda summary: summary.stamp, reverse=True)
        return listing

    def _set_copies_apart(self, listing: Listing) -> None:
        """A stray copy of a game's file, as sync tools leave, must never stand in for the real one."""
        real: dict[str, Summary] = {}
        for summary in sorted(listing.games, key=lambda each: (each.file != each.own_file, -each.step)):
            if (kept := real.setdefault(summary.own_file, summary)) is not summary:
                listing.games.remove(summary)
                problem = BadFile("file_is_copy", path=str(self._games / summary.file), name=kept.name)
                listing.unreadable.append(Unreadable(None, problem))

    def settings(self) -> dict[str, Any]:
        """Empty where the library cannot be read: `listing` reports that."""
        with suppress(BadFile):
            if identity := self._identity():
                return next(iter(self._library(identity).read("settings")), {})
        return {}

    def remember(self, **settings: object) -> None:
        with self._library(self._identity() or Identity.load_or_make(self._key)).transaction() as database:
            table = database.table("settings")
            if not table.update(settings):
                table.insert(settings)

    def _taken(self) -> set[str]:
        listing = self.listing()
        taken = [*(each.name for each in listing.games), *(each.name for each in listing.unreadable)]
        return {names.key(name) for name in taken if name}

    def _identity(self) -> Identity | None:
        """None on a new device. A new key is never made over games that need the lost one."""
        identity = Identity.load(self._key)
        if identity is None and any(self._games.glob("*.game")):
            raise BadFile("key_missing", path=str(self._key), games=str(self._games))
        return identity

    def _library(self, identity: Identity) -> Library:
        return Library(self.folder / "library.db", identity)


def _summaries(documents: list[dict[str, Any]]) -> list[Summary]:
    """An index of another release's shape is simply rebuilt."""
    try:
        return [each for each in msgspec.convert(documents, list[Summary]) if each.game in registry.GAMES]
    except msgspec.ValidationError:
        return []


def _file_name(ledger: Ledger) -> str:
    return f"{ledger.chain.id.hex()[:16]}.game"


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError as error:
        raise BadFile("cannot_read", path=str(path), reason=error.strerror) from None
    return status.st_mtime_ns, status.st_size, status.st_ino


def _summarise(path: Path, identity: Identity) -> Summary:
    # Stamped before it is read: a move made in between only makes the next listing read it again.
    stamp = _stamp(path)
    table = Table(GameFile(path, identity))
    waiting_for, winners = (
        tuple(table.names[seat] for seat in seats) for seats in (table.view.waiting_for, table.view.winners)
    )
    return Summary(
        path.name,
        _file_name(table.view.ledger),
        stamp,
        table.name,
        table.game.id,
        table.names,
        table.view.step,
        waiting_for,
        winners,
    )
