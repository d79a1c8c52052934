"""A game on disk: one encrypted file with the record, this device's notes, and the last verified state."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives import constant_time

from engine.errors import Problem
from engine.values import Value
from saves import disk, envelope
from saves.chain import Chain
from saves.errors import BadFile, CannotWrite
from saves.hashing import digest
from saves.keys import Identity
from saves.ledger import Ledger
from saves.notes import Notes
from saves.record import MOST_ENTRIES, Record
from saves.tip import Position, Tip

# Raise this whenever a state or a `Tip` changes in shape or meaning: older files are then replayed.
CACHE_VERSION = 6
_TAG_BYTES = 32


class _Cache(Value, frozen=True):
    version: int
    tip: Tip
    state: bytes


class _Stored(Value, frozen=True):
    record: Record
    notes: Notes
    cache: bytes


@dataclass(frozen=True)
class Save:
    ledger: Ledger
    notes: Notes


class GameFile:
    def __init__(self, path: Path, identity: Identity, blank: Save | None = None) -> None:
        """Opens a game's file. A new game reads as `blank` until it is first written."""
        self.path = path
        self.identity = identity
        self._blank = blank
        self._seen: tuple[bytes, Save] | None = None

    def read(self) -> Save:
        """The game as it is on disk now: the very same `Save` as before, if the file has not changed."""
        if (content := disk.read(self.path)) is None:
            if self._blank and not self._seen:
                return self._blank
            raise BadFile("file_missing", path=str(self.path))
        if self._seen is None or self._seen[0] != content:
            try:
                self._seen = content, self._decode(content)
            except BadFile as problem:
                raise BadFile(problem.id, path=str(self.path), **problem.facts) from None
            except Problem as cause:
                raise BadFile("file_refused", path=str(self.path), cause=cause) from None
        return self._seen[1]

    @cached_property
    def _lock(self) -> disk.Lock:
        return disk.Lock(self.path)

    @contextmanager
    def editing(self) -> Iterator[Save]:
        """The latest save, which no other program can replace until the block ends."""
        with self._lock.held():
            yield self.read()

    def write(self, save: Save) -> None:
        """Writes the game to disk. Call it under the file's lock."""
        ledger, position = save.ledger, save.ledger.position
        cache = _Cache(CACHE_VERSION, position.tip, ledger.chain.game.codec.encode_state(position.state))
        body = msgspec.msgpack.encode(_Stored(ledger.record, save.notes, msgspec.msgpack.encode(cache)))
        # Rewritten on every move while the player waits, and mostly signatures, which do not shrink.
        content = envelope.close(self._tag(body) + body, [self.identity.holder], compression=0)
        if len(content) > disk.MOST_FILE_BYTES or ledger.record.size > MOST_ENTRIES:
            raise CannotWrite("record_full", entries=MOST_ENTRIES, most=disk.MOST_FILE_BYTES)
        disk.replace(self.path, content)
        self._seen = content, save

    def _tag(self, body: bytes) -> bytes:
        """Proof that this device wrote the notes and cache, since anyone can encrypt to its public key."""
        return self.identity.derive("save", digest("save", body), length=_TAG_BYTES)

    def _decode(self, content: bytes) -> Save:
        payload = envelope.unseal(content, self.identity)
        tag, body = payload[:_TAG_BYTES], payload[_TAG_BYTES:]
        if not constant_time.bytes_eq(tag, self._tag(body)):
            raise BadFile("file_not_ours")
        try:
            stored = msgspec.msgpack.decode(body, type=_Stored)
        except ValueError:
            # The envelope was whole, so a later release wrote what is inside it.
            raise BadFile("contents_too_new") from None
        return Save(_cached(stored) or Ledger.verified(stored.record), stored.notes)


def _cached(stored: _Stored) -> Ledger | None:
    chain = Chain(stored.record.header)
    if chain.header.setup.revision > chain.game.revision:
        return None
    try:
        cache = msgspec.msgpack.decode(stored.cache, type=_Cache)
        if cache.version != CACHE_VERSION:
            return None
        return Ledger(chain, stored.record, Position(cache.tip, chain.game.restore(cache.state)))
    except ValueError:
        return None
