"""The one track of prestige, on which every minister's token moves towards the three goals."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from engine.ming.rules import GOALS
from engine.ming.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.ming.ministers import Minister
from tui.text.ming import names as n
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, clip, width_of
from tui.widgets.palette import blend, seat_colour

TALL = 3
_ZONES = (
    ("white bold", blend("gold", "black", 0.52)),
    ("ink bold", blend("gold", "black", 0.25)),
    ("ink bold", "gold"),
)
_LONGEST_NAME, _TITLED_FROM = 10, 60


class _Token(NamedTuple):
    seat: int
    name: str
    prestige: int
    gain: int
    precedence: int


def _precedence(frame: BoardFrame[Board], seat: int) -> int:
    """Whose label is placed first, and so is sure of room: the seat that is asked, then the viewer's own."""
    if seat == frame.asked:
        return 0
    return 1 if seat in frame.own else 2


def draw(
    tr: Translator, frame: BoardFrame[Board], ministers: Sequence[Minister], width: int, rows: int
) -> Canvas:
    """One row has the tokens alone. `TALL` rows name them, and the goals."""
    tokens = (
        _Token(each.seat, each.name, each.prestige, each.gain or 0, _precedence(frame, each.seat))
        for each in ministers
    )
    numbers = frame.board.rules.numbers
    return _track(tr, tuple(tokens), numbers.goals, numbers.last_rounds, width, rows)


class _Row:
    """A row on which nothing is written over anything else."""

    def __init__(self, canvas: Canvas, y: int) -> None:
        self._canvas, self._y, self._taken = canvas, y, set[int]()

    def place(self, line: Line, columns: Sequence[int], gap: int = 0) -> int | None:
        """Writes a line at the first of these columns that is free, and returns that column."""
        width = width_of(line)
        for x in columns:
            if (
                x not in self._taken
                and 0 <= x <= self._canvas.width - width
                and self._taken.isdisjoint(range(x - gap, x + width + gap))
            ):
                self._canvas.write(x, self._y, line)
                self._taken.update(range(x, x + width))
                return x
        return None


def _around(x: int, reach: int) -> list[int]:
    return sorted(range(x - reach, x + reach + 1), key=lambda column: abs(column - x))


@lru_cache(maxsize=16)
def _track(
    tr: Translator,
    tokens: tuple[_Token, ...],
    goals: tuple[int, ...],
    last_rounds: int,
    width: int,
    rows: int,
) -> Canvas:
    track = _Track(tr, goals, width, rows)
    track.draw_tokens(tokens)
    track.mark_goals()
    if rows == TALL:
        track.name_goals(last_rounds)
    return track.canvas


class _Track:
    def __init__(self, tr: Translator, goals: tuple[int, ...], width: int, rows: int) -> None:
        self.canvas, self._tr, self._goals, self._y = Canvas(width, rows), tr, goals, rows // 2
        self._above, self._bar, self._below = (_Row(self.canvas, self._y + down) for down in (-1, 0, 1))
        title = [Span(f" {tr('Prestige')} ", "gold bold")]
        has_title_in_line = rows < TALL and width >= _TITLED_FROM
        self._start = width_of(title) if has_title_in_line else 1
        self._cells = width - self._start - (16 if rows == TALL else 6)
        self.canvas.fill(0, self._y, width, 1, "raised")
        for tick in range(self._start, self._column(goals[0]), 5):
            self.canvas.text(tick, self._y, "·", "dim")
        for goal, (_, ground) in zip(goals, _ZONES, strict=True):
            self.canvas.fill(self._column(goal), self._y, width, 1, ground)
        (self._bar if has_title_in_line else self._above).place(title, (0,))

    def draw_tokens(self, tokens: Sequence[_Token]) -> None:
        for token in tokens:
            was, now = self._column(token.prestige - token.gain), self._column(token.prestige)
            trail = "»" * (now - was) if now >= was else " " + "«" * (was - now)
            self.canvas.text(min(was, now), self._y, trail, f"{seat_colour(token.seat)} bold")
        ranked = sorted(tokens, key=lambda each: -each.prestige)
        placed = enumerate(zip(ranked, self._in_order(ranked), strict=True))
        for place, (token, x) in sorted(placed, key=lambda each: each[1][0].precedence):
            colour = seat_colour(token.seat)
            initial = [Span(token.name[0], f"ink bold on_{colour}")]
            self._bar.place(initial, (x,))
            if self.canvas.height < TALL:
                continue
            label = [Span(clip(token.name, _LONGEST_NAME), f"{colour} bold"), Span(f" {token.prestige}")]
            columns = _around(x - width_of(label) // 2, width_of(label) + 4)
            first, second = (self._below, self._above) if place % 2 else (self._above, self._below)
            if first.place(label, columns, gap=1) is None:
                second.place(label, columns, gap=1)

    def mark_goals(self) -> None:
        for goal, amount, room, (ink, _) in zip(GOALS, self._goals, self._zones, _ZONES, strict=True):
            labels = (f"▏{n.stars(goal)} {amount}", f"▏{amount}")
            label = next((each for each in labels if len(each) <= len(room)), n.stars(goal))
            self._bar.place([Span(label, ink)], room[: max(1, len(room) - len(label) + 1)])

    def name_goals(self, last_rounds: int) -> None:
        """Names the goals, wherever no minister's name is in the way."""
        tr = self._tr
        for goal, room in zip(GOALS, self._zones, strict=True):
            named = tr(n.GOALS[goal])
            named = named if cell_len(named) + 1 < len(room) else tr(n.SHORT_GOALS[goal]).capitalize()
            self._above.place([Span(clip(f"▏{named}", len(room)), "gold")], room[:1])
        follow = tr.plural("one last round follows", "{n} last rounds follow", last_rounds)
        for room, note in ((self._zones[0], follow), (self._zones[-1], tr("wins at once"))):
            self._below.place([Span(f"▏{note}", "dim")], room[:1], gap=1)

    def _in_order(self, ranked: Sequence[_Token]) -> list[int]:
        """A column for each token. Those that would overlap make way for each other, but keep their order."""
        widths, columns, free = [cell_len(each.name[0]) for each in ranked], [], self.canvas.width
        for at, token in enumerate(ranked):
            free = min(self._column(token.prestige), free - widths[at])
            columns.append(max(free, self._start + sum(widths[at + 1 :])))
        return columns

    @property
    def _zones(self) -> list[range]:
        """The columns that belong to each goal."""
        return [range(*ends) for ends in pairwise((*map(self._column, self._goals), self.canvas.width))]

    def _column(self, prestige: int) -> int:
        return min(self.canvas.width - 2, self._start + max(0, prestige) * self._cells // self._goals[-1])
