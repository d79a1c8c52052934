"""The app. It holds one viewer's screens, and nothing that another viewer could share."""

from pathlib import Path

from textual.app import App
from textual.binding import Binding

from sync.home import Home
from sync.table import Table
from tui.screens.lobby import Lobby
from tui.viewer import Viewer
from tui.widgets.palette import THEME


class Shell(App[None]):
    """What is the same at one's own keyboard and on a host."""

    TITLE = "Regalia"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    # Every move is saved already, so leaving needs no question.
    BINDINGS = (Binding("ctrl+c", "quit", show=False, priority=True),)  # type: ignore[assignment]

    def __init__(self) -> None:
        super().__init__()
        self.register_theme(THEME)
        self.theme = THEME.name


class Regalia(Shell):
    def __init__(self, home: Home, viewer: Viewer, table: Table | None = None) -> None:
        super().__init__()
        self._lobby = Lobby(home, viewer)
        self._table = table

    def get_default_screen(self) -> Lobby:
        return self._lobby

    def on_mount(self) -> None:
        if self._table:
            self._lobby.play(self._table, recap=True)
