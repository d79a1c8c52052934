"""The urn, with its balls and trays, and the cloth on which dice are thrown and lots drawn.

A ball is drawn from the count alone, so nothing about it or its order can tell whose it is.
"""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from textual.geometry import Region

from tui.screens.law.court.parts import SHADE, Context, art
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import draw_die, during, slide, tumble
from tui.widgets.art.pictures import Picture, painted
from tui.widgets.lines import Line, Span, clip, fit, paint, paragraph, spread, width_of
from tui.widgets.palette import seat_colour

_DROPS, _SHAKES, _COMES_OUT = (0.0, 0.25), (0.25, 0.4), (0.4, 0.95)
_NARROWEST_TRAY, _WIDEST_TRAY, _BALL_ROWS = 7, 14, 2
_DIE, _PIPPED = 7, 6


class Tray(NamedTuple):
    """An answer and its votes. It has `voters` only if the chronicle names them."""

    label: str
    heads: int = 0
    mark: str = ""
    voters: tuple[int, ...] = ()


class Urn(NamedTuple):
    """A vote. Until it is counted it has no `trays`, but its `voters` and its `terms`.

    Each voter has a seat, a weight, and whether it has voted.
    """

    title: str
    voters: tuple[tuple[int, int, bool], ...] = ()
    terms: str = ""
    trays: tuple[Tray, ...] = ()
    result: str = ""
    progress: float = 1.0


class Throw(NamedTuple):
    """Dice or a lot: the `faces` that came up, among those that could have."""

    faces: tuple[str, ...]
    among: tuple[str, ...]
    progress: float = 1.0


def vessel(context: Context, width: int, height: int) -> Picture | None:
    """The largest urn that fits."""
    fitting = (art(name) for name in ("urn", "small_urn") if not context.flat)
    return next((each for each in fitting if each.width <= width and each.height <= 2 * height), None)


