"""What may be the name of a seat or a game, and what any text may show."""

import re
import unicodedata
from collections.abc import Iterable

from engine.errors import BadSetup
from saves import lookalikes

LONGEST_SEAT_NAME = 20
LONGEST_GAME_NAME = 60

# Control and formatting characters could drive a terminal or disguise one name as another.
_UNSEEN = {"Cc", "Cf", "Cs", "Zl", "Zp"}
# Persian and several Indic scripts spell ordinary names with these.
_JOINERS = "\u200c\u200d"
# Controls, line separators and surrogates, and the formatting characters whose effect lasts until another
# ends it: embeddings, overrides, isolates, shaping switches and annotations.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufff9-\ufffb]")


def is_unsafe(character: str) -> bool:
    """Whether a character could drive a terminal, or reorder the text that follows it."""
    return bool(_UNSAFE.match(character))


def safe(text: str) -> str:
    """Replaces each unsafe character. Direction marks, soft hyphens and the tags of flags stay."""
    return _UNSAFE.sub("\ufffd", text)


def is_unseen(character: str) -> bool:
    """Whether a character is barred from names."""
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
    """Checks the seats of any record. Stored games have passed this, so it must never grow stricter."""
    seen = set()
    for name in names:
        check(name, LONGEST_SEAT_NAME)
        if key(name) in seen:
            raise BadSetup("name_twice", name=name)
        seen.add(key(name))


def check_new(name: str, others: Iterable[str] = ()) -> None:
    """Checks a person's name as it is chosen: it must be visible, and unlike each of the others."""
    check(name, LONGEST_SEAT_NAME)
    if lookalikes.is_blank(name):
        raise BadSetup("name_blank")
    for other in others:
        if lookalikes.look_alike(name, other):
            raise BadSetup("names_alike", name=name, other=other)


def check_new_seats(names: list[str]) -> None:
    check_seats(names)
    for number, name in enumerate(names):
        check_new(name, names[:number])
