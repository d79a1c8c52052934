"""Imperial's board: its heading and keys, and which of the map and the tables a small screen shows."""

from collections.abc import Hashable, Sequence
from functools import partial

from engine.imperial import events as e
from engine.imperial.moves import Invest
from engine.imperial.state import Board, Phase
from tui.screens.board.board_view import BIG, BoardContext, BoardFrame, BoardView, Pace
from tui.screens.imperial import banner, ending
from tui.screens.imperial.layout import SIDE_BY_SIDE, Layout
from tui.screens.imperial.ledger import Ledger
from tui.screens.imperial.map.atlas import Scale
from tui.screens.imperial.map.europe import Look
from tui.screens.imperial.map.map_beats import regions_of
from tui.screens.imperial.map.map_view import MapView
from tui.screens.imperial.markers import badge
from tui.screens.imperial.paces import PACES, is_big
from tui.screens.page import Command
from tui.text.beats import Beat
from tui.text.imperial import captions
from tui.text.imperial import names as n
from tui.text.imperial.position import survey
from tui.text.wording import Wording
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, spread, width_of
from tui.widgets.menu import Press

_AT_THE_TABLES: tuple[Phase, ...] = ("setup", "rondel", "investor", "taxation", "over")
_PANS = {"h": (-12, 0), "j": (0, 5), "k": (0, -5), "l": (12, 0)}


class ImperialBoardView(BoardView[Board]):
    paces = PACES

    def __init__(self, wording: Wording[Board], title: str, bots: Sequence[bool]) -> None:
        super().__init__(wording, title, bots)
        self._map = MapView(self.tr)
        self._flipped_in: Hashable = None
        self._moment: Hashable = None

    def pace(self, beat: Beat[Board]) -> Pace:
        return BIG if is_big(beat.event, beat.before, beat.board, self.bots) else super().pace(beat)

    def commands(self, context: BoardContext) -> Sequence[Command]:
        return [
            Command("v", "", self._flip),
            *(Command(key, "", partial(self._map.pan, *by)) for key, by in _PANS.items()),
        ]

    def point(self, pick: Hashable) -> None:
        self._map.pointed = pick.region if isinstance(pick, Look) else None

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        left = [
            Span(f" {self.title}", "gold bold"),
            Span(f" · {tr('Round {n}', n=board.round)} · "),
            badge(tr, board.turn),
            Span(f" {n.nation(tr, board.turn)} {n.money(tr, board.active.treasury)} "),
            Span(f" {tr(n.PHASES[board.phase])} ", "ink bold on_gold", Press("question_mark")),
        ]
        keys, pan = list[Span](), Span(f" {tr('hjkl: pan')} ", "dim")
        shows_tables = width < SIDE_BY_SIDE and self._shows_tables(frame)
        if width < SIDE_BY_SIDE and not frame.event:
            keys.append(Span(f" {tr('v: map') if shows_tables else tr('v: tables')} ", "gold", Press("v")))
        if not (shows_tables or frame.event) and width_of([*left, *keys, pan]) <= width:
            keys.append(pan)
        return spread(left, keys, width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        layout = self._layout(frame)
        if width >= SIDE_BY_SIDE:
            return layout.side_by_side(width, height)
        if self._shows_tables(frame):
            return layout.tables_alone(width, height)
        return layout.map_alone(width, height)

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        return self._layout(frame).tables_alone(width, height)

    def draw_ending(self, canvas: Canvas, board: Board, winners: Sequence[int], progress: float) -> None:
        ending.draw(canvas, board, winners, progress)

    def _layout(self, frame: BoardFrame[Board]) -> Layout:
        pointed = None if frame.event else self._map.pointed
        note = [Span(f" {survey(self.tr, frame.board, pointed)} ", "on_panel")] if pointed else []
        return Layout(frame, self._ledger(frame), partial(self._draw_map, frame), note)

    def _ledger(self, frame: BoardFrame[Board]) -> Ledger:
        focus = {mark.field: mark.value for mark in frame.focus}
        nation = str(focus["nation"]) if "nation" in focus else None
        bond = frame.pondered.price if isinstance(frame.pondered, Invest) and "price" in focus else None
        # While the eye is on the map or the rondel, the tables keep still.
        progress = 1.0 if regions_of(frame.event) or isinstance(frame.event, e.Advanced) else frame.progress
        return Ledger(
            self.tr, self.names, frame.board, frame.before, progress, frame.event, frame.due, nation, bond
        )

    def _draw_map(self, frame: BoardFrame[Board], scale: Scale, width: int, height: int) -> list[Line]:
        lines, event = self._map.draw(frame, scale, width, max(0, height)), frame.event
        if not (event and is_big(event, frame.before, frame.board, self.bots)):
            return lines
        words = captions.headline(self.tr, self.names, frame.board, event)
        at_top = self._map.followed_row >= len(lines) // 2
        return banner.over(lines, width, at_top, event, words, frame.progress, frame.flat)

    def _shows_tables(self, frame: BoardFrame[Board]) -> bool:
        """Whether a small screen shows the tables or the map. A flip lasts until the phase changes.

        Beats are played on the map, so that the screen does not flip back and forth through a round.
        Only a person's own dealings stay at the tables where they were chosen.
        """
        board = frame.board
        if frame.event:
            is_by_a_person = not all(self.bots[seat] for seat in frame.due)
            is_big_moment = is_big(frame.event, frame.before, board, self.bots)
            return (
                (is_by_a_person or board.phase == "setup")
                and board.phase in _AT_THE_TABLES
                and not is_big_moment
            )
        self._moment = (board.round, board.turn, board.phase in _AT_THE_TABLES)
        return (board.phase in _AT_THE_TABLES) != (self._flipped_in == self._moment)

    def _flip(self) -> None:
        self._flipped_in = None if self._flipped_in == self._moment else self._moment
