"""Compiles the phrases of a clause to functions, which read a board and change nothing.

The checker keeps nonsense out of new clauses, but a repeal can take a name from under an old one. So a name
that means nothing is an empty group, a group counts as its size, and dividing by zero gives zero.
"""

# Each module registers its kinds of node with the compiler.
from engine.law.interpreter.phrases import conditions, expressions, names  # noqa: F401
