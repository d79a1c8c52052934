"""The clauses in force, indexed by what they declare and what they listen for.

A move consults only those that concern it, so a long Law costs no more than a short one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from engine.law.code.glossary import CLAN_SETTINGS, Glossary
from engine.law.code.inputs import ANYTHING, PARTICULARS, Inputs, Steady
from engine.law.code.provisions import Provision, contents_of, keys_read, own, together
from engine.law.language import tree as t
from engine.law.statutes import LAW, Source, Statutes

_TITLE_OCCASIONS = ("becomes", "first_becomes", "ceases")
# Where a Law's code is kept on its statutes, which are slow to compare.
_KEPT = "code"


class Code(Glossary):
    """The index of one Law and its charters."""

    def __init__(self, sources: tuple[tuple[int, tuple[Source, ...]], ...], revision: int) -> None:
        contents = together(
            [
                contents_of(clan, rule, clauses, revision)
                for clan, book in sources
                for rule, clauses, _ in book
            ]
        )
        super().__init__(contents, revision)
        self.sources = sources
        self.originals = {each.rule for each in dict(sources).get(LAW, ()) if each.is_original}
        # The keys of all the names that any clause uses.
        self.keys = frozenset(contents.keys)
        self.permissions: dict[str, list[Provision[t.Permission]]] = defaultdict(list)
        for move in contents.permissions:
            self.permissions[own(move.clan, move.clause.name.key)].append(move)
        self.moves = {key: self.prevailing(rivals) for key, rivals in self.permissions.items()}
        self.exemptions: dict[int, list[Provision[t.Exemption]]] = defaultdict(list)
        for each in contents.exemptions:
            for law in each.clause.laws if each.clan == LAW else ():
                self.exemptions[law.number].append(each)

        self.listeners: dict[tuple[str, str], list[Provision[t.When]]] = defaultdict(list)
        # The occasions on which one clause may take another's place.
        self.contested: set[tuple[str, str]] = set()
        self._enlist_listeners(contents.listeners, may_contest=self.revised and bool(contents.priorities))
        self.occasions = {occasion for occasion, _ in self.listeners}
        self.heeded = {about for _, about in self.listeners}

        self.bans: dict[tuple[str, str], list[Provision[t.Ban]]] = defaultdict(list)
        # The acts whose bans may look at more than who acts.
        self.particular: set[tuple[str, str]] = set()
        self._enlist_bans(contents.bans, may_contest=bool(contents.priorities))

        self._inputs = Inputs(self.declarations, self.adjustments, self.exemptions)
        self.steady = Steady(self._inputs, self.declarations, self.bans, self.revised)
        self.watchers = self._watchers(contents.standing)
        self.watched = frozenset(change for _, changes in self.watchers for change in changes)

    def move_key(self, key: str, clan: int) -> str:
        return own(clan, key) if key not in self.moves and own(clan, key) in self.moves else key

    def barred(self, act: t.Barred, clan: int) -> tuple[str, str]:
        """An act, and the key of the move or the title that it is about."""
        resolve = self.move_key if act.act == "move" else self.scoped
        return act.act, resolve(act.name.key, clan) if act.name else ""

    def rivalries(self) -> list[Sequence[Provision[t.Declaration | t.Permission]]]:
        """For each name, all the clauses that declare it."""
        return [*self.declarations.values(), *self.permissions.values()]

    @cached_property
    def clashes(self) -> dict[int, set[int]]:
        """The articles of each charter that declare a name which the Law has since taken."""
        found: dict[int, set[int]] = {}
        for table in (self.declared, self.moves):
            for each in table.values():
                if each.clan and (key := each.clause.name.key) in table and key not in CLAN_SETTINGS:
                    found.setdefault(each.clan, set()).add(each.rule)
        return found

    def _enlist_listeners(self, provisions: list[Provision[t.When]], may_contest: bool) -> None:
        for each in provisions:
            clan, rule, _, _, clause = each
            if not clause.about:
                about = [own(clan, str(rule)) if clause.occasion == "enacted" else ""]
            elif clause.occasion == "uses":
                about = [self.move_key(clause.about.key, clan)]
            elif clause.occasion in _TITLE_OCCASIONS:
                about = self.titles_meant(self.scoped(clause.about.key, clan))
            else:
                about = [self.scoped(clause.about.key, clan)]
            for key in about:
                self.listeners[clause.occasion, key].append(each)
        for occasion, listeners in self.listeners.items() if may_contest else ():
            if ordered := self.precedence.contest(listeners):
                listeners[:] = ordered
                self.contested.add(occasion)

    def _enlist_bans(self, provisions: list[Provision[t.Ban]], may_contest: bool) -> None:
        for each in provisions:
            acts: dict[tuple[str, str], None] = {}
            for act in each.clause.acts:
                if not act.name:
                    acts[act.act, ""] = None
                    continue
                key = self.barred(act, each.clan)[1]
                acts |= {
                    (act.act, it): None for it in (self.titles_meant(key) if act.act == "become" else [key])
                }
            for barred in acts:
                self.bans[barred].append(each)
        for barred, bans in self.bans.items():
            if may_contest:
                bans[:] = self.precedence.standing(bans)
            for each in bans:
                if each.clan or not keys_read(each.clause).isdisjoint(PARTICULARS):
                    self.particular.add(barred)

    def _watchers(
        self, standing: list[Provision[t.Victory | t.Title]]
    ) -> list[tuple[Provision[t.Clause], frozenset[str]]]:
        """The standing clauses, each with the changes that it must look at."""
        found: list[tuple[Provision[t.Clause], frozenset[str]]] = []
        victories = self.precedence.standing(
            [each for each in standing if isinstance(each.clause, t.Victory)]
        )
        for each in standing:
            if isinstance(clause := each.clause, t.Victory) and each in victories:
                group, act = clause.who, ("win", "")
            elif isinstance(clause, t.Title) and clause.holders:
                group, act = clause.holders, ("become", self.scoped(clause.name.key, each.clan))
                if self.declared.get(act[1]) is not each:
                    continue
            else:
                continue
            watched = self._inputs.watched(group, each.clan, self.revised)
            # A ban may start or stop barring someone from a title, or from winning, at any change.
            is_conditional = act in self.bans or each.rule in self.exemptions
            found.append((each, watched | {ANYTHING} if is_conditional else watched))
        return found


compiled = lru_cache(maxsize=64)(Code)


def code_of(statutes: Statutes) -> Code:
    code: Code | None = statutes.__dict__.get(_KEPT)
    if code is None:
        sources = tuple([(book.clan, book.sources) for book in statutes.books if book.sources])
        keep_code(statutes, code := compiled(sources, statutes.revision))
    return code


def keep_code(statutes: Statutes, code: Code) -> None:
    """Says what the code of some statutes is. Most changes are to prose alone, and leave it as it was."""
    statutes.__dict__[_KEPT] = code
