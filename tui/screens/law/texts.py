"""Draws prose, clauses, forecasts and whole rules."""

import re
from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache, partial
from typing import NamedTuple

from engine.law.language.errors import BadClause
from engine.law.language.vocabulary import REVISED
from engine.law.language.words import scan
from engine.law.state import Board
from engine.law.statutes import Bill, Rule, Text
from tui.text.background import Unready, worked_out
from tui.text.law import names as n
from tui.text.law.reading import remarks
from tui.text.law.reading.clauses import is_readable, read
from tui.text.law.reading.lexicon import BLANK, Lexicon, lexicon_of
from tui.text.law.reading.phrases import Row
from tui.text.translator import Translator
from tui.widgets.lines import Line, Span, box, indent, pad, paragraph, rule, wrap
from tui.widgets.styled_text import rows_of, styled

_STYLES = {"NAME": "", "QUOTED": "good", **dict.fromkeys(("INT", "DICE", "LAW"), "shallows bold")}
_BULLETS = {"bad": "! ", "gold": "▲ ", "": "· "}
# In characters: a text that is drawn in a few milliseconds, and a Law that is searched in as few.
_QUICK_CHARACTERS, _QUICK_LAW = 600, 8_000
_HANG = 3
_PIECES = re.compile(r"\w+|\W")
# How a translated reading is coloured: its quoted words, its numbers, and the signs that group it.
_READING_STYLES = {"«[^»]*»|“[^”]*”": "good", r"\d+": "shallows bold", "[()（）]": "gold"}
_ADDED, _REMOVED = "good bold underline", "bad strike"


@lru_cache(maxsize=256)
def colours(clauses: str, revision: int) -> Sequence[str]:
    """Gives each character of the clauses a style, as far as they can be read."""
    styles = [""] * len(clauses)
    try:
        words = scan(clauses, revision)
    except BadClause as flaw:
        readable = clauses[: clauses.rfind(".", 0, flaw.place.start) + 1]
        return (
            (*colours(readable, revision), *styles[len(readable) :]) if readable != clauses else tuple(styles)
        )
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


def clause_lines(known: Lexicon, text: Text | None, width: int, before: Text | None = None) -> list[Line]:
    clauses, earlier = ("\n".join(n.clause_lines(each)) for each in (text, before))
    return _flow(*_marked(clauses, colours(clauses, known.revision), earlier if before else None), width)


class Reading(NamedTuple):
    """A text's clauses as they are read, a row to a line, and the style of each character."""

    text: str = ""
    styles: tuple[str, ...] = ()


def is_long(*texts: Text | None) -> bool:
    return sum(len(each.prose) + len(each.clauses) for each in texts if each) > _QUICK_CHARACTERS


def when_ready(tr: Translator, draw: Callable[..., list[Line]], *arguments: Hashable) -> list[Line]:
    """Lines that may be slow to draw. On a host, one that says so stands in for them meanwhile."""
    found = worked_out(draw, *arguments)
    return [[Span(_not_shown(tr, found), "dim")]] if isinstance(found, Unready) else found


def reading_when_ready(tr: Translator, known: Lexicon, text: Text | None, before: Text | None) -> Reading:
    arguments = tr, known, text, before
    found = worked_out(_reading, *arguments) if is_long(text, before) else _reading(*arguments)
    if isinstance(found, Unready):
        return Reading(words := _not_shown(tr, found), ("dim",) * len(words))
    return found


def _not_shown(tr: Translator, why: Unready) -> str:
    return tr("Working it out…") if why is Unready.PENDING else tr("This is too long for the host to show.")


@lru_cache(maxsize=64)
def _reading(tr: Translator, known: Lexicon, text: Text | None, before: Text | None) -> Reading:
    """The reading of a text's clauses, marked against that of the text which it replaces."""
    earlier = read(tr, known, before.clauses) if before else None
    return _marked_rows(tr, read(tr, known, text.clauses) if text else (), earlier)


def _marked_rows(tr: Translator, rows: Sequence[Row], before: Sequence[Row] | None) -> Reading:
    said, earlier = ("\n".join("  " * depth + text for depth, text in each or ()) for each in (rows, before))
    text, styles = _marked(said, _reading_colours(tr, said), None if before is None else earlier)
    return Reading(text, tuple(styles))


def reading_lines(
    tr: Translator, known: Lexicon, text: Text | None, width: int, before: Text | None = None
) -> Sequence[Line]:
    return laid_out(_reading(tr, known, text, before), width)


def rows_lines(tr: Translator, rows: Sequence[Row], width: int) -> Sequence[Line]:
    return laid_out(_marked_rows(tr, rows, None), width)


