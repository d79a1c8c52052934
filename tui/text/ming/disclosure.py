"""What a vote will publish, as the voters are told beforehand."""

from collections.abc import Sequence

from engine.ming.ballots import names_voters
from engine.ming.phases.verdicts import Siding
from engine.ming.state import Board
from tui.text.translator import Translator


def voters(board: Board) -> Sequence[int]:
    matter = board.before_court
    if isinstance(matter, str):
        return board.others(*board.charge(matter).contenders)
    return [] if matter is None else [choice.seat for choice in Siding(matter).choices(board)]


def disclosure(tr: Translator, board: Board) -> str:
    """What the vote under way will publish. It is empty if nobody is voting."""
    if not voters(board):
        return ""
    if names_voters(board):
        return tr("Once all are in, each vote will be published with the voter's name.")
    if len(voters(board)) == 1:
        return tr("Only the count will be published, but with one voter that shows the vote.")
    return tr("Only the count will be published. It names no voter, and nobody who abstains in secret.")
