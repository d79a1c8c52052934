"""A device's identity: one secret, from which every key, salt and dice value is derived."""

from base64 import b32encode
from functools import lru_cache
from typing import Annotated, TypeAlias

import msgspec
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives import hpke
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDFExpand

from engine.values import Value
from saves.hashing import digest, frame

Bytes32: TypeAlias = Annotated[bytes, msgspec.Meta(min_length=32, max_length=32)]

_PRIME = 2**255 - 19
_SUITE = hpke.Suite(hpke.KEM.X25519, hpke.KDF.HKDF_SHA256, hpke.AEAD.CHACHA20_POLY1305)
_verifier = lru_cache(maxsize=64)(Ed25519PublicKey.from_public_bytes)


class Holder(Value, frozen=True):
    """The public keys of a device that holds seats."""

    signing: Bytes32
    reading: Bytes32

    @property
    def fingerprint(self) -> str:
        """An 80-bit hash of the keys, for people to compare."""
        letters = b32encode(digest("fingerprint", self.signing, self.reading)[:10]).decode()
        return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))

    def signed(self, message: bytes, signature: bytes) -> bool:
        try:
            _verifier(self.signing).verify(signature, message)
        except InvalidSignature:
            return False
        return True

    def encrypt(self, message: bytes, context: bytes) -> bytes:
        return _SUITE.encrypt(message, X25519PublicKey.from_public_bytes(self.reading), context)

    def is_sound(self) -> bool:
        """Whether both keys have large order. With a small one, encryption fails and anything is signed."""
        y = int.from_bytes(self.signing, "little") % 2**255
        # The signing key's point on the Montgomery curve, as RFC 7748 maps it.
        u = (1 + y) * pow(1 - y, _PRIME - 2, _PRIME) % _PRIME
        return _has_large_order(self.reading) and _has_large_order(u.to_bytes(32, "little"))


@lru_cache(maxsize=256)
def _has_large_order(point: bytes) -> bool:
    try:
        X25519PrivateKey.generate().exchange(X25519PublicKey.from_public_bytes(point))
    except ValueError:
        return False
    return True


class Identity:
    def __init__(self, secret: bytes) -> None:
        self.secret = secret
        self._signing = Ed25519PrivateKey.from_private_bytes(self.derive("signing key"))
        self._reading = X25519PrivateKey.from_private_bytes(self.derive("reading key"))
        self.holder = Holder(
            self._signing.public_key().public_bytes_raw(), self._reading.public_key().public_bytes_raw()
        )

    def derive(self, purpose: str, *parts: bytes | int, length: int = 32) -> bytes:
        return HKDFExpand(SHA256(), length, frame(purpose, *parts)).derive(self.secret)

    def sign(self, message: bytes) -> bytes:
        return self._signing.sign(message)

    def decrypt(self, box: bytes, context: bytes) -> bytes | None:
        """The message in a box, or None unless it was encrypted to this key, in this context."""
        try:
            return _SUITE.decrypt(box, self._reading, context)
        except (InvalidTag, ValueError):
            return None
