"""What the scrutiny of a bill can find against it."""

from typing import NamedTuple

from engine.law.moves import Grounds
from engine.values import Move

# How many of their turns the plotters are given. That covers the rest of this round and three more.
HORIZON = 4


class Streak(NamedTuple):
    """Moves that a seat made so many `times` over in one turn, and the gold that they brought its side."""

    seat: int
    moves: tuple[Move, ...]
    times: int
    gain: int


class Finding(NamedTuple):
    """One thing against a bill.

    If it was seen in a dry run, the `plotters` brought it about by that `round`, to the `seats` that won,
    gained or suffered. Otherwise it was read in the clauses. `size` is an amount of gold or a value's new
    number, `name` is that value's, and `rule` is the number of the rule concerned, if it is another.
    `clause` is the one at fault in a rule that has several, counting from 1.
    """

    grounds: Grounds
    plotters: tuple[int, ...] = ()
    seats: tuple[int, ...] = ()
    round: int = 0
    streak: Streak | None = None
    size: int = 0
    name: str = ""
    rule: int = 0
    clause: int = 0
