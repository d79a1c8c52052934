"""Each subject's purse and standing: as a token on the ladder, or in the row of seats of a small screen."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from engine.law import events as e
from engine.law.interpreter.ladder import ladder_of
from engine.law.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court.parts import Context, Point, art, without_gold
from tui.text.law import names as n
from tui.text.law.outcomes import ranks
from tui.text.law.stock import term
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, clip, fit, paint, width_of
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

COIN = 10
_MOST_COINS, _PAWN = 8, 4
_PICKS = ("to", "accused", "seat", "first", "second", "third")
# The cells that a seat needs in the row of seats, to have its title under its name.
_COLUMN = 11


class Purse(NamedTuple):
    """A subject in a frame. `news` is what is happening to it, and `forecast` what a bill would do."""

    seat: int
    gold: int
    needed: int
    suspension: int
    title: str
    holdings: str
    is_due: bool
    news: Span | None
    forecast: Span | None
    pick: Mark | None
    is_lit: bool


@lru_cache(maxsize=16)
def _standings(context: Context, board: Board) -> dict[int, tuple[int, str, str]]:
    """Each seat's gold needed for the next rung, its title, and whatever else it holds."""
    tr, ladder, found = context.tr, ladder_of(board), {}
    on_ladder = {ranks.title(tr, rung) for rung in ladder.rungs}
    for seat, titles in n.titles_of_all(tr, board).items():
        held = (
            *(each for each in titles if each not in on_ladder),
            *n.holdings(tr, context.names, board, seat),
        )
        rung = ladder.rungs[ladder.place_of(board, seat)]
        found[seat] = ranks.fortune_needed(board, seat), term(tr, rung.name), tr.commas(held)
    return found


def purses(context: Context, frame: BoardFrame[Board], forecast: Mapping[int, int]) -> list[Purse]:
    tr, board, found = context.tr, frame.board, []
    marks = {mark.value: mark for mark in frame.candidates if mark.field in _PICKS}
    standings = _standings(context, without_gold(board))
    for seat in board.subjects:
        needed, title, holdings = standings[seat]
        gain = forecast.get(seat, 0)
        foreseen = Span(tr("{gain} if it passes", gain=tr.number(gain, signed=True)), _tone(gain))
        found.append(
            Purse(
                seat,
                slide(frame.before.gold[seat], board.gold[seat], frame.progress),
                needed,
                board.suspension[seat],
                title,
                holdings,
                seat in (board.rota.playing or (board.turn,)) if frame.event else seat in frame.due,
                _news(context, frame, seat),
                foreseen if gain else None,
                marks.get(seat),
                marks.get(seat) in frame.focus,
            )
        )
    return found


def _tone(gain: int) -> str:
    return "good bold" if gain > 0 else "bad bold"


def _news(context: Context, frame: BoardFrame[Board], seat: int) -> Span | None:
    tr, event = context.tr, frame.event
    text, ground = "", "gold"
    if event and (gain := frame.board.gold[seat] - frame.before.gold[seat]):
        text, ground = tr.number(gain, signed=True), "good" if gain > 0 else "bad"
    match event:
        case e.Changed(owner, amount, unit) if owner == seat and unit != "gold":
            text = f"{tr.number(amount, signed=True)} {term(tr, unit)}"
        case e.Paid(payer, payee, amount, unit) if seat in (payer, payee) and unit != "gold":
            text = f"{tr.number(amount if seat == payee else -amount, signed=True)} {term(tr, unit)}"
        case e.Noted(owner, counter, value) if owner == seat:
            text = tr.labelled(
                term(tr, counter), tr.number(value) if isinstance(value, int) else term(tr, value)
            )
        case e.Listed(_, roster, seats, added) if seat in seats:
            text = f"{'+' if added else '−'} {term(tr, roster)}"
        case e.Titled(who, title, gained) if who == seat:
            text = f"{'+' if gained else '−'} {term(tr, title)}"
        case e.Passed(who) if who == seat:
            text = tr("passed")
        case e.SatOut(who) | e.Suspended(who) if who == seat:
            text, ground = (
                (tr("suspended"), "bad") if getattr(event, "turns", 1) else (tr("pardoned"), "good")
            )
        case e.VotedHarshly(seats) if seat in seats:
            text, ground = tr("voted harshly"), "bad"
    return Span(f" {text} ", f"ink bold on_{ground}") if text else None


