"""What a compiled phrase reads from: a board, the Law, the names in scope and the steps that are left."""

from engine.law import limits
from engine.law.books import Group
from engine.law.code import Code
from engine.law.language import tree as t
from engine.law.state import Board, Meaning

# Where the machine leaves a ballot's result.
CARRIED, ANSWER = "#carried", "#answer {}"


class Overrun(Exception):
    """Raised when a rule runs out of steps, or a value is defined in a circle."""


class Scope:
    """The reading of one rule, with the `names` that its occasion brought.

    `depth` counts the values being defined by one another. `gaps` counts the facts asked of nobody, such as
    the gold of a vacant office, that no test has yet taken account of.
    """

    __slots__ = ("board", "clan", "code", "depth", "fuel", "gaps", "names", "rule")

    def __init__(
        self, board: Board, code: Code, clan: int, rule: int, names: dict[str, Meaning], fuel: int
    ) -> None:
        self.board = board
        self.code = code
        self.clan = clan
        self.rule = rule
        self.names = names
        self.fuel = fuel
        self.depth = self.gaps = 0

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise Overrun

    def declaration(self, key: str) -> tuple[str, t.Declaration | None]:
        """A name's key in the books, and whatever declares it. A chosen item stands for its counter."""
        if type(chosen := self.names.get(key)) is str:
            key = chosen
        elif self.clan:
            key = self.code.scoped(key, self.clan)
        found = self.code.declared.get(key)
        return key, found.clause if found else None


def chance(node: t.Node) -> str:
    """Where the machine leaves what was rolled or drawn for a node."""
    return f"#chance {node.place.start}"


def uses(move: str) -> str:
    """The name under which the books count a move."""
    return f"#uses {move}"


def as_number(meaning: Meaning) -> int:
    return meaning if isinstance(meaning, int) else len(meaning) if isinstance(meaning, tuple) else 0


def as_group(meaning: Meaning) -> Group:
    return meaning if isinstance(meaning, tuple) else ()


def bounded(number: int) -> int:
    if number > limits.LARGEST:
        return limits.LARGEST
    return number if number > -limits.LARGEST else -limits.LARGEST
