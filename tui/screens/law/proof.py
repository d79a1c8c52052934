"""What the desk says of a draft: its flaw, its reading and its forecast."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from engine.errors import Problem
from engine.law import limits, vetting
from engine.law.language.errors import BadClause
from engine.law.state import Cite
from engine.law.statutes import Bill, Text
from tui.screens.law import texts
from tui.screens.law.paper import Brief, Paper
from tui.text.law.flaws import OBJECTIONS, flaw_in_words
from tui.text.law.reading.clauses import read
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.phrases import run_together
from tui.text.law.writing.building import Site
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, indent, paragraph, rule

_FORECAST_ROWS = 4


class Proof:
    """Judges each text that a paper takes on, from the one that it has at the `start`."""

    def __init__(self, tr: Translator, brief: Brief, start: Paper) -> None:
        self._tr, self._brief, self._start = tr, brief, start
        bill = self._bill(Text(""))
        self._clan, self._rule = bill.clan, bill.rule
        self._lexicon = lexicon_of(brief.board, bill.clan)
        old = brief.board.statutes.rule(bill.rule, bill.clan)
        self._replaced = old.versions[-1].bill if old and old.text else None
        self.context = vetting.context_of(brief.board, bill.clan, bill.rule)
        self.flaw = lru_cache(maxsize=2)(self._find_flaw)

    def site(self, written: str) -> Site:
        return Site(self._brief.board, self._clan, self._rule, written)

    def objection(self, paper: Paper) -> str:
        """Why it cannot be sent, or nothing."""
        tr, brief = self._tr, self._brief
        if flaw := self.flaw(paper.text.clauses):
            return flaw_in_words(tr, flaw)
        if paper.amends and self._replaced and self._replaced.text == paper.text:
            return tr("That is what {rule} says already. Change something first.", rule=Cite(paper.amends))
        try:
            vetting.vet(brief.board, brief.seat, brief.move(paper))
        except Problem as problem:
            return explain(tr, problem, OBJECTIONS)
        return ""

    def colours(self, clauses: str) -> Sequence[str]:
        styles = list(texts.colours(clauses, self._lexicon.revision))
        if flaw := self.flaw(clauses):
            start = min(flaw.place.start, len(clauses) - 1)
            end = min(len(clauses), max(start + 1, flaw.place.end))
            styles[start:end] = ["ink underline on_bad"] * (end - start)
        return styles

    def as_prose(self, clauses: str) -> str:
        return run_together(read(self._tr, self._lexicon, clauses))[: limits.LONGEST_PROSE]

    def forecast(self, paper: Paper, width: int) -> list[Line]:
        if objection := self.objection(paper):
            return indent(paragraph(objection, width - 2, "bad bold"), 1)
        # The prose has no effect, so typing it need not try the clauses again.
        bill = self._bill(Text("…", paper.text.clauses))
        return texts.forecast_lines(self._tr, self._brief.names, self._brief.board, bill, width)

    def side_by_side(self, text: Text, width: int, most: int | None = None) -> list[Line]:
        return texts.side_by_side(self._tr, self._lexicon, self._bill(text), self._replaced, width, most)

    def in_full(self, paper: Paper, width: int) -> list[Line]:
        return [*self.side_by_side(paper.text, width), *self.forecast(paper, width)]

    def reading(self, text: Text, width: int, room: int) -> list[Line]:
        """The reading of the clauses, as far as they are sound. It leaves the forecast a few rows."""
        tr = self._tr
        if flaw := self.flaw(text.clauses):
            text = Text("", text.clauses[: text.clauses.rfind(".", 0, flaw.place.start) + 1])
        if not text.clauses.strip() or self.flaw(text.clauses):
            return []
        reading = indent(texts.reading_lines(tr, self._lexicon, text, width - 2), 1)
        shown = texts.cut(reading, max(2, room - _FORECAST_ROWS), tr("… “Forecast” has the rest"))
        return [rule(width, [Span(tr("How it is read"), "dim")]), *shown]

    def _bill(self, text: Text) -> Bill:
        brief = self._brief
        bill = vetting.bill_of(brief.board, brief.seat, brief.move(replace(self._start, text=text)))
        assert bill
        return bill

    def _find_flaw(self, clauses: str) -> BadClause | None:
        try:
            vetting.check_clauses(self._brief.board, clauses, self._clan, self._rule)
        except BadClause as flaw:
            return flaw
        return None
