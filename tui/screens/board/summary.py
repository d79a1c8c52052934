"""Draws a round's summary as a ledger: its columns fill from the left, and then the totals land."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rich.cells import cell_len

from tui.text.summary import RoundSummary, SummaryRow
from tui.text.wording import Wording
from tui.widgets.art.motion import during, slide
from tui.widgets.lines import Line, Span, cell, fit, paint, paragraph, rule, spread, width_of
from tui.widgets.palette import seat_colour

_WIDEST, _LONGEST_NAME, _LONGEST_ROLE = 118, 16, 14
_TOTAL, _PLACE = 9, 4
_COLUMNS_FILL, _TOTALS_LAND = (0.0, 0.6), (0.6, 1.0)


class SeatRow(NamedTuple):
    """A pick on a row of the ledger."""

    number: int


def draw(
    wording: Wording[Any], summary: RoundSummary, selected: int, progress: float, width: int, height: int
) -> list[Line]:
    """Gives each seat its sentence if there is room, and otherwise only the `selected` row."""
    ledger = _Ledger(wording, summary, progress, min(width, _WIDEST))
    above = [
        paint(fit([Span(" "), *line], ledger.width), "chalk on_velvet")
        for text in summary.above
        for line in paragraph(text, ledger.width - 2, most=2)
    ][: max(2, height - 2 * len(summary.rows) - 1)]
    room, count = height - len(above) - 1, len(summary.rows)
    rows = [ledger.row(n, n == selected, 1) for n in range(count)]
    if 3 * count <= room:
        rows = [ledger.row(n, n == selected, 2) for n in range(count)]
    elif 2 * count > room:
        rows = [ledger.row(n, True, 1) if n == selected else row[:1] for n, row in enumerate(rows)]
        first = max(0, min(selected - room // 2, count + 1 - room))
        rows = rows[first:]
    lines = [*above, ledger.heading(), *(line for row in rows for line in row)][:height]
    if (spare := height - len(lines) - 2) >= count:
        lines += [(), *ledger.bars()]
    margin = [()] * (max(0, height - len(lines)) // 3 if spare > 0 else 0)
    return [*margin, *(fit(fit(line, ledger.width), width, "centre") for line in lines)]


class _Ledger:
    def __init__(self, wording: Wording[Any], summary: RoundSummary, progress: float, width: int) -> None:
        self.width, self._wording, self._summary, self._tr = width, wording, summary, wording.tr
        self._filled = round(len(summary.columns) * during(progress, *_COLUMNS_FILL))
        self._landed = during(progress, *_TOTALS_LAND)
        rows, self._yardstick = summary.rows, self._tr(wording.yardstick)
        figures = zip(summary.columns, *(row.figures for row in rows), strict=True)
        self._columns = [max(map(cell_len, column)) + 1 for column in figures]
        self._score = max(cell_len(self._yardstick) + 2, _PLACE + 8)
        left = width - sum(self._columns) - _TOTAL - self._score
        # The names matter more than the roles, and both more than the space between the columns.
        self._name = max(
            6, min(_LONGEST_NAME, left - 2, max(cell_len(wording.names[r.seat]) for r in rows)) + 2
        )
        role = min(_LONGEST_ROLE, max(cell_len(row.role) for row in rows)) + 1
        self._role = role if left - self._name >= role else 0
        gap = min(3, max(0, left - self._name - self._role) // max(1, len(self._columns)))
        self._columns = [each + gap for each in self._columns]

    def heading(self) -> Line:
        tr = self._tr
        right = [
            *self._figures(self._summary.columns, lit=False),
            *cell(tr("In all") + " ", _TOTAL, "bold", "right"),
            *cell(self._yardstick + " ", self._score, "bold", "right"),
        ]
        title = [Span(" " + tr("The round"), "gold bold")]
        fits = width_of([*title, *right]) <= self.width
        return paint(spread(title if fits else (), right, self.width), "chalk on_fold")

    def row(self, number: int, selected: bool, sentence_rows: int) -> list[Line]:
        tr, row = self._tr, self._summary.rows[number]
        ground, chip = "on_vellum" if number % 2 else "on_paper", f"ink bold on_{seat_colour(row.seat)}"
        place = 1 + sum(other.now > row.now for other in self._summary.rows)
        figures = [text or "·" if n < self._filled else "" for n, text in enumerate(row.figures)]
        right = [
            *self._figures(figures, lit=True),
            *fit([self._total(row), Span(" ")], _TOTAL, "right"),
            *cell(tr("#{n}", n=place) if self._landed == 1 else "", _PLACE, "faded", "right"),
            *cell(
                f"{tr.number(slide(row.was, row.now, self._landed))} ", self._score - _PLACE, "bold", "right"
            ),
        ]
        name = paint(cell(f"{'▸' if selected else ' '}{self._wording.names[row.seat]}", self._name), chip)
        lines = [spread([*name, *cell(f" {row.role}", self._role, "bold")], right, self.width)]
        was = [Span(f" {tr('was {n}', n=row.was)} ", "faded")]
        said = paragraph(row.why, self.width - self._name - width_of(was) - 1, most=sentence_rows)
        for n in range(sentence_rows):
            words = [Span(" " * self._name, chip), Span(" "), *(said[n] if n < len(said) else ())]
            lines.append(spread(words, () if n else was, self.width))
        return [paint(line, f"ink {ground}", SeatRow(number)) for line in lines]

    def bars(self) -> list[Line]:
        """A bar for each seat, on one scale, with the round's gain or loss at its end."""
        rows, cells = self._summary.rows, self.width - self._name - 8
        most = max(1, *(max(row.was, row.now) for row in rows))
        lines: list[Line] = [rule(self.width, [Span(self._yardstick, "gold bold")])]
        for row in sorted(rows, key=lambda row: -row.now):
            figure, colour = slide(row.was, row.now, self._landed), seat_colour(row.seat)
            was, now = (max(0, each) * cells // most for each in (row.was, figure))
            change = Span("»" * (now - was), "good") if now > was else Span("«" * (was - now), "bad")
            name = cell(f" {self._wording.names[row.seat]}", self._name, f"{colour} bold")
            lines.append(
                [*name, Span("━" * min(was, now), colour), change, Span(f" {self._tr.number(figure)}")]
            )
        return lines

    def _figures(self, texts: Sequence[str], lit: bool) -> list[Span]:
        spans: list[Span] = []
        for text, width in zip(texts, self._columns, strict=True):
            tone = {"+": "green bold", "−": "crimson bold", "⊘": "crimson bold", "·": "faded"}.get(
                text[:1], ""
            )
            spans += cell(text, width, tone if lit else "", "right")
        return spans

    def _total(self, row: SummaryRow) -> Span:
        gain = row.now - row.was
        if not (gain and self._landed):
            return Span("· " if self._landed else "", "faded")
        sign, ground = ("▲", "green") if gain > 0 else ("▼", "crimson")
        return Span(f" {sign}{self._tr.number(gain, signed=True):>4} ", f"white bold on_{ground}")
