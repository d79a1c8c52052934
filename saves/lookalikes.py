"""How a name looks, apart from the characters that it is spelled with."""

import re
import unicodedata

# These take up room in some terminals and none in others: the Hangul fillers, and the blanks of braille
# and of musical notation.
_FILLER = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159]")
# Joiners, variation selectors and the other characters that Unicode says to draw as nothing.
_INVISIBLE = re.compile(
    "[\u034f\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\ufe00-\ufe0f\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
# Each character, and those that most fonts draw as they draw it or its capital: Cyrillic, Greek, others.
_ALIKE = {
    "a": "Аа" "Αα" "ɑ",
    "b": "В" "Β",
    "c": "Сс" "Ϲϲ",
    "d": "ԁ",
    "e": "Ее" "Ε",
    "f": "Ϝ",
    "g": "Ԍ" "ɡ",
    "h": "НҺһ" "Η" "հ",
    "i": "ІіӀ" "Ιι" "ı",
    "j": "Јј" "Ϳϳ",
    "k": "Кк" "Κκ",
    "l": "ӏ" "ǀ",
    "m": "М" "ΜϺ",
    "n": "Ν" "ո",
    "o": "Оо" "Οο" "Օօ",
    "p": "Рр" "Ρρ",
    "q": "Ԛԛ",
    "s": "Ѕѕ",
    "t": "Т" "Τ",
    "u": "υ" "ս",
    "v": "Ѵѵ" "ν",
    "w": "Ԝԝ",
    "x": "Хх" "Χχ",
    "y": "УуҮү" "Υγ",
    "z": "Ζ",
    "γ": "Г",
    "π": "П",
    "φ": "Ф",
    "'": "‘’ʼ",
    "-": "‐–−",
}  # fmt: skip
_PLAIN = {ord(each): plain for plain, alike in _ALIKE.items() for each in alike}


def is_blank(name: str) -> bool:
    """Whether a name has only spaces, invisible characters, and marks with no letter to sit on."""
    shown = _INVISIBLE.sub("", _FILLER.sub("", name))
    return all(unicodedata.category(each)[0] in "MZ" for each in shown)


def look_alike(one: str, other: str) -> bool:
    """Whether two names could be taken for each other on a screen, ignoring case."""
    return any(_shape(one, filler) == _shape(other, filler) for filler in ("", " "))


def _shape(name: str, filler: str) -> str:
    # Mapped before it is decomposed, which turns a Greek ϲ into ς, and after, which frees ё of its accent.
    letters = unicodedata.normalize("NFKD", _FILLER.sub(filler, name).translate(_PLAIN)).translate(_PLAIN)
    return " ".join(_INVISIBLE.sub("", letters).casefold().split())
