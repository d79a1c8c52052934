"""What the Prince and the Eunuchs share."""

from engine.ming import events as e
from engine.ming.rules import Post
from engine.ming.state import Board
from engine.tasks import Scene


def outshines(scene: Scene[Board], seat: int, rival: Post, power: str) -> bool:
    """Tells and returns whether a seat has more prestige than a rival office. A vacant one is beaten."""
    board = scene.board
    won = all(board.seats[seat].prestige > board.seats[other].prestige for other in board.holding(rival))
    scene.tell(e.Compared(seat, power, won))
    return won
