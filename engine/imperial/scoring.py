"""Scores, and the order that they put the seats in."""

from engine.imperial.state import Board, Nation


def factor(board: Board, nation: Nation) -> int:
    return nation.power // board.rules.numbers.power_per_factor


def bond_score(board: Board, nation: Nation, seat: int) -> int:
    return factor(board, nation) * sum(
        board.rules.interest[bond.price] for bond in nation.bonds if bond.seat == seat
    )


def score(board: Board, seat: int) -> int:
    return board.cash[seat] + sum(bond_score(board, nation, seat) for nation in board.nations)


def ranking(board: Board) -> tuple[tuple[int, ...], ...]:
    """The seats from first place to last.

    Ties go by credit in the strongest nation, then the next; equal nations stay in nation order.
    """
    strongest = sorted(board.nations, key=lambda nation: -nation.power)
    marks = [
        (score(board, seat), *(each.credit(seat) for each in strongest)) for seat in range(len(board.cash))
    ]
    best_first = sorted(set(marks), reverse=True)
    return tuple(tuple(seat for seat, own in enumerate(marks) if own == mark) for mark in best_first)
