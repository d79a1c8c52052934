"""Shares out the room between the map, the rondel, the tables and the chronicle."""

from collections.abc import Callable, Sequence

from engine.imperial import events as e
from engine.imperial.rules import NATIONS
from engine.imperial.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.imperial import ring, standings, tables, tracks
from tui.screens.imperial.ledger import Ledger
from tui.screens.imperial.map.atlas import Scale, europe
from tui.widgets.lines import Line, Span, fit, indent, pad, paragraph, rule

# From this width up, the map and the tables stand side by side.
SIDE_BY_SIDE = 104

_ROUND_RING, _OVAL_ROWS, _LEAST_OVAL_ROWS = (36, 16), 13, 11
_NATIONS_ROWS, _BONDS_ROWS, _CHRONICLE_ROWS = 7, 8, 2
_WIDEST_SIDE = 72
# How many rows of the large map may be out of sight before the small one takes its place.
_MOST_HIDDEN = 2


class Layout:
    """The regions of one frame. They depend only on the size and on the number of seats.

    `draw_map` gives the map in at most a width and a height, and `note` replaces the key under it.
    """

    def __init__(
        self,
        frame: BoardFrame[Board],
        ledger: Ledger,
        draw_map: Callable[[Scale, int, int], list[Line]],
        note: Line = (),
    ) -> None:
        self._frame, self._ledger, self._draw_map, self._note = frame, ledger, draw_map, note
        self._tr, self._wheel = ledger.tr, ring.wheel_of(frame)

    def side_by_side(self, width: int, height: int) -> list[Line]:
        large = europe("large")
        has_room = width >= large.width + tables.NARROW and height >= large.height - _MOST_HIDDEN
        scale: Scale = "large" if has_room else "small"
        left = min(europe(scale).width, width - tables.NARROW)
        right = min(_WIDEST_SIDE, width - left)
        top: list[Line] = []
        if (
            right >= tables.WIDE
            and height >= _ROUND_RING[1] + 1 + _NATIONS_ROWS + _BONDS_ROWS + _CHRONICLE_ROWS
        ):
            side = self._wide_side(right)
        elif (spare := height - _NATIONS_ROWS - standings.table_rows(self._ledger)) >= _LEAST_OVAL_ROWS:
            side = self._narrow_side(right, spare)
        else:
            top, height = [ring.strip(self._tr, self._wheel, width)], height - 1
            second = (
                tables.bonds(self._ledger, right)
                if self._is_investing
                else standings.table(self._ledger, right)
            )
            side = [*tables.nations(self._ledger, right), *second]
        rows = height - len(side)
        is_beside = rows >= _CHRONICLE_ROWS and not top
        under = [] if is_beside else self._frame.chronicle(left, _CHRONICLE_ROWS)
        side += self._frame.chronicle(right, rows) if is_beside else []
        main = [*pad(self._map_and_tracks(scale, left, height - len(under)), height - len(under)), *under]
        return [*top, *_joined(main, left, pad(side, height), (width - left - right) // 2)]

    def map_alone(self, width: int, height: int) -> list[Line]:
        """For a small screen. A beat that belongs to the tables is shown over the foot of the map."""
        rows = height - 1 - _CHRONICLE_ROWS
        inner = min(width, europe("small").width)
        lines = self._map_and_tracks("small", inner, rows)
        if news := self._news(inner):
            lines[-len(news) :] = news
        margin = Span(" " * ((width - inner) // 2))
        return [
            ring.strip(self._tr, self._wheel, width),
            *pad([[margin, *line] for line in lines], rows),
            *self._frame.chronicle(width, _CHRONICLE_ROWS),
        ]

    def tables_alone(self, width: int, height: int) -> list[Line]:
        rest = width - tables.NARROW
        left = [*tables.nations(self._ledger, tables.NARROW), *standings.table(self._ledger, tables.NARROW)]
        rows = height - 1
        right = [*tables.bonds(self._ledger, rest), *self._frame.chronicle(rest, max(0, rows - _BONDS_ROWS))]
        both = _joined(pad(left, rows), tables.NARROW, pad(right, rows))
        return [ring.strip(self._tr, self._wheel, width), *both]

    @property
    def _is_investing(self) -> bool:
        """Whether the bonds matter more just now than the rondel does."""
        event = self._frame.event
        if event:
            return isinstance(event, e.Invested | e.Abstained | e.FlagsDealt | e.FlagTaken)
        return self._frame.board.phase in ("setup", "investor")

    def _wide_side(self, width: int) -> list[Line]:
        ledger, (across, rows) = self._ledger, _ROUND_RING
        wheel = ring.ring(self._tr, self._wheel, across, rows, self._frame.flat)
        bars = standings.bars(ledger, width - across - 1, rows)
        key = self._tr("! at risk · Tax: the next revenue and power · /8: the limit")
        return [
            *([Span(" "), *left, *right] for left, right in zip(wheel, bars, strict=True)),
            *tables.nations(ledger, width),
            fit([Span(f" {key}", "dim")], width),
            *tables.bonds(ledger, width),
        ]

    def _narrow_side(self, width: int, spare: int) -> list[Line]:
        """The rondel above the tables. Unless both fit, the bonds take its place while seats invest."""
        rows = _OVAL_ROWS if spare >= _OVAL_ROWS + _CHRONICLE_ROWS else _LEAST_OVAL_ROWS
        has_room = spare >= rows + _BONDS_ROWS + 2 * _CHRONICLE_ROWS
        if self._is_investing and not has_room:
            title = rule(width, [Span(self._tr("Bonds"), "gold bold")])
            about = self._tr("A dot is a bond for sale. Each scores what it pays, times its nation's factor.")
            notes = indent(paragraph(about, width - 2, "dim", most=rows - _BONDS_ROWS - 1), 1)
            stage = pad([title, *tables.bonds(self._ledger, width), *notes], rows)
        else:
            oval = ring.ring(self._tr, self._wheel, tables.NARROW - 2, rows, self._frame.flat)
            stage = [fit(line, width, "centre") for line in oval]
        bonds = tables.bonds(self._ledger, width) if has_room else []
        return [*stage, *tables.nations(self._ledger, width), *standings.table(self._ledger, width), *bonds]

    def _map_and_tracks(self, scale: Scale, width: int, height: int) -> list[Line]:
        board, lines = self._frame.board, self._draw_map(scale, width, height)
        if len(lines) < height:
            lines.append(tracks.key(self._tr, width))
        if self._note and lines:
            lines[-1] = fit(self._note, width)
        powers, taxes = zip(*((nation.power, nation.tax) for nation in board.nations), strict=True)
        both = tracks.tracks(self._tr, board.rules.numbers, powers, taxes, width)
        return [*lines, *both] if len(lines) + len(both) <= height else lines

    def _news(self, width: int) -> list[Line]:
        """The row of the nation that a beat of money is about, and what each seat gains by it."""
        ledger, event = self._ledger, self._frame.event
        gains: list[Span] = []
        for seat in range(len(ledger.names)):
            if news := ledger.news(seat):
                name = ledger.name(seat)._replace(text=f" {ledger.initials(seat, 8)} ")
                gains += [name, *news]
        lines: list[Line] = [fit(gains, width, "centre")] if gains else []
        if isinstance(event, e.Taxed | e.InterestPaid | e.Invested | e.Gave | e.FlagTaken):
            heading, *rows = tables.nations(ledger, width)
            lines[:0] = [heading, rows[NATIONS.index(event.nation)]]
        return lines


def _joined(left: Sequence[Line], width: int, right: Sequence[Line], margin: int = 0) -> list[Line]:
    return [[Span(" " * margin), *fit(one, width), *other] for one, other in zip(left, right, strict=True)]
