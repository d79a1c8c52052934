"""One viewer's window on the map. It follows the cursor and the beats, and can be panned."""

from collections.abc import Hashable, Sequence

from engine.imperial.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.imperial.map import map_beats
from tui.screens.imperial.map.atlas import NO_REGION, Atlas, Scale
from tui.screens.imperial.map.europe import CANDIDATE, FOCUS, OUT_OF_REACH, UNLIT, Window, shared_europe
from tui.text.translator import Translator
from tui.widgets.lines import Line

# The fields that name a region, by how near the cursor they are.
_FIELDS = ("to", "armies", "fleets", "regions", "province", "region", "origin")
# The cells round the middle of a name that must be in the window for its region to count as shown.
_BESIDE, _ABOVE, _BELOW = 8, 2, 2


class MapView:
    def __init__(self, tr: Translator) -> None:
        self._tr = tr
        self._left = self._top = 0
        self._followed: Hashable = None
        self.pointed: str | None = None
        # The row of the window in which the followed region was last drawn.
        self.followed_row = 0

    def pan(self, right: int, down: int) -> None:
        self._left, self._top = self._left + right, self._top + down

    def draw(self, frame: BoardFrame[Board], scale: Scale, width: int, height: int) -> list[Line]:
        """Draws as much of the map as fits, which may be less than the size given."""
        board = frame.board
        europe = shared_europe(self._tr, board.rules.regions, scale, frame.flat)
        choices = {
            str(mark.value): mark for mark in sorted(frame.candidates, key=str) if mark.field in _FIELDS
        }
        focus = sorted(frame.focus, key=str)
        cursor = [str(mark.value) for field in _FIELDS for mark in focus if mark.field == field]
        cursor = [region for region in cursor if region in choices] + cursor
        if board.arrival and not (cursor or frame.event):
            cursor = [board.arrival.region]
        # Only the choice of a destination darkens the rest, since choosing a unit needs the whole picture.
        aiming = any(mark.field == "to" for mark in frame.candidates)
        lit = dict.fromkeys([*europe.atlas.places, NO_REGION] if aiming else (), OUT_OF_REACH)
        lit |= dict.fromkeys(cursor, UNLIT) | dict.fromkeys(choices, CANDIDATE)
        lit |= dict.fromkeys(cursor[:1], FOCUS) | map_beats.lights(frame)
        shown = map_beats.regions_of(frame.event) or cursor
        if not shown and not (frame.event and self._followed):
            shown = board.rules.homes[board.turn]
        window = self._follow(europe.atlas, shown, width, height)
        return europe.draw(window, lit, choices, map_beats.inks(europe, frame))

    def _follow(self, atlas: Atlas, regions: Sequence[str], width: int, height: int) -> Window:
        """Moves the window to newly followed regions, if one is outside it. The first always shows."""
        width, height = min(width, atlas.width), min(height, atlas.height)
        places = [atlas.places[region] for region in regions]
        if places and self._followed != (followed := (tuple(regions), width, height)):
            self._followed, self.pointed = followed, None
            self._left = _scrolled(self._left, width, [each.x for each in places], _BESIDE, _BESIDE)
            self._top = _scrolled(self._top, height, [each.y for each in places], _ABOVE, _BELOW)
        self._left = max(0, min(self._left, atlas.width - width))
        self._top = max(0, min(self._top, atlas.height - height))
        self.followed_row = places[0].y - self._top if places else height
        return Window(self._left, self._top, width, height)


def _scrolled(start: int, size: int, places: Sequence[int], before: int, after: int) -> int:
    if all(start + before <= place < start + size - after for place in places):
        return start
    centred = (min(places) + max(places) + 1 - size) // 2
    return max(places[0] + after + 1 - size, min(centred, places[0] - before))
