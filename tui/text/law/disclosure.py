"""What a vote will publish, as the voters are told beforehand."""

from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.phases.post import ballots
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
        return _together(tr, board) if board.votes_together else []
    said, counsel = [tr(_PUBLISHED[polls.disclosure(board, poll)])], Counsel(board)
    if poll.may_abstain:
        said.append(tr("Those who abstain are named, and are left out of the count."))
    weights = {polls.weight(counsel, poll, seat) for seat in poll.voters}
    if len(weights) > 1 and not polls.names_voters(board, poll):
        said.append(tr("Some votes weigh more than others, so the result may give one away."))
    return said


def _together(tr: Translator, board: Board) -> list[str]:
    each = [disclosure(tr, ballots.alone(board, paper)) for paper in board.papers]
    if all(said == each[0] for said in each):
        return each[0]
    return [tr("These votes do not all publish the same. Those marked “by name” name every voter.")]
