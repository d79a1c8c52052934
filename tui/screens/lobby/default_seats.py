"""Who sits down unless the player says otherwise."""

from collections.abc import Iterable

from engine.bots import DEFAULT_LEVEL, MEDIUM
from sync.home import Home, Player
from sync.table import Table
from tui.games import describe, guide_for
from tui.text.translator import Translator


def bot_names(game: str, taken: Iterable[str]) -> list[str]:
    used = {name.casefold() for name in taken}
    return [name for name in describe(game).bot_names if name.casefold() not in used]


def usual_players(tr: Translator, home: Home, game: str) -> list[Player]:
    return _among_bots(tr, home, game, describe(game).seats, describe(game).first_person_seat, MEDIUM)


def guided_game(tr: Translator, home: Home, game: str) -> Table:
    guide = guide_for(game)
    players = _among_bots(tr, home, game, guide.seats, guide.seat, DEFAULT_LEVEL)
    return home.create(game, home.free_name(f"learn-{game}"), players, guide.options, guide.seed, guided=True)


def _among_bots(tr: Translator, home: Home, game: str, seats: int, seat: int, level: str) -> list[Player]:
    """Seats one person, under the name used last time, among bots."""
    name = str(home.settings().get("name") or tr("Player"))
    players = [Player(each, level) for each in bot_names(game, [name])[: seats - 1]]
    players.insert(seat, Player(name))
    return players
