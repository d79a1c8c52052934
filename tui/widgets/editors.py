"""Textual's `Input` and `TextArea`, in the app's own colours. A page passes them their keys."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import actions, events
from textual.binding import Binding, BindingType
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input, TextArea
from textual.widgets.input import Selection
from textual.widgets.text_area import Document, TextAreaTheme
from textual.widgets.text_area import Selection as BoxSelection

from tui.terminal import Look
from tui.text.translator import literal
from tui.widgets.palette import style_of
from tui.widgets.symbols import IN_ASCII

# Gives each character of a text its style.
Colouring = Callable[[str], Sequence[str]]
_CARET, _SELECTED = "reverse", "reverse underline"


def _run_binding(widget: Widget, key: str) -> None:
    for binding in widget._bindings.key_to_bindings.get(key, ()):
        _, name, arguments = actions.parse(binding.action)
        with suppress(actions.SkipAction):
            getattr(widget, f"action_{name}")(*arguments)


def _fitted(strip: Strip, look: Look, ground: str, crop: Region) -> Strip:
    """A line as a panel would show it. Textual's own pass would turn sixteen colours into others."""
    shown = (Segment(literal(each.text), each.style) for each in strip)
    if look.ascii:
        shown = (Segment(each.text.translate(IN_ASCII), each.style) for each in shown)
    return Strip(shown).crop_extend(crop.x, crop.right, None).apply_style(style_of(look, ground))


