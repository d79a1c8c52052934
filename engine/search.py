"""Information-set Monte Carlo: try each move in many imagined games, and keep the one that fares best.

It is given the public state and one seat's secrets. For each *world* it guesses the other seals and fixes the
dice, and then plays every candidate in that same world, so that luck cancels out of the comparison.
"""

from collections.abc import Mapping
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, Generic, NamedTuple

from msgspec.structs import astuple

from engine.agenda import State
from engine.game import Game
from engine.playout import Bot, advance
from engine.requests import Choice, Over
from engine.strategy import Policy
from engine.tasks import B
from engine.values import Decision, Move

_FEWEST_WORLDS, _MOST_WORLDS = 3, 48
# In standard errors: how far behind the best a candidate is dropped, and how far ahead one must be to
# displace the first.
_HOPELESS, _CONVINCING = 1.5, 0.5


class Finding(NamedTuple):
    """A move, and the means of where it led."""

    decision: Decision
    prospects: float
    measures: Mapping[str, float]


class Advice(NamedTuple):
    """The result of a search.

    `rival` is the best of the other moves, if any was tried. Both were tried in so many `worlds`.
    """

    best: Finding
    rival: Finding | None
    worlds: int
    tried: int


def on_board(policy: Policy[Any]) -> Bot:
    return lambda state, choice, secrets, random: policy(state.board, choice, secrets, random)


def advise(
    game: Game[B],
    state: State[B],
    choice: Choice,
    secrets: Mapping[int, Move],
    random: Random,
    budget: int | None = None,
) -> Advice:
    search = _Search(game, state, choice, secrets)
    return search.run(random, game.strategy.budget(state.board) if budget is None else budget)


def compare(
    game: Game[B],
    state: State[B],
    choice: Choice,
    secrets: Mapping[int, Move],
    random: Random,
    budget: int,
    pair: tuple[Decision, Decision],
) -> Advice:
    """Tries two moves in the same worlds. The advice has the first as its best, however they fare."""
    return _Search(game, state, choice, secrets).compare(random, budget, pair)


class _Trial(Generic[B]):
    def __init__(self, decision: Decision) -> None:
        self.decision, self.values, self.ends = decision, list[float](), list[B]()

    @property
    def gist(self) -> tuple[object, ...]:
        """The kind of the move and its first answer."""
        move = self.decision.secret or self.decision.move
        return type(move), *astuple(move)[:1]

    def lead_over(self, other: "_Trial[B]") -> tuple[float, float]:
        """The mean lead over another trial and its standard error, in the worlds that both were tried in."""
        leads = [own - theirs for own, theirs in zip(self.values, other.values, strict=False)]
        mean, count = fmean(leads), len(leads)
        return mean, sqrt(sum([(each - mean) ** 2 for each in leads]) / (count * max(1, count - 1)))


class _Search(Generic[B]):
    def __init__(self, game: Game[B], state: State[B], choice: Choice, secrets: Mapping[int, Move]) -> None:
        self._game, self._state, self._choice, self._secrets = game, state, choice, secrets
        self._strategy, self._seat = game.strategy, choice.seat
        self._spent = 0

    def run(self, random: Random, budget: int) -> Advice:
        board = self._state.board
        candidates = dict.fromkeys(self._strategy.candidates(board, self._choice, self._secrets, random))
        trials = alive = [_Trial[B](each) for each in candidates]
        if len(trials) == 1:
            return Advice(Finding(trials[0].decision, 0, {}), None, 0, 1)
        for worlds in range(1, _MOST_WORLDS + 1):
            world, before = random.getrandbits(64), self._spent
            for trial in alive:
                self._play(trial, world)
            # So many can still be tried in as many worlds again, and those that are kept are the best.
            affordable = (budget - self._spent) * len(alive) // (self._spent - before)
            if affordable < 2:
                break
            kept = _contenders(alive, max(2, affordable // worlds), worlds >= _FEWEST_WORLDS)
            if len(kept) == 1:
                break
            alive = kept
        return self._advice(trials, alive)

    def compare(self, random: Random, budget: int, pair: tuple[Decision, Decision]) -> Advice:
        trials, worlds = [_Trial[B](each) for each in pair], 0
        while not worlds or (self._spent < budget and worlds < _MOST_WORLDS):
            world, worlds = random.getrandbits(64), worlds + 1
            for trial in trials:
                self._play(trial, world)
        return Advice(self._finding(trials[0], worlds), self._finding(trials[1], worlds), worlds, len(pair))

    def _play(self, trial: _Trial[B], world: int) -> None:
        game, strategy, state, start = self._game, self._strategy, self._state, self._state.board
        whim, dice = Random(world), Random(world + 1)
        held = {
            seal.token: self._secrets.get(seal.token) or strategy.suspect(start, seal, dice)
            for seal in state.seals
            if not seal.blank
        }
        bots = [on_board(strategy.play)] * game.seat_counts[-1]
        opening = [*bots[: self._seat], lambda *_: trial.decision, *bots[self._seat + 1 :]]
        state = advance(game, state, opening, held, whim, dice).after
        self._spent += 1
        while not (isinstance(state.request, Over) or strategy.has_seen_enough(start, state.board)):
            state = advance(game, state, bots, held, whim, dice).after
            self._spent += 1
        trial.values.append(self._value(state))
        trial.ends.append(state.board)

    def _value(self, state: State[B]) -> float:
        prospects = self._strategy.prospects(state.board, self._seat)
        if not isinstance(state.request, Over):
            return prospects
        # Among sure wins or sure losses, it still plays for the better position.
        winners = state.request.ranking[0]
        return (0.95 / len(winners) if self._seat in winners else 0) + 0.05 * prospects

    def _advice(self, trials: list[_Trial[B]], alive: list[_Trial[B]]) -> Advice:
        best, first = max(alive, key=lambda each: sum(each.values)), trials[0]
        lead, error = best.lead_over(first)
        if first in alive and lead <= _CONVINCING * error:
            best = first
        others = [each for each in trials if each is not best]
        # A move that differs only in a detail would explain nothing.
        unlike = [each for each in others if each.gist != best.gist and len(each.values) >= _FEWEST_WORLDS]
        rival = max(unlike or others, key=lambda each: (len(each.values), each.lead_over(best)[0]))
        worlds = min(len(best.values), len(rival.values))
        return Advice(self._finding(best, worlds), self._finding(rival, worlds), worlds, len(trials))

    def _finding(self, trial: _Trial[B], worlds: int) -> Finding:
        ends = [self._strategy.measures(board, self._seat) for board in trial.ends[:worlds]]
        means = {name: fmean([each[name] for each in ends]) for name in ends[0]}
        return Finding(trial.decision, fmean(trial.values[:worlds]), means)


def _contenders(trials: list[_Trial[B]], most: int, judging: bool) -> list[_Trial[B]]:
    """The best few trials, in their first order. Once there is enough to judge by, none that is hopeless."""
    best, *others = sorted(trials, key=lambda each: -sum(each.values))
    if judging:
        others = [each for each in others if (gap := best.lead_over(each))[0] < _HOPELESS * gap[1]]
    kept = [best, *others][:most]
    return [each for each in trials if each in kept]
