"""Taking in turn files, in whatever shape they arrived."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.errors import Problem
from saves import disk, turnfile
from saves.errors import BadFile, CannotWrite
from saves.turnfile import TurnFile
from sync.home import Home
from sync.merging.budget import Budget
from sync.table import Table
from sync.table.exchange import News
from sync.turnfiles import calls
from sync.turnfiles.calls import Answered, Called

MOST_BYTES = disk.MOST_FILE_BYTES


@dataclass(frozen=True)
class Receipt:
    table: Table
    news: News
    new: bool  # the game was not here before

    @property
    def restored(self) -> bool:
        """Whether this key may have played in it already, from another device or before it was deleted."""
        return self.table.status.restored or (self.new and self.news.had_joined)


@dataclass(frozen=True)
class Refusal:
    source: str
    problem: Problem


def read(path: Path) -> bytes:
    if (content := disk.read(path)) is None:
        raise BadFile("no_such_file", path=str(path))
    return content


def receive(
    home: Home,
    arrivals: Iterable[tuple[str, bytes]],
    accept: bool,
    rejoin: bool = False,
    time_limit: bool = True,
) -> Iterator[Receipt | Called | Answered | Refusal]:
    """Takes in every turn file, call and answer in each source's bytes, and gives one receipt for each game.

    A file that is refused changes nothing.
    """
    identity, turn_files = home.keyring.find(), list[tuple[str, TurnFile]]()
    for source, data in arrivals:
        if len(data) > MOST_BYTES:
            yield Refusal(source, BadFile("turn_file_too_large", most=MOST_BYTES))
            continue
        call_news, unpacked = list(calls.receive(home, source, data)), turnfile.unpack(data, identity)
        for each in call_news:
            if not isinstance(each, Problem):
                yield each
            # A mail with a turn file may still quote the call or an answer.
            elif not any(isinstance(found, TurnFile) for found in unpacked):
                yield Refusal(source, each)
        for found in unpacked:
            if isinstance(found, TurnFile):
                turn_files.append((source, found))
            elif not (call_news and found.id in ("turn_file_absent", "turn_file_is_card")):
                yield Refusal(source, found)
    receipts: dict[bytes, Receipt] = {}
    budgets = {source: Budget(time_limit) for source, _ in turn_files}
    # The fullest first, so that a device that is behind does not act on a stale one.
    for source, given in sorted(turn_files, key=lambda each: -each[1].record.size):
        try:
            table, news, new = home.receive(given, False, rejoin, budgets[source])
        except (CannotWrite, BadFile) as problem:
            yield Refusal(source, problem)
        except Problem as cause:
            yield Refusal(source, _refused(given, cause))
        else:
            if earlier := receipts.get(table.chain.id):
                news, new = earlier.news.then(news), earlier.new
            receipts[table.chain.id] = Receipt(table, news, new)
    # Only now, since any of the files may have shown that a game is a restored one.
    for receipt in receipts.values():
        yield _accepted(receipt) if accept and receipt.table.status.invited else receipt


def _accepted(receipt: Receipt) -> Receipt | Refusal:
    table = receipt.table
    try:
        news = table.exchange.accept_unless_restored(receipt.news)
    except Problem as problem:
        return Refusal(table.name, problem)
    return Receipt(table, news, receipt.new or not table.status.invited)


def _refused(given: TurnFile, cause: Problem) -> Problem:
    found, ours = given.release[:32], turnfile.release()
    if cause.id == "too_slow_to_check":
        return cause
    if found != ours and cause.id in ("unknown_game", "unknown_revision", "unknown_level"):
        return Problem("turn_file_release", found=found, release=ours)
    if turnfile.is_newer(found):
        return Problem("newer_turn_file_refused", found=found, release=ours, cause=cause)
    return Problem("turn_file_refused", found=found, cause=cause)
