"""One client's terminal, and the app that runs on it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from time import monotonic

from asyncssh import SSHServerChannel, SSHServerSession
from textual.events import Key
from textual.message import Message

from sync.device.faults import report
from sync.hosting.host import Host
from tui.host import limits, wording
from tui.host.app import MemberApp
from tui.host.draw_queue import DrawQueue
from tui.host.driver import RESTORE, TAKE_OVER, LinkDriver
from tui.host.jobs import Jobs
from tui.input.decoder import ASK_ABOUT_PASTES, Decoder
from tui.terminal import Terminal
from tui.text.translator import N_, Translator, translator_for

_MOST_TYPED_AHEAD = 4096
# Anything shorter may be a bell or a command, which is meant each time.
_LEAST_FRAME = 1000


class Session(SSHServerSession[bytes]):
    """One SSH session. Subsystems, SFTP among them, are refused by the base class."""

    def __init__(
        self, host: Host, jobs: Jobs, draws: DrawQueue, member: str, refusal: str, ended: Callable[[], None]
    ) -> None:
        self._host, self._member, self._refusal, self._ended = host, member, refusal, ended
        self._jobs, self._draws, self._terminal = jobs, draws, Terminal()
        self._sent = limits.RateLimit(*limits.ANIMATED_BYTES)
        self.last_input = monotonic()
        self.task: asyncio.Task[None] | None = None
        self._app: MemberApp | None = None
        self._driver: LinkDriver | None = None
        self._decoder = Decoder(limits.MOST_PASTED, lambda: bool(self._app and self._app.is_writing()))
        self._bytes, self._typed = limits.RateLimit(*limits.ALL_BYTES), limits.RateLimit(*limits.TYPED_BYTES)
        self._ahead = b""
        self._pause: asyncio.TimerHandle | None = None
        self._resizing: asyncio.TimerHandle | None = None
        self._stalled = self._leaving = False
        self._farewell = self._last_frame = ""

    @property
    def _tr(self) -> Translator:
        return translator_for(self._terminal.language_for(self._host.members.preferences(self._member)))

    def connection_made(self, chan: SSHServerChannel[bytes]) -> None:
        self._channel = chan
        chan.set_write_buffer_limits(limits.MOST_UNSENT)

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return command.strip() == "status"

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        self._terminal = Terminal.of({**self._channel.get_environment(), "TERM": term or ""})
        if self._refusal or term is None or self._channel.get_command():
            said, status = self._tr(self._refusal or N_("Regalia needs a terminal. Connect with: ssh -t")), 1
            if self._channel.get_command() and not self._refusal:
                said, status = wording.status(self._tr, self._host, self._member), 0
            # Not at once: some clients drop what arrives on a channel that closes as it opens.
            asyncio.get_running_loop().call_later(0.2, self._finish, said, status)
            return
        self.task = asyncio.create_task(self._run(), context=Context())

    async def _run(self) -> None:
        status, app = 1, None
        self._write(TAKE_OVER + ASK_ABOUT_PASTES)
        try:
            app = self._app = MemberApp(self, self._host, self._jobs, self._member, self._terminal)
            status = await app.serve(self._size())
        except Exception as error:
            report("a player's app failed", error)
        self._app = self._driver = None
        self._draws.key_answered(self)
        self._write(RESTORE)
        sorry = N_("Something went wrong here. Every move that you saw made is saved: connect again.")
        farewell = self._tr(sorry) if status else self._farewell or (app.visit.farewell if app else "")
        self._finish(farewell, status)

    def dismiss(self, why: str = "") -> None:
        """Ends the app, and then tells the player why."""
        self._farewell, self._leaving = self._tr(why) if why else "", True
        if self._driver and self._app:
            self._driver.call(self._app.exit)

    def _finish(self, farewell: str, status: int) -> None:
        newline = "\n" if self._channel.get_terminal_type() is None else "\r\n"
        self._write(f"{farewell}\n".replace("\n", newline) if farewell else "")
        with suppress(OSError):
            self._channel.exit(status)
        self._ended()

    def connection_lost(self, exc: Exception | None) -> None:
        self.dismiss()

    def eof_received(self) -> bool:
        self.dismiss()
        return True

    # Output

    def paint(self, text: str) -> None:
        """Sends output but skips a repeated frame: Textual draws a new screen two or three times."""
        self._draws.key_answered(self)
        is_repeat = text == self._last_frame and len(text) > _LEAST_FRAME
        if not (self._stalled or is_repeat):
            self._write(text)
        self._last_frame = "" if self._stalled else text

    def _write(self, text: str) -> None:
        # The client may have gone.
        with suppress(OSError):
            self._channel.write(data := text.encode(errors="replace"))
            self._sent.charge(len(data))

    @property
    def has_room(self) -> bool:
        return not self._stalled and self._sent.take(0)

    def when_free(self, action: Callable[[], object]) -> None:
        self._draws.add(self, action)

    def pause_writing(self) -> None:
        self._stalled = True

    def resume_writing(self) -> None:
        self._stalled, self._last_frame = False, ""
        if self._driver:
            self._driver.repaint()

    # Input

    def ready(self, driver: LinkDriver) -> None:
        self._driver = driver
        if self._leaving and self._app:
            driver.call(self._app.exit)
        self.data_received(self._ahead, None)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self.last_input = monotonic()
        if self._leaving or not self._driver or not self._app:
            self._ahead = (self._ahead + data)[:_MOST_TYPED_AHEAD]
            return
        if self._within(self._bytes, len(data)):
            messages = self._decoder.feed(data)
            if self._within(self._typed, self._decoder.typed):
                self._pass_on(messages)

    def _pass_on(self, messages: list[Message]) -> None:
        if self._pause:
            self._pause.cancel()
        if not self._driver or self._leaving:
            return
        if any(isinstance(each, Key) for each in messages):
            self._draws.key_arrived(self)
        self._driver.receive(messages)
        if (patience := self._decoder.patience) is not None:
            loop = asyncio.get_running_loop()
            self._pause = loop.call_later(patience, lambda: self._pass_on(self._decoder.pause()))

    def _within(self, limit: limits.RateLimit, amount: int) -> bool:
        if not (self._leaving or limit.take(amount)):
            self.dismiss(N_("That was more input than this host takes."))
        return not self._leaving

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        """Resizes after a short delay, since a drag sends many sizes and each costs a whole layout."""
        self._resizing = self._resizing or asyncio.get_running_loop().call_later(0.2, self._resize)

    def _resize(self) -> None:
        self._resizing, self._last_frame = None, ""
        if self._driver:
            self._driver.resize(*self._size())

    def _size(self) -> tuple[int, int]:
        (width, height, *_), (widest, tallest) = self._channel.get_terminal_size(), limits.LARGEST_SCREEN
        return max(40, min(widest, width or 80)), max(12, min(tallest, height or 24))
