"""Checks that clauses make sense: each name is known, and each phrase is of the sort that its place wants."""

from collections.abc import Sequence

from engine.law.language import tree as t
from engine.law.language.checking.clauses import Checker
from engine.law.language.checking.names import Context
from engine.law.language.checking.revised import RevisedChecker
from engine.law.language.vocabulary import REVISED

__all__ = ["Context", "check"]


def check(clauses: Sequence[t.Clause], context: Context) -> None:
    """Raises `BadClause` at the first of the clauses that makes no sense in this context."""
    checker = RevisedChecker(clauses, context) if context.revision >= REVISED else Checker(clauses, context)
    for clause in clauses:
        checker.clause(clause)
