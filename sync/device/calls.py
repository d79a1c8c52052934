"""The calls that this device has made or been sent, kept in the library."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import msgspec

from engine.values import Value
from saves import calls, disk, names
from saves.calls import Answer, Call
from saves.errors import BadFile
from saves.record import Signed
from sync.device.keyring import Keyring


class Guest(Value, frozen=True):
    address: str
    name: str = ""


class KeptCall(Value, frozen=True, omit_defaults=True):
    """A call, and how far it has got. Once its game has begun, little is kept but which game that is."""

    id: bytes
    name: str
    compressed: bytes = b""
    guests: tuple[Guest, ...] = ()  # only the organiser has these
    pins: tuple[str | None, ...] = ()
    answers: tuple[Signed, ...] = ()  # the guests' in order of arrival, or else this device's own
    unsent: tuple[str, ...] = ()  # the addresses that are owed the call, or this device's answer
    table: bytes | None = None  # the id of the one game that it led to
    closed: bool = False  # withdrawn, declined or deleted

    @property
    def is_open(self) -> bool:
        return self.table is None and not self.closed

    @property
    def is_own(self) -> bool:
        return bool(self.guests)

    @property
    def can_be_mailed(self) -> bool:
        """Whether something is owed, and to known addresses. An organiser may have given none."""
        return bool(self.unsent) and all(self.unsent)

    @property
    def signed(self) -> Signed:
        return calls.expand_call(self.compressed)

    @property
    def call(self) -> Call:
        return _decoded(self.compressed)

    @property
    def answer(self) -> Answer | None:
        """This device's answer to someone else's call."""
        return calls.decode_answer(self.answers[0]) if self.answers and not self.is_own else None

    @property
    def is_accepted(self) -> bool:
        return self.answer is not None and self.answer.yes


@lru_cache(maxsize=32)
def _decoded(compressed: bytes) -> Call:
    return calls.decode_call(calls.expand_call(compressed))


class Calls:
    def __init__(self, keyring: Keyring) -> None:
        self._keyring = keyring

    def all(self) -> list[KeptCall]:
        documents = self._keyring.library().read("calls") if self._keyring.find() else []
        return msgspec.convert(documents, list[KeptCall])

    def listed(self) -> list[KeptCall]:
        """Those that still wait for something, the latest first. A no does until it is sent."""
        try:
            return [each for each in reversed(self.all()) if each.is_open or each.unsent]
        except BadFile:
            # The list of games reports a damaged library.
            return []

    def with_id(self, id: bytes) -> KeptCall | None:
        return next((each for each in self.all() if each.id == id), None)

    def named(self, name: str) -> KeptCall | None:
        return next((each for each in self.listed() if names.key(each.name) == names.key(name)), None)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this from reading a call to putting it back. Take it before the lock of the games' folder."""
        with disk.locked(self._keyring.path.with_name("calls")):
            yield

    def put(self, kept: KeptCall) -> KeptCall:
        self._replace(kept.id, kept)
        return kept

    def remove(self, id: bytes) -> None:
        self._replace(id, None)

    def _replace(self, id: bytes, kept: KeptCall | None) -> None:
        with self._keyring.library().transaction() as database:
            table = database.table("calls")
            table.remove(doc_ids=[d.doc_id for d in table.all() if d["id"] == msgspec.to_builtins(id)])
            if kept:
                table.insert(msgspec.to_builtins(kept))
