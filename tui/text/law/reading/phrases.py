"""The pieces that a reading is made of, and the spelling that joins them."""

import re
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from tui.text.translator import Translator

_QUOTED = re.compile("(«[^»]*»|“[^”]*”)")
_CONTRACTIONS = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"}
_HAN = "\u3400-\u9fff"


class Shape(IntEnum):
    """How readily a phrase could be misread beside another, and so how soon it needs brackets."""

    WORD = 0  # "the Dukes"
    CHAIN = 1  # "the gold of the player"
    COMPOUND = 2  # "the Dukes who have 5 gold"


class Phrase(NamedTuple):
    text: str
    shape: Shape = Shape.WORD
    is_plural: bool = False


class Row(NamedTuple):
    """One line of a reading, indented to show what governs it."""

    depth: int
    text: str


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks a message in a table that has one form for a singular subject, and one for a plural."""
    return one, many


def polished(tr: Translator, text: str) -> str:
    """Applies the language's rules for words that meet, and leaves alone whatever is in quotes."""
    polish = _POLISH.get(tr.language)
    if not polish:
        return text
    return "".join(part if _QUOTED.fullmatch(part) else polish(part) for part in _QUOTED.split(text))


def run_together(rows: Iterable[Row]) -> str:
    """A reading as one paragraph. No space follows an opening bracket or a Chinese sign."""
    return "".join(text if text.endswith(tuple("(（：；，。")) else f"{text} " for _, text in rows).rstrip()


def capitalised(text: str, players: Iterable[str]) -> str:
    """Opens a sentence with a capital, unless it opens with a player's name."""
    return text if text.startswith(tuple(players)) else text[:1].upper() + text[1:]


def _french(text: str) -> str:
    text = re.sub(
        r"\b(de|à) (\(*)(les?) ", lambda met: f"{_CONTRACTIONS[f'{met[1]} {met[3]}']} {met[2]}", text
    )
    return re.sub(r"\b(d|qu|n)e (\(*)(?!oui)(?=[aeéêiou])", r"\1'\2", text)


def _chinese(text: str) -> str:
    return re.sub(f"(?<=[{_HAN}])(?=[0-9A-Za-z−])|(?<=[0-9A-Za-z%])(?=[{_HAN}])", " ", text)


_POLISH: dict[str, Callable[[str], str]] = {"fr": _french, "zh_CN": _chinese}
