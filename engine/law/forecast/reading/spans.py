"""Arithmetic on the least and the most that a number could be."""

from collections.abc import Iterable
from typing import NamedTuple

# Stands for no bound at all.
FAR = 1_000_000


class Span(NamedTuple):
    low: float
    high: float


ANY = Span(-FAR, FAR)
_OPPOSITES = {
    "at_least": "less_than",
    "less_than": "at_least",
    "at_most": "more_than",
    "more_than": "at_most",
}


def exactly(number: float) -> Span:
    return Span(number, number)


def covering(spans: Iterable[Span]) -> Span:
    ends = [end for span in spans for end in span] or [0]
    return Span(min(ends), max(ends))


def combine(operator: str, left: Span, right: Span) -> Span:
    """The span of the result of one of the language's operators."""
    pairs = [(a, b) for a in left for b in right]
    match operator:
        case "plus":
            ends = [a + b for a, b in pairs]
        case "minus":
            ends = [a - b for a, b in pairs]
        case "times":
            ends = [a * b for a, b in pairs]
        case "percent_of":
            ends = [a * b // 100 for a, b in pairs]
        case "larger" | "smaller":
            ends = [max(each) if operator == "larger" else min(each) for each in pairs]
        case "difference":
            ends = [0, *(abs(a - b) for a, b in pairs)]
        case "divided_by" if right.low > 0:
            ends = [a // b for a, b in pairs]
        case "divided_by" if right.low == 0:
            ends = [0, *left]
        case "modulo" if right.low > 0 and len(set(pairs)) == 1:
            ends = [left.low % right.low]
        case "modulo" if right.low >= 0:
            ends = [0, max(0, right.high - 1)]
        case _:
            return ANY
    return Span(max(-FAR, min(ends)), min(FAR, max(ends)))


def could_compare(left: Span, bound: str, right: Span, outcome: bool) -> bool:
    """Whether a comparison of numbers within these spans could have that outcome."""
    if bound == "exactly":
        overlap = left.low <= right.high and right.low <= left.high
        return overlap if outcome else len({*left, *right}) > 1
    match bound if outcome else _OPPOSITES[bound]:
        case "at_least":
            return left.high >= right.low
        case "more_than":
            return left.high > right.low
        case "at_most":
            return left.low <= right.high
    return left.low < right.high
