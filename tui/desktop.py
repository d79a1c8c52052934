"""Running in the background of a desktop: as a service, and with notices."""

import html
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from sync.mail.events import MailEvent, Sent
from sync.turnfiles.call_files import CallSent
from sync.turnfiles.calls import Answered
from sync.turnfiles.incoming import Receipt
from tui.text import turn_files
from tui.text.status import to_do
from tui.text.translator import Translator

_NOTICE_SECONDS = 5


def _watch() -> list[str]:
    return [str(Path(sys.argv[0]).absolute()), "mail", "watch"]


def _environment(home: Path) -> dict[str, str]:
    """What a service would otherwise lack: the player's language, and the way to a password command."""
    kept = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
    return kept | {"REGALIA_HOME": str(home)}


def _quoted(word: str) -> str:
    escaped = word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%")
    return f'"{escaped}"'


def systemd_unit(home: Path) -> str:
    return "\n".join(
        [
            "[Unit]",
            "Description=Regalia: watch the mailbox for turns",
            "",
            "[Service]",
            f"ExecStart={' '.join(map(_quoted, _watch()))}",
            *(f"Environment={_quoted(f'{name}={value}')}" for name, value in _environment(home).items()),
            "# Not after a refused password: trying again would get the account locked.",
            "Restart=on-abnormal",
            "",
            "[Install]",
            "WantedBy=default.target",
            "",
        ]
    )


def launchd_job(home: Path) -> str:
    import plistlib

    job = {
        "Label": "regalia.watch",
        "ProgramArguments": _watch(),
        "EnvironmentVariables": _environment(home),
        "RunAtLoad": True,
        "KeepAlive": {"Crashed": True},
    }
    return plistlib.dumps(job).decode()


def with_notices(tr: Translator, events: Iterable[MailEvent]) -> Iterator[MailEvent]:
    """Passes the events on, with a notice for each that needs the player: a move to make, or trouble."""
    for event in events:
        if isinstance(event, Receipt):
            if event.table.status.yours:
                _notify(tr.labelled(event.table.name, to_do(tr, event.table.status)))
        elif isinstance(event, Answered):
            _notify(turn_files.describe_event(tr, event)[-1])
        elif not isinstance(event, Sent | CallSent):
            _notify(turn_files.describe_event(tr, event)[0])
        yield event


def _notify(text: str) -> None:
    """Shows a notice, if the desktop has a way to. The text goes as an argument, never as code or markup."""
    if sys.platform == "darwin":
        script = ("on run argv", 'display notification (item 1 of argv) with title "Regalia"', "end run")
        command = ["osascript", *(word for line in script for word in ("-e", line)), "--", text]
    else:
        command = ["notify-send", "--app-name=Regalia", "--", "Regalia", html.escape(text, quote=False)]
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=_NOTICE_SECONDS, check=False)
