"""Builds the revised language's numbers, groups and conditions."""

from dataclasses import replace
from typing import Any

from lark import v_args

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.building.clauses import Builder
from engine.law.language.building.groups import except_too, selection
from engine.law.language.building.parts import (
    Either,
    Fraction,
    Percent,
    Quantified,
    every,
    implied,
    union_of,
    with_place,
)
from engine.law.language.errors import Ambiguous, BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.scanner import number_in
from engine.law.language.spelling import fold, key_of, regular

# "The player who has the most gold" is one of all the players, and not the one already spoken of.
_KINDS = ("player", "subject", "member", "clan", "law")
_QUANTIFIERS = {"any": "any", "every": "every", "all": "every"}


def _is_bracketed(node: t.Node) -> bool:
    places = [child.place for child in node.children()]
    return all(node.place.start < start and end < node.place.end for start, end in places)


def _all_such(group: t.Expression) -> t.Expression:
    noun = t.head(group)
    return every(group) if noun and noun.key in _KINDS and noun.article == "the" else group


def _is_several(group: t.Expression) -> bool:
    """Whether the wording makes a group plural."""
    if isinstance(group, t.Most | t.First | t.Draw):
        return abs(group.count) > 1
    if isinstance(group, t.Selection):
        return _is_several(group.group)
    noun = t.head(group)
    return isinstance(group, t.Union) or bool(noun and _is_plural(noun))


def _is_plural(name: t.Name) -> bool:
    said = fold(name.text)
    return regular(said) != said or (said.endswith("s") and not name.key.endswith("s"))


def _tests_a_holding(condition: t.Condition) -> bool:
    if isinstance(condition, t.Not | t.AllOf | t.AnyOf):
        return any(_tests_a_holding(each) for each in condition.children() if isinstance(each, t.Condition))
    return isinstance(condition, t.Has)


def _of_each(place: Place, subject: t.Of, quantifier: str, condition: t.Condition) -> t.Condition:
    """Tests each owner's fact in turn: "every player's gold is at least 5" does not add the fortunes up."""
    test: t.Condition = t.About(place, replace(subject, owner=implied(place, "they")), "", condition)
    if quantifier == "every":
        test = t.Not(place, test)
    vacant = t.Vacant(place, implied(place, t.SUBJECT))
    found = t.Filter(place, every(subject.owner), test)
    return t.About(place, found, "", t.Not(place, vacant) if quantifier == "any" else vacant)


def _may_narrow_both(left: t.Expression, right: t.Expression) -> bool:
    """Whether two nouns share an article, as in "the Barons and Counts who have 5 gold"."""
    if not (isinstance(left, t.Name) and isinstance(right, t.Filter | t.Most)):
        return False
    noun = right.group
    return isinstance(noun, t.Name) and not noun.article and noun.place.start == right.place.start


def _whose(place: Place, group: t.Expression, fact: t.Name, condition: t.Condition) -> t.Filter:
    theirs = t.Of(fact.place, fact, implied(fact.place, "they"))
    return t.Filter(place, _all_such(group), t.About(place, theirs, "", condition))


def _check_grouping(place: Place, verb: Word, other: t.Expression) -> None:
    """Refuses "who is not a Noble with the most gold", in which either noun may have the most."""
    if not isinstance(other, t.Selection) or _is_bracketed(other):
        return
    inner, noun = other.group, t.head(other)
    follows_its_noun = other.place.start == inner.place.start and other.place.end > inner.place.end
    if (
        follows_its_noun
        and noun
        and noun.article == "any"
        and (isinstance(other, t.Most) or verb.terminal == "IS_NOT")
    ):
        first, rest = Place(place.start, inner.place.end), Place(inner.place.end, place.end)
        raise Ambiguous(place, ("(… ", first, ")", rest), ("… ", verb.place, " (", other.place, ")"))


