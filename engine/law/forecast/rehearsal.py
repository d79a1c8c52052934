"""Tries things out on a copy of the board, with the dice fixed and every vote foregone."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Resume, Tasks, then
from engine.law.interpreter.polls import Voting
from engine.law.state import Board
from engine.tasks import Act, AskChance, Scene
from engine.values import Event


class Outcome(NamedTuple):
    """What a rehearsal led to. `by_chance` is whether luck had any part in it."""

    board: Board
    events: tuple[Event, ...]
    by_chance: bool = False


def rehearse(
    board: Board, act: Callable[[Court], Tasks | None], lucky: bool = False, aye: bool = True
) -> Outcome:
    """Plays out an act and all that follows, until a seat would be asked.

    `lucky` dice all show their highest face, and the others their lowest.
    """
    scene = Scene(replace(board, steps=0))
    court, by_chance = Court(scene), False
    stack = [] if board.over else list(reversed(act(court) or then(court)))
    while stack and not scene.ended:
        task = stack.pop()
        if isinstance(task, Act):
            stack += reversed(task.run(scene))
        elif isinstance(task, AskChance):
            by_chance = True
            stack += reversed(
                task.answer(scene, tuple(size - 1 if lucky else 0 for size in task.sizes(scene.board)))
            )
        elif isinstance(task, Voting) and (poll := scene.board.poll):
            by_chance |= bool(poll.bounds)
            vote = poll.bounds[1 if lucky else 0] if poll.bounds else int(aye)
            scene.board = replace(
                scene.board, poll=replace(poll, votes=tuple((seat, vote) for seat in poll.voters))
            )
        else:
            break
    return Outcome(scene.board, tuple(scene.events), by_chance)


def both_ways(board: Board, act: Callable[[Court], Tasks | None]) -> tuple[Outcome, Outcome]:
    """Rehearses an act with the worst dice and with the best."""
    unlucky = rehearse(board, act)
    return unlucky, rehearse(board, act, lucky=True) if unlucky.by_chance else unlucky


def ballot(board: Board, aye: bool, lucky: bool = False) -> Outcome:
    """What follows if the ballot that a law has called goes one way."""
    return rehearse(board, lambda court: (Voting(), Resume()), lucky, aye)


def idle_round(board: Board, lucky: bool = False) -> Outcome:
    """This round's end and the next round's turns, with nobody doing anything."""
    unlucky = _idle_round(board, False)
    return _idle_round(board, True) if lucky and unlucky.by_chance else unlucky


@lru_cache(maxsize=32)
def _idle_round(board: Board, lucky: bool) -> Outcome:
    def starts(court: Court) -> None:
        court.set(round=court.board.round + 1)
        court.happen("round_starts")

    def turn(seat: int) -> Callable[[Court], None]:
        def pass_by(court: Court) -> None:
            court.set(turn=seat)
            court.happen("turn_starts", player=(seat,))
            court.happen("turn_ends", player=(seat,))

        return pass_by

    so_far = Outcome(board, ())
    for act in (lambda court: court.happen("round_ends"), starts, *map(turn, board.subjects)):
        step = rehearse(so_far.board, act, lucky)
        so_far = Outcome(step.board, so_far.events + step.events, so_far.by_chance or step.by_chance)
    return so_far
