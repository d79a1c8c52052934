"""Every vote of the game: taking it, opening it if it was sealed, and counting it by the Law's weights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from engine.law import events as e
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.parser import parse
from engine.law.moves import Answer, Sentence, Vote
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.state import Board, Frame, Poll
from engine.law.statutes import LAW
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import AskOpening, AskSeats, Opened, Scene, Task
from engine.values import Cast, Move

# What a poll publishes: each vote as it is cast, each vote at the end, the count and the harsh jurors, or
# the count alone.
Disclosure: TypeAlias = Literal["open", "named", "harsh", "count"]

# The words by which a clause reads who voted how.
_NAMING = {*v.keyed(v.BALLOT), "answer"}
_WEIGHTS = {
    "trial": "trial weight",
    "opinion": "opinion weight",
    **dict.fromkeys(("veto", "decree", "approval"), "assembly weight"),
}


def weight(counsel: Counsel, poll: Poll, seat: int) -> int:
    clan = poll.bill.clan if poll.bill else LAW
    found = (counsel.number(name, seat, clan) for name in (_WEIGHTS.get(poll.matter), "vote weight") if name)
    return next((each for each in found if each is not None), 1)


def disclosure(board: Board, poll: Poll) -> Disclosure:
    """What a poll will publish. A paused clause keeps its text, so this cannot change once it is called."""
    if not is_sealed(poll):
        return "open"
    if board.revision < 2 or (poll.paused and _reads_votes(poll.paused.frames[-1])):
        return "named"
    return "harsh" if poll.matter == "trial" else "count"


def names_voters(board: Board, poll: Poll) -> bool:
    return disclosure(board, poll) in ("open", "named")


def _reads_votes(frame: Frame) -> bool:
    clause = parse(frame.source)[frame.clause]
    return any(isinstance(node, t.Name) and node.key in _NAMING for node in clause.walk())


def without_names(voted: e.Voted) -> e.Counted:
    """Counts by head, since a sum of unequal weights could be traced to the voters."""
    heads = Counter(vote for _, vote in voted.votes)
    return e.Counted(voted.matter, tuple(sorted(heads.items(), reverse=True)), voted.carried)


def publish(scene: Scene[Board], poll: Poll, carried: bool | None) -> None:
    voted = e.Voted(poll.matter, poll.votes, carried)
    scene.tell(voted if names_voters(scene.board, poll) else without_names(voted))


def count(court: Court, poll: Poll) -> bool:
    """Publishes a poll, and returns whether it is carried.

    The ayes must pass the threshold's share of all the votes, or at 100 be all of them. On an Opinion, a
    Chief who is in favour tips an exact tie.
    """
    weights = {seat: weight(court, poll, seat) for seat, _ in poll.votes}
    ayes = [seat for seat, vote in poll.votes if vote]
    lead = 100 * sum(weights[seat] for seat in ayes) - poll.threshold * sum(weights.values())
    clan = court.board.clan(poll.bill.clan) if poll.bill else None
    tips = poll.threshold == 100 or (clan is not None and clan.chief in ayes)
    carried = any(weights[seat] for seat in ayes) and (lead > 0 or (lead == 0 and tips))
    publish(court.scene, poll, None if poll.bounds else carried)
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
    """Fills in the votes of the board's poll.

    The very next task must count them and clear the poll away, so that no state holds a secret vote.
    """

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
            harsh = disclosure(scene.board, scene.board.poll) == "harsh"
            return ((CountingJury if harsh else Counting)(tuple(map(scene.token, moves))),)
        cast(scene, moves)
        return ()


class Counting(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Sequence[Task[Board]]:
        cast(scene, {each.seat: each.secret for each in opened})
        return ()


class CountingJury(Counting, frozen=True):
    """Keeps the seals, since after a tie nobody knows which votes were harsh until the Emperor chooses."""

    keeps_seals = True
