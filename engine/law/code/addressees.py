"""Whom a ban, a move or a value is plainly for, so that it need not be read for anyone else."""

from collections.abc import Mapping
from functools import lru_cache

from engine.law.code.glossary import EMPEROR
from engine.law.code.inputs import PARTICULARS, is_free
from engine.law.code.provisions import Provision
from engine.law.language import tree as t
from engine.values import Value

SUSPENDED, CHIEF = "suspended", "chief"


class Addressee(Value, frozen=True):
    """The holders of a title, the suspended, the Emperor, the Chiefs, or whoever has a name.

    If that `suffices`, nothing more is asked.
    """

    noun: str
    suffices: bool = False
    is_a_name: bool = False


def addressee(
    clause: t.Clause, declared: Mapping[str, Provision[t.Declaration]], has_exemptions: bool
) -> Addressee | None:
    noun, is_all = _noun_of(clause)
    if noun in declared:
        is_plain = type(declared[noun].clause) is t.Title
    elif noun and is_free(noun):
        return Addressee(noun, is_a_name=True)
    else:
        noun = SUSPENDED if noun == "suspended player" else noun
        is_plain = noun in (SUSPENDED, EMPEROR, CHIEF)
    return Addressee(noun, is_all and not has_exemptions) if is_plain else None


@lru_cache(maxsize=4096)
def _noun_of(clause: t.Clause) -> tuple[str, bool]:
    """The key of a name that covers everyone whom a clause concerns, and whether it asks no more of them.

    It is "duke" in "A Duke who has 5 gold may pray", and empty if there is no such name.
    """
    group: t.Expression | None = None
    is_all = False
    match clause:
        case t.Permission(who=who):
            group = who
        case t.Definition(value=t.Number(), whom=t.Name(key="chief", generic=True)):
            return CHIEF, True
        case t.Definition(value=t.Number(), whom=t.Name() as whom):
            group, is_all = whom, True
        case t.Ban(condition=t.AllOf(parts=(first, *others))):
            match first:
                case t.Is(subject=t.Name(key="player", generic=False), other=other, inside=False):
                    group, is_all = other, not others and isinstance(other, t.Name)
    while isinstance(group, t.Selection):
        group = group.group
    return (group.key, is_all) if isinstance(group, t.Name) and group.key not in PARTICULARS else ("", False)
