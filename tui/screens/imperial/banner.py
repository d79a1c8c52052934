"""The banner that unrolls over the map at a big moment, with a picture and a headline."""

from engine.imperial import events as e
from engine.values import Event
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide
from tui.widgets.art.pictures import pictures
from tui.widgets.lines import Line, Span, box, fit, paragraph

_WIDEST, _PICTURE, _ROWS = 60, 18, 5
_UNROLLS, _FLAG_RISES = (0.0, 0.4), (0.3, 0.9)
_FLICKERS = 7


def over(
    lines: list[Line],
    width: int,
    at_top: bool,
    event: Event,
    words: tuple[str, str],
    progress: float,
    flat: bool,
) -> list[Line]:
    """Lays the banner over the map's lines, at their top or their foot. `words` are its two lines of text."""
    whole = _draw(event, *words, min(_WIDEST, width), progress, flat, len(lines) >= 4 * _ROWS)
    shown = slide(2, whole.width, during(progress, *_UNROLLS))
    gap = len(lines) // 12 if len(lines) >= 4 * _ROWS else 0
    top = gap if at_top else max(0, len(lines) - whole.height - gap)
    canvas = Canvas(width, len(covered := lines[top : top + whole.height]))
    canvas.block(0, 0, covered)
    canvas.paste((width - shown) // 2, 0, whole.crop((whole.width - shown) // 2, 0, shown, whole.height))
    return [*lines[:top], *canvas.lines(), *lines[top + whole.height :]]


def _draw(
    event: Event, title: str, detail: str, width: int, progress: float, flat: bool, framed: bool
) -> Canvas:
    edge = 1 if framed else 0
    canvas, left = Canvas(width, _ROWS + 2 * edge, "velvet"), 2 if flat else _PICTURE + 3
    if framed:
        canvas.block(0, 0, box([()] * _ROWS, width, style="gold"))
    if not flat:
        _picture(canvas, event, 2 * edge, progress)
    room = width - left - 2
    said = [
        *paragraph(title, room, "gold bold", most=2),
        [Span("")],
        *paragraph(detail, room, "chalk", most=2),
    ]
    canvas.block(left, edge + (_ROWS - len(said)) // 2, (fit(line, room, "centre") for line in said))
    return canvas


def _picture(canvas: Canvas, event: Event, top: int, progress: float) -> None:
    art = pictures(__package__)
    flicker = int(progress * _FLICKERS) % 2
    fire = {"f": "#ffd75e", "F": "#f2762e"} if flicker else {"f": "#f2762e", "F": "#ffd75e"}
    match event:
        case e.FlagTaken(nation=nation):
            art["flagpole"].draw(canvas, 2, top)
            art[f"flag_{nation}"].draw(canvas, 5, top + slide(3, 1, during(progress, *_FLAG_RISES)))
        case e.Destroyed():
            art["ruin"].draw(canvas, 2, top, False, **fire)
        case e.Fought():
            art["cannon"].draw(canvas, 2, top, False, **fire)
        case _:
            art["crown"].draw(canvas, 2, top)
