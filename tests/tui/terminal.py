"""The real program on a pseudo-terminal, read through an emulator."""

import os
import select
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import pyte
import pytest

pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")

PATIENCE_SECONDS = 60
MAIN = "from tui.cli import main; main()"


class Terminal:
    def __init__(self, master, process):
        self.master, self.process, self.received = master, process, b""
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def text(self):
        return "\n".join("".join(self._screen.buffer[y][x].data for x in range(80)) for y in range(24))

    @property
    def at_cursor(self):
        return self._screen.buffer[self._screen.cursor.y][self._screen.cursor.x].data

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            assert time.monotonic() < deadline, self.text
            self._read(0.05)

    def press(self, keys, words):
        os.write(self.master, keys)
        self.until(lambda: words in self.text)

    def ends(self, keys=b""):
        os.write(self.master, keys)
        self.until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        return self.process.returncode

    def _read(self, seconds):
        data = os.read(self.master, 65_536) if select.select([self.master], [], [], seconds)[0] else b""
        self.received += data
        self._stream.feed(data)
        return data


@contextmanager
def running(*arguments, program=MAIN, **variables):
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (24, 80))
    inherited = {
        name: each for name, each in os.environ.items() if name not in ("COLORTERM", "COLUMNS", "LINES")
    }
    process = subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        stdin=slave,
        stdout=slave,
        stderr=slave,
        env=inherited | {"TERM": "xterm-256color", **variables},
        start_new_session=True,
    )
    try:
        yield Terminal(master, process)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, 9)
        process.wait()
        os.close(master)
        os.close(slave)
