"""Builds the revised language's clauses."""

import re
from dataclasses import replace
from typing import Any

from lark import v_args

from engine.law.language import tree as t
from engine.law.language.building.clauses import owner_of
from engine.law.language.building.parts import Percent, Several, implied, with_place
from engine.law.language.building.revised_effects import (
    RevisedEffectBuilder,
    check_unit,
    few_enough,
    operator_of,
)
from engine.law.language.errors import BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.scanner import number_in
from engine.law.language.spelling import option_number

_TITLE = re.compile("(?i:an?|the) |[A-Z][^ ]*(?: [A-Z][^ ]*)*$")
_OWNERS: dict[str, t.Owner] = {"law": "law", "proposal": "law", "pair": "pair"}
# A value is a bare number, so its unit must be one that changes nothing.
_IDLE_UNITS = ("gold", "turn", "round", "word", "player", "member", "vote", "clan", "proposal", "law")


@v_args(wrapper=with_place)
class RevisedBuilder(RevisedEffectBuilder):
    def definition(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, __: Word, whom: t.Expression | None
    ) -> t.Node:
        return _definition(place, name, value, whom)

    def definition_with_unit(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, *rest: Any
    ) -> t.Node:
        check_unit(rest[0], *_IDLE_UNITS)
        return t.Definition(place, name, value, rest[-1])

    def definition_if(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, proviso: t.Condition
    ) -> t.Node:
        if t.keys_in(proviso).isdisjoint(("player", "they")):
            raise BadClause("value_with_a_condition", proviso.place)
        whom = t.Filter(proviso.place, implied(proviso.place, "player", generic=True), proviso)
        return _definition(place, name, value, whom)

    def adjustment(self, place: Place, name: t.Name, how: Word, by: t.Amount, *rest: Any) -> t.Node:
        check_unit(by.unit, *_IDLE_UNITS)
        return t.Adjustment(place, name, operator_of(how), by.size, rest[-1])

    def counter(self, place: Place, owner: t.Expression, _: Word, name: t.Name, features: Any) -> t.Node:
        counter = _counter(place, owner, name)
        for feature in features.parts if features else ():
            if isinstance(feature, t.Number):
                counter = replace(counter, start=feature.value, signed=counter.signed or feature.value < 0)
            elif isinstance(feature, t.Name):
                raise BadClause("phrase_wanted", feature.place)
            elif feature.terminal == "SIGNED":
                counter = replace(counter, signed=True)
            elif counter.owner == "player":
                counter = replace(counter, owner="pair")
            else:
                raise BadClause("owner_wanted", owner.place, fix="every player")
        return counter

    def choice(
        self, place: Place, owner: t.Expression, _: Word, name: t.Name, __: Word, *rest: Any
    ) -> t.Node:
        *options, features = rest
        counter = replace(_counter(place, owner, name), options=few_enough(options[::2]))
        for feature in features.parts if features else ():
            if not (isinstance(feature, t.Name) and feature.key in t.keys_in(*counter.options)):
                raise BadClause(
                    "option_wanted", feature.place, options=tuple(each.text for each in counter.options)
                )
            counter = replace(counter, start=option_number(feature.key))
        return counter

    def starting(self, place: Place, *features: Any) -> t.Node:
        return Several(place, features)

    def feature(self, place: Place, *parts: Any) -> object:
        last = parts[-1]
        if isinstance(last, Word) and last.terminal == "INT":
            return t.Number(place, -number_in(last) if parts[-2] else number_in(last))
        return last

    def pick_item(self, place: Place, _: Word, name: t.Name, *rest: Any) -> t.Node:
        return t.Pick(place, name, items=few_enough(rest[1::2]))

    def more_acts(self, place: Place, earlier: Several, _: Word, act: t.Barred) -> t.Node:
        # "May not become Herald or a Duke." A move's name starts with a verb.
        if earlier.parts[-1].act == "become" and act.name and _TITLE.match(act.name.text):
            act = replace(act, act="become")
        return Several(place, (*earlier.parts, act))


def _counter(place: Place, owner: t.Expression, name: t.Name) -> t.Counter:
    key = owner.key if isinstance(owner, t.Name) else ""
    return t.Counter(place, name, _OWNERS.get(key) or owner_of(owner), 0, mutual=key == "pair")


def _definition(place: Place, name: t.Name, value: t.Expression, whom: t.Expression | None) -> t.Definition:
    if isinstance(value, Percent):
        return t.Definition(place, name, t.Number(value.place, value.value), whom, percent=True)
    return t.Definition(place, name, value, whom)
