"""What a vote will publish, as the voters are told beforehand."""

from engine.law.running import polls
from engine.law.running.counsel import Counsel
from engine.law.state import Board
from tui.text.translator import N_, Translator

_PUBLISHED: dict[polls.Disclosure, str] = {
    "open": N_("This vote is open: each vote will be published with the voter's name."),
    "named": N_("Once all are in, each vote will be published with the voter's name."),
    "harsh": N_(
        "The count will be published, with the names of those who vote for more than the sentence given. "
        "No other voter will be named."
    ),
    "count": N_("Only the count and the result will be published. No voter will be named."),
}


def disclosure(tr: Translator, board: Board) -> list[str]:
    """What the poll under way will publish, and then any warning. It is empty if there is no poll."""
    if not (poll := board.poll):
        return []
    said, counsel = [tr(_PUBLISHED[polls.disclosure(board, poll)])], Counsel(board)
    weights = {polls.weight(counsel, poll, seat) for seat in poll.voters}
    if len(weights) > 1 and not polls.names_voters(board, poll):
        said.append(tr("Some votes weigh more than others, so the result may give one away."))
    return said
