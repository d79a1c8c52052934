"""Who comes where: those whom a law made winners, then by rank and gold, and the Emperor last."""

from itertools import groupby

from engine.law.running.counsel import Counsel
from engine.law.state import Board


def ranking(board: Board) -> tuple[tuple[int, ...], ...]:
    counsel = Counsel(board)
    merit = {
        seat: (1, 0, 0) if seat in board.winners else (0, counsel.number("rank", seat) or 0, board.gold[seat])
        for seat in board.subjects
    }
    order = sorted(merit, key=merit.__getitem__, reverse=True)
    return (*(tuple(tied) for _, tied in groupby(order, merit.__getitem__)), (board.emperor,))
