"""The clauses in force, indexed by what they declare and what they listen for.

A move consults only those that concern it, so a long Law costs no more than a short one.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypeAlias

from engine.law.code.addressees import Addressee, addressee
from engine.law.code.glossary import CLAN_SETTINGS, Glossary
from engine.law.code.inputs import ANYTHING, PARTICULARS, Inputs, Steady
from engine.law.code.provisions import Contents, Provision, contents_of, keys_read, own, together
from engine.law.language import tree as t
from engine.law.language.vocabulary import ANY_TITLE
from engine.law.statutes import LAW, Source

Sources: TypeAlias = tuple[tuple[int, tuple[Source, ...]], ...]

_ANY_TITLE = frozenset(ANY_TITLE)
_TITLE_OCCASIONS = ("becomes", "first_becomes", "ceases")


class Index(Glossary):
    """The index of one Law and its charters."""

    def __init__(self, sources: Sources, revision: int) -> None:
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
        # For the key of each name, how many rules use it.
        self.users = dict(Counter(contents.keys))
        has_charters = any(clan != LAW for clan, _ in sources)
        self._is_entangled = has_charters or reaches_far(contents)
        self.permissions: dict[str, list[Provision[t.Permission]]] = defaultdict(list)
        for move in contents.permissions:
            self.permissions[own(move.clan, move.clause.name.key)].append(move)
        self.moves = {key: self.prevailing(rivals) for key, rivals in self.permissions.items()}
        self.clashes = self._clashes() if has_charters else {}
        self.exemptions: dict[int, list[Provision[t.Exemption]]] = defaultdict(list)
        for each in contents.exemptions:
            for law in each.clause.laws if each.clan == LAW else ():
                self.exemptions[law.number].append(each)

        self.listeners: dict[tuple[str, str], list[Provision[t.When]]] = defaultdict(list)
        # The occasions on which one clause may take another's place.
        self.contested: set[tuple[str, str]] = set()
        self._enlist_listeners(contents.listeners, may_contest=self.revised and bool(contents.priorities))

        self.bans: dict[tuple[str, str], list[Provision[t.Ban]]] = defaultdict(list)
        # The acts whose bans may look at more than who acts.
        self.particular: set[tuple[str, str]] = set()
        self._enlist_bans(contents.bans, may_contest=bool(contents.priorities))
        self.addressees = self._addressees(contents)

        self._standing = contents.standing
        self._trace_inputs()
        self._watch()

    def move_key(self, key: str, clan: int) -> str:
        return own(clan, key) if key not in self.moves and own(clan, key) in self.moves else key

    def barred(self, act: t.Barred, clan: int) -> tuple[str, str]:
        """An act, and the key of the move or the title that it is about."""
        resolve = self.move_key if act.act == "move" else self.scoped
        return act.act, resolve(act.name.key, clan) if act.name else ""

    def rivalries(self) -> list[Sequence[Provision[t.Declaration | t.Permission]]]:
        """For each name, all the clauses that declare it."""
        return [*self.declarations.values(), *self.permissions.values()]

    def _clashes(self) -> dict[int, set[int]]:
        """The articles of each charter that declare a name which the Law has since taken."""
        found: dict[int, set[int]] = {}
        for table in (self.declared, self.moves):
            for each in table.values():
                if each.clan and (key := each.clause.name.key) in table and key not in CLAN_SETTINGS:
                    found.setdefault(each.clan, set()).add(each.rule)
        return found

    def _enlist_listeners(self, provisions: list[Provision[t.When]], may_contest: bool) -> None:
        for each in provisions:
            for occasion in self._occasions_of(each):
                self.listeners[occasion].append(each)
        for occasion, listeners in self.listeners.items() if may_contest else ():
            if ordered := self.precedence.contest(listeners):
                listeners[:] = ordered
                self.contested.add(occasion)

    def _occasions_of(self, listener: Provision[t.When]) -> list[tuple[str, str]]:
        clan, rule, _, _, clause = listener
        if not clause.about:
            return [(clause.occasion, own(clan, str(rule)) if clause.occasion == "enacted" else "")]
        if clause.occasion == "uses":
            return [(clause.occasion, self.move_key(clause.about.key, clan))]
        key = self.scoped(clause.about.key, clan)
        about = self.titles_meant(key) if clause.occasion in _TITLE_OCCASIONS else [key]
        return [(clause.occasion, each) for each in about]

    def _enlist_bans(self, provisions: list[Provision[t.Ban]], may_contest: bool) -> None:
        for each in provisions:
            for barred in self._acts_of(each):
                self.bans[barred].append(each)
        for barred, bans in self.bans.items():
            if may_contest:
                bans[:] = self.precedence.standing(bans)
            if any(map(is_particular, bans)):
                self.particular.add(barred)

    def _acts_of(self, ban: Provision[t.Ban]) -> list[tuple[str, str]]:
        acts = []
        for act in ban.clause.acts:
            key = self.barred(act, ban.clan)[1]
            acts += [(act.act, it) for it in (self.titles_meant(key) if act.act == "become" else [key])]
        return list(dict.fromkeys(acts))

    def _addressees(self, contents: Contents) -> dict[Provision[t.Clause], Addressee]:
        """Games of the first revisions charge for every reading, and so must make them all."""
        found = {}
        provisions: list[Provision[t.Clause]] = [*contents.bans, *contents.permissions, *contents.for_some]
        for each in provisions if self.revised else ():
            whom = addressee(each.clause, self.declared, has_exemptions=each.rule in self.exemptions)
            if whom and each.clan == LAW:
                found[each] = whom
        return found

    def _trace_inputs(self) -> None:
        self._inputs = Inputs(self.declarations, self.adjustments, self.exemptions)
        self.steady = Steady(self._inputs, self.declarations, self.bans, self.revised)

    def _watch(self) -> None:
        self.watchers = self._watchers(self._standing)
        self.watched = frozenset().union(*[changes for _, changes in self.watchers])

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


def is_particular(ban: Provision[t.Ban]) -> bool:
    return ban.clan != LAW or not keys_read(ban.clause).isdisjoint(PARTICULARS)


def reaches_far(contents: Contents) -> bool:
    """Whether some clauses may bear on a name that they do not spell out."""
    return bool(contents.adjustments) or not _ANY_TITLE.isdisjoint(contents.keys)
