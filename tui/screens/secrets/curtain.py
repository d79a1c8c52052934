"""The curtain: an opaque screen that holds nothing of the game but a seat's name."""

import asyncio
from collections.abc import Sequence
from time import monotonic

from textual.app import ComposeResult

from engine.errors import Problem
from sync.any_table import AnyTable
from sync.table import LONGEST_PIN
from tui.screens.page import Command, Page
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, box, fit, paint, paragraph
from tui.widgets.menu import button
from tui.widgets.palette import seat_colour
from tui.widgets.panel import Panel

_SIGN = 46
# An Enter this soon after the last is a key held down, probably by the player before.
REPEAT_SECONDS = 0.15


class Curtain(Page[bool]):
    """Hides the game while the keyboard changes hands. It closes with True once the player lifts it.

    With no `seat` it names nobody, and anyone may lift it.
    """

    def __init__(self, tr: Translator, table: AnyTable, seat: int | None, purpose: str) -> None:
        super().__init__(tr)
        self._table, self._seat, self._purpose = table, seat, purpose
        self._pin = self._new_field()
        self._complaint = ""
        self._last_enter = monotonic()

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body", "on_velvet")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (
            Command("enter", self.tr("Lift the curtain"), self._lift),
            Command("escape", self.tr("Back to the board"), self.close),
        )

    async def press(self, key: str, text: str | None) -> None:
        self._pin.press(key, text)

    @staticmethod
    def _new_field() -> TextField:
        """Each try has a field of its own, so that undo cannot bring back the last."""
        return TextField("", "", LONGEST_PIN, masked=True, ground="on_raised")

    async def _lift(self) -> None:
        earlier, self._last_enter = self._last_enter, monotonic()
        if not self._pin.text and self._last_enter - earlier < REPEAT_SECONDS:
            return
        pin, self._pin = self._pin.text, self._new_field()
        try:
            if self._seat is not None:
                await asyncio.to_thread(self._table.check_pin, self._seat, pin)
        except Problem as problem:
            self._complaint = explain(self.tr, problem)
        else:
            self.close(True)

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, seat = self.tr, self._seat
        if seat is None:
            who, lift = Span(tr("one player alone"), "gold bold"), tr("Nobody else is looking")
        else:
            who = Span(self._table.names[seat], f"{seat_colour(seat)} bold")
            lift = tr("I am {name}", name=self._table.names[seat])
        pin: list[Line] = []
        if seat is not None and self._table.has_pin(seat):
            field = self._pin.draw(16, focused=True)
            pin = [[Span(tr("Type your PIN") + " "), *field], [Span(self._complaint, "bad bold")]]
        words: list[Line] = [
            (),
            [Span(tr("Pass the keyboard to"))],
            [who],
            (),
            *paragraph(self._purpose, _SIGN - 6, "dim"),
            (),
            *pin,
            [button(lift, "enter")],
            (),
        ]
        sign = [
            paint(line, "on_night")
            for line in box((fit(w, _SIGN - 2, "centre") for w in words), _SIGN, style="gold")
        ]
        top, left = (height - len(sign)) // 2, (width - _SIGN) // 2
        rows = [_folds(0, width) for _ in range(height)]
        for y, line in enumerate(sign):
            if 0 <= top + y < height:
                rows[top + y] = [*_folds(0, left), *line, *_folds(left + _SIGN, width)]
        return [[Span("▀" * width, "gold")], *rows[1:]]


def _folds(start: int, end: int) -> Line:
    return [Span(" ", "on_fold" if x % 7 in (2, 3, 4) else "") for x in range(start, end)]
