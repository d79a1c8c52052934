"""The picture that ends a game, with the winner's name across its sky."""

from collections.abc import Sequence
from typing import Any

from tui.screens.board.board_view import BoardView
from tui.text.status import verdict
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.lines import Line, Span, clip

TALLEST, LOWEST = 15, 4
_LETTERED_FROM = 9
_NAME_APPEARS = 0.7


def draw(
    board_view: BoardView[Any],
    board: object,
    winners: Sequence[int],
    margin: str,
    progress: float,
    size: tuple[int, int],
) -> list[Line]:
    canvas, sky = Canvas(*size, "dusk"), size[0] * 2 // 3
    board_view.draw_ending(canvas, board, winners, progress)
    if progress < _NAME_APPEARS:
        return canvas.lines()
    result = verdict(board_view.tr, [board_view.names[seat] for seat in winners])
    large = lettering(result, "capitals", "gold") if canvas.height >= _LETTERED_FROM else None
    if large and large.width <= sky - 4:
        large.draw(canvas, (sky - large.width) // 2, 2)
        row = 5
    else:
        row = 1 if canvas.height < _LETTERED_FROM else 3
        canvas.centre(0, row - 1, sky, [Span(f" {clip(result, sky - 2)} ", "ink bold on_gold")])
    if margin:
        canvas.centre(0, row, sky, [Span(f" {clip(margin, sky - 2)} ", "paper on_dusk")])
    return canvas.lines()
