"""Each seat's purse, doges, seals, half-moons, wheel of heresy and hand: as a table, or as mats."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len

from engine.doges.effects import hand_limit
from engine.doges.state import Board
from tui.screens.board.board_view import BoardFrame
from tui.text.doges.effects import amount
from tui.text.doges.position import titled
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, beside, box, cell, fit, pad, paint, spread
from tui.widgets.palette import seat_colour
from tui.widgets.questions import Mark

NARROWEST_MAT, MAT_HEIGHT = 20, 8
# The six wedges of a wheel, clockwise from the top left.
_WEDGES = "◢▲◣◤▼◥"


@dataclass(frozen=True)
class Seats:
    tr: Translator
    names: Sequence[str]
    bots: Sequence[bool]
    frame: BoardFrame[Board]

    def table(self, width: int) -> list[Line]:
        tr, board = self.tr, self.frame.board
        name_width = max(8, min(max(map(cell_len, self.names)), width // 6))
        headings = ((tr("seals"), 6), (tr("doges"), 6), (tr("wary"), 8))
        head = [
            *cell("", name_width + 5),
            *(span for text, size in headings for span in cell(text, size, align="right")),
            *cell("  " + tr("moons"), 8),
            *cell(tr("heresy"), board.rules.numbers.wheel),
            Span(" " + tr("hand")),
        ]
        lines: list[Line] = [paint(fit(head, width), "dim on_panel")]
        for number, seat in enumerate(board.seats):
            due = number in self.frame.due
            row = [
                Span("▸" if due else " ", "gold bold"),
                *cell(self.names[number], name_width, f"{seat_colour(number)} bold"),
                *cell(" " + tr("1st") if number == board.first else " ", 4, "dim"),
                *cell(f"✦{seat.seals}", 6, self._tone(number, "seals", "gold bold"), "right"),
                *cell(f"◆{seat.doges}", 6, self._tone(number, "doges"), "right"),
                *cell(tr.number(seat.wary), 8, self._tone(number, "wary"), "right"),
                *fit([Span("  "), *self._moons(number)], 8),
                Span("▲" * seat.wedges, "bad"),
                Span("·" * (board.rules.numbers.wheel - seat.wedges) + " ", "line"),
                self._limit(number),
                *(span for card in self._hand(number) for span in (Span(" "), card, Span(" "))),
            ]
            lines.append(paint(fit(row, width), "on_raised" if due else ""))
        return lines

    def mats_height(self, width: int) -> int:
        return MAT_HEIGHT * (1 if self._across(width) == len(self.names) else 2)

    def _across(self, width: int) -> int:
        count = len(self.names)
        return count if width // count >= NARROWEST_MAT else -(-count // 2)

    def mats(self, width: int) -> list[Line]:
        count, across = len(self.names), self._across(width)
        column = min(width // across, 30)
        mats = [self._mat(number, column) for number in range(count)]
        rows = (beside(mats[start : start + across], column) for start in range(0, count, across))
        return [fit(line, width, "centre") for row in rows for line in row]

    def _mat(self, number: int, width: int) -> list[Line]:
        tr, board = self.tr, self.frame.board
        seat, due, inner = board.seats[number], number in self.frame.due, width - 2
        upper, lower = self._wheel(seat.wedges)
        count = f"{seat.wedges}/{board.rules.numbers.wheel}"
        heresy = Span(f"{tr('heresy')} {count}" if inner > 22 else count, "bad" if seat.wedges else "dim")
        hand = self._hand(number)
        if len(hand) > 2:
            hand[1] = Span(tr("and {n} more", n=len(hand) - 1), "dim")
        lines: list[Line] = [
            spread(
                [Span("✦ " + amount(tr, "seals", seat.seals), self._tone(number, "seals", "gold bold"))],
                upper,
                inner,
            ),
            spread([Span("◆ " + amount(tr, "doges", seat.doges), self._tone(number, "doges"))], lower, inner),
            spread([Span(amount(tr, "wary", seat.wary), self._tone(number, "wary"))], [heresy], inner),
            spread(self._moons(number), [Span(tr("hand") + " ", "dim"), self._limit(number)], inner),
            *pad([[card] for card in hand], 2),
        ]
        colour = seat_colour(number)
        name = self.names[number]
        title = [Span(f"▸{name}", f"ink bold on_{colour}") if due else Span(name, f"{colour} bold")]
        traits = [tr("scholar")] if seat.scholar else []
        if self.bots[number]:
            traits.append(tr("bot"))
        foot = [Span(" · ".join(traits), "dim")] if traits else []
        corner = [Span(tr("1st"), "gold")] if number == board.first else []
        return box(lines, width, title, corner, foot, colour if due else "line")

    def _wheel(self, wedges: int) -> tuple[list[Span], list[Span]]:
        filled = -(-wedges * len(_WEDGES) // self.frame.board.rules.numbers.wheel)
        spans = [Span(glyph, "bad" if n < filled else "line") for n, glyph in enumerate(_WEDGES)]
        return spans[:3], spans[:2:-1]

    def _moons(self, number: int) -> list[Span]:
        seat = self.frame.board.seats[number]
        if not seat.present:
            return [Span(self.tr("away"), "bad")]
        return [Span("◐ " * (seat.moons - seat.spent)), Span("· " * seat.spent, "dim")]

    def _limit(self, number: int) -> Span:
        held, limit = len(self.frame.board.seats[number].hand), hand_limit(self.frame.board, number)
        return Span(f"{held}/{limit}", "bad" if held > limit else "dim")

    def _hand(self, number: int) -> list[Span]:
        spans = []
        for card in self.frame.board.seats[number].hand:
            marks = {Mark("card", card), Mark("cards", card)}
            style = "ink bold on_gold" if marks & self.frame.focus else "ink on_vellum"
            spans.append(
                Span(
                    titled(self.tr, self.frame.board, card),
                    style,
                    next(iter(marks & self.frame.candidates), None),
                )
            )
        return spans

    def _tone(self, number: int, holding: str, steady: str = "") -> str:
        """The style of a holding, which stands out in playback if it has just changed."""
        now, before = (
            getattr(board.seats[number], holding) for board in (self.frame.board, self.frame.before)
        )
        return steady if now == before else "good bold" if now > before else "bad bold"
