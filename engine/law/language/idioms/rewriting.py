"""Rewrites a text by patterns, and remembers where each character of the result came from."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Self, TypeAlias

from engine.law import limits
from engine.law.language.errors import BadClause, Place
from engine.law.language.phrases import NUMERALS
from engine.law.language.spelling import narrowed, skeleton

_VERB = (
    "(?:gains?|receives?|gets?|earns?|collects?|loses?|pays?|gives?|spends?|takes?|steals?|splits?|becomes?"
    "|ceases?|joins?|leaves?|wins?|miss(?:es)?|skips?"
    "|(?:is|are|be) (?:fined|suspended|pardoned|liable|tried|repealed|dissolved|eliminated|paid|awarded"
    "|taxed|charged|set to|reset|doubled|halved|increased|decreased|reduced))"
)
# What a pattern may say in angle brackets. Every run is bounded, so that no text is slow to match.
_SHORTHAND = {
    "<clause>": r"(?<=\. )",
    "<effect>": r"(?:(?<=[:;,] )|(?<=\()|(?<= then )|(?<= and )|(?<=otherwise ))",
    "<end>": r"(?=[.;:,)]| (?:if|unless|and|or|then|otherwise)\b)",
    "<who>": r"(?!(?:when|whenever|if|at|only|no|nobody)\b)[^.:;]{1,120}?",
    "<noun>": r"""[a-z_"][a-z_0-9"' -]{0,60}?""",
    "<word>": r"[a-z_][a-z_0-9-]{0,40}",
    "<words>": r"[^.:;,]{1,160}?",
    "<rest>": r"[^.]{1,600}",
    "<n>": rf"(?:[0-9]{{1,7}}|{'|'.join(NUMERALS)})",
    "<bound>": "(?:at least|at most|more than|less than|fewer than|exactly|over|under)",
    "<they>": "(?:they|he|she|you|that player)",
    "<their>": "(?:their|his|her|your)",
    "<verb>": _VERB,
}
_MOVE_NAME = re.compile(
    r"\b(?:may (?:not )?|player uses |uses of )((?:(?!(?:if|unless|or|by|for|choosing|at any|once|twice)\b"
    r"|[0-9a-z]+ times )[a-z_0-9'-]+ ?)+)"
)
_GROUP = re.compile(r"\{([0-9])\}")
_OPENING = ". "

Replacer: TypeAlias = Callable[[re.Match[str]], str | None]


class Idiom:
    """A pattern over a text in lower case, and what to put in its place.

    In the replacement, "{1}" is the pattern's first group as it was written. A function may return None,
    to leave a match as it is.
    """

    def __init__(self, pattern: str, replacement: str | Replacer) -> None:
        self._source, self.replacement = pattern, replacement

    @cached_property
    def cue(self) -> str:
        """Letters that a text must have to match, so that most patterns need never be compiled."""
        outside, removed = re.sub(r"\\.|<[a-z]+>|\[[^]]*\]", " ", self._source), 1
        while removed:
            outside, removed = re.subn(r"\([^()]*\)", " ", outside)
        words: list[str] = re.findall("[a-z]+(?![?*])", outside)
        return "" if "|" in outside else max(words, key=len, default="")

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub("<[a-z]+>", lambda found: _SHORTHAND[found[0]], self._source))


def clause_before(match: re.Match[str]) -> str:
    """The clause in which a match lies, as far as the match."""
    return match.string[: match.start()].rpartition(_OPENING)[2]


def number_of(said: str) -> int:
    return NUMERALS[said] if said in NUMERALS else int(said)


class Rewritten:
    """A text on its way to plain words. Meanwhile each clause lies between ". " and "."."""

    def __init__(self, original: str) -> None:
        self._length = len(original)
        self.text = _OPENING + narrowed(original)
        self._origins = [Place(0, 0)] * len(_OPENING) + [Place(at, at + 1) for at in range(len(original))]
        self._masked = self._mask(spare_moves=False)
        self._is_unfinished = not self._masked.rstrip(" ").endswith(".")
        if self._is_unfinished:
            self.text += "."
            self._origins.append(Place(self._length, self._length))
        self.apply(_SPACING)

    def apply(self, idioms: Iterable[Idiom], spare_moves: bool = False) -> None:
        """Applies each idiom in turn. None looks inside quotes or, with `spare_moves`, into a move's name."""
        self._masked = self._mask(spare_moves)
        for idiom in idioms:
            if idiom.cue in self._masked and (found := list(idiom.pattern.finditer(self._masked))):
                for match in reversed(found):
                    said = idiom.replacement
                    if (words := said if isinstance(said, str) else said(match)) is not None:
                        self._replace(match, words)
                if len(self.text) > limits.LONGEST_REWRITTEN:
                    raise BadClause("clauses_too_long", Place(0, self._length), most=limits.LONGEST_CLAUSES)
                self._masked = self._mask(spare_moves)

    def finished(self) -> Self:
        kept = slice(len(_OPENING), -1 if self._is_unfinished and self.text.endswith(".") else None)
        self.text, self._origins = self.text[kept], self._origins[kept]
        return self

    def origin(self, place: Place) -> Place:
        """The part of the original text that a part of this one came from."""
        origins = self._origins[place.start : place.end]
        if not origins:
            at = self._origins[place.start].start if place.start < len(self._origins) else self._length
            return Place(at, at)
        return Place(min(origins).start, max([end for _, end in origins]))

    def _mask(self, spare_moves: bool) -> str:
        pieces = skeleton(self.text).split('"')
        pieces[1::2] = ["_" * len(each) for each in pieces[1::2]]
        masked = '"'.join(pieces)
        for found in _MOVE_NAME.finditer(masked) if spare_moves else ():
            start, name = found.start(1), found[1].rstrip()
            masked = masked[:start] + "_" * len(name) + masked[start + len(name) :]
        return masked

    def _replace(self, match: re.Match[str], replacement: str) -> None:
        """Replaces a match. New words are said to come from the words of the match that were not kept."""
        pieces = _GROUP.split(replacement)
        spans = [match.span(int(number)) for number in pieces[1::2]]
        dropped = [at for at in range(*match.span()) if not any(start <= at < end for start, end in spans)]
        first = min(dropped[0] if dropped else match.start(), len(self.text) - 1)
        last = first
        while last + 1 in dropped:
            last += 1
        source = self.origin(Place(first, last + 1))
        text, origins = pieces[0], [source] * len(pieces[0])
        for (start, end), words in zip(spans, pieces[2::2], strict=True):
            text += self.text[start:end] + words
            origins += self._origins[start:end] + [source] * len(words)
        self.text = self.text[: match.start()] + text + self.text[match.end() :]
        self._origins[match.start() : match.end()] = origins


_SPACING = (
    Idiom(r"(?<=[ (])'([^'\"]{1,200})'(?=[ .,;:)])", '"{1}"'),
    Idiom(r"( ) +", "{1}"),
    Idiom(r"(?<=[^.]) (?=[.,;:)])|(?<=\() ", ""),
    Idiom(r"!", "."),
    Idiom(r"([;:]|[.,](?![0-9])|(?<![0-9])[.,])(?=[^ ])", "{1} "),
)
