"""Fixed strategies."""

from collections.abc import Mapping
from random import Random

from engine.ming.bot import easy
from engine.ming.moves import Behead
from engine.ming.state import Board
from engine.offers import admitting
from engine.requests import Choice
from engine.values import Decision, Move


def _always_behead(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    """Beheads the leader whenever it can. Otherwise, and as a minister, it plays as `easy` does."""
    move = Behead(board.leaders[0])
    return Decision(move) if admitting(choice.offers, move) else easy(board, choice, secrets, random)


HABITS = {"always-behead": _always_behead}
