"""The clans' banners: hung from a rod where there is room, and otherwise a pennant a row."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import islice
from math import ceil
from typing import NamedTuple

from textual.geometry import Region

from engine.law import books
from engine.law import events as e
from engine.law.state import Board, Cite
from tui.screens.board.board_view import BoardFrame
from tui.screens.law.court.parts import OCHRE, Context, Point
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.art.pictures import pictures
from tui.widgets.lines import Line, Span, clip, fit, paint, paragraph, rule, spread, width_of
from tui.widgets.palette import blend
from tui.widgets.questions import Mark

_CLOTHS = (
    blend("water", "sea", 0.5),
    "crimson",
    "green",
    blend("RU", "dusk", 0.4),
    blend("seat0", "ink", 0.6),
)
_NARROWEST, _WIDEST, _ROWS, _EMBLEM_ROWS, _MEMBER_ROWS = 8, 13, 9, 3, 3
_PENNANT = 18


class _Banner(NamedTuple):
    id: int
    name: str
    members: tuple[str, ...]
    bank: int
    is_formed: bool
    unlawful: str
    is_lit: bool
    pick: Hashable

    @property
    def cloth(self) -> str:
        return _CLOTHS[(self.id - 1) % len(_CLOTHS)] if self.is_formed else "stone"


def _banners(context: Context, frame: BoardFrame[Board]) -> list[_Banner]:
    board, concerned = frame.board, getattr(frame.event, "clan", None)
    return [
        _Banner(
            clan.id,
            clan.name,
            tuple(("★" if seat == clan.chief else "") + context.names[seat] for seat in clan.members),
            board.gold_of(books.of_clan(clan.id)),
            clan.formed,
            " ".join(f"✗{Cite(each.article)}" for each in clan.findings),
            clan.name == concerned or Mark("clan", clan.id) in frame.focus,
            Mark("clan", clan.id) if Mark("clan", clan.id) in frame.candidates else context.pick("i"),
        )
        for clan in board.clans
    ]


def _unfurled(frame: BoardFrame[Board], name: str) -> int:
    """How many of a banner's rows hang. A dissolved clan stays on the board while its bank is shared out."""
    if frame.event is None:
        return _ROWS
    if isinstance(frame.event, e.Founded) and frame.event.clan == name:
        return slide(1, _ROWS, frame.progress)
    recent = islice(frame.past.backwards(), len(frame.board.gold))
    last = next((each for each in recent if not isinstance(each, e.Paid)), None)
    if isinstance(last, e.Dissolved) and last.clan == name:
        return slide(_ROWS, 1, frame.progress) if last is frame.event else 1
    return _ROWS


