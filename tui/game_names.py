"""The name that a player gives to a new game."""

from engine.errors import BadSetup
from saves import lookalikes, names


def check_new_game(name: str) -> None:
    """Checks a name as it is chosen. A stored or arriving game may have one that looks blank."""
    names.check(name := names.tidy(name), names.LONGEST_GAME_NAME)
    if lookalikes.is_blank(name):
        raise BadSetup("name_blank")
