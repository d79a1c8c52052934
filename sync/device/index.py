"""The list of this device's games, cached in the library and checked against the files."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from engine import registry
from engine.errors import Problem
from engine.values import Value
from saves import disk
from saves.errors import BadFile
from saves.keys import Identity
from saves.library import Library
from saves.store import GameFile
from sync.table import Table
from sync.table.status import Status


class Summary(Value, frozen=True):
    """A game's line in the index. It is true for as long as the file still has this `stamp`."""

    file: str
    own_file: str  # the name that Regalia gives this game's file
    stamp: tuple[int, ...]
    name: str
    game: str
    seats: tuple[str, ...]
    step: int
    status: Status
    round: int

    @property
    def changed(self) -> float:
        """When the game's file was last written, in seconds from 1970."""
        return self.stamp[0] / 1e9


@dataclass(frozen=True)
class Unreadable:
    """A file that would not open, with the name that its game last had, if the index knows it."""

    name: str | None
    problem: Problem


@dataclass(frozen=True)
class Listing:
    """This device's games, the most recently played first, and the files that would not open."""

    games: list[Summary]
    unreadable: list[Unreadable]


def file_name(table_id: bytes) -> str:
    return f"{table_id.hex()[:16]}.game"


def read(folder: Path, library: Library, identity: Identity) -> Listing:
    """Lists the games, reading their files wherever the index is missing or behind, so it is never wrong."""
    listing, known, index = Listing([], []), {}, {}
    try:
        known = {each.file: each for each in _summaries(library.read("games"))}
    except BadFile as problem:
        listing.unreadable.append(Unreadable(None, problem))
    for path in disk.files_in(folder, ".game"):
        summary = known.get(path.name)
        try:
            if summary is None or summary.stamp != _stamp(path):
                summary = _summarise(path, identity)
            listing.games.append(summary)
        except BadFile as problem:
            listing.unreadable.append(Unreadable(summary.name if summary else None, problem))
        if summary and path.name.isascii():
            index[path.name] = summary
    _set_copies_apart(folder, listing)
    if index != known:
        with suppress(Problem), library.transaction() as database:
            database.drop_table("games")
            database.table("games").insert_multiple(msgspec.to_builtins(list(index.values())))
    listing.games.sort(key=lambda summary: summary.stamp, reverse=True)
    return listing


def _set_copies_apart(folder: Path, listing: Listing) -> None:
    """Lists stray copies of a game's file, as sync tools leave, as unreadable, so only the real one opens."""
    real: dict[str, Summary] = {}
    for summary in sorted(listing.games, key=lambda each: (each.file != each.own_file, -each.step)):
        if (kept := real.setdefault(summary.own_file, summary)) is not summary:
            listing.games.remove(summary)
            problem = BadFile("file_is_copy", path=str(folder / summary.file), name=kept.name)
            listing.unreadable.append(Unreadable(None, problem))


def _summaries(documents: list[dict[str, Any]]) -> list[Summary]:
    """Decodes the index. One of another release's shape reads as empty, and so is rebuilt."""
    try:
        return [each for each in msgspec.convert(documents, list[Summary]) if each.game in registry.GAMES]
    except msgspec.ValidationError:
        return []


def _stamp(path: Path) -> tuple[int, ...]:
    with disk.reading(path):
        status = path.stat()
    return status.st_mtime_ns, status.st_size, status.st_ino


def _summarise(path: Path, identity: Identity) -> Summary:
    # Stamped before it is read: a move made in between only makes the next listing read it again.
    stamp = _stamp(path)
    table = Table(GameFile(path, identity))
    own_file = file_name(table.chain.id)
    game, view = table.game, table.view
    round = game.census.rounds(view.state.board)
    return Summary(
        path.name, own_file, stamp, table.name, game.id, table.names, view.step, table.status, round
    )
