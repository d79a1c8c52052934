"""The library: TinyDB over an atomic, encrypted file. It holds the games' index, contacts and settings."""

import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from tinydb import Storage, TinyDB

from saves import disk
from saves.errors import BadFile
from saves.keys import Identity

_PREAMBLE = b"REGALIA library 1\n"
_NONCE_BYTES = 12

_log = logging.getLogger("regalia")

Tables = dict[str, dict[str, Any]]


class _EncryptedStorage(Storage):
    """TinyDB's encrypted file. It is read once and written on closing, so a transaction is all or nothing."""

    def __init__(self, paths: Sequence[Path], cipher: ChaCha20Poly1305) -> None:
        self._paths = paths
        self._cipher = cipher
        self._plain, self._source = self._first_sound()
        self._before = self._plain

    def read(self) -> Tables | None:
        return msgspec.json.decode(self._plain, type=Tables)

    def write(self, data: Tables) -> None:
        self._plain = msgspec.json.encode(data)

    def close(self) -> None:
        is_whole = self._source in (None, self._paths[0]) and all(map(disk.exists, self._paths[1:]))
        if self._plain != self._before or (self._source and not is_whole):
            nonce = secrets.token_bytes(_NONCE_BYTES)
            content = _PREAMBLE + nonce + self._cipher.encrypt(nonce, self._plain, _PREAMBLE)
            # The copy first, so that a failure leaves the file that counts as it was.
            for path in reversed(self._paths):
                disk.replace(path, content)

    def _first_sound(self) -> tuple[bytes, Path | None]:
        """What the file holds or, if that is lost, its copy. Also which of them that was, if either."""
        start, end = len(_PREAMBLE), len(_PREAMBLE) + _NONCE_BYTES
        is_damaged = False
        for path in self._paths:
            if (content := disk.read(path)) is None:
                continue
            try:
                plain = self._cipher.decrypt(content[start:end], content[end:], content[:start])
            except (InvalidTag, ValueError):
                is_damaged = True
                continue
            if path != self._paths[0]:
                _log.warning("%s is damaged or gone, and is made again from its copy", self._paths[0])
            return plain, path
        if is_damaged:
            path, has_copy = self._paths[0], len(self._paths) > 1
            raise BadFile("host_library_damaged" if has_copy else "library_damaged", path=str(path))
        return b"{}", None


class Library:
    """With a `copy`, each change is written there too, and a file that is lost is made again from it."""

    def __init__(self, path: Path, identity: Identity, copy: Path | None = None) -> None:
        self._path, self._paths = path, [path, copy] if copy else [path]
        self._cipher = ChaCha20Poly1305(identity.derive("library key"))

    def read(self, table: str) -> list[dict[str, Any]]:
        """The documents of a table. Reading needs no lock, since the file is only ever replaced whole."""
        return [dict(document) for document in self._open().table(table).all()]

    @contextmanager
    def transaction(self) -> Iterator[TinyDB]:
        """Opens a fresh TinyDB under the lock. One that was kept would reuse cached ids and lose inserts."""
        with disk.locked(self._path):
            database = self._open()
            yield database
            database.close()

    def _open(self) -> TinyDB:
        return TinyDB(self._paths, self._cipher, storage=_EncryptedStorage)
