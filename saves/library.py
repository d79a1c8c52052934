"""The library: TinyDB over an atomic, encrypted file. It holds the games' index, contacts and settings."""

import secrets
from collections.abc import Iterator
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

Tables = dict[str, dict[str, Any]]


class _EncryptedStorage(Storage):
    """TinyDB's encrypted file. It is read once and written on closing, so a transaction is all or nothing."""

    def __init__(self, path: Path, cipher: ChaCha20Poly1305) -> None:
        self._path = path
        self._cipher = cipher
        self._before = self._plain = self._decrypt(disk.read(path))

    def read(self) -> Tables | None:
        return msgspec.json.decode(self._plain, type=Tables)

    def write(self, data: Tables) -> None:
        self._plain = msgspec.json.encode(data)

    def close(self) -> None:
        if self._plain != self._before:
            nonce = secrets.token_bytes(_NONCE_BYTES)
            disk.replace(self._path, _PREAMBLE + nonce + self._cipher.encrypt(nonce, self._plain, _PREAMBLE))

    def _decrypt(self, content: bytes | None) -> bytes:
        if content is None:
            return b"{}"
        start, end = len(_PREAMBLE), len(_PREAMBLE) + _NONCE_BYTES
        try:
            return self._cipher.decrypt(content[start:end], content[end:], content[:start])
        except (InvalidTag, ValueError):
            raise BadFile("library_damaged", path=str(self._path)) from None


class Library:
    def __init__(self, path: Path, identity: Identity) -> None:
        self._path = path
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
        return TinyDB(self._path, self._cipher, storage=_EncryptedStorage)
