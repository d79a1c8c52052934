"""Turns a node into a function of a `Scope`, once for each node.

The functions here charge a node's steps. Every device must count them alike, so they never change.
"""

from collections.abc import Callable
from functools import lru_cache, singledispatch
from typing import TypeAlias, TypeVar

from engine.law.books import Group
from engine.law.interpreter.phrases.scope import Overrun, Scope
from engine.law.language import tree as t
from engine.law.language.vocabulary import KINDS
from engine.law.state import Meaning

T = TypeVar("T")

Reading: TypeAlias = Callable[[Scope], T]
# None is the answer to a test of nobody. It is not true, and nor is its denial.
Truth: TypeAlias = bool | None

_NODES_KEPT = 16_384


@singledispatch
def expression(node: t.Expression) -> Reading[Meaning]:
    """Compiles a number or a group, without the step that reading it costs."""
    raise NotImplementedError(type(node))


@singledispatch
def condition(node: t.Condition) -> Reading[Truth]:
    """Compiles a condition, without the step that testing it costs."""
    raise NotImplementedError(type(node))


def _charged(read: Reading[T]) -> Reading[T]:
    def charged(scope: Scope) -> T:
        scope.fuel -= 1
        if scope.fuel < 0:
            raise Overrun
        return read(scope)

    return charged


@lru_cache(maxsize=_NODES_KEPT)
def meaning(node: t.Expression) -> Reading[Meaning]:
    read = expression(node)
    if not (key := brought_key(node)):
        return _charged(read)

    def brought(scope: Scope) -> Meaning:
        scope.fuel -= 1
        if scope.fuel < 0:
            raise Overrun
        found = scope.names.get(key)
        return found if type(found) is tuple else read(scope)

    return brought


def brought_key(node: t.Expression) -> str:
    """The key of a name that an occasion may have brought. Most are groups, and need no more looking up."""
    return node.key if isinstance(node, t.Name) and not (node.generic and node.key in KINDS) else ""


@lru_cache(maxsize=_NODES_KEPT)
def test(node: t.Condition) -> Reading[Truth]:
    return _charged(condition(node))


@lru_cache(maxsize=_NODES_KEPT)
def number(node: t.Expression) -> Reading[int]:
    if isinstance(node, t.Number):
        value = node.value
        return lambda scope: value
    read = expression(node)

    def as_number(scope: Scope) -> int:
        scope.fuel -= 1
        if scope.fuel < 0:
            raise Overrun
        found = read(scope)
        return found if isinstance(found, int) else len(found) if isinstance(found, tuple) else 0

    return as_number


@lru_cache(maxsize=_NODES_KEPT)
def group(node: t.Expression) -> Reading[Group]:
    read, key = expression(node), brought_key(node)

    def as_group(scope: Scope) -> Group:
        scope.fuel -= 1
        if scope.fuel < 0:
            raise Overrun
        found = scope.names.get(key) if key else None
        if type(found) is not tuple and type(found := read(scope)) is not tuple:
            return ()
        scope.fuel -= len(found)
        return found

    return as_group


@lru_cache(maxsize=_NODES_KEPT)
def membership(node: t.Expression) -> Callable[[Scope, int], bool]:
    """Compiles the test of whether a thing is in a group, which asks no filter about anyone else."""
    if not isinstance(node, t.Filter):
        members = group(node)
        return lambda scope, thing: thing in members(scope)
    is_among, passes = membership(node.group), test(node.condition)
    return lambda scope, thing: is_among(scope, thing) and bool(sifted(scope, (thing,), passes))


def sifted(scope: Scope, things: Group, passes: Reading[Truth]) -> Group:
    """The things that pass a test, each being "they" in its turn."""
    outer, kept = scope.names, []
    scope.names = names = outer.copy()
    names[t.OUTER] = outer.get("they") or outer.get("player", ())
    try:
        for thing in things:
            names["they"] = names[t.SUBJECT] = (thing,)
            if passes(scope):
                kept.append(thing)
    finally:
        scope.names = outer
    return tuple(kept)
