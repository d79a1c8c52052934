"""Refusals, as data. `tui.text` puts them into words."""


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
