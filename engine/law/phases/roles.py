"""Whom the Law gives each part in the procedure, and how often.

In a game whose procedure is fixed, these are what its articles say in prose.
"""

from functools import lru_cache
from typing import Literal, TypeAlias

from engine.law import limits
from engine.law.books import Group
from engine.law.code import Code
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.reader import as_group
from engine.law.language import settings
from engine.law.language import tree as t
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

_NOBODY, _EMPEROR, _EVERYONE = "nobody", "emperor", "everyone"
_FIXED = {
    "turn order": _NOBODY,
    **dict.fromkeys(("legislature", "proclaimers", "charter judge", "tie breaker"), _EMPEROR),
    **dict.fromkeys(("depositors", "givers", "complainants", "jury"), _EVERYONE),
}
_FIXED_ALLOWANCES = {"founding allowance": 1, "membership allowance": limits.MOST_CLANS}


@lru_cache(maxsize=64)
def _plain(code: Code) -> dict[str, str]:
    """The roles that need no reading, since the Law gives them to the Emperor, to everyone or to nobody."""
    found = {}
    for role in settings.GROUPS:
        match [each.clause for each in code.declarations.get(key_of(role), ())]:
            case []:
                found[role] = _NOBODY
            case [t.Definition(value=t.Name(key="emperor"), whom=None)]:
                found[role] = _EMPEROR
            case [t.Definition(value=t.Name(key="player") as name, whom=None)] if name.generic:
                found[role] = _EVERYONE
    return found


def holders(counsel: Counsel, role: Role, seat: int | None = None) -> Group:
    """Who has a role, in the Law's order. `seat` is whose affair it is, and so "the player" of the clause."""
    board = counsel.board
    plain = (_plain(counsel.code) if board.amendable else _FIXED).get(role)
    if plain == _EVERYONE:
        return board.subjects
    if plain:
        return (board.emperor,) if plain == _EMPEROR else ()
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
    return limits.MOST_PROPOSALS if limit is None else min(limit, limits.MOST_PROPOSALS)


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
