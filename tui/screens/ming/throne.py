"""The throne, and the gauge of its stability."""

from collections.abc import Sequence

from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.text.ming import names as n
from tui.text.ming.names import original
from tui.text.ming.offices import THRONE
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, cell, fit, paint, shade, width_of
from tui.widgets.menu import Press
from tui.widgets.palette import seat_colour

_SIDE = 26


def _stability(frame: BoardFrame[Board]) -> int:
    return round(frame.before.stability + (frame.board.stability - frame.before.stability) * frame.blend)


def _gauge(frame: BoardFrame[Board], cells: int) -> Line:
    """Draws the gauge of stability, with each mark and its number at its place."""
    numbers, now = frame.board.rules.numbers, _stability(frame)
    scale = " " * cells
    for mark in sorted(each.stability for each in numbers.marks):
        at = min(cells - 1, cells * mark // numbers.most_stability)
        scale = (scale[:at] + f"▏{mark}" + scale[at + 1 + len(str(mark)) :])[:cells]
    passed = sum(now <= each.stability for each in numbers.marks)
    fill = ("white bold on_green", "ink bold on_gold", "ink bold on_bad")[min(2, passed)]
    return shade([Span(scale, "on_night")], -(-cells * now // numbers.most_stability), fill)


def draw(
    tr: Translator, names: Sequence[str], frame: BoardFrame[Board], width: int, grand: bool
) -> list[Line]:
    board = frame.board
    who = [
        Span("▸" if EMPEROR in frame.due else " ", "gold bold"),
        Span(original(tr, THRONE.chinese, " "), "gold bold"),
        Span(f"{tr(THRONE.short)} ", "gold"),
        Span(names[EMPEROR], f"{seat_colour(EMPEROR)} bold"),
    ]
    figure = [Span(f" {tr('Stability')} "), *cell(str(_stability(frame)), 3, "bold", "right"), Span(" ")]
    suspension = next((each for each in board.effects if each.kind == "suspension"), None)
    if grand:
        state = Span(f" {n.effect(tr, board, suspension)} ", "ink bold on_bad") if suspension else Span("")
        gauge = [*figure, *_gauge(frame, 50), Span(" " * width_of(figure))]
        rows = [
            fit([*who, Span("  " if suspension else ""), state], width, "centre"),
            fit(gauge, width, "centre"),
        ]
        return [
            _eaves(width),
            *(paint(row, "on_velvet", Press("office_0")) for row in rows),
            [Span("▀" * width, "velvet")],
        ]
    state = Span(f" ⊘ {tr('until {n}', n=suspension.until)} ", "ink bold on_bad") if suspension else Span("")
    gauge = [*figure, *_gauge(frame, min(50, width - _SIDE - width_of(figure) - 14)), Span(" "), state]
    return [paint(fit([*fit(who, _SIDE), *gauge], width), "on_velvet", Press("office_0"))]


def _eaves(width: int) -> Line:
    """The yellow roof of the throne hall."""
    return [Span("▀▄", "gold"), Span("▄" * (width - 4), "gold"), Span("▄▀", "gold")]
