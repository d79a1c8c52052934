"""Builds conditions."""

from dataclasses import replace
from typing import Any, cast

from lark import v_args

from engine.law.language import tree as t
from engine.law.language.building.groups import GroupBuilder
from engine.law.language.building.parts import every, implied, with_place
from engine.law.language.errors import Place
from engine.law.language.phrases import Word
from engine.law.language.spelling import fold


def _denied(word: Word, condition: t.Condition) -> t.Condition:
    return t.Not(condition.place, condition) if "NOT" in word.terminal else condition


def _bound(word: Word) -> t.Bound:
    return cast(
        t.Bound, {"OR_MORE": "at_least", "OR_LESS": "at_most"}.get(word.terminal, word.terminal.lower())
    )


def _is_multiple(place: Place, divisor: t.Expression) -> t.Condition:
    rest = t.Arithmetic(place, "modulo", implied(place, t.SUBJECT), divisor)
    return t.Compare(place, rest, "exactly", t.Number(place, 0))


@v_args(wrapper=with_place)
class ConditionBuilder(GroupBuilder):
    def proviso(self, place: Place, word: Word, condition: t.Condition) -> t.Node:
        return t.Not(place, condition) if word.terminal == "UNLESS" else replace(condition, place=place)

    def either(self, place: Place, left: t.Condition, _: Word, right: t.Condition) -> t.Node:
        return t.AnyOf(place, (*(left.parts if isinstance(left, t.AnyOf) else (left,)), right))

    def all_of(self, place: Place, left: t.Condition, _: Word, right: t.Condition) -> t.Node:
        return t.AllOf(place, (*(left.parts if isinstance(left, t.AllOf) else (left,)), right))

    def about(self, place: Place, no: Word | None, subject: t.Expression, condition: t.Condition) -> t.Node:
        if no:
            return t.Not(place, t.About(place, every(subject), "any", condition))
        noun = t.head(subject)
        quantifier = {"any": "any", "every": "every", "all": "every"}.get(noun.article if noun else "", "")
        # Those who tie as the richest are each as rich, and are not added up.
        return t.About(place, subject, "any" if isinstance(subject, t.Most) else quantifier, condition)

    def negation(self, place: Place, _: Word, condition: t.Condition) -> t.Node:
        return t.Not(place, condition)

    def result(self, place: Place, word: Word) -> t.Node:
        return t.Carried(place) if word.terminal == "CARRIED" else t.Not(place, t.Carried(place))

    def identity(self, place: Place, verb: Word, *rest: Any) -> t.Node:
        tests = tuple(
            t.Is(place, implied(place, t.SUBJECT), each, verb.terminal.endswith("_IN")) for each in rest[::2]
        )
        return _denied(verb, t.AnyOf(place, tests) if len(tests) > 1 else tests[0])

    def comparison(self, place: Place, verb: Word, bound: Word, amount: t.Amount) -> t.Node:
        return _denied(verb, t.Compare(place, implied(place, t.SUBJECT), _bound(bound), amount.size))

    def or_beyond(self, place: Place, _: Word, other: t.Expression, bound: Word) -> t.Node:
        return t.Compare(place, implied(place, t.SUBJECT), _bound(bound), other)

    def quantity(self, place: Place, before: Word | None, amount: t.Amount, after: Word | None) -> t.Node:
        """Builds a test of how much is held. To have 5 is to have at least 5, but 0 means none."""
        is_none = isinstance(amount.size, t.Number) and not amount.size.value
        bound = _bound(word) if (word := before or after) else "exactly" if is_none else "at_least"
        return t.Has(place, implied(place, t.SUBJECT), bound, amount)

    def holding(self, place: Place, verb: Word, *rest: Any) -> t.Node:
        return _denied(verb, t.AllOf(place, rest[::2]) if len(rest) > 1 else replace(rest[0], place=place))

    def leading(self, place: Place, verb: Word, fact: t.Name) -> t.Node:
        leaders = t.Most(place, implied(place, "player", generic=True), fact, verb.terminal == "HAS_LEAST")
        return t.Is(place, implied(place, t.SUBJECT), leaders)

    def parity(self, place: Place, verb: Word) -> t.Node:
        even = _is_multiple(place, t.Number(place, 2))
        return even if verb.terminal == "IS_EVEN" else t.Not(place, even)

    def lacking(self, place: Place, _: Word, __: Word, name: t.Name) -> t.Node:
        return t.Has(place, implied(place, t.SUBJECT), "exactly", t.Amount(place, t.Number(place, 0), name))

    def outdoing(
        self, place: Place, _: Word, way: Word, name: t.Name, __: Word, other: t.Expression
    ) -> t.Node:
        bound: t.Bound = "more_than" if way.terminal == "MORE" else "less_than"
        if isinstance(other, t.Without) and isinstance(other.others, t.Name) and other.others.key == t.SELF:
            other = replace(other, others=implied(other.place, t.SUBJECT))
        theirs = t.Rival(other.place, name, other, way.terminal == "LESS")
        return t.Has(place, implied(place, t.SUBJECT), bound, t.Amount(place, theirs, name))

    def multiple(self, place: Place, _: Word, divisor: t.Expression) -> t.Node:
        return _is_multiple(place, divisor)

    def vacancy(self, place: Place, word: Word) -> t.Node:
        vacant = t.Vacant(place, implied(place, t.SUBJECT))
        return vacant if word.terminal == "IS_VACANT" else t.Not(place, vacant)

    def saying(self, place: Place, verb: Word, text: Word) -> t.Node:
        return t.Says(place, implied(place, t.SUBJECT), fold(text.value), verb.terminal == "STARTS_WITH")
