"""Bytes as short ASCII lines that survive mail programs, editors and shells."""

import binascii
import html
import re
import string
from base64 import b64encode
from typing import TYPE_CHECKING

from saves.errors import BadFile

if TYPE_CHECKING:
    from email.message import Message

TURN_FILE, KEY = "TURN FILE", "PRIVATE KEY"
MOST_BLOCKS = 100
MOST_MAIL_PARTS = 200

_WIDTH = 60
_ALPHABET = (string.ascii_letters + string.digits + "+/").encode()
# Whatever else a block picks up on its way is dropped: line ends, quote marks, no-break spaces, long dashes.
_NOISE = bytes(set(range(256)) - set(_ALPHABET))
_PAGE = re.compile(rb"<(html|div|br)[ />]", re.IGNORECASE)
_TAG = re.compile(rb"<[^<>]*>")


def wrap(content: bytes, label: str = TURN_FILE) -> str:
    # No padding, since quoted-printable would rewrite it.
    text = b64encode(content).decode().rstrip("=")
    lines = (text[at : at + _WIDTH] for at in range(0, len(text), _WIDTH))
    return "\n".join([f"-----BEGIN REGALIA {label}-----", *lines, f"-----END REGALIA {label}-----", ""])


def blocks(data: bytes, label: str = TURN_FILE) -> list[bytes | None]:
    """The content of each block in a file, a pasted text or a whole mail. None for one that is cut short."""
    begin, end = (f"{edge}REGALIA{label}".replace(" ", "").encode() for edge in ("BEGIN", "END"))
    found: dict[bytes | None, None] = {}
    for text in _texts(data):
        before, *pieces = text.translate(None, _NOISE).split(begin, MOST_BLOCKS + 1)
        if len(found) + len(pieces) > MOST_BLOCKS:
            raise BadFile("too_many_blocks", most=MOST_BLOCKS)
        if end in before:
            found[None] = None
        for piece in pieces:
            letters, ended, _ = piece.partition(end)
            found[_decode(letters) if ended else None] = None
    return list(found)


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


def _texts(data: bytes) -> list[bytes]:
    # Slow to import, and the lobby starts without reading any mail.
    from email.parser import BytesHeaderParser, BytesParser

    # Armour is ASCII, so UTF-16 only adds a byte-order mark and zeros.
    data = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \r\n")
    headers = BytesHeaderParser().parsebytes(data[: 2**17].partition(b"-----BEGIN")[0])
    if "content-type" not in headers and "content-transfer-encoding" not in headers:
        return [_without_tags(data) if _PAGE.search(data) else data]
    if max(data.count(b"\n--"), data.lower().count(b"content-type")) > MOST_MAIL_PARTS:
        raise BadFile("too_many_parts", most=MOST_MAIL_PARTS)
    try:
        return [_text_of(part) for part in BytesParser().parsebytes(data).walk() if not part.is_multipart()]
    except (TypeError, ValueError, LookupError):
        # The parser raises these on some malformed parameters.
        raise BadFile("mail_unreadable") from None


def _text_of(part: "Message") -> bytes:
    text = part.get_payload(decode=True)
    assert isinstance(text, bytes)
    return _without_tags(text) if part.get_content_type() == "text/html" else text


def _without_tags(page: bytes) -> bytes:
    try:
        return html.unescape(_TAG.sub(b"", page).decode("latin-1")).encode()
    except ValueError:
        raise BadFile("mail_unreadable") from None
