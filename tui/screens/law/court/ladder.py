"""The ladder of rank, with each subject on a rung, and the Assembly and the treasury beneath it."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rich.cells import set_cell_size
from textual.geometry import Region

from engine.law import books
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.ladder import CHANCELLOR, Ladder, ladder_of
from engine.law.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court.parts import Context, Point, art, without_gold
from tui.screens.law.court.purses import COIN, Purse, draw_token
from tui.text.law import names as n
from tui.text.law.outcomes import government, ranks
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, clip, fit, paint, paragraph, rule, spread, width_of
from tui.widgets.palette import CONTRAST, blend

# A token's rows, and how many share a row of a rung: the first that fits is used.
_TOKENS = ((2, 1), (1, 1), (1, 2), (1, 3))
_FOOT_ROWS, _DEEPEST_STEP = 2, 6


class _Step(NamedTuple):
    """A rung as it is drawn: a row for its title, and then its tokens."""

    place: int
    x: int
    y: int
    height: int


def _seats_by_rung(board: Board) -> list[list[int]]:
    ladder = ladder_of(board)
    found: list[list[int]] = [[] for _ in ladder.rungs]
    for seat in board.subjects:
        found[ladder.place_of(board, seat)].append(seat)
    return found


@lru_cache(maxsize=16)
def _arrange(board: Board, width: int, height: int) -> tuple[tuple[_Step, ...], dict[int, Region]]:
    seats, count = _seats_by_rung(board), len(board.subjects)

    def fits(rows: int, across: int) -> bool:
        """Whether tokens of this size would fit wherever the subjects stood, so that they keep their size."""
        part_filled = min(count, len(seats))
        return len(seats) + rows * (part_filled + (count - part_filled) // across) <= height

    rows, across = next((each for each in _TOKENS if fits(*each)), _TOKENS[-1])
    heights = {place: 1 + rows * ceil(len(each) / across) for place, each in enumerate(seats)}
    for empty in [place for place in reversed(heights) if not seats[place]]:
        if sum(heights.values()) > height:
            del heights[empty]
    for _ in range(height - sum(heights.values())):
        heights[min(heights, key=heights.__getitem__)] += 1
    steps, tokens, y = [], {}, 0
    tread = max(1, min(2, (width - 26) // len(heights))) if across == 1 else 0
    for number, (place, rung_height) in enumerate(heights.items()):
        x = min(_DEEPEST_STEP * tread, (len(heights) - 1 - number) * tread)
        steps.append(_Step(place, x, y, rung_height))
        cells, top = (width - x - 1) // across, y + rung_height - rows * ceil(len(seats[place]) / across)
        for order, seat in enumerate(seats[place]):
            tokens[seat] = Region(x + 1 + order % across * cells, top + order // across * rows, cells, rows)
        y += rung_height
    return tuple(steps), tokens


def _colour(ladder: Ladder, place: int, flat: bool) -> str:
    if place >= ladder.ground:
        return "line" if place == ladder.ground else "raised"
    return (
        blend("gold", "ink", round(0.7 * place / max(1, ladder.ground - 1), 2))
        if place and not flat
        else "gold"
    )


@lru_cache(maxsize=8)
def _stairs(context: Context, ladder: Ladder, steps: tuple[_Step, ...], width: int, victories: str) -> Canvas:
    tr, canvas = context.tr, Canvas(width, sum(step.height for step in steps))
    for place, x, y, height in steps:
        rung, colour = ladder.rungs[place], _colour(ladder, place, context.flat)
        canvas.fill(x, y + 1, width - x, height - 1, "panel" if context.flat else blend(colour, "night", 0.8))
        title, terms = Span(f" {ranks.title(tr, rung)} ", "bold"), ranks.terms(tr, rung)
        below: list[str] = []
        if rung.key == CHANCELLOR and height > 1:
            terms, below = tr("wins"), [ranks.terms(tr, rung, in_full=not victories)]
        below += [victories] if victories and not y else []
        heading = [title, *fit([Span(f"{terms} ")], width - x - width_of([title]), "right")]
        canvas.write(x, y, paint(fit(heading, width - x), f"{CONTRAST} on_{colour}"))
        if rung.key == CHANCELLOR and height > 2 and not (context.flat or victories):
            art("key").draw(canvas, x + 1, 2 * y + height - 1)
            x += art("key").width + 1
        if below and rung.key == CHANCELLOR and height > 1:
            canvas.block(x + 1, y + 1, paragraph(tr.commas(below), width - x - 1, "gold", height - 1))
    return canvas


def draw(
    canvas: Canvas, context: Context, frame: BoardFrame[Board], seats: Sequence[Purse], region: Region
) -> dict[int, Point]:
    """Draws the ladder, and returns where each subject stands. One whose rank has changed slides."""
    tr, board, (x, y, width, height) = context.tr, frame.board, region
    key = [Span("●", "gold"), Span(f" {n.amount(tr, COIN)}", "dim")]
    steps, tokens = _arrange(without_gold(board), width, height - 1 - _FOOT_ROWS)
    has_coins = any(token.height > 1 for token in tokens.values())
    canvas.write(x, y, rule(width, [Span(tr("Rank"), "gold bold")], key if has_coins else ()))
    canvas.paste(x, y + 1, _stairs(context, ladder_of(board), steps, width, ranks.other_victories(tr, board)))
    earlier = _arrange(without_gold(frame.before), width, height - 1 - _FOOT_ROWS)[1]
    places = {}
    for purse in sorted(seats, key=lambda purse: purse.news is not None):
        start, end = earlier.get(purse.seat, tokens[purse.seat]), tokens[purse.seat]
        left, top = x + slide(start.x, end.x, frame.progress), y + 1 + slide(start.y, end.y, frame.progress)
        draw_token(canvas, context, purse, Region(left, top, min(end.width, x + width - left), end.height))
        places[purse.seat] = left + end.width // 2, top + end.height - 1
    foot = realm(context, board, tuple(government.changes(tr, context.names, board)))
    canvas.block(x, region.bottom - _FOOT_ROWS, (fit(line, width) for line in foot))
    return places


def draw_small(canvas: Canvas, context: Context, board: Board, region: Region) -> int:
    """Draws the ladder with a row for each rung, and returns how many rows it took."""
    tr, ladder, (x, y, width, height) = context.tr, ladder_of(board), region
    rungs = list(enumerate(_seats_by_rung(board)))
    rungs = rungs if len(rungs) <= height else [(place, seats) for place, seats in rungs if seats][:height]
    for row, (place, seats) in enumerate(rungs):
        rung, colour = ladder.rungs[place], _colour(ladder, place, context.flat)
        step = min(_DEEPEST_STEP, len(rungs) - 1 - row)
        title = [Span(" " * step), Span(f" {ranks.title(tr, rung)} ", f"{CONTRAST} bold on_{colour}")]
        ways = (ranks.terms(tr, rung), "" if row else ranks.other_victories(tr, board))
        terms = [Span(f" {clip(tr.commas(filter(None, ways)), width // 2)} " if any(ways) else "", "dim")]
        room = (width - width_of([*title, *terms])) // max(1, len(seats))
        chips = [context.chip(seat, room - 2) for seat in seats]
        if room < len(" Ann "):
            chips = [
                context.chip(seat)._replace(text=set_cell_size(context.names[seat], max(2, room)))
                for seat in seats
            ]
        canvas.write(
            x, y + row, [title[0], *paint(spread([title[1], *chips], terms, width - step), "on_panel")]
        )
    return len(rungs)


@lru_cache(maxsize=16)
def realm(context: Context, board: Board, changes: tuple[str, ...] = ()) -> list[Line]:
    """A line on the Assembly, and one on some `changes` and what the table holds. Either may be empty."""
    tr, counsel = context.tr, Counsel(board)
    members, quorum = counsel.subjects("assembly"), counsel.number("quorum") or 0
    assembly: Line = ()
    if members is not None:
        count, sits = len(counsel.voters(members)), counsel.assembly()
        seats = [Span("■" * count, "gold"), Span("□" * min(len(board.subjects), quorum - count), "dim")]
        state = tr("sitting") if sits else tr("sits with {n}", n=quorum)
        assembly = [Span(f" {tr('Assembly')} ", "dim"), *seats, Span(f" {state} ", "gold" if sits else "dim")]
    held = [
        *changes,
        tr("Treasury {n}", n=board.gold_of(books.TABLE)),
        *n.holdings(tr, context.names, board, books.TABLE),
    ]
    return [assembly, [Span(f" {' · '.join(held)}", "dim")]]
