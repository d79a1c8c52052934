"""The app at one's own keyboard."""

import codecs
import sys
from collections.abc import Callable
from functools import partial

from sync.home import Home
from tui.base_app import BaseApp
from tui.screens.lobby.lobby import Lobby
from tui.terminal import Terminal
from tui.viewer import Viewer


class Regalia(BaseApp):
    """The local app. `first` is what the lobby does as it opens, such as to show a game."""

    def __init__(
        self,
        home: Home,
        viewer: Viewer,
        first: Callable[[Lobby], object] | None = None,
        terminal: Terminal | None = None,
    ) -> None:
        super().__init__(viewer.tr, terminal or Terminal(), home.preferences())
        self._home, self._lobby, self._first = home, Lobby(home, viewer), first

    def get_default_screen(self) -> Lobby:
        return self._lobby

    def on_mount(self) -> None:
        if self._first:
            self._first(self._lobby)

    def save_preferences(self) -> None:
        self._home.prefer(self.preferences)


def ignore_stray_bytes() -> None:
    """Makes Textual ignore input that is not UTF-8, since one Latin-1 byte would end the app on Unix."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        linux_driver.getincrementaldecoder = lambda name: partial(  # type: ignore[attr-defined]
            codecs.getincrementaldecoder(name), "ignore"
        )
