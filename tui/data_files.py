"""A player's data file on disk: writing the one to start from, and reading it back."""

import io
from pathlib import Path

from engine.errors import BadData, Problem
from engine.game import AnyGame
from engine.own_data import reading
from saves import disk
from saves.errors import CannotWrite
from tui.text.own_data import located
from tui.text.translator import Translator


def read_data(tr: Translator, game: AnyGame, path: Path) -> str:
    """The data in a file, as JSON for `Game.with_data`. A refusal names the mistake and its place."""
    with disk.reading(path), path.open("rb") as file:
        content = file.read(reading.MOST_FILE_BYTES + 1)
    if len(content) > reading.MOST_FILE_BYTES:
        raise Problem("data_too_large", path=str(path), most=reading.MOST_FILE_BYTES)
    try:
        text = io.TextIOWrapper(io.BytesIO(content), "utf-8-sig").read()
    except UnicodeDecodeError:
        raise Problem("data_not_utf8", path=str(path)) from None
    try:
        return reading.read(game, text)
    except BadData as mistake:
        raise located(tr, game.id, path, mistake) from None


def write_template(game: AnyGame, out: Path) -> Path:
    """Writes the shipped data to a file or a folder. It never overwrites a file that a player has changed."""
    path = out / f"{game.id}.toml" if disk.is_folder(out) else out
    content = reading.template(game).encode()
    if disk.overwritten(path) not in (b"", content):
        raise CannotWrite("path_taken", path=str(path))
    disk.write_out(path, content)
    return path
