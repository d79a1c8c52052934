"""Builds effects."""

from dataclasses import replace
from typing import Any

from lark import v_args

from engine.law.language import tree as t
from engine.law.language.building.conditions import ConditionBuilder
from engine.law.language.building.parts import Several, dice_in, every, implied, with_place
from engine.law.language.errors import Place
from engine.law.language.phrases import Word


@v_args(wrapper=with_place)
class EffectBuilder(ConditionBuilder):
    def effects(self, place: Place, run: t.Block) -> t.Node:
        return run

    def joined(self, place: Place, earlier: t.Block, _: Word, run: t.Block) -> t.Node:
        return t.Block(place, (*earlier.effects, *run.effects))

    def run(self, place: Place, effect: t.Effect) -> t.Node:
        return t.Block(place, (effect,))

    def longer(self, place: Place, earlier: t.Block, _: Word, effect: t.Effect) -> t.Node:
        return t.Block(place, (*earlier.effects, effect))

    def block(self, place: Place, _: Word, effects: t.Block, __: Word) -> t.Node:
        return replace(effects, place=place)

    def qualified(self, place: Place, effect: t.Effect, proviso: t.Condition) -> t.Node:
        if isinstance(effect, t.Deeds) and not t.keys_in(proviso).isdisjoint(("they", "it")):
            # "Every player gains 1 if they are poor" asks it of each.
            return t.Deeds(place, t.Filter(effect.who.place, effect.who, proviso), effect.deeds)
        return t.Branch(place, proviso, t.Block(effect.place, (effect,)), None)

    def branch(self, place: Place, proviso: t.Condition, _: Word, then: t.Block, *rest: Any) -> t.Node:
        return t.Branch(place, proviso, then, rest[-1])

    def loop(
        self, place: Place, _: Word, group: t.Expression, __: Word, called: t.Name | None, *rest: Any
    ) -> t.Node:
        noun = t.head(group)
        # In "for each other player", "the player" is still the one who is left out.
        others = any(isinstance(each, t.Without) for each in (group, getattr(group, "group", None)))
        own = called or (
            noun if noun and noun.key in ("player", "member", "clan", "law") and not others else None
        )
        return t.Loop(place, every(group), ("they", *([own.key] if own else [])), rest[-1])

    def deeds(self, place: Place, who: t.Expression, *rest: Any) -> t.Node:
        deeds = (each.parts if isinstance(each, Several) else (each,) for each in rest[::2])
        return t.Deeds(place, who, tuple(deed for some in deeds for deed in some))

    def sum_deed(
        self,
        place: Place,
        verb: Word,
        amounts: Several,
        _: Word | None = None,
        other: t.Expression | None = None,
    ) -> t.Node:
        return Several(
            place, tuple(t.Deed(place, verb.terminal.lower(), each, other) for each in amounts.parts)
        )

    def name_deed(self, place: Place, verb: Word, *names: Any) -> t.Node:
        return t.Deed(place, verb.terminal.lower(), names=names[::2])

    def clan_deed(self, place: Place, verb: Word, clan: t.Expression) -> t.Node:
        return t.Deed(place, verb.terminal.lower(), other=clan)

    def bare_deed(self, place: Place, verb: Word) -> t.Node:
        return t.Deed(place, verb.terminal.lower())

    def assignment(
        self, place: Place, _: Word, target: t.Expression, __: Word, value: t.Expression
    ) -> t.Node:
        return t.Assign(place, target, value)

    def naming(self, place: Place, _: Word, name: t.Name, __: Word, value: t.Expression) -> t.Node:
        return t.Let(place, name, value)

    def roll(self, place: Place, verb: Word, dice: Word) -> t.Node:
        return t.Let(place, implied(verb.place, "roll"), dice_in(dice))

    def listing(
        self, place: Place, verb: Word, entries: t.Expression, _: Word, target: t.Expression
    ) -> t.Node:
        return t.Listing(place, verb.terminal == "ADD", entries, target)

    def ballot(self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any) -> t.Node:
        return t.Ballot(place, voters, question.value, rest[-1])

    def number_ballot(
        self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any
    ) -> t.Node:
        return t.Ballot(place, voters, question.value, bounds=(rest[-3], rest[-1]))

    def announcement(self, place: Place, _: Word, text: Word) -> t.Node:
        return t.Announce(place, text.value)

    def command(self, place: Place, verb: Word) -> t.Node:
        return t.Command(place, verb.terminal.lower())

    def prices(self, place: Place, *parts: Any) -> t.Node:
        return Several(place, parts[::2])

    def price(
        self, place: Place, amount: t.Amount, _: Word | None, __: Word | None, group: t.Expression | None
    ) -> t.Node:
        if group is None:
            return amount
        return t.Amount(
            place, t.Arithmetic(place, "times", amount.size, t.Count(place, every(group))), amount.unit
        )

    def amount(self, place: Place, size: t.Expression, *rest: Any) -> t.Node:
        return t.Amount(place, size, rest[-1] if rest else None)
