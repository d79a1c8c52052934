"""Bytes as short ASCII lines that survive mail programs, editors and shells."""

import binascii
import re
import string
from base64 import b64encode
from typing import NamedTuple, TypeAlias

from saves import unpacking
from saves.errors import BadFile
from saves.unpacking import Role

TURN_FILE, KEY = "TURN FILE", "PRIVATE KEY"
MOST_BLOCKS = 100
MOST_MAIL_PARTS = unpacking.MOST_MAIL_PARTS

_WIDTH = 60
_ALPHABET = (string.ascii_letters + string.digits + "+/").encode()
# Whatever else a block picks up on its way is dropped: line ends, quote marks, no-break spaces, long dashes.
_NOISE = bytes(set(range(256)) - set(_ALPHABET))
_QUOTED_LINE = re.compile(rb"^[ \t]*>.*", re.MULTILINE)

# The content of a block, or None for one that is cut short.
Block: TypeAlias = bytes | None


class Found(NamedTuple):
    """The blocks in one mail or file, each with the highest role that it has there."""

    blocks: dict[Block, Role]
    unread: list[BadFile]


def wrap(content: bytes, label: str = TURN_FILE) -> str:
    # No padding, since quoted-printable would rewrite it.
    text = b64encode(content).decode().rstrip("=")
    lines = (text[at : at + _WIDTH] for at in range(0, len(text), _WIDTH))
    return "\n".join([f"-----BEGIN REGALIA {label}-----", *lines, f"-----END REGALIA {label}-----", ""])


def blocks(data: bytes, label: str = TURN_FILE) -> list[Block]:
    """Each block in a file, a pasted text or saved mail. Raises if the only place for one cannot be read."""
    found = search(data, label)
    contents = list(dict.fromkeys(block for each in found for block in each.blocks))
    unread = [problem for each in found for problem in each.unread]
    if unread and not contents:
        raise unread[0]
    return contents


def search(data: bytes, label: str = TURN_FILE) -> list[Found]:
    """The blocks of each mail or file in the data."""
    results, distinct = [], set[Block]()
    for item in unpacking.items(data):
        roles: dict[Block, Role] = {}
        for role, text in item.texts:
            every = _blocks_in(text, label)
            unquoted = _blocks_in(_QUOTED_LINE.sub(b"", text), label) if len(every) > 1 else every
            for block in every:
                roles[block] = max(roles.get(block, Role.COPY), role if block in unquoted else Role.COPY)
            distinct.update(every)
            if len(distinct) > MOST_BLOCKS:
                raise BadFile("too_many_blocks", most=MOST_BLOCKS)
        results.append(Found(roles, item.unread))
    return results


def _blocks_in(text: bytes, label: str) -> list[Block]:
    begin, end = (f"{edge}REGALIA{label}".replace(" ", "").encode() for edge in ("BEGIN", "END"))
    before, *pieces = text.translate(None, _NOISE).split(begin, MOST_BLOCKS + 1)
    if len(pieces) > MOST_BLOCKS:
        raise BadFile("too_many_blocks", most=MOST_BLOCKS)
    found: list[Block] = [None] if end in before else []
    for piece in pieces:
        letters, ended, _ = piece.partition(end)
        found.append(_decode(letters) if ended else None)
    return found


def is_one_block(data: bytes, label: str = TURN_FILE) -> bool:
    """Whether a file is one block as `wrap` lays it out, with no other text before, in or after it."""
    lines = data.removeprefix(b"\xef\xbb\xbf").strip().splitlines()
    begin, end = (f"-----{edge} REGALIA {label}-----".encode() for edge in ("BEGIN", "END"))
    if len(lines) < 3 or (lines[0], lines[-1]) != (begin, end):
        return False
    *full, last = lines[1:-1]
    is_laid_out = all(len(line) == _WIDTH for line in full) and len(last) <= _WIDTH
    return is_laid_out and not b"".join(lines[1:-1]).translate(None, _ALPHABET)


def _decode(letters: bytes) -> bytes:
    if len(letters) % 4 == 1:
        # A letter too many is left for the content's own check to report.
        letters += b"A"
    return binascii.a2b_base64(letters + b"==")
