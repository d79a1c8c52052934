"""The cards on the table in a row or two each, where there is no room for whole cards."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len
from textual.geometry import Region

from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges import bids, card
from tui.screens.doges.bids import Tally
from tui.screens.doges.entries import Entry, label, refusers
from tui.text.doges.cards import flavour
from tui.text.doges.effects import sentence
from tui.text.translator import Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.lines import Line, Span, cell, clip, fit, paint, paragraph, spread, width_of
from tui.widgets.palette import seat_colour

_TITLE, _LABEL, _PICTURE, _LONGEST_BAR, _NAME = 18, 25, 21, 24, 9


class Rows:
    def __init__(self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board]) -> None:
        self._tr, self._names, self._frame = tr, names, frame

    def draw(
        self,
        canvas: Canvas,
        box: Region,
        entries: Sequence[Entry],
        tallies: Mapping[str, Tally],
        front: str | None = None,
    ) -> dict[str, Region]:
        """Returns where each card lies. If they cannot all be shown, the last row counts the rest."""
        tall = 2 if 2 * len(entries) <= box.height else 1
        shown = entries if len(entries) <= box.height else entries[: max(1, box.height - 1)]
        places = {}
        for number, entry in enumerate(shown):
            place = places[entry.card] = Region(box.x, box.y + number * tall, box.width, tall)
            lit = entry.card == front or entry.marks() & self._frame.focus
            canvas.fill(
                *place, "raised" if lit else "panel", next(iter(entry.marks() & self._frame.candidates), None)
            )
            draw = self._two_rows if tall == 2 else self._one_row
            tally = tallies.get(entry.card) if entry.bid else None
            canvas.block(box.x + 1, place.y, draw(entry, tally, box.width - 2, entry.card == front))
            if entry.card == front:
                canvas.text(box.x, place.y, "»", "gold bold")
        if len(shown) < min(len(entries), box.height):
            more = self._tr("and {n} more", n=len(entries) - len(shown))
            canvas.write(box.x, box.y + len(shown), paint(cell(f" {more}", box.width), "dim on_panel"))
        return places

    def plaque(self, canvas: Canvas, box: Region, entry: Entry) -> dict[str, Region]:
        """A card in force beside its picture, with its effect in full."""
        tr, face = self._tr, entry.face
        assert face.chosen is not None
        canvas.fill(*box, "panel")
        x, y = box.x + 1, box.y + (box.height - card.PICTURE_ROWS) // 2
        if not self._frame.flat:
            canvas.paste(x, y, card.picture(face.card, _PICTURE))
            x += _PICTURE + 2
        width, effect = box.x + box.width - x - 1, face.card.effects[face.chosen]
        lines = [
            self._heading(entry, None, width, False),
            (),
            *paragraph(sentence(tr, effect, face.target), width, "good" if effect.common else "bad", most=2),
            *paragraph(refusers(tr, self._names, entry), width, "bad", most=1),
            *paragraph(flavour(tr, face.card), width, "dim italic", most=1),
        ]
        canvas.block(x, y, lines[: card.PICTURE_ROWS])
        return {entry.card: box if self._frame.flat else Region(box.x + 1, y, _PICTURE, card.PICTURE_ROWS)}

    def _heading(self, entry: Entry, tally: Tally | None, width: int, leads: bool) -> Line:
        tr = self._tr
        left = [*card.title(tr, entry.face, _TITLE + 2), Span(" "), *label(tr, self._names, entry, _LABEL)]
        if tally:
            return spread(
                left, bids.bar_and_total(tally, min(_LONGEST_BAR, width - _TITLE - _LABEL - 4), leads), width
            )
        if entry.role == "decree" and entry.edict:
            return spread(
                left, [Span("◆ " + tr("{doges} doges", doges=entry.edict.doges), "gold bold")], width
            )
        return left

    def _two_rows(self, entry: Entry, tally: Tally | None, width: int, leads: bool) -> list[Line]:
        chosen, other = self._effects(entry)
        if refused := refusers(self._tr, self._names, entry):
            other = [Span(refused, "bad")]
        if width_of([*chosen, *other]) + 2 > width and entry.face.chosen is not None and not refused:
            other = []
        return [self._heading(entry, tally, width, leads), fit([*chosen, Span("  "), *other], width)]

    def _one_row(self, entry: Entry, tally: Tally | None, width: int, leads: bool) -> list[Line]:
        tr, longest = self._tr, min(_NAME, max(map(cell_len, self._names)) + 1)
        name = cell(
            clip(self._names[entry.author], longest - 1), longest, f"{seat_colour(entry.author)} bold"
        )
        left = [*name, *card.title(tr, entry.face, _TITLE), Span(" "), *self._effects(entry)[0]]
        right: Line = ()
        if entry.role == "decree" and entry.edict:
            figure = str(tally.total) if tally else f"◆{entry.edict.doges}"
            right = [
                Span(f" {tr('Decree')}", "gold"),
                *cell(figure, max(4, len(figure) + 1), "gold bold", "right"),
            ]
        elif tally:
            # The longest effects take 40 cells.
            bar = min(_LONGEST_BAR, max(8, width - longest - _TITLE - 42))
            right = [Span(" "), *bids.bar_and_total(tally, bar, leads)]
        return [spread(left, right, width)]

    def _effects(self, entry: Entry) -> tuple[Line, Line]:
        """The effect that is announced or in force, and the other for as long as it could be the truth."""
        tr, face = self._tr, entry.face
        first = face.chosen or 0
        target = face.target and clip(face.target, _NAME)
        chosen = card.effect_line(tr, face.card.effects[first], target)
        if entry.role == "beaten":
            return [Span(tr("beaten"), "dim")], ()
        if entry.edict:
            return chosen, ()
        other = card.effect_line(tr, face.card.effects[1 - first])
        return chosen, [Span(f"{tr('or')} ", "dim"), *(span._replace(style="dim") for span in other)]
