"""Compiles numbers and groups."""

from engine.law import books
from engine.law.interpreter.phrases import compiler, values
from engine.law.interpreter.phrases.compiler import Reading, expression
from engine.law.interpreter.phrases.conditions import BOUNDS
from engine.law.interpreter.phrases.scope import Scope, as_number, bounded, chance, uses
from engine.law.language import tree as t
from engine.law.state import Meaning
from engine.law.statutes import LAW

_PRONOUNS = ("they", "it", "member", "chief", t.SUBJECT, t.SELF, t.OUTER)
# One for the test, and one for the fact that it reads.
_STEPS_OF_HAVING = 2


@expression.register
def _number(node: t.Number) -> Reading[Meaning]:
    return compiler.number(node)


@expression.register
def _chance(node: t.Dice | t.Draw) -> Reading[Meaning]:
    place = chance(node)
    undrawn: Meaning = 0 if isinstance(node, t.Dice) else ()
    return lambda scope: scope.names.get(place, undrawn)


@expression.register
def _citation(node: t.Citation) -> Reading[Meaning]:
    def read(scope: Scope) -> Meaning:
        clan = scope.clan if node.article else LAW
        rule = scope.board.statutes.rule(node.number, clan)
        return (books.of_rule(clan, node.number),) if rule and rule.text else ()

    return read


@expression.register
def _of(node: t.Of) -> Reading[Meaning]:
    key, owners_of = node.fact.key, compiler.group(node.owner)
    others_of = compiler.group(node.toward) if node.toward else None
    # Those who tie as the richest are each as rich, and are not added up.
    takes_one = isinstance(node.owner, t.Most) and node.owner.count == 1

    def read(scope: Scope) -> Meaning:
        owners = owners_of(scope)[:1] if takes_one else owners_of(scope)
        if not owners and scope.code.revised:
            scope.gaps += 1
        if others_of:
            return values.toward(scope, key, owners, others_of(scope))
        return values.fact_of_all(scope, key, owners)

    return read


@expression.register
def _gathered(node: t.Gathered) -> Reading[Meaning]:
    key, owners_of = node.of.fact.key, compiler.group(node.of.owner)
    others_of = compiler.group(node.of.toward) if node.of.toward else None

    def read(scope: Scope) -> Meaning:
        gaps, owners = scope.gaps, owners_of(scope)
        if others_of:
            found = [values.toward(scope, key, (owner,), others_of(scope)) for owner in owners]
        else:
            found = [as_number(values.fact(scope, key, owner)) for owner in owners]
        scope.gaps = gaps
        if not found:
            return 0
        if node.how in ("highest", "lowest"):
            return max(found) if node.how == "highest" else min(found)
        return bounded(sum(found) // len(found) if node.how == "average" else sum(found))

    return read


@expression.register
def _rival(node: t.Rival) -> Reading[Meaning]:
    key, other_of, best = node.fact.key, compiler.meaning(node.other), min if node.least else max
    noun = t.head(node.other)
    is_one = not (noun and noun.generic)

    def read(scope: Scope) -> Meaning:
        if not isinstance(other := other_of(scope), tuple):
            return other
        if is_one and not other and scope.code.revised:
            scope.gaps += 1
        return best([as_number(values.fact(scope, key, each)) for each in other] or [0])

    return read


@expression.register
def _count(node: t.Count) -> Reading[Meaning]:
    size_of = compiler.number(node.group)

    def read(scope: Scope) -> Meaning:
        gaps, size = scope.gaps, size_of(scope)
        scope.gaps = gaps
        return size

    return read


@expression.register
def _uses(node: t.Uses) -> Reading[Meaning]:
    users_of = compiler.group(node.by)

    def read(scope: Scope) -> Meaning:
        name = uses(scope.code.move_key(node.move.key, scope.clan))
        return sum([books.look(scope.board.record, name, seat) for seat in users_of(scope)])

    return read


@expression.register
def _arithmetic(node: t.Arithmetic) -> Reading[Meaning]:
    apply, left, right = (
        values.OPERATORS[node.operator],
        compiler.number(node.left),
        compiler.number(node.right),
    )
    return lambda scope: bounded(apply(left(scope), right(scope)))


@expression.register
def _union(node: t.Union) -> Reading[Meaning]:
    parts = [compiler.meaning(part) for part in node.parts]
    return lambda scope: values.joined(scope, [part(scope) for part in parts])


@expression.register
def _without(node: t.Without) -> Reading[Meaning]:
    things_of, others_of = compiler.group(node.group), compiler.group(node.others)

    def read(scope: Scope) -> Meaning:
        # To leave out nobody is no gap.
        gaps, others = scope.gaps, set(others_of(scope))
        scope.gaps = gaps
        return tuple([thing for thing in things_of(scope) if thing not in others])

    return read


@expression.register
def _filter(node: t.Filter) -> Reading[Meaning]:
    things_of, passes = compiler.group(node.group), compiler.test(node.condition)
    if not (isinstance(has := node.condition, t.Has) and _is_same_for_all(has.amount)):
        return lambda scope: compiler.sifted(scope, things_of(scope), passes)
    compare, amount_of = BOUNDS[has.bound], values.amount(has.amount)

    def by_fortune(scope: Scope) -> Meaning:
        """Reads the amount once, but charges for it as if each had been tested alone."""
        if not (things := things_of(scope)):
            return ()
        fuel, gaps, board = scope.fuel, scope.gaps, scope.board
        unit, size = amount_of(scope)
        steps, scope.fuel = fuel - scope.fuel + _STEPS_OF_HAVING, fuel
        if unit != "gold" or size is None or scope.gaps != gaps:
            scope.gaps = gaps
            return compiler.sifted(scope, things, passes)
        scope.spend(steps * len(things))
        return tuple([thing for thing in things if compare(board.gold_of(thing), size)])

    return by_fortune


def _is_same_for_all(amount: t.Amount) -> bool:
    """Whether an amount is sure not to depend on whom a filter is testing."""
    size = amount.size
    return isinstance(size, t.Number) or (isinstance(size, t.Name) and size.key not in _PRONOUNS)


@expression.register
def _most(node: t.Most) -> Reading[Meaning]:
    key, things_of, sign = node.fact.key, compiler.group(node.group), 1 if node.least else -1

    def read(scope: Scope) -> Meaning:
        places = {each: sign * as_number(values.fact(scope, key, each)) for each in things_of(scope)}
        ranked = sorted(places, key=places.__getitem__)
        if not (leaders := ranked[: node.count]):
            return ()
        last = places[leaders[-1]]
        return tuple([each for each in ranked if places[each] <= last])

    return read


@expression.register
def _first(node: t.First) -> Reading[Meaning]:
    things_of = compiler.group(node.group)
    part = slice(node.count) if node.count >= 0 else slice(node.count, None)
    return lambda scope: things_of(scope)[part]
