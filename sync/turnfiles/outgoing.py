"""Writing a game's turn file for the player to pass on, bare or inside a draft of a mail."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from engine.errors import Problem
from saves import armour, cards, disk
from saves.cards import Card
from saves.errors import CannotWrite
from saves.hashing import digest
from saves.names import is_unseen
from saves.turnfile import EXTENSION
from sync.any_table import AnyTable
from sync.home import Home
from sync.table import Table
from sync.table.exchange import OutgoingFile

if TYPE_CHECKING:
    from email.message import EmailMessage


class MailText(NamedTuple):
    subject: str
    body: str
    html: str = ""  # the same as a page, if there is one


class Attachment(NamedTuple):
    stem: str
    text: str


# Words a mail. The flag says that it is a reminder.
MailWriter: TypeAlias = Callable[[Table, OutgoingFile, bool], MailText]


@dataclass(frozen=True)
class Written:
    path: Path
    mail_text: MailText
    is_draft: bool
    to: tuple[int, ...]
    unaddressed: tuple[int, ...]  # those whom a draft could not be addressed to


def write(
    home: Home, table: Table, out: Path, as_draft: bool, reminder: bool, write_mail: MailWriter
) -> Written:
    """Writes a turn file to a file or folder: inside a draft mail, if asked or if `out` ends in `.eml`."""
    as_draft = as_draft or out.suffix.lower() == ".eml"
    path = out / (file_stem(table) + (".eml" if as_draft else EXTENSION)) if disk.is_folder(out) else out
    check_free(path)
    sender, awaited = home.card().address, table.exchange.awaited()
    packed = table.exchange.pack(sender, reminder)
    to = tuple(dict.fromkeys((*awaited, *packed.owed))) if reminder else packed.to
    mail_text, addresses = (
        write_mail(table, packed, reminder),
        {each: home.address_of(table, each) for each in to},
    )
    content = packed.text.encode()
    if as_draft:
        mail = compose(table, packed, mail_text, sender, list(filter(None, addresses.values())))
        # Outlook and Thunderbird then open it for sending, not for reading.
        mail["X-Unsent"] = "1"
        content = mail.as_bytes()
    disk.write_out(path, content)
    table.exchange.delivered(packed, to)
    unaddressed = packed.view.voices(each for each in to if as_draft and not addresses[each])
    return Written(path, mail_text, as_draft, packed.view.voices(to), unaddressed)


def write_card(path: Path, card: Card) -> None:
    """Writes a contact card. It only overwrites a file that is just a contact card of the same key."""
    if (present := disk.overwritten(path)) and not _is_card_of(present, card):
        raise CannotWrite("path_taken", path=str(path))
    disk.write_out(path, f"{card}\n".encode())


def write_backup(path: Path, text: str) -> None:
    """Writes a key's backup. It overwrites no other, since that may be a key's only copy."""
    if disk.overwritten(path) not in (b"", text.encode()):
        raise CannotWrite("path_taken", path=str(path))
    disk.write_out(path, text.encode())


def write_markdown(table: AnyTable, kind: str, text: str, out: Path) -> Path:
    """Writes an export to a file or folder. It only overwrites a file with the same first line."""
    path = out / f"{name_for_file(table.name) or table.game.id}-{kind}.md" if disk.is_folder(out) else out
    present = disk.overwritten(path)
    if present and present.splitlines()[0] != text.encode().splitlines()[0]:
        raise CannotWrite("export_in_the_way", path=str(path))
    disk.write_out(path, text.encode())
    return path


def check_free(path: Path) -> None:
    """Raises if the path holds anything but an earlier turn file or draft, which may be written over."""
    present = disk.overwritten(path)
    if present and not (armour.is_one_block(present) or _is_draft(present)):
        raise CannotWrite("file_in_the_way", path=str(path))


def _is_draft(content: bytes) -> bool:
    """Whether a file is one unsent draft as `write` leaves it, with nothing before or after."""
    headers = content.replace(b"\r\n", b"\n").partition(b"\n\n")[0].split(b"\n")
    if not headers[0].startswith(b"X-Regalia-Game: ") or b"X-Unsent: 1" not in headers:
        return False
    boundary = re.search(rb'boundary="([^"]+)"', b"".join(headers))
    # The text, the turn file, and the end. A text with a page beside it has a boundary of its own.
    pieces = content.split(b"--" + boundary[1]) if boundary else []
    return len(pieces) == 4 and pieces[-1].strip() == b"--"


def _is_card_of(content: bytes, card: Card) -> bool:
    text = content.decode("latin-1").strip()
    try:
        found = cards.read(text)
    except Problem:
        return False
    return found.holder == card.holder and str(found) == text


def thread_of(id: bytes) -> str:
    return digest("thread", id).hex()[:24]


def thread_id(table: Table) -> str:
    return thread_of(table.chain.id)


def name_for_file(name: str) -> str:
    """A game's or a seat's name in a form that can be part of a file's name on any system."""
    return re.sub(r"\W+", "-", name)[:24].strip("-")


def file_stem(table: Table) -> str:
    speaker = table.name_of(table.identity.holder)
    game, seat = name_for_file(table.notes.title), name_for_file(speaker)
    return "-".join(filter(None, [game or table.game.id, f"{table.view.step:03}", seat]))


def subject_header(subject: str) -> str:
    """Folds a subject. `EmailMessage` can add a space at a fold, and a changed subject splits a thread."""
    from email.header import Header

    # A header's own syntax for encoded words must not be open to a game's name.
    text = "".join(c for c in subject if not is_unseen(c)).replace("=?", "= ?")
    header = Header(header_name="Subject", maxlinelen=76)
    # The first word stays unencoded, for filters that look for it.
    for piece in text.split(" ", 1):
        header.append(piece)
    return header.encode()


def compose(
    table: Table, packed: OutgoingFile, mail_text: MailText, sender: str, to: list[str]
) -> "EmailMessage":
    thread, attachment = thread_id(table), Attachment(file_stem(table), packed.text)
    return build_mail(("X-Regalia-Game", thread), thread, mail_text, attachment, sender, to)


def build_mail(
    mark: tuple[str, str],
    thread: str,
    mail_text: MailText,
    attachment: Attachment,
    sender: str,
    to: list[str],
) -> "EmailMessage":
    """Builds a mail whose first header is `mark`, by which its draft is known again.

    All the mails of a thread answer one imaginary mail, so they thread whichever is lost.
    """
    # Slow to import, and most commands write no mail.
    from email.message import EmailMessage
    from email.policy import SMTP
    from email.utils import formatdate, make_msgid

    mail = EmailMessage(SMTP.clone(cte_type="7bit"))
    mail.add_header(*mark)
    if sender:
        mail["From"] = sender
    if to:
        mail["To"] = ", ".join(to)
    mail.set_raw("Subject", subject_header(mail_text.subject))
    mail["Date"] = formatdate(localtime=True)
    mail["Message-ID"] = make_msgid(domain="regalia.invalid")
    mail["In-Reply-To"] = mail["References"] = f"<{thread}@regalia.invalid>"
    mail.set_content(mail_text.body)
    if mail_text.html:
        mail.add_alternative(mail_text.html, subtype="html")
    mail.add_attachment(
        attachment.text.encode(), "application", "octet-stream", filename=attachment.stem + EXTENSION
    )
    return mail
