"""A busy SSH host on loopback: key to repaint, memory, and whether any move is lost."""

import asyncio
import os
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

import asyncssh

from benchmarks import verdict
from benchmarks.app import DOWN, ENTER, REGALIA
from engine import registry
from engine.law import limits
from saves.record import Play
from sync.hosting.database import Occupant
from sync.hosting.host import Host
from tui.games import describe

TABLES, SEATS, SECONDS, KEY_SECONDS = 50, 4, 120, 5
VISITS, EARLY_VISITS = 500, 100
PATIENCE_SECONDS = 30
# A player who waits looks something up every so many turns of their clock, with keys so far apart.
READING_EVERY, READING_SECONDS, TYPING_SECONDS = 6, 0.4, 0.2
LINK_BYTES = 1_000_000 // 8
UP, LEFT, BACKSPACE, BELL = "\x1b[A", "\x1b[D", "\x7f", b"\x07"
# What xterm and most others answer when they are asked.
MARKS_PASTES = "\x1b[?2004;1$y"
CURSOR, SCREEN, MOVE = "within a screen", "opening or closing a screen", "a move, signed and synced"
TYPING, THINKING = "typing in the heaviest draft", "Auto in Law, until “thinking”"
_MENU = re.compile(r"\x1b\[3[4-9];\d+H[^H]*▸".encode())
_STYLE = re.compile(rb"\x1b\[[\d;]*m")


def heaviest_draft() -> str:
    """As many moves as a draft holds, each with so many ways to make it that listing them uses all its steps.

    Its forecast outlasts the host's budget, so no draft can cost a host more.
    """
    clause = (
        'Any player may "rite {n}" at any time, choosing the x from 1 to 999, choosing the y from 1 to 9, '
        "for 0 times the x: the player gains 1 gold. "
    )
    text, last = "", "When a gift is made: the player gains 77 gold."
    for number in count(1):
        if len(text + clause.format(n=number) + last) + 4 > limits.LONGEST_CLAUSES:
            break
        text += clause.format(n=number)
    return text + last


def pasted(text: str) -> str:
    return f"\x1b[200~{text}\x1b[201~"


