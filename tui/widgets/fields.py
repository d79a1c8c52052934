"""The fields of a form, drawn as spans so that a whole form is one panel."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.cells import cell_len

from tui.widgets.lines import Line, Span, cell, paint, wrap

T = TypeVar("T")

LONGEST_SECRET = 1024


class Touch(NamedTuple):
    """A pick that goes to a field, and then presses a key in it."""

    field: "Field"
    key: str = ""


class Field(ABC):
    def __init__(self, about: str) -> None:
        self.about = about

    @abstractmethod
    def press(self, key: str, text: str | None) -> None: ...

    @abstractmethod
    def draw(self, width: int, focused: bool) -> list[Span]: ...

    def lines(self, width: int, focused: bool) -> list[Line]:
        return [self.draw(width, focused)]


class TextField(Field):
    """A line of text. While it is `fresh`, typing replaces it, as it would a selection.

    `blank` says what leaving it empty means, and `only` which characters it takes, if not all.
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
    ) -> None:
        super().__init__(about)
        self.text, self.fresh, self.rows = text, True, rows
        self._longest, self._masked, self._blank, self._only = longest, masked, blank, only

    def press(self, key: str, text: str | None) -> None:
        if key == "backspace":
            self.text, self.fresh = "" if self.fresh else self.text[:-1], False
        elif text and not (self._only and text.strip(self._only)):
            self.text, self.fresh = (("" if self.fresh else self.text) + text)[: self._longest], False

    def draw(self, width: int, focused: bool) -> list[Span]:
        if self._blank and not (self.text or focused):
            return paint(cell(" " + self._blank, width), "dim on_raised", Touch(self))
        shown = ("•" * len(self.text) if self._masked else self.text) + ("▏" if focused else "")
        while focused and cell_len(shown) >= width:
            shown = shown[1:]
        return paint(cell(" " + shown, width), "ink bold on_gold" if focused else "on_raised", Touch(self))

    def lines(self, width: int, focused: bool) -> list[Line]:
        if self.rows == 1:
            return super().lines(width, focused)
        text = f"{self.text}▏" if focused else self.text
        rows = [*wrap(text, width - 2)[-self.rows :], *[""] * self.rows][: self.rows]
        return [
            paint(cell(f" {row}", width), "ink on_gold" if focused else "on_raised", Touch(self))
            for row in rows
        ]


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
    def __init__(self, about: str, label: str) -> None:
        super().__init__(about)
        self._label = label
        self.width = cell_len(label) + 4

    def press(self, key: str, text: str | None) -> None:
        """Does nothing: the form itself acts on Enter."""

    def draw(self, width: int, focused: bool) -> list[Span]:
        words = cell(f"▸ {self._label}" if focused else self._label, width, align="centre")
        return paint(words, "ink bold on_gold" if focused else "gold bold on_raised", Touch(self, "enter"))
