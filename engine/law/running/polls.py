"""Every vote of the game: taking it, opening it if it was sealed, and counting it by the Law's weights."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.law import events as e
from engine.law.moves import Answer, Sentence, Vote
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.state import Board, Poll
from engine.law.statutes import LAW
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import AskOpening, AskSeats, Opened, Scene, Task
from engine.values import Cast, Move

_WEIGHTS = {
    "trial": "trial weight",
    "opinion": "opinion weight",
    **dict.fromkeys(("veto", "decree", "approval"), "assembly weight"),
}


def weight(counsel: Counsel, poll: Poll, seat: int) -> int:
    clan = poll.bill.clan if poll.bill else LAW
    found = (counsel.number(name, seat, clan) for name in (_WEIGHTS.get(poll.matter), "vote weight") if name)
    return next((each for each in found if each is not None), 1)


def count(court: Court, poll: Poll) -> bool:
    """Tells the votes of a poll, and returns whether it is carried.

    The ayes must pass the threshold's share of all the votes, or at 100 be all of them. On an Opinion, a
    Chief who is in favour tips an exact tie.
    """
    weights = {seat: weight(court, poll, seat) for seat, _ in poll.votes}
    ayes = [seat for seat, vote in poll.votes if vote]
    lead = 100 * sum(weights[seat] for seat in ayes) - poll.threshold * sum(weights.values())
    clan = court.board.clan(poll.bill.clan) if poll.bill else None
    tips = poll.threshold == 100 or (clan is not None and clan.chief in ayes)
    carried = any(weights[seat] for seat in ayes) and (lead > 0 or (lead == 0 and tips))
    court.tell(e.Voted(poll.matter, poll.votes, None if poll.bounds else carried))
    return carried


def close(court: Court) -> bool:
    """Counts the board's poll, and clears it away."""
    poll = court.board.poll
    assert poll
    court.set(poll=None)
    return count(court, poll)


def ballot_paper(poll: Poll) -> Offer:
    """The offer that each voter answers. Its first answer is the harmless one."""
    if poll.bounds and poll.matter == "trial":
        return offer(Sentence, turns=OneOf(tuple(range(poll.bounds[1] + 1))))
    return offer(Answer, number=Range(*poll.bounds)) if poll.bounds else offer(Vote, aye=OneOf((False, True)))


def is_sealed(poll: Poll) -> bool:
    return poll.matter != "opinion" and len(poll.voters) > 1


def cast(scene: Scene[Board], moves: Mapping[int, Move]) -> None:
    poll = scene.board.poll
    assert poll
    votes = dict(poll.votes) | {
        seat: int(getattr(move, move.__struct_fields__[0])) for seat, move in moves.items()
    }
    scene.board = replace(scene.board, poll=replace(poll, votes=tuple(sorted(votes.items()))))


class Voting(AskSeats[Board], frozen=True):
    """Fills in the votes of the board's poll."""

    def choices(self, board: Board) -> Sequence[Choice]:
        assert board.poll
        paper, voted = ballot_paper(board.poll), dict(board.poll.votes)
        sealed = is_sealed(board.poll)
        offers, default = (
            (offer(Cast).sealing(paper), Cast()) if sealed else (paper, next(paper.examples()).move)
        )
        return [Choice(seat, (offers,), default) for seat in board.poll.voters if seat not in voted]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Sequence[Task[Board]]:
        assert scene.board.poll
        if is_sealed(scene.board.poll):
            return (Counting(tuple(map(scene.token, moves))),)
        cast(scene, moves)
        return ()


class Counting(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Sequence[Task[Board]]:
        cast(scene, {each.seat: each.secret for each in opened})
        return ()
