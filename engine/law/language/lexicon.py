"""Finds the longest of the language's phrases that starts at a place in a text."""

import re
from collections.abc import Mapping, Set
from functools import cache
from typing import NamedTuple

from engine.law.language import phrases as p
from engine.law.language import vocabulary as v
from engine.law.language.spelling import ARTICLES, LETTER

END = rf"(?![{LETTER}0-9])"


class Phrasebook:
    """Finds the longest of some phrases. With `loose`, one article is as good as another, or none."""

    def __init__(self, table: Mapping[str, str], loose: bool = False) -> None:
        pairs = [(phrase, meaning) for meaning, phrases in table.items() for phrase in phrases.split("|")]
        pairs.sort(key=lambda pair: -len(pair[0]))
        self._by_first: dict[str, list[tuple[re.Pattern[str], str]]] = {}
        self._loose = loose
        self._pairs = pairs

    def at(self, folded: str, start: int) -> tuple[str, int] | None:
        """The meaning of the longest phrase that starts here, and where that phrase ends."""
        for pattern, meaning in self._starting_with("" if self._loose else folded[start : start + 1]):
            if found := pattern.match(folded, start):
                return meaning, found.end()
        return None

    def _starting_with(self, letters: str) -> list[tuple[re.Pattern[str], str]]:
        """The patterns of the phrases that start with these letters, each with its meaning.

        They are compiled when first needed, since most texts use few phrases.
        """
        found = self._by_first.get(letters)
        if found is None:
            found = [
                (self._compile(each), meaning) for each, meaning in self._pairs if each.startswith(letters)
            ]
            if found:
                self._by_first[letters] = found
        return found

    def _compile(self, phrase: str) -> re.Pattern[str]:
        article = f"(?:(?:{'|'.join(ARTICLES)}) +)?"
        parts = [article if self._loose and word in ARTICLES else f"{word} +" for word in phrase.split()]
        return re.compile("".join(parts)[:-2] + END)


class Lexicon(NamedTuple):
    """The words of the first language, or of the revised one."""

    keywords: Phrasebook
    occasions: Phrasebook
    acts: Phrasebook
    shorthand: Mapping[str, tuple[tuple[str, str, str], ...]]
    verbs: Set[str]


@cache
def lexicon(revised: bool) -> Lexicon:
    shorthand = p.REVISED_SHORTHAND if revised else p.SHORTHAND
    keywords = (p.REVISED_PHRASES if revised else p.PHRASES) | {phrase: phrase for phrase in shorthand}
    if revised:
        occasions, acts = _loosely(v.OCCASIONS, v.MORE_PHRASES), _loosely(v.ACTS, v.MORE_ACTS)
    else:
        occasions, acts = _loosely(v.FIRST_OCCASIONS, {}), _loosely(v.FIRST_ACTS, {})
    return Lexicon(Phrasebook(keywords), occasions, acts, shorthand, p.REVISED_VERBS if revised else p.VERBS)


def _loosely(table: Mapping[str, v.Occasion], more: Mapping[str, str]) -> Phrasebook:
    phrases = {id: f"{each.phrases}|{more[id]}" if id in more else each.phrases for id, each in table.items()}
    return Phrasebook(phrases, loose=True)
