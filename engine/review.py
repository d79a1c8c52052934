"""Finds the moves of a seat that the strong bot rates lowest, with what it would have done."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from engine import search
from engine.agenda import State
from engine.game import AnyGame
from engine.requests import Choice, choices_of
from engine.search import Advice
from engine.values import Decision, Move

SHOWN = 3
# So many moves at most get a quick look, and so many of the worst of them a full search.
_MOST_MOVES, _SHORTLIST = 150, 6


class Made(NamedTuple):
    """A decision, with what its seat knew. `step` is the step of the record that it was made after."""

    step: int
    seat: int
    state: State[Any]
    secrets: Mapping[int, Move]
    decision: Decision


class Mistake(NamedTuple):
    """The `advice` has the bot's move as its best, and the move that was made as its rival."""

    step: int
    advice: Advice

    @property
    def cost(self) -> float:
        """How much of the chance of winning the move seems to have given away."""
        assert self.advice.rival
        return self.advice.best.prospects - self.advice.rival.prospects


def choice_of(state: State[Any], seat: int) -> Choice:
    return next(choice for choice in choices_of(state.request) if choice.seat == seat)


def review(game: AnyGame, moves: Sequence[Made]) -> list[Mistake]:
    """The worst moves, the worst first. There are fewer than `SHOWN` if the bot agrees with the rest."""
    random = Random(0)
    by_step = {made.step: made for made in random.sample(moves, min(len(moves), _MOST_MOVES))}
    quick = (_judge(game, made, random, is_quick=True) for made in by_step.values())
    shortlist = _worst(list(quick), _SHORTLIST)
    return _worst([_judge(game, by_step[each.step], random, is_quick=False) for each in shortlist], SHOWN)


def _worst(judged: Sequence[Mistake | None], count: int) -> list[Mistake]:
    return sorted((each for each in judged if each and each.cost > 0), key=lambda each: -each.cost)[:count]


def _judge(game: AnyGame, made: Made, random: Random, is_quick: bool) -> Mistake | None:
    strategy, board = game.strategy, made.state.board
    budget = strategy.small_budget(board) if is_quick else strategy.budget(board)
    inputs = game, made.state, choice_of(made.state, made.seat), made.secrets, random, budget
    best = search.advise(*inputs).best.decision
    if best == made.decision:
        return None
    # In fresh worlds, since those that chose the best move flatter it.
    return Mistake(made.step, search.compare(*inputs, (best, made.decision)))
