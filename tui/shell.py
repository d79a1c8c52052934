"""What an app is, at one's own keyboard and on a host: one player's preferences on one terminal."""

from pathlib import Path

from msgspec.structs import replace
from rich.color import ColorSystem
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode

from sync.preferences import Pace, Preferences
from tui.terminal import Terminal
from tui.text.languages import LANGUAGES
from tui.text.translator import Translator, speaking

SMALLEST = (80, 24)


class Shell(App[None]):
    TITLE = "Regalia"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    # Every move is saved already, so leaving needs no question.
    BINDINGS = (Binding("ctrl+c", "quit", show=False, priority=True),)  # type: ignore[assignment]
    USUAL_PACE: Pace = "steady"

    def __init__(self, tr: Translator, terminal: Terminal, preferences: Preferences) -> None:
        super().__init__()
        self.tr, self.terminal, self.preferences = tr, terminal, preferences
        self.look = terminal.look_for(preferences)
        self.failure: Exception | None = None
        self.bears_cramp = False
        # The palette fits each colour to the terminal, and nothing may convert it again.
        self.console._color_system = ColorSystem.TRUECOLOR

    @property
    def pace(self) -> Pace:
        return self.preferences.pace or self.USUAL_PACE

    @property
    def is_cramped(self) -> bool:
        """A notice then covers every screen."""
        width, height = self.size
        return (width < SMALLEST[0] or height < SMALLEST[1]) and not self.bears_cramp

    def prefer(self, **changes: object) -> None:
        """It shows at once, and lasts until the app ends unless it is kept."""
        before, self.preferences = self.preferences, replace(self.preferences, **changes)
        self.look = self.terminal.look_for(self.preferences)
        if self.preferences.language != before.language:
            self.tr = speaking(self.terminal.language_for(self.preferences))

    def tr_for(self, name: str) -> Translator:
        """For one of the people at this keyboard."""
        own = dict(self.preferences.languages).get(name)
        return speaking(own) if own in LANGUAGES else self.tr

    def keep_preferences(self) -> None:
        """It waits for the disk."""

    def on_resize(self, event: events.Resize) -> None:
        self.bears_cramp &= event.size.width < SMALLEST[0] or event.size.height < SMALLEST[1]

    def _handle_exception(self, error: Exception) -> None:
        """Textual's own report holds local variables, and so keys and secrets."""
        self._return_code, self.failure = 1, self.failure or error
        self._exception = self.failure
        self._exception_event.set()
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()


def shell_of(node: DOMNode) -> Shell:
    assert isinstance(node.app, Shell)
    return node.app
