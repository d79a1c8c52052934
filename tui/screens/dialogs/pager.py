"""A page of text that scrolls: the cards, the chronicle, a bill."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from textual.app import ComposeResult

from sync.table.view import View
from tui.screens.dialogs.search_list import ListItem, SearchList
from tui.screens.page import Command, Page, title_bar
from tui.text.background import RUNNER, in_thread
from tui.text.chronicle import Remark, chronicle
from tui.text.rulebook import Section
from tui.text.translator import Translator
from tui.text.wording import Wording
from tui.widgets.chronicle import remark_lines
from tui.widgets.lines import UNWRAPPED, Line, Span, as_text, centred, fit, pad, paragraph, rule
from tui.widgets.menu import COPY_KEY, Press
from tui.widgets.panel import Panel

WIDEST_TEXT = 96
_QUICK_REMARKS = 200

# Lays the text out for a width, and says which line to open at.
Layout = Callable[[int], tuple[list[Line], int]]


class Pager(Page[None]):
    """On a host, a text that `is_long` is laid out in a thread."""

    def __init__(self, tr: Translator, title: str, layout: Layout, is_long: bool = False) -> None:
        super().__init__(tr)
        self._heading, self._is_long = title, is_long
        self._layout, self._text = layout, lru_cache(maxsize=1)(layout)
        self._top: int | None = None
        self._width_ready, self._is_laying_out = 0, False

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        return Command("enter", self.tr("Close"), self.close), Command(COPY_KEY, self.tr("Copy"), self._copy)

    def show_result(self) -> None:
        if not self._is_long:
            self._text.cache_clear()
        self.redraw()

    async def _copy(self) -> None:
        """Asks which paragraph to copy, starting near the top of the screen."""

        def paragraphs() -> tuple[list[ListItem[str]], int]:
            texts = [text.lstrip("●· ") for line in self._layout(UNWRAPPED)[0] if (text := as_text([line]))]
            items = [ListItem("", [Span(each)], (), each, partial(paragraph, each), each) for each in texts]
            shown = self._text(min(self.size.width - 4, WIDEST_TEXT))[0]
            return items, len(items) * (self._top or 0) // max(1, len(shown))

        tr, (items, start) = self.tr, await in_thread(paragraphs) if self._is_long else paragraphs()
        choice = SearchList(tr, tr("Copy"), items, tr("Copy"), start)
        self.app.push_screen(choice, lambda text: self.copy(text) if text else None)

    async def press(self, key: str, text: str | None) -> None:
        if key in ("escape", "q", "question_mark", "c", "i"):
            self.close()
        page, far = self.size.height - 4, 10**9
        steps = {
            "up": -1,
            "down": 1,
            "pageup": -page,
            "pagedown": page,
            "space": page,
            "backspace": -page,
            "left": -page,
            "right": page,
            "home": -far,
            "end": far,
        }
        self._top = (self._top or 0) + steps.get(key, 0)

    def scroll_by(self, notches: int) -> None:
        self._top = (self._top or 0) + 3 * notches

    async def _lay_out(self, width: int) -> None:
        await in_thread(partial(self._text, width))
        self._width_ready, self._is_laying_out = width, False
        self.redraw()

    def _draw(self, width: int, height: int) -> list[Line]:
        inner, rows = min(width - 4, WIDEST_TEXT), height - 2
        if self._is_long and inner != self._width_ready and RUNNER.get():
            if not self._is_laying_out:
                self._is_laying_out = True
                self.run_worker(self._lay_out(inner))
            return centred([[Span(self.tr("Reading the record…"), "dim")]], width, height)
        lines, start = self._text(inner)
        top = self._top = max(0, min(start if self._top is None else self._top, len(lines) - rows))
        above = [Span(self.tr("↑ more"), "gold", Press("pageup"))] if top else []
        below = [Span(self.tr("↓ more"), "gold", Press("pagedown"))] if top + rows < len(lines) else []
        page = [fit(above, inner, "right"), *pad(lines[top:], rows), fit(below, inner, "right")]
        return [fit(fit(line, inner), width, "centre") for line in page]


def sections_pager(tr: Translator, title: str, sections: Sequence[Section]) -> Pager:
    def layout(width: int) -> tuple[list[Line], int]:
        lines: list[Line] = []
        for section in sections:
            lines.append(rule(width, [Span(section.title, "gold bold")]))
            lines += [*(line for text in section.paragraphs for line in paragraph(text, width)), ()]
        return lines[:-1], 0

    return Pager(tr, title, layout)


def chronicle_pager(
    wording: Wording[Any], view: View, seat: int | None, beside: Callable[[], Sequence[Remark]] = tuple
) -> Pager:
    """A pager of the chronicle, open at whatever has happened since the seat last moved."""
    tr, worded = wording.tr, cache(lambda: chronicle(wording, view, beside=beside()))
    since = view.step + 1 if seat is None else view.recap_from(seat)

    def layout(width: int) -> tuple[list[Line], int]:
        remarks = worded()
        old = [
            line for r in remarks if not r.is_since(since) for line in remark_lines(r, width, seat is None)
        ]
        new = [line for r in remarks if r.is_since(since) for line in remark_lines(r, width)]
        if seat is not None and old and new:
            caption = Span(
                " " + tr("Since {name} last moved", name=wording.names[seat]) + " ", "ink bold on_gold"
            )
            new.insert(0, rule(width, [caption], style="gold"))
        return [*old, *new], len(old)

    is_long = (
        len(view.ledger.record.talk) + sum(len(moment.events) for moment in view.history) > _QUICK_REMARKS
    )
    return Pager(tr, tr("The chronicle"), layout, is_long)
