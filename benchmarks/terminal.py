"""Runs a program on a pseudo-terminal, and times what it writes there."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

from tui.input.decoder import ASK_ABOUT_PASTES

COLUMNS, ROWS = 120, 40
# A repaint is over once the program has been silent for this long.
QUIET_SECONDS = 0.06
PATIENCE_SECONDS = 20


class Terminal:
    def __init__(self, master: int, process: subprocess.Popen[bytes], started: float) -> None:
        self._master, self._process, self._started = master, process, started

    def seconds_until(self, words: str) -> float:
        """The seconds from the program's start until it writes the words."""
        written = b""
        while words.encode() not in written:
            if not (more := self._read(PATIENCE_SECONDS)):
                raise TimeoutError(f"never saw {words!r}")
            written += more
        return perf_counter() - self._started

    def press(self, key: str) -> None:
        """Presses a key, untimed, and waits until the screen has settled."""
        os.write(self._master, key.encode())
        while self._read(0.5):
            pass

    def repaint_seconds(self, key: str) -> float:
        """The seconds from a key to the last byte that it causes."""
        pressed = perf_counter()
        os.write(self._master, key.encode())
        if not self._read(PATIENCE_SECONDS):
            raise TimeoutError(f"{key!r} changed nothing")
        painted = perf_counter()
        while self._read(QUIET_SECONDS):
            painted = perf_counter()
        return painted - pressed

    def peak_megabytes(self) -> float:
        found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{self._process.pid}/status").read_text())
        assert found
        return int(found[1]) * 1024 / 1e6

    def _read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self._master], [], [], seconds)
        written = os.read(self._master, 1 << 16) if ready else b""
        if ASK_ABOUT_PASTES.encode() in written:
            # As a terminal that marks its pastes answers.
            os.write(self._master, b"\x1b[?2004;1$y")
        return written


@contextmanager
def running(command: Sequence[str], env: Mapping[str, str]) -> Iterator[Terminal]:
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
    env = {
        **env,
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "COLUMNS": str(COLUMNS),
        "LINES": str(ROWS),
    }
    started = perf_counter()
    process = subprocess.Popen(
        command, stdin=slave, stdout=slave, stderr=slave, env=env, start_new_session=True
    )
    try:
        yield Terminal(master, process, started)
    finally:
        process.kill()
        process.wait()
        os.close(master)
        os.close(slave)
