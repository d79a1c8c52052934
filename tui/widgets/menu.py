"""A list of options under a cursor, set in as many columns as it needs."""

import re
from collections.abc import Hashable, Sequence
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len

from tui.text.prompter import Label
from tui.text.search import folded
from tui.widgets.lines import Line, Span, fit, paint, spread

NARROWEST = 26
# Beside a label: the cursor, the digit, and the spaces around them.
_MARGINS = 5
_MOST_TYPED = 20
# Ctrl+C always ends the app.
COPY_KEY = "ctrl+o"


class Press(NamedTuple):
    """A pick that stands for a key, so that the mouse does whatever the key does."""

    key: str


class Choose(NamedTuple):
    """A pick that stands for an option of a menu."""

    number: int


def button(text: str, key: str) -> Span:
    return Span(f" {text} ", "ink bold on_gold", Press(key))


def option(line: Line, current: bool, pick: Hashable) -> list[Span]:
    """Draws one option of a list. The cursor shows by its arrow as well as its colour."""
    if current:
        lit = (span._replace(style="") for span in line)
        return paint([Span("▸"), *lit], "ink bold on_gold", pick)
    return paint([Span(" "), *line], "", pick)


def _pages(widths: Sequence[int], width: int) -> list[list[int]]:
    """The columns that go on each page."""
    pages: list[list[int]] = [[]]
    for column, needed in enumerate(widths):
        if pages[-1] and sum(widths[each] for each in pages[-1]) + needed > width:
            pages.append([])
        pages[-1].append(column)
    return pages


class Menu:
    def __init__(self, labels: Sequence[Label], cursor: int = 0) -> None:
        self.labels = labels
        self.cursor = cursor
        self._rows = 1
        # The first letters of the option under the cursor, as far as they have been typed.
        self.typed = ""

    def seek(self, key: str, text: str | None, any_letter: bool = False) -> bool:
        """Moves the cursor to the option whose first letters are typed. Returns whether it took the key.

        With `any_letter`, even one that begins no option starts a word, whose other letters then do nothing.
        """
        if self.typed and (key in ("backspace", "escape") or (key == "enter" and self.is_lost)):
            self.typed = self.typed[:-1] if key == "backspace" else ""
            return True
        if not (key and text and (self.takes(text) or (any_letter and text.isalpha()))):
            self.typed = ""
            return False
        self.typed = (self.typed + text)[:_MOST_TYPED]
        if (found := self._beginning_with(self.typed)) is not None:
            self.cursor = found
        return True

    @property
    def is_lost(self) -> bool:
        """Whether no option has the typed letters. Enter must then not choose the one under the cursor."""
        return self._beginning_with(self.typed) is None

    def takes(self, text: str) -> bool:
        """Whether a character begins an option, or follows typed letters."""
        if self.typed:
            return not text.isdigit()
        return text.isalpha() and self._beginning_with(text) is not None

    def _beginning_with(self, typed: str) -> int | None:
        """The first option that begins so or, failing that, has a later word that does."""
        for before in (r"^(\[.\] )?", r"(?<!\[)\b"):
            for number, label in enumerate(self.labels):
                if re.search(before + re.escape(folded(typed)), folded(label.text)):
                    return number
        return None

    def steer(self, key: str) -> bool:
        """Moves the cursor, and returns whether the key is one that does. Up and down wrap round."""
        last, cursor = len(self.labels) - 1, self.cursor
        across = self._rows if self._rows <= last else 1
        places = {
            "up": (cursor - 1) % (last + 1),
            "down": (cursor + 1) % (last + 1),
            "left": max(0, cursor - across),
            "right": min(last, cursor + across),
            "home": 0,
            "end": last,
        }
        self.cursor = places.get(key, cursor)
        return key in places

    def numbered(self, key: str) -> int | None:
        """The option that a digit stands for."""
        return next((number for number, digit in self._digits().items() if digit == key), None)

    def _digits(self) -> dict[int, str]:
        """Each option's digit. To pass or to finish is always 0, however many options there are."""
        passing = next((number for number, label in enumerate(self.labels) if label.passes), None)
        others = (number for number in range(len(self.labels)) if number != passing)
        digits = dict(zip(others, "123456789", strict=False))
        return digits if passing is None else digits | {passing: "0"}

    def draw(self, width: int, rows: int, narrowest: int = NARROWEST) -> list[Line]:
        """Draws the page of columns that has the cursor. A label is cut only if it is wider than a page."""
        self._rows = rows = max(1, min(rows, len(self.labels)))
        wanted = [
            cell_len(text) + (cell_len(note) + 1 if note else 0) + _MARGINS for text, note, _ in self.labels
        ]
        widths = [min(width, max(wanted[at : at + rows])) for at in range(0, len(wanted), rows)]
        even = min(width, max(NARROWEST, max(wanted) + 1))
        if narrowest >= width:
            pages, widths = [[column] for column in range(len(widths))], [even] * len(widths)
        else:
            widths = [even] * len(widths) if even * len(widths) <= width else widths
            pages = _pages(widths, width if sum(widths) <= width else width - 1)
        page, digits = next(each for each in pages if self.cursor // rows in each), self._digits()
        lines: list[list[Span]] = [[] for _ in range(rows)]
        for column, row in product(page, range(rows)):
            number = column * rows + row
            is_option = number < len(self.labels)
            line = self._cell(number, digits.get(number, " "), widths[column]) if is_option else ()
            lines[row] += fit(line, widths[column])
        if len(pages) > 1:
            more = page is not pages[-1]
            lines[-1].append(Span("›" if more else "‹", "gold bold", Press("right" if more else "left")))
        return list(lines)

    def _cell(self, number: int, digit: str, width: int) -> Line:
        text, note, _ = self.labels[number]
        line = spread(
            [Span(f"{digit} ", "dim"), Span(text)], [Span(f" {note} " if note else " ", "gold")], width - 1
        )
        return option(line, number == self.cursor, Choose(number))
