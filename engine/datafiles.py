"""A game's numbers, cards and maps: as they are shipped, and as a record carries them."""

from collections.abc import Hashable
from functools import lru_cache
from importlib.resources import files
from typing import Any, TypeVar, cast

import msgspec

from engine.errors import BadSetup
from engine.game import AnyGame, Setup

D = TypeVar("D")
C = TypeVar("C")


def text(package: str, *names: str) -> str:
    """Data files as one TOML document, with their comments."""
    return "\n".join((files(package) / "data" / f"{name}.toml").read_text("utf-8") for name in names)


def read(package: str, *names: str) -> dict[str, Any]:
    table: dict[str, Any] = msgspec.toml.decode(text(package, *names))
    return table


@lru_cache(maxsize=16)
def _decoded(text: str, data: Any) -> object:
    """Decodes a game's data. Games with the same data share it, and whatever is worked out from it."""
    return msgspec.json.decode(text, type=data)


def of_new_games(game: AnyGame, data: type[D]) -> D:
    """The data that a game's new set-ups get, and that the defaults of its options must follow."""
    try:
        return cast(D, _decoded(game.own_data or game.shipped_data(), cast(Hashable, data)))
    except msgspec.DecodeError as error:
        raise BadSetup("bad_data", detail=str(error)) from None


def unpack(setup: Setup, data: type[D], chosen: type[C]) -> tuple[D, C]:
    """The data and the options that a game began with, each checked against its type."""
    try:
        return cast(D, _decoded(setup.data, cast(Hashable, data))), msgspec.convert(
            dict(setup.options), chosen
        )
    except msgspec.DecodeError as error:
        raise BadSetup("bad_data", detail=str(error)) from None
