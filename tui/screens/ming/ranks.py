"""The ministers in their ranks: a row each, or a tile of several rows with a figure."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len

from tui.screens.ming.ministers import Badge, Minister, faction_colour
from tui.text.ming import names as n
from tui.text.ming.offices import BRANCHES
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, cell, clip, fit, paint, rule, spread, width_of
from tui.widgets.palette import blend, seat_colour
from tui.widgets.roll_call import Row

FLOOR = "panel"
_SIGNS = {"civil": "文", "military": "武", "inner": "內"}
_GROUNDS = {"civil": "sea", "military": "fold", "inner": blend("green", "black", 0.4)}
_LIT = blend("raised", "line", 0.7)
_FIGURE = 4  # cells for an amount of prestige
_OFFICE = 10
_SMALL_PICTURE, _LARGE_PICTURE = 7, 10
_TEXT = 19  # the least cells for words that a tile keeps beside a figure


def sides(ministers: Sequence[Minister], most: int) -> tuple[Sequence[Minister], Sequence[Minister]]:
    """The civil officers stand on the left and the rest on the right, as far as each side has room."""
    count, civil = len(ministers), sum(each.branch == "civil" for each in ministers)
    if civil == count or not all(each.branch for each in ministers):
        civil = -(-count // 2)
    left = max(count - most, min(most, civil))
    return ministers[:left], ministers[left:]


def rows(ministers: Sequence[Minister], width: int) -> list[Line]:
    """A row for each minister, beside a strip that marks the branches."""
    lines: list[Line] = []
    offices = min(_OFFICE + 2, 1 + max(cell_len(each.office) for each in ministers))
    for branch, members in groupby(ministers, lambda each: each.branch):
        for at, each in enumerate(members):
            lines.append(
                [*strip(branch, not at), *row(each, width - 2, offices, "night" if len(lines) % 2 else FLOOR)]
            )
    return lines


def strip(branch: str, is_first: bool) -> Line:
    return cell(_SIGNS.get(branch, "") if is_first else "", 2, f"gold on_{_GROUNDS.get(branch, 'night')}")


@lru_cache(maxsize=128)
def row(minister: Minister, width: int, offices: int = _OFFICE, ground: str = FLOOR) -> Line:
    """One minister in one row: office, name, signs or the latest gain, faction and prestige."""
    faction = faction_sign(minister.faction) if minister.faction else Span(" ")
    right = [Span(" "), faction, *cell(str(minister.prestige), _FIGURE, "bold", "right"), Span(" ")]
    signs = sum(cell_len(each.sign) for each in minister.badges)
    if 1 + offices + cell_len(minister.name) + signs + width_of(right) > width:
        offices = min(offices, cell_len(minister.office) + 1)
    room = width - 1 - offices - width_of(right)
    gain = [] if minister.gain is None else [Span(" "), _gain(minister.gain)]
    spare = room - cell_len(minister.name) - width_of(gain) - 1
    notes = [*_badges(minister.badges, spare), *gain]
    if minister.says:
        notes = [Span(clip(f" {minister.says} ", max(spare, room // 2)), "ink bold on_gold"), *gain]
    name = Span(minister.name, f"{seat_colour(minister.seat)} bold")
    line = [
        Span("▸" if minister.due else " ", "gold bold"),
        *cell(clip(minister.office, offices - 1), offices, "bold" if minister.lit else "dim"),
        *spread([name], notes, room),
        *right,
    ]
    return paint(line, "on_raised" if minister.lit else f"on_{ground}", minister.pick)


class Rank:
    """Tiles down one side of the hall. `powers` has a line for each seat, shown where there is room."""

    def __init__(
        self, canvas: Canvas, x: int, width: int, tile_rows: int, flat: bool, mirrored: bool = False
    ) -> None:
        self._canvas, self._x, self._width, self._rows = canvas, x, width, tile_rows
        self._flat, self._mirrored = flat, mirrored

    def draw(
        self, tr: Translator, ministers: Sequence[Minister], powers: Mapping[int, Line], y: int, height: int
    ) -> dict[int, int]:
        """Draws them from a row, with as many captions of branches as fit. Returns each seat's row."""
        captions, places = height - self._rows * len(ministers), dict[int, int]()
        for branch, members in groupby(ministers, lambda each: each.branch):
            if branch and captions > 0:
                title = n.original(tr, _SIGNS[branch], " ") + tr(BRANCHES[branch])
                self._canvas.write(self._x, y, rule(self._width, [Span(title, "gold bold")]))
                y, captions = y + 1, captions - 1
            for each in members:
                ground = _LIT if each.lit else blend(FLOOR, "raised", 0.45) if len(places) % 2 else "raised"
                if self._flat:
                    ground = "raised" if each.lit else FLOOR
                size = self._width, self._rows
                still = each._replace(gain=None, says="")
                tile = _tile(
                    still, tuple(powers.get(each.seat, ())), size, ground, self._flat, self._mirrored
                )
                self._canvas.paste(self._x, y, tile)
                places[each.seat], y = y, y + self._rows
        return places

    def answer(self, minister: Minister, y: int, draw: Callable[[int], Line]) -> None:
        """Writes a minister's choice in a roll call on its tile's last row, beside any office there."""
        office = _OFFICE if self._rows == 2 else 0
        self._canvas.set_pick(self._x, y, self._width, self._rows, Row(minister.seat))
        line = [*cell(minister.office, office), *paint(draw(self._width - 3 - office), "on_night")]
        self._canvas.write(self._x + (1 if self._mirrored else 2), y + self._rows - 1, line)

    def mark(self, minister: Minister, y: int, progress: float) -> None:
        """Writes a minister's word and gain over its tile. The gain rises as `progress` runs."""
        left, room = _text_span(minister, (self._width, self._rows), self._flat, self._mirrored)
        x, last = self._x + left, y + self._rows - 1
        if minister.says:
            said = Span(clip(f" {minister.says} ", self._width - 2), "ink bold on_gold")
            self._canvas.write(min(x, self._x + self._width - 1 - width_of([said])), last, [said])
        if minister.gain is None:
            return
        gain = [_gain(minister.gain)]
        beside_the_name = cell_len(minister.name) + 2 + width_of(gain) + _FIGURE <= room
        end, top = (x + room - _FIGURE, y) if beside_the_name else (x + room, last)
        self._canvas.right(end, slide(last, top, progress), gain)


