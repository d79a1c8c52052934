"""A device's identity: one secret, from which every key, salt and dice value is derived."""

import secrets
from pathlib import Path
from typing import Annotated, Literal, Self, TypeAlias

import msgspec
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from engine.values import Value
from saves import disk
from saves.errors import BadFile
from saves.hashing import digest, frame

Bytes32: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]


class Holder(Value, frozen=True):
    """The public keys of a device that holds seats."""

    signing: Bytes32
    reading: Bytes32

    def signed(self, message: bytes, signature: bytes) -> bool:
        try:
            Ed25519PublicKey.from_public_bytes(self.signing).verify(signature, message)
        except InvalidSignature:
            return False
        return True


class _KeyFile(Value, frozen=True):
    """`check` tells a damaged key from a different one."""

    format: Literal[1]
    secret: Bytes32
    check: bytes


class Identity:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self._signing = Ed25519PrivateKey.from_private_bytes(self.derive("signing key"))
        self.reading_key = X25519PrivateKey.from_private_bytes(self.derive("reading key"))
        self.holder = Holder(
            self._signing.public_key().public_bytes_raw(), self.reading_key.public_key().public_bytes_raw()
        )

    def derive(self, purpose: str, *parts: bytes | int, length: int = 32) -> bytes:
        return HKDFExpand(SHA256(), length, frame(purpose, *parts)).derive(self._secret)

    def sign(self, message: bytes) -> bytes:
        return self._signing.sign(message)

    @classmethod
    def load(cls, path: Path) -> Self | None:
        if (content := disk.read(path)) is None:
            return None
        try:
            stored = msgspec.json.decode(content, type=_KeyFile)
        except ValueError:
            raise BadFile("key_damaged", path=str(path)) from None
        if stored.check != _check(stored.secret):
            raise BadFile("key_damaged", path=str(path))
        return cls(stored.secret)

    @classmethod
    def load_or_make(cls, path: Path) -> Self:
        with disk.locked(path):
            if identity := cls.load(path):
                return identity
            secret = secrets.token_bytes(32)
            disk.replace(path, msgspec.json.encode(_KeyFile(1, secret, _check(secret))) + b"\n")
            return cls(secret)


def _check(secret: bytes) -> bytes:
    return digest("key check", secret)[:6]