def draw(canvas: Canvas, context: Context, urn: Urn, region: Region) -> None:
    x, y, width, height = region
    canvas.fill(x, y, width, height, "velvet")
    words = _open_vote(context, urn, width - 2)
    picture = vessel(context, width - (_NARROWEST_TRAY + 1) * min(4, len(urn.trays) or 3) - 2, height - 1)
    if picture and not urn.trays and len(_open_vote(context, urn, width - picture.width - 3)) > height:
        picture = None
    left = x + 1
    if picture:
        _draw_vessel(canvas, context, urn, picture, Region(left, y, picture.width, height))
        left += picture.width + 1
    room = Region(left, y, region.right - left - 1, height)
    if urn.trays:
        _draw_count(canvas, context, urn, room)
        return
    words = _open_vote(context, urn, room.width) if picture else words
    if len(words) > height:
        words = [*words[: height - 1], [Span(context.tr("… d shows the rest"), "gold")]]
    canvas.block(left, y + (height - len(words)) // 2, words)


@lru_cache(maxsize=16)
def _open_vote(context: Context, urn: Urn, width: int) -> list[Line]:
    voters: list[Line] = []
    for seat, weight, has_voted in urn.voters:
        name = clip(context.names[seat], 12) + ("" if weight == 1 else f" ×{weight}")
        voter = Span(f"{'●' if has_voted else '○'} {name} ", seat_colour(seat))
        if voters and width_of([*voters[-1], voter]) <= width + 1:
            voters[-1] = [*voters[-1], voter]
        else:
            voters.append([voter])
    return [*paragraph(urn.title, width, "white bold"), *voters, *paragraph(urn.terms, width, "gold")]


def _draw_vessel(canvas: Canvas, context: Context, urn: Urn, picture: Picture, region: Region) -> None:
    x, _, width, _ = region
    top, shaking = region.bottom - 1 - picture.height // 2, during(urn.progress, *_SHAKES)
    cast = sum(tray.heads for tray in urn.trays)
    sway = (-1, 1)[int(shaking * 4) % 2] if 0 < shaking < 1 else 0
    canvas.paste(x + sway, top, painted(picture, "velvet"))
    if cast and (dropped := during(urn.progress, *_DROPS) * cast) < cast:
        canvas.text(x + width // 2 - int(dropped) % 2, slide(region.y, top, dropped % 1), "●", "paper")
        cast = int(dropped)
    if urn.trays or urn.voters:
        cast = cast if urn.trays else sum(has_voted for _, _, has_voted in urn.voters)
        label = fit([Span(context.tr("{n} cast", n=cast))], width, "centre")
        canvas.write(x, region.bottom - 1, paint(label, "white bold on_stone"))


@lru_cache(maxsize=16)
def _order(heads: tuple[int, ...]) -> list[int]:
    """The tray of each ball, in the order in which they come out."""
    balls = [tray for tray, count in enumerate(heads) for _ in range(count)]
    Random(len(balls)).shuffle(balls)
    return balls


def _draw_count(canvas: Canvas, context: Context, urn: Urn, region: Region) -> None:
    x, y, width, height = region
    order, is_over = _order(tuple(tray.heads for tray in urn.trays)), urn.progress >= _COMES_OUT[1]
    out = during(urn.progress, *_COMES_OUT) * len(order)
    trays = [
        tray if is_over else Tray(tray.label, order[: int(out)].count(number))
        for number, tray in enumerate(urn.trays)
    ]
    said = paragraph(urn.result if is_over else urn.title, width, "paper bold", most=1)
    canvas.centre(x, region.bottom - 1, width, said[0] if said else ())
    cells = min(_WIDEST_TRAY, (width + 1) // len(trays) - 1)
    if cells < _NARROWEST_TRAY or height < 6 or any(len(tray.voters) > height - 4 for tray in trays):
        shown = trays if len(trays) < height else [tray for tray in trays if tray.heads][: height - 1]
        canvas.block(
            x, y + (height - 1 - len(shown)) // 2, (_tray_row(context, tray, width) for tray in shown)
        )
        return
    left = x + (width + 1 - len(trays) * (cells + 1)) // 2
    most = max(tray.heads for tray in urn.trays)
    for number, tray in enumerate(trays):
        canvas.paste(left + number * (cells + 1), y, _tray(context, tray, cells, height - 1, most))
    if 0 < out < len(order):
        to = left + order[int(out)] * (cells + 1) + cells // 2
        canvas.text(slide(x - 1, to, out % 1), y + 1, "●", "paper")


def _tray_row(context: Context, tray: Tray, width: int) -> Line:
    label = fit([Span(f" {tray.label}")], min(16, width // 2))
    held = " ".join(context.names[seat] for seat in tray.voters) or "●" * tray.heads
    left = [
        *paint(label, "ink bold on_gold" if tray.mark else "white on_stone"),
        Span(f" {tray.heads} {held}", "paper"),
    ]
    return spread(left, [Span(tray.mark, "gold bold")], width)


@lru_cache(maxsize=64)
def _tray(context: Context, tray: Tray, width: int, height: int, most: int) -> Canvas:
    """A tray. Its balls become dots if the fullest tray, which has the `most`, could not hold them."""
    canvas, ball = Canvas(width, height, SHADE), art("ball")
    count = f"{tray.heads} {tray.mark}".strip()
    canvas.centre(0, 0, width, [Span(clip(count, width), "gold bold" if tray.mark else "paper bold")])
    label = fit([Span(clip(tray.label, width))], width, "centre")
    canvas.write(0, height - 1, paint(label, "ink bold on_gold" if tray.mark else "white bold on_stone"))
    across = (width + 1) // (ball.width + 1) if width != 2 * ball.width else 2
    pitch = min(ball.width + 1, width // across)
    if tray.voters:
        for row, seat in enumerate(tray.voters, height - 1 - len(tray.voters)):
            canvas.centre(0, row, width, [context.chip(seat, width - 2)])
    elif most <= across * ((height - 2) // _BALL_ROWS) and not context.flat:
        across = min(across, 1 if most <= (height - 2) // _BALL_ROWS else across)
        for number in range(tray.heads):
            left = (width + 1 - across * pitch) // 2 + number % across * pitch
            # Balls in a single file lean from side to side, or they would run together.
            left += (-1, 1)[number % 2] if across == 1 and tray.heads > 1 else 0
            ball.draw(canvas, left, 2 * (height - 1 - _BALL_ROWS * (1 + number // across)))
    else:
        across = (width - 1) // 2
        for number in range(tray.heads):
            canvas.text(1 + 2 * (number % across), height - 2 - number // across, "●", "paper")
    return canvas


def draw_throw(canvas: Canvas, context: Context, throw: Throw, region: Region) -> None:
    x, y, width, height = region
    canvas.fill(x, y, width, height, "velvet")
    faces = [
        tumble(throw.among[number:] + throw.among[:number], face, throw.progress)
        for number, face in enumerate(throw.faces)
    ]
    are_pipped = throw.among == tuple(str(face + 1) for face in range(_PIPPED))
    if are_pipped and not context.flat and len(faces) * (_DIE + 2) <= width and 2 * height >= _DIE:
        left = slide(x, x + (width + 2 - len(faces) * (_DIE + 2)) // 2, throw.progress)
        for number, face in enumerate(faces):
            draw_die(canvas, left + number * (_DIE + 2), 2 * y + height - _DIE // 2 - 1, int(face))
        return
    rows = paragraph(" · ".join(faces), width - 6, most=max(1, height))
    for row, line in enumerate(rows, y + (height - len(rows)) // 2):
        canvas.centre(x, row, width, paint([Span("  "), *line, Span("  ")], "ink bold on_paper"))
