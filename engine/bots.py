"""Bots by level. `random` plays any game from its offers; the others are the game's own."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from engine.errors import BadSetup
from engine.game import AnyGame, Bot
from engine.requests import Choice
from engine.values import Decision, Move

DEFAULT_LEVEL = "easy"


def random_bot(
    game: AnyGame, board: object, choice: Choice, secrets: Mapping[int, Move], random: Random
) -> Decision:
    decision = random.choice(choice.offers).sample(random)
    return decision if game.passes(board, choice.seat, decision.move) else Decision(choice.default)


def levels(game: AnyGame) -> dict[str, Bot[Any]]:
    return {"random": partial(random_bot, game), **game.bots}


def bot(game: AnyGame, level: str) -> Bot[Any]:
    known = levels(game)
    if level not in known:
        raise BadSetup("unknown_level", level=level, known=tuple(known))
    return known[level]
