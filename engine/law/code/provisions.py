"""A clause together with its place in the Law or in a charter."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from engine.law.language import tree as t
from engine.law.language.parser import parse

C = TypeVar("C", bound=t.Clause, covariant=True)


class Provision(NamedTuple, Generic[C]):
    """A clause, and where it stands: it is the `place`th of `source`, which is the text of `rule`."""

    clan: int
    rule: int
    source: str
    place: int
    clause: C


@lru_cache(maxsize=4096)
def provisions_of(clan: int, rule: int, source: str, revision: int) -> list[Provision[t.Clause]]:
    return [Provision(clan, rule, source, *each) for each in enumerate(parse(source, revision))]


class Contents(NamedTuple):
    """Some clauses by kind, in their order. `standing` are ways to win, and titles held on a condition."""

    declarations: list[Provision[t.Declaration]]
    priorities: list[Provision[t.Priority]]
    adjustments: list[Provision[t.Adjustment]]
    exemptions: list[Provision[t.Exemption]]
    permissions: list[Provision[t.Permission]]
    listeners: list[Provision[t.When]]
    bans: list[Provision[t.Ban]]
    standing: list[Provision[t.Victory | t.Title]]
    # The declarations of values that hold only for some players.
    for_some: list[Provision[t.Definition]]
    # The moves and the listeners by which someone may gain a title or win.
    promotions: list[Provision[t.Permission | t.When]]
    # The names that they offer a choice among, and the keys of all that they use: each once for a rule.
    options: list[t.Name]
    keys: list[str]


@lru_cache(maxsize=4096)
def contents_of(clan: int, rule: int, source: str, revision: int) -> Contents:
    provisions = provisions_of(clan, rule, source, revision)
    clauses = [each.clause for each in provisions]

    def of(*kinds: type[t.Clause]) -> list[Any]:
        return [each for each in provisions if isinstance(each.clause, kinds)]

    return Contents(
        declarations=of(t.Declaration),
        priorities=of(t.Priority),
        adjustments=of(t.Adjustment),
        exemptions=of(t.Exemption),
        permissions=of(t.Permission),
        listeners=of(t.When),
        bans=of(t.Ban),
        standing=[each for each in of(t.Victory, t.Title) if getattr(each.clause, "holders", True)],
        for_some=[each for each in of(t.Definition) if each.clause.whom],
        promotions=[each for each in of(t.Permission, t.When) if _promotes(each.clause)],
        options=[name for each in clauses for name in options_in(each)],
        keys=list({key for each in clauses for key in keys_read(each)}),
    )


@lru_cache(maxsize=4096)
def _promotes(clause: t.Clause) -> bool:
    return any(type(node) is t.Deed and node.verb in ("becomes", "wins") for node in nodes_in(clause))


def together(parts: Sequence[Contents]) -> Contents:
    columns = zip(*parts, strict=True) if parts else [()] * len(Contents._fields)
    return Contents(*[list(chain.from_iterable(column)) for column in columns])


def own(clan: int, key: str) -> str:
    """The key of a name that a clan declares. It is the clan's own, so two may each have a Treasurer."""
    return f"#{clan} {key}" if clan else key


@lru_cache(maxsize=4096)
def keys_read(clause: t.Node) -> frozenset[str]:
    return t.keys_in(clause)


@lru_cache(maxsize=4096)
def nodes_in(clause: t.Node) -> list[t.Node]:
    return clause.walk()


@lru_cache(maxsize=4096)
def options_in(clause: t.Clause) -> list[t.Name]:
    return t.options_in(clause)
