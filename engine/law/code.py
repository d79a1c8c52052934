"""The clauses in force, indexed by what they declare and what they listen for.

A move consults only those that concern it, so a long Law costs no more than a short one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.vocabulary import ACTS, CLAN_SETTINGS, keyed
from engine.law.statutes import LAW, Source, Statutes

C = TypeVar("C", bound=t.Clause, covariant=True)

# What a standing clause watches, beside counters and titles: the texts in force, or everything.
THE_LAW, ANYTHING = "#law", "#anything"

_CLAN_SETTINGS = keyed(CLAN_SETTINGS)
_CONSTANT = {"player", "subject", "they", t.SUBJECT, t.SELF}
_PARTICULARS = {"it", "member", "chief", *(key for act in ACTS.values() for key in keyed(act.brings))} - {
    "player"
}


class Provision(NamedTuple, Generic[C]):
    """A clause, and where it stands: it is the `place`th of `source`, which is the text of `rule`."""

    clan: int
    rule: int
    source: str
    place: int
    clause: C


def own(clan: int, key: str) -> str:
    """The key of a name that a clan declares. It is the clan's own, so two may each have a Treasurer."""
    return f"#{clan} {key}" if clan else key


@lru_cache(maxsize=4096)
def keys_read(clause: t.Node) -> frozenset[str]:
    return t.keys_in(clause)


@lru_cache(maxsize=4096)
def _provisions(clan: int, rule: int, source: str) -> list[Provision[t.Clause]]:
    return [Provision(clan, rule, source, *each) for each in enumerate(parse(source))]


