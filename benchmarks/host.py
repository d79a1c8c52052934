"""A busy SSH host on loopback: key to repaint, memory, and whether any move is lost."""

import asyncio
import os
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import asyncssh

from benchmarks import verdict
from benchmarks.app import DOWN, ENTER, REGALIA
from engine import registry
from saves.record import Play
from sync.hosting.database import Occupant
from sync.hosting.host import Host

TABLES, SEATS, SECONDS, KEY_SECONDS = 50, 4, 120, 5
VISITS, EARLY_VISITS = 500, 100
PATIENCE_SECONDS = 30
UP, BELL = "\x1b[A", b"\x07"
CURSOR, SCREEN, MOVE = "within a screen", "opening or closing a screen", "a move, signed and synced"


class Player(asyncssh.SSHClientSession[bytes]):
    """A simulated player. It reads only the key bar, since an emulator would cost more than the host."""

    def __init__(self, ahead: int = 0) -> None:
        """Starts `ahead` keys into its first move, so that the tables do not all move at once."""
        self.ahead = ahead
        self.key_bar = b""
        self.is_reading = self.rang = False
        self._wanted = b""
        self._seen = asyncio.Event()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if bars := re.findall(rb" (?:Help|Close|Quit)\b.{0,900}", data, re.DOTALL):
            self.key_bar = bars[-1]
        self.rang |= data == BELL
        if data != BELL and re.search(self._wanted, data):
            self._seen.set()

    async def until(self, words: bytes, key: str = "") -> float:
        """Milliseconds from the key to the frame that holds the words."""
        self._wanted, began = words, perf_counter()
        self._seen.clear()
        self.channel.write(key.encode())
        await asyncio.wait_for(self._seen.wait(), PATIENCE_SECONDS)
        return 1000 * (perf_counter() - began)

    async def sit_down(self, port: int, key: asyncssh.SSHKey) -> None:
        self.connection = await asyncssh.connect(
            "127.0.0.1", port, username="x", client_keys=[key], known_hosts=None, config=None, agent_path=None
        )
        self.channel, _ = await self.connection.create_session(
            lambda: self, term_type="xterm-256color", term_size=(120, 40), encoding=None
        )
        await self.until(b"Quit")
        await self.until(b"Help|The chronicle", ENTER)

    async def play(self, start: float, times: dict[str, list[float]]) -> int:
        """Scrolls the rules until the bell, and takes three keys a move. Returns how many it made."""
        moves, pondered, read = 0, self.ahead, 0
        for number in range(SECONDS // KEY_SECONDS):
            await asyncio.sleep(start + number * KEY_SECONDS - perf_counter())
            if self.key_bar.startswith(b" Close") and self.is_reading and not self.rang:
                read += 1
                kind, key, words = CURSOR, DOWN if read % 2 else UP, b""
            elif self.key_bar.startswith(b" Close"):
                kind, key, words, self.is_reading = SCREEN, ENTER, b"Help", False
            elif b"Hint" not in self.key_bar:
                kind, key, words, self.is_reading, read = SCREEN, "?", b"Close", True, 0
            elif pondered < 2:
                # It draws all that an arrow does, but an arrow changes nothing in a menu of one.
                kind, key, words, pondered = CURSOR, "p", b"", pondered + 1
            else:
                kind, key, words, pondered, moves, self.rang = MOVE, "a", b"", 0, moves + 1, False
            times[kind].append(await self.until(words, key))
        return moves


def prepare(folder: Path, keys: Sequence[asyncssh.SSHKey]) -> None:
    """Starts the tables: the four games in turn, with a person in every seat."""
    host, games = Host(folder), list(registry.GAMES)
    members = [host.enrol(key.get_fingerprint(), f"Player {n}").id for n, key in enumerate(keys)]
    for number in range(TABLES):
        seated = members[number * SEATS :][:SEATS]
        hosted = host.create_table(
            seated[0], games[number % len(games)], f"Table {number}", [Occupant(m) for m in seated], {}
        )
        host.start(seated[0], hosted, ())
    host.close()


def moves_on_disk(folder: Path) -> int:
    host, count = Host(folder), 0
    for hosted in host.tables.values():
        assert hosted.table
        hosted.table.verify()
        record = hosted.table.view.ledger.record
        count += sum(isinstance(e.content, Play) for step in (*record.steps, record.pending) for e in step)
    host.close()
    return count


def megabytes(pid: int, alone: bool = False) -> float:
    """The resident memory of a process and, unless `alone`, of those that it has started."""
    resident = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = (
        child for each in Path(f"/proc/{pid}/task").glob("*/children") for child in each.read_text().split()
    )
    own = int(resident[1]) * 1024 / 1e6 if resident else 0
    return own if alone else own + sum(map(megabytes, map(int, children)))


@contextmanager
def hosting(home: str) -> Iterator[tuple[subprocess.Popen[str], int]]:
    command = [REGALIA, "host", "--port", "0", "--any-key"]
    env = os.environ | {"REGALIA_HOME": home}
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            assert server.stdout
            yield server, int(re.findall(r"port (\d+)", server.stdout.readline())[0])
        finally:
            server.kill()


async def crowd(pid: int, port: int, keys: Sequence[asyncssh.SSHKey]) -> int:
    empty, players = megabytes(pid), [Player(number // SEATS % 3) for number in range(len(keys))]
    for player, key in zip(players, keys, strict=True):
        await player.sit_down(port, key)
    times: dict[str, list[float]] = defaultdict(list)
    random, start = Random(0), perf_counter() + 2
    moves = await asyncio.gather(
        *(each.play(start + random.uniform(0, KEY_SECONDS), times) for each in players)
    )
    await asyncio.sleep(2)
    each, everything = (megabytes(pid) - empty) / len(players), [t for some in times.values() for t in some]
    print(f"SSH host: {len(players)} players at {TABLES} tables, a key every {KEY_SECONDS} s for {SECONDS} s")
    print(f"  {'key to repaint':38}{'keys':>6}{'median':>8}{'p95':>8}{'p99':>8}")
    for label, some in (*times.items(), ("all", everything)):
        p95, p99 = (quantiles(some, n=100)[at] for at in (94, 98))
        print(f"  {label:38}{len(some):6}{median(some):8.1f}{p95:8.1f}{p99:8.1f} ms")
    print(f"  p95 of all, target 50 ms: {verdict(p95 < 50)}")
    print(f"  {empty:.0f} MB with nobody on, and {each:.2f} MB a player, target 8 MB: {verdict(each <= 8)}")
    return sum(moves)


async def churn(pid: int, port: int, keys: Sequence[asyncssh.SSHKey]) -> None:
    sizes = Counter[int]()
    for number in range(1, VISITS + 1):
        player = Player()
        await player.sit_down(port, keys[number % (SEATS * len(registry.GAMES))])
        with suppress(OSError):
            player.channel.write(DOWN.encode())
        player.connection.close()
        await player.connection.wait_closed()
        if number in (EARLY_VISITS, VISITS):
            # The host collects its garbage once it has been quiet.
            await asyncio.sleep(7)
            sizes[number] = round(megabytes(pid, alone=True))
    growth = sizes[VISITS] / sizes[EARLY_VISITS] - 1
    told = (
        f"{sizes[EARLY_VISITS]} MB after {EARLY_VISITS} visits to a table, {sizes[VISITS]} MB after {VISITS}"
    )
    print(f"  {told}: {growth:+.1%}, target under 10%: {verdict(growth < 0.1)}")


def main() -> None:
    keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(TABLES * SEATS)]
    with tempfile.TemporaryDirectory() as home:
        prepare(Path(home) / "host", keys)
        with hosting(home) as (server, port):
            made = asyncio.run(crowd(server.pid, port, keys))
        kept = moves_on_disk(Path(home) / "host")
        print(f"  {made} moves made, and {kept} on disk after kill -9: {verdict(kept == made)}")
        with hosting(home) as (server, port):
            asyncio.run(churn(server.pid, port, keys))
