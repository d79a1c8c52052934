"""Players who reach a host over real SSH on loopback, and read it through a terminal emulator."""

import asyncio
import re
from contextlib import suppress

import asyncssh
import pyte
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from sync.hosting.database import Occupant
from tests.engine.playthrough import lasting
from tui.games import describe

PATIENCE_SECONDS = 30
UP, DOWN, END, ENTER, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[F", "\r", "\x1b"
BACKSPACE = "\x7f"
NAMES = ("Ann", "Bo", "Cy", "Di")


def _key(name):
    made = Ed25519PrivateKey.from_private_bytes(name.encode().ljust(32))
    return asyncssh.import_private_key(made.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))


KEYS = {name: _key(name) for name in (*NAMES, "Stranger", "Other")}
IDS = {name: key.get_fingerprint() for name, key in KEYS.items()}


async def eventually(holds, otherwise=lambda: "it never came true"):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not holds():
                await asyncio.sleep(0.01)
            return
    raise AssertionError(otherwise())


def public(*names):
    return b"".join(KEYS[name].export_public_key() for name in names)


def connect(port, name, username="anyone", first=()):
    """`first` are keys that the client offers before its own."""
    return asyncssh.connect(
        "127.0.0.1",
        port,
        username=username,
        client_keys=[*first, KEYS[name]],
        known_hosts=None,
        config=None,
        agent_path=None,
    )


def seated(host, *names, game="doges", bots=0, start=True, options=None, **more):
    """A table of these members, made by the first."""
    for name in NAMES:
        host.enrol(IDS[name], name)
    seats = [Occupant(IDS[name]) for name in names] + [Occupant(bot="easy" if start else None)] * bots
    hosted = host.create_table(IDS[names[0]], game, "Sunday", seats, options or {}, **more)
    if start:
        host.start(IDS[names[0]], hosted, describe(game).bot_names)
    return hosted


def play_on(hosted, reached):
    while not reached(hosted.table.view):
        assert hosted.table.auto("easy")


def finished(host, *names, **more):
    hosted = seated(host, *names, options=lasting("doges", 2), **more)
    play_on(hosted, lambda view: view.ranking)
    return hosted


async def status(port, name, **more):
    async with connect(port, name, **more) as client:
        return (await client.run("status", check=True)).stdout


async def is_refused(port, name, username="anyone"):
    with pytest.raises(asyncssh.PermissionDenied):
        await connect(port, name, username)


class Client(asyncssh.SSHClientSession):
    def __init__(self, size):
        self.received, self.status = bytearray(), None
        self.screen = pyte.Screen(*size)
        self._stream, self._shown = pyte.ByteStream(self.screen), 0

    @classmethod
    async def call(cls, port, name, username="anyone", size=(80, 24), term="xterm-256color", **more):
        client = cls(size)
        client.connection = await connect(port, name, username)
        client.channel, _ = await client.connection.create_session(
            lambda: client, term_type=term, term_size=size, encoding=None, **more
        )
        return client

    def data_received(self, data, datatype):
        self.received += data

    def exit_status_received(self, status):
        self.status = status

    @property
    def text(self):
        self._stream.feed(bytes(self.received[self._shown :]))
        self._shown = len(self.received)
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    @property
    def bells(self):
        """Not those that only end a command to the terminal."""
        return re.sub(rb"\x1b\][^\x07]*\x07", b"", self.received).count(b"\x07")

    def type(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    def paste(self, text):
        self.type(f"\x1b[200~{text.replace(chr(10), chr(13))}\x1b[201~")

    async def sees(self, words):
        await eventually(lambda: words in self.text, lambda: f"never saw {words!r} in\n{self.text}")
        return self

    async def press(self, keys, words):
        self.type(keys)
        return await self.sees(words)

    async def choose(self, label, then):
        """Takes a numbered option."""
        await self.sees(label)
        return await self.press(re.search(rf"(\d) {re.escape(label)}", self.text)[1], then)

    async def open_table(self):
        """The one that the lobby's cursor is on, or else the last. It puts away any recap."""
        await self.sees("Sunday")
        self.type(("" if "▸ Sunday" in self.text else END) + ENTER)
        await eventually(lambda: "? Help" in self.text or "Enter Close" in self.text, lambda: self.text)
        return await self.press(ENTER * ("Enter Close" in self.text), "? Help")

    async def has_left(self):
        await eventually(lambda: self.status is not None, lambda: f"still connected:\n{self.text}")
        return bytes(self.received).decode()
