"""The last scene: Venice at sunset. A gondola glides in, and the winner appears on the palace's balcony."""

from collections.abc import Sequence
from functools import lru_cache

from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import Picture, draw_sky, pictures
from tui.widgets.palette import blend, seat_colour

_SKY = ("#141a3c", "#1f2350", "#2f2a5e", "#6b3a6e", "#c25e66", "#f2a15f", "#ffd98a")
_LAGOON = ("#5f8ca8", "#34567c", "#182440")
_GLINT = "#ffe6a0"
_STARS = ((0.04, 1), (0.11, 0), (0.09, 3), (0.55, 0), (0.63, 2), (0.78, 1), (0.85, 0), (0.96, 1))
# Below this many rows, the buildings are a skyline.
_FULL_SIZE = 10
_GLIDES, _APPEARS = (0.0, 0.75), 0.8


def draw(canvas: Canvas, winners: Sequence[int], progress: float) -> None:
    width, height = canvas.width, canvas.height
    canvas.paste(0, 0, _venice(width, height))
    colour, horizon, gondola = seat_colour(winners[0]), _horizon(height), _art("gondola", height)
    x = slide(-gondola.width, width * 2 // 3 - gondola.width - 3, during(progress, *_GLIDES))
    gondola.draw(canvas, x, horizon + 2 - gondola.height if height >= _FULL_SIZE else horizon - 2, A=colour)
    if progress >= _APPEARS:
        doge = _art("doge", height)
        doge.draw(canvas, _balcony(width, height) - doge.width // 2, horizon - doge.height, A=colour)


def _art(name: str, height: int) -> Picture:
    return pictures(__package__)[name if height >= _FULL_SIZE else f"small_{name}"]


def _horizon(height: int) -> int:
    """The first pixel row of water."""
    return 2 * height - max(2, height // 2 - 1)


def _palace(width: int, height: int) -> range:
    """The left edge of each of the palace's bays."""
    start = width * 2 // 3 + _art("belfry", height).width + 2
    bay = _art("bay", height).width
    return range(start, width - bay + 1, bay)


def _balcony(width: int, height: int) -> int:
    bays = _palace(width, height)
    return bays[len(bays) // 2]


@lru_cache(maxsize=4)
def _venice(width: int, height: int) -> Canvas:
    canvas, horizon = Canvas(width, height), _horizon(height)
    draw_sky(canvas, 0, 0, width, horizon, _SKY)
    draw_sky(canvas, 0, horizon, width, 2 * height - horizon, _LAGOON)

    def stand(name: str, x: int) -> Picture:
        art = _art(name, height)
        art.draw(canvas, x, horizon - art.height)
        return art

    def reflect(x: int, wide: int, colour: str) -> None:
        for depth in range(2 * height - horizon):
            lit, tint = wide - depth - depth % 2 * 2, blend(colour, _LAGOON[1], round(0.2 + depth / 10, 2))
            canvas.rectangle(x + (wide - lit) // 2 + depth % 2, horizon + depth, lit, 1, tint)

    for across, row in _STARS:
        if 2 * row < horizon // 3:
            canvas.text(int(across * width), row, "✦" if row == 1 else "·", _GLINT)
    reflect(width // 4 + 1, stand("sun", width // 4).width - 2, _GLINT)
    reflect(0, stand("salute", 0).width, _SKY[2])
    belfry, shaft, tower = _art("belfry", height), _art("shaft", height), width * 2 // 3
    top = max(0, horizon - 4 * belfry.height)
    for y in range(top + belfry.height, horizon):
        shaft.draw(canvas, tower, y)
    belfry.draw(canvas, tower, top)
    reflect(tower, belfry.width, belfry.colours["m"])
    bays = _palace(width, height)
    for x in bays:
        stand("bay", x)
    reflect(bays[0], len(bays) * bays.step, belfry.colours["p"])
    stand("balcony", _balcony(width, height) - _art("balcony", height).width // 2)
    return canvas
