"""Flattens a clause into steps, so that the place where it waits for a roll or a ballot is one number."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from engine.law.books import Group
from engine.law.interpreter.phrases import compiler, values
from engine.law.interpreter.reader import Reader, as_group
from engine.law.language import tree as t
from engine.law.state import Meaning

Amount: TypeAlias = compiler.Reading[tuple[str, int | None]]


@dataclass(frozen=True, slots=True)
class Skip:
    """Goes so many steps on, or back. With a `test`, only if that is not met."""

    steps: int
    test: compiler.Reading[compiler.Truth] | None = None


@dataclass(frozen=True, slots=True)
class Do:
    """Deeds, each with the readings of its amount and of the others whom it concerns."""

    who: compiler.Reading[Group]
    deeds: tuple[tuple[t.Deed, Amount | None, compiler.Reading[Group] | None], ...]


@dataclass(frozen=True, slots=True)
class Derive:
    """Gives a title that is held on a condition to those who now meet it."""

    title: t.Title
    holders: compiler.Reading[Group]


@dataclass(frozen=True, slots=True)
class Enter:
    loop: t.Loop


@dataclass(frozen=True, slots=True)
class Next:
    """Takes the loop's next member or, at the end, goes `past` its body."""

    loop: t.Loop
    past: int


@dataclass(frozen=True, slots=True)
class Prevail:
    """The point from which a clause takes the place of those that its law overrides."""


Step: TypeAlias = Do | Derive | Skip | Enter | Next | Prevail | t.Node

# Among a clause's names: the place of the postponed part that is to run, and which happening it answers.
POSTPONED, HAPPENING = "#postponed", "#happening"


def program(clause: t.Clause, names: Mapping[str, Meaning]) -> tuple[Step, ...]:
    """The steps of a clause, as it runs with these names."""
    if POSTPONED in names:
        return _postponed(clause, names[POSTPONED])
    return _contesting(clause) if HAPPENING in names else _whole(clause)


@lru_cache(maxsize=256)
def _postponed(clause: t.Clause, place: Meaning) -> tuple[Step, ...]:
    later = next(each for each in clause.walk() if isinstance(each, t.Later) and each.place.start == place)
    return tuple(_steps(later.body))


@lru_cache(maxsize=1024)
def _contesting(clause: t.When) -> tuple[Step, ...]:
    """A clause that acts only on a condition takes another's place only if that holds."""
    only, *others = clause.body.effects
    while isinstance(only, t.Block) and not others:
        only, *others = only.effects
    if isinstance(only, t.Branch) and not only.otherwise and not others:
        return tuple(_branch(only.condition, [Prevail(), *_steps(only.then)], []))
    return (Prevail(), *_steps(clause.body))


@lru_cache(maxsize=4096)
def _whole(clause: t.Clause) -> tuple[Step, ...]:
    match clause:
        case t.When(body=body):
            return tuple(_steps(body))
        case t.Permission(costs=costs, body=body):
            # The cost is part of the move, and comes back if the move is rolled back.
            payer = t.Name(clause.place, "player", "player")
            pay = [_do(payer, t.Deed(each.place, "pays", each)) for each in costs]
            return (*pay, *_steps(body))
        case t.Victory(who=who):
            return (_do(who, t.Deed(clause.place, "wins")),)
        case t.Title(holders=holders) if holders:
            return (Derive(clause, compiler.group(holders)),)
    return (clause,)


def _do(who: t.Expression, *deeds: t.Deed) -> Do:
    amounts = [values.amount(each.amount) if each.amount else None for each in deeds]
    others = [compiler.group(each.other) if each.other else None for each in deeds]
    return Do(compiler.group(who), tuple(zip(deeds, amounts, others, strict=True)))


def _chances(*nodes: t.Node) -> list[Step]:
    return [each for node in nodes for each in node.walk() if isinstance(each, t.Dice | t.Draw)]


def _steps(effect: t.Effect) -> list[Step]:
    match effect:
        case t.Block(effects=effects):
            return [step for each in effects for step in _steps(each)]
        case t.Branch(condition=condition, then=then, otherwise=otherwise):
            return _branch(condition, _steps(then), _steps(otherwise) if otherwise else [])
        case t.Later(rounds=rounds):
            return [*_chances(rounds), effect]
        case t.Loop(group=group, body=body):
            return [*_chances(group), *_loop(effect, _steps(body))]
        case t.Deeds(who=who, deeds=deeds) if _chances(*deeds):
            # "Every player gains 1d6" rolls for each.
            each = replace(effect, who=t.Name(who.place, "they", "they"))
            loop = t.Loop(effect.place, who, ("they",), t.Block(effect.place, (each,)))
            return [*_chances(who), *_loop(loop, [*_chances(*deeds), _do(each.who, *deeds)])]
        case t.Deeds(who=who, deeds=deeds):
            return [*_chances(who), _do(who, *deeds)]
    return [*_chances(effect), effect]


def _branch(condition: t.Condition, then: list[Step], otherwise: list[Step]) -> list[Step]:
    steps = [*then, *([Skip(len(otherwise))] if otherwise else [])]
    # One test at a time, so that no die is rolled for a condition that has failed already.
    for part in reversed(condition.parts if isinstance(condition, t.AllOf) else (condition,)):
        steps[:0] = [*_chances(part), Skip(len(steps), compiler.test(part))]
    return [*steps, *otherwise]


def _loop(loop: t.Loop, body: list[Step]) -> list[Step]:
    return [Enter(loop), Next(loop, len(body) + 1), *body, Skip(-len(body) - 2)]


def go_round(step: Enter | Next, reader: Reader) -> int:
    """Enters a loop or takes its next member, and returns how many steps to skip.

    The names that a loop borrows get their meanings back at its end.
    """
    names, borrowed, left = reader.names, step.loop.names, f"#left {step.loop.place.start}"
    if isinstance(step, Enter):
        names[left] = reader.group(step.loop.group)
        names.update({f"{left} {name}": names[name] for name in borrowed if name in names})
        return 0
    group = as_group(names[left])
    names[left] = group[1:]
    for name in borrowed:
        names[name] = group[:1] or names.get(f"{left} {name}", ())
    return 0 if group else step.past
