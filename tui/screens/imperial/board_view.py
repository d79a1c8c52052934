"""Lays out the board: the map with the tables beside it or, on a small screen, whichever the phase needs."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from engine.imperial.state import Board, Phase
from tui.screens.board.board_view import BoardContext, BoardFrame, BoardView
from tui.screens.imperial import tables
from tui.screens.imperial.atlas import NO_REGION
from tui.screens.imperial.europe import CANDIDATE, FOCUS, OUT_OF_REACH, Europe
from tui.screens.imperial.markers import badge
from tui.screens.page import Command
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.wording import Wording
from tui.widgets.lines import Line, Span, beside, fit, pad, spread, width_of
from tui.widgets.menu import Press
from tui.widgets.questions import Mark

# From this width up, the map and the tables stand side by side.
WIDE = 104

_AT_THE_TABLES: tuple[Phase, ...] = ("setup", "rondel", "investor", "taxation", "over")
_PANS = {"h": (-12, 0), "j": (0, 5), "k": (0, -5), "l": (12, 0)}
# The fields that name a region, by how near the cursor they are.
_FIELDS = ("to", "armies", "fleets", "regions", "province", "region", "origin")


class Look(NamedTuple):
    """A pick on a region that is no choice just now."""

    region: str


class ImperialBoardView(BoardView[Board]):
    least_height = 13
    chronicle_beside = False

    def __init__(self, wording: Wording[Board], title: str, bots: Sequence[bool]) -> None:
        super().__init__(wording, title, bots)
        self._europe: Europe | None = None
        self._corner = (30, 14)
        self._followed: Hashable = None
        self._pointed: str | None = None
        self._flipped_in: Hashable = None
        self._moment: Hashable = None
        self._blocks = lru_cache(maxsize=4)(self._make_blocks)

    def chronicle_rows(self, height: int) -> int:
        return 2 if height < 32 else max(3, height - 47)

    def commands(self, context: BoardContext) -> Sequence[Command]:
        return [
            Command("v", "", self._flip),
            *(Command(key, "", partial(self._pan, *by)) for key, by in _PANS.items()),
        ]

    def point(self, pick: Hashable) -> None:
        self._pointed = pick.region if isinstance(pick, Look) else None

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        title = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {tr('Round {n}', n=board.round)} · "),
        ]
        turn = [
            badge(tr, board.turn),
            Span(f" {n.nation(tr, board.turn)} {n.money(tr, board.active.treasury)} "),
        ]
        phase = Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark"))
        other = tr("v: map") if self._shows_tables(board) else tr("v: tables")
        keys = [Span(f" {other} ", "gold", Press("v"))] if width < WIDE else []
        left, pan = [*title, *turn, phase], Span(f" {tr('hjkl: pan')} ", "dim")
        shows_map = width >= WIDE or not self._shows_tables(board)
        if shows_map and width_of([*left, *keys, pan]) <= width:
            keys.append(pan)
        return spread(left, keys, width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        if width < WIDE:
            return (
                self.exhibit(frame, width, height)
                if self._shows_tables(frame.board)
                else self._map(frame, width, height)
            )
        rondel, nations, tracks, bonds, certificates = self._tables(frame)
        investing = frame.board.phase in ("setup", "investor")
        wanted = [nations, bonds, *([certificates, rondel] if investing else [rondel]), tracks, certificates]
        side = _stack([rondel, nations, tracks, bonds, certificates], wanted, height)
        map_width = min(width - tables.WIDTH - 1, self._europe_for(frame.board).atlas.width)
        margin = Span(" " * ((width - map_width - tables.WIDTH - 1) // 2))
        rows = zip(pad(self._map(frame, map_width, height), height), pad(side, height), strict=True)
        return [[margin, *(left or fit((), map_width)), Span(" "), *right] for left, right in rows]

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        rondel, nations, tracks, bonds, certificates = self._tables(frame)
        first = certificates if frame.board.phase in ("setup", "investor") else rondel
        right = [bonds, tracks, certificates] if first is rondel else [bonds, tracks]
        columns = [_stack(blocks, blocks, height) for blocks in ([first, nations], right)]
        return [fit(line, width, "centre") for line in beside(columns, tables.WIDTH, 2)]

    def _shows_tables(self, board: Board) -> bool:
        """Whether a small screen shows the tables or the map. A flip lasts until the phase changes."""
        self._moment = (board.round, board.turn, board.phase in _AT_THE_TABLES)
        return (board.phase in _AT_THE_TABLES) != (self._flipped_in == self._moment)

    def _flip(self) -> None:
        self._flipped_in = None if self._flipped_in == self._moment else self._moment

    def _pan(self, right: int, down: int) -> None:
        self._corner = (self._corner[0] + right, self._corner[1] + down)

    def _tables(self, frame: BoardFrame[Board]) -> list[list[Line]]:
        focus = frozenset(mark for mark in frame.focus if mark.field in ("space", "nation"))
        return self._blocks(frame.board, frame.due, focus)

    def _make_blocks(self, board: Board, due: tuple[int, ...], focus: frozenset[Mark]) -> list[list[Line]]:
        tr, names = self.tr, self.names
        return [
            tables.rondel(tr, board, focus),
            tables.nations(tr, names, board, focus),
            tables.tracks(tr, board),
            tables.bonds(tr, names, board, due, focus),
            tables.certificates(tr, names, board),
        ]

    def _europe_for(self, board: Board) -> Europe:
        self._europe = self._europe or Europe(self.tr, board.rules)
        return self._europe

    def _map(self, frame: BoardFrame[Board], width: int, height: int) -> list[Line]:
        board, europe = frame.board, self._europe_for(frame.board)
        choices = {
            str(mark.value): mark for mark in sorted(frame.candidates, key=str) if mark.field in _FIELDS
        }
        cursor = [str(mark.value) for field in _FIELDS for mark in frame.focus if mark.field == field]
        cursor = [region for region in cursor if region in choices] + cursor or _afoot(frame)
        # Only the choice of a destination darkens the rest, since choosing a unit needs the whole picture.
        aiming = any(mark.field == "to" for mark in frame.candidates)
        lit = dict.fromkeys([*europe.atlas.plates, NO_REGION] if aiming else (), OUT_OF_REACH)
        lit |= (
            dict.fromkeys(cursor, 0.0) | dict.fromkeys(choices, CANDIDATE) | dict.fromkeys(cursor[:1], FOCUS)
        )
        picks: dict[str, Hashable] = {
            region: choices.get(region) or Look(region) for region in europe.atlas.plates
        }
        size = (min(width, europe.atlas.width), min(height, europe.atlas.height))
        self._follow(europe, next(iter(cursor), None) or board.rules.homes[board.turn][0], *size)
        lines = europe.draw(board, (*self._corner, *size), lit, picks, frame.flat)
        if self._pointed:
            lines[-1] = fit([Span(f" {survey(self.tr, board, self._pointed)}", "on_panel")], size[0])
        return lines

    def _follow(self, europe: Europe, region: str, width: int, height: int) -> None:
        """Moves the window to a newly followed region, if that is near its edge or outside it."""
        (x, y, plate), (left, top) = europe.atlas.plates[region], self._corner
        if self._followed != (followed := (region, width, height)):
            self._followed, self._pointed = followed, None
            left = left if left + 4 <= x <= left + width - plate - 4 else x + (plate - width) // 2
            top = top if top + 1 <= y <= top + height - 3 else y + 1 - height // 2
        self._corner = (
            max(0, min(left, europe.atlas.width - width)),
            max(0, min(top, europe.atlas.height - height)),
        )


def _afoot(frame: BoardFrame[Board]) -> list[str]:
    """Where a battle is being weighed, or where units have just come or gone."""
    if frame.board.arrival:
        return [frame.board.arrival.region]
    before, after = (
        [(n.id, u.region) for n in board.nations for u in n.units] for board in (frame.before, frame.board)
    )
    changes = {place: after.count(place) - before.count(place) for place in (*before, *after)}
    return [region for (_, region), change in sorted(changes.items(), key=lambda each: -each[1]) if change]


def _stack(blocks: Sequence[list[Line]], wanted: Sequence[list[Line]], height: int) -> list[Line]:
    """Stacks as many blocks as fit, taken in the order `wanted` and shown in their own."""
    chosen: list[list[Line]] = []
    for block in wanted:
        if block not in chosen and sum(map(len, (*chosen, block))) <= height:
            chosen.append(block)
    gaps = height - sum(map(len, chosen))
    shown = [block for block in blocks if block in chosen]
    return [line for n, block in enumerate(shown) for line in ([*block, ()] if n < gaps else block)][:height]
