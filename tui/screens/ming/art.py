"""The pictures and shapes that the hall and the scenes share."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import draw_die as draw_face
from tui.widgets.art.pictures import Picture, pictures
from tui.widgets.lines import Line
from tui.widgets.palette import blend, seat_colour

VERMILION, OCHRE, BRONZE, JADE, YELLOW = "#c8352b", "#ad8a45", "#7a6233", "#2f7a68", "#ffd84a"
STAMP_WIDTH, STAMP_ROWS = 16, 7
LARGE_DIE, SMALL_DIE = 12, 9
# A large figure's size, in pixels.
FIGURE_WIDTH, FIGURE_HEIGHT = 9, 8

_DRESS = {"empress": "empress", "prince": "prince", "eunuchs": "eunuch"}


class Figure(NamedTuple):
    """Someone at court: the picture of their dress, and its colour."""

    dress: str
    colour: str

    def draw(self, canvas: Canvas, x: int, y: int, large: bool = True, mirrored: bool = False) -> None:
        drawn = picture(f"{self.dress}_large" if large else self.dress)
        drawn.draw(canvas, x, y, mirrored, **self.robe)

    @property
    def robe(self) -> dict[str, str]:
        return {"R": self.colour, "r": blend(self.colour, "black", 0.35)}


THE_EMPEROR = Figure("emperor", YELLOW)


def figure_of(board: Board, seat: int) -> Figure:
    if seat == EMPEROR:
        return THE_EMPEROR
    if board.branch_of(seat) == "military":
        return Figure("general", seat_colour(seat))
    return Figure(_DRESS.get(board.seats[seat].office or "", "official"), seat_colour(seat))


def picture(name: str) -> Picture:
    return pictures(__package__)[name]


@lru_cache(maxsize=16)
def doubled(name: str) -> Picture:
    """A picture at twice its size."""
    rows = ("".join(letter * 2 for letter in row) for row in picture(name).rows.split())
    return Picture(" ".join(f"{row} {row}" for row in rows), picture(name).colours)


@lru_cache(maxsize=4)
def stamp(name: Literal["approved", "rejected", "behead"]) -> Canvas:
    """The mark of a seal: 准, 駁 or 斬."""
    canvas = Canvas(STAMP_WIDTH, STAMP_ROWS, "#30364a" if name == "rejected" else VERMILION)
    picture(name).draw(canvas, (STAMP_WIDTH - picture(name).width) // 2, 1)
    return canvas


def draw_die(canvas: Canvas, x: int, y: int, face: int, size: int = LARGE_DIE) -> None:
    """Draws a die with a margin round its pips, and a shaded edge under it."""
    canvas.rectangle(x + 1, y, size - 2, size + 1, "neutral")
    canvas.rectangle(x + 1, y, size - 2, size, "paper")
    canvas.rectangle(x, y + 1, size, size - 2, "paper")
    draw_face(canvas, x + 1, y + 1, face, pip=2 if size == LARGE_DIE else 1)


def draw_roof(canvas: Canvas, x: int, y: int, width: int, height: int, tiles: str = "gold") -> None:
    """Draws a tiled roof that sweeps out from its ridge to upturned eaves. Its finials rise above `y`."""
    shadow, ridge = blend(tiles, "black", 0.28), min(width // 5, 4 * height)
    for down in range(height):
        inset = 2 + round(ridge * (1 - ((down + 1) / height) ** 1.8))
        for across in range(inset, width - inset):
            from_edge = min(across, width - 1 - across)
            is_groove = from_edge % 3 == 2 and from_edge > inset + 1
            canvas.pixel(x + across, y + down, shadow if is_groove or not down else tiles)
    finial = 2 + round(ridge * (1 - (1 / height) ** 1.8))
    for across, down in (
        (0, height - 3),
        (0, height - 2),
        (1, height - 2),
        (1, height - 1),
        (finial, -1),
        (finial + 1, -1),
    ):
        canvas.pixel(x + across, y + down, tiles)
        canvas.pixel(x + width - 1 - across, y + down, tiles)


def panel(lines: Iterable[Line], width: int, ground: str = "night") -> Canvas:
    """Lines on a canvas of their own, which is quicker to paste in each frame than they are to write."""
    return _panel(tuple(map(tuple, lines)), width, ground)


@lru_cache(maxsize=128)
def _panel(lines: tuple[Line, ...], width: int, ground: str) -> Canvas:
    canvas = Canvas(width, len(lines), ground)
    canvas.block(0, 0, lines)
    return canvas


@lru_cache(maxsize=8)
def carpet(width: int, height: int, flat: bool) -> Canvas:
    """The floor of the stage."""
    canvas = Canvas(width, height, "night" if flat else "velvet")
    for row, y in enumerate(() if flat else range(3, 2 * height, 7)):
        for x in range(1 - row % 2 * 7, width, 14):
            picture("scroll_work").draw(canvas, x, y, R="fold")
    return canvas
