"""From the text of a player's data file to the data that a record carries."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any

import msgspec

from engine import registry
from engine.errors import BadData, BadSetup
from engine.game import AnyGame
from engine.own_data import places, shapes

# As JSON the data may be about twice as long, and a whole invitation may be four times as long.
MOST_FILE_BYTES = 256 * 1024
# The parser's time and memory grow with the square of a line's length, and Python refuses a number
# of more than 4,300 digits.
LONGEST_LINE = 3_000

_OPENING = """\
# The numbers and cards of Regalia's game "{game}". Change what you like, save the file as UTF-8, and then:
#
#     regalia simulate {game} --data FILE                          lets bots try it
#     regalia new {game} NAME --data FILE --seat Ann --seat ...    starts a game with it
#
# In the app, choose "Numbers and cards" on the New game form or the invitation form.
# The file is in TOML. Text goes between straight quotes, and whatever follows a # is a comment.
# A game keeps its own copy, so changing this file later changes no game that has begun.

"""
_POSITION = re.compile(r"\(at line (\d+), column (\d+)\)")
_CURLY_QUOTE = re.compile("[“”„‘’«»]")


def template(game: AnyGame) -> str:
    """The file for a player to change. Read back as it is, it gives the shipped data."""
    _data_type(game)
    return _OPENING.format(game=game.id) + game.data_file()


def read(game: AnyGame, text: str) -> str:
    """The data in a file, as JSON for `Game.with_data`. Raises `BadData` at the first mistake."""
    table = _parse(text)
    try:
        _check_game(game, table)
        shapes.check(table, _data_type(game))
        try:
            return _playable(game, table)
        except BadData as mistake:
            shipped = tomllib.loads(game.data_file())
            mistake.at = mistake.at or places.cause(table, shipped, lambda each: _is_playable(game, each))
            raise
    except BadData as mistake:
        mistake.line = places.line_of(text, mistake.at)
        mistake.trail = places.trail(table, mistake.at)
        raise


def _data_type(game: AnyGame) -> type[msgspec.Struct]:
    if game.data_type is None:
        raise BadSetup("no_data")
    return game.data_type


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise BadData("long_line", line=number, most=LONGEST_LINE)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_mistake(str(error), lines) from None
    except RecursionError:
        raise BadData("nested") from None
    if not table:
        raise BadData("empty")
    return table


def _syntax_mistake(said: str, lines: list[str]) -> BadData:
    """Sorts the parser's complaints, which are in English and in its own terms."""
    if not (position := _POSITION.search(said)):
        return BadData("unfinished", line=len(lines))
    number, column = int(position[1]), int(position[2])
    line = lines[number - 1]
    if _CURLY_QUOTE.match(line, column - 1):
        return BadData("curly_quotes", line=number)
    if said.startswith(("Cannot", "Duplicate")):
        return BadData("given_twice", line=number)
    if said.startswith("Illegal character '\\n'"):
        return BadData("curly_quotes" if _CURLY_QUOTE.search(line) else "open_quote", line=number)
    if said.startswith("Unclosed"):
        return BadData("open_bracket", line=number, column=column)
    return BadData("syntax", line=number, column=column)


def _check_game(game: AnyGame, table: dict[str, Any]) -> None:
    """Refuses a file whose headings are more those of another game."""

    def shared(other: AnyGame) -> int:
        return len(table.keys() & set(other.data_type.__struct_fields__)) if other.data_type else 0

    if shared(game) < len(table):
        likeliest = max(map(registry.load, registry.GAMES), key=shared)
        if shared(likeliest) > shared(game):
            raise BadData("other_game", other=likeliest.id)


def _playable(game: AnyGame, table: dict[str, Any]) -> str:
    """The data as JSON, if a game of every size can start with it."""
    data = shapes.convert(table, _data_type(game))
    encoded = msgspec.json.encode(data).decode()
    own = game.with_data(encoded)
    own.check_data_file()
    for seats, by_mail in _ways_to_play(game):
        try:
            own.start(own.setup(seats, by_mail=by_mail))
        except BadSetup as refusal:
            if refusal.id == "bad_option":
                option, offered = refusal.facts["option"], refusal.facts["offered"]
                raise BadData("option", option=option, offered=offered) from None
            raise BadData("cannot_start", seats=seats, rule=refusal.facts.get("detail", "")) from None
    return encoded


def _ways_to_play(game: AnyGame) -> Iterator[tuple[int, bool]]:
    return ((seats, by_mail) for seats in game.seat_counts for by_mail in (False, True))


def _is_playable(game: AnyGame, table: dict[str, Any]) -> bool:
    try:
        _playable(game, table)
    except BadData:
        return False
    return True
