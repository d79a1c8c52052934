"""Every vote of the game: taking it, opening it if it was sealed, and counting it by the Law's weights."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec.structs import astuple, replace

from engine.law import events as e
from engine.law.code import keys_read
from engine.law.interpreter import voting_laws
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.language.parser import parse
from engine.law.moves import Answer, Sentence, Vote
from engine.law.state import Board, Frame, Poll
from engine.law.statutes import LAW
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import AskOpening, AskSeats, Opened, Scene, Task
from engine.values import Cast, Move

# What a poll publishes: each vote as it is cast, each vote at the end, the count and the harsh jurors, or
# the count alone.
Disclosure: TypeAlias = Literal["open", "named", "harsh", "count"]

_YES_OR_NO = offer(Vote, aye=OneOf((False, True)))
_YES_NO_OR_NEITHER = offer(Vote, aye=OneOf((False, True, None)))
# The values that may give a vote its weight, with the one that prevails first.
_ANY_WEIGHT = ("vote weight",)
_WEIGHTS = {
    "trial": ("trial weight", *_ANY_WEIGHT),
    "opinion": ("opinion weight", *_ANY_WEIGHT),
    **dict.fromkeys(("veto", "decree", "approval"), ("assembly weight", *_ANY_WEIGHT)),
}


def _clan_of(poll: Poll) -> int:
    return poll.bill.clan if poll.bill else poll.paused.frames[-1].clan if poll.paused else LAW


def weight(counsel: Counsel, poll: Poll, seat: int) -> int:
    clan = poll.bill.clan if poll.bill else LAW
    for name in _WEIGHTS.get(poll.matter, _ANY_WEIGHT):
        if name in counsel.code.names and (found := counsel.number(name, seat, clan)) is not None:
            return found
    return 1


def disclosure(board: Board, poll: Poll) -> Disclosure:
    """What a poll will publish. A paused clause keeps its text, so this cannot change once it is called."""
    if not is_sealed(poll):
        return "open"
    if board.revision < 2 or poll.roll_call or (poll.paused and _reads_votes(board, poll.paused.frames[-1])):
        return "named"
    return "harsh" if poll.matter == "trial" else "count"


def names_voters(board: Board, poll: Poll) -> bool:
    return disclosure(board, poll) in ("open", "named")


def _reads_votes(board: Board, frame: Frame) -> bool:
    return not voting_laws.NAMING.isdisjoint(keys_read(parse(frame.source, board.revision)[frame.clause]))


def without_names(voted: e.Voted) -> e.Counted:
    """Counts by head, since a sum of unequal weights could be traced to the voters."""
    votes = [vote for _, vote in voted.votes]
    counted = tuple([(vote, votes.count(vote)) for vote in sorted(set(votes), reverse=True)])
    return e.Counted(voted.matter, counted, voted.carried, voted.abstainers, voted.options)


def publish(teller: Scene[Board] | Court, poll: Poll, carried: bool | None) -> None:
    """Tells the result. The poll must be off the board by now, since an event's board is shown to all."""
    voted = e.Voted(poll.matter, poll.votes, carried, poll.abstainers, poll.options)
    teller.tell(voted if names_voters(teller.board, poll) else without_names(voted))


def count(court: Court, poll: Poll) -> bool:
    """Publishes a poll, and returns whether it is carried.

    The ayes must pass the threshold's share of all the votes, or at 100 be all of them. On an Opinion, a
    Chief who is in favour tips an exact tie. Those who abstain are left out.
    """
    if poll.carried is not None:
        return poll.carried
    is_weighted = not court.code.names.isdisjoint(_WEIGHTS.get(poll.matter, _ANY_WEIGHT))
    ayes, for_it, in_all = [], 0, 0
    for seat, vote in poll.votes:
        in_all += (votes := weight(court, poll, seat) if is_weighted else 1)
        if vote:
            ayes.append(seat)
            for_it += votes
    lead = 100 * for_it - poll.threshold * in_all
    clan = court.board.clan(poll.bill.clan) if poll.bill and poll.bill.clan else None
    tips = poll.inclusive or poll.threshold == 100 or (clan is not None and clan.chief in ayes)
    carried = for_it > 0 and (lead > 0 or (lead == 0 and tips))
    publish(court, poll, None if poll.bounds else carried)
    if voting_laws.is_heard(poll, whose := _clan_of(poll)):
        voting_laws.after_vote(court, voting_laws.turnout(poll), carried and not poll.bounds, whose)
    return carried


def winner(counsel: Counsel, poll: Poll) -> int | None:
    """The answer with the most votes by weight, or the first of those that tie. None if there were none."""
    totals = Counter[int]()
    for seat, vote in poll.votes:
        totals[vote] += weight(counsel, poll, seat)
    return max(sorted(+totals), key=totals.__getitem__, default=None)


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
    if poll.options:
        return offer(Answer, number=OneOf(tuple(range(1, len(poll.options) + 1))))
    if poll.bounds:
        return offer(Answer, number=Range(*poll.bounds))
    return _YES_NO_OR_NEITHER if poll.may_abstain else _YES_OR_NO


def is_sealed(poll: Poll) -> bool:
    return poll.matter != "opinion" and len(poll.voters) > 1


def yet_to_vote(poll: Poll) -> list[int]:
    voted = dict(poll.votes)
    return [seat for seat in poll.voters if seat not in voted and seat not in poll.abstainers]


def cast(scene: Scene[Board], moves: Mapping[int, Move]) -> None:
    poll = scene.board.poll
    assert poll
    votes, abstainers = dict(poll.votes), list(poll.abstainers)
    for seat, move in moves.items():
        if (answer := astuple(move)[0]) is not None:
            votes[seat] = int(answer)
        elif seat not in votes:
            abstainers.append(seat)
    poll = replace(poll, votes=tuple(sorted(votes.items())), abstainers=tuple(sorted(abstainers)))
    scene.board = replace(scene.board, poll=poll)


@lru_cache(maxsize=64)
def _offered(paper: Offer, sealed: bool) -> tuple[tuple[Offer], Move]:
    """What a voter is offered, and its default."""
    return ((offer(Cast).sealing(paper),), Cast()) if sealed else ((paper,), next(paper.examples()).move)


class Voting(AskSeats[Board], frozen=True):
    """Fills in the votes of the board's poll.

    The very next task must count them and clear the poll away, so that no state holds a secret vote.
    """

    def choices(self, board: Board) -> Sequence[Choice]:
        assert board.poll
        offers, default = _offered(ballot_paper(board.poll), is_sealed(board.poll))
        return [Choice(seat, offers, default) for seat in yet_to_vote(board.poll)]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Sequence[Task[Board]]:
        assert scene.board.poll
        if (disclosed := disclosure(scene.board, scene.board.poll)) != "open":
            return ((CountingJury if disclosed == "harsh" else Counting)(tuple(map(scene.token, moves))),)
        cast(scene, moves)
        return ()


class Counting(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Sequence[Task[Board]]:
        cast(scene, {each.seat: each.secret for each in opened})
        return ()


class CountingJury(Counting, frozen=True):
    """Keeps the seals, since after a tie nobody knows which votes were harsh until the Emperor chooses."""

    keeps_seals = True
