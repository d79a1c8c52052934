"""The size of a turn file, and the cost of taking one in."""

import gc
import os
import shutil
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey

from benchmarks import verdict
from benchmarks.players import KEYS, new_game, next_entry
from engine.doges import game as doges
from saves import keyfile, record, turnfile
from saves.ledger import Ledger
from saves.record import Play
from saves.turnfile import TurnFile
from sync.home import Home
from sync.turnfiles import incoming

SIZES, RUNS = (2_000, 20_000), (15, 5)


@dataclass(frozen=True)
class Figures:
    kilobytes: float
    bare: float
    # The three times are multiples of the bare checks in the same run.
    unseen: float
    on_one_core: float
    one_move: float
    megabytes: float


def long_game(entries: int) -> tuple[Ledger, Ledger, list[tuple[Ed25519PublicKey, bytes, bytes]]]:
    """Returns a game just before and after another player's move, and every signature to check."""
    doges.MOST_ROUNDS = entries
    ledger, checks = new_game("doges", 0, {"postal": False, "rounds": entries}), []
    keys = [Ed25519PublicKey.from_public_bytes(key.holder.signing) for key in KEYS]
    while True:
        number, entry = next((n, e) for n, key in enumerate(KEYS) if (e := next_entry(key, ledger, "easy")))
        message = record.signed_part(ledger.chain.id, ledger.tip.head, entry.author, entry.body)
        checks.append((keys[number], entry.signature, message))
        before, (ledger, _) = ledger, ledger.add(entry)
        if (
            len(checks) >= entries
            and number
            and isinstance(entry.content, Play)
            and 0 not in before.due.authors
        ):
            return before, ledger, checks


def file_of(ledger: Ledger) -> bytes:
    return turnfile.pack(
        TurnFile(turnfile.release(), "long", ledger.record, 0), [key.holder for key in KEYS]
    ).encode()


def take_in(folder: Path, file: bytes) -> None:
    (receipt,) = incoming.receive(Home(folder), [("file", file)], accept=True)
    assert isinstance(receipt, incoming.Receipt) and receipt.news.anything


def seconds(action: Callable[[], object], one_core: bool = False) -> float:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)} if one_core else cores)
    started = time.perf_counter()
    action()
    elapsed = time.perf_counter() - started
    os.sched_setaffinity(0, cores)
    return elapsed


def measure(folder: Path, entries: int, count: int) -> Figures:
    before, after, checks = long_game(entries)
    earlier, latest = file_of(before), file_of(after)

    def fresh_home() -> None:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / "identity.key").write_bytes(keyfile.encode(KEYS[0]))

    # A real command does not start with this much for the collector to walk.
    gc.freeze()
    runs = []
    # Interleaved, so that all meet the same load.
    for _ in range(count):
        bare = seconds(lambda: [key.verify(signature, message) for key, signature, message in checks])
        fresh_home()
        alone = seconds(lambda: take_in(folder, earlier), one_core=True)
        fresh_home()
        unseen = seconds(lambda: take_in(folder, earlier))
        runs.append((bare, unseen / bare, alone / bare, seconds(lambda: take_in(folder, latest)) / bare))
    fresh_home()
    tracemalloc.start()
    take_in(folder, latest)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return Figures(len(latest) / 1000, *map(median, zip(*runs, strict=True)), peak / 1e6)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (measure(Path(folder) / "home", *each) for each in zip(SIZES, RUNS, strict=True))
    print(f"A Doges turn file: {SIZES[0]:,} entries, median of {RUNS[0]}; {SIZES[1]:,}, median of {RUNS[1]}")
    for label, name, unit, most in (
        ("size", "kilobytes", "KB", 400),
        ("bare signature checks", "bare", "s", None),
        ("opening it unseen", "unseen", "x bare", 2),
        ("  held to one core", "on_one_core", "x bare", 2),
        ("taking in one new move", "one_move", "x bare", 0.1),
        ("peak memory of opening", "megabytes", "MB", None),
    ):
        one, other = getattr(small, name), getattr(large, name)
        target = f"target {most} at {SIZES[0]:,}: {verdict(one <= most)}" if most else ""
        print(f"  {label:28}{one:8.2f}{other:9.2f} {unit:8}{target}".rstrip())
    growth = max(large.unseen / small.unseen, large.megabytes / small.megabytes * SIZES[0] / SIZES[1])
    print(f"  cost for each entry grows {growth:.2f}x, linear within 1.25x: {verdict(growth <= 1.25)}")
