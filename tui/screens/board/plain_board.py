"""The board of a game that draws none of its own: the seats, and the position as lines of text."""

from collections.abc import Sequence
from typing import Any

from tui.screens.board.board_view import BoardFrame, BoardView
from tui.widgets.lines import Line, Span, indent, pad, paragraph
from tui.widgets.palette import seat_colour


class PlainBoardView(BoardView[Any]):
    def heading(self, frame: BoardFrame[Any], width: int) -> Line:
        return [Span(f" {self.title}", "gold bold")]

    def board(self, frame: BoardFrame[Any], width: int, height: int) -> Sequence[Line]:
        rows = max(2, height // 3)
        return [*pad(self.exhibit(frame, width, height), height - rows), *frame.chronicle(width, rows)]

    def exhibit(self, frame: BoardFrame[Any], width: int, height: int) -> Sequence[Line]:
        seats = [
            Span(f"▸ {name}  " if seat in frame.due else f"  {name}  ", f"{seat_colour(seat)} bold")
            for seat, name in enumerate(self.names)
        ]
        position = [
            line for text in self.wording.position(frame.board) for line in paragraph(text, width - 2)
        ]
        return indent([seats, (), *position], 1)[:height]
