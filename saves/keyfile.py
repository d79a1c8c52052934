"""The identity as a file, with or without a passphrase."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import Literal

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id

from engine.errors import Problem
from engine.values import Value
from saves.errors import BadFile
from saves.hashing import digest
from saves.keys import Identity

_SALT_BYTES = 16
# Each salt gives a key that encrypts one secret only.
_NONCE = bytes(12)


class _KeyFile(Value, frozen=True, omit_defaults=True):
    """The stored key, encrypted if it has a `salt`. `check` tells a damaged key from a wrong passphrase."""

    format: Literal[1]
    secret: bytes
    check: bytes
    salt: bytes = b""


def encode(identity: Identity, passphrase: str = "") -> bytes:
    salt = secrets.token_bytes(_SALT_BYTES) if passphrase else b""
    secret = _cipher(passphrase, salt).encrypt(_NONCE, identity.secret, None) if salt else identity.secret
    return msgspec.json.encode(_KeyFile(1, secret, _check(secret, salt), salt)) + b"\n"


def is_locked(content: bytes, path: str) -> bool:
    return bool(_parse(content, path).salt)


def decode(content: bytes, path: str, ask_passphrase: Callable[[], str]) -> Identity:
    stored = _parse(content, path)
    if not stored.salt:
        return Identity(stored.secret)
    try:
        return Identity(_cipher(ask_passphrase(), stored.salt).decrypt(_NONCE, stored.secret, None))
    except InvalidTag:
        raise Problem("wrong_passphrase", path=path) from None


def _parse(content: bytes, path: str) -> _KeyFile:
    try:
        stored = msgspec.json.decode(content, type=_KeyFile)
    except ValueError:
        raise BadFile("key_damaged", path=path) from None
    sizes = (len(stored.secret), len(stored.salt))
    if sizes not in ((32, 0), (48, _SALT_BYTES)) or stored.check != _check(stored.secret, stored.salt):
        raise BadFile("key_damaged", path=path)
    return stored


def _cipher(passphrase: str, salt: bytes) -> ChaCha20Poly1305:
    kdf = Argon2id(salt=salt, length=32, iterations=3, lanes=4, memory_cost=64 * 1024)
    return ChaCha20Poly1305(kdf.derive(unicodedata.normalize("NFC", passphrase).encode(errors="replace")))


def _check(secret: bytes, salt: bytes) -> bytes:
    return digest("key check", salt + secret)[:6]
