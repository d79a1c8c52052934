"""What a vote will publish, as the voters are told beforehand."""

from engine.ming.ballots import names_voters, voters
from engine.ming.state import Board
from tui.text.translator import Translator


def disclosure(tr: Translator, board: Board) -> str:
    """What the vote under way will publish. It is empty if nobody is voting."""
    counts = [len(voters(board, matter)) for matter in board.paper]
    if not any(counts):
        return ""
    if names_voters(board):
        return tr("Once all are in, each vote will be published with the voter's name.")
    if 1 in counts:
        return tr("Only the count will be published, but with one voter that shows the vote.")
    return tr("Only the count will be published. It names no voter, and nobody who abstains in secret.")
