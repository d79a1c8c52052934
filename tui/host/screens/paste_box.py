"""Waits for a turn file, which reaches a host only by being pasted."""

from collections.abc import Sequence

from textual.app import ComposeResult

from tui.host.visit import Visit
from tui.screens.page import Command, Page, title_bar
from tui.widgets.lines import Line, Span, indent, paragraph
from tui.widgets.panel import Panel


class PasteBox(Page[str]):
    """A page that closes with the pasted text. Any contact `card` has no borders, to be easily selected."""

    def __init__(self, visit: Visit, title: str, steps: Sequence[str], card: str = "") -> None:
        super().__init__(visit.app.tr)
        self._visit, self._heading, self._steps, self._card = visit, title, steps, card
        self._notice = ""

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr = self.tr
        copy = Command("c", tr("Copy the contact card"), self._copy)
        leave = Command("p", tr("Print it and leave"), self._print)
        back = Command("escape", tr("Back"), self.close)
        return [copy, leave, back] if self._card else [back]

    async def paste(self, text: str) -> None:
        self.close(text)

    def _copy(self) -> None:
        self.app.copy_to_clipboard(self._card)
        self._notice = self.tr("Copied, if your terminal allows it. Otherwise hold Shift and select it.")

    def _print(self) -> None:
        self._visit.leave(
            self.tr("Hand your seats to this contact card, and then connect again:") + f"\n{self._card}"
        )

    def _draw(self, width: int, height: int) -> list[Line]:
        first, *rest = (indent(paragraph(each, width - 2), 1) for each in self._steps)
        card = [*paragraph(self._card, width, "gold"), ()] if self._card else []
        later = [line for step in rest for line in (*step, ())]
        return [(), *first, (), *card, *later, [Span(f" {self._notice}", "good")]]
