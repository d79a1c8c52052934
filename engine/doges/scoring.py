"""The score if the game ended now."""

from itertools import groupby

from engine.doges.state import Board


def heresy_cost(board: Board, number: int) -> int:
    seat = board.seats[number]
    return min(seat.seals, seat.wedges // board.rules.numbers.wedges_per_seal)


def heresy_owed(board: Board, number: int) -> int:
    """The seals that a seat's wedges are set to cost. Until the last round, it may yet earn them."""
    if board.is_last_round:
        return heresy_cost(board, number)
    return board.seats[number].wedges // board.rules.numbers.wedges_per_seal


def score(board: Board, number: int) -> tuple[int, int, int]:
    seat = board.seats[number]
    return seat.seals - heresy_cost(board, number), seat.doges, seat.wary


def ranking(board: Board) -> tuple[tuple[int, ...], ...]:
    scores = [score(board, number) for number in range(len(board.seats))]
    best_first = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)
    return tuple(tuple(tied) for _, tied in groupby(best_first, scores.__getitem__))
