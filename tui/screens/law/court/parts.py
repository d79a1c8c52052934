"""What the parts of the court share: their regions, the viewer's words, the art and a seat's name."""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from engine.law.state import Board
from tui.text.translator import Translator
from tui.widgets.art.pictures import Picture, pictures
from tui.widgets.lines import Line, Span, clip
from tui.widgets.menu import Press
from tui.widgets.palette import blend, seat_colour

Point: TypeAlias = tuple[int, int]

_LASTING = ("emperor", "scribe", "counters", "lists", "clans", "amendable", "emperor_plays", "out")

# Blends of the theme's colours, so that a terminal with sixteen has something to show for them.
OCHRE, WOOD = blend("gold", "ink", 0.3), blend("ink", "seat0", 0.24)
TAN, SHADE = blend("vellum", "faded", 0.3), blend("velvet", "black", 0.5)


class Context(NamedTuple):
    """Who is looking, and on what. The board's `keys` do not work on a page that only exhibits it."""

    tr: Translator
    names: tuple[str, ...]
    flat: bool = False
    keys: bool = True

    def chip(self, seat: int, longest: int = 20) -> Span:
        return Span(f" {clip(self.names[seat], longest)} ", f"ink bold on_{seat_colour(seat)}")

    def key(self, key: str, action: str, style: str = "gold") -> Line:
        return [Span(f"{key}: {action}", style, Press(key))] if self.keys else []

    def pick(self, key: str) -> Hashable:
        return Press(key) if self.keys else None


def without_gold(board: Board) -> Board:
    """A board with only its Law, titles, counters and clans. Most events leave these as they were."""
    nothing = (0,) * len(board.gold)
    kept = {name: getattr(board, name) for name in _LASTING}
    return Board(board.revision, board.names, board.statutes, 0, nothing, nothing, **kept)


def art(name: str) -> Picture:
    return pictures(__package__)[name]
