"""Writing a call, or the answer to one, as a file or a mail."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from saves import armour, calls, disk
from saves.errors import CannotWrite
from saves.turnfile import EXTENSION
from sync.device.calls import KeptCall
from sync.home import Home
from sync.turnfiles.calls import delivered, recipients
from sync.turnfiles.outgoing import Attachment, MailText, build_mail, name_for_file, thread_of

if TYPE_CHECKING:
    from email.message import EmailMessage

# Words the mail of a call, or of this device's answer to one.
CallWriter: TypeAlias = Callable[[KeptCall], MailText]


@dataclass(frozen=True)
class CallSent:
    """The mail server has taken a call, or an answer, for these addresses."""

    kept: KeptCall
    to: tuple[str, ...]


def armoured(kept: KeptCall) -> str:
    """What this device has to send: its own call, or its answer to someone else's."""
    return calls.pack_call(kept.signed) if kept.is_own else calls.pack_answer(kept.answers[0], kept.call)


def is_draft(path: Path) -> bool:
    return path.suffix.lower() == ".eml"


def write(home: Home, kept: KeptCall, out: Path, as_draft: bool, text: MailText) -> Path:
    """Writes it to a file or folder: inside a draft mail, if asked or if `out` ends in `.eml`."""
    to = recipients(kept)
    path = out / (_file_stem(kept) + (".eml" if as_draft else EXTENSION)) if disk.is_folder(out) else out
    if (present := disk.overwritten(path)) and not _may_replace(present, kept):
        raise CannotWrite("path_taken", path=str(path))
    content = armoured(kept).encode()
    if as_draft or is_draft(path):
        mail = compose(kept, text, home.card().address, list(filter(None, to)))
        mail["X-Unsent"] = "1"
        content = mail.as_bytes()
    disk.write_out(path, content)
    delivered(home, kept, kept.unsent)
    return path


def _may_replace(content: bytes, kept: KeptCall) -> bool:
    """Whether a file is just an earlier call or answer, as this one is, or an unsent draft of one."""
    label = calls.CALL if kept.is_own else calls.ANSWER
    headers = content.replace(b"\r\n", b"\n").partition(b"\n\n")[0].split(b"\n")
    is_own_draft = headers[0] == f"X-Regalia-Call: {label}".encode() and b"X-Unsent: 1" in headers
    is_alone = content.count(b"X-Regalia-Call: ") == 1 and content.rstrip().endswith(b"--")
    return armour.is_one_block(content, label) or (is_own_draft and is_alone)


def _file_stem(kept: KeptCall) -> str:
    words = (kept.name, "answer", kept.answer.card.name) if kept.answer else (kept.name, "invitation")
    return "-".join(filter(None, map(name_for_file, words)))


def compose(kept: KeptCall, text: MailText, sender: str, to: list[str]) -> "EmailMessage":
    mark = ("X-Regalia-Call", calls.CALL if kept.is_own else calls.ANSWER)
    return build_mail(
        mark, thread_of(kept.id), text, Attachment(_file_stem(kept), armoured(kept)), sender, to
    )