@v_args(wrapper=with_place)
class RevisedPhraseBuilder(Builder):
    # Conditions

    def about(self, place: Place, no: Word | None, subject: t.Expression, condition: t.Condition) -> t.Node:
        if isinstance(subject, Quantified):
            about = t.About(place, subject.group, "every" if subject.how == "every" else "any", condition)
            return t.Not(place, about) if subject.how == "none" or no else about
        owner = (
            t.head(subject.owner)
            if isinstance(subject, t.Of) and not isinstance(subject.owner, t.Most | t.Draw)
            else None
        )
        if isinstance(subject, t.Of) and owner and (no or owner.article in _QUANTIFIERS):
            return _of_each(place, subject, "none" if no else _QUANTIFIERS[owner.article], condition)
        if no:
            return t.Not(place, t.About(place, every(subject), "any", condition))
        noun = t.head(subject)
        quantifier = (
            "any" if isinstance(subject, Either) else _QUANTIFIERS.get(noun.article if noun else "", "")
        )
        if not quantifier and _is_several(subject) and _tests_a_holding(condition):
            group, test = subject.place, condition.place
            raise Ambiguous(
                place,
                ("each of ", group, " ", test),
                ("any of ", group, " ", test),
                (group, " together ", test),
            )
        # Those who tie as the richest are each as rich, and are not added up.
        return t.About(place, subject, "any" if isinstance(subject, t.Most) else quantifier, condition)

    def together(self, place: Place, subject: t.Expression, _: Word, condition: t.Condition) -> t.Node:
        return t.About(place, subject, "", condition)

    def identity(self, place: Place, verb: Word, *rest: Any) -> t.Node:
        _check_grouping(place, verb, rest[-1])
        tests = tuple(
            t.Is(place, implied(place, t.SUBJECT), each, verb.terminal.endswith("_IN")) for each in rest[::2]
        )
        test = t.AnyOf(place, tests) if len(tests) > 1 else tests[0]
        return t.Not(place, test) if "NOT" in verb.terminal else test

    def among(self, place: Place, verb: Word, _: Word, group: t.Expression) -> t.Node:
        test = t.Is(place, implied(place, t.SUBJECT), group)
        return t.Not(place, test) if verb.terminal == "IS_NOT" else test

    def holding_any(self, place: Place, _: Word, *rest: Any) -> t.Node:
        return t.AnyOf(place, rest[::2])

    # Numbers and groups

    def union(self, place: Place, left: t.Expression, word: Word, right: t.Expression) -> t.Node:
        if longer := except_too(left, right):
            return longer
        if _may_narrow_both(left, right):
            nouns, rest = Place(place.start, right.children()[0].place.end), right.children()[0].place.end
            raise Ambiguous(
                place, ("(", nouns, ")", Place(rest, place.end)), (left.place, " and (", right.place, ")")
            )
        joined = union_of(place, left, right)
        return Either(place, joined.parts) if word.terminal in ("OR", "OR_A") else joined

    def who(self, place: Place, group: t.Expression, word: Word, condition: t.Condition) -> t.Node:
        if word.terminal == "WHERE":
            return t.Filter(place, group, condition)
        # "The Noble who has the most gold" is the richest of the Nobles.
        if (
            isinstance(condition, t.Is)
            and isinstance(most := condition.other, t.Most)
            and most.place == condition.place
        ):
            return t.Most(place, every(group), most.fact, most.least)
        return t.Filter(place, _all_such(group), condition)

    def whose(
        self, place: Place, group: t.Expression, _: Word, fact: t.Name, condition: t.Condition
    ) -> t.Node:
        if _is_plural(fact) and _tests_a_holding(condition):
            raise Ambiguous(
                place,
                ("… whose ", fact.place, " together ", condition.place),
                ("… where (each of its ", fact.place, " ", condition.place, ")"),
            )
        return _whose(place, group, fact, condition)

    def whose_together(self, place: Place, group: t.Expression, _: Word, fact: t.Name, *rest: Any) -> t.Node:
        return _whose(place, group, fact, rest[-1])

    def without(self, place: Place, group: t.Expression, word: Word, others: t.Expression) -> t.Node:
        if isinstance(group, t.Most) and group.place.start == group.group.place.start:
            # "The player with the most gold except Ann" is the richest of the rest.
            return replace(group, place=place, group=t.Without(place, group.group, others, open=True))
        return t.Without(place, group, others, open=True)

    def selected(self, place: Place, word: Word, of: Word | None, group: t.Expression, *rest: Any) -> t.Node:
        if (
            word.terminal == "OTHER"
            and isinstance(group, t.Name)
            and group.article == "the"
            and not group.generic
        ):
            raise BadClause("which_one", place, kind=group.text)
        if word.terminal == "OTHER" and isinstance(group, t.Most | t.Draw) and not _is_bracketed(group):
            # "The other player with the most gold" and "another random player" are among the others.
            return replace(group, place=place, group=selection(place, word, 1, of, group.group, None))
        return selection(place, word, 1, of, group, rest[-1] if rest else None)

    def drawn(
        self, place: Place, _: Word, count: Word, __: Word | None, group: t.Expression, *rest: Any
    ) -> t.Node:
        if not 1 <= number_in(count) <= limits.MOST_DICE:
            raise BadClause("bad_draw", count.place, most=limits.MOST_DICE)
        return t.Draw(place, every(group), rest[-1], number_in(count))

    def quantified(self, place: Place, word: Word, group: t.Expression) -> t.Node:
        said = fold(word.value).split()[0]
        return Quantified(place, group, said if said in ("any", "none") else "every")

    def toward(self, place: Place, fact: t.Expression, word: Word, other: t.Expression) -> t.Node:
        if not isinstance(fact, t.Of):
            raise BadClause("fact_wanted", fact.place)
        return replace(fact, place=place, toward=other)

    def fraction(self, place: Place, word: Word, _: Word, whole: t.Expression) -> t.Node:
        top, bottom = (t.Number(word.place, int(each)) for each in word.value.split("/"))
        if not bottom.value:
            raise BadClause("whole_numbers_only", word.place)
        if not 100 * top.value % bottom.value:
            return t.Arithmetic(
                place, "percent_of", t.Number(word.place, 100 * top.value // bottom.value), whole
            )
        multiple = whole if top.value == 1 else t.Arithmetic(place, "times", top, whole)
        return Fraction(place, "divided_by", multiple, bottom)

    def amount(self, place: Place, size: t.Expression, *rest: Any) -> t.Node:
        unit = rest[-1] if rest else None
        if isinstance(size, Fraction) and not unit:
            # "A third of their sheep" is sheep.
            whole = size.left.right if isinstance(size.left, t.Arithmetic) else size.left
            unit = whole.fact if isinstance(whole, t.Of) and whole.fact.key != "gold" else None
        return t.Amount(place, size, unit)

    def number(self, place: Place, word: Word, percent: Word | None) -> t.Node:
        return Percent(place, number_in(word)) if percent else t.Number(word.place, number_in(word))

    def name(self, place: Place, word: Word) -> t.Node:
        key = key_of(regular(fold(word.value)))
        if not 0 < len(key) <= limits.LONGEST_NAME or key.startswith("#"):
            raise BadClause("bad_name", place, most=limits.LONGEST_NAME)
        name = t.Name(place, key, word.value, word.article)
        return replace(name, generic=word.article in _QUANTIFIERS or _is_plural(name))
