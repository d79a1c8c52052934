"""Builds numbers and groups."""

from dataclasses import replace
from typing import Any

from lark import Token, Transformer, v_args

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.building.parts import dice_in, every, implied, union_of, with_place
from engine.law.language.errors import BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.scanner import number_in
from engine.law.language.spelling import fold, key_of


def except_too(group: t.Expression, other: t.Expression) -> t.Expression | None:
    """Adds to a group's exception, so that "every player except Ann and Bo" leaves out both.

    Returns None if the group ends in no exception.
    """
    chain: list[t.Selection] = []
    while isinstance(group, t.Selection) and not isinstance(group, t.Without | t.Filter):
        chain.append(group)
        group = group.group
    if not (isinstance(group, t.Without) and group.open):
        return None
    group = replace(group, others=union_of(group.others.place, group.others, other))
    for each in reversed(chain):
        group = replace(each, group=group)
    return group


def selection(
    place: Place, word: Word, count: int, of: Word | None, group: t.Expression, weight: t.Name | None
) -> t.Expression:
    # "The richest player's gold" is the gold of the richest player.
    facts = []
    while isinstance(group, t.Of) and group.possessive and not of:
        facts.append(group.fact)
        group = group.owner
    group = every(group)
    chosen: t.Expression
    match word.terminal:
        case "RICHEST" | "POOREST":
            chosen = t.Most(place, group, implied(word.place, "gold"), word.terminal == "POOREST", count)
        case "OTHER":
            chosen = t.Without(place, group, implied(word.place, t.SELF))
        case "FIRST" if isinstance(group, t.Most) and count > 1:
            chosen = t.First(place, replace(group, count=count), count)
        case "RANDOM":
            chosen = t.Draw(place, group, weight)
        case _:
            chosen = t.First(place, group, count if word.terminal == "FIRST" else -count)
    for fact in reversed(facts):
        chosen = t.Of(place, fact, chosen)
    return chosen


@v_args(wrapper=with_place)
class GroupBuilder(Transformer[Token, tuple[t.Clause, ...]]):
    def first(self, place: Place, part: object) -> object:
        return part

    def second(self, place: Place, _: Word, part: object, *rest: Word) -> object:
        return part

    def union(self, place: Place, left: t.Expression, _: Word, right: t.Expression) -> t.Node:
        return except_too(left, right) or union_of(place, left, right)

    def arithmetic(self, place: Place, left: t.Expression, word: Word, right: t.Expression) -> t.Node:
        return t.Arithmetic(place, word.terminal.lower(), left, right)

    def scaled(self, place: Place, word: Word, size: t.Expression) -> t.Node:
        share = {"HALF": 50, "TWICE": 200, "MINUS": -100}[word.terminal]
        return t.Arithmetic(place, "percent_of", t.Number(word.place, share), size)

    def paired(self, place: Place, word: Word, left: t.Expression, _: Word, right: t.Expression) -> t.Node:
        return t.Arithmetic(place, word.terminal.lower(), left, right)

    def count(self, place: Place, _: Word, group: t.Expression) -> t.Node:
        return t.Count(place, group)

    def gathered(self, place: Place, word: Word, of: t.Expression) -> t.Node:
        if isinstance(of, t.Name):
            of = t.Of(of.place, of, implied(of.place, "player", generic=True))
        if not isinstance(of, t.Of):
            raise BadClause("fact_wanted", of.place, fix="gold of the players")
        return t.Gathered(place, word.terminal.lower(), of)

    def of(self, place: Place, fact: t.Name, _: Word, owner: t.Expression) -> t.Node:
        # "The members of the clan who vote" narrows the members, since there is only one clan.
        if isinstance(owner, t.Selection) and isinstance(one := owner.group, t.Name) and not one.generic:
            return replace(owner, place=place, group=t.Of(Place(place.start, one.place.end), fact, one))
        return t.Of(place, fact, owner)

    def possessive(self, place: Place, owner: t.Expression, _: Word, fact: t.Name) -> t.Node:
        return t.Of(place, fact, owner, possessive=True)

    def selected(self, place: Place, word: Word, of: Word | None, group: t.Expression, *rest: Any) -> t.Node:
        return selection(place, word, 1, of, group, rest[-1] if rest else None)

    def several(self, place: Place, word: Word, count: Word, of: Word | None, group: t.Expression) -> t.Node:
        return selection(place, word, number_in(count), of, group, None)

    def uses(self, place: Place, _: Word, move: t.Name, __: Word | None, by: t.Expression | None) -> t.Node:
        everyone = t.Union(place, (implied(place, "player", generic=True), implied(place, "emperor")))
        return t.Uses(place, move, by or everyone)

    def who(self, place: Place, group: t.Expression, _: Word, condition: t.Condition) -> t.Node:
        return t.Filter(place, group, condition)

    def whose(
        self, place: Place, group: t.Expression, _: Word, fact: t.Name, condition: t.Condition
    ) -> t.Node:
        theirs = t.Of(fact.place, fact, implied(fact.place, "they"))
        return t.Filter(place, group, t.About(place, theirs, "", condition))

    def most(self, place: Place, group: t.Expression, word: Word, fact: t.Name) -> t.Node:
        return t.Most(place, every(group), fact, word.terminal == "WITH_LEAST")

    def without(self, place: Place, group: t.Expression, _: Word, others: t.Expression) -> t.Node:
        return t.Without(place, group, others, open=True)

    def bracketed(self, place: Place, _: Word, inner: t.Expression, __: Word) -> t.Node:
        closed: dict[str, Any] = {name: False for name in ("possessive", "open") if hasattr(inner, name)}
        return replace(inner, place=place, **closed)

    def number(self, place: Place, word: Word, _: Word | None) -> t.Node:
        return t.Number(word.place, number_in(word))

    def dice(self, place: Place, word: Word) -> t.Node:
        return dice_in(word)

    def law(self, place: Place, word: Word) -> t.Node:
        return t.Citation(place, number_in(word), fold(word.value).startswith("article"))

    def name(self, place: Place, word: Word) -> t.Node:
        key = key_of(word.value)
        if not 0 < len(key) <= limits.LONGEST_NAME or key.startswith("#"):
            raise BadClause("bad_name", place, most=limits.LONGEST_NAME)
        generic = word.article in ("any", "every", "all") or (
            fold(word.value).endswith("s") and key[-1] != "s"
        )
        return t.Name(place, key, word.value, word.article, generic)
