"""The rondel: a ring of eight wedges round which the nations' markers walk or, with little room, one line."""

from functools import lru_cache
from math import atan2, hypot, tau
from typing import NamedTuple

from engine.imperial import events as e
from engine.imperial.phases.rondel import action_of, cost_of, steps_to, within_reach
from engine.imperial.rules import INVESTOR, RONDEL
from engine.imperial.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.imperial.map.atlas import Point
from tui.screens.imperial.markers import badge, letter
from tui.text.imperial import names as n
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, fit, paint, width_of
from tui.widgets.palette import blend
from tui.widgets.questions import Mark

_COLOURS = {
    "factory": "#7d5230",
    "production": "#4b5368",
    "maneuver": "#2f6b48",
    "investor": "#2f6690",
    "import": "#9a5a28",
    "taxation": "#7d2f42",
}
# The hub's share of the radius, and the width of a wedge's label.
_HUB, _LABEL = 0.33, 11
# The middle of each label, as shares of the ring's radii, clockwise from the top.
_SPOTS = ((0.32, -0.66), (0.68, -0.24), (0.68, 0.24), (0.32, 0.66))
_SPOTS_ALL_ROUND = (*_SPOTS, *((-x, -y) for x, y in _SPOTS))


class Walk(NamedTuple):
    """A marker on its way, which has gone so many `steps` from its `start`, or from the hub."""

    nation: str
    start: int | None
    end: int
    steps: float


class Wheel(NamedTuple):
    """All that the rondel shows. `prices` has None for a space that cannot be chosen, if any can."""

    turn: str
    markers: tuple[tuple[str, int | None], ...]
    lit: int | None
    prices: tuple[int | None, ...]
    walk: Walk | None

    def on(self, place: int | None) -> list[str]:
        return [nation for nation, at in self.markers if at == place]


def wheel_of(frame: BoardFrame[Board]) -> Wheel:
    board, event, walk = frame.board, frame.event, None
    lit = next((RONDEL.index(str(mark.value)) for mark in frame.focus if mark.field == "space"), None)
    prices: tuple[int | None, ...] = ()
    if isinstance(event, e.Advanced) and frame.progress < 1:
        mover = frame.before.nation(event.nation)
        steps = max(1, steps_to(mover, event.space)) * frame.progress
        walk = Walk(mover.id, mover.rondel, RONDEL.index(event.space), steps)
    elif isinstance(event, e.StopForced):
        lit = INVESTOR
    elif board.planned:
        lit = RONDEL.index(board.planned)
    elif board.phase != "rondel" and board.phase != "setup":
        lit = board.active.rondel
    elif board.phase == "rondel" and not event and board.active.government is not None:
        reach = within_reach(board)
        prices = tuple(cost_of(board, space) if space in reach else None for space in RONDEL)
    markers = tuple((each.id, each.rondel) for each in board.nations if not walk or each.id != walk.nation)
    return Wheel(board.turn, markers, lit, prices, walk)