def _heading(context: Context, purse: Purse, width: int, chip: bool = False) -> list[Span]:
    """The name and the gold, and then any news. The name gives way."""
    mark = Span("▸" if purse.is_due else " ", "gold bold")
    figures = [Span(f" {context.tr.number(purse.gold)}", "bold")]
    figures += [Span(f" ⊘{purse.suspension}", "bad bold")] if purse.suspension else []
    room = max(3, width - width_of(figures) - 1)
    if chip:
        return [mark, context.chip(purse.seat, room - 2), *figures]
    return [mark, Span(clip(context.names[purse.seat], room), f"{seat_colour(purse.seat)} bold"), *figures]


def _coins(purse: Purse) -> Line:
    """A coin for each ten gold, and an empty one for each ten that the next rung still needs."""
    held = min(_MOST_COINS, purse.gold // COIN)
    lacking = min(_MOST_COINS, ceil(purse.needed / COIN)) - held if purse.gold < purse.needed else 0
    return [Span("●" * held, "gold"), Span("○" * lacking, "dim")]


def _with_news(line: Line, purse: Purse, width: int) -> Line:
    if not purse.news:
        return fit(line, width)
    news = purse.news._replace(text=clip(purse.news.text, max(4, width - 8)))
    return fit([*fit(line, min(width_of(line) + 1, width - width_of([news]))), news], width)


def draw_token(canvas: Canvas, context: Context, purse: Purse, place: Region) -> None:
    """Draws a subject in one row or two."""
    x, y, width, height = place
    if purse.is_lit:
        canvas.fill(x, y, width, height, "raised")
    if height > 1 and not context.flat:
        art("pawn").draw(canvas, x, 2 * y, X="stone" if purse.suspension else seat_colour(purse.seat))
        x, width = x + _PAWN, width - _PAWN
    heading, held = (
        _heading(context, purse, width),
        Span(f" {purse.holdings}" if purse.holdings else "", "gold"),
    )
    aside = [Span(" "), purse.forecast] if purse.forecast else [held]
    if height == 1:
        canvas.write(x, y, _with_news([*heading, *([] if purse.news else aside)], purse, width))
    else:
        canvas.write(
            x, y, _with_news([*heading, *([held] if purse.forecast and not purse.news else [])], purse, width)
        )
        canvas.write(x + 1, y + 1, fit([*_coins(purse), *aside], width - 1))
    if purse.pick:
        canvas.set_pick(*place, purse.pick)


def draw_seats(canvas: Canvas, context: Context, seats: list[Purse], region: Region) -> dict[int, Point]:
    """Draws the row of seats, and returns where each one's gold lies."""
    if not seats:
        return {}
    is_roomy = region.width // len(seats) >= _COLUMN
    across = len(seats) if is_roomy else ceil(len(seats) / 2)
    width, places = region.width // across, {}
    for number, purse in enumerate(seats):
        x, y = region.x + number % across * width, region.y + number // across
        heading = _heading(context, purse, width, chip=True)
        standing = [Span(context.tr.commas(filter(None, (purse.title, purse.holdings))), "gold")]
        if not (purse.title or purse.holdings):
            standing = [Span(context.tr("No title"), "dim")]
        below = [Span(" "), *([purse.news] if purse.news else standing)]
        lines = (
            [heading, fit(below, min(width, width_of(below)))]
            if is_roomy
            else [_with_news(heading, purse, width)]
        )
        lit = "on_raised" if purse.is_lit else ""
        canvas.block(x, y, (paint(fit(line, width), lit, purse.pick) for line in lines))
        places[purse.seat] = x + min(width - 1, width_of(heading)), y
    return places
