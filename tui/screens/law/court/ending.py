"""The ending's scene: at sunrise, the winner walks past the court to the door of the palace."""

from collections.abc import Sequence
from functools import lru_cache

from engine.law.state import Board
from tui.screens.law.court.parts import art
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import draw_sky
from tui.widgets.palette import blend, seat_colour

_SKY = ("#141a3c", "#2c2560", "#6a3670", "#c8586a", "#f29a5c", "#fbd98a")
_SUN, _MARBLE, _CARPET, _POLE = "#fff0b8", "#d9c4a8", "#b02a30", "#3a2450"
# The height from which the palace is seen from close by.
_NEAR = 12


def _ground(height: int) -> int:
    """The row of pixels on which the pavement begins."""
    return 2 * height - (4 if height >= _NEAR + 2 else 1 if height < 7 else 2)


@lru_cache(maxsize=2)
def _sky(width: int, height: int) -> Canvas:
    canvas = Canvas(width, height)
    draw_sky(canvas, 0, 0, width, _ground(height), _SKY)
    for star in range(width // 14 if height >= 7 else 0):
        canvas.text((star * 37 + 5) % width, star * 5 % 3, "·" if star % 3 else "✦", "paper")
    return canvas


def draw(canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
    width, height, ground = canvas.width, canvas.height, _ground(canvas.height)
    canvas.paste(0, 0, _sky(width, height))
    radius = min(8, height // 2 + 1)
    _draw_sun(canvas, width * 2 // 5, slide(ground + radius, ground - 1, progress), radius, ground)
    city, palace = art("city"), art("palace" if height >= _NEAR else "far_palace")
    city.draw(canvas, 1, max(ground - city.height, height // 2 + 1 if height >= 7 else 2))
    canvas.rectangle(0, ground, width, 2 * height - ground, blend(_MARBLE, _POLE, 0.55))
    left = width - palace.width - max(2, width // 40)
    door = left + palace.width // 2
    palace.draw(canvas, left, ground - palace.height)
    canvas.rectangle(left - 2, ground, palace.width + 4, 2 * height - ground, _MARBLE)
    canvas.rectangle(0, ground, door + 4, min(2, 2 * height - ground), _CARPET)
    others = [seat for seat in board.subjects if seat not in winners]
    gap = min(9, (left - width // 2 + 12) // max(1, len(others)))
    for number, seat in enumerate(others):
        _draw_courtier(canvas, left - 6 - number * gap, ground, seat, progress, height >= _NEAR)
    walked = during(progress, 0, 0.7)
    for number, seat in enumerate(winners):
        figure = art("victor" if height >= _NEAR else "pawn")
        x = round((door - 2 + figure.width) * walked) - figure.width - number * (figure.width + 1)
        figure.draw(canvas, x, ground - figure.height, X=seat_colour(seat))


def _draw_sun(canvas: Canvas, x: int, y: int, radius: int, horizon: int) -> None:
    for down in range(-radius + 1, min(radius, horizon - y)):
        half = round((radius**2 - down**2) ** 0.5)
        canvas.rectangle(x - half, y + down, 2 * half, 1, _SUN)


def _draw_courtier(canvas: Canvas, x: int, ground: int, seat: int, progress: float, is_near: bool) -> None:
    """A subject who lost, with a flag that rises as the winner passes."""
    colour = seat_colour(seat)
    if not is_near:
        canvas.rectangle(x, ground - 2, 1, 2, colour)
        return
    figure, top = art("subject"), slide(ground - 8, ground - 12, during(progress, 0.4, 0.9))
    canvas.rectangle(x + 3, top, 1, ground - top, _POLE)
    canvas.rectangle(x, top, 3, 3, colour)
    figure.draw(canvas, x, ground - figure.height, X=blend(colour, _POLE, 0.35))
