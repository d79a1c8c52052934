"""The one way that values are joined before they are hashed, signed or derived from."""

from cryptography.hazmat.primitives.hashes import SHA256, Hash


def frame(purpose: str, *parts: bytes | int) -> bytes:
    """Each part carries its length, so no two lists of parts give the same bytes."""
    pieces = (b"regalia/1/" + purpose.encode(), *(b"%d" % p if isinstance(p, int) else p for p in parts))
    return b"".join(len(piece).to_bytes(4, "big") + piece for piece in pieces)


def digest(purpose: str, *parts: bytes | int) -> bytes:
    hasher = Hash(SHA256())
    hasher.update(frame(purpose, *parts))
    return hasher.finalize()
