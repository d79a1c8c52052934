"""Self-play on the engine alone, with no record and no cryptography."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from engine.agenda import State
from engine.bots import bot
from engine.game import AnyGame, Setup
from engine.offers import is_forced
from engine.requests import Chance, Input, Moves, Opening, Outcomes, Over, Secrets, choices_of
from engine.values import Event, Move

# A game still running after this many inputs is counted as unfinished.
MOST_INPUTS = 100_000


@dataclass(frozen=True, slots=True)
class Played:
    before: State[Any]
    given: Input
    after: State[Any]
    events: tuple[Event, ...]


@dataclass
class Tally:
    """A shared win is split between its winners."""

    games: int
    wins: dict[str, float]
    finished: int = 0
    decisions: int = 0


def self_play(game: AnyGame, setup: Setup, levels: Sequence[str], random: Random) -> Iterator[Played]:
    """One game, an input at a time, with a bot of the given level in each seat."""
    bots = [bot(game, level) for level in levels]
    state, _ = game.start(setup)
    held: dict[int, Move] = {}
    for _ in range(MOST_INPUTS):
        request, sealing = state.request, {}
        given: Input
        if isinstance(request, Over):
            return
        if isinstance(request, Chance):
            given = Outcomes(tuple(random.randrange(size) for size in request.sizes))
        elif isinstance(request, Opening):
            given = Secrets({seal.token: held.pop(seal.token) for seal in request.seals})
        else:
            moves = {}
            for choice in choices_of(request):
                own = {s.token: held[s.token] for s in state.seals if s.seat == choice.seat and not s.blank}
                decision = bots[choice.seat](state.board, choice, own, random)
                moves[choice.seat] = decision.move
                if decision.secret is not None:
                    sealing[choice.seat] = decision.secret
            given = Moves(moves)
        after, events = game.apply(state, given)
        held.update((seal.token, sealing[seal.seat]) for seal in after.seals_since(state))
        yield Played(state, given, after, events)
        state = after


def simulate(game: AnyGame, setup: Setup, levels: Sequence[str], games: int, random: Random) -> Tally:
    """The last level fills the remaining seats, and the line-up rotates by one seat each game."""
    line_up = [*levels, *[levels[-1]] * (setup.seats - len(levels))]
    tally = Tally(games, dict.fromkeys(line_up, 0))
    for _ in range(games):
        for played in self_play(game, setup, line_up, random):
            tally.decisions += sum(not is_forced(each.offers) for each in choices_of(played.before.request))
            if isinstance(played.after.request, Over):
                tally.finished += 1
                winners = played.after.request.ranking[0]
                for seat in winners:
                    tally.wins[line_up[seat]] += 1 / len(winners)
        line_up.insert(0, line_up.pop())
    return tally
