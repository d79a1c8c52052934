"""Reads a text of clauses. What it cannot read, it tries to mend, so as to suggest only what works."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from typing import Any

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from engine.law import limits
from engine.law.language.builder import Builder
from engine.law.language.errors import BadClause, Place
from engine.law.language.spelling import ARTICLES, WORD, fold, skeleton
from engine.law.language.tree import Clause, Node
from engine.law.language.vocabulary import OCCASIONS
from engine.law.language.words import OTHERS, PHRASES, SIGNS, Word, scan

_PIECE = re.compile(rf'{WORD}|[0-9]+|"[^"]*"|\)')
_SIGN_OF = {terminal: sign for sign, terminal in reversed(SIGNS.items())}
# What is worth naming, of all that could come next.
_EXPECTED = {
    **{terminal: _SIGN_OF[terminal] for terminal in ("COLON", "PERIOD", "CLOSE")},
    **{
        terminal: PHRASES[terminal].partition("|")[0]
        for terminal in (
            *("THEN", "GAINS", "PAYS", "LOSES", "BECOMES", "WINS", "MAY", "MAY_NOT", "IS", "HAS"),
            *("TO", "FROM", "BE", "THAN", "AMONG", "CHOOSING"),
        )
    },
}


class _Words(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, words: Sequence[Word]) -> Iterator[Token]:  # type: ignore[override]
        for word in words:
            token = Token(word.terminal, "")
            token.value = word
            yield token


@cache
def _lark() -> Lark:
    terminals = " ".join(dict.fromkeys((*PHRASES, *SIGNS.values(), *OTHERS)))
    grammar = (files(__package__) / "grammar.lark").read_text("utf-8")
    return Lark(f"{grammar}\n%declare {terminals}", parser="lalr", lexer=_Words, transformer=Builder())


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Clause, ...]:
    """Raises `BadClause`."""
    if len(text) > limits.LONGEST_CLAUSES:
        place = Place(limits.LONGEST_CLAUSES, len(text))
        raise BadClause("clauses_too_long", place, most=limits.LONGEST_CLAUSES)
    try:
        clauses = _read(text)
    except BadClause as flaw:
        raise _mended(text, flaw) from None
    nodes: list[Node] = list(clauses)
    for _ in range(limits.DEEPEST_NESTING):
        nodes = [child for node in nodes for child in node.children()]
    if nodes:
        raise BadClause("too_nested", nodes[0].place, most=limits.DEEPEST_NESTING)
    return clauses


def _read(text: str) -> tuple[Clause, ...]:
    words: Any = scan(text)
    if not words:
        return ()
    try:
        clauses: Any = _lark().parse(words)
    except UnexpectedToken as error:
        word: Word = error.token.value or words[-1]
        accepted = error.accepts or ()
        expected = tuple(phrase for terminal, phrase in _EXPECTED.items() if terminal in accepted)
        if expected:
            raise BadClause("word_wanted", word.place, expected=expected[:5]) from None
        quoted = "QUOTED" in accepted and "NAME" not in accepted
        raise BadClause("text_wanted" if quoted else "phrase_wanted", word.place) from None
    return tuple(clauses)


def _mended(text: str, flaw: BadClause) -> BadClause:
    """The flaw with the smallest change that lets its clause be read, if one is found."""
    if flaw.id == "unknown_occasion":
        known = [phrase for each in OCCASIONS.values() for phrase in each.phrases.split("|")]
        near = get_close_matches(fold(text)[slice(*flaw.place)], known, 1, 0.4)
        return BadClause("unknown_occasion", flaw.place, fix=near[0] if near else None)
    if flaw.id not in ("word_wanted", "phrase_wanted"):
        return flaw
    for repair in _repairs(text, flaw.place):
        start, end = repair.place
        mended = f"{text[:start]}{repair.fix}{text[end:]}"
        # Later clauses may have faults of their own.
        stop = mended.find(
            ".", max(start + len(repair.fix or ""), flaw.place.start + len(mended) - len(text))
        )
        try:
            _read(mended if stop < 0 else mended[: stop + 1])
        except BadClause:
            continue
        return repair
    return flaw


@cache
def _own_words() -> tuple[str, ...]:
    return tuple(sorted({word for phrases in PHRASES.values() for word in re.split("[| ]", phrases)}))


def _repairs(text: str, place: Place) -> Iterator[BadClause]:
    bare = skeleton(text)
    pieces = _PIECE.finditer(bare, bare.rfind(".", 0, place.start) + 1)
    near = [piece for piece in pieces if piece.start() <= place.start and piece[0] not in ARTICLES][-7:]
    for word in reversed(near):
        if word[0] not in _own_words():
            for fix in get_close_matches(word[0], _own_words(), 2, 0.7):
                yield BadClause("misspelt", Place(*word.span()), fix=fix)
    for word in [word for word in reversed(near) if word.end() <= place.start]:
        for sign in (".", ":", ",", " then"):
            yield BadClause("sign_missing", Place(*word.span()), fix=text[slice(*word.span())] + sign)
    for at in [at for at, word in enumerate(near) if word[0] in _own_words()][::-1][:3]:
        after = _PIECE.search(bare, near[at].end()) or near[at]
        for first, last in product((near[max(0, at - 1)], near[at]), (after, near[at])):
            name = Place(first.start(), last.end())
            yield BadClause("own_word", name, fix=f'"{text[slice(*name)]}"', word=near[at][0])
