"""A bid: its die, its total, and a bar of oratory, staked doges and the doges that it has lost."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.doges import foresight
from engine.doges.events import Defamed, Spoke
from engine.doges.moves import Back, Stake
from engine.doges.rules import TEN
from engine.doges.state import Bid, Board
from tui.screens.board.board_view import BoardFrame
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.lettering import lettering
from tui.widgets.art.motion import during, slide, tumble
from tui.widgets.art.pictures import pictures
from tui.widgets.lines import Line, Span, cell, clip, fit, paint
from tui.widgets.palette import blend, seat_colour

FACES = tuple(range(TEN, TEN * TEN + 1, TEN))
DIE_ROWS = 3
# A die lands at this point of its beat, and only then do the figures move.
LANDS = 0.6
_LEAST_SCALE = 160
# Dark in the light theme too, and yet no reverse video on a terminal without colours.
_TRACK = blend("night", "dusk", 1)


class Tally(NamedTuple):
    """A bid as it is drawn now, perhaps on its way to new figures. `pondered` doges are not yet staked."""

    bid: Bid
    die: int | None
    oratory: int
    stake: int
    scale: int
    pondered: int = 0

    @property
    def total(self) -> int:
        return self.oratory + self.stake


def tallies(frame: BoardFrame[Board]) -> dict[str, Tally]:
    board, event = frame.board, frame.event
    earlier = {bid.card: bid for bid in frame.before.contest if frame.before.winner is None}
    moved = during(frame.progress, LANDS, 1) if isinstance(event, Spoke | Defamed) else frame.progress
    pondered = board.contest
    if frame.asked is not None and isinstance(frame.pondered, Stake | Back):
        pondered = foresight.after(board, frame.asked, frame.pondered).contest
    scale = max([_LEAST_SCALE, *(bid.total + bid.lost for bid in (*board.contest, *pondered))])
    found, stakes = {}, {bid.card: bid.stake for bid in pondered}
    for bid in board.contest:
        was, die = earlier.get(bid.card, replace(bid, die=None, oratory=0)), bid.die
        if isinstance(event, Spoke) and event.card == bid.card:
            die = tumble(FACES, event.die, during(frame.progress, 0, LANDS))
        oratory, stake = slide(was.oratory, bid.oratory, moved), slide(was.stake, bid.stake, moved)
        more = stakes.get(bid.card, bid.stake) - bid.stake
        found[bid.card] = Tally(bid if moved else was, die, oratory, stake, scale, more)
    return found


def bar(tally: Tally, width: int) -> Line:
    """Each backer's share has its own colour."""
    bid, spans, reached = tally.bid, list[Span](), 0
    backed = [(each.left, seat_colour(each.seat)) for each in bid.shares if each.seat != bid.author]
    own = max(0, tally.stake - sum(doges for doges, _ in backed))
    pieces = [
        ("▒", tally.oratory, seat_colour(bid.author)),
        ("█", own, seat_colour(bid.author)),
        *(("█", doges, colour) for doges, colour in backed),
        ("»", tally.pondered, "gold bold"),
        ("░", bid.lost, "bad"),
    ]
    for sign, size, colour in pieces:
        start, reached = reached, reached + size
        cells = min(width, round(reached * width / tally.scale)) - min(
            width, round(start * width / tally.scale)
        )
        spans.append(Span(sign * cells, colour))
    return paint(fit([span for span in spans if span.text], width), f"on_{_TRACK}")


def bar_and_total(tally: Tally, width: int, leads: bool) -> Line:
    rolling = tally.die is not None and tally.bid.die is None
    figure = f"{tally.die}?" if rolling else str(tally.total)
    return [*bar(tally, width - 4), *cell(figure, 4, "gold bold" if leads else "bold", "right")]


def sum_line(tr: Translator, tally: Tally) -> Line:
    if tally.bid.die is None:
        return [Span(tr("◆{doges} stand on it", doges=tally.stake) if tally.bid.standing else "", "dim")]
    return [Span(tr("{oratory} oratory + ◆{doges}", oratory=tally.oratory, doges=tally.stake))]


def notes_line(tr: Translator, names: Sequence[str], bid: Bid) -> Line:
    """Who backs a bid, and what it has lost."""
    backers = [share for share in bid.shares if share.seat != bid.author]
    lost = [Span(tr("◆{doges} lost", doges=bid.lost), "bad")] if bid.lost else []
    longest = 10 if len(backers) + len(lost) < 2 else 4
    named = [Span(f"+{clip(names[s.seat], longest)} ◆{s.left} ", seat_colour(s.seat)) for s in backers]
    return [*named, *lost]


@lru_cache(maxsize=64)
def die_and_total(tr: Translator, tally: Tally, width: int, ground: str, leads: bool) -> Canvas:
    canvas, bid = Canvas(width, DIE_ROWS, ground), tally.bid
    pictures(__package__)["no_die" if tally.die is None else "die"].draw(canvas, 0, 0)
    if tally.die is None:
        canvas.text(1, 1, "··", "dim")
    else:
        canvas.centre(0, 1, 4, [Span(str(tally.die), "ink bold")])
    if bid.die is not None and (modifier := bid.oratory - bid.die):
        canvas.text(6, 1, tr.number(modifier, signed=True), "good bold" if modifier > 0 else "bad bold")
    total = lettering(str(tally.total), "digits", "gold" if leads else "chalk")
    assert total
    total.draw(canvas, width - total.width, 0)
    return canvas
