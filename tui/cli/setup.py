"""Reads the seats, options and data of a new game from the words of a command."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from engine import registry
from engine.bots import DEFAULT_LEVEL
from engine.errors import BadSetup, Problem
from engine.game import AnyGame, Option
from engine.offers import Answer
from sync.device.contacts import looks_like_card
from sync.home import Home, Player
from sync.table import seat_named
from tui.cli.context import Context, any_file, pair
from tui.data_files import read_data
from tui.paths import only_match

_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SWITCHES |= {"1": True, "0": False}

data_option = click.option(
    "--data",
    "data_file",
    type=any_file,
    metavar="FILE",
    help="Your own numbers and cards. `regalia data` writes a file to start from.",
)


def read_game(context: Context, game_id: str, data_file: str | None) -> AnyGame:
    """The game, with the data in a player's file if one is given."""
    game = registry.load(game_id)
    if data_file is None:
        return game
    return game.with_data(read_data(context.tr, game, Path(only_match(data_file))))


def read_players(home: Home, seats: Sequence[str], pins: Sequence[str]) -> list[Player]:
    players = [_player(home, text) for text in seats]
    for name, pin in (pair(text, "SEAT=PIN") for text in pins):
        seat = seat_named([player.name for player in players], name)
        if players[seat].bot:
            raise Problem("seat_is_bot", name=name)
        if players[seat].card:
            raise Problem("seat_not_held", name=name)
        players[seat] = replace(players[seat], pin=pin)
    return players


def _player(home: Home, text: str) -> Player:
    name, equals, holder = text.partition("=")
    if not equals:
        return Player(name)
    if level := bot_level(holder):
        return Player(name, level)
    if not (looks_like_card(holder) or home.contacts.named(holder)):
        raise BadSetup("bad_seat", given=text[:80])
    return Player(name, card=home.contacts.find(holder))


def bot_level(text: str) -> str | None:
    kind, _, level = text.strip().lower().partition(":")
    return (level or DEFAULT_LEVEL) if kind == "bot" else None


def read_options(game: AnyGame, names: Sequence[str], settings: Sequence[str]) -> dict[str, Answer]:
    """Parses KEY=VALUE options. A bad value is passed on as text, for the game to refuse by name."""
    known = {option.name: option for option in game.options(len(names))}
    chosen = {key.lower().replace("-", "_"): text for key, text in (pair(s, "KEY=VALUE") for s in settings)}
    return {key: _value(known[key], names, text) if key in known else text for key, text in chosen.items()}


def _value(option: Option, names: Sequence[str], text: str) -> Answer:
    if option.of_seats:
        return tuple(sorted({seat_named(names, name) for name in text.split(",") if name.strip()}))
    if isinstance(option.default, bool):
        return _SWITCHES.get(text.lower(), text)
    return int(text) if isinstance(option.default, int) and text.isdecimal() and len(text) < 10 else text
