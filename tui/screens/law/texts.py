"""Draws prose, clauses, forecasts and whole rules."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache

from engine.law.forecast import forecast
from engine.law.language.errors import BadClause
from engine.law.language.words import scan
from engine.law.state import Board
from engine.law.statutes import Bill, Rule, Text
from tui.text.law import names as n
from tui.text.law.forecasts import notes
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, box, indent, pad, paragraph, rule, wrap
from tui.widgets.styled_text import rows_of, styled

_STYLES = {"NAME": "", "QUOTED": "good", **dict.fromkeys(("INT", "DICE", "LAW"), "shallows bold")}
_BULLETS = {"bad": "! ", "gold": "▲ ", "": "· "}
_PIECES = re.compile(r"\w+|\W")
_ADDED, _REMOVED = "good bold underline", "bad strike"


@lru_cache(maxsize=256)
def colours(clauses: str) -> Sequence[str]:
    """Gives each character of the clauses a style, as far as they can be read."""
    styles = [""] * len(clauses)
    try:
        words = scan(clauses)
    except BadClause as flaw:
        readable = clauses[: clauses.rfind(".", 0, flaw.place.start) + 1]
        return (*colours(readable), *styles[len(readable) :]) if readable != clauses else tuple(styles)
    for word in words:
        start, end = word.place
        styles[start:end] = [_STYLES.get(word.terminal, "gold")] * (end - start)
    return tuple(styles)


def _flow(text: str, styles: Sequence[str], width: int) -> list[Line]:
    return [styled(text, styles, *row) for row in rows_of(text, width)] if text else []


def _marked(text: str, styles: Sequence[str], before: str | None) -> tuple[str, Sequence[str]]:
    """Marks a text's changes since `before`: new words underlined, and removed ones in brackets."""
    if before is None:
        return text, styles
    old, new = (_PIECES.findall(each) for each in (before, text))
    shown, marks, at = "", list[str](), 0
    for change, old_start, old_end, start, end in SequenceMatcher(
        None, old, new, autojunk=False
    ).get_opcodes():
        if change != "equal" and (gone := " ".join("".join(old[old_start:old_end]).split())):
            shown += f"[{gone}]"
            marks += [_REMOVED] * (len(gone) + 2)
        kept = "".join(new[start:end])
        shown += kept
        marks += styles[at : at + len(kept)] if change == "equal" else [_ADDED] * len(kept)
        at += len(kept)
    return shown, marks


def prose_lines(prose: str, width: int, before: str | None = None) -> list[Line]:
    return _flow(*_marked(prose, [""] * len(prose), before), width)


def clause_lines(text: Text | None, width: int, before: Text | None = None) -> list[Line]:
    clauses, earlier = ("\n".join(n.clause_lines(each)) for each in (text, before))
    return _flow(*_marked(clauses, colours(clauses), earlier if before else None), width)


def side_by_side(
    tr: Translator, bill: Bill, before: Bill | None, width: int, most: int | None = None, key: str = "d"
) -> list[Line]:
    """Draws prose beside clauses, marked against what they replace. A box says if it cuts lines."""
    left = width * 2 // 5
    old = before.text if before else None
    prose = prose_lines(n.prose(tr, bill), left - 4, n.prose(tr, before) if before else None)
    clauses = clause_lines(bill.text, width - left - 4, old) or [
        [Span(tr("None: it is prose alone."), "dim")]
    ]
    rows = min(max(len(prose), len(clauses)), most or 10**6)

    def boxed(lines: list[Line], title: str, size: int) -> list[Line]:
        cut = len(lines) - rows
        more = tr.plural("{n} more line", "{n} more lines", cut) + (f": {key}" if key else "")
        foot = [Span(f" {more} ", "ink bold on_bad")] if cut > 0 else []
        return box(indent(pad(lines, rows), 1), size, [Span(title, "dim")], foot=foot)

    boxes = boxed(prose, tr("Prose"), left), boxed(clauses, tr("Clauses"), width - left)
    return [[*one, *other] for one, other in zip(*boxes, strict=True)]


@lru_cache(maxsize=8)
def forecast_lines(
    tr: Translator, names: tuple[str, ...], board: Board, bill: Bill, width: int
) -> list[Line]:
    return [
        [Span(" " + ("  " if number else _BULLETS[tone]), f"{tone or 'dim'} bold"), Span(row, tone)]
        for tone, text in notes(tr, names, forecast(board, bill))
        for number, row in enumerate(wrap(text, width - 4))
    ]


def cut(lines: Sequence[Line], height: int, more: str) -> list[Line]:
    """Cuts lines to a height, with `more` in the last row if they do not all fit."""
    if len(lines) <= height:
        return list(lines)
    return (
        [*lines[: height - 1], [Span(f"   {more}", "gold")]] if height > 1 else list(lines[: max(0, height)])
    )


def rule_lines(tr: Translator, names: Sequence[str], article: Rule, width: int) -> list[Line]:
    """Draws a rule as it now stands, with its last change marked, and then every earlier text."""
    bills = [each.bill for each in article.versions]
    now = n.last_text(article)
    before = next((each for each in reversed(bills[:-1]) if each.text), None) if article.text else None
    lines = _text_lines(tr, now, before, width)
    if article.procedure:
        lines += [
            (),
            *paragraph(
                tr("This is procedure: the program carries it out, and it cannot be changed."), width, "dim"
            ),
        ]
    for version in reversed(article.versions):
        lines += [(), rule(width, [Span(n.history(tr, names, article, version), "dim")])]
        if version.bill.text and version.bill is not now:
            lines += _text_lines(tr, version.bill, None, width)
        if offered := version.bill.offered:
            lines += [
                [Span(tr("As it was proposed:"), "dim")],
                *_text_lines(tr, Bill("proposal", None, offered), None, width),
            ]
    return lines


def _text_lines(tr: Translator, bill: Bill, before: Bill | None, width: int) -> list[Line]:
    prose = prose_lines(n.prose(tr, bill), width, n.prose(tr, before) if before else None)
    clauses = clause_lines(bill.text, width - 2, before.text if before else None)
    return [*prose, *([Span("│ ", "line"), *line] for line in clauses)]
