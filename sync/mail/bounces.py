"""Reading a server's report that a mail did not arrive."""

import re
from email.message import Message
from email.parser import BytesHeaderParser, BytesParser
from email.utils import parseaddr
from typing import NamedTuple

from saves import cards

# A report's own words come first, and the returned mail after them.
_MOST_BYTES = 2**16
_THREAD = re.compile(rb"X-Regalia-Game: ([0-9a-f]{24})|([0-9a-f]{24})@regalia\.invalid", re.IGNORECASE)
_RETURNED_MAIL = re.compile(r"^(Return-Path|Received|X-Regalia-Game|From):", re.MULTILINE | re.IGNORECASE)
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w.-]{1,253}\w")
_REPLY = re.compile(r"\b[45]\d\d[ -].{0,160}")


class Bounce(NamedTuple):
    thread: str  # of the game whose mail it was, or empty
    failures: dict[str, str]  # each address, with what its server said. A mere delay has none.


def read(data: bytes) -> Bounce | None:
    """The report that a mail holds, or None for any other mail."""
    data = data[:_MOST_BYTES]
    headers = BytesHeaderParser().parsebytes(data)
    sender = parseaddr(str(headers["From"] or "")[:500])[1].partition("@")[0].lower()
    is_report = headers.get_content_type() == "multipart/report"
    if not (is_report or sender == "mailer-daemon" or "X-Failed-Recipients" in headers):
        return None
    try:
        parts = list(BytesParser().parsebytes(data).walk())
    except RecursionError:
        return None
    thread = _THREAD.search(data)
    failures = _reported(parts) if is_report else _told(headers, parts)
    return Bounce(
        (thread[1] or thread[2]).decode().lower() if thread else "",
        {
            address: " ".join(said.split())[:200]
            for address, said in failures.items()
            if cards.is_address(address)
        },
    )


def _reported(parts: list[Message]) -> dict[str, str]:
    """The failures in a report of RFC 3464."""
    found = {}
    for part in parts:
        if str(part["Action"]).strip().lower().startswith("failed"):
            # The address as it was given, since the final one may be where it was forwarded to.
            recipient = str(part["Original-Recipient"] or part["Final-Recipient"])
            said = str(part["Diagnostic-Code"] or part["Status"] or "?").split(";", 1)[-1]
            found[recipient.rpartition(";")[2].strip(" <>")] = said
    return found


def _told(headers: Message, parts: list[Message]) -> dict[str, str]:
    """The failures in a report that is only text, as Exim and qmail write."""
    text = next((str(part.get_payload()) for part in parts if not part.is_multipart()), "")
    words = _RETURNED_MAIL.split(text, maxsplit=1)[0]
    if re.search("delay|warning", str(headers["Subject"]), re.IGNORECASE):
        return {}
    reply = _REPLY.search(words)
    addresses = _ADDRESS.findall(str(headers["X-Failed-Recipients"] or words))
    return dict.fromkeys(addresses, reply[0] if reply else "?")
