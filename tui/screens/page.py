"""What every screen shares: one path for keys and clicks, and a bar that shows the commands."""

from collections.abc import Awaitable, Callable, Hashable, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from textual import events, getters
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from tui.base_app import BaseApp
from tui.text.translator import N_, Translator, literal
from tui.widgets.fields import Field, TextCut, TextField
from tui.widgets.lines import Line, Span, width_of
from tui.widgets.menu import COPY_KEY, Press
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
    COPY_KEY: N_("^O"),
}
_STEPS = {Press(key) for key in ("left", "right", "pageup", "pagedown", "tab")}


class Command(NamedTuple):
    """A key and what it does. With no label it works, but takes no room in the key bar."""

    key: str
    label: str
    run: Callable[[], Awaitable[None] | None]
    minor: int = 0  # if not 0, it leaves a bar that is too short, and the highest leaves first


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
        self._redraw_due = self.is_closed = False
        # Takes the key bar's place until the next key.
        self._bar_notice: Span | None = None
        self._result: list[R | None] | None = None

    def commands(self) -> Sequence[Command]:
        return ()

    def before_key(self, key: str) -> None:
        """Called for every key, before the commands are looked up."""

    def claims(self, text: str | None) -> bool:
        """Whether `press` is to have a typed character, even if it is the key of a command."""
        return False

    async def press(self, key: str, text: str | None) -> None:
        """Handles a key that is no command. `text` is what it would type."""

    async def point(self, pick: Hashable, clicked: bool) -> None:
        """Handles the mouse on anything that does not stand for a key."""

    async def paste(self, text: str) -> None:
        """Handles a paste as text only, so that it can never run a command or make a move."""
        await self.press("", text[:MOST_PASTED])

    def scroll_by(self, notches: int) -> None:
        """Handles the mouse's wheel."""

    def key_bar(self) -> Panel:
        return Panel(self._draw_keys, "keys", "on_panel")

    def still(self) -> list[Line]:
        """The page as it looks now, without its key bar, for another page to keep in view."""
        return [line for panel in self.walk_children(Panel) if panel.id != "keys" for line in panel.still()]

    def redraw(self) -> None:
        """Redraws the panels once, after the message in hand, however often it is asked for.

        Never while covered: any message to a covered screen makes Textual repaint all of the one on top.
        """
        if self.is_active and not self._redraw_due:
            self._redraw_due = True
            self.schedule(self.redraw_now)

    def show_result(self) -> None:
        """Called when something that was being worked out in the background is ready."""
        self.redraw()

    def schedule(self, redraw: Callable[[], Awaitable[None]]) -> None:
        self.call_next(redraw)

    async def redraw_now(self) -> None:
        self._redraw_due = False
        has_moved = False
        for panel in self.walk_children(Panel):
            panel.redraw()
            has_moved |= await panel.place_editors()
        # Left to Textual, painting would wait for a timer. So it does if an editor must first be laid out.
        if not has_moved:
            self._on_timer_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        """Returns blank lines: panels cover a page whole, so its own ground is not worth working out."""
        return [Strip.blank(crop.width)] * crop.height

    def close(self, result: R | None = None) -> None:
        """Closes this page and no other, once. If another covers it, it closes when that one has."""
        if self._result is None:
            self._result = [result]
        if not self.is_closed and self.app.screen_stack[1:][-1:] == [self]:
            self.is_closed = True
            self.dismiss(self._result[0])

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        # No style sheet changes while the app runs.
        event.refresh_styles = False
        if self._result is not None:
            self.close()
        self.redraw()

    def on_resize(self, event: events.Resize) -> None:
        """Redraws even the panels that keep their size, for the too-small notice and the text fields."""
        self.call_after_refresh(self.redraw)

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if not self._takes_input:
            return
        if self.app.is_too_small:
            # No key may make a move that its player cannot see.
            self.app.accepts_small = event.key == "enter"
            self.redraw()
        else:
            typed = event.character or ""
            await self._key(event.key, typed if typed and literal(typed) == typed else None)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self.scroll_by(1)
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self.scroll_by(-1)
        self.redraw()

    async def on_paste(self, event: events.Paste) -> None:
        event.stop()
        if self._takes_input and not self.app.is_too_small:
            self._bar_notice = None
            await self.paste(event.text)
        self.redraw()

    def on_text_cut(self, event: TextCut) -> None:
        words = self.tr(
            "This field takes at most {most} characters, so the rest was left out.", most=event.most
        )
        self._bar_notice = Span(words, "bad bold")
        self.redraw()

    def copy(self, text: str) -> None:
        """Puts text on the clipboard, and says so in the key bar until the next key."""
        self.app.copy_to_clipboard(text)
        self._bar_notice = Span(self.tr("Copied, if your terminal allows it."), "good")

    def copy_commands(self, field: Field) -> list[Command]:
        """The command that copies from the field in focus, if it has text to copy."""
        if isinstance(field, TextField) and (text := field.copied()):
            return [Command(COPY_KEY, self.tr("Copy"), partial(self.copy, text), minor=1)]
        return []

    @property
    def _takes_input(self) -> bool:
        return self.is_active and self._result is None

    async def on_picked(self, event: Picked) -> None:
        if not self._takes_input or (
            event.repeated and not self.TAKES_DOUBLE_CLICKS and event.pick not in _STEPS
        ):
            return
        if not isinstance(event.pick, Press):
            await self.point(event.pick, event.clicked)
            self.redraw()
        elif event.clicked:
            await self._key(event.pick.key, None)

    async def _key(self, key: str, text: str | None) -> None:
        self._bar_notice = None
        self.before_key(key)
        command = next((each for each in self.commands() if each.key == key.lower()), None)
        if command is None or self.claims(text):
            await self.press(key, text)
        elif (running := command.run()) is not None:
            await running
        self.redraw()

    def _is_claimed(self, command: Command) -> bool:
        return len(command.key) == 1 and self.claims(command.key)

    def _draw_keys(self, width: int, height: int) -> list[Line]:
        if self._bar_notice:
            return [[Span(" "), self._bar_notice]]
        commands = [command for command in self.commands() if command.label and not self._is_claimed(command)]
        minor = sorted((command for command in commands if command.minor), key=lambda each: each.minor)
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
