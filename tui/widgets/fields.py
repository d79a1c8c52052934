"""The fields of a form, drawn as spans so that a whole form is one panel."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from rich.cells import cell_len
from textual.message import Message

from tui.text.translator import literal
from tui.widgets.lines import Line, Span, cell, paint

if TYPE_CHECKING:
    from tui.widgets.editors import BoxEditor, Colouring, LineEditor

T = TypeVar("T")

LONGEST_SECRET = 1024
# One picture of several characters: a flag, or an emoji with its variants, tags and joined parts.
# Rich's graphemes split flags, and join the marks that Thai and Hindi writers delete one by one.
_EMOJI = re.compile(
    r"[\U0001f1e6-\U0001f1ff]{2}"
    r"|.(?:[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
    r"|\u200d[\u2190-\u2bff\U0001f000-\U0001faff])+"
)


class TextCut(Message):
    """Tells a page that one of its fields had no room for all that was typed or pasted."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most


class Touch(NamedTuple):
    """A pick that goes to a field, and then presses a key in it."""

    field: "Field"
    key: str = ""


class Slot(NamedTuple):
    """A pick that marks where a text field's editor goes."""

    field: "TextField"
    ground: str
    focused: bool


class Field(ABC):
    def __init__(self, about: str) -> None:
        self.about = about

    @abstractmethod
    def press(self, key: str, text: str | None) -> object: ...

    @abstractmethod
    def draw(self, width: int, focused: bool) -> list[Span]: ...

    def lines(self, width: int, focused: bool) -> list[Line]:
        return [self.draw(width, focused)]


class TextField(Field):
    """Text that a player edits. It draws only a space, over which its panel puts one of Textual's editors.

    `blank` says what leaving it empty means, and `only` which characters it takes, if not all. With more
    than one of `rows` it is a box, whose text `colour` may style. Only with `breaks` can it hold new lines.
    """

    def __init__(
        self,
        about: str,
        text: str,
        longest: int,
        masked: bool = False,
        rows: int = 1,
        blank: str = "",
        only: str = "",
        breaks: bool = False,
        colour: "Colouring | None" = None,
        ground: str = "ink bold on_gold",
    ) -> None:
        super().__init__(about)
        self.rows, self._is_box, self._first_text = rows, rows > 1, text
        self._longest, self._masked, self._blank, self._only = longest, masked, blank, only
        self._breaks, self._colour, self._ground = breaks, colour, ground
        self._editor: LineEditor | BoxEditor | None = None

    @property
    def text(self) -> str:
        return self._editor.text if self._editor else self._first_text

    @text.setter
    def text(self, text: str) -> None:
        if self._editor and self._editor.is_attached:
            self.replace(0, len(self.text), text)
        else:
            self._first_text, self._editor = text, None

    def editor(self, on_click: Callable[[], object]) -> "LineEditor | BoxEditor":
        # Slow to import, and most screens have no text field.
        from tui.widgets.editors import BoxEditor, LineEditor

        if self._editor is None and self._is_box:
            self._editor = BoxEditor(self.text, self._colour, on_click)
        elif self._editor is None:
            self._editor = LineEditor(self.text, self._blank, self._masked, on_click)
        return self._editor

    def recolour(self) -> None:
        """Draws the text again, since its `colour` has changed by itself."""
        if self._editor:
            self._editor.notify_style_update()
            self._editor.refresh()

    def replace(self, start: int, end: int, text: str) -> None:
        """Replaces part of the text, as one step that can be undone, and leaves the caret after it."""
        assert self._editor
        self._editor.select_part(start, end)
        self._editor.write(text)

    def select(self) -> None:
        """Selects a single line, as on coming to it by a key, so that typing replaces it."""
        if self._editor and not self._is_box:
            self._editor.select_all()

    def press(self, key: str, text: str | None) -> bool:
        """Edits the text. Returns False if the key changed nothing, and so is free for the page to use."""
        if not ((editor := self._editor) and editor.is_attached) or key == "enter":
            return False
        before = editor.text, editor.selection
        if key == "ctrl+v":
            self._type(editor.app.clipboard)
        elif text:
            self._type(text)
        elif not (self._masked and key == "ctrl+x"):
            self._edit(key)
        return (editor.text, editor.selection) != before

    def break_line(self) -> None:
        """Starts a new line. Enter is otherwise left to the page."""
        if self._editor and self._editor.is_attached:
            self._type("\n")

    def copied(self) -> str:
        """What the key for copying takes: the selection, or else all. Never a password."""
        return "" if self._masked else self.selected or self.text

    @property
    def caret(self) -> int:
        return self._editor.caret if self._editor else len(self.text)

    @property
    def selected(self) -> str:
        return self._editor.selected_text if self._editor else ""

    def draw(self, width: int, focused: bool) -> list[Span]:
        return list(self.lines(width, focused)[0])

    def lines(self, width: int, focused: bool) -> list[Line]:
        if self._is_box:
            ground = "on_raised" if focused else "on_panel"
        else:
            ground = self._ground if focused else "on_raised"
        margin = Span(" ", ground, Touch(self))
        return [[margin, Span(" " * (width - 1), ground, Slot(self, ground, focused))]] * self.rows

    def _edit(self, key: str) -> None:
        """Presses a key in the editor, which by itself would delete or step over only a part of an emoji."""
        assert self._editor
        editor, emoji = self._editor, [each.span() for each in _EMOJI.finditer(self.text)]
        if key in ("backspace", "delete", "ctrl+d") and not self.selected:
            deleted = editor.caret - 1 if key == "backspace" else editor.caret
            for start, end in emoji:
                if start <= deleted < end:
                    editor.select_part(start, end)
        editor.press(key)
        if key in ("left", "right", "shift+left", "shift+right"):
            while any(start < editor.caret < end for start, end in emoji):
                editor.press(key)

    def _type(self, text: str) -> None:
        assert self._editor
        lines = re.split(r"\r\n?|\n", text.replace("\t", " "))
        if not self._breaks and len(lines) > 1:
            lines = [" ".join(filter(None, lines))]
        # What `literal` would replace could drive a terminal.
        text = "\n".join("".join(each for each in line if literal(each) == each) for line in lines)
        if self._only and (text := unicodedata.normalize("NFKC", text).strip()).strip(self._only):
            return
        room = max(0, self._longest - len(self.text) + len(self.selected))
        if len(text) > room:
            self._editor.screen.post_message(TextCut(self._longest))
        if text := text[:room]:
            self._editor.write(text)


