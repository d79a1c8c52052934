"""What a clause reads, and so which changes can alter what it says."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from engine.law.code.provisions import Provision, keys_read, nodes_in
from engine.law.language import tree as t
from engine.law.language.vocabulary import ACTS, keyed
from engine.law.statutes import LAW

# What a standing clause watches, beside counters and titles: the texts in force, or everything.
THE_LAW, ANYTHING = "#law", "#anything"

_PLAYERS = frozenset({"player", "subject", "they", t.SUBJECT, t.SELF})
_STANDING = _PLAYERS | {"emperor", "scribe", "suspended", "suspended player", "suspension", "seat", "nobody"}
_BROUGHT = {key for act in ACTS.values() for key in keyed(act.brings)}
# What a ban may read of the act itself, beside who acts.
PARTICULARS = frozenset({"it", "member", "chief", *_BROUGHT} - {"player"})
_UNSTEADY_NODES = (t.Citation, t.Uses, t.Says, t.Filter)
# A steady question draws on no allowance, so its size is what keeps it cheap.
_LARGEST_STEADY = 200


class Inputs:
    """Traces the names in a clause through the values that define them."""

    def __init__(
        self,
        declarations: Mapping[str, Sequence[Provision[t.Declaration]]],
        adjustments: Mapping[str, Sequence[Provision[t.Adjustment]]],
        exemptions: Mapping[int, Sequence[Provision[t.Exemption]]],
    ) -> None:
        self._declarations, self._adjustments, self._exemptions = declarations, adjustments, exemptions

    def watched(self, group: t.Expression, clan: int, revised: bool) -> frozenset[str]:
        """The changes after which a standing clause must look at its group again."""
        watched = {THE_LAW}
        if clan or (revised and any(isinstance(each, t.Citation) for each in nodes_in(group))):
            watched.add(ANYTHING)
        for key in keys_read(group) - _PLAYERS:
            rivals = [each.clause for each in self._declarations.get(key, ())]
            values = [each for each in rivals if isinstance(each, t.Definition)]
            # A plain number changes only with the Law, but a formula may read anything.
            is_plain = all(isinstance(each.value, t.Number) and not each.whom for each in values)
            is_known = key == "gold" or (rivals and is_plain and key not in self._adjustments)
            watched.add(key if is_known else ANYTHING)
        return frozenset(watched)

    def are_steady(self, provisions: Iterable[Provision[t.Clause]]) -> bool:
        """Whether some clauses of the Law read nothing of a board but its titles, suspensions and seating."""
        waiting, seen, size = list(provisions), set[Provision[t.Clause]](), 0
        while waiting:
            if (each := waiting.pop()) in seen:
                continue
            seen.add(each)
            size += len(nodes := nodes_in(each.clause))
            if each.clan != LAW or size > _LARGEST_STEADY:
                return False
            cited = each.clause.laws if isinstance(each.clause, t.Exemption) else ()
            if any(isinstance(node, _UNSTEADY_NODES) and node not in cited for node in nodes):
                return False
            waiting += self._exemptions.get(each.rule, ())
            for key in _keys_consulted(each.clause):
                if (behind := self._behind(key)) is None:
                    return False
                waiting += behind
        return True

    def _behind(self, key: str) -> list[Provision[t.Clause]] | None:
        """The clauses that give a name its meaning, or None if it reads more than a standing."""
        if key in PARTICULARS or key == "gold":
            return None
        if not (rivals := self._declarations.get(key)):
            return [] if key in _STANDING else None
        if any(isinstance(each.clause, t.Counter | t.Roster) for each in rivals):
            return None
        values = [each for each in rivals if isinstance(each.clause, t.Definition)]
        return [*values, *self._adjustments.get(key, ())]


class Steady(dict[str | tuple[str, str], bool]):
    """Whether a value, by its key, or the bans on an act are steady. Each is worked out when first asked.

    A game that is not `revised` charges every reading to an allowance, so nothing in it is steady.
    """

    def __init__(
        self,
        inputs: Inputs,
        declarations: Mapping[str, Sequence[Provision[t.Declaration]]],
        bans: Mapping[tuple[str, str], Sequence[Provision[t.Ban]]],
        revised: bool,
    ) -> None:
        self._inputs, self._declarations, self._bans, self._revised = inputs, declarations, bans, revised

    def __missing__(self, question: str | tuple[str, str]) -> bool:
        clauses = self._declarations.get(question) if isinstance(question, str) else self._bans.get(question)
        self[question] = is_steady = self._revised and self._inputs.are_steady(clauses or ())
        return is_steady


def _keys_consulted(clause: t.Clause) -> frozenset[str]:
    return keys_read(clause.condition if isinstance(clause, t.Ban) else clause)


@lru_cache(maxsize=4096)
def noun_of(clause: t.Ban | t.Permission) -> str:
    """The key of the name that covers everyone whom a clause bars or permits, if one does.

    It is "duke" in "A Duke who has 5 gold may pray".
    """
    group: t.Expression | None = None
    if isinstance(clause, t.Permission):
        group = clause.who
    elif isinstance(clause.condition, t.AllOf):
        match clause.condition.parts:
            case (t.Is(subject=t.Name(key="player", generic=False), other=other, inside=False), *_):
                group = other
    while isinstance(group, t.Selection):
        group = group.group
    return group.key if isinstance(group, t.Name) and group.key not in PARTICULARS else ""
