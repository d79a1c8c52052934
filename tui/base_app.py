"""What the app at one's own keyboard and a host's apps share: one player's preferences on one terminal."""

from pathlib import Path

from msgspec.structs import replace
from rich.color import ColorSystem
from textual import events
from textual.app import App
from textual.binding import Binding

from sync.device.preferences import Preferences, Speed
from tui.input.queue import InputQueue
from tui.terminal import Terminal
from tui.text.languages import LANGUAGES
from tui.text.translator import Translator, translator_for

SMALLEST = (80, 24)
# A player may go on in a smaller terminal, but no screen is drawn in less than this.
SMALLEST_DRAWN = (40, 12)


def fits(size: tuple[int, int], least: tuple[int, int]) -> bool:
    return size[0] >= least[0] and size[1] >= least[1]


class BaseApp(App[None]):
    TITLE = "Regalia"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    # Every move is saved already, so leaving needs no question.
    BINDINGS = (Binding("ctrl+c", "quit", show=False, priority=True),)  # type: ignore[assignment]
    USUAL_SPEED: Speed = "steady"
    FRAME_SECONDS = 1 / 30
    SENDS_MAIL = True

    def __init__(self, tr: Translator, terminal: Terminal, preferences: Preferences) -> None:
        super().__init__()
        self.tr, self.terminal, self.preferences = tr, terminal, preferences
        self.look = terminal.look_for(preferences)
        self.failure: Exception | None = None
        self.accepts_small = False
        # Empty while the mailbox is watched and all is well, and None while it is not watched.
        self.mailbox_trouble: str | None = None
        self.input_queue = InputQueue(self, self._deliver)
        # The palette fits each colour to the terminal, and nothing may convert it again.
        self.console._color_system = ColorSystem.TRUECOLOR

    @property
    def speed(self) -> Speed:
        return self.preferences.pace or self.USUAL_SPEED

    @property
    def is_too_small(self) -> bool:
        """Whether the terminal is too small, so that a notice covers every screen."""
        return not fits(self.size, SMALLEST_DRAWN if self.accepts_small else SMALLEST)

    def may_animate(self) -> bool:
        """Whether there is time for a frame that could be left out."""
        return True

    def is_writing(self) -> bool:
        """Whether a text field has the focus, which nothing else takes. Any thread may ask."""
        return any(screen.focused for screen in self.screen_stack[-1:])

    def prefer(self, **changes: object) -> None:
        """Changes preferences at once. They last until the app ends, unless they are saved."""
        before, self.preferences = self.preferences, replace(self.preferences, **changes)
        self.look = self.terminal.look_for(self.preferences)
        if self.preferences.language != before.language:
            self.tr = translator_for(self.terminal.language_for(self.preferences))

    def tr_for(self, name: str) -> Translator:
        """The translator for one of the people at this keyboard."""
        own = dict(self.preferences.languages).get(name)
        return translator_for(own) if own in LANGUAGES else self.tr

    def save_preferences(self) -> None:
        """Saves the preferences. It blocks until they are on the disk."""

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if is_input and not (isinstance(event, events.Key) and event.key == "ctrl+c"):
            self.input_queue.add(event)
        else:
            await super().on_event(event)

    async def _deliver(self, event: events.Event) -> None:
        if isinstance(event, events.MouseEvent):
            await super().on_event(event)
        else:
            # To the page, and not to a text field that has the focus: the page passes on what is for that.
            self.screen._forward_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.accepts_small &= not fits(event.size, SMALLEST)

    def _handle_exception(self, error: Exception) -> None:
        """Ends the app without Textual's report, which holds local variables, and so keys and secrets."""
        self._return_code, self.failure = 1, self.failure or error
        self._exception = self.failure
        self._exception_event.set()
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()
