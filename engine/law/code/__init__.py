"""The clauses in force, and all that can be worked out from them without a board."""

from engine.law.code.changes import Code, code_after, code_of, compiled
from engine.law.code.inputs import ANYTHING, THE_LAW
from engine.law.code.provisions import Provision, keys_read, own

__all__ = [
    "ANYTHING",
    "THE_LAW",
    "Code",
    "Provision",
    "code_after",
    "code_of",
    "compiled",
    "keys_read",
    "own",
]
