"""What every screen shares: one path for keys and clicks, and a bar that shows the commands."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from textual import events, getters
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from tui.base_app import BaseApp
from tui.text.translator import N_, Translator
from tui.widgets.lines import Line, Span, width_of
from tui.widgets.menu import Press
from tui.widgets.panel import Panel, Picked

if TYPE_CHECKING:
    from tui.text.rule_finder import RuleFinder

R = TypeVar("R")

MOST_PASTED = 10_000
_CAPS = {
    "question_mark": N_("?"),
    "escape": N_("Esc"),
    "enter": N_("Enter"),
    "tab": N_("Tab"),
    "space": N_("Space"),
}
_STEPS = {Press(key) for key in ("left", "right", "pageup", "pagedown", "tab")}


class Command(NamedTuple):
    """A key and what it does. With no label it works, but takes no room in the key bar."""

    key: str
    label: str
    run: Callable[[], Awaitable[None] | None]
    minor: bool = False  # the first to leave a bar that is too short


class Page(Screen[R]):
    app = getters.app(BaseApp)

    AUTO_FOCUS = ""
    # Elsewhere the second click would make whatever move had taken the first one's place.
    TAKES_DOUBLE_CLICKS = False
    # On a page about one game.
    rule_finder: "RuleFinder | None" = None

    def __init__(self, tr: Translator) -> None:
        super().__init__()
        self.tr = tr
        self._redraw_due = self._was_too_small = False

    def commands(self) -> Sequence[Command]:
        return ()

    async def press(self, key: str, text: str | None) -> None:
        """Handles a key that is no command. `text` is what it would type."""

    async def point(self, pick: Hashable, clicked: bool) -> None:
        """Handles the mouse on anything that does not stand for a key."""

    async def paste(self, text: str) -> None:
        """Handles a paste as text only, so that it can never run a command or make a move."""
        await self.press("", "".join(filter(str.isprintable, " ".join(text[:MOST_PASTED].splitlines()))))

    def scroll_by(self, notches: int) -> None:
        """Handles the mouse's wheel."""

    def key_bar(self) -> Panel:
        return Panel(self._draw_keys, "keys", "on_panel")

    def redraw(self) -> None:
        """Redraws the panels once, after the message in hand, however often it is asked for.

        Never while covered: any message to a covered screen makes Textual repaint all of the one on top.
        """
        if self.is_active and not self._redraw_due:
            self._redraw_due = True
            self.schedule(self._redraw)

    def schedule(self, redraw: Callable[[], None]) -> None:
        self.call_next(redraw)

    def _redraw(self) -> None:
        self._redraw_due = False
        for panel in self.walk_children(Panel):
            panel.redraw()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Returns blank lines: panels cover a page whole, so its own ground is not worth working out."""
        return [Strip.blank(crop.width)] * crop.height

    def close(self, result: R | None = None) -> None:
        self.dismiss(result)

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        """Redraws as the too-small notice comes or goes, even the panels that keep their size."""
        if self._was_too_small or self.app.is_too_small:
            self._was_too_small = self.app.is_too_small
            self.call_after_refresh(self.redraw)

    async def on_key(self, event: events.Key) -> None:
        if not self.is_active:
            # Typed ahead, while the key before it was opening another screen.
            event.stop()
            if self.app.screen_stack:
                self.app.screen.post_message(events.Key(event.key, event.character))
        elif self.app.is_too_small:
            # No key may make a move that its player cannot see.
            self.app.accepts_small = event.key == "enter"
            self.redraw()
        elif not event.key.startswith("ctrl+"):
            event.stop()
            await self._key(event.key, event.character if event.is_printable else None)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_by(1)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_by(-1)
        self.redraw()

    async def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if not self.app.is_too_small:
            await self.paste(event.text)
        self.redraw()

    async def on_picked(self, event: Picked) -> None:
        if not self.is_active or (
            event.repeated and not self.TAKES_DOUBLE_CLICKS and event.pick not in _STEPS
        ):
            return
        if not isinstance(event.pick, Press):
            await self.point(event.pick, event.clicked)
            self.redraw()
        elif event.clicked:
            await self._key(event.pick.key, None)

    async def _key(self, key: str, text: str | None) -> None:
        command = next((each for each in self.commands() if each.key == key.lower()), None)
        if command is None:
            await self.press(key, text)
        elif (running := command.run()) is not None:
            await running
        self.redraw()

    def _draw_keys(self, width: int, height: int) -> list[Line]:
        commands = [command for command in self.commands() if command.label]
        minor = [command for command in commands if command.minor]
        # Minor commands give way, from the last, before the gaps close altogether.
        fewer = [[c for c in commands if c not in minor[kept:]] for kept in range(len(minor), -1, -1)]
        for shown, gap in (*product(fewer, ("   ", "  ")), *product(fewer, " ")):
            line = [Span(" ")]
            for key, label, *_ in shown:
                line += [
                    Span(self.tr(_CAPS[key]) if key in _CAPS else key, "gold bold", Press(key)),
                    Span(f" {label}", "", Press(key)),
                    Span(gap),
                ]
            if width_of(line[:-1]) <= width:
                break
        return [line[:-1]]


def title_bar(title: str, detail: str = "") -> Panel:
    line = [Span(f" {title}", "gold bold"), Span(f" · {detail}" if detail else "")]
    return Panel(lambda width, height: [line], "title", "on_panel")
