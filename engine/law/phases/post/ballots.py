"""The votes of a postal sitting, taken together: each voter answers them all on one paper."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter import polls
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.state import Board, Paper, Poll
from engine.offers import OneOf, SomeOf, kinds_in, offer
from engine.requests import Choice
from engine.tasks import AskOpening, AskSeats, Opened, Scene
from engine.values import Cast, Decision, Move

T = TypeVar("T")

_YES_OR_NO = offer(m.Vote, aye=OneOf((False, True)))


def can_wait(board: Board, poll: Poll) -> bool:
    """Whether a vote can be taken with others. The Emperor is at the sitting, and so is asked at once."""
    if board.trial or polls.yet_to_vote(poll) in ([], [board.emperor]):
        return False
    first, *_ = polls.Voting().choices(board)
    return [paper for each in first.offers for paper in each.sealed or (each,)] == [_YES_OR_NO]


def alone(board: Board, paper: Paper) -> Board:
    """The board as it would be if this were the only vote."""
    return replace(board, poll=paper.poll, proposal=paper.proposal, turn=paper.seat)


def is_joint(choice: Choice) -> bool:
    return m.Votes in kinds_in(choice.offers)


def is_sealed(board: Board) -> bool:
    return any(polls.is_sealed(paper.poll) for paper in board.papers)


def asked_of(board: Board, seat: int) -> dict[int, Paper]:
    """The papers that a seat has yet to vote on, by their numbers."""
    return {
        number: each for number, each in enumerate(board.papers, 1) if seat in polls.yet_to_vote(each.poll)
    }


def one_by_one(board: Board, seat: int, answer: Callable[[Board, Choice], T]) -> dict[int, T]:
    """Puts each of a seat's votes as if it were the only one, for a bot or a standing order."""
    single = Choice(seat, (_YES_OR_NO,), m.Vote(False))
    return {number: answer(alone(board, paper), single) for number, paper in asked_of(board, seat).items()}


def decide(board: Board, seat: int, policy: Callable[[Board, Choice], Decision]) -> Decision:
    """The whole paper of a bot that knows only how to answer one vote."""
    answers = one_by_one(board, seat, policy)
    votes = m.Votes(tuple(number for number, each in answers.items() if each.move == m.Vote(True)))
    return Decision(Cast(), votes) if is_sealed(board) else Decision(votes)


class VotingTogether(AskSeats[Board], frozen=True):
    def choices(self, board: Board) -> Sequence[Choice]:
        choices = []
        for seat in board.seats:
            if numbers := tuple(asked_of(board, seat)):
                paper = offer(m.Votes, ayes=SomeOf(numbers, 0, len(numbers)))
                sealed = Choice(seat, (offer(Cast).sealing(paper),), Cast())
                choices.append(sealed if is_sealed(board) else Choice(seat, (paper,), m.Votes(())))
        return choices

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        if is_sealed(scene.board):
            return (CountingTogether(tuple(map(scene.token, moves))),)
        return _count(scene, moves)


class CountingTogether(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        return _count(scene, {each.seat: each.secret for each in opened})


def _count(scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
    """Counts every vote at once and keeps only the results, so that no state holds a secret vote."""
    court, counted = Court(scene), []
    ayes = {seat: move.ayes for seat, move in moves.items() if isinstance(move, m.Votes)}
    for number, paper in enumerate(scene.board.papers, 1):
        cast = [(seat, int(number in ayes[seat])) for seat in polls.yet_to_vote(paper.poll)]
        poll = replace(paper.poll, votes=tuple(sorted((*paper.poll.votes, *cast))))
        court.tell(e.BusinessResumed(paper.seat, counting=True))
        poll = replace(poll, carried=polls.count(court, poll))
        if not polls.names_voters(court.board, poll):
            poll = replace(poll, votes=tuple((seat, 0) for seat in poll.voters))
        counted.append(replace(paper, poll=poll))
    court.set(papers=tuple(counted))
    return then(court)