class LineEditor(Input, inherit_css=False):
    """One line. `Input` has no undo of its own. Its styles are not used, and are slow to apply."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+z", "undo"),
        Binding("ctrl+y", "redo"),
        Binding("ctrl+backspace", "delete_left_word"),
        Binding("ctrl+delete", "delete_right_word"),
    ]

    def __init__(self, text: str, blank: str, masked: bool, on_click: Callable[[], object]) -> None:
        super().__init__(text, blank, password=masked, select_on_focus=False, compact=True)
        self.cursor_blink, self._clicked = False, on_click
        self.look, self.ground = Look(), ""
        self._undo: list[tuple[str, Selection]] = []
        self._redo: list[tuple[str, Selection]] = []
        # Where the last letter was typed. A word is undone whole.
        self._typed_to: Selection | None = None
        self.select_all()

    @property
    def text(self) -> str:
        return self.value

    @property
    def caret(self) -> int:
        return self.cursor_position

    def write(self, text: str) -> None:
        if self.selection != self._typed_to or len(text) > 1:
            self._undo.append((self.value, self.selection))
        self._redo.clear()
        self.replace(text, *sorted(self.selection))
        self._typed_to = self.selection if text.isalnum() else None

    def select_part(self, start: int, end: int) -> None:
        self.selection = Selection(start, end)

    def press(self, key: str) -> None:
        before, self._typed_to = (self.value, self.selection), None
        _run_binding(self, key)
        if self.value != before[0] and key not in ("ctrl+z", "ctrl+y"):
            self._undo.append(before)
            self._redo.clear()

    def action_undo(self) -> None:
        self._restore(self._undo, self._redo)

    def action_redo(self) -> None:
        self._restore(self._redo, self._undo)

    def _restore(self, source: list[tuple[str, Selection]], target: list[tuple[str, Selection]]) -> None:
        if source:
            target.append((self.value, self.selection))
            self.value, self.selection = source.pop()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked()

    @property
    def rich_style(self) -> Style:
        return Style()

    def get_component_rich_style(
        self, *names: str, partial: bool = False, default: Style | None = None
    ) -> Style:
        blank = "faded" if "on_gold" in self.ground else "dim"
        words = {"input--cursor": _CARET, "input--selection": _SELECTED}.get(names[0], blank)
        return style_of(self.look, f"{self.ground} {words}")

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.has_focus:
            # An input method opens its window at the terminal's cursor.
            shown = "•" * self.cursor_position if self.password else self.value[: self.cursor_position]
            self.app.cursor_position = self.region.offset + Offset(cell_len(shown) - self.scroll_offset.x, 0)
        return [_fitted(self.render_line(y), self.look, self.ground, crop) for y in crop.line_range]


class BoxEditor(TextArea):
    """Several lines, wrapped."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+u", "delete_left_all"),
        Binding("ctrl+k", "delete_right_all"),
        Binding("ctrl+delete", "delete_word_right"),
    ]

    def __init__(self, text: str, colour: Colouring | None, on_click: Callable[[], object]) -> None:
        super().__init__(text, compact=True, highlight_cursor_line=False)
        self.cursor_blink = self.match_cursor_bracket = False
        self.look, self.ground = Look(), ""
        self._colour, self._clicked, self._row = colour, on_click, 0
        self._colours: Sequence[str] = ()
        # Where each wrapped row starts and ends in the text, and the rows that were last drawn.
        self._spans: list[tuple[int, int]] = []
        self._drawn: dict[Hashable, Strip] = {}

    def on_mount(self) -> None:
        caret, selected = (style_of(self.look, f"on_raised {each}") for each in (_CARET, _SELECTED))
        self.register_theme(TextAreaTheme("regalia", cursor_style=caret, selection_style=selected))
        self.theme = "regalia"
        self.move_cursor(self.document.end)

    @property
    def caret(self) -> int:
        return len(self.get_text_range((0, 0), self.cursor_location))

    def write(self, text: str) -> None:
        self.replace(text, *self.selection, maintain_selection_offset=False)

    def select_part(self, start: int, end: int) -> None:
        document = Document(self.text)
        self.selection = BoxSelection(*map(document.get_location_from_index, (start, end)))

    def press(self, key: str) -> None:
        # At its edges these leave the box.
        at, navigator = self.cursor_location, self.navigator
        if (key == "up" and navigator.is_first_wrapped_line(at)) or (
            key == "down" and navigator.is_last_wrapped_line(at)
        ):
            return
        _run_binding(self, key)

    def action_delete_left_all(self) -> None:
        self._delete_to((0, 0))

    def action_delete_right_all(self) -> None:
        self._delete_to(self.document.end)

    def _delete_to(self, edge: tuple[int, int]) -> None:
        """Deletes as `Input` does. `TextArea` would stop at the end of the wrapped row."""
        start, end = self.selection
        self.delete(edge if start == end else start, end, maintain_selection_offset=False)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked()

    @property
    def rich_style(self) -> Style:
        return Style()

    def get_line(self, line_index: int) -> Text:
        """Colours only the row that is being drawn, since `TextArea` asks for the whole line for each."""
        line = super().get_line(line_index)
        if self._colours and self._row < len(self._spans):
            start, end = self._spans[self._row]
            at = start - sum(len(each) + 1 for each in self.document.lines[:line_index])
            for words, run in groupby(self._colours[start:end]):
                line.stylize(style_of(self.look, f"{self.ground} {words}"), at, at := at + len(list(run)))
        return line

    def render_lines(self, crop: Region) -> list[Strip]:
        if self.has_focus:
            # An input method opens its window at the terminal's cursor.
            self.app.cursor_position = self.cursor_screen_offset
        text, earlier, self._drawn = self.text, self._drawn, {}
        self._colours, self._spans = self._colour(text) if self._colour else (), self._rows()
        first, last = sorted(len(self.get_text_range((0, 0), each)) for each in self.selection)
        strips = []
        # `TextArea` would draw every row afresh after each key, though most have not changed.
        for y in crop.line_range:
            self._row, arrow = self.scroll_offset.y + y, self._arrow(y)
            start, end = self._spans[self._row] if self._row < len(self._spans) else (-1, -1)
            if start <= last and first <= end:
                strips.append(self._draw_row(y, arrow, crop))
                continue
            looks = self.look, self.ground, self.size.width, crop.x, crop.right, arrow
            key = text[start:end], tuple(self._colours[start:end]), looks
            strips.append(earlier.get(key) or self._draw_row(y, arrow, crop))
            self._drawn[key] = strips[-1]
        return strips

    def _rows(self) -> list[tuple[int, int]]:
        rows: list[tuple[int, int]] = []
        start = 0
        for number, line in enumerate(self.document.lines):
            breaks = (0, *self.wrapped_document.get_offsets(number), len(line))
            rows += pairwise(start + each for each in breaks)
            start += len(line) + 1
        return rows

    def _arrow(self, y: int) -> str:
        """The arrow that ends a row if there is more text that way."""
        top, height = self.scroll_offset.y, self.size.height
        if y == 0 and top > 0:
            return "↑"
        return "↓" if y == height - 1 and top + height < self.wrapped_document.height else ""

    def _draw_row(self, y: int, arrow: str, crop: Region) -> Strip:
        strip = self.render_line(y)
        if arrow:
            mark = Strip([Segment(arrow, style_of(self.look, f"{self.ground} gold bold"))])
            strip = Strip.join([strip.crop_extend(0, self.size.width - 1, None), mark])
        return _fitted(strip, self.look, self.ground, crop)
