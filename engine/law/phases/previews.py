"""What a move would do, found by running the tasks that it would run.

A preview never guesses. Where dice or a vote come next it forks, and says on what each branch rests.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from engine.law import moves as m
from engine.law.interpreter import polls
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.machine import Resume, Tasks
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.phases import assembly, clans, legislation, liberties, trials, turns
from engine.law.phases.post import session
from engine.law.state import Board, Poll
from engine.offers import is_forced
from engine.tasks import Act, AskChance, AskSeat, Scene, Task
from engine.values import Event, Move, Pass

Wait: TypeAlias = Literal["dice", "vote"]

_FATES = ("accepted", "refused", "ignored")


class Preview(NamedTuple):
    """The `events` that lead from `before` to `after`, and what then `waits` to be settled.

    Past dice, the `branches` are for the lowest and the highest roll. Past a vote, they are for when all who
    have yet to vote say no, and for when they say yes. There are none if the preview looks no further.
    """

    before: Board
    after: Board
    events: tuple[Event, ...]
    waits: Wait | None = None
    branches: tuple["Preview", ...] = ()


@lru_cache(maxsize=32)
def preview(board: Board, seat: int, move: Move) -> Preview:
    """Previews a move that is open to a seat. A vote is taken to be that of all who have yet to vote."""
    scene = Scene(replace(session.as_own_turn(board, seat), steps=0))
    return _follow(board, scene, _make(scene, seat, move), ("dice", "vote"))


def _make(scene: Scene[Board], seat: int, move: Move) -> Tasks:
    board = scene.board
    match move:
        case Pass():
            return _pass(scene, seat)
        case m.Plan(moves):
            return [session.Making(seat, each) for each in moves or (Pass(),)]
        case m.BuyTime():
            return clans.Extension(seat).answer(scene, move)
        case m.Propose() | m.Repeal() | m.Opine() | m.Strike():
            return turns.Issue(seat).answer(scene, move)
        case m.Accept() | m.Refuse() | m.Ignore() | m.Reword():
            return (*legislation.Ruling().answer(scene, move), legislation.Outcome(), trials.Assizes())
        case m.Find():
            return (*clans.Inquiry().answer(scene, move), trials.Assizes())
        case m.Sentence():
            return _sentence(scene, move)
        case m.Vote() if board.poll:
            _vote(scene, board.poll, move.aye)
            return _after_vote(board, board.poll)
    return (liberties.Taking(seat, move),)


def is_audience(board: Board, seat: int) -> bool:
    """Whether a seat that may pass is the Emperor at the end of a round, and not a player in a turn."""
    return seat == board.emperor and (board.at_audience or not board.is_subject(seat))


def _pass(scene: Scene[Board], seat: int) -> Tasks:
    board = scene.board
    if board.trial:
        return trials.after_debate()
    if is_audience(board, seat):
        return (turns.RoundEnds(),)
    if board.reckoning:
        return clans.Extension(seat).answer(scene, Pass())
    return (*turns.Issue(seat).answer(scene, Pass()), turns.TurnEnds(seat))


def _sentence(scene: Scene[Board], move: m.Sentence) -> Tasks:
    """Passes a sentence. Where the votes are secret, none is taken to be harsher."""
    board, trial = scene.board, scene.board.trial
    assert trial
    jurors = board.poll.voters if board.poll else trials.jurors(Counsel(board), trial.accused)
    votes = trial.votes or tuple((seat, move.turns) for seat in jurors)
    scene.board = replace(board, poll=None, trial=replace(trial, votes=votes))
    return (*trials.Verdict().answer(scene, move), trials.Adjournment(), trials.Assizes())


def _vote(scene: Scene[Board], poll: Poll, aye: bool | None) -> None:
    polls.cast(scene, dict.fromkeys(polls.yet_to_vote(poll), m.Vote(aye)))


def _after_vote(board: Board, poll: Poll) -> Tasks:
    """The tasks that wait on a poll. The board tells which they are, since a preview has no agenda."""
    hearing = (legislation.Hearing(), legislation.Outcome(), trials.Assizes())
    if poll.matter == "approval":
        return (legislation.Approval(), *hearing)
    if poll.matter == "proposal":
        return (legislation.Division(), legislation.Outcome(), trials.Assizes())
    if poll.bill:
        count = legislation.Settlement if poll.matter == "opinion" else assembly.Promulgation
        return (count(poll.bill), trials.Assizes())
    assert poll.paused
    first = poll.paused.frames[0]
    clause = parse(first.source, board.statutes.revision)[first.clause]
    occasion = clause.occasion if isinstance(clause, t.When) else ""
    if board.application:
        return (Resume(), clans.Admission(), trials.Assizes())
    if occasion == "proposed":
        return (Resume(), *hearing)
    if occasion in _FATES:
        return (Resume(), legislation.Filing(occasion == "accepted"), trials.Assizes())
    return (Resume(), trials.Assizes())


def _follow(before: Board, scene: Scene[Board], tasks: Tasks, forks: tuple[Wait, ...]) -> Preview:
    """Runs tasks until a seat would be asked, or the next round would begin. It `forks` at these waits."""
    stack = list(reversed(tasks))
    while stack and not scene.ended:
        task = stack.pop()
        if isinstance(task, turns.RoundStarts | turns.ExtraTurn | legislation.Ruling):
            break
        if isinstance(task, Act):
            stack += reversed(task.run(scene))
        elif isinstance(task, AskSeat):
            choice = task.choice(scene.board)
            if choice.held or not is_forced(choice.offers):
                break
            stack += reversed(task.answer(scene, choice.default))
        elif isinstance(task, AskChance) or (scene.board.poll and polls.yet_to_vote(scene.board.poll)):
            waits: Wait = "dice" if isinstance(task, AskChance) else "vote"
            branches = _branches(scene.board, task, stack[::-1]) if waits in forks else ()
            return Preview(before, scene.board, tuple(scene.events), waits, branches)
    return Preview(before, scene.board, tuple(scene.events))


def _branches(board: Board, task: Task[Board], rest: Tasks) -> tuple[Preview, ...]:
    """Looks past one roll, or past one vote and then one roll. More than that could not be said briefly."""
    found = []
    for high in (False, True):
        scene = Scene(board)
        if isinstance(task, AskChance):
            faces = tuple(size - 1 if high else 0 for size in task.sizes(board))
            found.append(_follow(board, scene, (*task.answer(scene, faces), *rest), ()))
        elif board.poll and not board.poll.bounds:
            scene.board = replace(board, steps=0)
            _vote(scene, board.poll, high)
            found.append(_follow(board, scene, rest, ("dice",)))
    return tuple(found)
