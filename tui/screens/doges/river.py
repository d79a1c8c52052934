"""The river: four cards afloat, each over its price."""

from collections.abc import Sequence
from functools import lru_cache

from engine.doges import effects
from engine.doges.rules import SLOTS, Card, Effect
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.text.doges.cards import flavour
from tui.text.doges.effects import brief, mark, short_wary
from tui.text.doges.position import titled
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, beside, cell, fit, pad, paint, paragraph, rule
from tui.widgets.questions import Mark


def tab(effect: Effect) -> Span:
    return Span(mark(effect), "paper bold on_green" if effect.common else "paper bold on_crimson")


@lru_cache(maxsize=256)
def effect_brief(tr: Translator, effect: Effect, target: str | None = None) -> Line:
    """An effect on one line, for a dark ground."""
    return [
        Span(f"{mark(effect)} ", "good" if effect.common else "bad"),
        Span(tr.commas(brief(tr, effect, target))),
    ]


def draw(tr: Translator, frame: BoardFrame[Board], width: int, rows: int) -> list[Line]:
    """Draws the river: names and prices in 2 rows, the effects too in 6, and whole cards in 10 or 13."""
    board = frame.board
    column = min((width + 1) // SLOTS - 1, 30)
    cards = beside([_slot(tr, frame, number, column, rows) for number in range(SLOTS)], column, gap=1)
    lines: list[Line] = [fit(line, width, "centre") for line in cards]
    if rows < 10:
        return lines
    deck = tr("deck {deck} · discards {discards}", deck=len(board.deck), discards=len(board.discards))
    waves = Span(("≈~≈≈ ◂ ≈≈~" * width)[:width], "water")
    return [rule(width, [Span(tr("The river"), "gold bold")], [Span(deck, "dim")]), *lines, [waves]]


def _slot(tr: Translator, frame: BoardFrame[Board], number: int, width: int, rows: int) -> list[Line]:
    board, slot = frame.board, frame.board.river[number]
    marks = {Mark("slot", number), Mark("slots", number)}
    pick, lit = next(iter(marks & frame.candidates), None), bool(marks & frame.focus)
    crown = slot.card is not None and board.rules.card[slot.card].crown
    colour = (
        "gold"
        if lit
        else "stone"
        if slot.blocked
        else "black"
        if crown
        else "crimson"
        if slot.card
        else "panel"
    )
    name = (
        titled(tr, board, slot.card) if slot.card else tr("empty") if board.phase == "river" else tr("sold")
    )
    ink = (
        "ink bold" if lit else "gold bold" if crown else "paper bold" if slot.card or slot.blocked else "dim"
    )
    lines: list[Line] = [paint(cell(name, width, align="centre"), f"{ink} on_{colour}")]
    if rows >= 6:
        lines += _effects(tr, board.rules.card[slot.card] if slot.card else None, slot.blocked, width)
    ground = "panel" if not slot.card else "stone" if slot.blocked else "vellum"
    if rows >= 13:
        quip = paragraph(flavour(tr, slot.card or ""), width - 2, "italic", most=3) if slot.card else []
        shade = "paper" if slot.blocked else "faded"
        lines += [
            paint(fit(line, width, "centre"), f"{shade} on_{ground}")
            for line in pad([(), *quip] if len(quip) < 3 else quip, 3)
        ]
    if rows >= 10:
        lines = [[Span("▄" * width, colour)], *lines, [Span("▀" * width, ground)]]
    return [paint(line, pick=pick) for line in (*lines, _price(tr, frame, number, width, lit))]


@lru_cache(maxsize=256)
def _effects(tr: Translator, card: Card | None, blocked: bool, width: int) -> Sequence[Line]:
    if card is None:
        return [[Span(" " * width, "on_panel")]] * 4
    lines: list[Line] = []
    gap = " " if width > 19 else ""
    for effect, ground in zip(card.effects, ("paper", "vellum"), strict=True):
        flag, under = tab(effect), "paper on_stone" if blocked else f"ink on_{ground}"
        for row, text in enumerate([*brief(tr, effect), ""][:2]):
            lines.append(
                [flag._replace(text=" ") if row else flag, *paint(cell(gap + text, width - 1), under)]
            )
    return lines


def _price(tr: Translator, frame: BoardFrame[Board], number: int, width: int, lit: bool) -> Line:
    board, numbers = frame.board, frame.board.rules.numbers
    # A decree may set one seat's prices apart, so a buyer sees its own.
    buyer = frame.asked if board.phase == "buying" else None
    price = numbers.prices[number] if buyer is None else effects.prices(board, buyer)[number]
    if board.river[number].blocked:
        return paint(
            cell(tr("⚑ REVOLT ⚑"), width, align="centre"), "ink bold on_gold" if lit else "ink bold on_bad"
        )
    out_of_reach = buyer is not None and price > board.seats[buyer].wary
    tone = "dim" if out_of_reach or not board.river[number].card else "gold bold"
    wary = tr.number(price) if width > 19 else short_wary(tr, price)
    doges = tr("◆{doges} doges", doges=numbers.slot_doges[number])
    wary = f"▸{wary}" if lit else wary
    line = [Span(wary, tone), Span(" → ", "dim"), Span(doges, "dim" if tone == "dim" else "")]
    return paint(fit(line, width, "centre"), "on_raised" if lit else "")
