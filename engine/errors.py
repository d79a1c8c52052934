"""Refusals, as data. `tui.text` puts them into words."""

from typing import TypeAlias


class Problem(Exception):
    """Anything that a player can be told about: an id, and the facts that its wording needs."""

    def __init__(self, id: str, /, **facts: object) -> None:
        super().__init__(id, facts)
        self.id = id
        self.facts = facts


class MalformedMove(Problem):
    """Input that is not a move of this game at all."""


class IllegalMove(Problem):
    """A move of this game that breaks a rule now. The id names the rule."""


class BadSetup(Problem):
    """Seats, options or data that the game cannot start with."""


# The keys and indices that lead to a value in a game's data. A last index may be a place in a text.
DataPath: TypeAlias = tuple[str | int, ...]


class BadData(Problem, ValueError):
    """A mistake in a game's data. It is a `ValueError`, so that a `__post_init__` may raise it.

    Reading a file fills in the `line`, and the `trail`, which is `at` in a player's words.
    """

    def __init__(self, id: str, at: DataPath = (), /, line: int | None = None, **facts: object) -> None:
        super().__init__(id, **facts)
        self.at, self.line = at, line
        self.trail: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.id} at {'.'.join(map(str, self.at))}"
