"""Taking in turn files, in whatever shape they arrived."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.errors import Problem
from saves import disk, turnfile
from saves.errors import BadFile, CannotWrite
from saves.turnfile import TurnFile
from sync.home import Home
from sync.table import Table
from sync.table.exchange import News

MOST_BYTES = disk.MOST_FILE_BYTES


@dataclass(frozen=True)
class Receipt:
    table: Table
    news: News
    new: bool  # the game was not here before

    @property
    def restored(self) -> bool:
        """Whether this key had played in it already, from another device or before it was deleted."""
        return self.new and self.news.had_joined


@dataclass(frozen=True)
class Refusal:
    source: str
    problem: Problem


def read(path: Path) -> bytes:
    if (content := disk.read(path)) is None:
        raise BadFile("no_such_file", path=str(path))
    return content


def receive(
    home: Home, arrivals: Iterable[tuple[str, bytes]], accept: bool, rejoin: bool = False
) -> Iterator[Receipt | Refusal]:
    """Takes in every turn file found in each source's bytes, and gives one receipt for each game.

    A file that is refused changes nothing.
    """
    identity, turn_files = home.keyring.find(), list[tuple[str, TurnFile]]()
    for source, data in arrivals:
        if len(data) > MOST_BYTES:
            yield Refusal(source, BadFile("turn_file_too_large", most=MOST_BYTES))
            continue
        for found in turnfile.unpack(data, identity):
            if isinstance(found, TurnFile):
                turn_files.append((source, found))
            else:
                yield Refusal(source, found)
    receipts: dict[bytes, Receipt] = {}
    # The fullest first, so that a restored device does not act on a stale one.
    for source, given in sorted(turn_files, key=lambda each: -each[1].record.size):
        try:
            table, news, new = home.receive(given, accept, rejoin)
            if accept and table.status.invited:
                table.exchange.accept()
                new = True
        except (CannotWrite, BadFile) as problem:
            yield Refusal(source, problem)
        except Problem as cause:
            yield Refusal(source, _refused(given, cause))
        else:
            if earlier := receipts.get(table.chain.id):
                news, new = earlier.news.then(news), earlier.new
            receipts[table.chain.id] = Receipt(table, news, new)
    yield from receipts.values()


def _refused(given: TurnFile, cause: Problem) -> Problem:
    if given.release != turnfile.release() and cause.id in (
        "unknown_game",
        "unknown_revision",
        "unknown_level",
    ):
        return Problem("turn_file_release", found=given.release[:32], release=turnfile.release())
    return Problem("turn_file_refused", cause=cause)