def faction_sign(number: int) -> Span:
    return Span(n.faction_letter(number), f"ink bold on_{faction_colour(number)}")


def _gain(amount: int) -> Span:
    if amount > 0:
        return Span(f"▲ +{amount}", "white bold on_green")
    return Span(f"▼ −{-amount}" if amount else "⊘ 0", "white bold on_crimson")


def _badges(badges: Sequence[Badge], room: int) -> list[Span]:
    """The badges with their words if those fit, and otherwise as signs alone."""
    worded = [Span(f"{each.sign} {each.word}".strip() + " ", each.style) for each in badges]
    if worded:
        worded[-1] = worded[-1]._replace(text=worded[-1].text.rstrip())
    return worded if width_of(worded) <= room else [Span(each.sign, each.style) for each in badges]


def _figure_width(minister: Minister, size: tuple[int, int], flat: bool) -> int:
    """The cells for a tile's figure, which gives way to the words."""
    width, rows = size
    words = max(_TEXT, cell_len(minister.name) + 2 + _FIGURE)
    if flat or rows < 3 or width - 2 - words < _SMALL_PICTURE:
        return 0
    return _LARGE_PICTURE if rows > 3 and width - 2 - words >= _LARGE_PICTURE else _SMALL_PICTURE


def _text_span(minister: Minister, size: tuple[int, int], flat: bool, mirrored: bool) -> tuple[int, int]:
    """The column at which a tile's words start, and their width."""
    figure = _figure_width(minister, size, flat)
    room = size[0] - 2 - max(1, figure)
    return (max(1, figure) if mirrored else 2), room


@lru_cache(maxsize=96)
def _tile(
    minister: Minister, powers: Line, size: tuple[int, int], ground: str, flat: bool, mirrored: bool
) -> Canvas:
    width, height = size
    tile, (x, room) = Canvas(width, height, ground), _text_span(minister, size, flat, mirrored)
    if figure := _figure_width(minister, size, flat):
        is_large = figure == _LARGE_PICTURE
        top = 2 if height > 3 and not is_large else 0
        minister.figure.draw(tile, 0 if mirrored else width - figure + 1, top, is_large, mirrored)
    if minister.faction:
        edge = width - 1 if mirrored else 0
        tile.block(edge, 0, [[Span("┃", faction_colour(minister.faction))]] * height)
        tile.write(edge, (height - 1) // 2, [faction_sign(minister.faction)])
    if minister.due:
        tile.text(width - 2 if mirrored else 1, 0, "◂" if mirrored else "▸", "gold bold")
    name = Span(f" {minister.name} ", f"ink bold on_{seat_colour(minister.seat)}")
    office = [Span(minister.chinese and f"{minister.chinese} ", "gold"), Span(minister.office)]
    lines = [spread([name], cell(str(minister.prestige), _FIGURE, "bold", "right"), room)]
    if height == 2:
        signs = _badges(minister.badges, room - width_of(office) - 1)
        lines.append(spread(office if width_of([*office, *signs]) < room else office[1:], signs, room))
    else:
        signs = _badges(minister.badges, room)
        office = office if width_of(office) <= room else office[1:]
        lines += [fit(line, room) for line in (office, signs, powers) if line]
    tile.block(x, 0, lines)
    tile.set_pick(0, 0, width, height, minister.pick)
    return tile