class Player(asyncssh.SSHClientSession[bytes]):
    """A simulated player. It reads little of the screen, since an emulator would cost more than the host."""

    def __init__(self, ahead: int = 0, plays_law: bool = False) -> None:
        """Starts `ahead` keys into its first move, so that the tables do not all move at once."""
        self.ahead, self.plays_law = ahead, plays_law
        self.is_due = self.is_asked_a_number = False
        self.received = Counter[int]()  # bytes, by the second
        self.unasked = 0  # frames
        self._wanted: bytes | None = None
        self._seen = asyncio.Event()

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.received[int(perf_counter())] += len(data)
        # A repaint may hold only the part of the bar that has changed, but that includes its end.
        if bars := re.findall(rb"\x1b\[40;\d+H.*", data, re.DOTALL):
            self.is_due = b"Auto" in bars[-1]
        if b"type a number" in data or _MENU.search(data):
            self.is_asked_a_number = b"type a number" in data
        if self._wanted is None:
            self.unasked += 1
        elif data != BELL and re.search(self._wanted, _STYLE.sub(b"", data)):
            self._wanted = None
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
        await self.until(b"Quit", MARKS_PASTES)
        await self.until(b"Help|The chronicle", ENTER)

    async def play(self, start: float, phase: int, times: dict[str, list[float]]) -> int:
        """Watches the board, now and then reads the rules, and takes three keys a move. Returns its moves."""
        moves, pondered = 0, self.ahead
        for number in range(SECONDS // KEY_SECONDS):
            await asyncio.sleep(start + number * KEY_SECONDS - perf_counter())
            # Typing draws all that an arrow does, and an arrow changes nothing in a menu of one.
            if pondered == 1:
                times[CURSOR].append(await self.until(b"", BACKSPACE))
            elif self.is_due and pondered == 0:
                times[CURSOR].append(await self.until(b"", "1" if self.is_asked_a_number else "Z"))
            elif self.is_due:
                times[THINKING if self.plays_law else MOVE].append(await self.until(b"", "a"))
                moves += 1
            else:
                if number % READING_EVERY == phase:
                    await self._read_rules(times)
                continue
            pondered = (pondered + 1) % 3
        return moves

    async def _read_rules(self, times: dict[str, list[float]]) -> None:
        times[SCREEN].append(await self.until(b"Close", "?"))
        for key in (DOWN, UP, DOWN, UP):
            await asyncio.sleep(READING_SECONDS)
            times[CURSOR].append(await self.until(b"", key))
        await asyncio.sleep(READING_SECONDS)
        times[SCREEN].append(await self.until(b"Help", ENTER))

    async def open_desk(self) -> None:
        await asyncio.sleep(1)
        await self.until(b"Choose", "w")
        await self.until(b"1 of", pasted("Write your own"))
        await self.until(b"Clauses", ENTER)
        await self.until(b"", "\t")
        await self.until(b"77", pasted(heaviest_draft()))

    async def type(self, end: float, times: list[float]) -> None:
        """Types and deletes digits of the last clause's number, so that each key leaves a legal text."""
        random, typed = Random(0), "77"
        await self.until(b"", LEFT * len(" gold."))
        while perf_counter() < end:
            await asyncio.sleep(TYPING_SECONDS)
            keys = [BACKSPACE] * (len(typed) - 2) if len(typed) == 6 else [str(random.randrange(10))]
            for key in keys:
                typed = typed[:-1] if key == BACKSPACE else typed + key
                times.append(await self.until(typed.encode() + rb"(?!\d)", key))
                await asyncio.sleep(TYPING_SECONDS if key == BACKSPACE else 0)

    async def is_over_budget(self) -> bool:
        """Whether the desk gives up on the forecast of the draft, once a last key has changed it."""
        try:
            await self.until(b"too much work", BACKSPACE)
        except TimeoutError:
            return False
        return True


def prepare(folder: Path, keys: Sequence[asyncssh.SSHKey]) -> None:
    """Starts the tables: the four games in turn, with a person in every seat. The last key has its own."""
    host, games = Host(folder), list(registry.GAMES)
    members = [host.enrol(key.get_fingerprint(), f"Player {n}").id for n, key in enumerate(keys)]
    for number in range(TABLES):
        seated = members[number * SEATS :][:SEATS]
        hosted = host.create_table(
            seated[0], games[number % len(games)], f"Table {number}", [Occupant(m) for m in seated], {}
        )
        host.start(seated[0], hosted, ())
    seats = [Occupant(), Occupant(members[-1]), *[Occupant()] * (registry.load("law").seat_counts[-1] - 2)]
    host.start(
        members[-1], host.create_table(members[-1], "law", "Desk", seats, {}), describe("law").bot_names
    )
    host.close()


def moves_on_disk(folder: Path) -> int:
    host, moves = Host(folder, runs=False), 0
    for hosted in host.tables.values():
        assert hosted.table
        hosted.table.verify()
        record = hosted.table.view.ledger.record
        moves += sum(isinstance(e.content, Play) for step in (*record.steps, record.pending) for e in step)
    host.close()
    return moves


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
    empty, typist = megabytes(pid), Player()
    games = zip(range(TABLES), cycle(registry.GAMES))
    players = [Player(2 * (table // 4 % 2), game == "law") for table, game in games for _ in range(SEATS)]
    for player, key in zip((*players, typist), keys, strict=True):
        await player.sit_down(port, key)
    await typist.open_desk()
    times: dict[str, list[float]] = defaultdict(list)
    random, start, typing = Random(0), perf_counter() + 2, list[float]()
    for player in players:
        player.unasked = 0
    playing = (
        each.play(start + random.uniform(0, KEY_SECONDS), random.randrange(READING_EVERY), times)
        for each in players
    )
    *moves, _ = await asyncio.gather(*playing, typist.type(start + SECONDS, typing))
    await asyncio.sleep(2)
    print(f"SSH host: {len(players)} players at {TABLES} tables for {SECONDS} s, and one more who types")
    _print_times(times | {TYPING: typing})
    each = (megabytes(pid) - empty) / len(keys)
    print(f"  {empty:.0f} MB with nobody on, and {each:.2f} MB a player, target 8 MB: {verdict(each <= 8)}")
    print(f"  {sum(one.unasked for one in players) / SECONDS:.0f} frames a second that no key asked for")
    sent = [[size for second, size in one.received.items() if second > start] for one in players]
    mean, most = max(sum(one) / SECONDS for one in sent), max(max(one, default=0) for one in sent)
    print(
        f"  bytes a second to one player: at most {mean:,.0f} on average and {most:,} in one second, "
        f"target {LINK_BYTES:,}: {verdict(most <= LINK_BYTES)}"
    )
    print(f"  the draft's forecast uses up the host's budget: {verdict(await typist.is_over_budget())}")
    return sum(moves)


def _print_times(times: dict[str, list[float]]) -> None:
    everything = [each for some in times.values() for each in some]
    print(f"  {'key to repaint':32}{'keys':>6}{'median':>8}{'p95':>8}{'p99':>8}")
    for label, some, target in (*((*each, 100) for each in times.items()), ("all", everything, 50)):
        p95, p99 = (quantiles(some, n=100)[at] for at in (94, 98))
        met = f"target {target} ms: {verdict(p95 < target)}"
        print(f"  {label:32}{len(some):6}{median(some):8.1f}{p95:8.1f}{p99:8.1f} ms  {met}")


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
    keys = [asyncssh.generate_private_key("ssh-ed25519") for _ in range(TABLES * SEATS + 1)]
    with tempfile.TemporaryDirectory() as home:
        prepare(Path(home) / "host", keys)
        with hosting(home) as (server, port):
            made = asyncio.run(crowd(server.pid, port, keys))
        kept = moves_on_disk(Path(home) / "host")
        print(f"  {made} moves made, and {kept} on disk after kill -9: {verdict(kept == made)}")
        with hosting(home) as (server, port):
            asyncio.run(churn(server.pid, port, keys))
