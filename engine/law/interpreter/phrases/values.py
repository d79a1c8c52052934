"""The value of a name for its owner: gold, a counter, a list, a title, a fact or a defined value."""

import operator
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from engine.law import books, limits
from engine.law.books import Group
from engine.law.code import Provision
from engine.law.interpreter import facts
from engine.law.interpreter.phrases import compiler
from engine.law.interpreter.phrases.compiler import Reading
from engine.law.interpreter.phrases.scope import ANSWER, Overrun, Scope, as_group, as_number, bounded
from engine.law.language import tree as t
from engine.law.language.vocabulary import FACT_KEYS, FIRST_FACT_KEYS
from engine.law.state import Meaning
from engine.law.statutes import LAW

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "divided_by": lambda a, b: a // b if b else 0,
    "modulo": lambda a, b: a % b if b else 0,
    "percent_of": lambda a, b: a * b // 100,
    "larger": max,
    "smaller": min,
    "difference": lambda a, b: abs(a - b),
}
_LAWS_A_STEP, _COUNTING_STEPS, _CONSTANT_STEPS = 4, 20, 2


def fact(scope: Scope, name: str, thing: int) -> Meaning:
    scope.fuel -= 1
    if scope.fuel < 0:
        raise Overrun
    board = scope.board
    if name == "gold":
        return board.gold_of(thing)
    key, declared = scope.declaration(name)
    if isinstance(declared, t.Definition):
        value = defined(scope, key, (thing,))
        return () if value is None else value
    if isinstance(declared, t.Counter):
        if declared.owner == "pair":
            return toward(scope, name, (thing,), board.subjects)
        return facts.held(board, key, declared, thing) if facts.owns(declared, thing) else 0
    if isinstance(declared, t.Roster):
        return books.entries(board.lists, key, thing)
    if isinstance(declared, t.Title):
        return int(thing in board.holders(key))
    if key == "answer":
        return scope.names.get(ANSWER.format(thing), 0)
    if key == "law":
        scope.fuel -= len(board.statutes.book().in_force) // _LAWS_A_STEP
    elif key in ("word", "letter") or (scope.code.revised and key in facts.COUNTED):
        scope.fuel -= _COUNTING_STEPS
    return facts.of(board, key, thing)


def fact_of_all(scope: Scope, name: str, owners: Group) -> Meaning:
    """A fact of several owners together. Numbers add up, and groups join."""
    if len(owners) == 1:
        return fact(scope, name, owners[0])
    found = [fact(scope, name, owner) for owner in owners]
    if any(isinstance(each, int) for each in found):
        return bounded(sum(map(as_number, found)))
    return joined(scope, found)


def toward(scope: Scope, name: str, owners: Group, others: Group) -> int:
    """The sum of a pair's counter, as some players hold it toward others."""
    key, declared = scope.declaration(name)
    if not (isinstance(declared, t.Counter) and declared.owner == "pair"):
        return 0
    scope.spend(len(owners) * len(others))
    pairs = facts.pairs(scope.board, declared, owners, others)
    return bounded(sum(facts.held(scope.board, key, declared, pair) for pair in pairs))


def joined(scope: Scope, groups: Iterable[Meaning]) -> Group:
    things: Group = ()
    for each in groups:
        if isinstance(each, tuple):
            things += each
    scope.spend(len(things))
    return tuple(dict.fromkeys(things)) if len(things) > 1 else things


def defined(scope: Scope, key: str, player: Group) -> Meaning | None:
    """A named value as it stands for a player. None if no rule that applies to them gives one."""
    if scope.depth >= limits.DEEPEST_DEFINITION:
        raise Overrun
    code = scope.code
    if (constant := code.constants.get(key)) is not None:
        scope.spend(_CONSTANT_STEPS)
        return constant
    names, clan, rule = scope.names, scope.clan, scope.rule
    scope.depth += 1
    try:
        rivals = [each for each in code.declarations.get(key, ()) if _applies(scope, each, player, names)]
        if not rivals:
            return None
        best = code.prevailing(rivals)
        assert isinstance(best.clause, t.Definition)
        scope.clan, scope.rule = best.clan, best.rule
        value = compiler.meaning(best.clause.value)(scope)
        for each in code.adjustments.get(key, ()):
            if isinstance(value, int) and _applies(scope, each, player, names):
                value = _adjusted(scope, best.clause.name, value, each, player)
        return value
    finally:
        scope.names, scope.clan, scope.rule = names, clan, rule
        scope.depth -= 1


def _applies(scope: Scope, provision: Provision[Any], player: Group, outer: dict[str, Meaning]) -> bool:
    """Whether a clause about a value applies to a player. It leaves the scope as that clause's own."""
    scope.spend(1)
    scope.clan, scope.rule, _, _, clause = provision
    clan = (books.of_clan(scope.clan),) if scope.clan else outer.get("clan", ())
    scope.names = {"player": player, "they": player, "clan": clan}
    if not isinstance(clause, (t.Definition, t.Adjustment)):
        return False
    if not clause.whom:
        return True
    includes = compiler.membership(clause.whom)
    return includes(scope, player[0]) if len(player) == 1 else any(includes(scope, each) for each in player)


def _adjusted(scope: Scope, name: t.Name, value: int, by: Provision[t.Adjustment], player: Group) -> int:
    """Applies one adjustment, within which the value's own name means what it has come to so far."""
    scope.names[name.key] = value
    for each in scope.code.exemptions.get(by.rule, ()) if by.clan == LAW else ():
        if not set(player).isdisjoint(as_group(compiler.meaning(each.clause.who)(scope))):
            return value
    return bounded(OPERATORS[by.clause.operator](value, compiler.number(by.clause.by)(scope)))


@lru_cache(maxsize=4096)
def amount(node: t.Amount) -> Reading[tuple[str, int | None]]:
    """Compiles an amount to what is counted, and how many. None is all that there is."""
    size, count, share = node.size, compiler.number(node.size), node.share_of
    if node.unit or isinstance(size, t.Number):
        unit = node.unit.key if node.unit else "gold"
        return lambda scope: (unit, count(scope))

    if isinstance(size, t.Name):
        return _named_amount(size)

    def read(scope: Scope) -> tuple[str, int | None]:
        counter = scope.declaration(share.key)[1] if share else None
        if share and isinstance(counter, t.Counter) and counter.owner not in ("table", "law", "pair"):
            return share.key, count(scope)
        return "gold", count(scope)

    return read


def _named_amount(name: t.Name) -> Reading[tuple[str, int | None]]:
    key, count = name.key, compiler.number(name)
    held = key, None if name.article == "all" else 1

    def read(scope: Scope) -> tuple[str, int | None]:
        code = scope.code
        if key in code.constants and code.revised and not scope.clan and key not in scope.names:
            scope.spend(1)
            return "gold", code.constants[key]
        return held if _is_holding(scope, name) else ("gold", count(scope))

    return read


def _is_holding(scope: Scope, name: t.Name) -> bool:
    """Whether a name used as an amount is something held.

    "A black mark" is one of them, whereas "the stipend" is that much gold.
    """
    if isinstance(scope.names.get(name.key), str):
        return True
    if name.key in scope.names and not name.generic:
        return False
    declared = scope.declaration(name.key)[1]
    if declared is None:
        return name.key in (FACT_KEYS if scope.code.revised else FIRST_FACT_KEYS)
    if isinstance(declared, t.Counter | t.Roster):
        return declared.owner != "table"
    return isinstance(declared, t.Title)
