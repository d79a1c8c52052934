"""Compiles conditions.

Nothing is true of nobody: a vacant office neither has nor lacks gold. Games of the first revisions took
nobody to have none of anything, and their readings leave no gaps.
"""

import operator
from collections.abc import Callable

from engine.law import books
from engine.law.books import Group
from engine.law.interpreter import facts
from engine.law.interpreter.phrases import compiler, values
from engine.law.interpreter.phrases.compiler import Reading, Truth, condition
from engine.law.interpreter.phrases.scope import CARRIED, Scope, as_group, as_number
from engine.law.language import tree as t
from engine.law.language.spelling import has_word

BOUNDS: dict[str, Callable[[int, int], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "more_than": operator.gt,
    "less_than": operator.lt,
    "exactly": operator.eq,
}
_PAIRS_A_STEP = _LETTERS_A_STEP = 16


def _unless_of_nobody(scope: Scope, gaps: int, answer: bool) -> Truth:
    """An answer, or None if a fact of nobody went into it. `gaps` is the count from before it was read."""
    if scope.gaps == gaps:
        return answer
    scope.gaps = gaps
    return None


def _holds_of_nobody(node: t.Condition) -> bool:
    if isinstance(node, t.AllOf | t.AnyOf):
        return (all if isinstance(node, t.AllOf) else any)(map(_holds_of_nobody, node.parts))
    return isinstance(node, t.Vacant) or _is_nobody(node)


def _is_nobody(node: t.Condition) -> bool:
    return isinstance(node, t.Is) and isinstance(node.other, t.Name) and node.other.key == "nobody"


@condition.register
def _about(node: t.About) -> Reading[Truth]:
    subject_of, passes = compiler.meaning(node.subject), compiler.test(node.condition)
    quantifier, of_nobody = node.quantifier, _holds_of_nobody(node.condition)
    of_every = quantifier == "every"

    def read(scope: Scope) -> Truth:
        gaps, subject, names = scope.gaps, subject_of(scope), scope.names
        lacks_owner, scope.gaps = scope.gaps != gaps, gaps
        if not isinstance(subject, tuple):
            if lacks_owner:
                return False
        elif not subject and (lacks_owner or (quantifier and scope.code.revised)):
            return of_nobody
        outer = names.get(t.SUBJECT, ())
        try:
            if not quantifier or not isinstance(subject, tuple):
                names[t.SUBJECT] = subject
                return bool(passes(scope))
            for thing in subject:
                names[t.SUBJECT] = (thing,)
                if bool(passes(scope)) != of_every:
                    return not of_every
            return of_every
        finally:
            names[t.SUBJECT] = outer

    return read


@condition.register
def _is(node: t.Is) -> Reading[Truth]:
    subject_of, other_of = compiler.meaning(node.subject), compiler.meaning(node.other)
    is_filtered = isinstance(node.other, t.Filter) and not node.inside
    includes = compiler.membership(node.other) if is_filtered else None

    def read(scope: Scope) -> Truth:
        gaps, subject = scope.gaps, subject_of(scope)
        if includes and isinstance(subject, tuple):
            found = bool(subject) and all(includes(scope, each) for each in subject)
        else:
            other = other_of(scope)
            if not (isinstance(subject, tuple) and isinstance(other, tuple)):
                return _unless_of_nobody(scope, gaps, as_number(subject) == as_number(other))
            if node.inside:
                other += as_group(values.fact_of_all(scope, "member", other))
            scope.fuel -= len(subject) * len(other) // _PAIRS_A_STEP
            found = _among(subject, other)
        scope.gaps = gaps
        if not subject and scope.code.revised:
            return _is_nobody(node) or None
        return found

    if node.inside or not (isinstance(node.other, t.Name) and (who := compiler.brought_key(node.subject))):
        return read
    title = node.other.key

    def holds_title(scope: Scope) -> Truth:
        subject, declared = scope.names.get(who), scope.code.declared.get(title)
        is_title = (
            declared and type(declared.clause) is t.Title and not scope.clan and title not in scope.names
        )
        if not (is_title and type(subject) is tuple and len(subject) == 1):
            return read(scope)
        scope.spend(2)
        return (title, books.TABLE, subject[0]) in scope.board.lists

    return holds_title


def _among(some: Group, others: Group) -> bool:
    return some[0] in others if len(some) == 1 else bool(some) and set(some) <= set(others)


@condition.register
def _compare(node: t.Compare) -> Reading[Truth]:
    compare, left, right = BOUNDS[node.bound], compiler.number(node.subject), compiler.number(node.other)
    return lambda scope: _unless_of_nobody(scope, scope.gaps, compare(left(scope), right(scope)))


@condition.register
def _has(node: t.Has) -> Reading[Truth]:
    compare, amount_of = BOUNDS[node.bound], values.amount(node.amount)

    def read(scope: Scope) -> Truth:
        gaps, (unit, size), owners = scope.gaps, amount_of(scope), as_group(scope.names[t.SUBJECT])
        if len(owners) == 1:
            held = values.fact(scope, unit, owners[0])
        else:
            held = values.fact_of_all(scope, unit, owners)
            if not owners and scope.code.revised:
                scope.gaps += 1
        return _unless_of_nobody(scope, gaps, compare(as_number(held), 1 if size is None else size))

    unit, size = node.amount.unit, node.amount.size
    if not isinstance(size, t.Number) or (unit and unit.key != "gold"):
        return read
    so_much = size.value

    def of_gold(scope: Scope) -> Truth:
        owners = scope.names[t.SUBJECT]
        if type(owners) is not tuple or len(owners) != 1:
            return read(scope)
        scope.spend(1)
        return compare(scope.board.gold_of(owners[0]), so_much)

    return of_gold


@condition.register
def _vacant(node: t.Vacant) -> Reading[Truth]:
    subject_of = compiler.meaning(node.subject)
    return lambda scope: not subject_of(scope)


@condition.register
def _says(node: t.Says) -> Reading[Truth]:
    things_of = compiler.group(node.subject)
    says = str.startswith if node.at_start else has_word

    def read(scope: Scope) -> Truth:
        said = [facts.wording(scope.board, thing) for thing in things_of(scope)]
        scope.spend(sum(map(len, said)) // _LETTERS_A_STEP)
        if not said and scope.code.revised:
            return None
        return any(says(each, node.text) for each in said)

    return read


@condition.register
def _carried(node: t.Carried) -> Reading[Truth]:
    return lambda scope: bool(scope.names.get(CARRIED))


@condition.register
def _not(node: t.Not) -> Reading[Truth]:
    passes = compiler.test(node.condition)
    return lambda scope: None if (truth := passes(scope)) is None else not truth


@condition.register
def _all_of(node: t.AllOf) -> Reading[Truth]:
    parts = [compiler.test(part) for part in node.parts]

    def read(scope: Scope) -> Truth:
        for passes in parts:
            if not (truth := passes(scope)):
                return truth
        return True

    return read


@condition.register
def _any_of(node: t.AnyOf) -> Reading[Truth]:
    parts = [compiler.test(part) for part in node.parts]

    def read(scope: Scope) -> Truth:
        answer: Truth = False
        for passes in parts:
            if truth := passes(scope):
                return True
            if truth is None:
                answer = None
        return answer

    return read
