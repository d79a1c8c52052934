"""Lays out the board: each part in the richest form that the screen has room for."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.doges.moves import Propose
from engine.doges.state import Board, Phase
from engine.drafts import Draft
from tui.screens.doges import contest, decree, river
from tui.screens.doges.bluff import Bluff
from tui.screens.doges.seats import Seats
from tui.screens.face import Face, Sight
from tui.screens.private import Booth, PrivatePage
from tui.text.catalogue import BOXES
from tui.text.doges.position import progress
from tui.text.doges.rulebook import PHASES
from tui.widgets.lines import Line, Span, spread, width_of
from tui.widgets.menu import Press

_DEBATE: tuple[Phase, ...] = ("proposals", "bidding", "corruption", "defamation", "enactment", "obedience")
_TRACK: tuple[Phase, ...] = ("buying", "proposals", "bidding", "corruption", "defamation", "obedience")

Form = tuple[str, Callable[[], Sequence[Line]]]


class DogesFace(Face[Board]):
    @property
    def least_height(self) -> int:
        return min(14, len(self.names) + 9)

    def heading(self, sight: Sight[Board], width: int) -> Line:
        tr, board = self.tr, sight.board
        title = [Span(f" {tr(BOXES['doges'].title)}", "gold bold"), Span(f" · {progress(tr, board)} · ")]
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

    def board(self, sight: Sight[Board], width: int, height: int) -> Sequence[Line]:
        tr, names, seats = self.tr, self.names, Seats(self.tr, self.names, self.bots, sight)

        def waters(rows: int) -> Form:
            return "river", partial(river.draw, tr, sight, width, rows)

        def bands(tall: bool) -> Form:
            return "decree", partial(decree.rows, tr, names, sight, width, tall)

        def bars(captioned: bool) -> Form:
            return "contest", partial(contest.rows, tr, names, sight, width, captioned)

        def arena(tall: bool) -> Form:
            return "contest", partial(contest.framed, tr, names, sight, width, tall)

        debating = sight.board.phase in _DEBATE
        if sight.board.phase == "obedience":
            urgent = [bands(False), bands(True), waters(2), waters(6)]
        elif debating:
            urgent = [bars(False), bars(True), bands(False), waters(2), bands(True), waters(6)]
        else:
            urgent = [waters(6), bands(False), bands(True)]
        forms: list[Form] = [
            ("seats", partial(seats.table, width)),
            *urgent,
            arena(False),
            *([] if debating else [waters(10)]),
            ("decree", partial(decree.framed, tr, names, sight, width)),
            ("seats", partial(seats.mats, width)),
            arena(True),
            waters(10),
            waters(13),
        ]
        return _richest(forms, height)

    def exhibit(self, sight: Sight[Board], width: int, height: int) -> Sequence[Line]:
        tr, names = self.tr, self.names
        forms: list[Form] = [
            ("seats", partial(Seats(tr, names, self.bots, sight).table, width)),
            ("contest", partial(contest.rows, tr, names, sight, width, False)),
            ("contest", partial(contest.rows, tr, names, sight, width, True)),
            ("decree", partial(decree.rows, tr, names, sight, width, True)),
        ]
        return _richest(forms, height, spaced=False)

    def is_ready(self, draft: Draft) -> bool:
        """The announcement is chosen on the bluff screen, beside the truth."""
        return super().is_ready(draft) or (draft.kind is Propose and draft.asking == "announce")

    def private_page(self, booth: Booth) -> PrivatePage:
        return Bluff(booth) if booth.draft.kind is Propose else super().private_page(booth)


def _richest(forms: Sequence[Form], height: int, spaced: bool = True) -> list[Line]:
    """Takes the forms in order of importance. Each replaces its part's last, if the whole still fits."""
    parts: dict[str, Sequence[Line]] = {"river": (), "decree": (), "contest": (), "seats": ()}
    for part, draw in forms:
        lines = draw()
        if sum(map(len, (parts | {part: lines}).values())) <= height:
            parts[part] = lines
    shown = [lines for lines in parts.values() if lines]
    spare = (height - sum(map(len, shown))) * spaced
    gap = [()] * min(2, spare // max(1, len(shown)))
    return [line for lines in shown for line in (*lines, *gap)]


FACE = DogesFace