def draw(canvas: Canvas, context: Context, frame: BoardFrame[Board], region: Region) -> dict[str, Point]:
    """Draws the clans under their heading, and returns where each one's bank lies."""
    tr, (x, y, width, height), banners = context.tr, region, _banners(context, frame)
    title = [Span(tr("Clans"), "gold bold"), Span(f" ★ {tr('Chief')}", "dim")]
    canvas.write(x, y, rule(width, title, context.key("i", tr("charters")), OCHRE))
    cells = min(_WIDEST, width // max(3, len(banners)) - 1)
    if height <= _ROWS or cells < _NARROWEST:
        return draw_pennants(canvas, context, frame, Region(x, y + 1, width, height - 1))
    canvas.paste(x, y + 1, _bare_rod(context, width, cells, is_empty=not banners))
    places = {}
    for number, banner in enumerate(banners):
        left, hung = x + number * (cells + 1) + 1, _hung(context, banner, cells)
        rows = _unfurled(frame, banner.name)
        canvas.paste(left, y + 1, hung if rows == _ROWS else hung.crop(0, 0, cells, rows))
        places[banner.name] = left + cells // 2, y + _ROWS - 1
    return places


def _cloth(canvas: Canvas, x: int, width: int, colour: str, flat: bool) -> None:
    canvas.fill(x, 0, width, _ROWS - 1, colour)
    if not flat:
        canvas.rectangle(x + 1, 2 * _ROWS - 2, width - 2, 1, colour)
        canvas.rectangle(x + 3, 2 * _ROWS - 1, width - 6, 1, colour)


@lru_cache(maxsize=4)
def _bare_rod(context: Context, width: int, cells: int, is_empty: bool) -> Canvas:
    canvas = Canvas(width, _ROWS)
    for number in range(width // (cells + 1)):
        _cloth(canvas, number * (cells + 1) + 1, cells, "panel", context.flat)
    for row, line in enumerate(
        paragraph(context.tr("There are no clans."), width, "dim") if is_empty else (), 3
    ):
        canvas.centre(0, row, width, line)
    return canvas


@lru_cache(maxsize=32)
def _hung(context: Context, banner: _Banner, width: int) -> Canvas:
    tr, canvas = context.tr, Canvas(width, _ROWS)
    _cloth(canvas, 0, width, banner.cloth, context.flat)
    top = 0 if context.flat else _EMBLEM_ROWS
    if top:
        every = pictures(__package__)
        emblems = [picture for name, picture in every.items() if name.startswith("emblem_")]
        emblem = every.get(f"emblem_{banner.name.split()[0].lower()}", emblems[banner.id % len(emblems)])
        emblem.draw(canvas, (width - emblem.width + 1) // 2, 0)
    name = fit([Span(clip(banner.name, width))], width, "centre")
    canvas.write(0, top, paint(name, "ink bold on_gold" if banner.is_lit else "white bold"))
    for row, line in enumerate(_roll(banner.members, width, _MEMBER_ROWS + _EMBLEM_ROWS - top), top + 1):
        canvas.centre(0, row, width, [Span(line, "paper")])
    foot = Span(tr("bank {n}", n=banner.bank) if banner.is_formed else tr("new"), "gold")
    if width_of([foot]) > width:
        foot = Span(f"● {tr.number(banner.bank)}" if banner.is_formed else "…", "gold")
    if banner.unlawful:
        foot = Span(clip(f"{banner.unlawful} ●{banner.bank}", width), "ink bold on_bad")
    canvas.centre(0, _ROWS - 2, width, [foot])
    canvas.set_pick(0, 0, width, _ROWS, banner.pick)
    return canvas


def _roll(members: tuple[str, ...], width: int, rows: int) -> list[str]:
    """The members' names in so many rows. Those that do not fit are counted."""
    if len(members) <= rows:
        return [clip(name, width) for name in members]
    if len(members) <= 2 * rows:
        alone = 2 * rows - len(members)
        pairs = zip(members[alone::2], members[alone + 1 :: 2], strict=True)
        paired = (f"{clip(one, width // 2)} {clip(other, (width - 1) // 2)}" for one, other in pairs)
        return [*(clip(name, width) for name in members[:alone]), *paired]
    return [*(clip(name, width) for name in members[: rows - 1]), f"+{len(members) - rows + 1}"]


def draw_pennants(
    canvas: Canvas, context: Context, frame: BoardFrame[Board], region: Region
) -> dict[str, Point]:
    tr, (x, y, width, height), banners = context.tr, region, _banners(context, frame)
    if height < 1:
        return {}
    if not banners:
        canvas.text(x + 1, y, tr("There are no clans."), "dim")
        return {}
    across = min(ceil(len(banners) / height), max(1, width // _PENNANT))
    cells, places = width // across, {}
    shown = banners if len(banners) <= across * height else banners[: across * height - 1]
    for number, banner in enumerate(shown):
        left, top = x + number // height * cells, y + number % height
        canvas.write(left, top, paint(_pennant(banner, cells), pick=banner.pick))
        places[banner.name] = left + cells - 3, top
    if rest := len(banners) - len(shown):
        more = Span(tr("{n} more: i", n=rest), "gold", context.pick("i"))
        canvas.write(x + (across - 1) * cells + 1, y + height - 1, [more])
    return places


def _pennant(banner: _Banner, width: int) -> Line:
    style = "ink bold on_gold" if banner.is_lit else f"white bold on_{banner.cloth}"
    name = Span(f" {clip(banner.name, width // 2)} ", style)
    bank = [
        Span(f" {banner.unlawful}".rstrip(), "bad bold"),
        Span(f" ●{banner.bank} " if banner.bank else " ", "gold"),
    ]
    return spread([name, Span(f" {' '.join(banner.members)}")], bank, width)
