"""Plays on from a state, with bots in the seats and a `Random` for the dice."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from msgspec import Struct

from engine.agenda import State
from engine.game import AnyGame
from engine.requests import Chance, Choice, Input, Moves, Opening, Outcomes, Secrets, choices_of
from engine.values import Decision, Event, Move

# A bot sees the public state, its own choice and its own unopened secrets, by token.
Bot: TypeAlias = Callable[[State[Any], Choice, Mapping[int, Move], Random], Decision]


class Played(Struct, frozen=True):
    before: State[Any]
    given: Input
    after: State[Any]
    events: tuple[Event, ...]


def advance(
    game: AnyGame, state: State[Any], bots: Sequence[Bot], held: dict[int, Move], whim: Random, dice: Random
) -> Played:
    """Plays one input. `held` is what each seal holds, and new seals are added to it."""
    request, sealing = state.request, {}
    given: Input
    if type(request) is Chance:
        given = Outcomes(tuple([dice.randrange(size) for size in request.sizes]))
    elif type(request) is Opening:
        given = Secrets({seal.token: held[seal.token] for seal in request.seals})
    else:
        moves = {}
        for choice in choices_of(request):
            seat, seals = choice.seat, state.seals
            own = {s.token: held[s.token] for s in seals if s.seat == seat and not s.blank} if seals else {}
            decision = bots[seat](state, choice, own, whim)
            moves[seat] = decision.move
            if decision.secret is not None:
                sealing[seat] = decision.secret
        given = Moves(moves)
    after, events = game.apply(state, given)
    if sealing:
        for seal in after.seals_since(state):
            held[seal.token] = sealing[seal.seat]
    return Played(state, given, after, events)
