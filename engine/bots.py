"""Bots by level. `random` plays any game from its offers; the others are the game's own."""

from collections.abc import Mapping
from random import Random
from typing import Any

from engine.errors import BadSetup
from engine.game import AnyGame, Bot
from engine.requests import Choice
from engine.values import Decision, Move

DEFAULT_LEVEL = "easy"


def random_bot(board: object, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    return random.choice(choice.offers).sample(random)


def levels(game: AnyGame) -> dict[str, Bot[Any]]:
    return {"random": random_bot, **game.bots}


def bot(game: AnyGame, level: str) -> Bot[Any]:
    known = levels(game)
    if level not in known:
        raise BadSetup("unknown_level", level=level, known=tuple(known))
    return known[level]
