"""Paths as players type, drop and paste them."""

import glob
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

import platformdirs

from engine.errors import Problem
from saves import disk
from sync.home import Home
from sync.table import Table

LONGEST_PATHS = 4096

_FILE_URL = re.compile(r"file://(?:localhost)?(/.*)", re.IGNORECASE)
_FULL_PATH = re.compile(r"(?:(?:~|\.\.?|[A-Za-z]:)?/|(?:~|\.\.?|[A-Za-z]:|\\)\\)[^\r\n]*")
# PowerShell quotes with either mark, and nothing on Windows escapes with a backslash.
_WINDOWS_WORD = re.compile(r""""([^"]*)"|'([^']*)'|(\S+)""")


def is_folder(path: Path) -> bool:
    """Like `Path.is_dir`, but it never raises."""
    return disk.is_folder(path)


def usual_folder(home: Home) -> Path:
    """The folder last used, or else where mail programs save attachments, or else the working folder."""
    for find in (lambda: home.settings().get("folder"), platformdirs.user_downloads_path, Path.cwd):
        with suppress(OSError):
            if (folder := find()) and is_folder(Path(folder)):
                return Path(folder)
    return typed_path("~")


def remember_folder(home: Home, file: Path) -> None:
    """Makes a file's folder the usual one. The file has been dealt with, so a failure is not reported."""
    with suppress(Problem, UnicodeEncodeError):
        home.remember(folder=str(disk.resolved(file).parent))


def remember_reply_folder(table: Table, file: Path) -> None:
    """Notes where a game's file lay, for the reply to be saved beside it. A failure is not reported."""
    with suppress(Problem, UnicodeEncodeError):
        table.exchange.reply_in(str(disk.resolved(file).parent))


def typed_path(text: str) -> Path:
    return Path(_with_home(text.strip()))


def typed_target(text: str) -> Path:
    """Where to save, as typed in the app."""
    return target(_with_home(text.strip()))


def target(text: str) -> Path:
    """Where to save. A final slash means a folder, which `Path` would forget."""
    if text.endswith(("/", os.sep)) and not (disk.exists(Path(text)) and is_folder(Path(text))):
        raise Problem("folder_missing", path=text)
    return Path(text)


def matching(argument: str) -> list[str]:
    """The files that a command's argument names. Windows' shells leave `*` and `?` to the program."""
    if sys.platform != "win32" or not re.search(r"[*?]", argument):
        return [argument]
    # Square brackets are ordinary characters there.
    return sorted(glob.glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207


def only_match(argument: str) -> str:
    """The file that a command's argument names, where the command takes just one."""
    first, *others = matching(argument)
    if others:
        raise Problem("several_files", path=argument)
    return first


def dropped(text: str) -> list[Path]:
    """The files that a text names, as terminals write them: bare, quoted, escaped or as URLs."""
    if len(text) > LONGEST_PATHS:
        return []
    for words in ([text.strip().strip("\"'")], text.splitlines(), _words(text)):
        paths = [typed_path(_without_url(word.strip())) for word in words if word.strip()]
        if paths and all(map(_is_there, paths)):
            return paths
    return []


def meant(text: str) -> list[Path]:
    """The files that a text names or, if it is plainly one path, that path even if it cannot be used."""
    word = _without_url(text.strip().strip("\"'"))
    is_path = len(text) <= LONGEST_PATHS and _FULL_PATH.fullmatch(word)
    return dropped(text) or ([typed_path(word)] if is_path else [])


def refusal(path: Path) -> Problem | None:
    """Why the system will not say whether a file is there, if it will not."""
    try:
        disk.exists(path)
    except Problem as problem:
        return problem
    return None


def _with_home(text: str) -> str:
    """Expands `~`. As in a shell, the name of a user who does not exist stays as it is."""
    try:
        return os.path.expanduser(text)  # noqa: PTH111
    except ValueError:
        return text


def _words(text: str) -> list[str]:
    if sys.platform == "win32":
        return ["".join(parts) for parts in _WINDOWS_WORD.findall(text)]
    try:
        return shlex.split(text)
    except ValueError:
        return []


def _without_url(word: str) -> str:
    if not (url := _FILE_URL.fullmatch(word)):
        return word
    path = unquote(url[1], errors="surrogateescape")
    return path[1:] if sys.platform == "win32" and re.match(r"/[A-Za-z]:", path) else path


def _is_there(path: Path) -> bool:
    try:
        return disk.exists(path) and disk.exists(disk.resolved(path).parent)
    except Problem:
        return False
