"""The ending's scene: dawn over a harbour, where the winner stands before the Exchange under the flags."""

from collections.abc import Sequence
from functools import lru_cache

from engine.imperial.state import Board
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import draw_sky, pictures
from tui.widgets.palette import blend, seat_colour

_SKY = ("#101a38", "#27406e", "#6f6f9a", "#d99a7a", "#f7d894")
_WATER = ("#4f7391", "#142c44")
_QUAY = "#4a4552"
_SHIP_SAILS, _FLAGS_RISE, _WINNER_APPEARS = (0.0, 0.8), (0.2, 0.9), 0.6
# The least heights, in rows, for the whole Exchange and for anything but a skyline.
_TALL, _MIDDLING = 12, 7


def draw(canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
    art, width, height = pictures(__package__), canvas.width, canvas.height
    horizon, exchange = _horizon(height), art[_exchange(height)]
    canvas.paste(0, 0, _backdrop(width, height))
    ship = art["liner" if height >= _MIDDLING else "steamer"]
    left = width - exchange.width - 2
    berth = left - ship.width - 4
    ship.draw(canvas, slide(-ship.width, berth, during(progress, *_SHIP_SAILS)), horizon + 2 - ship.height)
    if height >= _MIDDLING:
        # The left two thirds of the sky are for the winner's name.
        _flags(
            canvas,
            board,
            max(left + 3, width * 2 // 3),
            horizon - exchange.height,
            during(progress, *_FLAGS_RISE),
        )
    exchange.draw(canvas, left, horizon - exchange.height)
    if progress >= _WINNER_APPEARS and height >= _MIDDLING:
        banker = art["banker"]
        x = left + (exchange.width - len(winners) * (banker.width + 1) + 1) // 2
        for number, seat in enumerate(winners):
            y = horizon + 2 - banker.height
            banker.draw(canvas, x + number * (banker.width + 1), y, False, c=seat_colour(seat))


def _flags(canvas: Canvas, board: Board, left: int, roof: int, progress: float) -> None:
    """Each nation's pennant, raised above the roof in step with its power."""
    strongest, foot = max(1, *(nation.power for nation in board.nations)), roof + 6
    top, apart = max(0, roof - 9), (canvas.width - 1 - left) // len(board.nations)
    for number, nation in enumerate(board.nations):
        x = left + number * apart
        canvas.rectangle(x, top, 1, foot - top, "#b8b4c4")
        lowest = max(top, roof - 2)
        y = slide(lowest, lowest - (lowest - top) * nation.power // strongest, progress)
        canvas.rectangle(x + 1, y, min(4, apart - 1), 2, blend(nation.id, "white", 0.1))


def _horizon(height: int) -> int:
    """The pixel row at which the water begins."""
    return 2 * height - max(2, 2 * (height // 5))


def _exchange(height: int) -> str:
    return "exchange" if height >= _TALL else "low_exchange" if height >= _MIDDLING else "far_exchange"


@lru_cache(maxsize=4)
def _backdrop(width: int, height: int) -> Canvas:
    art, canvas, horizon = pictures(__package__), Canvas(width, height), _horizon(height)
    draw_sky(canvas, 0, 0, width, horizon, _SKY)
    draw_sky(canvas, 0, horizon, width, 2 * height - horizon, _WATER)
    city = art["city" if height >= _TALL else "far_city"]
    for number, x in enumerate(range(0, width, city.width)):
        city.draw(canvas, x, horizon - city.height, mirrored=number % 2 == 1)
    for y in range(horizon + 1, 2 * height, 2):
        for x in range(y * 7 % 11, width, 17):
            canvas.rectangle(x, y, 4, 1, blend(_WATER[0], _SKY[-1], 0.25))
    quay = width - art[_exchange(height)].width - 4
    canvas.rectangle(quay, horizon, width - quay, 2, "#8d8478")
    canvas.rectangle(quay, horizon + 2, width - quay, 2 * height, _QUAY)
    return canvas
