"""Flattens a clause into steps, so that the place where it waits for a roll or a ballot is one number."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from engine.law.language import tree as t
from engine.law.language.parser import parse


@dataclass(frozen=True)
class Skip:
    """Goes so many steps on, or back. With a condition, only if that does not hold."""

    steps: int
    unless: t.Condition | None = None


@dataclass(frozen=True)
class Enter:
    loop: t.Loop


@dataclass(frozen=True)
class Next:
    """Takes the loop's next member or, at the end, goes `past` its body."""

    loop: t.Loop
    past: int


Step: TypeAlias = Skip | Enter | Next | t.Node


@lru_cache(maxsize=4096)
def program(source: str, place: int) -> tuple[Step, ...]:
    match clause := parse(source)[place]:
        case t.When(body=body):
            return tuple(_steps(body))
        case t.Permission(costs=costs, body=body):
            # The cost is part of the move, and comes back if the move is rolled back.
            payer = t.Name(clause.place, "player", "player")
            pay = [t.Deeds(each.place, payer, (t.Deed(each.place, "pays", each),)) for each in costs]
            return (*pay, *_steps(body))
        case t.Victory(who=who):
            return (t.Deeds(clause.place, who, (t.Deed(clause.place, "wins"),)),)
    return (clause,)


def _chances(*nodes: t.Node) -> list[Step]:
    return [each for node in nodes for each in node.walk() if isinstance(each, t.Dice | t.Draw)]


def _steps(effect: t.Effect) -> list[Step]:
    match effect:
        case t.Block(effects=effects):
            return [step for each in effects for step in _steps(each)]
        case t.Branch(condition=condition, then=then, otherwise=otherwise):
            other = _steps(otherwise) if otherwise else []
            steps = [*_steps(then), *([Skip(len(other))] if other else [])]
            # One test at a time, so that no die is rolled for a condition that has failed already.
            for part in reversed(condition.parts if isinstance(condition, t.AllOf) else (condition,)):
                steps[:0] = [*_chances(part), Skip(len(steps), part)]
            return [*steps, *other]
        case t.Loop(group=group, body=body):
            return [*_chances(group), *_loop(effect, _steps(body))]
        case t.Deeds(who=who, deeds=deeds) if _chances(*deeds):
            # "Every player gains 1d6" rolls for each.
            each = replace(effect, who=t.Name(who.place, "they", "they"))
            loop = t.Loop(effect.place, who, ("they",), t.Block(effect.place, (each,)))
            return [*_chances(who), *_loop(loop, [*_chances(*deeds), each])]
    return [*_chances(effect), effect]


def _loop(loop: t.Loop, body: list[Step]) -> list[Step]:
    return [Enter(loop), Next(loop, len(body) + 1), *body, Skip(-len(body) - 2)]
