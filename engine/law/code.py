"""The clauses in force, indexed by what they declare and what they listen for.

A move consults only those that concern it, so a long Law costs no more than a short one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.language.vocabulary import CLAN_SETTINGS, keyed
from engine.law.statutes import LAW, Rule, Statutes

C = TypeVar("C", bound=t.Clause, covariant=True)

# What a standing clause watches, beside counters and titles: the texts in force, or everything.
THE_LAW, ANYTHING = "#law", "#anything"

_CLAN_SETTINGS = keyed(CLAN_SETTINGS)
_CONSTANT = {"player", "subject", "they", t.SUBJECT, t.SELF}


class Provision(NamedTuple, Generic[C]):
    """A clause, and where it stands: it is the `place`th of `source`, which is the text of `rule`."""

    clan: int
    rule: int
    source: str
    place: int
    clause: C


def own(clan: int, key: str) -> str:
    """A charter's names are its own, so two clans may each have a Treasurer."""
    return f"#{clan} {key}" if clan else key


@lru_cache(maxsize=4096)
def keys_read(clause: t.Node) -> frozenset[str]:
    return t.keys_in(clause)


@lru_cache(maxsize=4096)
def _provisions(clan: int, rule: int, source: str) -> list[Provision[t.Clause]]:
    return [Provision(clan, rule, source, *each) for each in enumerate(parse(source))]


class Code:
    def __init__(self, statutes: Statutes) -> None:
        self.in_force: dict[int, list[Rule]] = {}
        self.declarations: dict[str, list[Provision[t.Declaration]]] = defaultdict(list)
        self.exemptions: dict[int, list[Provision[t.Exemption]]] = defaultdict(list)
        self.permissions: dict[str, list[Provision[t.Permission]]] = defaultdict(list)
        self._priorities: set[tuple[int, int, int]] = set()
        provisions: list[Provision[t.Clause]] = []
        for clan, book in statutes.books:
            self.in_force[clan] = rules = []
            for rule in book:
                if text := rule.text:
                    rules.append(rule)
                    provisions += _provisions(clan, rule.number, text.clauses)
        for each in provisions:
            self._declare(each)
        self.originals = {rule.number for rule in self.in_force[LAW] if rule.is_original}
        self.declared = {key: self.prevailing(rivals) for key, rivals in self.declarations.items()}
        self.moves = {key: self.prevailing(rivals) for key, rivals in self.permissions.items()}
        self.listeners: dict[tuple[str, str], list[Provision[t.When]]] = defaultdict(list)
        self.bans: dict[tuple[str, str], list[Provision[t.Ban]]] = defaultdict(list)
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

    def overrides(self, one: Provision[t.Clause], other: Provision[t.Clause]) -> bool:
        return one.clan == other.clan and (one.clan, one.rule, other.rule) in self._priorities

    def prevailing(self, rivals: Sequence[Provision[C]]) -> Provision[C]:
        """The lowest number, unless a later rule states priority over it and is not answered in kind."""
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

    @cached_property
    def laws_by_author(self) -> dict[int | None, list[int]]:
        found = defaultdict(list)
        for rule in self.in_force[LAW]:
            found[rule.author].append(rule.number)
        return found

    def name_of(self, key: str) -> str:
        """As its author spelt it."""
        return self.declared[key].clause.name.text if key in self.declared else key

    def rivalries(self) -> list[Sequence[Provision[t.Declaration | t.Permission]]]:
        """For each name, all the clauses that declare it."""
        return [*self.declarations.values(), *self.permissions.values()]

    def clashes(self, clan: int) -> set[int]:
        """The articles of a charter that declare a name which the Law has since taken."""
        taken = [
            each
            for table in (self.declared, self.moves)
            for each in table.values()
            if each.clan == clan and (key := each.clause.name.key) in table and key not in _CLAN_SETTINGS
        ]
        return {each.rule for each in taken}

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
        elif isinstance(clause, t.Victory):
            self.watchers.append((provision, self._watched(clause.who, clan)))
        elif isinstance(clause, t.Title) and clause.holders:
            prevails = self.declared.get(self.scoped(clause.name.key, clan)) is provision
            self.watchers += [(provision, self._watched(clause.holders, clan))] * prevails

    def _watched(self, group: t.Expression, clan: int) -> frozenset[str]:
        watched = {THE_LAW, *([ANYTHING] if clan else [])}
        for key in keys_read(group) - _CONSTANT:
            rivals = [each.clause for each in self.declarations.get(key, ())]
            values = [each for each in rivals if isinstance(each, t.Definition)]
            # A plain number changes only with the Law, but a formula may read anything.
            is_plain = all(isinstance(each.value, t.Number) and not each.whom for each in values)
            watched.add(key if key == "gold" or (rivals and is_plain) else ANYTHING)
        return frozenset(watched)


code_of = lru_cache(maxsize=64)(Code)
