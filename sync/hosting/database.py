"""What a host keeps beside its games: members, tables' settings, results and invitation codes."""

import secrets
from base64 import b32encode
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

import msgspec
from tinydb import where

from engine.offers import Answer
from engine.values import Value
from saves import disk
from saves.errors import BadFile
from saves.hashing import digest
from saves.library import Library
from sync.device.keyring import Keyring
from sync.device.preferences import Preferences
from sync.table.edit import now

NoticeKind: TypeAlias = Literal["left", "replaced", "kept", "took", "timed_out", "back", "runs"]

CODE_DAYS = 7
CODE_PREFIX = "invite-"
# In a host's folder.
LIBRARY, GAMES, LIBRARY_COPY = "library.db", "games", "games/library.copy"


class Rating(Value, frozen=True):
    game: str
    points: float
    games: int = 0
    wins: int = 0


class HostMember(Value, frozen=True):
    """Someone enrolled on the host. `id` is the fingerprint of their first SSH key.

    Their keys are that one and those `added`, but for any that are `retired`. These admit nobody.
    """

    id: str
    name: str
    preferences: Preferences = Preferences()
    added: tuple[str, ...] = ()
    retired: tuple[str, ...] = ()
    ratings: tuple[Rating, ...] = ()

    @property
    def keys(self) -> list[str]:
        return [key for key in dict.fromkeys((self.id, *self.added)) if key not in self.retired]


class Occupant(Value, frozen=True):
    """Who has a seat: a member, a bot, or nobody yet. One that was `left` has a bot until it is taken.

    The first `unheard` entries of the talk, a seal made just after step `left_at`, and seals with tokens
    below `sealed_below` were an earlier player's.
    """

    member: str | None = None
    bot: str | None = None
    left: bool = False
    unheard: int = 0
    left_at: int = -1
    sealed_below: int = 0


class Replacement(Value, frozen=True):
    seat: int
    member: str
    agreed: tuple[str, ...]


class Notice(Value, frozen=True):
    """What befell a seat after this step. The record, in which the host holds them all, does not show it."""

    step: int
    seat: int
    member: str
    kind: NoticeKind


class TableSettings(Value, frozen=True):
    """A hosted table as stored. `timer` is the seconds that a move may take. It has a `file` once started."""

    id: str
    name: str
    game: str
    creator: str
    seats: tuple[Occupant, ...]
    options: tuple[tuple[str, Answer], ...] = ()
    private: bool = False
    timer: int | None = None
    invited: tuple[str, ...] = ()
    file: str | None = None
    paused: bool = False
    replacement: Replacement | None = None
    former: tuple[str, ...] = ()  # members who have had a seat
    notices: tuple[Notice, ...] = ()
    arrivals: tuple[tuple[int, int], ...] = ()  # each seat that a member has brought, and the step
    timed_out: tuple[int, ...] = ()
    talk: tuple[tuple[str, str], ...] = ()  # in the waiting room: the latest lines, each with its member
    is_recorded: bool = False  # among the club's results


class Finisher(Value, frozen=True):
    """A place in a result, counted from 1. A bot has no `member`."""

    place: int
    name: str
    member: str | None


class Result(Value, frozen=True):
    """How a game ended. `id` is its table's."""

    id: str
    name: str
    game: str
    time: int
    private: bool
    finishers: tuple[Finisher, ...]


class Code(Value, frozen=True):
    """An invitation code, of which only the hash is kept. With a `member`, it adds a key of theirs."""

    id: str
    expires: int
    member: str | None = None


Row: TypeAlias = HostMember | TableSettings | Result | Code
K = TypeVar("K", HostMember, TableSettings, Result, Code)
# The names under which they are stored, which must never change.
_TABLES = {HostMember: "Member", TableSettings: "Booking", Result: "Result", Code: "Code"}


class Database:
    """The host's storage, safe to share between threads and programs. A change is on disk on return."""

    def __init__(self, folder: Path) -> None:
        path, games = folder / LIBRARY, folder / GAMES
        self.identity = Keyring(folder).identity()
        if disk.files_in(games, ".game") and not (disk.exists(path) or disk.exists(folder / LIBRARY_COPY)):
            raise BadFile("host_library_missing", path=str(path), games=str(games))
        disk.make_folder(games)
        self._library = Library(path, self.identity, folder / LIBRARY_COPY)
        # This mends the file from its copy, or the copy from the file.
        self.change()

    def read(self, kind: type[K]) -> list[K]:
        return [msgspec.convert(each, kind) for each in self._library.read(_TABLES[kind])]

    def save(self, row: Row) -> None:
        self.change([row])

    def delete(self, row: Row) -> None:
        self.change(deleted=[row])

    def change(self, saved: Sequence[Row] = (), deleted: Sequence[Row] = ()) -> None:
        """Saves and deletes rows: all of them, or none."""
        with self._library.transaction() as database:
            for row in deleted:
                database.table(_TABLES[type(row)]).remove(where("id") == row.id)
            for row in saved:
                database.table(_TABLES[type(row)]).upsert(msgspec.to_builtins(row), where("id") == row.id)

    def new_code(self, member: str | None = None) -> str:
        """Makes a code, which is used as an SSH user name. A member's cancels any earlier one of theirs."""
        code = CODE_PREFIX + b32encode(secrets.token_bytes(10)).decode().lower()
        stale = [
            each for each in self.read(Code) if each.expires <= now() or (member and each.member == member)
        ]
        self.change([Code(_hashed(code), now() + CODE_DAYS * 86_400, member)], stale)
        return code

    def find_code(self, code: str) -> Code | None:
        codes = self.read(Code) if code.lower().startswith(CODE_PREFIX) else ()
        return next((each for each in codes if each.id == _hashed(code) and each.expires > now()), None)

    def spend_code(self, code: Code) -> bool:
        """Returns False if it has been spent already."""
        with self._library.transaction() as database:
            return bool(database.table(_TABLES[Code]).remove(where("id") == code.id))


def _hashed(code: str) -> str:
    return digest("invitation code", code.lower().encode(errors="replace")).hex()
