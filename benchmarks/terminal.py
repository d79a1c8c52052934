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
from time import perf_counter, sleep

from tui.input.decoder import ASK_ABOUT_PASTES

USUAL_SIZE, LARGEST_SIZE = (120, 40), (160, 50)
# A repaint is over once the program has been silent for this long.
QUIET_SECONDS = 0.06
BETWEEN_FRAMES_SECONDS = 0.004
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

    def send(self, key: str) -> None:
        os.write(self._master, key.encode())

    def press(self, key: str) -> None:
        """Presses a key, untimed, and waits until the screen has settled."""
        self.send(key)
        while self._read(0.5):
            pass

    def repaint_seconds(self, key: str) -> float:
        """The seconds from a key to the last byte that it causes."""
        pressed = perf_counter()
        self.send(key)
        if not self._read(PATIENCE_SECONDS):
            raise TimeoutError(f"{key!r} changed nothing")
        painted = perf_counter()
        while self._read(QUIET_SECONDS):
            painted = perf_counter()
        return painted - pressed

    def cpu_seconds(self) -> float:
        """The processor time that all the program's threads have had."""
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9

    def frame_seconds(self, seconds: float) -> list[float]:
        """The processor time that each frame takes, while the program draws unasked for so long."""
        frames, spent, end = [], self.cpu_seconds(), perf_counter() + seconds
        while perf_counter() < end:
            if self._read(BETWEEN_FRAMES_SECONDS):
                while self._read(BETWEEN_FRAMES_SECONDS):
                    pass
                before, spent = spent, self.cpu_seconds()
                frames.append(spent - before)
            elif self._is_asleep():
                # It may have woken for a frame in which nothing changed, which is no part of the next.
                spent = self.cpu_seconds()
        return frames[1:]

    def idle_share(self, seconds: float) -> float:
        """The share of one core that the program uses while no key is pressed."""
        spent = self.cpu_seconds()
        sleep(seconds)
        return (self.cpu_seconds() - spent) / seconds

    def peak_megabytes(self) -> float:
        found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{self._process.pid}/status").read_text())
        assert found
        return int(found[1]) * 1024 / 1e6

    def _is_asleep(self) -> bool:
        threads = Path(f"/proc/{self._process.pid}/task").glob("*/stat")
        is_asleep = all(each.read_text().rpartition(") ")[2].startswith("S") for each in threads)
        return is_asleep and not select.select([self._master], [], [], 0)[0]

    def _read(self, seconds: float) -> bytes:
        ready, _, _ = select.select([self._master], [], [], seconds)
        written = os.read(self._master, 1 << 16) if ready else b""
        if ASK_ABOUT_PASTES.encode() in written:
            # As a terminal that marks its pastes answers.
            os.write(self._master, b"\x1b[?2004;1$y")
        return written


@contextmanager
def running(
    command: Sequence[str], env: Mapping[str, str], size: tuple[int, int] = USUAL_SIZE
) -> Iterator[Terminal]:
    columns, rows = size
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
    env = {
        **env,
        "TERM": "xterm-256color",
        "COLORTERM": "truecolor",
        "COLUMNS": str(columns),
        "LINES": str(rows),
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
