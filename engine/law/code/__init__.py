"""The clauses in force, and all that can be worked out from them without a board."""

from engine.law.code.index import Code, code_of, compiled, keep_code
from engine.law.code.inputs import ANYTHING, THE_LAW
from engine.law.code.provisions import Provision, keys_read, own

__all__ = [
    "ANYTHING",
    "THE_LAW",
    "Code",
    "Provision",
    "code_of",
    "compiled",
    "keep_code",
    "keys_read",
    "own",
]
