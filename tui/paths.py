"""Paths as players type, drop and paste them."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import platformdirs

from sync.home import Home

LONGEST_PATHS = 4096


def usual_folder(home: Home) -> Path:
    """The folder that was last used, or else where mail programs save attachments."""
    folders = (home.settings().get("folder"), platformdirs.user_downloads_path())
    return next((Path(folder) for folder in folders if folder and Path(folder).is_dir()), Path.cwd())


def typed_path(text: str) -> Path:
    # `Path.expanduser` raises on the name of a user who does not exist.
    return Path(os.path.expanduser(text.strip()))  # noqa: PTH111


def dropped(text: str) -> list[Path]:
    """The files that a text names, as terminals write them: bare, quoted, escaped or as URLs."""
    spellings = [[text.strip().strip("\"'")], text.splitlines()] if len(text) <= LONGEST_PATHS else []
    with suppress(ValueError):
        spellings += [shlex.split(text)] if spellings else []
    for words in spellings:
        names = [
            unquote(urlsplit(word).path) if word.startswith("file:///") else word
            for word in words
            if word.strip()
        ]
        paths = list(map(typed_path, names))
        if paths and all(map(os.path.exists, paths)):
            return paths
    return []
