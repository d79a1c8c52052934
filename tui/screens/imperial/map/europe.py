"""Draws the map: regions in their nations' colours, with names, harbours, factories, chips and units."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from engine.imperial.rules import Region
from engine.imperial.state import Board
from tui.screens.imperial import markers
from tui.screens.imperial.map.atlas import NO_REGION, Scale, borders, europe
from tui.screens.imperial.map.plates import Plates
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, width_of
from tui.widgets.palette import CONTRAST, PIXEL, blend

_SHADES = (("black", 0.0), ("black", 0.16), ("white", 0.13), ("black", 0.3), ("white", 0.25), ("black", 0.4))
_DEPTHS = tuple(("water", share) for share in (0.0, 0.28, 0.55, 0.14, 0.42, 0.7))
_SITES = {("army", True): "■", ("army", False): "□", ("fleet", True): "▼", ("fleet", False): "▽"}
_SEA_INK = blend("shallows", "white", 0.4)


class Light(NamedTuple):
    """A share of a colour mixed into a region's own. `stress` marks its name, so that colour is not all."""

    colour: str
    share: float
    stress: str = ""
    flat_stress: str = ""


UNLIT, OUT_OF_REACH = Light("white", 0.0), Light("dusk", 0.55)
CANDIDATE = Light("white", 0.12, "bold underline", "reverse")
FOCUS = Light("white", 0.7, "bold reverse", "bold underline reverse")


class Look(NamedTuple):
    """A pick on a region that is no choice just now."""

    region: str


class Ink(NamedTuple):
    """Something written on the map."""

    x: int
    y: int
    line: tuple[Span, ...]


class Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int


_Looks: TypeAlias = tuple[tuple[str, Light, Hashable], ...]


