"""Whether a condition could ever hold. It says no only when the wording proves it."""

from collections.abc import Hashable, Mapping
from itertools import product
from math import inf
from typing import NamedTuple, TypeAlias

from engine.law.language import tree as t
from engine.law.language import vocabulary as v


class Range(NamedTuple):
    low: float = -inf
    high: float = inf

    def meet(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))


# One way for a condition to hold: the range that each quantity must then be in.
Case: TypeAlias = dict[Hashable, Range]

_ANY: list[Case] = [{}]
_MOST_CASES = 64
_TRUE, _FALSE = Range(1, 1), Range(0, 0)
_SPELLING = ("place", "text", "article", "possessive", "open")


class Possibility:
    """Judges conditions, given the `ranges` of some names, such as the round and the last roll."""

    def __init__(self, ranges: Mapping[str, Range], declared: Mapping[str, t.Declaration]) -> None:
        self.ranges, self._declared = dict(ranges), declared

    def can_hold(self, *conditions: t.Condition) -> bool:
        """Whether these can all hold at once."""
        return bool(_together([self._cases(each, None, True) for each in conditions]))

    def _cases(self, node: t.Condition, subject: t.Expression | None, holds: bool) -> list[Case]:
        """Every way in which a condition can hold or, if not `holds`, fail."""
        match node:
            case t.Not(condition=denied):
                return self._cases(denied, subject, not holds)
            case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
                each = [self._cases(part, subject, holds) for part in parts]
                is_all = isinstance(node, t.AllOf) == holds
                return _together(each) if is_all else [case for cases in each for case in cases]
            case t.About(subject=about, quantifier="", condition=said):
                return self._cases(said, about, holds)
            case t.About(subject=about, quantifier="any", condition=said) if holds:
                # Two such statements may be true of different players.
                return _ANY if self._cases(said, about, True) else []
            case t.Has(bound=bound, amount=t.Amount(size=t.Number(value=size), unit=unit)):
                fact = unit.key if unit else "gold"
                return _bounded((fact, _identity(subject)), self._held(fact), bound, size, holds)
            case t.Compare(subject=t.Name(), bound=bound, other=t.Number(value=size)) if subject:
                return _bounded(_identity(subject), self._range(subject), bound, size, holds)
            case t.Is(subject=t.Name(key=t.SUBJECT), other=t.Number(value=size)) if subject:
                return _bounded(_identity(subject), self._range(subject), "exactly", size, holds)
            case t.About():
                return _ANY
        return [{(_identity(node), _identity(subject)): _TRUE if holds else _FALSE}]

    def _held(self, fact: str) -> Range:
        declared = self._declared.get(fact)
        if isinstance(declared, t.Counter):
            return Range() if declared.signed else Range(0)
        return Range(0) if fact in v.FACT_KEYS and fact != "answer" and not declared else Range()

    def _range(self, node: t.Expression) -> Range:
        match node:
            case t.Number(value=value):
                return Range(value, value)
            case t.Dice(count=count, sides=sides):
                return Range(count, count * sides)
            case t.Name(key=key):
                return self.ranges.get(key, Range())
            case t.Of(fact=fact):
                return self._held(fact.key)
            case t.Count() | t.Uses():
                return Range(0)
            case t.Arithmetic(operator="modulo", right=t.Number(value=divisor)) if divisor > 0:
                return Range(0, divisor - 1)
        return Range()


def _identity(node: object) -> Hashable:
    """What two phrases have in common if they always mean the same. Each roll and draw is its own."""
    if isinstance(node, t.Dice | t.Draw):
        return node
    if isinstance(node, t.Of) and not node.toward:
        return node.fact.key, _identity(node.owner)
    if isinstance(node, t.Node):
        spelling = ("place",) if isinstance(node, t.Says) else _SPELLING
        return type(node), *(_identity(part) for name, part in vars(node).items() if name not in spelling)
    return tuple(map(_identity, node)) if isinstance(node, tuple) else node


def _bounded(quantity: Hashable, possible: Range, bound: t.Bound, size: int, holds: bool) -> list[Case]:
    within = {
        "at_least": Range(low=size),
        "at_most": Range(high=size),
        "more_than": Range(low=size + 1),
        "less_than": Range(high=size - 1),
        "exactly": Range(size, size),
    }[bound]
    below = [Range(high=within.low - 1)] if within.low > -inf else []
    above = [Range(low=within.high + 1)] if within.high < inf else []
    ranges = (each.meet(possible) for each in ([within] if holds else [*below, *above]))
    return [{quantity: each} for each in ranges if each.low <= each.high]


def _together(parts: list[list[Case]]) -> list[Case]:
    """The cases in which every part holds. Past a limit it forgets what it knew, and so errs toward yes."""
    found = _ANY
    for cases in parts:
        joined = [both for one, other in product(found, cases) if (both := _both(one, other)) is not None]
        found = joined if len(joined) <= _MOST_CASES else _ANY
    return found


def _both(one: Case, other: Case) -> Case | None:
    both = one | {quantity: each.meet(one.get(quantity, Range())) for quantity, each in other.items()}
    return both if all(each.low <= each.high for each in both.values()) else None
