"""Wrapping a text that has a style for each character."""

from collections.abc import Sequence
from itertools import groupby

from rich.cells import cell_len

from tui.text.translator import literal
from tui.widgets.lines import CLOSES, OPENS, Span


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
