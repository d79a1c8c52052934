"""Works out what a phrase means on a board. It changes nothing, and has an answer for anything."""

from engine.law.books import Group
from engine.law.interpreter.facts import owns
from engine.law.interpreter.phrases import compiler, values
from engine.law.interpreter.phrases.scope import (
    ANSWER,
    CARRIED,
    Overrun,
    Scope,
    as_group,
    as_number,
    chance,
    uses,
)
from engine.law.language import tree as t
from engine.law.state import Meaning

__all__ = ["ANSWER", "CARRIED", "Overrun", "Reader", "as_group", "as_number", "chance", "owns", "uses"]


class Reader(Scope):
    """Reads the clauses of one rule. Each phrase is compiled when it is first read."""

    __slots__ = ()

    fact = values.fact
    defined = values.defined

    def meaning(self, node: t.Expression) -> Meaning:
        return compiler.meaning(node)(self)

    def number(self, node: t.Expression) -> int:
        return compiler.number(node)(self)

    def group(self, node: t.Expression) -> Group:
        return compiler.group(node)(self)

    def includes(self, node: t.Expression, thing: int) -> bool:
        """Whether a thing is in a group, found without asking a filter about everyone else."""
        return compiler.membership(node)(self, thing)

    def holds(self, node: t.Condition) -> bool:
        return bool(compiler.test(node)(self))

    def amount(self, node: t.Amount) -> tuple[str, int | None]:
        """What is counted, and how many. None is all that there is."""
        return values.amount(node)(self)