@lru_cache(maxsize=64)
def ring(tr: Translator, wheel: Wheel, width: int, height: int, flat: bool) -> list[Line]:
    canvas = _labelled(tr, wheel._replace(walk=None), width, height, flat)
    if walk := wheel.walk:
        canvas = canvas.copy()
        start, end = (width // 2, height // 2 - 1), _spot(walk.end, width, height)
        if walk.start is not None:
            start, end = (_spot(walk.start + int(walk.steps) + ahead, width, height) for ahead in (0, 1))
        x, y = (round(a + (b - a) * (walk.steps % 1)) for a, b in zip(start, end, strict=True))
        canvas.write(x - 1, y + 1, [badge(tr, walk.nation)])
    return canvas.lines()


def strip(tr: Translator, wheel: Wheel, width: int) -> Line:
    """The rondel in one line."""
    walk, lit, line = wheel.walk, wheel.lit, list[Span]()
    if walk:
        lit = walk.end if walk.start is None else (walk.start + int(walk.steps) + 1) % len(RONDEL)
    for place, space in enumerate(RONDEL):
        there = [*wheel.on(place), *([walk.nation] if walk and place == lit else [])]
        ground = "ink bold on_gold" if place == lit else "on_panel" if place % 2 else "on_raised"
        tile = [Span(n.space(tr, space)), *(letter(tr, nation) for nation in there)]
        line += [*paint(tile, ground, Mark("space", space)), Span("›", "dim")]
    return fit(line, width, "centre")


@lru_cache(maxsize=32)
def _labelled(tr: Translator, wheel: Wheel, width: int, height: int, flat: bool) -> Canvas:
    canvas = Canvas(width, height) if flat else _wedges(width, height, wheel.lit).copy()
    for place, space in enumerate(RONDEL):
        (x, y), mark, is_lit = _spot(place, width, height), Mark("space", space), place == wheel.lit
        is_barred = bool(wheel.prices) and wheel.prices[place] is None
        ink = "ink" if is_lit else "text" if flat else "chalk" if is_barred else "white"
        if flat:
            canvas.fill(x - _LABEL // 2, y, _LABEL, 2, "gold" if is_lit else "raised", mark)
        name = Span(n.space(tr, space), ink if is_barred else f"{ink} bold", mark)
        canvas.centre(x - _LABEL // 2, y, _LABEL, [name])
        canvas.centre(x - _LABEL // 2, y + 1, _LABEL, paint(_foot(tr, wheel, place), ink, mark))
    middle = (height - 1) // 2
    waiting = [letter(tr, nation) for nation in wheel.on(None)]
    canvas.centre(0, middle - 1, width, [Span("╭─►─╮", "dim")])
    canvas.centre(0, middle, width, [Span(tr("Rondel"), "gold bold")])
    if waiting or height % 2 == 0:
        canvas.centre(0, middle + 1, width, waiting or [badge(tr, wheel.turn)])
    if not waiting or height % 2 == 0:
        canvas.centre(0, height // 2 + 1, width, [Span("╰─◄─╯", "dim")])
    return canvas


def _foot(tr: Translator, wheel: Wheel, place: int) -> Line:
    """The markers on a space, and what it would cost."""
    cost, there = wheel.prices[place] if wheel.prices else None, wheel.on(place)
    price = [] if cost is None else [Span(n.money(tr, -cost) if cost else tr("free"))]
    if there and price:
        price.insert(0, Span(" "))
    roomy = [*(badge(tr, nation) for nation in there), *price]
    return roomy if width_of(roomy) < _LABEL else [*(letter(tr, nation) for nation in there), *price]


def _spot(place: int, width: int, height: int) -> Point:
    """The middle of the upper row of a space's label."""
    right, down = _SPOTS_ALL_ROUND[place % len(RONDEL)]
    return int(width / 2 * (1 + right)), round(height / 2 * (1 + down)) - 1


@lru_cache(maxsize=32)
def _wedges(width: int, height: int, lit: int | None) -> Canvas:
    canvas = Canvas(width, height) if lit is None else _wedges(width, height, None).copy()
    for x, y, place, is_edge in _pixels(width, height):
        if lit in (None, place):
            colour = _COLOURS[action_of(RONDEL[place])] if lit is None else "gold"
            canvas.pixel(x, y, blend(colour, "night", 0.5) if is_edge else colour)
            if lit is None:
                canvas.set_pick(x, y // 2, 1, 1, Mark("space", RONDEL[place]))
    return canvas


@lru_cache(maxsize=8)
def _pixels(width: int, height: int) -> list[tuple[int, int, int, bool]]:
    """Each pixel of the ring, with its space and whether it is on the rim."""
    found, rim = [], 0.6 / height
    for y in range(2 * height):
        for x in range(width):
            right, down = (2 * x + 1) / width - 1, (y + 0.5) / height - 1
            radius = hypot(right, down)
            if _HUB <= radius <= 1 + rim / 2:
                place = int(atan2(right, -down) % tau / tau * len(RONDEL))
                found.append((x, y, place, not _HUB + rim < radius < 1 - rim / 2))
    return found
