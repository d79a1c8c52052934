"""What a position is worth to a seat, in gold."""

from engine.law.interpreter.counsel import Counsel
from engine.law.state import Board

# Each rank is worth a little more than it costs to reach.
RANKS = (0, 15, 55, 110)
VICTORY = 1_000
# What a turn is worth: the Proposal that it could have carried, and its reward.
TURN = 5


def rank(board: Board, seat: int) -> int:
    return min(Counsel(board).number("rank", seat) or 0, len(RANKS) - 1)


def worth(board: Board, seat: int) -> int:
    if board.over and board.winners:
        return VICTORY if seat in board.winners else -VICTORY
    if not board.is_subject(seat):
        return -VICTORY
    turns = board.rota.extra.count(seat) - board.rota.lost.count(seat) - board.suspension[seat]
    return board.gold[seat] + RANKS[rank(board, seat)] + TURN * turns


def worths(board: Board) -> dict[int, int]:
    return {seat: worth(board, seat) for seat in board.seats}