class Code:
    def __init__(self, sources: tuple[tuple[int, tuple[Source, ...]], ...]) -> None:
        self.declarations: dict[str, list[Provision[t.Declaration]]] = defaultdict(list)
        self.exemptions: dict[int, list[Provision[t.Exemption]]] = defaultdict(list)
        self.permissions: dict[str, list[Provision[t.Permission]]] = defaultdict(list)
        self._priorities: set[tuple[int, int, int]] = set()
        provisions: list[Provision[t.Clause]] = []
        for clan, book in sources:
            for rule, clauses, _ in book:
                provisions += _provisions(clan, rule, clauses)
        for each in provisions:
            self._declare(each)
        self.originals = {each.rule for each in dict(sources).get(LAW, ()) if each.is_original}
        self.declared = {key: self.prevailing(rivals) for key, rivals in self.declarations.items()}
        self.moves = {key: self.prevailing(rivals) for key, rivals in self.permissions.items()}
        self.listeners: dict[tuple[str, str], list[Provision[t.When]]] = defaultdict(list)
        self.bans: dict[tuple[str, str], list[Provision[t.Ban]]] = defaultdict(list)
        # The acts whose bans may look at more than who acts.
        self.particular: set[tuple[str, str]] = set()
        self.watchers: list[tuple[Provision[t.Clause], frozenset[str]]] = []
        for each in provisions:
            self._enlist(each)
        # A ban may start or stop barring someone from a title, or from winning, at any change.
        for at, (each, watched) in enumerate(self.watchers):
            title = each.clause.name.key if isinstance(each.clause, t.Title) else ""
            if (
                "become" if title else "win",
                self.scoped(title, each.clan),
            ) in self.bans or each.rule in self.exemptions:
                self.watchers[at] = each, watched | {ANYTHING}
        self.heeded = {about for _, about in self.listeners}

    @cached_property
    def constants(self) -> dict[str, int]:
        """The named numbers that one rule alone gives, outright and for everyone."""
        found: dict[str, int] = {}
        for key, (each, *rivals) in self.declarations.items():
            if isinstance(clause := each.clause, t.Definition) and isinstance(clause.value, t.Number):
                found |= {} if rivals or clause.whom else {key: clause.value.value}
        return found

    def overrides(self, one: Provision[t.Clause], other: Provision[t.Clause]) -> bool:
        return one.clan == other.clan and (one.clan, one.rule, other.rule) in self._priorities

    def prevailing(self, rivals: Sequence[Provision[C]]) -> Provision[C]:
        """The clause that prevails among rivals for one name.

        It is the lowest in number, unless a later rule states priority over it and is not answered in kind.
        """
        best = rivals[0]
        for rival in rivals[1:]:
            if self.overrides(rival, best) and not self.overrides(best, rival):
                best = rival
        return best

    def scoped(self, key: str, clan: int) -> str:
        """What a name means in a charter: the Law's if it has one, and otherwise the clan's own."""
        if clan and own(clan, key) in self.declared and (key not in self.declared or key in _CLAN_SETTINGS):
            return own(clan, key)
        return key

    def move_key(self, key: str, clan: int) -> str:
        return own(clan, key) if key not in self.moves and own(clan, key) in self.moves else key

    def barred(self, act: t.Barred, clan: int) -> tuple[str, str]:
        """An act, and the key of the move or the title that it is about."""
        resolve = self.move_key if act.act == "move" else self.scoped
        return act.act, resolve(act.name.key, clan) if act.name else ""

    def name_of(self, key: str) -> str:
        """The name that a key stands for, as its author spelt it."""
        return self.declared[key].clause.name.text if key in self.declared else key

    def rivalries(self) -> list[Sequence[Provision[t.Declaration | t.Permission]]]:
        """For each name, all the clauses that declare it."""
        return [*self.declarations.values(), *self.permissions.values()]

    @cached_property
    def clashes(self) -> dict[int, set[int]]:
        """The articles of each charter that declare a name which the Law has since taken."""
        found: dict[int, set[int]] = {}
        for table in (self.declared, self.moves):
            for each in table.values():
                if each.clan and (key := each.clause.name.key) in table and key not in _CLAN_SETTINGS:
                    found.setdefault(each.clan, set()).add(each.rule)
        return found

    def _declare(self, provision: Provision[Any]) -> None:
        clan, rule, _, _, clause = provision
        if isinstance(clause, t.Declaration):
            rivals = self.declarations[own(clan, clause.name.key)]
            rivals.append(provision)
            # Within one rule, "for Senators" comes before the value for everyone else.
            if getattr(clause, "whom", None):
                rivals.sort(key=lambda each: (each.rule, getattr(each.clause, "whom", None) is None))
        elif isinstance(clause, t.Permission):
            self.permissions[own(clan, clause.name.key)].append(provision)
        elif isinstance(clause, t.Priority):
            self._priorities |= {(clan, rule, each.number) for each in clause.over}
        elif isinstance(clause, t.Exemption) and clan == LAW:
            for each in clause.laws:
                self.exemptions[each.number].append(provision)

    def _enlist(self, provision: Provision[Any]) -> None:
        clan, rule, _, _, clause = provision
        if isinstance(clause, t.When):
            about = own(clan, str(rule)) if clause.occasion == "enacted" else ""
            if clause.about:
                resolve = self.move_key if clause.occasion == "uses" else self.scoped
                about = resolve(clause.about.key, clan)
            self.listeners[clause.occasion, about].append(provision)
        elif isinstance(clause, t.Ban):
            for barred in dict.fromkeys(self.barred(each, clan) for each in clause.acts):
                self.bans[barred].append(provision)
                if clan or not keys_read(clause).isdisjoint(_PARTICULARS):
                    self.particular.add(barred)
        elif isinstance(clause, t.Victory):
            self.watchers.append((provision, self._watched(clause.who, clan)))
        elif isinstance(clause, t.Title) and clause.holders:
            prevails = self.declared.get(self.scoped(clause.name.key, clan)) is provision
            if prevails:
                self.watchers.append((provision, self._watched(clause.holders, clan)))

    def _watched(self, group: t.Expression, clan: int) -> frozenset[str]:
        watched = {THE_LAW, *([ANYTHING] if clan else [])}
        for key in keys_read(group) - _CONSTANT:
            rivals = [each.clause for each in self.declarations.get(key, ())]
            values = [each for each in rivals if isinstance(each, t.Definition)]
            # A plain number changes only with the Law, but a formula may read anything.
            is_plain = all(isinstance(each.value, t.Number) and not each.whom for each in values)
            watched.add(key if key == "gold" or (rivals and is_plain) else ANYTHING)
        return frozenset(watched)


# Most changes are to prose alone, and leave the code as it was.
compiled = lru_cache(maxsize=64)(Code)


@lru_cache(maxsize=64)
def code_of(statutes: Statutes) -> Code:
    return compiled(tuple([(book.clan, book.sources) for book in statutes.books if book.sources]))
