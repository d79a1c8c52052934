"""Reads public keys as people send them: in OpenSSH's form, with any comment, or as PuTTYgen saves them."""

import re
from typing import NamedTuple

import asyncssh
from asyncssh import SSHAuthorizedKeys, SSHKey

from engine.errors import Problem

_KEY = re.compile(r"((?:sk-)?(?:ssh|ecdsa)-[\w.@-]+)\s+(AAAA[A-Za-z0-9+/]+=*)", re.ASCII)
_OPTION = re.compile(r'([^=,\s]+)(?:="((?:\\"|[^"])*)")?')
_ADDRESSES = re.compile(r"[!*?,./\d]*(?:[!*?,./\da-f]*:[!*?,./:\da-f]*)?", re.IGNORECASE)
# A key on several lines: a public one, or a private one that was sent by mistake.
_BLOCK = re.compile(
    r"^\s*---- BEGIN SSH2 PUBLIC KEY ----$(?P<public>.*?)^---- END SSH2 PUBLIC KEY ----"
    r"|^-+ ?BEGIN [A-Z0-9 ]*PRIVATE KEY.*?^-+ ?END [^\n]*|^PuTTY-User-Key-File-.*?^Private-MAC:[^\n]*"
    r"|(?P<line>[^\n]+)",
    re.MULTILINE | re.DOTALL,
)
_FEATURES = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
# The host offers none of what these allow or forbid, apart from the terminal, which it must have.
_HARMLESS = {
    "restrict",
    "pty",
    "permitopen",
    "permitlisten",
    *_FEATURES,
    *(f"no-{each}" for each in _FEATURES),
}


class Listed(NamedTuple):
    """A key, and the terms on which its line admits it."""

    key: SSHKey
    terms: SSHAuthorizedKeys


def read(content: bytes) -> tuple[list[Listed], list[Problem]]:
    """The keys of a file, and what is wrong with each line that admits nobody."""
    text, keys, faults = content.decode("utf-8-sig", "replace").replace("\r\n", "\n"), [], []
    for found in _BLOCK.finditer(text):
        line = (found["line"] or "").strip()
        try:
            if found["public"]:
                keys.append(_of_block(found["public"]))
            elif found["line"] is None:
                raise Problem("key_is_private")
            elif line and not line.startswith("#"):
                keys.append(_of_line(line))
        except Problem as cause:
            number = text.count("\n", 0, found.end() - len(found[0].lstrip())) + 1
            faults.append(Problem("bad_key_line", line=number, cause=cause))
    return keys, faults


def _of_block(inside: str) -> Listed:
    # Only the comment can hold anything but ASCII.
    block = f"---- BEGIN SSH2 PUBLIC KEY ----{inside}---- END SSH2 PUBLIC KEY ----\n".encode(
        "ascii", "replace"
    )
    try:
        return _of_line(asyncssh.import_public_key(block).export_public_key().decode())
    except ValueError:
        raise Problem("key_unreadable") from None


def _of_line(line: str) -> Listed:
    if not (found := _KEY.search(line)):
        raise Problem("key_unreadable")
    # With no comment between them, the second key's type reads as the end of the first key.
    if _KEY.search(line, found.start(2)):
        raise Problem("keys_run_together")
    options, key = line[: found.start()], " ".join(found.groups())
    for name, value in _OPTION.findall(options):
        if name.lower() == "from" and not _ADDRESSES.fullmatch(value):
            raise Problem("key_from_name")
        if name.lower() not in (*_HARMLESS, "from", "expiry-time"):
            raise Problem("key_option", option=name[:40])
    try:
        return Listed(asyncssh.import_public_key(key), asyncssh.import_authorized_keys(options + key))
    except ValueError:
        raise Problem("key_unreadable") from None
