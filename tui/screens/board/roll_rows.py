"""The rows of a roll call, for a board that does not draw them among its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len

from engine.values import Move
from tui.widgets.lines import Line, Span, beside, cell, fit, paint
from tui.widgets.palette import seat_colour
from tui.widgets.roll_call import Row

_NARROWEST, _LONGEST_NAME = 38, 14


class Answer(NamedTuple):
    """What a seat has chosen so far, and its words. It is still the default unless it was `given`."""

    move: Move
    text: str
    given: bool


def answer_line(seat: int, answer: Answer, is_current: bool, width: int) -> Line:
    """One seat's choice, which the mouse can pick. A dot marks one that was given."""
    left, right = ("◂", "▸") if is_current else ("•" if answer.given else " ", " ")
    style = "ink bold on_gold" if is_current else "ink bold on_vellum" if answer.given else "dim"
    return paint([Span(left), *cell(answer.text, width - 2), Span(right)], style, Row(seat))


def rows_for(seats: int, width: int, most: int) -> int:
    """The rows that so many seats take: one each if that is at most `most`, and otherwise in columns."""
    columns = max(1, min(-(-seats // max(1, most)), width // _NARROWEST))
    return -(-seats // columns)


def draw(
    names: Sequence[str], answers: Mapping[int, Answer], current: int | None, width: int, rows: int
) -> list[Line]:
    column = width // -(-len(answers) // rows)
    longest = min(_LONGEST_NAME, max(cell_len(names[seat]) for seat in answers))
    lines = [
        [
            Span("▸" if seat == current else " ", "gold bold", Row(seat)),
            *paint(cell(names[seat], longest + 1, f"{seat_colour(seat)} bold"), pick=Row(seat)),
            *answer_line(seat, answer, seat == current, min(column - longest - 3, 2 * _NARROWEST)),
        ]
        for seat, answer in answers.items()
    ]
    columns = beside([lines[at : at + rows] for at in range(0, len(lines), rows)], column)
    return [paint(fit(line, width), "on_panel") for line in columns]
