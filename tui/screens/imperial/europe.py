"""The map: regions in their nations' colours, each with a plate for its name, factory, chip and units."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import cached_property, lru_cache

from rich.cells import cell_len

from engine.imperial.rules import Rules
from engine.imperial.state import Board
from tui.screens.imperial.atlas import NO_REGION, borders, europe
from tui.screens.imperial.markers import colours, letter
from tui.text.imperial.names import REGIONS
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, fit, paint, width_of
from tui.widgets.palette import CONTRAST, blend

# How far a region's colour goes toward white or, below zero, toward the dark.
OUT_OF_REACH, CANDIDATE, FOCUS = -0.55, 0.12, 0.7

_SHADES = (("black", 0.0), ("black", 0.16), ("white", 0.13), ("black", 0.3), ("white", 0.25), ("black", 0.4))
_DEPTHS = tuple(("water", share) for share in (0.0, 0.28, 0.55, 0.14, 0.42, 0.7))
_STRESS = {CANDIDATE: "bold underline", FOCUS: "bold reverse"}
_FLAT_STRESS = {CANDIDATE: "reverse", FOCUS: "bold underline reverse"}
_SITES = {("army", True): "■", ("army", False): "□", ("fleet", True): "▼", ("fleet", False): "▽"}


class Europe:
    """Draws the map. It caches each row, since a cursor move changes only a few."""

    def __init__(self, tr: Translator, rules: Rules) -> None:
        self._tr, self.atlas = tr, europe()
        self._grounds = _grounds(rules)
        # A lit sea stays blue, or it would pass for land.
        self._lights = {region.id: "shallows" for region in rules.regions if region.sea}
        self._plates = lru_cache(maxsize=2)(self._make_plates)
        self._row = lru_cache(maxsize=256)(self._make_row)

    def draw(
        self,
        board: Board,
        window: tuple[int, int, int, int],
        lit: Mapping[str, float],
        picks: Mapping[str, Hashable],
        flat: bool = False,
    ) -> list[Line]:
        left, top, width, height = window
        plates, lines = self._plates(board), []
        for y in range(top, top + height):
            here = self.atlas.regions_in[y]
            looks = tuple([(region, lit.get(region, 0.0), picks.get(region)) for region in here])
            written = tuple(plates[run.upper][run.line] for run in self.atlas.plates_in[y])
            lines.append(self._row(y, left, left + width, looks, written, flat))
        return lines

    def _make_row(
        self,
        y: int,
        left: int,
        right: int,
        looks: tuple[tuple[str, float, Hashable], ...],
        written: tuple[Line, ...],
        flat: bool,
    ) -> Line:
        # Sixteen colours have no darker ones, so there the choices are reversed instead.
        light = {region: max(0.0, share) if flat else share for region, share, _ in looks}
        picks = {region: pick for region, _, pick in looks}
        ground = {
            region: blend(
                self._grounds[region], self._lights.get(region, "white") if share > 0 else "dusk", abs(share)
            )
            for region, share in light.items()
        }
        spans: list[Span] = []
        plates = iter(written)
        for run in self.atlas.rows[y]:
            plate = next(plates) if run.line >= 0 else None
            if (cells := min(run.end, right) - max(run.start, left)) <= 0:
                continue
            upper, lower, pick = ground[run.upper], ground[run.lower], picks[run.upper] or picks[run.lower]
            if plate is not None:
                # A legal choice is underlined too, and the cursor's is reversed, so neither rests on colour.
                stress = (
                    (_FLAT_STRESS if flat else _STRESS).get(light[run.upper], "") if run.line == 0 else ""
                )
                plate = [
                    each._replace(style=stress) if each.text.strip() and not each.style else each
                    for each in plate
                ]
                plate = _cropped(plate, max(0, left - run.start), cells)
                spans += paint(plate, f"{CONTRAST if light[run.upper] >= 0 else 'chalk'} on_{upper}", pick)
            elif flat:
                dots = self._borders[y][max(run.start, left) :][:cells]
                spans.append(Span(dots, f"{CONTRAST} on_{upper}", pick))
            elif upper == lower:
                spans.append(Span(" " * cells, f"on_{upper}", pick))
            else:
                spans.append(Span("▀" * cells, f"{upper} on_{lower}", pick))
        return tuple(spans)

    @cached_property
    def _borders(self) -> list[str]:
        return borders(self.atlas, set(self._lights))

    def _make_plates(self, board: Board) -> dict[str, tuple[Line, Line]]:
        tr, blocked = self._tr, board.blocked
        factories = {site for nation in board.nations for site in nation.factories}
        chips = {chip: nation.id for nation in board.nations for chip in nation.chips}
        stacks: dict[str, list[Span]] = {each: [] for each in self.atlas.plates}
        # The active nation's units come first, so that they are never the ones left out.
        for nation in sorted(board.nations, key=lambda nation: nation.id != board.turn):
            for (post, piece), count in sorted(Counter((u.region, u.piece) for u in nation.units).items()):
                mark = letter(tr, nation.id).text
                hostile = "!" if piece == "hostile" else ""
                text = f"{mark.lower() if piece == 'fleet' else mark}{count}{hostile}"
                stacks[post].append(Span(text, colours(nation.id)))
        plates: dict[str, tuple[Line, Line]] = {}
        for region in board.rules.regions:
            marks: list[Span] = []
            if region.home:
                site = _SITES[board.rules.makes(region.id), region.id in factories]
                marks = [Span(f"{site}✕" if region.id in blocked else site)]
            elif region.id in chips:
                marks = [Span("•" + letter(tr, chips[region.id]).text, colours(chips[region.id]))]
            width = self.atlas.plates[region.id].width
            name, short = map(tr, REGIONS[region.id])
            title = [Span(name if cell_len(name) + width_of(marks) <= width else short), *marks]
            plates[region.id] = tuple(fit(title, width, "centre")), _crowd(stacks[region.id], width)
        return plates


def _crowd(stacks: list[Span], width: int) -> Line:
    """Draws a region's units, with a + for those that do not fit. Pointing at the region lists them all."""
    shown = list(stacks)
    while width_of(shown) > (width - 1 if len(shown) < len(stacks) else width):
        shown.pop()
    return tuple(fit([*shown, Span("+" if len(shown) < len(stacks) else "", "bold")], width, "centre"))


def _cropped(line: Line, start: int, cells: int) -> Line:
    """Crops a line of a plate that the window's edge cuts through."""
    if cells == width_of(line):
        return line
    kept, at = [], -start
    for span in line:
        text = ""
        for character in span.text:
            at += (size := cell_len(character))
            shown = max(0, min(at, cells) - max(at - size, 0))
            text += character if shown == size else " " * shown
        kept.append(span._replace(text=text))
    return kept


def _grounds(rules: Rules) -> dict[str, str]:
    """Gives each region its colour. Neighbours of one colour take different shades of it."""
    bases = {region.id: "sea" if region.sea else region.home or "neutral" for region in rules.regions}
    shades: dict[str, int] = {}
    for region in rules.regions:
        taken = {shades.get(each) for each in region.adjacent if bases[each] == bases[region.id]}
        shades[region.id] = next((shade for shade in range(len(_SHADES)) if shade not in taken), 0)
    grounds = {
        id: blend(bases[id], *(_DEPTHS if bases[id] == "sea" else _SHADES)[n]) for id, n in shades.items()
    }
    return grounds | {NO_REGION: "waste"}
