"""Who sits down unless the player says otherwise."""

from collections.abc import Iterable

from engine.bots import DEFAULT_LEVEL
from sync.home import Home, Player
from tui.text.catalogue import BOXES
from tui.text.translator import Translator


def bot_names(game: str, taken: Iterable[str]) -> list[str]:
    used = {name.casefold() for name in taken}
    return [name for name in BOXES[game].bot_names if name.casefold() not in used]


def usual_players(tr: Translator, home: Home, game: str) -> list[Player]:
    """The person who played last time, among bots."""
    name = str(home.settings().get("name") or tr("Player"))
    players = [Player(each, DEFAULT_LEVEL) for each in bot_names(game, [name])[: BOXES[game].usual_seats - 1]]
    players.insert(1 if BOXES[game].throne else 0, Player(name))
    return players
