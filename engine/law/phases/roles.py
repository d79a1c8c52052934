"""Whom the Law gives each part in the procedure, and how often.

In a game whose procedure is fixed, these are what its articles say in prose.
"""

from typing import Literal, TypeAlias

from engine.law import limits
from engine.law.books import Group
from engine.law.code.glossary import EMPEROR, PLAYERS
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.reader import as_group
from engine.law.language import settings
from engine.law.language.spelling import key_of
from engine.law.state import Cite

Role: TypeAlias = Literal[
    "turn order",
    "legislature",
    "proclaimers",
    "charter judge",
    "depositors",
    "givers",
    "complainants",
    "jury",
    "tie breaker",
]
Allowance: TypeAlias = Literal["founding allowance", "membership allowance"]

_KEYS = {role: key_of(role) for role in settings.GROUPS}
_NOBODY = "nobody"
_FIXED = {
    "turn order": _NOBODY,
    **dict.fromkeys(("legislature", "proclaimers", "charter judge", "tie breaker"), EMPEROR),
    **dict.fromkeys(("depositors", "givers", "complainants", "jury"), PLAYERS),
}
_FIXED_ALLOWANCES = {"founding allowance": 1, "membership allowance": limits.MOST_CLANS}


def holders(counsel: Counsel, role: Role, seat: int | None = None) -> Group:
    """Who has a role, in the Law's order. `seat` is whose affair it is, and so "the player" of the clause."""
    board, code, key = counsel.board, counsel.code, _KEYS[role]
    plain = code.plain_groups.get(key) if board.amendable else _FIXED[role]
    if plain == PLAYERS:
        return board.subjects
    if plain == EMPEROR:
        return (board.emperor,)
    if plain == _NOBODY or key not in code.declared:
        return ()
    named = dict.fromkeys(as_group(counsel.setting(role, seat) or ()))
    return tuple([each for each in named if each == board.emperor or board.is_subject(each)])


def has(counsel: Counsel, role: Role, seat: int) -> bool:
    return seat in holders(counsel, role, seat)


def allowance(counsel: Counsel, name: Allowance, seat: int) -> int:
    if not counsel.board.amendable:
        return _FIXED_ALLOWANCES[name]
    return counsel.number(name, seat) or 0


def proposal_limit(counsel: Counsel, seat: int) -> int:
    if not counsel.board.amendable:
        return 1
    limit = counsel.number("proposal limit", seat)
    return limits.MOST_PROPOSALS if limit is None or limit > limits.MOST_PROPOSALS else limit


def threshold(counsel: Counsel, name: str, seat: int) -> int | None:
    """One of the procedure's own thresholds. More than all the votes could never be had."""
    found = counsel.number(name, seat) if counsel.board.amendable else None
    return None if found is None else min(found, 100)


def legislature(counsel: Counsel, author: int) -> Group:
    """Who rules on a seat's Proposal. If the Law names no such body, it is all the players."""
    if counsel.board.amendable and "legislature" not in counsel.code.declared:
        return counsel.board.subjects
    return holders(counsel, "legislature", author)


def barred_from_play(counsel: Counsel, seat: int) -> Cite | None:
    ban = counsel.ban("play", seat) if counsel.board.amendable else None
    return counsel.board.cite(ban.clan, ban.rule) if ban else None


def source(counsel: Counsel, name: str) -> Cite | None:
    """The rule that gives one of these values, if any does."""
    found = counsel.code.declared.get(key_of(name))
    return Cite(found.rule) if found else None
