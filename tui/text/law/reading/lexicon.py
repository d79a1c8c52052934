"""What a reading must know of names: those of the language, and those that a game has declared."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.spelling import key_of
from engine.law.starts import shipped
from engine.law.state import Board
from engine.law.statutes import LAW, Statutes

# What stands for a part that the menus have yet to ask for.
BLANK = "…"
# How a kind of thing is spoken of, as in "every clan".
DETERMINED = {
    "the": "the {}",
    "all": "the {}s",
    "every": "every {}",
    "a": "a {}",
    "any": "any {}",
    "no": "no {}",
}
_NAMED_NUMBER = re.compile(r"The ([a-z ]+) is [0-9{]")
# The names that a roll and a ballot among several things leave behind.
_RESULTS = {"roll": v.NUMBER, "winner": v.PLAYERS}


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The language that a game's clauses are in, and the names that stand beside a text."""

    revision: int
    declared: Mapping[str, t.Declaration]
    players: tuple[str, ...] = ()


def lexicon_of(board: Board, clan: int = LAW) -> Lexicon:
    return _lexicon(board.statutes, board.names, clan)


@lru_cache(maxsize=16)
def _lexicon(statutes: Statutes, players: tuple[str, ...], clan: int) -> Lexicon:
    standing = [each for each in code_of(statutes).declared.values() if each.clan in (LAW, clan)]
    return Lexicon(statutes.revision, {each.clause.name.key: each.clause for each in standing}, players)


@cache
def facts() -> dict[str, str]:
    """The spelling of each fact, by its key. A count for this round is read from the count for the game."""
    return {key_of(name): name for named in v.FACTS.values() for name in named if name not in v.THIS_ROUND}


@cache
def words() -> dict[str, tuple[str, v.Sort]]:
    """The spelling and the sort of each other name that the language knows, by its key."""
    tables = [
        *(each.brings for each in (*v.OCCASIONS.values(), *v.ACTS.values())),
        *(v.GLOBALS, v.BALLOT, v.TALLIES, v.SETTINGS, v.CLAN_SETTINGS, _RESULTS),
        v.REVISED_SETTINGS,
    ]
    return {key_of(name): (name, sort) for table in tables for name, sort in table.items()}


@cache
def stock_values() -> dict[str, str]:
    """The spelling of each number that the starting Law names, by its key."""
    named = (name for article in shipped().articles for name in _NAMED_NUMBER.findall(article.clauses))
    return {key_of(name): name for name in named}


@cache
def setting_keys(revision: int) -> frozenset[str]:
    """The values that the procedure reads. To an earlier game, the newer ones are names like any other."""
    newer = set(v.keyed(v.REVISED_SETTINGS))
    known = {*v.keyed(v.SETTINGS | v.CLAN_SETTINGS), *newer}
    return frozenset(known if revision >= v.REVISED else known - newer)


def counted(fact: str) -> tuple[str, str]:
    """The message for so many of a fact."""
    one = key_of(fact) if fact.endswith("ies") else fact.removesuffix("s")
    return f"{{size}} {one if key_of(one) == key_of(fact) else key_of(fact)}", f"{{size}} {fact}"


def with_article(word: str) -> str:
    return word if word.startswith("this ") else f"the {word}"


def determined(form: str, kind: str) -> str:
    return DETERMINED[form].format(kind).replace("a o", "an o")


def messages() -> Iterator[str | tuple[str, str]]:
    """The messages that the vocabulary calls for, so that the catalogues gain one with each new word."""
    yield from (with_article(name) for name, _ in words().values())
    yield from map(with_article, (*facts().values(), *stock_values().values()))
    yield from map(counted, facts().values())
    yield from (determined(form, kind) for kind in v.KINDS for form in DETERMINED)
