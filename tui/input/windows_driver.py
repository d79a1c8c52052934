"""Textual's driver for a Windows console, with Regalia's decoder."""

from time import monotonic
from typing import Any

from textual.drivers import win32
from textual.drivers.windows_driver import WindowsDriver
from textual.message import Message

from tui.input.decoder import ASK_ABOUT_PASTES, KITTY_MODES, MOST_PASTED_HERE, Decoder


class _Parser:
    """The decoder, as Textual's thread for the console calls its own parser."""

    def __init__(self, **options: Any) -> None:
        self._decoder, self._last = Decoder(MOST_PASTED_HERE), monotonic()

    def feed(self, text: str) -> list[Message]:
        self._last = monotonic()
        return self._decoder.feed_text(text)

    def tick(self) -> list[Message]:
        patience = self._decoder.patience
        if patience is None or monotonic() - self._last < patience:
            return []
        self._last = monotonic()
        return self._decoder.pause()


class ConsoleDriver(WindowsDriver):
    def start_application_mode(self) -> None:
        win32.XTermParser = _Parser  # type: ignore[attr-defined,assignment]
        super().start_application_mode()
        self.write(ASK_ABOUT_PASTES)

    def write(self, data: str) -> None:
        if not KITTY_MODES.fullmatch(data):
            super().write(data)
