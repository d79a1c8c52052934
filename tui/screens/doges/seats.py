"""Each seat's mat: its holdings, its wheel of heresy, its record of truths and lies, and its hand."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from engine.doges.effects import hand_limit
from engine.doges.events import Defamed, Revealed
from engine.doges.rules import HOLDINGS, What
from engine.doges.state import Board, Seat
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges.bids import LANDS
from tui.screens.doges.layout import NARROW_MAT, mats
from tui.text.doges.effects import amount, short_wary
from tui.text.doges.position import titled
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, fit, spread, width_of
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

# The six wedges of a wheel, clockwise from the top left.
_WEDGES = "◢▲◣◤▼◥"
_SPELT_OUT_ROWS = 6


class Mat(NamedTuple):
    """All that a mat shows. `changed` has the holdings that this beat has moved."""

    number: int
    name: str
    seat: Seat
    hand: tuple[Span, ...]
    limit: int
    wheel: int
    tags: tuple[str, ...]
    traits: tuple[str, ...]
    due: bool
    changed: tuple[What, ...]


def draw(
    canvas: Canvas,
    box: Region,
    tr: Translator,
    names: Sequence[str],
    bots: Sequence[bool],
    frame: BoardFrame[Board],
) -> None:
    # A mat must not give away a die that is rolling or a card that is turning.
    in_suspense = isinstance(frame.event, Defamed | Revealed) and frame.progress < LANDS
    board = frame.before if in_suspense else frame.board
    for number, (seat, place) in enumerate(zip(board.seats, mats(box, len(names)), strict=True)):
        was = frame.before.seats[number]
        tags = [tr("die {die}", die=board.dice[number])] if board.dice else []
        tags += [tr("1st")] if number == board.first else []
        traits = [tr("scholar")] if seat.scholar else []
        traits += [tr("bot")] if bots[number] else []
        mat = Mat(
            number,
            names[number],
            seat,
            tuple(_held(tr, frame, card) for card in seat.hand),
            hand_limit(board, number),
            board.rules.numbers.wheel,
            tuple(tags),
            tuple(traits),
            number in frame.due,
            tuple(what for what in HOLDINGS if getattr(seat, what) != getattr(was, what)),
        )
        canvas.paste(place.x, place.y, _mat(tr, mat, place.width, place.height))


def _held(tr: Translator, frame: BoardFrame[Board], card: str) -> Span:
    marks = {Mark("card", card), Mark("cards", card)}
    style = "ink bold on_gold" if marks & frame.focus else "ink on_vellum"
    return Span(titled(tr, frame.board, card), style, next(iter(marks & frame.candidates), None))


@lru_cache(maxsize=128)
def _mat(tr: Translator, mat: Mat, width: int, height: int) -> Canvas:
    canvas, seat = Canvas(width, height, "raised" if mat.due else "panel"), mat.seat
    margin = 1 if width >= NARROW_MAT else 0
    inner = width - 2 * margin
    canvas.fill(0, 0, width, 1, seat_colour(mat.number))
    canvas.write(0, 0, _name_bar(mat, width))

    def figure(what: What, text: str, steady: str = "") -> Span:
        return Span(text, "ink bold on_gold" if what in mat.changed else steady)

    moons = [Span("◐" * (seat.moons - seat.spent)), Span("○" * seat.spent, "dim")]
    if not seat.present:
        moons = [Span(tr("away"), "bad")]
    heresy = figure("wedges", f"▲{seat.wedges}/{mat.wheel}", "bad" if seat.wedges else "dim")
    if height >= _SPELT_OUT_ROWS and margin:
        upper, lower = _wheel(mat)
        rows = [
            ([figure("seals", "✦ " + amount(tr, "seals", seat.seals), "gold bold")], upper),
            ([figure("doges", "◆ " + amount(tr, "doges", seat.doges))], lower),
            ([figure("wary", amount(tr, "wary", seat.wary))], [heresy]),
            (_record(tr, seat, inner - width_of(moons) - 1), moons),
        ]
    else:
        points = [
            figure("seals", f"✦{seat.seals}", "gold bold"),
            Span(" "),
            figure("doges", f"◆{seat.doges}"),
        ]
        wary = figure("wary", short_wary(tr, seat.wary))
        if margin:
            status = [*moons, Span(" "), heresy]
            rows = [(points, [wary]), (_record(tr, seat, inner - width_of(status) - 1), status)]
        else:
            rows = [
                (points, []),
                ([wary], moons),
                (_record(tr, seat, inner - width_of([heresy]) - 1), [heresy]),
            ]
    canvas.block(margin, 1, (spread(left, right, inner) for left, right in rows))
    canvas.block(margin, 1 + len(rows), _hand(tr, mat, inner, height - 1 - len(rows)))
    return canvas


def _name_bar(mat: Mat, width: int) -> Line:
    """The name, and as many tags and traits as fit. Only the first tag is worth shortening it for."""
    name, tags = ("▸" if mat.due else " ") + mat.name, [*mat.tags, *mat.traits]
    while len(tags) > min(1, len(mat.tags)) and cell_len(" ".join([name, *tags])) + 1 > width:
        tags.pop()
    return spread([Span(name, "ink bold")], [Span(f" {' '.join(tags)}" if tags else "", "ink")], width - 1)


def _wheel(mat: Mat) -> tuple[list[Span], list[Span]]:
    filled = -(-mat.seat.wedges * len(_WEDGES) // mat.wheel)
    spans = [Span(glyph, "bad" if n < filled else "line") for n, glyph in enumerate(_WEDGES)]
    return spans[:3], spans[:2:-1]


def _record(tr: Translator, seat: Seat, width: int) -> list[Span]:
    """Truths and lies in order, in the fullest form that fits. The oldest give way first."""
    truths, lies = seat.truths, seat.lies
    if not seat.record:
        words = (tr("word untested"), tr("untested"), "✓0 ✗0")
        return [Span(next((each for each in words if cell_len(each) <= width), words[-1]), "dim")]
    marks = [Span("✓", "good bold") if was_true else Span("✗", "bad bold") for was_true in seat.record]
    told = [tr.plural("{n} truth", "{n} truths", truths)] if truths else []
    told += [tr.plural("{n} lie", "{n} lies", lies)] if lies else []
    spelt = [*marks, Span(f" {tr.commas(told)}")]
    if width_of(spelt) <= width:
        return spelt
    return marks if len(marks) <= width else [Span("…", "dim"), *marks[-max(1, width - 1) :]]


def _hand(tr: Translator, mat: Mat, width: int, rows: int) -> list[Line]:
    """A row for each card that there is room for. The card under the cursor is always among them."""
    held = len(mat.hand)
    if rows < 1:
        return []
    count = Span(f" {held}/{mat.limit}", "bad bold" if held > mat.limit else "dim")
    if not held:
        return [spread([Span(tr("hand"), "dim")], [count], width)]
    hand = list(mat.hand)
    if held > rows:
        hand.sort(key=lambda card: "on_gold" not in card.style)
    first, *others = hand[:rows]
    # A single card within the limit needs no count, and its name may need the room.
    tight = cell_len(first.text + count.text) > width and held == 1 <= mat.limit
    top = fit([first], width) if tight else spread([first], [count], width)
    return [top, *(fit([card], width) for card in others)]