class Switch(Field, Generic[T]):
    """One of a few values. Space goes to the next, and a number can be typed."""

    def __init__(self, about: str, choices: Sequence[tuple[T, str]], value: T) -> None:
        super().__init__(about)
        self._choices, self._typed = choices, ""
        self.value = value

    @property
    def value(self) -> T:
        return self._choices[self._place][0]

    @value.setter
    def value(self, value: T) -> None:
        self._place = [each for each, _ in self._choices].index(value)

    def press(self, key: str, text: str | None) -> None:
        labels = [label for _, label in self._choices]
        typed = next((each for each in (self._typed + key, key) if key.isdecimal() and each in labels), "")
        step = {"space": 1, "plus": 1, "minus": -1}.get(key, 0)
        self._place, self._typed = labels.index(typed) if typed else (self._place + step) % len(labels), typed

    def draw(self, width: int, focused: bool) -> list[Span]:
        words = cell(self._choices[self._place][1], width - 4, align="centre")
        line = [Span("− ", pick=Touch(self, "minus")), *words, Span(" +")]
        return paint(line, "ink bold on_gold" if focused else "on_raised", Touch(self, "plus"))


class Button(Field):
    """A button. A form calls its `action` if it has one, and otherwise takes it for its own."""

    def __init__(self, about: str, label: str) -> None:
        super().__init__(about)
        self.label = label
        self.action: Callable[[], object] | None = None
        self.width = cell_len(label) + 4

    def press(self, key: str, text: str | None) -> None:
        """Does nothing: the form itself acts on Enter."""

    def draw(self, width: int, focused: bool) -> list[Span]:
        words = cell(f"▸ {self.label}" if focused else self.label, width, align="centre")
        return paint(words, "ink bold on_gold" if focused else "gold bold on_raised", Touch(self, "enter"))
