"""Builds whole clauses. This is the builder of the first language, which the revised one extends."""

from dataclasses import replace
from typing import Any, cast

from lark import v_args

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.building.effects import EffectBuilder
from engine.law.language.building.parts import Several, every, implied, with_place
from engine.law.language.errors import BadClause, Place
from engine.law.language.phrases import Word
from engine.law.language.scanner import number_in
from engine.law.language.spelling import fold

_OWNERS: dict[str, t.Owner] = {
    "player": "player",
    "subject": "player",
    "member": "player",
    "clan": "clan",
    "table": "table",
    "treasury": "table",
}


def _citations(group: t.Expression) -> tuple[t.Citation, ...]:
    parts = group.parts if isinstance(group, t.Union) else (group,)
    for part in parts:
        if not isinstance(part, t.Citation):
            raise BadClause("law_number_wanted", part.place)
    return cast(tuple[t.Citation, ...], parts)


def owner_of(owner: t.Expression) -> t.Owner:
    if not (isinstance(owner, t.Name) and owner.key in _OWNERS):
        raise BadClause("owner_wanted", owner.place, fix="every player")
    return _OWNERS[owner.key]


@v_args(wrapper=with_place)
class Builder(EffectBuilder):
    def start(self, place: Place, *parts: Any) -> tuple[t.Clause, ...]:
        pairs = zip(parts[::2], parts[1::2], strict=True)
        return tuple(replace(clause, place=Place(clause.place.start, end.place.end)) for clause, end in pairs)

    def definition(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, __: Word, whom: t.Expression | None
    ) -> t.Node:
        return t.Definition(place, name, value, whom)

    def definition_with_unit(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, *rest: Any
    ) -> t.Node:
        return t.Definition(place, name, value, rest[-1])

    def title(self, place: Place, name: t.Name, kind: Word, _: Word, holders: t.Expression | None) -> t.Node:
        return t.Title(place, name, kind.terminal == "IS_OFFICE", holders)

    def counter(
        self, place: Place, owner: t.Expression, _: Word, name: t.Name, start: t.Number | None
    ) -> t.Node:
        return t.Counter(place, name, owner_of(owner), start.value if start else 0)

    def starting(self, place: Place, *words: Word) -> t.Node:
        return t.Number(place, number_in(words[-1]))

    def list_(self, place: Place, owner: t.Expression, _: Word, name: t.Name) -> t.Node:
        return t.Roster(place, name, owner_of(owner))

    def priority(self, place: Place, name: t.Name, _: Word, over: t.Expression) -> t.Node:
        if name.key != "this law":
            raise BadClause("own_priority_only", name.place, fix="This law")
        return t.Priority(place, _citations(over))

    def exemption(self, place: Place, who: t.Expression, _: Word, laws: t.Expression) -> t.Node:
        return t.Exemption(place, who, _citations(laws))

    def victory(self, place: Place, who: t.Expression, _: Word) -> t.Node:
        return t.Victory(place, who)

    def when(self, place: Place, _: Word, occasion: t.Barred, __: Word, body: t.Block) -> t.Node:
        return t.When(place, occasion.act, occasion.name, body)

    def occasion(self, place: Place, word: Word, name: t.Name | None = None, _: Word | None = None) -> t.Node:
        return t.Barred(place, word.value, name)

    def permission(self, place: Place, who: t.Expression, _: Word, name: t.Name, *rest: Any) -> t.Node:
        *terms, _, body = rest
        words = [term for term in terms if isinstance(term, Word)]
        picks = tuple(term for term in terms if isinstance(term, t.Pick))
        if len(picks) > limits.MOST_CHOICES:
            raise BadClause("too_many_choices", picks[-1].place, most=limits.MOST_CHOICES)
        return t.Permission(
            place,
            who,
            name,
            any(word.terminal == "ANY_TIME" for word in words),
            tuple((number_in(w), fold(w.value).split()[-1]) for w in words if w.terminal == "LIMIT"),
            picks,
            tuple(term for term in terms if isinstance(term, t.Condition)),
            tuple(cost for term in terms if isinstance(term, Several) for cost in term.parts),
            body,
        )

    def pick(self, place: Place, _: Word, name: t.Name, __: Word, source: t.Expression, *rest: Any) -> t.Node:
        return t.Pick(place, name, source, rest[-1])

    def pick_item(self, place: Place, _: Word, name: t.Name, *rest: Any) -> t.Node:
        return t.Pick(place, name, items=rest[1::2])

    def ban(self, place: Place, opening: Word | None, who: t.Expression, *rest: Any) -> t.Node:
        _, acts, _, proviso = rest
        if opening and opening.terminal == "ONLY" and proviso:
            raise BadClause("only_with_a_condition", proviso.place)
        whom: list[t.Condition] = [t.Is(who.place, implied(who.place, "player"), every(who))]
        if opening and opening.terminal == "NO" and isinstance(who, t.Name) and who.key == "player":
            # "Nobody" takes in the Emperor, whom "every player" leaves out.
            whom = []
        both = t.AllOf(place, (*whom, *([proviso] if proviso else [])))
        return t.Ban(
            place, acts.parts, t.Not(place, both) if opening and opening.terminal == "ONLY" else both
        )

    def acts(self, place: Place, act: t.Barred) -> t.Node:
        return Several(place, (act,))

    def more_acts(self, place: Place, earlier: Several, _: Word, act: t.Barred) -> t.Node:
        # "May not become a Baron, a Count or a Duke."
        if (
            earlier.parts[-1].act == "become"
            and act.name
            and fold(act.name.text).startswith(("a ", "an ", "the "))
        ):
            act = replace(act, act="become")
        return Several(place, (*earlier.parts, act))

    def act(self, place: Place, word: Word | t.Name, name: t.Name | None = None) -> t.Node:
        return (
            t.Barred(place, "move", word) if isinstance(word, t.Name) else t.Barred(place, word.value, name)
        )
