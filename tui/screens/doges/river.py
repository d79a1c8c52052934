"""The river: a strip of four cards, which swells over the stage while they are for sale."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from engine.doges import effects
from engine.doges.events import Bought, Drawn, RevoltBroke, RoundBegan, UnrestBoiled
from engine.doges.rules import SLOTS
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.screens.doges import card
from tui.screens.doges.bids import LANDS
from tui.screens.doges.entries import entries, naming
from tui.screens.doges.layout import columns
from tui.screens.doges.rows import Rows
from tui.text.doges.effects import short_wary
from tui.text.translator import N_, Translator
from tui.widgets.art.canvas import Canvas
from tui.widgets.art.motion import slide
from tui.widgets.lines import Line, Span, cell, fit, paint
from tui.widgets.palette import blend
from tui.widgets.questions import Mark

_RIPPLES = "  ~≈~              ≈~         ~≈             ≈~≈        "


def is_market(frame: BoardFrame[Board]) -> bool:
    return frame.board.phase in ("buying", "river") or isinstance(frame.event, RevoltBroke | UnrestBoiled)


@lru_cache(maxsize=16)
def _water(width: int, height: int, flat: bool) -> Canvas:
    canvas = Canvas(width, height)
    for row in range(height):
        ground = "night" if flat else blend("sea", "water", round(0.04 + 0.16 * row / height, 2))
        ripples = (_RIPPLES * (width // len(_RIPPLES) + 2))[row * 19 % len(_RIPPLES) :][:width]
        canvas.text(0, row, "" if flat else ripples, f"{blend('sea', 'water', 0.6)} on_{ground}")
    return canvas


def strip(
    canvas: Canvas, box: Region, tr: Translator, names: tuple[str, ...], frame: BoardFrame[Board]
) -> None:
    """Titles in one row, with prices in two, with effects in five, and with both in six."""
    river_alone = Board(frame.board.rules, (), frame.board.river, ())
    canvas.paste(box.x, box.y, _strip(tr, names, river_alone, _sales(frame), box, frame.flat))


def market(
    canvas: Canvas, box: Region, tr: Translator, names: Sequence[str], frame: BoardFrame[Board]
) -> dict[str, Region]:
    """Whole cards over the cards on the table. Returns where those lie."""
    return _River(tr, names, frame, _sales(frame)).market(canvas, box)


def _sales(frame: BoardFrame[Board]) -> tuple[Bought, ...]:
    return tuple(event for event in frame.past.since(Drawn, RoundBegan) if isinstance(event, Bought))


@lru_cache(maxsize=32)
def _strip(
    tr: Translator, names: tuple[str, ...], board: Board, sales: tuple[Bought, ...], box: Region, flat: bool
) -> Canvas:
    water, parts = (
        _water(box.width, box.height, flat).copy(),
        card.Parts() if box.height >= card.PLAIN_ROWS else None,
    )
    _River(tr, names, BoardFrame(board, board, flat=flat), sales).slots(water, 0, parts)
    return water


@lru_cache(maxsize=32)
def _pickable(drawn: Canvas, pick: Mark | None) -> Canvas:
    pickable = drawn.copy()
    pickable.set_pick(0, 0, drawn.width, drawn.height, pick)
    return pickable


class _River:
    def __init__(
        self, tr: Translator, names: Sequence[str], frame: BoardFrame[Board], sales: Sequence[Bought]
    ) -> None:
        self._tr, self._names, self._frame = tr, names, frame
        unsettled = isinstance(frame.event, RevoltBroke) and frame.progress < LANDS
        self._board = frame.before if unsettled else frame.board
        self._buyers = {sale.slot: sale.seat for sale in sales}

    def market(self, canvas: Canvas, box: Region) -> dict[str, Region]:
        tr, board, flat = self._tr, self._board, self._frame.flat
        found = entries(self._names, board)
        richest = card.PLAIN_ROWS + card.HEADER_ROWS + card.PICTURE_ROWS + card.FLAVOUR_ROWS + 1
        # The cards keep their size from turn to turn, unless one-shots or proposals need the room.
        below = min(7, box.height - richest - 1) if box.height > richest + card.PICTURE_ROWS else 2
        below = max(0, min(max(below, len(found)), box.height - card.PLAIN_ROWS - 1))
        water = _water(box.width, box.height - below, flat).copy()
        parts = card.parts_for(water.height - (3 if water.height > richest + 1 else 1), flat)
        spare = water.height - parts.height - 1
        self.slots(water, spare // 2, parts)
        if spare:
            deck = tr("deck {deck} · discards {discards}", deck=len(board.deck), discards=len(board.discards))
            water.right(box.width, water.height - 1, [Span(f" {deck} ", "dim")])
        canvas.paste(box.x, box.y, water)
        table, rows = (
            Region(box.x, box.y + water.height, box.width, below),
            Rows(tr, self._names, self._frame),
        )
        canvas.fill(*table, "panel")
        if not found:
            vacant = tr("No decree stands. Whoever wins the contest makes one.")
            canvas.centre(table.x, table.y + (below - 1) // 2, table.width, [Span(vacant, "dim")])
        if len(found) == 1 and found[0].edict and below >= card.PICTURE_ROWS:
            return rows.plaque(canvas, table, found[0])
        return rows.draw(canvas, table, found, {})

    def slots(self, water: Canvas, top: int, parts: card.Parts | None) -> None:
        tr, frame, rows = self._tr, self._frame, parts.height if parts else 1
        places = columns(Region(0, top, water.width, rows + 1), SLOTS)
        water.text(0, top + rows, ("≈~◂" * water.width)[: water.width] if rows == 1 else "", "water")
        was_at = {slot.card: place.x for slot, place in zip(frame.before.river, places, strict=True)}
        for number, place in enumerate(places):
            if not self._board.river[number].card:
                gap = fit(self._gap(number, place.width), place.width, "centre")
                water.write(place.x, top + (rows - 1) // 2, gap)
        for number, (slot, place) in enumerate(zip(self._board.river, places, strict=True)):
            marks = {Mark("slot", number), Mark("slots", number)}
            lit, pick = bool(marks & frame.focus), next(iter(marks & frame.candidates), None)
            if slot.card:
                face = card.Face(self._board.rules.card[slot.card], gilded=lit, greyed=slot.blocked)
                x = slide(was_at.get(slot.card, water.width), place.x, frame.progress)
                if parts:
                    water.paste(x, top, _pickable(card.draw(tr, face, place.width, parts, frame.flat), pick))
                else:
                    water.write(x, top, card.title(tr, face, place.width))
            if slot.blocked and water.height == rows:
                water.text(place.x, top, "⚑", "ink bold on_bad")
            water.write(place.x, top + rows, self._price(number, place.width, lit))
            if pick and slot.card and parts:
                water.set_pick(place.x, top + rows, place.width, 1, pick)
            elif pick:
                water.set_pick(*place, pick)
        if isinstance(sale := frame.event, Bought) and sale.slot is not None and parts and frame.progress < 1:
            sold = card.draw(
                tr, card.Face(self._board.rules.card[sale.card]), places[0].width, parts, frame.flat
            )
            water.paste(places[sale.slot].x, top + round(water.height * frame.progress**2), sold)

    def _gap(self, number: int, width: int) -> Line:
        if (buyer := self._buyers.get(number)) is None:
            return [Span(self._tr("empty"), "dim")]
        return paint(naming(self._tr, N_("sold to {name}"), self._names, buyer, width), "dim")

    def _price(self, number: int, width: int, lit: bool) -> Line:
        tr, board, numbers = self._tr, self._board, self._board.rules.numbers
        if board.river[number].blocked:
            return paint(
                cell(tr("⚑ REVOLT ⚑"), width, align="centre"),
                "ink bold on_gold" if lit else "ink bold on_bad",
            )
        # A decree may set one seat's prices apart, so a buyer sees its own.
        buyer = self._frame.asked if board.phase == "buying" else None
        price = numbers.prices[number] if buyer is None else effects.prices(board, buyer)[number]
        on_sale = board.river[number].card and (buyer is None or price <= board.seats[buyer].wary)
        wary = tr.number(price) if width > 19 else short_wary(tr, price)
        doges = tr("◆{doges} doges", doges=numbers.slot_doges[number])
        if lit:
            return paint(cell(f"▸{wary} → {doges}", width, align="centre"), "ink bold on_gold")
        line = [
            Span(wary, "gold bold" if on_sale else "dim"),
            Span(" → ", "dim"),
            Span(doges, "" if on_sale else "dim"),
        ]
        return fit(line, width, "centre")
