"""A list of options under a cursor, set in as many columns as it needs."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from tui.text.prompter import Label
from tui.widgets.lines import Line, Span, beside, paint, spread

NARROWEST = 26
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


class Menu:
    def __init__(self, labels: Sequence[Label], cursor: int = 0) -> None:
        self.labels = labels
        self.cursor = cursor
        self._rows = 1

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
        return int(key) - 1 if key in [*"123456789"][: len(self.labels)] else None

    def draw(self, width: int, rows: int, narrowest: int = NARROWEST) -> list[Line]:
        self._rows = rows = max(1, min(rows, len(self.labels)))
        wanted = max(cell_len(label.text) + cell_len(label.note) for label in self.labels) + 6
        columns = max(1, min(-(-len(self.labels) // rows), width // narrowest))
        column = min(width // columns, max(NARROWEST, wanted))
        page = rows * columns
        start = self.cursor // page * page
        cells = [self._cell(number, column) for number in range(start, min(start + page, len(self.labels)))]
        lines = beside([cells[at : at + rows] for at in range(0, len(cells), rows)], column)
        if len(self.labels) > page:
            more = start + page < len(self.labels)
            lines[-1] = [
                *lines[-1],
                Span("›" if more else "‹", "gold bold", Press("right" if more else "left")),
            ]
        return lines

    def _cell(self, number: int, width: int) -> Line:
        text, note = self.labels[number]
        digit = Span(f"{number + 1} " if number < 9 else "  ", "dim")
        line = spread([digit, Span(text)], [Span(f" {note} " if note else " ", "gold")], width - 1)
        return option(line, number == self.cursor, Choose(number))
