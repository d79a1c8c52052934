"""Suggests how the words being typed might go on, from what the parser expects and the names in force."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checker import Context
from engine.law.language.errors import BadClause
from engine.law.language.parser import expected, parse
from engine.law.language.phrases import PHRASES, REVISED_PHRASES
from engine.law.language.spelling import ARTICLES, fold
from tui.text.law.reading.nouns import spelt

# The most words of a phrase that may have been typed already.
_LONGEST_PHRASE = 6
_WORD_START = re.compile(r"(?<![^\s(])[^\s(.,:;]|$")


class Completion(NamedTuple):
    """Words to put in place of the text from `start` up to the caret."""

    start: int
    words: str


def completions(before: str, context: Context) -> list[Completion]:
    """What could finish the text before the caret, with whatever finishes the longest phrase first."""
    clause = max(before.rfind("."), 0)
    starts = [each.start() for each in _WORD_START.finditer(before) if each.start() >= clause]
    found: dict[str, Completion] = {}
    for start in starts[-_LONGEST_PHRASE:]:
        typed = fold(before[start:])
        if not typed and (found or not before.endswith(" ")):
            break
        for words in _next_phrases(before[:start], context):
            if fold(words).lstrip('"').startswith(typed.lstrip('"')) and fold(words) != typed:
                is_capital = before[start : start + 1].isupper()
                said = words[0].upper() + words[1:] if is_capital else words
                found.setdefault(fold(before[:start] + words), Completion(start, said))
    return list(found.values())


def _next_phrases(before: str, context: Context) -> Iterator[str]:
    terminals, is_revised = expected(before, context.revision), context.revision >= v.REVISED
    last = (fold(before).split() or [""])[-1]
    if "OCCASION" in terminals:
        occasions = v.OCCASIONS if is_revised else v.FIRST_OCCASIONS
        yield from (each.phrases.partition("|")[0] for each in occasions.values())
    if "ACT" in terminals:
        yield from (
            each.phrases.partition("|")[0] for each in (v.ACTS if is_revised else v.FIRST_ACTS).values()
        )
        yield from (f'"{name}"' for name in context.moves.values())
        return
    if "NAME" in terminals and last in ARTICLES:
        yield from _names(before, context)
    keywords = REVISED_PHRASES if is_revised else PHRASES
    yield from (phrases.partition("|")[0] for terminal, phrases in keywords.items() if terminal in terminals)
    if "NAME" in terminals:
        yield from _names(before, context)


def _names(before: str, context: Context) -> Iterator[str]:
    """The names that may mean something here: the occasion's, then the text's own, the Law's and the rest."""
    ended, _, clause = before.rpartition(".")
    for occasion in v.OCCASIONS.values():
        if any(phrase in fold(clause) for phrase in occasion.phrases.split("|")):
            yield from occasion.brings
    yield from ("player", "gold")
    try:
        written = [each for each in parse(ended, context.revision) if isinstance(each, t.Declaration)]
    except BadClause:
        written = []
    declared = (each.name.text for each in (*written, *context.declared.values()))
    yield from (spelt(name) for name in (*declared, *context.players, *context.clans))
    facts = v.FACTS if context.revision >= v.REVISED else v.FIRST_FACTS
    yield from (*v.KINDS, *v.GLOBALS, *(fact for named in facts.values() for fact in named))
