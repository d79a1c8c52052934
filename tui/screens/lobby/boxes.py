"""The games side by side, each as a box with its emblem."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from engine import registry
from tui.games import describe
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.pictures import pictures
from tui.widgets.lines import Line, Span, clip

EMBLEM_ROWS, LABEL_ROWS = 6, 3
_NARROWEST = 19


class Box(NamedTuple):
    """A pick on a game's box."""

    game: str


@lru_cache(maxsize=8)
def draw(tr: Translator, chosen: str, width: int, rows: int, stirred: float = 1.0) -> list[Line]:
    """Draws the boxes in so many rows. The emblems give way first, and then all but the titles.

    The chosen emblem moves as `stirred` runs from 0 to 1.
    """
    games = list(registry.GAMES)
    count = max(1, min(len(games), (width + 1) // (_NARROWEST + 1)))
    first = max(0, games.index(chosen) + 1 - count)
    canvas, column = Canvas(width, rows), (width + 1) // count
    for number, game in enumerate(games[first : first + count]):
        box = Canvas(column - 1, rows, "raised" if game == chosen else "panel")
        top = EMBLEM_ROWS if rows >= EMBLEM_ROWS + LABEL_ROWS else 0
        if top:
            _draw_emblem(box, game, stirred if game == chosen else 1.0)
        _draw_label(box, top, tr, game, game == chosen)
        box.set_pick(0, 0, box.width, rows, Box(game))
        canvas.paste(number * column, 0, box)
    return canvas.lines()


def _draw_emblem(box: Canvas, game: str, stirred: float) -> None:
    art = pictures("tui.screens.lobby")
    if not (emblem := art.get(game)):
        return
    left = (box.width - emblem.width) // 2
    emblem.draw(box, left, 0)
    # In a wider box, the sky and the water go on to its edges.
    for start, end, edge in ((0, left, left), (left + emblem.width, box.width, left + emblem.width - 1)):
        for x in range(start, end):
            box.paste(x, 0, box.crop(edge, 0, 1, EMBLEM_ROWS))
    if stirred < 1 and (moving := art.get(f"{game}_moving")):
        moving.draw(box, round((box.width + moving.width) * stirred) - moving.width, 0)


def _draw_label(box: Canvas, top: int, tr: Translator, game: str, is_chosen: bool) -> None:
    descriptor = describe(game)
    box.fill(0, top, box.width, 1, "gold" if is_chosen else "paper")
    title, motto = tr(descriptor.title), tr(descriptor.motto) if descriptor.motto else ""
    box.centre(0, top, box.width, [Span(clip(title, box.width), "ink bold")])
    box.centre(0, top + 1, box.width, [Span(clip(motto, box.width))])
    if descriptor.seat_range:
        fewest, most = descriptor.seat_range
        box.centre(
            0, top + 2, box.width, [Span(tr("{fewest}–{most} players", fewest=fewest, most=most), "dim")]
        )
    # The choice does not rest on colour alone.
    if is_chosen and (box.height >= LABEL_ROWS or cell_len(title) + 2 <= box.width):
        row, style = (top + 2, "gold bold") if box.height >= LABEL_ROWS else (top, "ink bold")
        box.text(0, row, "◂", style)
        box.text(box.width - 1, row, "▸", style)
