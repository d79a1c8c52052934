"""Composing a move out of turn."""

from collections.abc import Callable, Hashable, Sequence

from textual.app import ComposeResult

from engine.drafts import Draft
from tui.screens.base import Command, Page, title_bar
from tui.text.translator import Translator
from tui.widgets.composer import Composer
from tui.widgets.lines import Line
from tui.widgets.panel import Panel

Exhibit = Callable[[int, int], Sequence[Line]]


class AsidePage(Page[Draft]):
    def __init__(self, tr: Translator, title: str, composer: Composer, exhibit: Exhibit, rows: int) -> None:
        super().__init__(tr)
        self._heading, self._composer, self._exhibit, self._rows = title, composer, exhibit, rows

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._exhibit, "body")
        yield (composer := Panel(self._composer.draw, "composer"))
        composer.styles.height = self._rows
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return (Command("escape", self.tr("Back"), self._back),)

    async def press(self, key: str, text: str | None) -> None:
        self._take(self._composer.press(key, text))

    async def point(self, pick: Hashable, clicked: bool) -> None:
        self._take(self._composer.point(pick, clicked))

    def _back(self) -> None:
        if self._composer.can_go_back:
            self._composer.press("escape")
        else:
            self.close()

    def _take(self, draft: Draft | None) -> None:
        if draft:
            self.close(draft)
