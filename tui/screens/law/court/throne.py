"""The throne, between its curtains or as a single row."""

from functools import lru_cache

from rich.cells import cell_len
from textual.geometry import Region

from engine.law.state import Board
from tui.screens.law.court.parts import OCHRE, Context, art
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, clip, fit, paint, spread, width_of
from tui.widgets.palette import blend, seat_colour

# How far a curtain reaches in each row of pixels, in twelfths. It is tied back where it is narrowest.
_CURTAIN = (12, 12, 12, 12, 11, 11, 10, 9, 7, 5, 3, 3, 4, 4, 5, 5)
_TIE, _GUARDED_FROM = 10, 46
SHORTEST_PLATE = 20


def _plate(context: Context, emperor: int, scribe: int, is_due: bool, width: int) -> Line:
    title = context.tr("Emperor and Scribe") if emperor == scribe and width >= 40 else context.tr("Emperor")
    label = [Span("▸" if is_due else " ", "gold bold"), Span(f"{title} ", "gold")]
    return [*label, context.chip(emperor, width - width_of(label) - 3), Span(" ")]


def draw(
    canvas: Canvas, context: Context, board: Board, is_due: bool, region: Region, title: str = ""
) -> None:
    """Draws the throne. In a single row, it has the `title` of the matter at hand beside it."""
    x, y, width, height = region
    if height > 1:
        canvas.paste(x, y, _dais(seat_colour(board.emperor), width, height))
    if title:
        plate = _plate(
            context,
            board.emperor,
            board.scribe,
            is_due,
            max(SHORTEST_PLATE, min(34, width - cell_len(title) - 2)),
        )
        row = spread([Span(f" {clip(title, width)}", "white bold")], plate, width)
        canvas.write(x, y, paint(row, "on_crimson"))
        return
    plate = _plate(context, board.emperor, board.scribe, is_due, width)
    cells = width if height == 1 else max(width_of(plate), width * 2 // 3)
    canvas.centre(x, region.bottom - 1, width, paint(fit(plate, cells, "centre"), "on_crimson"))


@lru_cache(maxsize=8)
def _dais(robe: str, width: int, height: int) -> Canvas:
    canvas = Canvas(width, height, "velvet")
    reach = (width - art("throne").width) // 2 - (8 if width > _GUARDED_FROM + 8 else 3)
    for y, twelfths in enumerate(_CURTAIN[: 2 * height]):
        for x in range(reach * twelfths // 12):
            colour = "gold" if y == _TIE else blend("crimson", "velvet", 0.45) if x % 3 == 2 else "crimson"
            canvas.pixel(x, y, colour)
            canvas.pixel(width - 1 - x, y, colour)
    canvas.rectangle(0, 0, width, 1, "gold")
    for x in range(0, width, 2):
        canvas.pixel(x, 1, OCHRE)
    throne, guard, floor = art("throne"), art("guard"), 2 * height - 2
    left = (width - throne.width) // 2
    throne.draw(canvas, left, floor - throne.height, X=robe)
    if width >= _GUARDED_FROM:
        guard.draw(canvas, left - guard.width - 1, floor - guard.height)
        guard.draw(canvas, left + throne.width + 1, floor - guard.height, mirrored=True)
    return canvas
