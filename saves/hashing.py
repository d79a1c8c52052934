"""The one way that values are joined before they are hashed, signed or derived from."""

from cryptography.hazmat.primitives.hashes import SHA256, Hash

_SHA256 = SHA256()


def frame(purpose: str, *parts: bytes | int) -> bytes:
    """Joins the parts, each after its length, so that no two lists of parts give the same bytes."""
    pieces = []
    for part in (b"regalia/1/" + purpose.encode(), *parts):
        piece = part if isinstance(part, bytes) else b"%d" % part
        pieces += [len(piece).to_bytes(4), piece]
    return b"".join(pieces)


def digest(purpose: str, *parts: bytes | int) -> bytes:
    return Hash.hash(_SHA256, frame(purpose, *parts))
