"""A message, with a few answers to choose from."""

from collections.abc import Hashable, Sequence

from textual.app import ComposeResult

from tui.screens.base import Command, Page
from tui.text.translator import Translator
from tui.text.wording import Label
from tui.widgets.lines import Line, Span, box, centred, indent, paragraph
from tui.widgets.menu import Choose, Menu
from tui.widgets.panel import Panel


class Dialog(Page[int]):
    """Closes with the number of the answer, or None."""

    def __init__(self, tr: Translator, title: str, text: str, answers: Sequence[str] = ()) -> None:
        super().__init__(tr)
        self._heading, self._text = title, text
        self._menu = Menu([Label(answer) for answer in answers or [tr("OK")]])

    def compose(self) -> ComposeResult:
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (
            Command("enter", self.tr("Choose"), lambda: self.close(self._menu.cursor)),
            Command("escape", self.tr("Back"), self.close),
        )

    async def press(self, key: str, text: str | None) -> None:
        if (number := self._menu.numbered(key)) is not None:
            self.close(number)
        self._menu.steer(key)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose):
            self._menu.cursor = pick.number
            if clicked:
                self.close(pick.number)

    def _draw(self, width: int, height: int) -> list[Line]:
        inner = min(width, 68) - 6
        body = [(), *paragraph(self._text, inner), (), *self._menu.draw(inner, height // 2), ()]
        return centred(
            box(indent(body, 2), inner + 6, [Span(self._heading, "gold bold")], style="gold"), width, height
        )
