"""The desk, at which a rule is drafted: checked as it is typed, and tried on the present position."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from textual.app import ComposeResult

from engine.errors import Problem
from engine.law import limits, vetting
from engine.law.gallery import Blank
from engine.law.language.errors import BadClause
from engine.law.state import Board, Cite
from engine.law.statutes import Bill, Text
from engine.values import Move
from tui.screens.dialogs.pager import Pager
from tui.screens.help.rulebook import contents
from tui.screens.law import texts
from tui.screens.page import Command, Page, title_bar
from tui.text.law import primer
from tui.text.law.flaws import OBJECTIONS, flaw_in_words
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.fields import Button, Field, Switch, TextField, Touch
from tui.widgets.lines import Line, Span, cell, indent, pad, paragraph, rule
from tui.widgets.panel import Panel

_LABEL = 22


@dataclass(frozen=True)
class Paper:
    """A draft as it stands. `name` is a new clan's. One that was `sent` may yet come back refused."""

    text: Text
    amends: int = 0
    name: str | None = None
    sent: bool = False


@dataclass(frozen=True)
class Brief:
    """What a desk is for. `move` makes the move of a paper, and each of the `ways` to send it may alter that.

    With no ways, it is only for drafting. `keep` is told of the paper when the desk closes, however it does.
    """

    title: str
    names: tuple[str, ...]
    board: Board
    seat: int
    move: Callable[[Paper], Move]
    ways: Mapping[str, Callable[[Move], Move]]
    keep: Callable[[Paper], None]
    float: Callable[[Paper], None] | None


