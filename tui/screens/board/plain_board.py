"""The board of a game that draws none of its own: the seats, and the position as lines of text."""

from collections.abc import Sequence
from typing import Any

from tui.screens.board.board_view import BoardFrame, BoardView
from tui.widgets.lines import Line, Span, indent, paragraph
from tui.widgets.palette import seat_colour


class PlainBoardView(BoardView[Any]):
    least_height = 8

    def heading(self, frame: BoardFrame[Any], width: int) -> Line:
        return [Span(f" {self.title}", "gold bold")]

    def board(self, frame: BoardFrame[Any], width: int, height: int) -> Sequence[Line]:
        seats = [
            Span(f"▸ {name}  " if seat in frame.due else f"  {name}  ", f"{seat_colour(seat)} bold")
            for seat, name in enumerate(self.names)
        ]
        position = [
            line for text in self.wording.position(frame.board) for line in paragraph(text, width - 2)
        ]
        return indent([seats, (), *position], 1)[:height]

    def exhibit(self, frame: BoardFrame[Any], width: int, height: int) -> Sequence[Line]:
        return self.board(frame, width, height)
