"""The games on offer. Each is imported only when first asked for."""

from functools import cache
from importlib import import_module

from engine.errors import BadSetup
from engine.game import AnyGame

# A game's id, and the module that holds its `GAME`.
GAMES = {
    "doges": "engine.doges.game",
    "imperial": "engine.imperial.game",
    "law": "engine.law.game",
    "ming": "engine.ming.game",
}


@cache
def load(game_id: str) -> AnyGame:
    if game_id not in GAMES:
        raise BadSetup("unknown_game", game=game_id, known=tuple(GAMES))
    game: AnyGame = import_module(GAMES[game_id]).GAME
    return game
