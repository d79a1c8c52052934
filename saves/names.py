"""What may be the name of a seat or a game."""

import unicodedata
from collections.abc import Iterable

from engine.errors import BadSetup

LONGEST_SEAT_NAME = 20
LONGEST_GAME_NAME = 60

# Control and formatting characters could drive a terminal or disguise one name as another.
_UNSEEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian and several Indic scripts spell ordinary names with these.
_JOINERS = "\u200c\u200d"


def is_unseen(character: str) -> bool:
    return unicodedata.category(character) in _UNSEEN and character not in _JOINERS


def tidy(name: str) -> str:
    """Trims a name and gives it one spelling, however a keyboard composed its accents."""
    return unicodedata.normalize("NFC", name).strip()


def key(name: str) -> str:
    """The form in which names are compared: two with the same key are the same name."""
    return tidy(name).casefold()


def check(name: str, longest: int) -> None:
    if not name.strip(_JOINERS + " "):
        raise BadSetup("name_empty")
    if len(name) > longest:
        raise BadSetup("name_too_long", most=longest)
    if any(map(is_unseen, name)):
        raise BadSetup("name_unprintable")


def check_seats(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        check(name, LONGEST_SEAT_NAME)
        if key(name) in seen:
            raise BadSetup("name_twice", name=name)
        seen.add(key(name))
