"""This device's key: making it, locking it, backing it up and restoring it."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from engine.errors import Problem
from saves import armour, disk, keyfile
from saves.errors import BadFile
from saves.keys import Identity
from saves.library import Library


def no_passphrase() -> str:
    raise Problem("passphrase_needed")


class Keyring:
    def __init__(self, folder: Path, ask_passphrase: Callable[[], str] = no_passphrase) -> None:
        self.path = folder / "identity.key"
        self._games, self._library = folder / "games", folder / "library.db"
        self._ask = ask_passphrase
        self._unlocked: tuple[bytes, Identity] | None = None

    def find(self) -> Identity | None:
        """This device's key, or None on a new device. Raises if there are games whose key is lost."""
        if (content := disk.read(self.path)) is None:
            if self._has_games():
                raise BadFile("key_missing", path=str(self.path), games=str(self._games))
            return None
        if self._unlocked is None or self._unlocked[0] != content:
            self._unlocked = content, keyfile.decode(content, str(self.path), self._ask)
        return self._unlocked[1]

    def identity(self) -> Identity:
        if identity := self.find():
            return identity
        with disk.locked(self.path):
            return self.find() or self._write(Identity(secrets.token_bytes(32)), "")

    def library(self) -> Library:
        return Library(self._library, self.identity())

    def is_locked(self) -> bool:
        content = disk.read(self.path)
        return content is not None and keyfile.is_locked(content, str(self.path))

    def lock(self, passphrase: str) -> None:
        """Sets the key's passphrase. An empty one removes the lock."""
        identity = self.identity()
        with disk.locked(self.path):
            self._write(identity, passphrase)

    def backup(self, passphrase: str) -> str:
        """The key as text to keep. With no passphrase given, it keeps the key's own, if there is one."""
        identity = self.identity()
        content = keyfile.encode(identity, passphrase) if passphrase else disk.read(self.path)
        return armour.wrap(content or b"", armour.KEY)

    def restore(self, data: bytes, source: str, ask_passphrase: Callable[[], str]) -> Path | None:
        """Restores the key from a backup or a key file. Returns where any other key was put aside."""
        content = next(iter(armour.blocks(data, armour.KEY)), data) or b""
        try:
            passphrase = ask_passphrase() if keyfile.is_locked(content, source) else ""
        except BadFile:
            raise BadFile("not_a_backup", path=source) from None
        restored, aside = keyfile.decode(content, source, lambda: passphrase), None
        with disk.locked(self.path):
            try:
                present = self.find()
            except Problem:
                # Lost, damaged or its passphrase forgotten: just what a backup is for.
                present = None
            if present and present.holder == restored.holder:
                return None
            if present and self._has_games():
                raise Problem("key_in_use", fingerprint=present.holder.fingerprint)
            if disk.exists(self.path):
                aside = self.path.with_name(f"replaced-{secrets.token_hex(4)}")
                disk.move(self.path, aside / self.path.name)
                if present:
                    disk.move(self._library, aside / self._library.name)
            self._write(restored, passphrase)
        # A library that cannot be read is reported wherever the games are listed.
        with suppress(BadFile), self.library().transaction() as database:
            database.table("restores").insert({"time": time.time()})
        return aside

    def restored_at(self) -> float:
        """When this key was last restored here, in seconds from 1970, or else 0."""
        with suppress(BadFile):
            return float(max((each["time"] for each in self.library().read("restores")), default=0))
        return 0

    def _has_games(self) -> bool:
        return bool(disk.files_in(self._games, ".game"))

    def _write(self, identity: Identity, passphrase: str) -> Identity:
        content = keyfile.encode(identity, passphrase)
        disk.replace(self.path, content)
        self._unlocked = content, identity
        return identity
