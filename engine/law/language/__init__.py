"""The clause language, from text to checked trees. `docs/clauses.md` is its manual."""
