"""A list that narrows as one types, with the whole of the entry under the cursor beside or below it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult

from tui.screens.page import Command, Page, title_bar
from tui.text.search import folded, holds, search_words
from tui.text.translator import Translator
from tui.widgets.fields import TextField
from tui.widgets.lines import UNWRAPPED, Line, Span, as_text, fit, highlight, indent, pad, rule, spread
from tui.widgets.menu import COPY_KEY, Choose, Press, option
from tui.widgets.panel import Panel

T = TypeVar("T")

# From this width up, the list and the entry stand side by side.
WIDE = 110


@dataclass(frozen=True, eq=False)
class ListItem(Generic[T]):
    """One item of a list. A search looks through its `words`, and `detail` draws it in a given width."""

    group: str
    label: Line
    note: Line
    words: str
    detail: Callable[[int], Sequence[Line]]
    value: T

    @cached_property
    def searched(self) -> str:
        return folded(self.words)


def _row(row: ListItem[Any] | str, width: int, has_cursor: bool, number: int) -> Line:
    if isinstance(row, str):
        return rule(width - 1, [Span(row, "gold bold")])
    return option(spread(row.label, [Span(" "), *row.note, Span(" ")], width - 2), has_cursor, Choose(number))


class SearchList(Page[T], Generic[T]):
    """A searchable list that closes with the value of the item chosen.

    With no `action` it is only for reading. With a `column`, it is that wide, and always beside the entry.
    """

    TAKES_DOUBLE_CLICKS = True

    def __init__(
        self,
        tr: Translator,
        title: str,
        items: Sequence[ListItem[T]],
        action: str = "",
        start: int = 0,
        column: int = 0,
    ) -> None:
        super().__init__(tr)
        self._heading, self._items, self._action = title, items, action
        self._field = TextField("", "", 40, blank=tr("type any words"), ground="on_raised")
        self._search, self._found = "", list(items)
        self._cursor, self._top, self._scroll = start, 0, 0
        self._column, self._has_more = column, False
        self._row = lru_cache(maxsize=128)(_row)
        self._detail = lru_cache(maxsize=8)(lambda item, width: item.detail(width))

    def show_result(self) -> None:
        self._detail.cache_clear()
        self.redraw()

    def compose(self) -> ComposeResult:
        yield title_bar(self._heading)
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        back = Command("escape", self.tr("Clear") if self._search else self.tr("Back"), self._back)
        copy = self.copy_commands(self._field)
        if self._found and not self._field.selected:
            copy = [Command(COPY_KEY, self.tr("Copy"), self._copy)]
        return [Command("enter", self._action or self.tr("Close"), self._choose), back, *copy]

    async def press(self, key: str, text: str | None) -> None:
        if key == "question_mark" and not self._search:
            self.close()
        elif self._field.press(key, text):
            if self._field.text != self._search:
                self._narrow(self._field.text)
        elif key in ("pageup", "shift+tab"):
            self._scroll -= 8
        elif key in ("pagedown", "tab"):
            self._scroll = self._scroll + 8 if self._has_more or key == "pagedown" else 0
        elif step := {"up": -1, "down": 1, "left": -8, "right": 8, "home": -(10**6), "end": 10**6}.get(key):
            self._go(self._cursor + step)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and clicked:
            self._choose() if pick.number == self._cursor and self._action else self._go(pick.number)

    def scroll_by(self, notches: int) -> None:
        self._go(self._cursor + notches)

    def _go(self, place: int) -> None:
        self._cursor, self._scroll = max(0, min(len(self._found) - 1, place)), 0

    def _narrow(self, search: str) -> None:
        """Keeps the items that match, and goes to one that begins with the search, as a rule's number."""
        wanted, self._search = search_words(search), search
        self._found = [item for item in self._items if all(word in item.searched for word in wanted)]
        firsts = (n for n, item in enumerate(self._found) if item.searched.split(maxsplit=1)[:1] == wanted)
        titled = (
            n for n, item in enumerate(self._found) if holds("".join(s.text for s in item.label), wanted)
        )
        self._go(next(chain(firsts, titled if self._column else ()), 0))

    def _choose(self) -> None:
        if self._found or not self._action:
            self.close(self._found[self._cursor].value if self._action else None)

    def _back(self) -> None:
        if self._search:
            self._field.text = ""
            self._narrow("")
        else:
            self.close()

    def _copy(self) -> None:
        self.copy(as_text(self._found[self._cursor].detail(UNWRAPPED)))

    def _draw(self, width: int, height: int) -> list[Line]:
        tr = self.tr
        typed = self._field.draw(min(42, width // 2), focused=True)
        count = [Span(tr("{n} of {all} ", n=len(self._found), all=len(self._items)), "dim")]
        search = spread([Span(f" {tr('Search:')} ", "gold"), *typed], count, width)
        if width < WIDE and not self._column:
            listed = self._list(width, (height - 1) * 2 // 5)
            return [search, *listed, *self._entry(width, height - 1 - len(listed))]
        left = self._column or width * 9 // 20
        both = zip(
            pad(self._list(left, height - 1), height - 1),
            pad(self._entry(width - left, height - 1), height - 1),
            strict=True,
        )
        return [search, *([*fit(one, left), *other] for one, other in both)]

    def _list(self, width: int, height: int) -> list[Line]:
        rows: list[ListItem[T] | str] = []
        for number, item in enumerate(self._found):
            if item.group != (self._found[number - 1].group if number else ""):
                rows.append(item.group)
            rows.append(item)
        if not rows:
            return [[Span(f" {self.tr('Nothing has those words.')}", "dim")]]
        at = rows.index(self._found[self._cursor])
        top = self._top = max(0, at - height + 2, min(self._top, at - 1, len(rows) - height))
        return [
            self._row(row, width, row is rows[at], 0 if isinstance(row, str) else self._found.index(row))
            for row in rows[top : top + height]
        ]

    def _entry(self, width: int, height: int) -> list[Line]:
        lines = self._detail(self._found[self._cursor], width - 2) if self._found else ()
        self._scroll = top = max(0, min(self._scroll, len(lines) - height + 1))
        self._has_more = top + height - 1 < len(lines)
        key = self.tr("Tab: more") if self._has_more else self.tr("Tab: to the top") if top else ""
        wanted = search_words(self._search)
        shown = (highlight(line, wanted, "ink on_gold") for line in lines[top : top + height - 1])
        return [rule(width, (), [Span(key, "gold", Press("tab"))] if key else [], "gold"), *indent(shown, 1)]
