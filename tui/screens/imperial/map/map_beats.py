"""What moves on the map: arrows grow, battles flash, chips land, and new units rise from their factories."""

from collections.abc import Iterator
from functools import lru_cache

from engine.imperial import events as e
from engine.imperial.state import Board
from engine.values import Event
from tui.screens.board.board_view import BoardFrame
from tui.screens.imperial import markers
from tui.screens.imperial.map.arrows import arrow, last_maneuver
from tui.screens.imperial.map.europe import Europe, Ink, Light
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, width_of
from tui.widgets.palette import CONTRAST

_BATTLE = Span("✶", "white bold on_crimson")
_FLASHES = (Light("white", 0.8, "bold", "reverse"), Light("crimson", 0.8, "bold", "bold"))
_GLOW = Light("white", 0.3, "bold", "reverse")
_FLASH_COUNT = 5
_FALL = 3
_SPARKS = ((2, 0), (-2, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def regions_of(event: Event | None) -> tuple[str, ...]:
    """Where on the map an event happens. The region that matters most is first."""
    match event:
        case e.Moved():
            return event.region, event.origin
        case e.Produced():
            return *event.armies, *event.fleets
        case e.ChipsPlaced() | e.ChipsLost():
            return event.regions
        case e.Built() | e.Imported() | e.StanceChanged() | e.Fought() | e.HeldFire() | e.Destroyed():
            return (event.region,)
    return ()


def lights(frame: BoardFrame[Board]) -> dict[str, Light]:
    match frame.event:
        case e.Fought(region=region) | e.Destroyed(region=region):
            return {region: _FLASHES[int(frame.progress * _FLASH_COUNT) % len(_FLASHES)]}
        case e.ChipsPlaced(nation, regions) if frame.progress == 1:
            return dict.fromkeys(regions, Light(nation, 0.6, "bold", "reverse"))
        case e.Moved():
            return {}
    return dict.fromkeys(regions_of(frame.event), _GLOW)


def inks(europe: Europe, frame: BoardFrame[Board]) -> list[Ink]:
    """All that is written on the map, from the bottom layer to the top."""
    is_under_way = frame.progress < 1 and isinstance(frame.event, e.Moved | e.Fought | e.ChipsPlaced)
    pieces = europe.pieces(frame.before if is_under_way else frame.board)
    return [*_trail(europe, frame), *pieces, *_happening(europe, frame)]


def _trail(europe: Europe, frame: BoardFrame[Board]) -> list[Ink]:
    """The last maneuver's arrows, and a mark on each of its battlefields."""
    events, shafts, ends = last_maneuver(frame.past), list[Ink](), list[Ink]()
    if events and frame.progress < 1 and frame.event == events[-1]:
        events.pop()
    for event in events:
        if isinstance(event, e.Moved):
            *shaft, head = _arrow(europe, event.origin, event.region, bool(event.seas))
            shafts += filter(None, shaft)
            ends += filter(None, [head])
        else:
            name = europe.plates.names[regions_of(event)[0]][-1]
            ends.append(Ink(min(name.cells[-1][0] + 1, europe.atlas.width - 1), name.y, (_BATTLE,)))
    return [*shafts, *ends]


@lru_cache(maxsize=256)
def _arrow(europe: Europe, origin: str, to: str, by_convoy: bool) -> tuple[Ink | None, ...]:
    """An arrow's cells, with None wherever it passes behind a name."""
    *shaft, head = arrow(europe.plates, origin, to, by_convoy)
    cells = [Ink(x, y, (Span(sign, _arrow_ink(europe, x, y)),)) for x, y, sign in shaft]
    cells.append(Ink(head.x, head.y, (Span(head.text, "ink bold on_gold"),)))
    return tuple(None if (each.x, each.y) in europe.plates.lettered else each for each in cells)


def _arrow_ink(europe: Europe, x: int, y: int) -> str:
    if europe.flat:
        return f"{CONTRAST} bold"
    return "crimson bold" if europe.is_pale(x, y) else "gold bold"


def _happening(europe: Europe, frame: BoardFrame[Board]) -> Iterator[Ink]:
    tr, event, progress = europe.tr, frame.event, frame.progress

    def unit(nation: str, kind: str) -> str:
        return markers.stack(tr, nation, kind, 1, europe.flat).text

    def rising(region: str, text: str, is_gain: bool = True) -> Ink:
        place, top = europe.atlas.places[region], europe.plates.names[region][0].y
        rest = top - 1 if top else place.y + 2
        return _centred(europe, place.x, slide(place.y + 1, rest, progress), [markers.change(text, is_gain)])

    match event:
        case e.Moved() if progress < 1:
            cells = _arrow(europe, event.origin, event.region, bool(event.seas))
            reached = slide(0, len(cells) - 1, progress)
            yield from filter(None, cells[:reached])
            x, y, _ = arrow(europe.plates, event.origin, event.region, bool(event.seas))[reached]
            yield _centred(europe, x, y, [Span(unit(event.nation, event.unit), "ink bold on_gold")])
        case e.Built():
            yield rising(event.region, "+▼" if frame.board.rules.makes(event.region) == "fleet" else "+■")
        case e.Produced():
            for site in regions_of(event):
                yield rising(site, f"+{unit(event.nation, frame.board.rules.makes(site))}")
        case e.Imported():
            yield rising(event.region, f"+{unit(event.nation, event.unit)}")
        case e.StanceChanged():
            yield rising(event.region, tr("Hostile") if event.hostile else tr("Friendly"), not event.hostile)
        case e.HeldFire():
            yield rising(event.region, tr("No battle"))
        case e.Fought():
            yield from _sparks(europe, event.region, progress)
            losses = f"−{unit(event.nation, event.unit)} ✶ −{unit(event.enemy, event.target)}"
            yield rising(event.region, losses, is_gain=False)
        case e.Destroyed():
            yield from _sparks(europe, event.region, progress)
            yield rising(event.region, tr("Destroyed"), is_gain=False)
        case e.ChipsPlaced() if progress < 1:
            for x, y, _ in map(europe.atlas.places.__getitem__, event.regions):
                row = slide(y + 1 - _FALL, y + 1, progress)
                yield _centred(europe, x, row, [markers.chip(tr, event.nation)])
        case e.ChipsLost():
            for region in event.regions:
                yield rising(region, f"−{markers.chip(tr, event.nation).text}", is_gain=False)


def _sparks(europe: Europe, region: str, progress: float) -> Iterator[Ink]:
    (x, y, _), reach = europe.atlas.places[region], slide(1, 4, progress)
    for right, down in _SPARKS if progress < 1 else ():
        yield Ink(x + right * reach, y + down * (reach + 1) // 2, (Span("✶", "gold bold"),))


def _centred(europe: Europe, x: int, y: int, line: Line) -> Ink:
    width = width_of(line)
    return Ink(max(0, min(x - width // 2, europe.atlas.width - width)), y, tuple(line))
