"""Reads a text of clauses.

Games of revisions 1 and 2 keep the first language. The revised one extends its grammar and its builder, and
adds a step on either side: idioms are spelt out before, and references are settled after.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any
from weakref import WeakValueDictionary

from lark import Lark, Token, UnexpectedToken
from lark.lexer import Lexer

from engine.law import limits
from engine.law.language.building.clauses import Builder
from engine.law.language.building.reference import settled
from engine.law.language.building.revised import RevisedBuilder
from engine.law.language.errors import Ambiguous, BadClause, Place
from engine.law.language.idioms import in_plain_words
from engine.law.language.phrases import OTHERS, PHRASES, REVISED_OTHERS, REVISED_PHRASES, SIGNS, Word
from engine.law.language.spelling import narrowed
from engine.law.language.tree import Clause, Node
from engine.law.language.vocabulary import REVISED
from engine.law.language.words import scan, scan_plain

_ARTICLE = re.compile(r"\b(?:an?|the|every|each|any|all) $", re.IGNORECASE | re.ASCII)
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
def _lark(revised: bool) -> Lark:
    phrases, others = (REVISED_PHRASES, REVISED_OTHERS) if revised else (PHRASES, OTHERS)
    terminals = " ".join(dict.fromkeys((*phrases, *SIGNS.values(), *others)))
    names = ("grammar.lark", "revised.lark") if revised else ("grammar.lark",)
    grammar = "\n".join((files(__package__) / name).read_text("utf-8") for name in names)
    builder = RevisedBuilder() if revised else Builder()
    return Lark(f"{grammar}\n%declare {terminals}", parser="lalr", lexer=_Words, transformer=builder)


def parse(text: str, revision: int) -> tuple[Clause, ...]:
    """Reads a text in the language of a revision of the rules, or raises `BadClause`."""
    return _parse(text, revision >= REVISED)


# Nodes are compared by identity. So a text that has dropped out of the cache must be given the same clauses
# again, for as long as anything holds them.
_in_use = WeakValueDictionary[tuple[str, bool, int], Clause]()


@lru_cache(maxsize=4096)
def _parse(text: str, revised: bool) -> tuple[Clause, ...]:
    if len(text) > limits.LONGEST_CLAUSES:
        place = Place(limits.LONGEST_CLAUSES, len(text))
        raise BadClause("clauses_too_long", place, most=limits.LONGEST_CLAUSES)
    clauses = _read_revised(text) if revised else _read(text, revised=False)
    return tuple([_in_use.setdefault((text, revised, place), each) for place, each in enumerate(clauses)])


def is_grammatical(text: str, revision: int) -> bool:
    """Whether the grammar takes a text. This is far quicker than finding out why it does not."""
    revised = revision >= REVISED
    try:
        words: Any = scan_plain(in_plain_words(text).text if revised else text, revised)
        _lark(revised).parse(words)
    except (BadClause, UnexpectedToken):
        return False
    return True


def expected(text: str, revision: int) -> frozenset[str]:
    """The terminals that may come after the start of a text. There are none if it cannot be read so far."""
    parser: Any = _lark(revision >= REVISED).parse_interactive()
    try:
        words = scan(text, revision)
        # The scanner ends an unfinished text with a full stop of no width.
        is_unfinished = words and words[-1].terminal == "PERIOD" and not narrowed(text).rstrip().endswith(".")
        for token in _Words(None).lex(words[:-1] if is_unfinished else words):
            parser.feed_token(token)
    except (BadClause, UnexpectedToken):
        return frozenset()
    return frozenset(parser.accepts()) - {"$END"}


def _read_revised(text: str) -> tuple[Clause, ...]:
    plain = in_plain_words(text)
    try:
        return tuple([settled(clause, plain.origin) for clause in _read(plain.text, revised=True)])
    except Ambiguous as flaw:
        readings = ["".join(_as_written(plain.text, part) for part in each) for each in flaw.readings]
        raise BadClause(
            "ambiguous", plain.origin(flaw.place), readings=tuple([f"“{each}”" for each in readings])
        ) from None
    except BadClause as flaw:
        flaw.place = plain.origin(flaw.place)
        raise


def _as_written(text: str, part: str | Place) -> str:
    """A part of a reading. A phrase's place leaves out its article, which is put back."""
    if isinstance(part, str):
        return part
    article = _ARTICLE.search(text, max(0, part.start - len(" every ")), part.start)
    return text[article.start() if article else part.start : part.end]


def _read(text: str, revised: bool) -> tuple[Clause, ...]:
    words: Any = scan_plain(text, revised)
    if not words:
        return ()
    try:
        clauses: Any = _lark(revised).parse(words)
    except UnexpectedToken as error:
        raise _unexpected(error, words) from None
    nodes: list[Node] = list(clauses)
    for _ in range(limits.DEEPEST_NESTING):
        nodes = [child for node in nodes for child in node.children()]
    if nodes:
        raise BadClause("too_nested", nodes[0].place, most=limits.DEEPEST_NESTING)
    return tuple(clauses)


def _unexpected(error: UnexpectedToken, words: Sequence[Word]) -> BadClause:
    word: Word = error.token.value or words[-1]
    accepted = error.accepts or ()
    if word.terminal == "FRACTION" or words[words.index(word) - 1].terminal == "FRACTION":
        return BadClause("fraction_of_what", word.place)
    if "MAY" in accepted:
        return BadClause("clause_wanted", word.place)
    if "CHOOSING" in accepted and "COLON" in accepted:
        return BadClause("move_needs_effects", word.place)
    # A verb that the language lacks has been read as the end of a name.
    before = words[max(0, words.index(word) - 1)]
    if before.terminal == "NAME" and " " in before.value and "PERIOD" not in accepted:
        if "GAINS" in accepted:
            return BadClause("no_such_effect", before.place, words=before.value)
        if "HAS" in accepted:
            return BadClause("no_such_test", before.place, words=before.value)
    if phrases := tuple(phrase for terminal, phrase in _EXPECTED.items() if terminal in accepted):
        if phrases == (_SIGN_OF["PERIOD"],):
            return BadClause("end_wanted", word.place)
        return BadClause("word_wanted", word.place, expected=phrases[:5])
    return BadClause(
        "text_wanted" if "QUOTED" in accepted and "NAME" not in accepted else "phrase_wanted", word.place
    )
