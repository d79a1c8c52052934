"""A field of several lines, with a cursor that goes anywhere in them."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len

from tui.text.translator import literal
from tui.widgets.fields import Field
from tui.widgets.lines import CLOSES, OPENS, Line, Span, fit, paint


class Caret(NamedTuple):
    """A pick that puts a box's cursor at a character."""

    box: "TextBox"
    at: int


def rows_of(text: str, width: int) -> list[tuple[int, int]]:
    """Where each row starts and ends, broken between words if it can be. A line break is in neither."""
    rows, start, cells, space = [], 0, 0, 0
    for at, character in enumerate(text):
        if character == "\n":
            rows.append((start, at))
            start, cells = at + 1, 0
            continue
        cells += cell_len(character)
        if cell_len(character) > 1 and character not in CLOSES and text[at - 1] not in OPENS:
            space = at
        # One space may hang past the edge, so that the next row does not start with it.
        if cells > max(2, width) + (1 if character == " " else 0):
            end = space if space > start else at
            rows.append((start, end))
            start, cells = end, cell_len(text[end : at + 1])
        space = at + 1 if character == " " else space
    return [*rows, (start, len(text))]


def styled(text: str, styles: Sequence[str], start: int, end: int) -> list[Span]:
    """A stretch of a text that has a style for each character."""
    runs = (list(run) for _, run in groupby(range(start, end), styles.__getitem__))
    return [Span(literal(text[run[0] : run[-1] + 1]), styles[run[0]]) for run in runs]


def _unstyled(text: str) -> Sequence[str]:
    return [""] * len(text)


class TextBox(Field):
    """A text editor. `colour` gives each character its style, and `breaks` allows new lines."""

    def __init__(
        self,
        about: str,
        text: str,
        longest: int,
        breaks: bool = False,
        colour: Callable[[str], Sequence[str]] = _unstyled,
    ) -> None:
        super().__init__(about)
        self.text, self.cursor, self.breaks = text, len(text), breaks
        self.rows = 1
        self._longest, self._colour = longest, colour
        self._width, self._top = 80, 0

    def replace(self, start: int, end: int, words: str) -> None:
        words = words[: self._longest - len(self.text) + end - start]
        self.text, self.cursor = self.text[:start] + words + self.text[end:], start + len(words)

    def press(self, key: str, text: str | None) -> None:
        at, (start, end) = self.cursor, rows_of(self.text, self._width)[self._row()]
        if key in ("backspace", "delete"):
            self.replace(*((max(0, at - 1), at) if key == "backspace" else (at, at + 1)), "")
        elif key == "enter" or text:
            line_break = "\n" if self.breaks else ""
            self.replace(at, at, line_break if key == "enter" else text or "")
        else:
            wrapped = self.text[end : end + 1] not in ("\n", "")
            places = {"left": at - 1, "right": at + 1, "home": start, "end": end - 1 if wrapped else end}
            self.cursor = max(0, min(len(self.text), places.get(key, at)))

    def climb(self, rows: int) -> bool:
        """Moves the cursor up or down. Returns False if there is no such row, so it should leave."""
        all_rows, row = rows_of(self.text, self._width), self._row()
        if not 0 <= row + rows < len(all_rows):
            return False
        start, end = all_rows[row + rows]
        wrapped = self.text[end : end + 1] not in ("\n", "")
        self.cursor = min(end - 1 if wrapped else end, start + self.cursor - all_rows[row][0])
        return True

    def draw(self, width: int, focused: bool) -> list[Span]:
        return list(self.lines(width, focused)[0])

    def lines(self, width: int, focused: bool) -> list[Line]:
        self._width = width - 4
        rows, row = rows_of(self.text, self._width), self._row()
        top = self._top = max(0, row - self.rows + 1, min(self._top, row, len(rows) - self.rows))
        shown, styles = self.text.replace("\n", " ") + " ", [*self._colour(self.text), ""]
        if focused:
            styles[self.cursor] = "ink on_gold"
        lines: list[Line] = []
        for number in range(top, top + self.rows):
            start, end = rows[number] if number < len(rows) else (len(self.text),) * 2
            spans, at = [Span(" ")], start
            cursor_at_end = number == row and self.cursor == end
            for span in styled(shown, styles, start, end + 1 if cursor_at_end else end):
                spans.append(span._replace(pick=Caret(self, at)))
                at += len(span.text)
            more_above, more_below = number == top > 0, number == top + self.rows - 1 < len(rows) - 1
            line = [
                *fit(spans, width - 1),
                Span("↑" if more_above else "↓" if more_below else " ", "gold bold"),
            ]
            lines.append(paint(line, "on_raised" if focused else "on_panel", Caret(self, end)))
        return lines

    def _row(self) -> int:
        return sum(start <= self.cursor for start, _ in rows_of(self.text, self._width)) - 1
