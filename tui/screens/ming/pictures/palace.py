"""The palace seen from its courtyard: at dawn, in a crisis, as each goal is claimed, and at the end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from engine.ming.state import Ending
from tui.screens.ming import art
from tui.screens.ming.art import FIGURE_HEIGHT, FIGURE_WIDTH, THE_EMPEROR, Figure, picture
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import draw_sky
from tui.widgets.palette import blend

Occasion: TypeAlias = Literal[Ending, "dawn", "crisis"]


class _Weather(NamedTuple):
    sky: tuple[str, ...]
    gloom: float  # how far it darkens the buildings
    light: Literal["sun", "moon", None] = "sun"


_WEATHER: dict[Occasion, _Weather] = {
    "dawn": _Weather(("#1b2350", "#5a4a86", "#e08a78", "#f8d590"), 0.1),
    "second": _Weather(("#16305c", "#2f6296", "#8fbfd0", "#f5e2b0"), 0.0),
    "shadow": _Weather(("#080a20", "#171a44", "#35306b"), 0.45, "moon"),
    "dynasty": _Weather(("#2a0f2e", "#7a1f35", "#dc5a32", "#ffc860"), 0.05),
    "reign": _Weather(("#143a78", "#2c6cb4", "#7cc0e8", "#fff0c0"), 0.0),
    "restoration": _Weather(("#143a78", "#2c6cb4", "#f0b070", "#fff0c0"), 0.0),
    "collapse": _Weather(("#0e0a10", "#2e1418", "#7a2418", "#e0641e"), 0.5, None),
    "crisis": _Weather(("#0e1018", "#262b3c", "#4c4a5e"), 0.35, None),
}
# Heights in pixels. Below `_LEAST`, the palace is a skyline.
_TERRACE, _PILLARS, _ROOF, _LEAST = 2, 11, 5, 18
_WIDEST, _ROOMY = 46, 26
_DEPOSED = Figure("bareheaded", "#b8b4a8")


class _Plan(NamedTuple):
    width: int
    height: int  # in pixels
    centre: int
    span: int
    is_clear: bool  # whether the sky must be left empty, for words

    @property
    def ground(self) -> int:
        return self.height - max(1, min(4, self.height - 26))

    @property
    def floor(self) -> int:
        return self.ground - _TERRACE

    @property
    def left(self) -> int:
        return self.centre - self.span // 2


def paint(
    canvas: Canvas,
    occasion: Occasion,
    hero: Figure,
    court: Sequence[str],
    progress: float,
    aside: bool = False,
) -> None:
    """Paints an occasion. `court` has the colours of those who bow. `aside` leaves the sky free."""
    span = max(34, min(_WIDEST, canvas.width // 3 + 2 if aside else canvas.width - 14))
    centre = canvas.width - span // 2 - 3 if aside else canvas.width // 2
    plan = _Plan(canvas.width, 2 * canvas.height, centre, span, aside and 2 * canvas.height < _ROOMY)
    canvas.paste(0, 0, _backdrop(occasion, plan))
    if plan.height < _LEAST:
        _paint_skyline(canvas, plan, occasion, hero, progress)
        return
    _paint_flags(canvas, plan, occasion, hero, progress)
    if occasion not in ("collapse", "crisis"):
        bowing = court[: round(len(court) * during(progress, 0, 0.7))]
        for x, colour in zip(range(plan.left - 9, -1, -9), bowing, strict=False):
            picture("kneeling").draw(canvas, x, plan.height - 4, False, **Figure("", colour).robe)
    _paint_throne_room(canvas, plan, occasion, hero, progress)


def _paint_throne_room(
    canvas: Canvas, plan: _Plan, occasion: Occasion, hero: Figure, progress: float
) -> None:
    seat, top = plan.centre - FIGURE_WIDTH // 2, plan.floor - FIGURE_HEIGHT
    beside, outside = seat - FIGURE_WIDTH - 2, max(-FIGURE_WIDTH, plan.left - 40)
    walking = during(progress, 0, 0.7)
    if occasion == "dynasty":
        _DEPOSED.draw(canvas, slide(seat, seat + FIGURE_WIDTH + 3, walking), top)
        if walking < 1:
            hero.draw(canvas, slide(outside, seat, walking), top)
        else:
            hero._replace(dress="emperor").draw(canvas, seat, top - 1)
    elif occasion == "collapse":
        flame = picture("flame")
        for at, x in enumerate(range(plan.left + 2, plan.left + plan.span - 5, 7)):
            flame.draw(canvas, x, plan.floor - _PILLARS - 5 - (at + int(progress * 9)) % 3, at % 2 == 1)
        hero.draw(canvas, slide(outside, beside, walking), top)
    else:
        jerk = int(progress * 6) % 2 if occasion in ("shadow", "crisis") else 0
        THE_EMPEROR.draw(canvas, seat, top - 1 - jerk)
    if occasion == "second":
        hero.draw(canvas, slide(outside, beside, walking), top)
    elif occasion == "shadow":
        # The hero holds a puppeteer's rod, from which strings run to the Emperor's hands.
        rod, hand = plan.floor - _PILLARS + 1, beside + FIGURE_WIDTH - 1
        hero.draw(canvas, beside, top)
        canvas.rectangle(hand, rod, 1, 6, hero.colour)
        canvas.rectangle(hand, rod, slide(1, FIGURE_WIDTH + 3, during(progress, 0, 0.4)), 1, hero.colour)
        for x in (seat, seat + FIGURE_WIDTH - 1):
            canvas.rectangle(x, rod + 1, 1, slide(0, 6, during(progress, 0.4, 0.8)), "white")
    elif occasion == "crisis" and int(progress * 6) % 3 != 1:
        for x in (plan.left - 4, plan.left + plan.span - 1):
            picture("lightning").draw(canvas, x, 0)


def _paint_flags(canvas: Canvas, plan: _Plan, occasion: Occasion, hero: Figure, progress: float) -> None:
    if occasion not in ("dynasty", "reign", "restoration") or plan.is_clear:
        return
    flag = picture("flag")
    y = slide(plan.ground - 4, plan.ground - flag.height, progress)
    for x in (*range(plan.left - 7, -1, -18), plan.left + plan.span + 1):
        flag.draw(canvas, x, y, False, **hero.robe)


def _paint_skyline(canvas: Canvas, plan: _Plan, occasion: Occasion, hero: Figure, progress: float) -> None:
    palace = picture("palace")
    x, y = plan.centre - palace.width // 2 + 4, plan.ground - palace.height
    enthroned = {"dynasty": hero.colour, "collapse": "velvet"}.get(occasion, art.YELLOW)
    palace.draw(canvas, x, y, R=enthroned)
    if occasion == "collapse":
        for across in (1, 8, 15):
            picture("flame").draw(canvas, x + across, y - 2)
    arrival = slide(x - 24, x - 7, progress)
    if hero == THE_EMPEROR:
        picture("flag").draw(canvas, arrival, y)
    else:
        hero.draw(canvas, arrival, plan.ground - 6, large=False)


@lru_cache(maxsize=12)
def _backdrop(occasion: Occasion, plan: _Plan) -> Canvas:
    canvas, weather = Canvas(plan.width, plan.height // 2), _WEATHER[occasion]

    def lit(colour: str) -> str:
        return blend(colour, weather.sky[0], weather.gloom)

    wall = plan.ground - (4 if plan.height >= _LEAST else 2)
    draw_sky(canvas, 0, 0, plan.width, wall, weather.sky)
    has_scenery = plan.height >= _LEAST and not plan.is_clear
    if weather.light and has_scenery:
        x = max(0, plan.left - 10)
        picture(weather.light).draw(
            canvas, x, max(1, wall - (16 if weather.light == "moon" else 8)), R="#fff0b8"
        )
    haze = blend(weather.sky[-1], weather.sky[0], 0.6)
    for at, x in enumerate(range(2, plan.width, 23) if has_scenery else ()):
        picture("far_hall").draw(canvas, x, wall - 5 + at % 2, R=haze, r=blend(haze, "black", 0.3))
        picture("cloud").draw(canvas, x + 9, wall - 8 - at % 2, R=blend(weather.sky[-2], "white", 0.15))
    canvas.rectangle(0, wall, plan.width, plan.ground - wall, lit("#8f2a26"))
    canvas.rectangle(0, wall, plan.width, 1, lit(art.OCHRE))
    canvas.rectangle(0, plan.ground, plan.width, plan.height - plan.ground, lit("#8a8578"))
    if plan.height < _LEAST:
        return canvas
    left, span, eaves = plan.left, plan.span, plan.floor - _PILLARS
    if eaves - 2 * _ROOF >= 0:
        canvas.rectangle(left + 9, eaves - _ROOF - 1, span - 18, 2, lit(art.JADE))
        art.draw_roof(canvas, left + 4, eaves - 2 * _ROOF - 1, span - 8, _ROOF, lit("gold"))
    canvas.rectangle(left + 2, eaves, span - 4, _PILLARS, "#8a5a28" if occasion == "shadow" else "#6a2a26")
    canvas.rectangle(left + 2, eaves, span - 4, 1, lit(art.JADE))
    for x in (left + 1, left + span - 3):
        canvas.rectangle(x, eaves, 2, _PILLARS, lit(art.VERMILION))
    art.draw_roof(canvas, left - 2, eaves - _ROOF, span + 4, _ROOF, lit("gold"))
    for step in range(_TERRACE):
        canvas.rectangle(
            left - step, plan.floor + step, span + 2 * step, 1, lit("neutral" if step else "paper")
        )
    throne = picture("throne")
    throne.draw(canvas, plan.centre - throne.width // 2, plan.floor - throne.height)
    return canvas
