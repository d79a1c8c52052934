"""What the Prince and the Eunuchs share."""

from engine.ming.rules import Post
from engine.ming.state import Board


def outshines(board: Board, seat: int, rival: Post) -> bool:
    """Whether a seat has more prestige than a rival office. A vacant one is beaten."""
    return all(board.seats[seat].prestige > board.seats[other].prestige for other in board.holding(rival))
