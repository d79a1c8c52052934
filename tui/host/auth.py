"""Who may come in: the host's own key, the lists of admitted keys, and invitation codes."""

import logging
from pathlib import Path

import asyncssh
from asyncssh import SSHAuthorizedKeys, SSHKey

from engine.errors import Problem
from saves import disk
from sync.device.faults import report
from sync.hosting.database import Code
from sync.hosting.host import Host
from tui.host import key_files
from tui.text.problems import explain
from tui.text.translator import translator_for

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
    """A file of public keys. If it cannot be read, it admits nobody."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content: bytes | None = b""
        self.keys: dict[str, list[SSHAuthorizedKeys]] = {}

    def reread(self) -> None:
        try:
            content = disk.read(self.path)
        except Problem as problem:
            content = None
            if self.content is not None:
                report("a list of keys admits nobody", problem)
        if content == self.content:
            return
        listed, faults = key_files.read(content or b"")
        keys: dict[str, list[SSHAuthorizedKeys]] = {}
        for key, terms in listed:
            keys.setdefault(key.get_fingerprint(), []).append(terms)
        self.content, self.keys = content, keys
        for fault in faults:
            log.warning("%s, %s", self.path, explain(translator_for("en"), fault))

    def admits(self, key: SSHKey, address: str) -> bool:
        lines = self.keys.get(key.get_fingerprint(), ())
        return any(line.validate(key, address, address) is not None for line in lines)

    def add(self, key: SSHKey) -> None:
        with disk.locked(self.path):
            lines = (disk.read(self.path) or b"").splitlines()
            line = b"%s %s" % (key.export_public_key().strip(), key.get_fingerprint().encode())
            disk.replace(self.path, b"\n".join((*lines, line, b"")))


def enrolled_keys(folder: Path) -> KeyList:
    return KeyList(folder / "enrolled_keys")


class Auth:
    def __init__(self, host: Host, allow: Path | None, any_key: bool) -> None:
        self.enrolled = enrolled_keys(host.folder)
        self._lists = [self.enrolled, *([KeyList(allow)] if allow else [])]
        self._database, self._members, self._any_key = host.database, host.members, any_key
        self.reread()

    def __len__(self) -> int:
        return sum(
            not self._members.is_retired(key) for key in {key for each in self._lists for key in each.keys}
        )

    def reread(self) -> None:
        for each in self._lists:
            each.reread()

    def admits(self, key: SSHKey, address: str) -> bool:
        if self._members.is_retired(key.get_fingerprint()):
            return False
        return self._any_key or any(each.admits(key, address) for each in self._lists)

    def why_not(self, key: SSHKey) -> str:
        """For the log."""
        if self._members.is_retired(key.get_fingerprint()):
            return "the key was revoked or replaced"
        if any(key.get_fingerprint() in each.keys for each in self._lists):
            return "the key is listed, but it did not sign, or its line's from= or expiry-time= refuses it"
        return "no listed key, and no good invitation code"

    def code_for(self, username: str, key: SSHKey, address: str) -> Code | None:
        """The code that a user name is, unless this key has no use for it."""
        code, owner = self._database.find_code(username), self._members.with_key(key.get_fingerprint())
        if code is None or self._members.is_retired(key.get_fingerprint()):
            return None
        if code.member:
            return None if owner else code
        return None if self.admits(key, address) else code

    def enrol(self, code: Code, key: SSHKey) -> bool:
        """Spends a code to admit a key. Returns False if someone else has just used it."""
        if spent := self._database.spend_code(code):
            if code.member:
                self._members.add_key(code.member, key.get_fingerprint())
            self.enrolled.add(key)
            self.reread()
        return spent
