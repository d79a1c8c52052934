"""What a host keeps beside its games: its members, its tables' settings and its invitation codes."""

import secrets
from base64 import b32encode
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

import msgspec
from tinydb import where

from engine.offers import Answer
from engine.values import Value
from saves.hashing import digest
from sync.device.keyring import Keyring
from sync.device.preferences import Preferences
from sync.table.edit import now

NoticeKind: TypeAlias = Literal["left", "replaced", "kept", "took", "timed_out", "back"]

CODE_DAYS = 7
CODE_PREFIX = "invite-"


class HostMember(Value, frozen=True):
    """Someone enrolled on the host. `id` is the fingerprint of their SSH key."""

    id: str
    name: str
    preferences: Preferences = Preferences()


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


K = TypeVar("K", HostMember, TableSettings)
# The names under which they are stored, which must never change.
_TABLES = {HostMember: "Member", TableSettings: "Booking"}


class Database:
    """The host's storage, safe to share between threads and programs. A change is on disk on return."""

    def __init__(self, folder: Path) -> None:
        keyring = Keyring(folder)
        self.identity, self._library = keyring.identity(), keyring.library()

    def read(self, kind: type[K]) -> list[K]:
        return [msgspec.convert(each, kind) for each in self._library.read(_TABLES[kind])]

    def save(self, row: HostMember | TableSettings) -> None:
        with self._library.transaction() as database:
            database.table(_TABLES[type(row)]).upsert(msgspec.to_builtins(row), where("id") == row.id)

    def delete(self, row: TableSettings) -> None:
        with self._library.transaction() as database:
            database.table(_TABLES[type(row)]).remove(where("id") == row.id)

    def new_code(self) -> str:
        """Makes an invitation code, which is used as an SSH user name. Only its hash is kept."""
        code = CODE_PREFIX + b32encode(secrets.token_bytes(10)).decode().lower()
        with self._library.transaction() as database:
            codes = database.table("Code")
            codes.remove(where("expires") <= now())
            codes.insert({"id": _hashed(code), "expires": now() + CODE_DAYS * 86_400})
        return code

    def knows_code(self, code: str) -> bool:
        codes = self._library.read("Code") if code.lower().startswith(CODE_PREFIX) else ()
        return any(each["id"] == _hashed(code) and each["expires"] > now() for each in codes)

    def spend_code(self, code: str) -> bool:
        with self._library.transaction() as database:
            return bool(database.table("Code").remove(where("id") == _hashed(code)))


def _hashed(code: str) -> str:
    return digest("invitation code", code.lower().encode(errors="replace")).hex()
