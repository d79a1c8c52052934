"""Builds the revised language's effects."""

from dataclasses import replace
from typing import Any

from lark import v_args

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.building.parts import Either, Percent, Several, every, implied, with_place
from engine.law.language.building.revised_phrases import RevisedPhraseBuilder
from engine.law.language.errors import Ambiguous, BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.spelling import fold

_OPERATORS = {"increased": "plus", "decreased": "minus", "multiplied": "times", "divided": "divided_by"}
_ALREADY_MEANT = ("player", "they", "member", "clan", "law", "treasury", "table")


def operator_of(word: Word) -> str:
    return _OPERATORS[fold(word.value).split()[1]]


def check_unit(unit: t.Name | None, *allowed: str) -> None:
    if unit and (unit.article or unit.key not in allowed):
        raise BadClause("idle_unit", unit.place, name=unit.text)


def _holding(unit: t.Name, owner: t.Expression) -> t.Expression:
    """Whose counter is meant by "add 2 gold to the treasury", or by "add 2 gold to the jackpot"."""
    name = t.head(owner)
    if isinstance(owner, t.Of) and name and unit.key in (name.key, "gold"):
        return owner
    if isinstance(owner, t.Name) and unit.key == "gold" and owner.key not in _ALREADY_MEANT:
        return owner
    return t.Of(owner.place, unit, owner)


def few_enough(options: Any) -> tuple[Any, ...]:
    if len(options) > limits.MOST_OPTIONS:
        raise BadClause("too_many_options", options[-1].place, most=limits.MOST_OPTIONS)
    return tuple(options)


def _share(threshold: t.Expression | None) -> t.Expression | None:
    """A ballot's threshold. A bare number might be meant as so many votes, and so is refused."""
    if isinstance(threshold, Percent):
        return t.Number(threshold.place, threshold.value)
    if isinstance(threshold, t.Number):
        raise BadClause("share_wanted", threshold.place)
    return threshold


def _qualified(place: Place, effect: t.Effect, proviso: t.Condition) -> t.Effect:
    """An effect with its condition after it. "Every player gains 1 if they are poor" asks it of each."""
    whole = t.Branch(place, proviso, t.Block(effect.place, (effect,)), None)
    if not isinstance(effect, t.Deeds):
        return whole
    noun, named = t.head(effect.who), [each for each in proviso.walk() if isinstance(each, t.Name)]
    if noun is effect.who and noun and noun.key in _ALREADY_MEANT and not noun.generic:
        return whole
    if any(each.key in ("they", "it") for each in named):
        return t.Deeds(place, t.Filter(effect.who.place, effect.who, proviso), effect.deeds)
    is_everyone = noun is effect.who and noun and noun.key == "player"
    if is_everyone and any(each.key == "player" and not each.generic for each in named):
        raise Ambiguous(
            place, ("for each player, (", proviso.place, ", they …)"), (proviso.place, ", ", effect.place)
        )
    return whole