class Desk(Page[Move]):
    """The editor for a rule. It starts on a template's blanks, if any, and can turn to the text itself."""

    TAKES_DOUBLE_CLICKS = True

    def __init__(
        self,
        tr: Translator,
        brief: Brief,
        paper: Paper,
        blanks: Mapping[str, Blank] | None = None,
        fill: Callable[[dict[str, int | str]], Text] | None = None,
    ) -> None:
        super().__init__(tr)
        self._brief, self._start, self._fill = brief, paper, fill
        self._clan_name = TextField(tr("The clan's name."), paper.name or "", limits.LONGEST_CLAN_NAME)
        self._blanks = {key: (blank, _field(tr, blank)) for key, blank in (blanks or {}).items()}
        self._prose = TextField(
            tr("What the rule says, in your own words."), paper.text.prose, limits.LONGEST_PROSE, rows=2
        )
        about = tr("Optional: what the program is to carry out. “Examples” shows how.")
        self._clauses = TextField(
            about,
            paper.text.clauses,
            limits.LONGEST_CLAUSES,
            rows=2,
            breaks=True,
            colour=lru_cache(maxsize=1)(self._colour),
        )
        self._ways = {
            Button(tr("Enter sends it as it stands."), label): way for label, way in brief.ways.items()
        }
        self._mend = Button(tr("Puts the suggestion in its place."), tr("Fix it"))
        self._edit = Button(tr("Change the prose or the clauses freely."), tr("Edit the text"))
        self._float = Button(tr("Shows the draft to the table, and commits you to nothing."), tr("Float it"))
        self._more = Button(tr("The whole of what it would do."), tr("Forecast"))
        self._help = Button(tr("The clause language, by example."), tr("Examples"))
        self._focus = self._fields()[0]
        self._notice = Span("")
        self._flaw = lru_cache(maxsize=2)(self._find_flaw)

    def compose(self) -> ComposeResult:
        yield title_bar(self._brief.title, self._brief.names[self._brief.seat])
        yield Panel(self._draw, "body")
        yield self.key_bar()

    def commands(self) -> Sequence[Command]:
        tr = self.tr
        enter = (
            tr("New line") if self._focus is self._clauses else tr("Do it") if self._on_button else tr("Next")
        )
        return (
            Command("tab", tr("Next"), lambda: self._step(1)),
            Command("enter", enter, self._enter),
            Command("escape", tr("Back, keeping the draft"), self.close),
            *self.copy_commands(self._focus),
        )

    def schedule(self, redraw: Callable[[], Awaitable[None]]) -> None:
        """Redraws once for a burst of keys, since trying a draft is slower than a fast typist."""
        self.call_later(redraw)

    def close(self, result: Move | None = None) -> None:
        self._brief.keep(replace(self._paper, sent=result is not None))
        super().close(result)

    async def press(self, key: str, text: str | None) -> None:
        field, self._notice = self._focus, Span("")
        if isinstance(field, TextField) and field.press(key, text):
            return
        steps = {"up": -1, "down": 1, "shift+tab": -1}
        if self._on_button:
            steps |= {"left": -1, "right": 1}
        if key in steps:
            self._step(steps[key])
        elif isinstance(field, Switch):
            field.press({"left": "minus", "right": "plus"}.get(key, key), text)

    async def paste(self, text: str) -> None:
        await super().paste(text.replace("\u00a0", " ") if self._focus is self._clauses else text)

    async def point(self, pick: Hashable, clicked: bool) -> None:
        if clicked and isinstance(pick, Touch):
            self._focus = pick.field
            await (self._enter() if self._on_button else self.press(pick.key, None))

    # The draft

    @property
    def _paper(self) -> Paper:
        text = Text(self._prose.text, self._clauses.text)
        if self._fill:
            text = self._fill({key: _answer(blank, field) for key, (blank, field) in self._blanks.items()})
        return replace(
            self._start, text=text, name=None if self._start.name is None else self._clan_name.text
        )

    def _bill(self, text: Text) -> Bill:
        bill = vetting.bill_of(
            self._brief.board, self._brief.seat, self._brief.move(replace(self._start, text=text))
        )
        assert bill
        return bill

    def _find_flaw(self, clauses: str) -> BadClause | None:
        bill = self._bill(Text("", clauses))
        try:
            vetting.check_clauses(self._brief.board, clauses, bill.clan, bill.rule)
        except BadClause as flaw:
            return flaw
        return None

    def _objection(self) -> str:
        """Why it cannot be sent, or nothing."""
        brief, paper = self._brief, self._paper
        if flaw := self._flaw(paper.text.clauses):
            return flaw_in_words(self.tr, flaw)
        if paper.amends and (old := self._replaced(self._bill(paper.text))) and old.text == paper.text:
            return self.tr(
                "That is what {rule} says already. Change something first.", rule=Cite(paper.amends)
            )
        try:
            vetting.vet(brief.board, brief.seat, brief.move(paper))
        except Problem as problem:
            return explain(self.tr, problem, OBJECTIONS)
        return ""

    def _colour(self, clauses: str) -> Sequence[str]:
        styles = list(texts.colours(clauses))
        if flaw := self._flaw(clauses):
            start = min(flaw.place.start, len(clauses) - 1)
            end = min(len(clauses), max(start + 1, flaw.place.end))
            styles[start:end] = ["ink underline on_bad"] * (end - start)
        return styles

    # Moving about

    def _fields(self) -> list[Field]:
        written = (
            [field for _, field in self._blanks.values()] if self._fill else [self._prose, self._clauses]
        )
        name = [] if self._start.name is None else [self._clan_name]
        return [*name, *written] or [*self._buttons()]

    def _buttons(self) -> list[Button]:
        flaw = None if self._fill else self._flaw(self._clauses.text)
        return [
            *([self._mend] if flaw and flaw.fix is not None else []),
            *self._ways,
            *([self._float] if self._brief.float else []),
            self._edit if self._fill else self._help,
            self._more,
        ]

    @property
    def _on_button(self) -> bool:
        return isinstance(self._focus, Button)

    def _step(self, by: int) -> None:
        order = list(dict.fromkeys((*self._fields(), *self._buttons())))
        self._focus = order[(order.index(self._focus) + by) % len(order)]
        if isinstance(self._focus, TextField):
            self._focus.select()

    async def _enter(self) -> None:
        tr, focus, paper = self.tr, self._focus, self._paper
        self._notice = Span("")
        if focus is self._clauses:
            focus.press("enter", None)
        elif not isinstance(focus, Button):
            self._step(1)
        elif focus is self._mend and (flaw := self._flaw(paper.text.clauses)):
            self._clauses.replace(*flaw.place, flaw.fix or "")
            self._focus = self._clauses
        elif focus is self._edit:
            self._prose.text, self._clauses.text = paper.text.prose, paper.text.clauses
            self._fill, self._focus = None, self._prose
        elif focus is self._help:
            self.app.push_screen(contents(tr, tr("The clause language"), primer.sections(tr)))
        elif focus is self._more:
            self.app.push_screen(Pager(tr, tr("What it would do"), lambda width: (self._in_full(width), 0)))
        elif not paper.text.prose.strip():
            self._notice, self._focus = (
                Span(tr("Say in prose what the rule does."), "bad bold"),
                self._fields()[0],
            )
        elif focus is self._float:
            await self._show_the_table(paper)
        elif self._objection():
            self._notice = Span(tr("It cannot be sent as it is."), "bad bold")
        else:
            self.close(self._ways[focus](self._brief.move(paper)))

    async def _show_the_table(self, paper: Paper) -> None:
        assert self._brief.float
        try:
            await asyncio.to_thread(self._brief.float, paper)
            self._notice = Span(self.tr("The draft is now in the talk."), "good bold")
        except Problem as problem:
            self._notice = Span(explain(self.tr, problem), "bad bold")

    # Drawing

    def _replaced(self, bill: Bill) -> Bill | None:
        old = self._brief.board.statutes.rule(bill.rule, bill.clan)
        return old.versions[-1].bill if old and old.text else None

    def _forecast(self, width: int) -> list[Line]:
        if objection := self._objection():
            return indent(paragraph(objection, width - 2, "bad bold"), 1)
        # The prose has no effect, so typing it need not try the clauses again.
        bill = self._bill(Text("…", self._paper.text.clauses))
        return texts.forecast_lines(self.tr, self._brief.names, self._brief.board, bill, width)

    def _in_full(self, width: int) -> list[Line]:
        bill = self._bill(self._paper.text)
        return [*texts.side_by_side(self.tr, bill, self._replaced(bill), width), *self._forecast(width)]

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, inner = self.tr, min(width, 120) - 2
        labelled: list[tuple[str, Field]] = []
        if self._start.name is not None:
            labelled.append((tr("Name"), self._clan_name))
        labelled += [(tr(blank.label), field) for blank, field in self._blanks.values() if self._fill]
        lines: list[Line] = [
            [*cell(label, _LABEL), *field.draw(30, field is self._focus)] for label, field in labelled
        ]
        room = height - len(lines) - 3
        if self._fill:
            bill = self._bill(self._paper.text)
            lines += texts.side_by_side(tr, bill, self._replaced(bill), inner, most=room - 6, key="")
        else:
            self._prose.rows, self._clauses.rows = max(1, room // 6), max(1, room * 2 // 5)
            for title, field in ((tr("Prose"), self._prose), (tr("Clauses"), self._clauses)):
                lines += [
                    [Span(title, "gold bold" if field is self._focus else "dim")],
                    *field.lines(inner, field is self._focus),
                ]
        room = height - len(lines) - 3
        foreseen = pad(texts.cut(self._forecast(inner), room, tr("… “Forecast” has the rest")), room)
        buttons = [
            span
            for each in self._buttons()
            for span in (*each.draw(each.width, each is self._focus), Span(" "))
        ]
        said = self._notice if self._notice.text else Span(self._focus.about, "dim")
        lines += [rule(inner, [Span(tr("What it would do"), "dim")]), *foreseen, buttons, [said]]
        return indent(lines, (width - inner) // 2)


def _field(tr: Translator, blank: Blank) -> Field:
    if blank.options:
        return Switch(tr("← and → change it."), [(each, tr(each)) for each in blank.options], blank.default)
    if isinstance(blank.default, int):
        return TextField(tr("Type a whole number."), str(blank.default), 6, only="0123456789")
    return TextField(tr("Type your own words."), blank.default, blank.high or limits.LONGEST_NAME - 10)


def _answer(blank: Blank, field: Field) -> int | str:
    if isinstance(field, Switch):
        return str(field.value)
    assert isinstance(field, TextField)
    return int(field.text or 0) if isinstance(blank.default, int) else field.text.strip() or blank.default
