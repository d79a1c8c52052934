"""The texts inside whatever a player saved: a mail, an mbox, an .emlx, a zip, or one of these in another."""

import html
import io
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import islice
from typing import TYPE_CHECKING

from saves.errors import BadFile

if TYPE_CHECKING:
    from email.message import Message

MOST_MAIL_PARTS = 200
MOST_ITEMS = 2_000  # mails, their parts and the members of zips, together
MOST_DEPTH = 8
MOST_BYTES = 48 * 2**20  # of all that is decoded or decompressed

_PAGE = re.compile(rb"<(html|div|br)[ />]", re.IGNORECASE)
_BREAK = re.compile(rb"<(?:br|div|p)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(rb"<[^<>]*>")
_MBOX_LINE = re.compile(rb"^From [^\n]*\n(?=[!-9;-~]{1,80}:)", re.MULTILINE)
_EMLX_LINE = re.compile(rb"\d{1,10} *\r?\n(?=[!-9;-~]{1,80}:)")
_START = re.compile(rb"BEGIN[^A-Za-z]{1,2}REGALIA|(?:regalia|Regalia|REGALIA)\d-")
_NAME_MARK = re.compile(rb"[^>|:]*[>|:]")
_MOST_NAMES, _LONGEST_NAME = 16, 80
_DOCUMENTS = {"word/document.xml": "Word", "META-INF/manifest.xml": "OpenDocument"}
_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


class Role(IntEnum):
    """How surely a text is what the sender meant to send, and not a copy that a mail program made."""

    COPY = 0
    BODY = 1
    ATTACHMENT = 2


@dataclass
class Item:
    """One mail with all that is attached to it, or one file that is no mail."""

    texts: list[tuple[Role, bytes]] = field(default_factory=list)
    unread: list[BadFile] = field(default_factory=list)  # why some of it could not be looked into


def items(data: bytes) -> list[Item]:
    """Each mail or file in the data. Raises if there is too much of it."""
    unpacker = _Unpacker()
    unpacker.open(data, Role.BODY, 0, None)
    return unpacker.items


def without_names(text: bytes) -> bytes:
    """Turns the marks of a quotation by name, such as "Bo>", into plain ones.

    They are learnt from what stands before the start of a turn file or a contact card on its line.
    """
    marks: dict[bytes, None] = {}
    for start in islice(_START.finditer(text), 4 * _MOST_NAMES):
        before = re.split(rb"[\r\n]", text[max(0, start.start() - 2 * _LONGEST_NAME) : start.start()])[-1]
        for mark in map(bytes.strip, _NAME_MARK.findall(before)):
            if mark[-2:-1].strip() and len(mark) <= _LONGEST_NAME and b"--" not in mark:
                # Re-wrapping may have put other words before the name.
                marks |= dict.fromkeys((mark, mark.split()[-1]))
    for mark in sorted(islice(marks, _MOST_NAMES), key=len, reverse=True):
        text = text.replace(mark, b">")
    return text


class _Unpacker:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._count = self._size = 0

    def open(self, data: bytes, role: Role, depth: int, mail: Item | None) -> None:
        """Looks into some data, which may be a part of a `mail`."""
        self._spend(count=1)
        if depth > MOST_DEPTH:
            raise BadFile("nested_too_deep", most=MOST_DEPTH)
        if data.startswith((b"PK\3\4", b"PK\5\6")):
            self._open_zip(data, depth, mail)
            return
        # What is looked for is ASCII, so UTF-16 only adds a byte-order mark and zeros.
        text = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \r\n")
        if data.startswith(_OFFICE):
            self._refuse_rich(text, "Outlook .msg" if b"__substg1.0_" in text else "Word", depth, mail)
        elif text.startswith(b"{\\rtf"):
            self._refuse_rich(text, "RTF", depth, mail)
        elif _MBOX_LINE.match(text):
            for each in _MBOX_LINE.split(text, MOST_ITEMS + 1)[1:]:
                self.open(each, role, depth + 1, None)
        elif length := _EMLX_LINE.match(text):
            # The length is wrong once line ends are converted, so the mail ends where Apple's notes begin.
            message, notes, rest = text[length.end() :].rpartition(b"<?xml")
            self.open(message if b"<plist" in rest else message + notes + rest, role, depth + 1, mail)
        elif _is_mail(text):
            self._open_mail(text, depth, self._item(mail))
        elif _PAGE.search(text):
            self._add_page(text, role, self._item(mail))
        else:
            self._item(mail).texts.append((role, without_names(text)))

    def _item(self, mail: Item | None) -> Item:
        if mail is None:
            self.items.append(mail := Item())
        return mail

    def _spend(self, count: int = 0, size: int = 0) -> None:
        self._count += count
        self._size += size
        if self._count > MOST_ITEMS:
            raise BadFile("too_many_items", most=MOST_ITEMS)
        if self._size > MOST_BYTES:
            raise BadFile("unpacks_too_large", most=MOST_BYTES)

    def _refuse_rich(self, text: bytes, kind: str, depth: int, mail: Item | None) -> None:
        # A document that only travels beside a turn file is nothing to complain of.
        if not depth or _START.search(text):
            self._item(mail).unread.append(BadFile("rich_text", kind=kind))

    def _open_zip(self, data: bytes, depth: int, mail: Item | None) -> None:
        # Slow to import, and the lobby starts without it.
        import zipfile

        # Counted first, since opening a zip reads its whole list.
        if data.count(b"PK\1\2") > MOST_ITEMS:
            raise BadFile("too_many_items", most=MOST_ITEMS)
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = {each.filename: each for each in archive.infolist()}
                main = next((name for name in _DOCUMENTS if name in members), None)
                wanted = [members.get("content.xml", members[main])] if main else archive.infolist()
                self._spend(size=sum(each.file_size for each in wanted))
                contents = []
                for each in wanted:
                    # `zipfile` cannot stop the other methods at the size that was declared.
                    if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                        raise NotImplementedError
                    with archive.open(each) as member:
                        contents.append(member.read(each.file_size))
        except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, EOFError, OverflowError):
            self._item(mail).unread.append(BadFile("zip_unreadable"))
            return
        if main:
            self._refuse_rich(contents[0], _DOCUMENTS[main], depth, mail)
            return
        for content in contents:
            self.open(content, Role.ATTACHMENT, depth + 1, mail)

    def _open_mail(self, text: bytes, depth: int, mail: Item) -> None:
        from email.parser import BytesParser

        if max(text.count(b"\n--"), text.lower().count(b"content-type")) > MOST_MAIL_PARTS:
            mail.unread.append(BadFile("too_many_parts", most=MOST_MAIL_PARTS))
            return
        # A space that an editor leaves on an empty line would join the headers to the body.
        text = b"\n".join(map(bytes.rstrip, text.splitlines()))
        try:
            parts = list(_parts(BytesParser().parsebytes(text)))
        except (TypeError, ValueError, LookupError):
            # The parser raises these on some malformed parameters.
            mail.unread.append(BadFile("mail_unreadable"))
            return
        for role, content in parts:
            if role is Role.COPY:
                self._spend(count=1, size=len(content))
                self._add_page(content.replace(b"\0", b""), role, mail)
            else:
                self._spend(size=len(content))
                self.open(content, role, depth + 1, mail)

    def _add_page(self, page: bytes, role: Role, item: Item) -> None:
        try:
            text = html.unescape(_TAG.sub(b"", _BREAK.sub(b"\n", page)).decode("latin-1"))
        except ValueError:
            item.unread.append(BadFile("mail_unreadable"))
        else:
            item.texts.append((role, without_names(text.encode())))


def _is_mail(text: bytes) -> bool:
    # Slow to import, and the lobby starts without reading any mail.
    from email.parser import BytesHeaderParser

    head = re.split(rb"-----BEGIN|\n\r?\n", text[: 2**17], maxsplit=1)[0]
    headers = BytesHeaderParser().parsebytes(head)
    return "content-type" in headers or "content-transfer-encoding" in headers


def _parts(message: "Message") -> Iterator[tuple[Role, bytes]]:
    """The decoded parts of a mail. A page of HTML is the one kind that is a `COPY`."""
    from base64 import b64decode

    for part in message.walk():
        kind, content = part.get_content_type(), part.get_payload(decode=True)
        if isinstance(content, bytes):
            is_body = kind == "text/plain" and not part.get_filename()
            yield Role.COPY if kind == "text/html" else Role.BODY if is_body else Role.ATTACHMENT, content
        elif kind == "message/rfc822" and str(part["content-transfer-encoding"]).lower() == "base64":
            # MIME forbids this, so the parser takes the letters for the text of a mail with no headers.
            yield Role.ATTACHMENT, b64decode(str(list(part.walk())[-1].get_payload()) + "==")
