"""What the desk says of a draft: its flaw, its reading, what could come next, and its forecast."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from engine.errors import Problem
from engine.law import limits, vetting
from engine.law.language.errors import BadClause, Place
from engine.law.state import Board, Cite
from engine.law.statutes import Bill, Text
from engine.values import Move
from tui.screens.law import texts
from tui.screens.law.paper import Brief, Paper
from tui.text.background import Unready, worked_out
from tui.text.law.flaws import OBJECTIONS, flaw_in_words
from tui.text.law.reading.clauses import read
from tui.text.law.reading.lexicon import lexicon_of
from tui.text.law.reading.phrases import run_together
from tui.text.law.reading.remarks import unready
from tui.text.law.writing.building import Site
from tui.text.law.writing.completion import Completion, completions
from tui.text.problems import explain
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, indent, paragraph, rule

_FORECAST_ROWS = 4


class Check(NamedTuple):
    """What is known of a draft. The `objection` is why it cannot be sent, and a flaw has a `place`."""

    objection: str = ""
    place: Place | None = None
    fix: str | None = None
    clauses: str = ""
    colours: Sequence[str] = ()
    reading: Sequence[Line] = ()
    completions: Sequence[Completion] = ()


class Proof:
    """Judges each text that a paper takes on, from the one that it has at the `start`."""

    def __init__(self, tr: Translator, brief: Brief, start: Paper) -> None:
        self._tr, self._brief, self._start = tr, brief, start
        bill = self._bill(Text(""))
        self._clan, self._rule = bill.clan, bill.rule
        self._lexicon = lexicon_of(brief.board, bill.clan)
        # The latest check, which on a host may be of an earlier text.
        self.last = Check()

    def site(self, written: str) -> Site:
        return Site(self._brief.board, self._clan, self._rule, written)

    def check(self, paper: Paper, caret: int | None, width: int) -> Check | Unready:
        """Checks a paper, with the completions for a caret if one is given."""
        brief = self._brief
        found = worked_out(
            _check, self._tr, brief.board, brief.seat, brief.move(paper), paper.text, caret, width
        )
        self.last = self.last if isinstance(found, Unready) else found
        return found

    def check_now(self, paper: Paper, width: int) -> Check:
        """The same, whatever it takes. Call it in a thread."""
        brief = self._brief
        return _check(self._tr, brief.board, brief.seat, brief.move(paper), paper.text, None, width)

    def colours(self, clauses: str) -> Sequence[str]:
        """The last check's colours. What has been typed since then continues the colour before it."""
        checked, colours = self.last.clauses, self.last.colours
        head = _same_start(checked, clauses)
        tail = _same_start(checked[head:][::-1], clauses[head:][::-1])
        typed = [colours[head - 1] if head else ""] * (len(clauses) - head - tail)
        return [*colours[:head], *typed, *colours[len(colours) - tail :]]

    def as_prose(self, clauses: str) -> str:
        return run_together(read(self._tr, self._lexicon, clauses))[: limits.LONGEST_PROSE]

    def forecast(self, paper: Paper, check: Check | Unready, width: int) -> list[Line]:
        if isinstance(check, Unready):
            return indent(paragraph(unready(self._tr, check), width - 2, "dim"), 1)
        if check.objection:
            return indent(paragraph(check.objection, width - 2, "bad bold"), 1)
        # The prose has no effect, so typing it need not try the clauses again.
        bill = self._bill(Text("…", paper.text.clauses))
        return texts.forecast_lines(self._tr, self._brief.names, self._brief.board, bill, width)

    def side_by_side(self, text: Text, width: int, most: int | None = None) -> list[Line]:
        return _side_by_side(self._tr, self._brief.board, self._bill(text), width, most)

    def in_full(self, paper: Paper, width: int) -> list[Line]:
        both = worked_out(_side_by_side, self._tr, self._brief.board, self._bill(paper.text), width, None)
        foreseen = self.forecast(paper, self.check(paper, None, width), width)
        return foreseen if isinstance(both, Unready) else [*both, *foreseen]

    def reading(self, width: int, room: int) -> list[Line]:
        """The reading of the clauses, as far as they are sound. It leaves the forecast a few rows."""
        tr, reading = self._tr, indent(self.last.reading, 1)
        shown = texts.cut(reading, max(2, room - _FORECAST_ROWS), tr("… “Forecast” has the rest"))
        return [rule(width, [Span(tr("How it is read"), "dim")]), *shown] if shown else []

    def _bill(self, text: Text) -> Bill:
        brief = self._brief
        bill = vetting.bill_of(brief.board, brief.seat, brief.move(replace(self._start, text=text)))
        assert bill
        return bill


def _same_start(one: str, other: str) -> int:
    differing = (at for at, (mine, its) in enumerate(zip(one, other, strict=False)) if mine != its)
    return next(differing, min(len(one), len(other)))


@lru_cache(maxsize=4)
def _check(
    tr: Translator, board: Board, seat: int, move: Move, text: Text, caret: int | None, width: int
) -> Check:
    bill, clauses = vetting.bill_of(board, seat, move), text.clauses
    assert bill
    lexicon, flaw = lexicon_of(board, bill.clan), _flaw(board, clauses, bill.clan, bill.rule)
    colours, sound = list(texts.colours(clauses, lexicon.revision)), text
    if flaw:
        start = min(flaw.place.start, len(clauses) - 1)
        end = min(len(clauses), max(start + 1, flaw.place.end))
        colours[start:end] = ["ink underline on_bad"] * (end - start)
        sound = Text("", clauses[: clauses.rfind(".", 0, flaw.place.start) + 1])
    is_readable = sound.clauses.strip() and not _flaw(board, sound.clauses, bill.clan, bill.rule)
    context = vetting.context_of(board, bill.clan, bill.rule)
    return Check(
        flaw_in_words(tr, flaw) if flaw else _objection(tr, board, seat, move, bill, text),
        flaw.place if flaw else None,
        flaw.fix if flaw else None,
        clauses,
        colours,
        texts.reading_lines(tr, lexicon, sound, width - 2) if is_readable else (),
        () if caret is None else completions(clauses[:caret], context),
    )


@lru_cache(maxsize=4)
def _flaw(board: Board, clauses: str, clan: int, amends: int) -> BadClause | None:
    try:
        vetting.check_clauses(board, clauses, clan, amends)
    except BadClause as flaw:
        return flaw
    return None


def _objection(tr: Translator, board: Board, seat: int, move: Move, bill: Bill, text: Text) -> str:
    replaced = _replaced(board, bill)
    if getattr(move, "amends", 0) and replaced and replaced.text == text:
        return tr("That is what {rule} says already. Change something first.", rule=Cite(bill.rule))
    try:
        vetting.vet(board, seat, move)
    except Problem as problem:
        return explain(tr, problem, OBJECTIONS)
    return ""


def _side_by_side(tr: Translator, board: Board, bill: Bill, width: int, most: int | None) -> list[Line]:
    return texts.side_by_side(tr, lexicon_of(board, bill.clan), bill, _replaced(board, bill), width, most)


def _replaced(board: Board, bill: Bill) -> Bill | None:
    old = board.statutes.rule(bill.rule, bill.clan)
    return old.versions[-1].bill if old and old.text else None
