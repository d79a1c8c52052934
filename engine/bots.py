"""Bots by level. `random` needs only the offers; the others rest on a game's own ideas."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from engine import search
from engine.agenda import State
from engine.errors import BadSetup
from engine.game import AnyGame
from engine.lazy_offers import LazyOffers
from engine.playout import Bot
from engine.requests import Choice
from engine.values import Decision, Move

# `DEFAULT_LEVEL` is that of a bot whose level is not named, and the app suggests `MEDIUM`.
DEFAULT_LEVEL, MEDIUM, STRONG = "easy", "medium", "strong"


def _random(
    game: AnyGame, state: State[Any], choice: Choice, secrets: Mapping[int, Move], random: Random
) -> Decision:
    offers = choice.offers
    decision = (offers.draw(random) if type(offers) is LazyOffers else random.choice(offers)).sample(random)
    if game.reads_text and not game.passes(state.board, choice.seat, decision.move):
        return Decision(choice.default)
    return decision


def _strong(
    game: AnyGame, state: State[Any], choice: Choice, secrets: Mapping[int, Move], random: Random
) -> Decision:
    return search.advise(game, state, choice, secrets, random).best.decision


def _medium(
    game: AnyGame, state: State[Any], choice: Choice, secrets: Mapping[int, Move], random: Random
) -> Decision:
    budget = game.strategy.small_budget(state.board)
    return search.advise(game, state, choice, secrets, random, budget).best.decision


def _always_pass(state: State[Any], choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    sealed = next(each for each in choice.offers if each.admits(choice.default)).sealed
    return Decision(choice.default, next(sealed[0].examples()).move if sealed else None)


def levels(game: AnyGame) -> dict[str, Bot]:
    """The bot of each level, from the weakest."""
    return {
        "random": partial(_random, game),
        DEFAULT_LEVEL: search.on_board(game.easy),
        MEDIUM: search.on_board(game.medium) if game.medium else partial(_medium, game),
        STRONG: partial(_strong, game),
    }


def searches(game: AnyGame, level: str | None) -> bool:
    """Whether a bot of this level imagines games, and so thinks for long enough to be noticed."""
    return level == STRONG or (level == MEDIUM and not game.medium)


def levels_to_offer(game: AnyGame) -> list[str]:
    """The names of the levels, with the one that the app suggests first."""
    return sorted(levels(game), key=lambda each: (each != MEDIUM, each != STRONG, each != DEFAULT_LEVEL))


def habits(game: AnyGame) -> dict[str, Bot]:
    """Fixed strategies, which a simulation can seat to show that none of them pays."""
    return {"always-pass": _always_pass} | {name: search.on_board(each) for name, each in game.habits.items()}


def bot(game: AnyGame, level: str) -> Bot:
    return _among(levels(game), level)


def bot_or_habit(game: AnyGame, level: str) -> Bot:
    return _among(levels(game) | habits(game), level)


def _among(known: Mapping[str, Bot], level: str) -> Bot:
    if level not in known:
        raise BadSetup("unknown_level", level=level, known=tuple(known))
    return known[level]
