"""Lays out the board: each part in the richest form that the screen has room for."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from msgspec.structs import replace

from engine.doges.moves import Propose
from engine.doges.state import Board, Phase, Seat
from engine.drafts import Draft
from tui.screens.board.board_view import BoardFrame, BoardView
from tui.screens.doges import contest, decree, river
from tui.screens.doges.bluff import Bluff
from tui.screens.doges.seats import Seats
from tui.screens.secrets.private_page import PrivateChoice, PrivatePage
from tui.text.doges.position import progress
from tui.text.doges.rulebook import PHASES
from tui.widgets.lines import Line, Span, spread, width_of
from tui.widgets.menu import Press

_DEBATE: tuple[Phase, ...] = ("proposals", "bidding", "corruption", "defamation", "enactment")
_TRACK: tuple[Phase, ...] = ("buying", "proposals", "bidding", "corruption", "defamation", "obedience")

_PARTS = ("river", "decree", "contest", "seats")


class Form(NamedTuple):
    part: str
    height: int
    draw: Callable[[], Sequence[Line]]


class DogesBoardView(BoardView[Board]):
    @property
    def least_height(self) -> int:
        return min(14, len(self.names) + 9)

    def heading(self, frame: BoardFrame[Board], width: int) -> Line:
        tr, board = self.tr, frame.board
        title = [Span(f" {self.title}", "gold bold"), Span(f" · {progress(tr, board)} · ")]
        close = board.unrest + 2 >= board.unrest_limit
        gauge = tr("unrest {unrest}/{limit}", unrest=board.unrest, limit=board.unrest_limit)
        unrest = [Span(f" {gauge} ", "bad bold" if close else "dim")]

        def name(phase: Phase) -> Span:
            return Span(
                f" {tr(PHASES[phase])} ",
                "ink bold on_gold" if phase == board.phase else "dim",
                Press("question_mark"),
            )

        track = [name(phase) for phase in PHASES if phase in (*_TRACK, board.phase)]
        fits = width_of([*title, *track, *unrest]) <= width
        return spread([*title, *(track if fits else [name(board.phase)])], unrest, width)

    def board(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        forms = _Forms(self, frame, width)
        bars, bands = [forms.bars(), forms.bars(captioned=True)], [forms.bands(), forms.bands(tall=True)]
        if frame.board.phase == "obedience":
            urgent = [*bands, *bars, forms.river(2)]
        elif frame.board.phase in _DEBATE:
            urgent = [*bars, bands[0], forms.river(2), bands[1], forms.arena(tall=True)]
        else:
            urgent = [forms.river(6), *bands, forms.arena(), forms.river(10)]
        welcome = [forms.arena(), forms.plaque(), forms.mats(), forms.arena(tall=True)]
        return _richest([forms.seats(), *urgent, *welcome, *map(forms.river, (6, 10, 13))], height)

    def exhibit(self, frame: BoardFrame[Board], width: int, height: int) -> Sequence[Line]:
        forms = _Forms(self, frame, width)
        wanted = [forms.seats(), forms.bars(), forms.bars(captioned=True), forms.bands(tall=True)]
        return _richest(wanted, height, spaced=False)

    def is_ready(self, draft: Draft) -> bool:
        """The announcement is chosen on the bluff screen, beside the truth."""
        return super().is_ready(draft) or (draft.kind is Propose and draft.asking == "announce")

    def private_page(self, private: PrivateChoice) -> PrivatePage:
        return Bluff(private) if private.draft.kind is Propose else super().private_page(private)


class _Forms:
    """The forms that each part can take. Heights come first, since drawing them all would cost a frame."""

    def __init__(self, board_view: DogesBoardView, frame: BoardFrame[Board], width: int) -> None:
        self._frame, self._width, self._tr, self._names = frame, width, board_view.tr, board_view.names
        self._debate = _debate_only(frame)
        self._seats = Seats(board_view.tr, board_view.names, board_view.bots, frame)

    def river(self, rows: int) -> Form:
        return Form("river", rows, partial(river.draw, self._tr, self._frame, self._width, rows))

    def bands(self, tall: bool = False) -> Form:
        board = self._frame.board
        height = len(board.edicts) + (1 if tall and board.decree else 0)
        return self._form("decree", max(1, height), decree.rows, tall)

    def plaque(self) -> Form:
        return self._form("decree", 4 + len(self._frame.board.one_shots), decree.framed)

    def bars(self, captioned: bool = False) -> Form:
        count = contest.entry_count(self._frame.board)
        return self._form("contest", count + 1 if count and captioned else count, contest.rows, captioned)

    def arena(self, tall: bool = False) -> Form:
        return self._form("contest", (len(self._names) + 1) * (2 if tall else 1) + 2, contest.framed, tall)

    def seats(self) -> Form:
        return Form("seats", len(self._names) + 1, partial(self._seats.table, self._width))

    def mats(self) -> Form:
        return Form("seats", self._seats.mats_height(self._width), partial(self._seats.mats, self._width))

    def _form(self, part: str, height: int, draw: Callable[..., Sequence[Line]], *more: bool) -> Form:
        return Form(
            part, height, partial(_kept, draw, self._tr, self._names, self._debate, self._width, *more)
        )


def _debate_only(frame: BoardFrame[Board]) -> BoardFrame[Board]:
    """Strips a frame of the purses and the river, which change far more often than the debate does."""
    board, before = (
        replace(each, seats=(Seat(0, 0),) * len(each.seats), river=(), deck=(), discards=(), unrest=0)
        for each in (frame.board, frame.before)
    )
    return BoardFrame(
        board, before, frame.blend, focus=frozenset(m for m in frame.focus if m.field in ("card", "cards"))
    )


@lru_cache(maxsize=16)
def _kept(draw: Callable[..., Sequence[Line]], *arguments: Hashable) -> Sequence[Line]:
    return draw(*arguments)


def _richest(forms: Sequence[Form], height: int, spaced: bool = True) -> list[Line]:
    """Takes the forms in order of importance. Each replaces its part's last, if the whole still fits."""
    chosen: dict[str, Form] = {}
    for form in forms:
        richer = form.part not in chosen or form.height >= chosen[form.part].height
        if richer and sum(each.height for each in (chosen | {form.part: form}).values()) <= height:
            chosen[form.part] = form
    shown = [chosen[part] for part in _PARTS if part in chosen and chosen[part].height]
    spare = height - sum(form.height for form in shown) if spaced else 0
    gap = [()] * min(2, spare // max(1, len(shown)))
    return [line for form in shown for line in (*form.draw(), *gap)]
