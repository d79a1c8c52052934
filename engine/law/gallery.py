"""Templates: fill in the blanks, and they write both the prose and the clauses."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import count
from random import Random
from string import Formatter
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from engine import datafiles
from engine.errors import IllegalMove
from engine.law import vetting
from engine.law.code import code_of
from engine.law.language import tree as t
from engine.law.language.spelling import fold, key_of
from engine.law.language.vocabulary import REVISED
from engine.law.language.words import scan
from engine.law.state import Board
from engine.law.statutes import LAW, Text
from engine.values import Value

PLAIN = "Let all speak with courtesy."
PLAIN_CHARTER = "Members stand by one another."
WAYS_TO_WIN = "Ways to win"

_TUNABLE = ("price", "fine", "reward", "stipend", "county fortune", "duchy fortune", "petition fortune")
_CLAN_NAMES = ("Heron", "Lantern", "Juniper", "Falcon", "Anvil", "Willow", "Comet", "Otter", "Thistle")


class Blank(Value, frozen=True):
    """A gap in a template, for a number, one of some options, or free words.

    A bot tries numbers from `low` to `high`. For words that are no name, `high` is how many characters they
    may have. Of the `options`, it tries only the first so many if `tried` says so.
    """

    label: str
    default: int | str
    low: int = 0
    high: int = 0
    options: tuple[str, ...] = ()
    tried: int | None = None

    def sample(self, random: Random) -> int | str:
        if isinstance(self.default, int):
            return random.randint(self.low, self.high)
        return random.choice(self.options[: self.tried] or (self.default,))


class Template(msgspec.Struct, frozen=True, dict=True):
    """A law with blanks. It is in the language of that `revision` of the rules, and so of no earlier game.

    One that is not `mild` could decide the game or change its procedure, and so is always scrutinised. One
    that `needs` some words can act only once a law in force has them.
    """

    title: str
    shelf: str
    prose: str
    clauses: str = ""
    charter: bool = False
    mild: bool = True
    revision: int = 1
    needs: str = ""
    blanks: dict[str, Blank] = {}

    def fill(self, answers: Mapping[str, int | str] | None = None) -> Text:
        filled = {name: blank.default for name, blank in self.blanks.items()} | dict(answers or {})
        free = [
            name
            for name, blank in self.blanks.items()
            if isinstance(blank.default, str) and not blank.options
        ]
        names = {name: _Words(str(filled[name])) for name in free}
        return Text(self.prose.format_map(filled), self.clauses.format_map(filled | names))

    def gives(self, clauses: str) -> bool:
        """Whether the clauses are this template's, with numbers that a bot might have chosen."""
        return bool(self._pattern.fullmatch(clauses))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        pattern, seen = "", set()
        for literal, name, form, _ in Formatter().parse(self.clauses):
            pattern += re.escape(literal)
            if not name:
                continue
            blank = self.blanks[name]
            if isinstance(blank.default, str) and not blank.options:
                pattern += '"[^"]*"' if form else '(?:"[^"]*"|[^"\\s.:;,]+(?: [^"\\s.:;,]+)?)'
            else:
                answers = "|".join(
                    map(re.escape, blank.options[: blank.tried] or map(str, range(blank.low, blank.high + 1)))
                )
                pattern += f"(?P={name})" if name in seen else f"(?P<{name}>{answers})"
                seen.add(name)
        return re.compile(pattern)

    def sample(self, random: Random) -> Text:
        return self.fill({name: blank.sample(random) for name, blank in self.blanks.items()})


class _Words:
    """What a player types in a blank, kept as one name so that it adds nothing to the clause round it."""

    def __init__(self, words: str) -> None:
        self._words = "".join("'" if fold(each) == '"' else each for each in vetting.tidy(words))

    def __format__(self, form: str) -> str:
        with suppress(IllegalMove):
            readings = ([word[:2] for word in scan(self._words, each)[:-1]] for each in (1, REVISED))
            if not form and all(each == [("NAME", self._words)] for each in readings):
                return self._words
        return '"' + f"{'' if form == 'text' else form} {self._words}".strip() + '"'


@cache
def templates() -> tuple[Template, ...]:
    return msgspec.convert(datafiles.read("engine.law", "gallery")["templates"], tuple[Template, ...])


@cache
def shelved(revision: int) -> tuple[Template, ...]:
    """The templates for a game of that revision, in its language."""
    if revision >= REVISED:
        return templates()
    # In the first language, the ayes always had to exceed a ballot's threshold.
    older = (each for each in templates() if each.revision <= revision)
    return tuple(
        replace(each, clauses=each.clauses.replace("needing more than", "needing")) for each in older
    )


@lru_cache(maxsize=1024)
def template_of(clauses: str) -> Template | None:
    return next((each for each in (*templates(), *shelved(1)) if each.gives(clauses)), None)


class Figure(NamedTuple):
    """A number that a rule gives a name to."""

    rule: int
    name: str
    value: int
    text: Text
    start: int
    end: int

    def amended(self, value: int) -> Text:
        """The rule with another number.

        Its prose follows if it says the old one just once, and so plainly means it.
        """
        prose, found = re.subn(rf"(?<![0-9]){self.value}(?![0-9])", str(value), self.text.prose)
        if found != 1 and value != self.value:
            prose = f"{self.text.prose} The {self.name} is now {value}."
        return Text(prose, f"{self.text.clauses[: self.start]}{value}{self.text.clauses[self.end :]}")


def figures(board: Board) -> list[Figure]:
    found = []
    for each in code_of(board.statutes).declared.values():
        rule, clause = board.statutes.rule(each.rule), each.clause
        number = clause.value if isinstance(clause, t.Definition) and not clause.whom else None
        if clause.name.key == "precedence" and board.amendable:
            continue
        if each.clan == LAW and rule and rule.text and isinstance(number, t.Number):
            found.append(Figure(each.rule, clause.name.text, number.value, rule.text, *number.place))
    return found


def is_tunable(name: str) -> bool:
    """Whether a named number is a sum of gold or the like, which makes sense a little higher or lower."""
    return name.endswith(_TUNABLE)


@cache
def examples(revision: int = REVISED) -> list[Text]:
    """Each template for a law, as it comes."""
    return [each.fill() for each in shelved(revision) if not each.charter]


def clan_name(board: Board) -> str:
    return _free_name(board.clans_founded, *board.names, *[clan.name for clan in board.clans])


@lru_cache(maxsize=16)
def _free_name(founded: int, *names: str) -> str:
    taken = set(map(key_of, names))
    numbered = (
        f"{_CLAN_NAMES[n % len(_CLAN_NAMES)]} {n // len(_CLAN_NAMES) + 1}".removesuffix(" 1")
        for n in count(founded)
    )
    return next(name for name in numbered if key_of(name) not in taken)
