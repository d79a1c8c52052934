"""The desk, at which a rule is drafted: checked as it is typed, and tried on the present position."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from dataclasses import replace

from textual.app import ComposeResult

from engine.errors import Problem
from engine.law import limits
from engine.law.gallery import Blank
from engine.law.statutes import Text
from engine.values import Move
from tui.screens.dialogs.pager import Pager
from tui.screens.help.rulebook import contents
from tui.screens.law import texts
from tui.screens.law.builder import ClauseBuilder
from tui.screens.law.paper import Brief, Paper, answer_in, field_for
from tui.screens.law.proof import Check, Proof
from tui.screens.law.suggestions import Suggested, Suggestions
from tui.screens.page import Command, Page, title_bar
from tui.text.background import Unready
from tui.text.law import primer
from tui.text.law.writing.completion import Completion
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.fields import Button, Field, Switch, TextField, Touch
from tui.widgets.lines import Line, Span, cell, indent, pad, rule
from tui.widgets.panel import Panel

_LABEL, _PADDING, _NARROWEST = 22, 3, 78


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
        self._proof = Proof(tr, brief, paper)
        self._clan_name = TextField(tr("The clan's name."), paper.name or "", limits.LONGEST_CLAN_NAME)
        self._blanks = {key: (blank, field_for(tr, blank)) for key, blank in (blanks or {}).items()}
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
            colour=self._proof.colours,
        )
        self._ways = {
            Button(tr("Enter sends it as it stands."), label): way for label, way in brief.ways.items()
        }
        self._suggestions = Suggestions(self._clauses, self._completions)
        self._width = _NARROWEST
        self._build = Button(
            tr("Adds a clause that you build from menus, in your own language."), tr("Menus")
        )
        self._mend = Button(tr("Puts the suggestion in its place."), tr("Fix it"))
        self._edit = Button(tr("Change the prose or the clauses freely."), tr("Edit the text"))
        self._float = Button(tr("Shows the draft to the table, and commits you to nothing."), tr("Float it"))
        self._more = Button(tr("The whole of what it would do."), tr("Forecast"))
        self._help = Button(tr("The clause language, by example."), tr("Examples"))
        self._focus: Field = self._more
        self._focus = self._fields()[0]
        self._notice = Span("")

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

    def show_result(self) -> None:
        shown = self._proof.colours(self._clauses.text)
        self._check()
        if self._proof.colours(self._clauses.text) != shown:
            self._clauses.recolour()
        self.redraw()

    def on_unmount(self) -> None:
        # The connection to a host may have dropped.
        if not self.is_closed:
            self._brief.keep(self._paper)

    def close(self, result: Move | None = None) -> None:
        self._brief.keep(replace(self._paper, sent=result is not None))
        super().close(result)

    async def press(self, key: str, text: str | None) -> None:
        field, self._notice = self._focus, Span("")
        if field is self._clauses and self._suggestions.press(key):
            return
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
        if clicked and isinstance(pick, Suggested):
            self._suggestions.take(pick.completion)
        elif clicked and isinstance(pick, Touch):
            self._focus = pick.field
            await (self._enter() if self._on_button else self.press(pick.key, None))

    # The draft

    def add_clause(self, clause: str | None) -> None:
        """Adds a clause from the menus. Until the player writes some prose, it is the reading."""
        if not clause:
            return
        written = self._clauses.text
        self._clauses.text = self._proof.site(written).with_clause(clause)
        if self._prose.text.strip() in ("", self._proof.as_prose(written)):
            self._prose.text = self._proof.as_prose(self._clauses.text)
        self._focus = self._buttons()[0] if self._start.name is None else self._clan_name

    @property
    def _paper(self) -> Paper:
        text = Text(self._prose.text, self._clauses.text)
        if self._fill:
            text = self._fill({key: answer_in(blank, field) for key, (blank, field) in self._blanks.items()})
        return replace(
            self._start, text=text, name=None if self._start.name is None else self._clan_name.text
        )

    def _check(self) -> Check | Unready:
        caret = self._suggestions.caret if self._focus is self._clauses else None
        return self._proof.check(self._paper, caret, self._width)

    def _completions(self) -> Sequence[Completion]:
        return () if isinstance(check := self._check(), Unready) else check.completions

    # Moving about

    def _fields(self) -> list[Field]:
        written = (
            [field for _, field in self._blanks.values()] if self._fill else [self._prose, self._clauses]
        )
        name = [] if self._start.name is None else [self._clan_name]
        return [*name, *written] or [*self._buttons()]

    def _buttons(self) -> list[Button]:
        self._check()
        is_mendable = not self._fill and self._proof.last.fix is not None
        return [
            *([self._mend] if is_mendable or self._focus is self._mend else []),
            *self._ways,
            *([self._float] if self._brief.float else []),
            *([self._edit] if self._fill else [self._build, self._help]),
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
            self._clauses.break_line()
            return
        if not isinstance(focus, Button):
            self._step(1)
            return
        check = await asyncio.to_thread(self._proof.check_now, paper, self._width)
        if focus is self._mend:
            if check.place and check.fix is not None:
                self._clauses.replace(*check.place, check.fix)
            self._focus = self._clauses
        elif focus is self._edit:
            self._prose.text, self._clauses.text = paper.text.prose, paper.text.clauses
            self._fill, self._focus = None, self._prose
        elif focus is self._build and check.place:
            self._notice = Span(tr("Mend or delete the clauses that are here first."), "bad bold")
        elif focus is self._build:
            site = self._proof.site(paper.text.clauses)
            self.app.push_screen(ClauseBuilder(tr, site), self.add_clause)
        elif focus is self._help:
            self.app.push_screen(contents(tr, tr("The clause language"), primer.sections(tr)))
        elif focus is self._more:
            self.app.push_screen(
                Pager(tr, tr("What it would do"), lambda width: (self._proof.in_full(paper, width), 0))
            )
        elif not paper.text.prose.strip():
            self._notice, self._focus = (
                Span(tr("Say in prose what the rule does."), "bad bold"),
                self._fields()[0],
            )
        elif focus is self._float:
            await self._show_the_table(paper)
        elif check.objection:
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

    def _button_row(self, width: int) -> Line:
        """Draws the buttons. If they would not fit, all but the one in focus lose their padding."""
        buttons, row = self._buttons(), list[Span]()
        is_tight = sum(each.width + 1 for each in buttons) > width
        for each in buttons:
            is_focused = each is self._focus
            row += [
                *each.draw(each.width - (_PADDING if is_tight and not is_focused else 0), is_focused),
                Span(" "),
            ]
        return row

    def _draw(self, width: int, height: int) -> list[Line]:
        tr, paper, inner = self.tr, self._paper, min(width, 120) - 2
        self._width = inner
        check = self._check()
        labelled: list[tuple[str, Field]] = []
        if self._start.name is not None:
            labelled.append((tr("Name"), self._clan_name))
        labelled += [(tr(blank.label), field) for blank, field in self._blanks.values() if self._fill]
        lines: list[Line] = [
            [*cell(label, _LABEL), *field.draw(30, field is self._focus)] for label, field in labelled
        ]
        room = height - len(lines) - 3
        if self._fill:
            lines += self._proof.side_by_side(paper.text, inner, most=room - 6)
        else:
            self._prose.rows, self._clauses.rows = max(1, room // 6), max(1, room // 4)
            for title, field in ((tr("Prose"), self._prose), (tr("Clauses"), self._clauses)):
                lines += [
                    [Span(title, "gold bold" if field is self._focus else "dim")],
                    *field.lines(inner, field is self._focus),
                ]
            lines.append(self._suggestions.draw(inner) if self._focus is self._clauses else ())
            lines += self._proof.reading(inner, height - len(lines) - 3)
        room = height - len(lines) - 3
        foreseen = pad(
            texts.cut(self._proof.forecast(paper, check, inner), room, tr("… “Forecast” has the rest")), room
        )
        about = self._focus.about
        if self._focus is self._clauses and self._suggestions.offered:
            about = tr("→ takes the first suggestion, and Ctrl+N goes to the next.")
        said = self._notice if self._notice.text else Span(about, "dim")
        lines += [
            rule(inner, [Span(tr("What it would do"), "dim")]),
            *foreseen,
            self._button_row(inner),
            [said],
        ]
        return indent(lines, (width - inner) // 2)
