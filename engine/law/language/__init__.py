"""The clause language, from text to checked trees. `docs/clauses.md` is its manual."""

from engine import moved

moved.keep_paths(__name__, builder="building.clauses")
