"""Fixed strategies. Each does its one thing whenever it can, and otherwise plays as `easy` does."""

from collections.abc import Callable, Mapping
from random import Random

from engine.doges.bot import easy
from engine.doges.moves import Buy, Refuse, Tax
from engine.doges.phases.buying import within_reach
from engine.doges.phases.obedience import refusable, room_on_wheel
from engine.doges.state import Board
from engine.offers import admitting
from engine.requests import Choice
from engine.strategy import Policy
from engine.values import Decision, Move


def _always(wanted: Callable[[Board, int], Move]) -> Policy[Board]:
    def habit(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        move = wanted(board, choice.seat)
        return Decision(move) if admitting(choice.offers, move) else easy(board, choice, secrets, random)

    return habit


HABITS = {
    "always-tax": _always(lambda board, seat: Tax()),
    "always-dearest": _always(lambda board, seat: Buy(max(within_reach(board, seat), default=0), done=True)),
    "always-refuse": _always(
        lambda board, seat: Refuse(refusable(board, seat)[: room_on_wheel(board, seat)])
    ),
}