class Europe:
    """Draws the map at one scale and in one language. It caches rows, since a frame changes only a few."""

    def __init__(self, tr: Translator, regions: tuple[Region, ...], scale: Scale, flat: bool) -> None:
        self.tr, self.atlas, self.flat = tr, europe(scale), flat
        self._regions, self._grounds = {region.id: region for region in regions}, _grounds(regions)
        self._seas = frozenset(region.id for region in regions if region.sea)
        self._borders = borders(self.atlas, self._seas) if flat else []
        self.plates = Plates(tr, self.atlas, {r.id: r.port for r in regions if r.port}, self._seas)
        self._terrain = lru_cache(maxsize=256)(self._make_terrain)
        self._row = lru_cache(maxsize=256)(self._make_row)
        self._pieces = lru_cache(maxsize=256)(self._make_pieces)
        self.pieces = lru_cache(maxsize=4)(self._all_pieces)

    def draw(
        self, window: Window, lit: Mapping[str, Light], picks: Mapping[str, Hashable], inks: Iterable[Ink]
    ) -> list[Line]:
        rows: dict[int, list[Ink]] = {y: [] for y in range(window.top, window.top + window.height)}
        for ink in inks:
            if ink.y in rows:
                rows[ink.y].append(ink)
        lines = []
        for y, written in rows.items():
            looks = tuple([(id, lit.get(id, UNLIT), picks.get(id)) for id in self._shown_in[y]])
            lines.append(self._row(y, window.left, window.width, looks, tuple(written)))
        return lines

    @cached_property
    def _shown_in(self) -> list[list[str]]:
        """For each row, the regions whose land or name is in it."""
        named = [(label.y, region) for region, labels in self.plates.names.items() for label in labels]
        return [
            sorted({*regions, *(region for row, region in named if row == y)})
            for y, regions in enumerate(self.atlas.regions_in)
        ]

    def is_pale(self, x: int, y: int) -> bool:
        return self._is_pale(self.atlas.region_at(x, y))

    def _is_pale(self, region: str) -> bool:
        return self._grounds[region].startswith(("AH", "neutral"))

    def _make_row(self, y: int, left: int, width: int, looks: _Looks, written: tuple[Ink, ...]) -> Line:
        row = Canvas(width, 1)
        row.paste(-left, 0, self._terrain(y, looks))
        for ink in written:
            row.write(ink.x - left, 0, ink.line)
        return row.lines()[0]

    def _make_terrain(self, y: int, looks: _Looks) -> Canvas:
        row = Canvas(self.atlas.width, 1)
        grounds = {region: self._ground(region, light) for region, light, _ in looks}
        picks = {region: pick or (Look(region) if region else None) for region, _, pick in looks}
        for start, end, upper, lower in self.atlas.rows[y]:
            pick = picks[upper] or picks[lower]
            if self.flat:
                row.text(start, 0, self._borders[y][start:end], f"{CONTRAST} on_{grounds[lower]}", pick)
            elif upper == lower:
                row.fill(start, 0, end - start, 1, grounds[lower], pick)
            else:
                row.text(start, 0, "▀" * (end - start), f"{PIXEL} {grounds[upper]} on_{grounds[lower]}", pick)
        for region, light, _ in looks:
            for label in self.plates.names.get(region, ()):
                if label.y == y:
                    # A name brings its own ground to wherever its ink would not show.
                    for x, _ in label.cells:
                        if self.is_pale(x, y) != self._is_pale(region) or (
                            self.flat and self.atlas.region_at(x, y) != region
                        ):
                            row.fill(x, 0, 1, 1, grounds[region])
                    row.text(label.x, 0, label.text, self._name_style(region, light), picks[region])
        for signs in self.plates.harbours.values():
            for sign in signs:
                if sign.y == y:
                    row.text(sign.x, 0, sign.text, CONTRAST)
        return row

    def _ground(self, region: str, light: Light) -> str:
        # Sixteen colours have no shades, so there a name's stress is all that marks a choice.
        if not light.share or self.flat:
            return self._grounds[region]
        # A lit sea stays blue, or it would pass for land.
        colour = "shallows" if region in self._seas and light.colour == "white" else light.colour
        return blend(self._grounds[region], colour, light.share)

    def _name_style(self, region: str, light: Light) -> str:
        weight = "bold" if self._regions[region].home else ""
        if self.flat:
            return f"{CONTRAST} {weight} {light.flat_stress}"
        if light == FOCUS:
            return "ink bold on_gold"
        if light == OUT_OF_REACH:
            return blend("chalk", "dusk", 0.25)
        ink = _SEA_INK if region in self._seas else "black" if self._is_pale(region) else "white"
        return f"{ink if light == UNLIT else CONTRAST} {weight} {light.stress}"

    def _all_pieces(self, board: Board) -> list[Ink]:
        """What stands in each region: its factory or its chip, and then the units."""
        stacks: dict[str, list[tuple[str, str, int]]] = {region: [] for region in self._regions}
        # The active nation's units come first, so that they are never the ones left out.
        for nation in sorted(board.nations, key=lambda nation: nation.id != board.turn):
            for (post, piece), count in sorted(Counter((u.region, u.piece) for u in nation.units).items()):
                stacks[post].append((nation.id, piece, count))
        chips = {chip: nation.id for nation in board.nations for chip in nation.chips}
        factories, blocked = {site for nation in board.nations for site in nation.factories}, board.blocked
        inks = []
        for id, region in self._regions.items():
            site = _SITES[board.rules.makes(id), id in factories] if region.home else ""
            site += "✕" if id in blocked else ""
            if site or id in chips or stacks[id]:
                inks.append(self._pieces(id, site, chips.get(id), tuple(stacks[id])))
        return inks

    def _make_pieces(
        self, region: str, site: str, chip: str | None, stacks: tuple[tuple[str, str, int], ...]
    ) -> Ink:
        """Draws them under the region's name, with a + for those that do not fit."""
        (x, y, _), room = self.atlas.places[region], self.plates.rooms[region]
        marks = [markers.chip(self.tr, chip)] if chip else [Span(site, CONTRAST)] if site else []
        shown = [markers.stack(self.tr, *each, self.flat) for each in stacks]
        line = [*marks, *shown]
        if marks and shown and width_of(line) < len(room):
            line.insert(1, Span(" "))
        while width_of(line) > len(room):
            shown.pop()
            line = [*marks, *shown, Span("+", "white bold on_dusk")]
        width = width_of(line)
        return Ink(max(room.start, min(x - width // 2, room.stop - width)), y + 1, tuple(line))


# Every player who sees the same map shares its rows.
shared_europe = lru_cache(maxsize=12)(Europe)


def _grounds(regions: tuple[Region, ...]) -> dict[str, str]:
    """Gives each region its colour. Neighbours of one colour take different shades of it."""
    bases = {region.id: "sea" if region.sea else region.home or "neutral" for region in regions}
    shades: dict[str, int] = {}
    for region in regions:
        taken = {shades.get(each) for each in region.adjacent if bases[each] == bases[region.id]}
        shades[region.id] = next((shade for shade in range(len(_SHADES)) if shade not in taken), 0)
    grounds = {
        id: blend(bases[id], *(_DEPTHS if bases[id] == "sea" else _SHADES)[n]) for id, n in shades.items()
    }
    return grounds | {NO_REGION: "waste"}
