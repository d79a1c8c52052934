"""Who comes where: those whom a law made winners, then by rank and gold, and then those who do not play."""

from itertools import groupby

from engine.law import books
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.seating import PUT_OUT
from engine.law.state import Board


def ranking(board: Board) -> tuple[tuple[int, ...], ...]:
    counsel = Counsel(board)
    merit = {
        seat: (1, 0, 0) if seat in board.winners else (0, counsel.number("rank", seat) or 0, board.gold[seat])
        for seat in board.subjects
    }
    merit |= {seat: (-1, books.look(board.record, PUT_OUT, seat), 0) for seat in board.out}
    merit.setdefault(board.emperor, (-2, 0, 0))
    order = sorted(merit, key=merit.__getitem__, reverse=True)
    return tuple(tuple(sorted(tied)) for _, tied in groupby(order, merit.__getitem__))
