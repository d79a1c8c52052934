"""The sitting of a postal round, which takes all the business that the subjects have put in."""

from msgspec.structs import replace

from engine.law import events as e
from engine.law import moves as m
from engine.law.books import Group
from engine.law.interpreter import polls
from engine.law.interpreter.machine import Resume, Tasks
from engine.law.phases import floor, legislation, liberties
from engine.law.phases.post import ballots, session
from engine.law.phases.trials import Assizes
from engine.law.state import Board, Paper, Tabled
from engine.tasks import Act, Scene

# All that may be left to do of a piece of business while it waits for an answer.
Remainder = (
    Resume
    | legislation.Approval
    | legislation.Hearing
    | legislation.Division
    | legislation.Outcome
    | legislation.Filing
    | legislation.Settlement
    | Assizes
)


class Listing(Act[Board], frozen=True):
    """Puts the sitting's business in the order of the turns, with the dice last so that one exchange does."""

    seats: Group

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board

        def place(each: Tabled) -> tuple[bool, bool, int]:
            is_complaint = isinstance(each.move, m.Complain)
            return session.needs_dice(board, each.move), is_complaint, self.seats.index(each.seat)

        scene.board = replace(board, docket=tuple(sorted(board.docket, key=place)))
        return (Sitting(),)


class Sitting(Act[Board], frozen=True):
    """Takes the business in order. Whatever comes to a vote is set aside, and those votes are taken together.

    `remainders` has what is left to do for each of the board's papers, and `in_hand` for the present matter.
    """

    remainders: tuple[tuple[Remainder, ...], ...] = ()
    in_hand: tuple[Remainder, ...] = ()

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if self.in_hand:
            return _pursue(scene, self.in_hand, self.remainders)
        if board.docket:
            first = board.docket[0]
            scene.board = replace(board, docket=board.docket[1:], turn=first.seat, free=0)
            return _pursue(scene, _begin(scene, first), self.remainders)
        if not board.papers:
            return ()
        paper = board.papers[0]
        is_counted = paper.poll.carried is not None
        if not is_counted and len(board.papers) > 1:
            return (ballots.VotingTogether(), self)
        scene.board = replace(ballots.alone(board, paper), papers=board.papers[1:])
        scene.tell(e.BusinessResumed(paper.seat, counting=False))
        resumed = Sitting(self.remainders[1:], self.remainders[0])
        return (resumed,) if is_counted else (polls.Voting(), resumed)


def _begin(scene: Scene[Board], business: Tabled) -> Tasks:
    board, seat, move = scene.board, business.seat, business.move
    if not session.is_open(board, floor.choice(board, seat), move):
        scene.tell(e.MoveLapsed(seat))
        return ()
    return floor.issue(scene, seat, move) if isinstance(move, m.Issued) else (liberties.Taking(seat, move),)


def _pursue(scene: Scene[Board], tasks: Tasks, remainders: tuple[tuple[Remainder, ...], ...]) -> Tasks:
    """Runs a piece of business until someone must answer, and sets it aside if that is a vote."""
    left = session.run_until_asked(scene, tasks)
    board, remainder = scene.board, tuple(task for task in left[1:] if isinstance(task, Remainder))
    if len(remainder) != len(left) - 1:
        return (*left, Sitting(remainders))
    if isinstance(left[0], polls.Voting) and board.poll and ballots.can_wait(board, board.poll):
        paper = Paper(board.turn, board.poll, board.proposal)
        scene.board = replace(board, poll=None, proposal=None, papers=(*board.papers, paper))
        return (Sitting((*remainders, remainder)),)
    return (left[0], Sitting(remainders, remainder))
