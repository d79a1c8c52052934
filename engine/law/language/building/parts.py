"""What the builders of all kinds of phrase share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lark import Token

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.errors import BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.scanner import bounded
from engine.law.language.spelling import fold


class Several(t.Node):
    """Acts, amounts or deeds, on their way to the node that will hold them."""

    parts: tuple[Any, ...]


class Percent(t.Number):
    """A number written with "percent", which only some places can take."""


class Fraction(t.Arithmetic):
    """A part such as "two thirds of", which no whole percentage gives."""


class Either(t.Union):
    """A union written with "or"."""


class Quantified(t.Expression):
    """A group after "each of", "any of" or "none of"."""

    group: t.Expression
    how: str


def with_place(build: Callable[..., object], rule: str, children: list[Any], meta: object) -> object:
    parts = [child.value if isinstance(child, Token) else child for child in children]
    places = [part.place for part in parts if hasattr(part, "place")] or [Place(0, 0)]
    return build(Place(places[0].start, places[-1].end), *parts)


def implied(place: Place, key: str, generic: bool = False) -> t.Name:
    """A name that the text implies."""
    return t.Name(place, key, key, generic=generic)


def every(group: t.Expression) -> t.Expression:
    """Makes a group's noun mean all of its kind: "the richest player" is the richest of all players."""
    if isinstance(group, t.Name):
        return replace(group, generic=True)
    inner: t.Expression = group
    chain: list[t.Selection] = []
    while isinstance(inner, t.Selection):
        chain.append(inner)
        inner = inner.group
    inner = replace(inner, generic=True) if isinstance(inner, t.Name) else inner
    for each in reversed(chain):
        inner = replace(each, group=inner)
    return inner


def union_of(place: Place, left: t.Expression, right: t.Expression) -> t.Union:
    return t.Union(place, (*(left.parts if isinstance(left, t.Union) else (left,)), right))


def dice_in(word: Word) -> t.Dice:
    count, sides = (bounded(digits or "1", word.place) for digits in fold(word.value).split("d"))
    if not (1 <= count <= limits.MOST_DICE and 2 <= sides <= limits.MOST_SIDES):
        raise BadClause("bad_dice", word.place, dice=limits.MOST_DICE, sides=limits.MOST_SIDES)
    return t.Dice(word.place, count, sides)
