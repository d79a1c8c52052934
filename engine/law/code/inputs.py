"""What a clause reads, and so which changes can alter what it says."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from engine.law.code.provisions import Provision, keys_read, nodes_in
from engine.law.language import tree as t
from engine.law.language.checking.known import known
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import ACTS, RECORD, keyed
from engine.law.statutes import LAW

# What a standing clause watches, beside counters and titles: the texts in force, or everything.
THE_LAW, ANYTHING = "#law", "#anything"

_PLAYERS = frozenset({"player", "subject", "they", t.SUBJECT, t.SELF})
_STANDING = _PLAYERS | {"emperor", "scribe", "suspended", "suspended player", "suspension", "seat", "nobody"}
_BROUGHT = {key for act in ACTS.values() for key in keyed(act.brings)}
# What a ban may read of the act itself, beside who acts.
PARTICULARS = frozenset({"it", "member", "chief", *_BROUGHT} - {"player"})
_SPOKEN_FOR = known(revised=True).taken | PARTICULARS | _STANDING
_RECORD = frozenset(map(key_of, RECORD))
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
            # A count in the record is a change of its own, and so is a clan that takes a free name.
            is_told = (
                revised and not rivals and (key in _RECORD or is_free(key)) and not _has_more_to_it(group)
            )
            watched.add(key if is_known or is_told else ANYTHING)
        return frozenset(watched)

    def are_steady(self, provisions: Iterable[Provision[t.Clause]]) -> bool:
        """Whether some clauses of the Law read nothing of a board but titles, suspensions and who is who."""
        waiting, seen, size = list(provisions), set[Provision[t.Clause]](), 0
        while waiting:
            if (each := waiting.pop()) in seen:
                continue
            seen.add(each)
            size += len(nodes_in(each.clause))
            if each.clan != LAW or size > _LARGEST_STEADY:
                return False
            if _reads_the_board(each.clause):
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
            return [] if key in _STANDING or is_free(key) else None
        if any(isinstance(each.clause, t.Counter | t.Roster) for each in rivals):
            return None
        values = [each for each in rivals if isinstance(each.clause, t.Definition)]
        return [*values, *self._adjustments.get(key, ())]


class Steady(dict[str | tuple[str, str], dict[object, Any] | None]):
    """The answers found so far to each steady question: a value, by its key, or the bans on an act.

    It has None for a question that is not steady, which is worked out when first asked. A game that is not
    `revised` charges every reading to an allowance, so nothing in it is steady.
    """

    def __init__(
        self,
        inputs: Inputs,
        declarations: Mapping[str, Sequence[Provision[t.Declaration]]],
        bans: Mapping[tuple[str, str], Sequence[Provision[t.Ban]]],
        revised: bool,
    ) -> None:
        self._inputs, self._declarations, self._bans, self._revised = inputs, declarations, bans, revised
        # The last position in which the clans were found to need nothing, by steady questions alone.
        self.orderly: object = None

    def __missing__(self, question: str | tuple[str, str]) -> dict[object, Any] | None:
        clauses = self._declarations.get(question) if isinstance(question, str) else self._bans.get(question)
        self[question] = {} if self._revised and self._inputs.are_steady(clauses or ()) else None
        return self[question]


@lru_cache(maxsize=4096)
def _reads_the_board(clause: t.Clause) -> bool:
    """Whether a clause looks at something that none of its names stands for, such as a clan's members."""
    cited = clause.laws if isinstance(clause, t.Exemption) else ()
    return any(
        (isinstance(node, _UNSTEADY_NODES) and node not in cited) or (isinstance(node, t.Is) and node.inside)
        for node in nodes_in(clause)
    )


def _has_more_to_it(group: t.Expression) -> bool:
    return any(
        isinstance(each, t.Uses | t.Says) or getattr(each, "inside", False) for each in nodes_in(group)
    )


def _keys_consulted(clause: t.Clause) -> frozenset[str]:
    return keys_read(clause.condition if isinstance(clause, t.Ban) else clause)


def is_free(key: str) -> bool:
    """Whether a name that no rule declares can only be a player's, a clan's or an option's."""
    return key not in _SPOKEN_FOR and not key.startswith("#")
