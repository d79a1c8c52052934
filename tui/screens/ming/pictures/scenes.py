"""The stage's pictures of people: the Garden, a beheading, a new faction, and a roll for a power."""

from collections.abc import Sequence
from functools import lru_cache

from tui.screens.ming import art
from tui.screens.ming.art import FIGURE_HEIGHT, FIGURE_WIDTH, THE_EMPEROR, Figure, picture
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import draw_sky

_BLADE_FALLS, _HAT_FLIES, _SEAL_FALLS = (0.1, 0.45), (0.45, 0.8), (0.7, 0.95)
_PLACE = FIGURE_WIDTH + 2


def garden(canvas: Canvas, visitors: Sequence[Figure], is_closed: bool, progress: float) -> None:
    """The visitors walk in from either side, to stand beside the Emperor."""
    canvas.paste(0, 0, _garden(canvas.width, canvas.height, is_closed))
    middle, y = (canvas.width - FIGURE_WIDTH) // 2, 2 * canvas.height - FIGURE_HEIGHT - 3
    if not is_closed:
        THE_EMPEROR.draw(canvas, middle, y)
    walks = ((-FIGURE_WIDTH, middle - _PLACE), (canvas.width, middle + _PLACE))
    for visitor, (start, end) in zip(visitors, walks, strict=False):
        visitor.draw(canvas, slide(start, end, progress), y)


@lru_cache(maxsize=6)
def _garden(width: int, rows: int, is_closed: bool) -> Canvas:
    canvas, height = Canvas(width, rows), 2 * rows
    lawn = height - 8
    draw_sky(
        canvas, 0, 0, width, lawn, ("#171a44", "#35306b") if is_closed else ("#4f7fb8", "#a8cfd8", "#f5e2b0")
    )
    for x in range(width):
        hill = 2 + abs((x + 6) % 26 - 13) * min(9, lawn // 2) // 13
        canvas.rectangle(x, lawn - hill, 1, hill, "#6f9f98")
    canvas.rectangle(0, lawn, width, 4, "#3f8448")
    canvas.rectangle(0, lawn + 4, width, 2, "neutral")
    canvas.rectangle(0, lawn + 6, width, 2, "water")
    for x in range(3, width, 9):
        canvas.rectangle(x, lawn + 6 + x % 2, 2, 1, "seat5" if x % 4 == 0 else "shallows")
    picture("pavilion").draw(canvas, width - 17, lawn - 10)
    picture("willow").draw(canvas, 0, lawn - 8)
    for x in range(13, width - 26, 17):
        picture("plum").draw(canvas, x, lawn - 8)
    if is_closed:
        for x in range(0, width, 3):
            canvas.rectangle(x, lawn - 2, 1, 8, "crimson")
        canvas.rectangle(0, lawn, width, 1, art.VERMILION)
    return canvas


def beheading(canvas: Canvas, victim: Figure, loss: int, progress: float) -> None:
    """The blade falls, the hat of office flies, and the seal 斬 comes down."""
    width, height = canvas.width, 2 * canvas.height
    falling, flying = during(progress, *_BLADE_FALLS), during(progress, *_HAT_FLIES)
    is_flash = falling == 1 and flying < 0.2
    draw_sky(
        canvas, 0, 0, width, height, ("white", "paper") if is_flash else ("#2a0c12", "#8f2030", "#e0641e")
    )
    canvas.rectangle(0, height - 2, width, 2, "#2b2015")
    gap = max(1, (width - 2 * FIGURE_WIDTH - art.STAMP_WIDTH) // 3)
    y = height - 2 * FIGURE_HEIGHT - 1
    art.doubled("bareheaded_large" if flying else f"{victim.dress}_large").draw(
        canvas, gap, y, False, **victim.robe
    )
    blade = picture("blade")
    if flying:
        arc = 4 * flying * (1 - flying)
        hat_x, hat_y = (
            gap + round(flying * (2 * FIGURE_WIDTH + 1)),
            y + round(flying * (height - 4 - y) - 8 * arc),
        )
        picture("hat").draw(canvas, hat_x, hat_y)
    else:
        blade.draw(canvas, gap - 7, round(-blade.height + (y + blade.height) * falling**2))
    if sealing := during(progress, *_SEAL_FALLS):
        lands = max(0, (canvas.height - 2 - art.STAMP_ROWS) // 2)
        x = width - gap - art.STAMP_WIDTH
        row = slide(-art.STAMP_ROWS, lands, sealing)
        canvas.rectangle(x - 1, 2 * row - 1, art.STAMP_WIDTH + 2, 2 * art.STAMP_ROWS + 2, "paper")
        canvas.paste(x, row, art.stamp("behead"))
    digits = lettering(f"−{-loss}", "digits", "white")
    if flying and digits and y >= digits.height + 1:
        digits.draw(canvas, gap + FIGURE_WIDTH - digits.width // 2, slide(y, y - digits.height - 1, flying))


def gathering(canvas: Canvas, members: Sequence[Figure], colour: str, progress: float) -> None:
    """The members of a new faction draw together under its banner."""
    y, left = _draw_room(canvas), (canvas.width - _PLACE * len(members) + 2) // 2
    for at, member in enumerate(members):
        apart = at * (canvas.width - FIGURE_WIDTH) // max(1, len(members) - 1)
        member.draw(canvas, slide(apart, left + at * _PLACE, progress), y)
    banner = slide(0, _PLACE * len(members), progress)
    canvas.rectangle((canvas.width - banner) // 2, y - 4, banner, 2, colour)


def roll(canvas: Canvas, roller: Figure, other: Figure, face: int) -> None:
    """A die between the one who rolls and the one whom it concerns."""
    y, middle = _draw_room(canvas), canvas.width // 2
    roller.draw(canvas, middle - 8 - FIGURE_WIDTH, y)
    other.draw(canvas, middle + 8, y)
    art.draw_die(canvas, middle - art.LARGE_DIE // 2, y - 4, face)


def _draw_room(canvas: Canvas) -> int:
    """Draws a room with a lattice screen, and returns the pixel row at which a figure stands in it."""
    canvas.paste(0, 0, _room(canvas.width, canvas.height))
    return 2 * canvas.height - FIGURE_HEIGHT - 3


@lru_cache(maxsize=4)
def _room(width: int, rows: int) -> Canvas:
    canvas, floor = Canvas(width, rows, "#a8783c"), 2 * rows - 4
    for x in range(1, width, 4):
        canvas.rectangle(x, 0, 1, floor, "#8a5a28")
    for y in range(1, floor, 4):
        canvas.rectangle(0, y, width, 1, "#8a5a28")
    for x in (0, width - 2):
        canvas.rectangle(x, 0, 2, floor, "crimson")
    canvas.rectangle(0, floor, width, 4, "fold")
    return canvas
