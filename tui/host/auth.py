"""Who may come in: the host's own key, the lists of admitted keys, and invitation codes."""

import logging
from pathlib import Path

import asyncssh
from asyncssh import SSHAuthorizedKeys, SSHKey

from engine.errors import Problem
from saves import disk
from sync.hosting.database import Database

log = logging.getLogger("regalia")


def host_key(folder: Path) -> SSHKey:
    """Loads the host's key. It is made on first use and then kept, since every client remembers it."""
    path = folder / "ssh_host_ed25519_key"
    with disk.locked(path):
        if (content := disk.read(path)) is None:
            disk.replace(path, content := asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(content)
    except ValueError:
        raise Problem("bad_host_key", path=str(path)) from None


class KeyList:
    """A file in `authorized_keys` format. If it cannot be read, it admits nobody."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content: bytes | None = b""
        self._lines: list[SSHAuthorizedKeys] = []

    def __len__(self) -> int:
        return len(self._lines)

    def reread(self) -> None:
        try:
            content = disk.read(self.path)
        except Problem:
            content = None
        if content == self.content:
            return
        self.content, self._lines = content, []
        for number, line in enumerate((content or b"").decode("utf-8-sig", "replace").splitlines(), 1):
            if line.strip() and not line.lstrip().startswith("#"):
                try:
                    self._lines.append(asyncssh.import_authorized_keys(line))
                except ValueError:
                    log.warning(
                        "%s, line %d, is not a public key in UTF-8, and is passed over", self.path, number
                    )

    def admits(self, key: SSHKey, address: str) -> bool:
        return any(line.validate(key, address, address) is not None for line in self._lines)

    def add(self, key: SSHKey) -> None:
        with disk.locked(self.path):
            lines = (disk.read(self.path) or b"").splitlines()
            line = b"%s %s" % (key.export_public_key().strip(), key.get_fingerprint().encode())
            disk.replace(self.path, b"\n".join((*lines, line, b"")))


class Auth:
    def __init__(self, folder: Path, database: Database, allow: Path | None, any_key: bool) -> None:
        self.enrolled = KeyList(folder / "enrolled_keys")
        self._lists = [self.enrolled, *([KeyList(allow)] if allow else [])]
        self._database, self._any_key = database, any_key
        self.reread()
        self._known = [each.content for each in self._lists]

    def __len__(self) -> int:
        return sum(map(len, self._lists))

    def reread(self) -> None:
        for each in self._lists:
            each.reread()

    def has_changed(self) -> bool:
        """Whether a list of keys has changed since this was last asked."""
        self.reread()
        known, self._known = self._known, [each.content for each in self._lists]
        return known != self._known

    def admits(self, key: SSHKey, address: str) -> bool:
        return self._any_key or any(each.admits(key, address) for each in self._lists)

    def would_enrol(self, code: str) -> bool:
        return self._database.knows_code(code)

    def enrol(self, code: str, key: SSHKey) -> bool:
        """Spends an invitation code to admit a key. Returns False if someone else has just used it."""
        if spent := self._database.spend_code(code):
            self.enrolled.add(key)
            self.reread()
        return spent