@lru_cache(maxsize=64)
def laid_out(reading: Reading, width: int) -> Sequence[Line]:
    """Draws a reading. A row that is too long goes on further in than those that it governs."""
    text, styles = reading
    lines: list[Line] = []
    for row in re.finditer(r"( *)([^\n]+)", text):
        margin, start = min(len(row[1]), width // 3), row.start(2)
        first = rows_of(row[2], width - margin)[0][1]
        lines += indent([styled(text, styles, start, start + first)], margin)
        rest = slice(start + first, row.end())
        lines += indent(_flow(text[rest], styles[rest], width - margin - _HANG), margin + _HANG)
    return lines


def _reading_colours(tr: Translator, reading: str) -> Sequence[str]:
    if tr.is_english:
        # A blank is no part of the language, but a letter in its place is a name.
        return colours(reading.replace(BLANK, "x"), REVISED)
    styles = [""] * len(reading)
    for pattern, style in reversed(_READING_STYLES.items()):
        for found in re.finditer(pattern, reading):
            styles[found.start() : found.end()] = [style] * len(found[0])
    return styles


def _both_texts(
    tr: Translator, known: Lexicon, text: Text | None, before: Text | None
) -> list[tuple[str, Callable[[int], Sequence[Line]]]]:
    """The clauses and their reading, each with its title. The one in the reader's language is first."""
    written = tr("Clauses"), partial(clause_lines, known, text, before=before)
    if not text or not is_readable(text.clauses, known.revision) or remarks.adds_nothing(tr, known, text):
        return [written]
    reading = tr("How it is read"), partial(reading_lines, tr, known, text, before=before)
    return [written, reading] if tr.is_english else [reading, written]


def side_by_side(
    tr: Translator, known: Lexicon, bill: Bill, before: Bill | None, width: int, most: int | None = None
) -> list[Line]:
    """Draws prose beside clauses and their reading, marked against what they replace.

    With room for `most` rows, a box says if it cuts lines, and the last box is left out unless it fits.
    """
    arguments = tr, known, bill, before, width, most
    if is_long(bill.text, before.text if before else None):
        return when_ready(tr, _side_by_side, *arguments)
    return _side_by_side(*arguments)


def _side_by_side(
    tr: Translator, known: Lexicon, bill: Bill, before: Bill | None, width: int, most: int | None
) -> list[Line]:
    left = width * 2 // 5
    prose = prose_lines(n.prose(tr, bill), left - 4, n.prose(tr, before) if before else None)
    (title, draw), *others = _both_texts(tr, known, bill.text, before.text if before else None)
    clauses = draw(width - left - 4) or [[Span(tr("None: it is prose alone."), "dim")]]
    rows = min(max(len(prose), len(clauses)), most or 10**6)

    def boxed(lines: Sequence[Line], title: str, size: int) -> list[Line]:
        cut = len(lines) - rows
        more = tr.plural("{n} more line", "{n} more lines", cut)
        foot = [Span(f" {more} ", "ink bold on_bad")] if cut > 0 else []
        return box(indent(pad(lines, rows), 1), size, [Span(title, "dim")], foot=foot)

    boxes = boxed(prose, tr("Prose"), left), boxed(clauses, title, width - left)
    lines: list[Line] = [[*one, *other] for one, other in zip(*boxes, strict=True)]
    below = [
        line
        for title, draw in others
        for line in box(indent(draw(width - 4), 1), width, [Span(title, "dim")])
    ]
    return [*lines, *below] if most is None or rows + len(below) <= most else lines


def forecast_lines(
    tr: Translator, names: tuple[str, ...], board: Board, bill: Bill, width: int
) -> list[Line]:
    return [
        [Span(" " + ("  " if number else _BULLETS[tone]), f"{tone or 'dim'} bold"), Span(row, tone)]
        for tone, text in remarks.foreseen(tr, names, board, bill)
        for number, row in enumerate(wrap(text, width - 4))
    ]


def cut(lines: Sequence[Line], height: int, more: str) -> list[Line]:
    """Cuts lines to a height, with `more` in the last row if they do not all fit."""
    if len(lines) <= height:
        return list(lines)
    return (
        [*lines[: height - 1], [Span(f"   {more}", "gold")]] if height > 1 else list(lines[: max(0, height)])
    )


def rule_lines(
    tr: Translator, names: Sequence[str], board: Board, clan: int, article: Rule, width: int
) -> list[Line]:
    """Draws a rule as it now stands, with its last change marked, and then every earlier text."""
    # Its warnings are found by looking through every clause in force.
    size = sum(len(each.clauses) for book in board.statutes.books for each in book.sources)
    if size <= _QUICK_LAW and not is_long(*(each.bill.text for each in article.versions)):
        return _rule_lines(tr, names, board, clan, article, width)
    return when_ready(tr, _rule_lines, tr, tuple(names), board, clan, article, width)


def _rule_lines(
    tr: Translator, names: Sequence[str], board: Board, clan: int, article: Rule, width: int
) -> list[Line]:
    bills, known = [each.bill for each in article.versions], lexicon_of(board, clan)
    now = n.last_text(article)
    before = next((each for each in reversed(bills[:-1]) if each.text), None) if article.text else None
    lines = _text_lines(tr, known, now, before, width)
    for warning in remarks.warnings(tr, board, article, clan):
        lines += paragraph(_BULLETS["bad"] + warning, width, "bad")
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
            lines += _text_lines(tr, known, version.bill, None, width)
        if offered := version.bill.offered:
            lines += [
                [Span(tr("As it was proposed:"), "dim")],
                *_text_lines(tr, known, Bill("proposal", None, offered), None, width),
            ]
    return lines


def _text_lines(tr: Translator, known: Lexicon, bill: Bill, before: Bill | None, width: int) -> list[Line]:
    lines = prose_lines(n.prose(tr, bill), width, n.prose(tr, before) if before else None)
    for number, (_, draw) in enumerate(_both_texts(tr, known, bill.text, before.text if before else None)):
        if number:
            lines.append([Span(tr("Read as:") if tr.is_english else tr("As written:"), "dim")])
        lines += [[Span("│ ", "line"), *line] for line in draw(width - 2)]
    return lines
