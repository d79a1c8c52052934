"""The encrypted file: a compressed payload under a fresh key, wrapped to each reader."""

import zlib
from collections.abc import Sequence

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from saves.errors import BadFile
from saves.hashing import digest, frame
from saves.keys import Holder, Identity

MAGIC = b"REGALIA"
FORMAT = 1
MOST_UNPACKED_BYTES = 64 * 2**20

_INFO = frame("envelope")
_WRAP_BYTES = 80
_CHECK_BYTES = 8
# Each key encrypts one payload only.
_NONCE = bytes(12)


def close(payload: bytes, readers: Sequence[Holder], compression: int = zlib.Z_DEFAULT_COMPRESSION) -> bytes:
    key = ChaCha20Poly1305.generate_key()
    wraps = (each.encrypt(key, _INFO) for each in readers)
    preamble = MAGIC + bytes([FORMAT, len(readers)]) + b"".join(wraps)
    sealed = preamble + ChaCha20Poly1305(key).encrypt(_NONCE, zlib.compress(payload, compression), preamble)
    return sealed + _check(sealed)


def unseal(envelope: bytes, identity: Identity, most: int = MOST_UNPACKED_BYTES) -> bytes:
    sealed, start = envelope[:-_CHECK_BYTES], len(MAGIC) + 2
    if len(sealed) < start or not sealed.startswith(MAGIC) or envelope[-_CHECK_BYTES:] != _check(sealed):
        raise BadFile("file_damaged")
    version, readers = sealed[len(MAGIC) : start]
    if version != FORMAT:
        raise BadFile("file_too_new", found=version, known=FORMAT)
    end = start + readers * _WRAP_BYTES
    key = _unwrap([sealed[at : at + _WRAP_BYTES] for at in range(start, end, _WRAP_BYTES)], identity)
    unpacker = zlib.decompressobj()
    try:
        packed = ChaCha20Poly1305(key).decrypt(_NONCE, sealed[end:], sealed[:end])
        payload = unpacker.decompress(packed, most + 1)
    except (InvalidTag, ValueError, zlib.error):
        raise BadFile("file_damaged") from None
    if len(payload) > most:
        raise BadFile("file_too_large", most=most)
    return payload


def _unwrap(wraps: list[bytes], identity: Identity) -> bytes:
    for wrap in wraps:
        if (key := identity.decrypt(wrap, _INFO)) is not None:
            return key
    raise BadFile("file_not_ours")


def _check(sealed: bytes) -> bytes:
    """A checksum that tells a damaged file from a newer one or another key's. It protects nothing."""
    return digest("envelope check", sealed)[:_CHECK_BYTES]
