"""The page that builds a clause from menus, and reads it back as it grows."""

import asyncio
from collections.abc import Hashable, Sequence
from unicodedata import normalize

from textual.app import ComposeResult

from tui.screens.law import texts
from tui.screens.page import Command, Page, title_bar
from tui.text.law.flaws import flaw_in_words
from tui.text.law.writing.building import Building, Choice, Site
from tui.text.search import holds, search_words
from tui.text.translator import Translator
from tui.widgets.fields import TextField
from tui.widgets.lines import Line, Span, beside, box, fit, indent, pad, paragraph, spread
from tui.widgets.menu import Choose, option
from tui.widgets.panel import Panel

_WIDEST = 110
_FEWEST_ROWS = 3
_LONGEST_WORDS = 120


class ClauseBuilder(Page[str]):
    """Asks for one part of a clause after another, and closes with the clause."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(self, tr: Translator, site: Site) -> None:
        super().__init__(tr)
        self._field = TextField("", "", _LONGEST_WORDS, ground="on_raised")
        # Each earlier step, and where its cursor was.
        self._earlier: list[tuple[Building, int]] = []
        self._found: list[Choice] = []
        self._rows, self._cursor, self._complaint = 1, 0, ""
        self._building, self._choices = Building(site), list[Choice]()

    async def on_mount(self) -> None:
        await self._show(self._building)
        self.redraw()

    def compose(self) -> ComposeResult:
        yield title_bar(self.tr("Build a clause"))
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr = self.tr
        back = tr("Clear") if self._field.text else tr("Back a step") if self._earlier else tr("Back")
        return Command("enter", tr("Choose"), self._choose), Command("escape", back, self._back)

    async def press(self, key: str, text: str | None) -> None:
        before = self._field.text
        steps = {"up": -1, "down": 1, "shift+tab": -1, "tab": 1, "left": -self._rows, "right": self._rows}
        if self._field.press(key, text):
            if self._field.text != before:
                await self._narrow(self._field.text)
        elif key in steps:
            self.scroll_by(steps[key])

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if isinstance(pick, Choose) and pick.number < len(self._found):
            self._cursor = pick.number
            if clicked:
                await self._choose()

    def scroll_by(self, notches: int) -> None:
        self._cursor = max(0, min(len(self._found) - 1, self._cursor + notches))

    async def _show(self, building: Building, cursor: int = 0) -> None:
        # Each choice is checked with all that is written already, which may be long.
        self._building, self._choices = building, await asyncio.to_thread(building.choices, self.tr)
        self._field.text = ""
        await self._narrow("")
        self.scroll_by(cursor)

    async def _narrow(self, typed: str) -> None:
        """Offers what was typed, if the step takes a number or words, and otherwise searches the menu."""
        tr, menu = self.tr, self._building.menu
        assert menu
        self._cursor, self._complaint, typed = 0, "", typed.strip()
        if not (menu.typed and typed):
            self._found = [each for each in self._choices if holds(each.label, search_words(typed))]
            if (digits := normalize("NFKC", typed)).isascii() and digits.isdecimal():
                self._found = await asyncio.to_thread(self._building.with_number, tr, digits) + self._found
            self._complaint = tr("Nothing has those words.") if typed and not self._found else ""
            return
        self._found = []
        if menu.typed == "number":
            typed = normalize("NFKC", typed)
        if menu.typed == "number" and not (typed.isascii() and typed.isdecimal()):
            self._complaint = tr("Type a whole number.")
        elif flaw := await asyncio.to_thread(getattr, then := self._building.typed(typed), "flaw"):
            self._complaint = flaw_in_words(tr, flaw)
        else:
            self._found = [Choice(typed, then)]

    async def _choose(self) -> None:
        if not self._found:
            return
        then = self._found[self._cursor].then
        if then.menu:
            self._earlier.append((self._building, 0 if self._field.text else self._cursor))
            await self._show(then)
        else:
            self.close(then.clause())

    async def _back(self) -> None:
        if self._field.text:
            await self._show(self._building)
        elif self._earlier:
            await self._show(*self._earlier.pop())
        else:
            self.close()

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, menu, inner = self.tr, self._building.menu, min(width, _WIDEST) - 2
        assert menu
        shown = self._found[self._cursor].then if self._found else self._building
        reading = texts.rows_lines(tr, shown.reading(tr), inner - 4)[-(height // 2 - 2) :]
        rows = max(len(reading), _FEWEST_ROWS, height // 6)
        title = [Span(tr("The clause so far"), "dim")]
        hints = {"": tr("Search:"), "number": tr("Or type one:")}
        question = [Span(f" {tr(menu.question)}", "gold bold")]
        field = [Span(f" {hints.get(menu.typed, '')} ", "dim"), *self._field.draw(inner // 4, focused=True)]
        lines = [*box(indent(pad(reading, rows), 1), inner, title), ()]
        if menu.entries:
            lines += [spread(question, field, inner), ()]
            lines += self._options(inner, height - len(lines)) if self._found else []
        else:
            about = [Span(f" {tr('Type it in any language, and press Enter.')}", "dim")]
            lines += [question, (), [Span(" "), *self._field.draw(inner - 2, focused=True)], about, ()]
        lines += indent(paragraph(self._complaint, inner - 2, "bad bold"), 1)
        return indent(lines, (width - inner) // 2)

    def _options(self, width: int, height: int) -> list[Line]:
        """Draws the menu, in two columns if it is long, and a page at a time if it is longer."""
        found = self._found
        across = 1 if len(found) <= height else 2
        fits = len(found) <= across * height
        self._rows = rows = -(-len(found) // across) if fits else max(1, height - 1)
        first, cells = self._cursor - self._cursor % (rows * across), width // across
        lines = [
            option(fit([Span(f" {each.label}")], cells - 2), number == self._cursor, Choose(number))
            for number, each in enumerate(found)
        ][first : first + rows * across]
        columns = beside([lines[at : at + rows] for at in range(0, len(lines), rows)], cells)
        place = Span(f"{self.tr('{n} of {all} ', n=self._cursor + 1, all=len(found))}▾", "dim")
        return columns if fits else [*pad(columns, rows), spread([], [place], width)]
