"""Textual's driver for a Unix terminal, with Regalia's decoder. It ends the app when the terminal goes."""

import os
import select
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from tui.base_app import BaseApp
from tui.input.decoder import ASK_ABOUT_PASTES, KITTY_MODES, MOST_PASTED_HERE, Decoder

# How soon the thread notices that the app is ending.
_POLL_SECONDS = 0.1


class UnixDriver(LinuxDriver):
    def __init__(self, app: BaseApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._is_writing = app.is_writing

    def write(self, data: str) -> None:
        """Writes at once, and drops what cannot be written.

        Textual's own thread would queue stale frames for a slow terminal, and die on one that has gone.
        """
        if self._file and not KITTY_MODES.fullmatch(data):
            with suppress(OSError):
                self._file.write(data)
                self._file.flush()

    def _query_in_band_window_resize(self) -> None:
        """Asks about pastes in its place, which is just before they are turned on. Sizes come by signal."""
        # It would print the end of the question.
        if os.environ.get("TERM_PROGRAM") != "Apple_Terminal":
            self.write(ASK_ABOUT_PASTES)

    def run_input_thread(self) -> None:
        decoder, silence = Decoder(MOST_PASTED_HERE, self._is_writing), 0.0
        while not self.exit_event.is_set():
            patience = decoder.patience
            wait = _POLL_SECONDS if patience is None else max(0, min(_POLL_SECONDS, patience - silence))
            if select.select([self.fileno], [], [], wait)[0]:
                if not (data := self._read()):
                    self._leave()
                    return
                messages, silence = decoder.feed(data), 0.0
            elif patience is not None and (silence := silence + wait) >= patience - 1e-6:
                messages, silence = decoder.pause(), 0.0
            else:
                continue
            for message in messages:
                self.process_message(message)

    def _read(self) -> bytes:
        """Returns nothing once the terminal has gone."""
        try:
            return os.read(self.fileno, 2**16)
        except OSError:
            return b""

    def _leave(self) -> None:
        # Or Python would fail to flush these as it ends.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        self._app.call_later(self._app.exit)
