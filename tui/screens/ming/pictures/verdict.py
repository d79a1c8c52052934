"""A card is decided: it slides in, a die tumbles for an order, and the stamp 准 or 駁 falls."""

from functools import lru_cache
from typing import NamedTuple

from tui.screens.ming import art, cards
from tui.screens.ming.cards import Card, Detail
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import during, slide, tumble
from tui.widgets.lines import Line, Span

FACES = (1, 2, 3, 4, 5, 6)
_DIE_COLUMN = art.LARGE_DIE + 2
_USUAL_ROWS = 14  # for a card and for the next one under it
_NARROWEST_TEXT, _WIDEST_CARD = 17, 54


class Roll(NamedTuple):
    face: int
    needed: int


def draw(tr: Translator, canvas: Canvas, card: Card, roll: Roll | None, progress: float, flat: bool) -> int:
    """Draws the decision on a card that has its `outcome`. Returns the first row that it leaves free."""
    arriving = during(progress, 0, 0.2 if roll else 0.4)
    rolling, stamping = during(progress, 0.1, 0.7), during(progress, 0.7 if roll else 0.4, 1)
    shown = card._replace(outcome="pending") if stamping < 1 else card
    face = tumble(FACES, roll.face, rolling) if roll else 0
    beside = _DIE_COLUMN if roll else 0
    width = min(_WIDEST_CARD, canvas.width - 2 - beside)
    sheet = None if flat else _sheet(shown, width, canvas.height)
    if sheet is None:
        lines = cards.draw(shown, canvas.width - 2, Detail.WHOLE)
        canvas.block(slide(-canvas.width, 1, arriving), 0, lines[: canvas.height - 1])
        top = min(canvas.height - 1, len(lines) if flat else max(len(lines), canvas.height - 6))
        bottom = min(canvas.height, top + 4) if flat else canvas.height
        said = [_rolled(tr, roll, face)] if roll else []
        _draw_small(
            canvas, range(top, bottom), [*said, _result(tr, card) if stamping else []], 0 if flat else face
        )
        return bottom + 1
    x, y = (canvas.width - width - beside) // 2, max(0, (canvas.height - _USUAL_ROWS) // 2)
    canvas.paste(slide(-width, x, arriving), y, sheet)
    if stamping:
        seal = art.stamp("approved" if card.outcome == "succeeded" else "rejected")
        lands = y + sheet.height - art.STAMP_ROWS - 1
        canvas.paste(x + width - art.STAMP_WIDTH - 1, round(lands - 3 * (1 - stamping**2)), seal)
    if roll:
        bounce = 0 if rolling == 1 else int(rolling * 8) % 2 * 2
        art.draw_die(canvas, x + width + 2, 2 * y + 4 - bounce, face)
        canvas.centre(x + width + 1, y, beside, [Span(tr("needs {n}+", n=roll.needed), "chalk")])
        canvas.centre(x + width + 1, y + 9, beside, _result(tr, card) if stamping else [])
    return y + sheet.height + 1


@lru_cache(maxsize=16)
def _sheet(card: Card, width: int, height: int) -> Canvas | None:
    """The card with room for the stamp beside its words, or None if they would not fit so."""
    column = width - art.STAMP_WIDTH - 2
    if column < _NARROWEST_TEXT:
        return None
    top = [
        *cards.heading(card, width),
        *cards.body(Card("", "", flavour=card.flavour), width, Detail.FLAVOURED),
    ]
    words = cards.body(card, column, Detail.WHOLE)
    rows = max(art.STAMP_ROWS, len(words)) + 1
    if len(top) + rows > height - 1:
        top = cards.heading(card, width)
    if len(top) + rows > height:
        return None
    sheet = Canvas(width, len(top) + rows, "paper")
    sheet.block(0, 0, top)
    sheet.block(0, len(top) + 1, words)
    return sheet


def _draw_small(canvas: Canvas, rows: range, lines: list[Line], face: int) -> None:
    """Says the result in some rows, beside a small die if there is a `face` and room for it."""
    top, room = rows.start, len(rows)
    if room < len(lines):
        lines = [[span for line in lines for span in (*line, Span(" "))]]
    has_die = bool(face) and 2 * room > art.SMALL_DIE
    if has_die:
        art.draw_die(canvas, 4, 2 * canvas.height - art.SMALL_DIE - 1, face, art.SMALL_DIE)
    left = art.SMALL_DIE + 4 if has_die else 0
    for row, line in enumerate(lines, top + (room - len(lines)) // 2):
        canvas.centre(left, row, canvas.width - left, line)


def _rolled(tr: Translator, roll: Roll, face: int) -> Line:
    return [Span(f" {face} ", "ink bold on_paper"), Span(" " + tr("needs {n}+", n=roll.needed))]


def _result(tr: Translator, card: Card) -> Line:
    if card.outcome == "succeeded":
        return [Span(f" 准 {tr('success')} ", "white bold on_green")]
    return [Span(f" 駁 {tr('failure')} ", "white bold on_crimson")]
