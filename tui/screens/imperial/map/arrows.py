"""The last maneuver, as an arrow for each move."""

from functools import lru_cache
from itertools import pairwise, product

from engine.imperial import events as e
from engine.imperial.phases.rondel import action_of
from engine.values import Event
from tui.screens.imperial.map.atlas import Point
from tui.screens.imperial.map.plates import Label, Plates
from tui.text.beats import Past

UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)

_HEADS = {UP: "▲", DOWN: "▾", LEFT: "◄", RIGHT: "►"}
_BENDS = {
    (RIGHT, DOWN): "┓", (UP, LEFT): "┓", (RIGHT, UP): "┛", (DOWN, LEFT): "┛",
    (LEFT, DOWN): "┏", (UP, RIGHT): "┏", (LEFT, UP): "┗", (DOWN, RIGHT): "┗",
}  # fmt: skip
# What counts against a course, beside its length: a cell that is hidden, and an end in the wrong region.
_HIDDEN, _ASTRAY, _POINTS_AWAY = 4, 14, 12
_SHORTEST = 2


def last_maneuver(past: Past) -> list[Event]:
    """The moves and battles since a nation last stopped on Maneuver, in order."""
    found: list[Event] = []
    for event in past.backwards():
        if isinstance(event, e.Advanced) and action_of(event.space) == "maneuver":
            break
        if isinstance(event, e.Moved | e.Fought | e.Destroyed):
            found.append(event)
    return found[::-1]


@lru_cache(maxsize=512)
def arrow(plates: Plates, origin: str, to: str, by_convoy: bool) -> tuple[Label, ...]:
    """The cells of an arrow, from its tail to its head. A convoy's is dotted."""
    course = _course(plates, origin, to)
    ways = [_way(*pair) for pair in pairwise(course)]
    across, down = "┅┇" if by_convoy else "━┃"
    shaft = [_BENDS.get(turn) or (across if turn[0] in (LEFT, RIGHT) else down) for turn in pairwise(ways)]
    signs = ["●", *shaft, _HEADS[ways[-1]]]
    return tuple(Label(*cell, sign) for cell, sign in zip(course, signs, strict=True))


def _course(plates: Plates, origin: str, to: str) -> list[Point]:
    """Of the courses with one bend at most, the one that is shortest and least hidden by names."""
    atlas, best = plates.atlas, list[tuple[int, list[Point]]]()
    for (tail, _), (head, inward) in product(_doors(plates, origin), _doors(plates, to)):
        astray = [cell for cell, region in ((tail, origin), (head, to)) if atlas.region_at(*cell) != region]
        for bend in ((head[0], tail[1]), (tail[0], head[1])):
            cells = [tail, *_straight(tail, bend), *_straight(bend, head)]
            if len(cells) < _SHORTEST:
                continue
            cost = len(cells) + abs(head[1] - tail[1]) + _ASTRAY * len(astray)
            cost += _HIDDEN * len([cell for cell in cells if cell in plates.owners])
            if _way(*cells[-2:]) != inward:
                cost += _POINTS_AWAY
            best.append((cost, cells))
    return min(best)[1]


def _doors(plates: Plates, region: str) -> list[tuple[Point, Point]]:
    """The free cells beside a region's name, each with the way from there to the name."""
    atlas, labels = plates.atlas, plates.names[region]
    (x, y, _), name = atlas.places[region], labels[-1].cells
    doors = [((name[0][0] - 1, y), RIGHT), ((name[-1][0] + 1, y), LEFT)]
    doors += [((x, labels[0].y - 1), DOWN), ((x, y + 2), UP), ((x - 4, y + 1), RIGHT), ((x + 4, y + 1), LEFT)]
    on_map = [door for door in doors if 0 <= door[0][0] < atlas.width and 0 <= door[0][1] < atlas.height]
    return [door for door in on_map if door[0] not in plates.owners] or on_map


def _straight(start: Point, end: Point) -> list[Point]:
    right, down = _way(start, end)
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return [(start[0] + right * step, start[1] + down * step) for step in range(1, length + 1)]


def _way(start: Point, end: Point) -> Point:
    return max(-1, min(1, end[0] - start[0])), max(-1, min(1, end[1] - start[1]))
