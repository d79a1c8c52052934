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

_CLAUSE = re.compile(r" *([^.]*?)(?: +(?:each|every|per) +(round|turn))?(?= *(?:\.|$))")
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
    """Reads a text into its clauses, or raises `BadClause`."""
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
        if "MAY" in accepted:
            raise BadClause("clause_wanted", word.place) from None
        if "CHOOSING" in accepted and "COLON" in accepted:
            raise BadClause("move_needs_effects", word.place) from None
        if expected:
            raise BadClause("word_wanted", word.place, expected=expected[:5]) from None
        quoted = "QUOTED" in accepted and "NAME" not in accepted
        raise BadClause("text_wanted" if quoted else "phrase_wanted", word.place) from None
    return tuple(clauses)


def _mended(text: str, flaw: BadClause) -> BadClause:
    """The flaw with the smallest change that lets its clause be read, if one is found."""
    if flaw.id == "unknown_occasion":
        return BadClause("unknown_occasion", flaw.place, fix=_occasion_meant(text[slice(*flaw.place)]))
    if flaw.id not in ("word_wanted", "phrase_wanted", "clause_wanted", "move_needs_effects"):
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


def _occasion_meant(said: str) -> str | None:
    known = [phrase for each in OCCASIONS.values() for phrase in each.phrases.split("|")]
    for phrase in known:
        # "When a Noble passes" is a player passing, and a condition.
        deed = phrase.removeprefix("a player")
        if deed != phrase and deed.startswith(" ") and fold(said).endswith(deed) and "play" not in fold(said):
            return f"{phrase}, if the player is {said[: -len(deed)]}"
    return next(iter(get_close_matches(fold(said), known, 1, 0.75)), None)


@cache
def _own_words() -> tuple[str, ...]:
    return tuple(sorted({word for phrases in PHRASES.values() for word in re.split("[| ]", phrases)}))


def _repairs(text: str, place: Place) -> Iterator[BadClause]:
    bare = skeleton(text)
    start = bare.rfind(".", 0, place.start) + 1
    if whole := _CLAUSE.match(bare, start):
        when = {"round": "a round ends", "turn": "a round starts", None: "this law is enacted"}[whole[2]]
        effects = text[slice(*whole.span(1))]
        yield BadClause("occasion_wanted", Place(whole.start(1), whole.end()), fix=f"When {when}: {effects}")
    pieces = (each for each in _PIECE.finditer(bare, start) if each.start() <= place.start)
    near = [piece for piece in pieces if piece[0] not in ARTICLES][-7:]
    for word in reversed(near):
        if word[0] not in _own_words():
            for fix in get_close_matches(word[0], _own_words(), 2, 0.75):
                yield BadClause("misspelt", Place(*word.span()), fix=fix)
    yield BadClause("subject_wanted", place, fix=f"the player {text[slice(*place)]}")
    for word in [word for word in reversed(near) if word.end() <= place.start]:
        for sign in (".", ":", " then"):
            yield BadClause("sign_missing", Place(*word.span()), fix=text[slice(*word.span())] + sign)
    for at in [at for at, word in enumerate(near) if word[0] in _own_words()][::-1][:3]:
        after = _PIECE.search(bare, near[at].end()) or near[at]
        for first, last in product((near[max(0, at - 1)], near[at]), (after, near[at])):
            name = Place(first.start(), last.end())
            # Only what looks like a name: one with capitals, or one that is being declared.
            if text[last.start()].isupper() or bare[: first.start()].rstrip().endswith("called"):
                yield BadClause("own_word", name, fix=f'"{text[slice(*name)]}"', word=near[at][0])
