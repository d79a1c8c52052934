"""The app at one's own keyboard."""

import sys
from collections.abc import Callable

from textual.driver import Driver

from sync.home import Home
from tui.base_app import BaseApp
from tui.input.decoder import PasteTooLong
from tui.screens.dialogs.message import paste_refusal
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

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            from tui.input.windows_driver import ConsoleDriver

            return ConsoleDriver
        from tui.input.unix_driver import UnixDriver

        return UnixDriver

    def on_paste_too_long(self, message: PasteTooLong) -> None:
        self.push_screen(paste_refusal(self.tr, message.most))

    def on_mount(self) -> None:
        if self._first:
            self._first(self._lobby)

    def save_preferences(self) -> None:
        self._home.prefer(self.preferences)