@v_args(wrapper=with_place)
class RevisedEffectBuilder(RevisedPhraseBuilder):
    def qualified(self, place: Place, effect: t.Effect, proviso: t.Condition) -> t.Node:
        return _qualified(place, effect, proviso)

    def either_way(
        self, place: Place, effect: t.Effect, proviso: t.Condition, _: Word, other: t.Block
    ) -> t.Node:
        branch = _qualified(place, effect, proviso)
        if not isinstance(branch, t.Branch):
            raise BadClause("say_who", proviso.place)
        return replace(branch, otherwise=other)

    def loop_of(self, place: Place, each: Word, _: Word, group: t.Expression, *rest: Any) -> t.Node:
        """Builds a loop over a group as it stands, in which "the player" is still just one."""
        called = rest[1]
        return t.Loop(place, group, ("they", *([called.key] if called else [])), rest[-1])

    def later(
        self, place: Place, _: Word, rounds: t.Expression, unit: t.Name, __: Word, body: t.Block
    ) -> t.Node:
        if unit.key != "round":
            raise BadClause("rounds_only", unit.place)
        return t.Later(place, rounds, body)

    def deeds(self, place: Place, who: t.Expression, *rest: Any) -> t.Node:
        if isinstance(who, Either):
            raise Ambiguous(who.place, ("a random one of (", who.place, ")"), ("each of (", who.place, ")"))
        deeds = (each.parts if isinstance(each, Several) else (each,) for each in rest[::2])
        return t.Deeds(place, who, tuple(deed for some in deeds for deed in some))

    def turn_deed(self, place: Place, verb: Word, turns: t.Expression) -> t.Node:
        return t.Deed(
            place, verb.terminal.lower(), t.Amount(turns.place, turns, implied(turns.place, "turn"))
        )

    def adjusting(self, place: Place, target: t.Expression, how: Word, by: t.Amount) -> t.Node:
        fact = t.head(target)
        check_unit(by.unit, "gold", fact.key if fact else "")
        if operator_of(how) in ("plus", "minus"):
            return t.Listing(place, operator_of(how) == "plus", by.size, target)
        before = replace(target, owner=implied(place, "they")) if isinstance(target, t.Of) else target
        return t.Assign(place, target, t.Arithmetic(place, operator_of(how), before, by.size))

    def being_set(
        self, place: Place, target: t.Expression, _: Word, value: t.Expression, unit: Any
    ) -> t.Node:
        fact = t.head(target)
        check_unit(unit, "gold", fact.key if fact else "")
        return t.Assign(place, target, value)

    def assignment_with_unit(self, place: Place, _: Word, target: t.Expression, *rest: Any) -> t.Node:
        fact = t.head(target)
        check_unit(rest[-1], "gold", fact.key if fact else "")
        return t.Assign(place, target, rest[-2])

    def listing_with_unit(
        self, place: Place, verb: Word, size: t.Expression, unit: t.Name, *rest: Any
    ) -> t.Node:
        return t.Listing(place, verb.terminal == "ADD", size, _holding(unit, rest[-1]))

    def ballot(self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any) -> t.Node:
        return t.Ballot(place, voters, question.value, _share(rest[-1]), inclusive=rest[-1] is not None)

    def bounded_ballot(
        self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any
    ) -> t.Node:
        _, bound, share, percent = rest
        if bound.terminal not in ("AT_LEAST", "MORE_THAN"):
            raise BadClause("share_wanted", bound.place)
        threshold = share if percent else _share(share)
        return t.Ballot(place, voters, question.value, threshold, inclusive=bound.terminal == "AT_LEAST")

    def ballot_among(self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any) -> t.Node:
        parts = few_enough(rest[1::2])
        among = t.Union(Place(parts[0].place.start, place.end), parts) if len(parts) > 1 else parts[0]
        return t.Ballot(place, voters, question.value, among=among)

    def price(
        self, place: Place, amount: t.Amount, each: Word | None, __: Word | None, group: t.Expression | None
    ) -> t.Node:
        size = amount.size
        if group is None or each is None:
            return amount
        if isinstance(group, t.Name) and group.key in ("round", "turn"):
            raise BadClause("per_round", Place(each.place.start, place.end))
        if (
            isinstance(size, t.Arithmetic)
            and size.operator in ("plus", "minus")
            and size.place.start == size.left.place.start
            and size.place.end == size.right.place.end
        ):
            rest = Place(size.place.end, place.end)
            raise Ambiguous(
                place,
                ("(", size.place, ")", rest),
                (
                    size.left.place,
                    f" {size.operator} ",
                    size.right.place,
                    " times the number of ",
                    group.place,
                ),
            )
        count = t.Count(place, group if isinstance(group, t.Arithmetic) else every(group))
        return t.Amount(place, t.Arithmetic(place, "times", size, count), amount.unit)

    def limited(self, place: Place, amount: t.Amount, word: Word, limit: t.Amount) -> t.Node:
        check_unit(limit.unit, amount.unit.key if amount.unit else "gold")
        if isinstance(amount.size, t.Number):
            raise BadClause("idle_unit", limit.place, name=word.value)
        operator = "smaller" if word.terminal == "CAPPED" else "larger"
        return t.Amount(place, t.Arithmetic(place, operator, amount.size, limit.size), amount.unit)
