"""Keeps the index up to date as the Law changes.

Most laws come and go without touching another, and then only their own entries change. Either way the index
is the same as one made afresh, so a game plays alike on a device that has only just opened it.
"""

from bisect import bisect_left
from functools import lru_cache
from typing import Any, Self, TypeVar

from engine.law.code.index import Index, Sources, is_particular, reaches_far
from engine.law.code.precedence import PRECEDENCE
from engine.law.code.provisions import Contents, Provision, contents_of
from engine.law.statutes import LAW, Source, Statutes

K = TypeVar("K")
P = TypeVar("P", bound=Provision[Any])


class Code(Index):
    """An index from which that of the next Law can be made."""

    def with_law(self, law: Source, sources: Sources) -> Self | None:
        """The index with a law added after all the others. None if it has to be made afresh."""
        contents = contents_of(LAW, law.rule, law.clauses, self.revision)
        if not self._stands_alone(law.rule, contents, users=0):
            return None
        code = self._copy(sources)
        for key in contents.keys:
            code.users[key] = code.users.get(key, 0) + 1
        if contents.declarations:
            code._add_names(contents.declarations)
        if contents.permissions:
            code.moves = self.moves | {each.clause.name.key: each for each in contents.permissions}
            code.permissions = {key: self.permissions.get(key, [each]) for key, each in code.moves.items()}
        for listener in contents.listeners:
            code.listeners = _with(code.listeners, code._occasions_of(listener), listener)
        for ban in contents.bans:
            code.bans = _with(code.bans, code._acts_of(ban), ban)
        if contents.bans or contents.permissions or contents.for_some:
            code.addressees = self.addressees | code._addressees(contents)
        code._standing = self._standing + contents.standing
        code._follow(contents)
        return code

    def without_law(self, law: Source, sources: Sources) -> Self | None:
        """The index with a law taken out. None if it has to be made afresh."""
        contents = contents_of(LAW, law.rule, law.clauses, self.revision)
        if not self._stands_alone(law.rule, contents, users=1):
            return None
        code = self._copy(sources)
        code.originals = self.originals - {law.rule}
        for key in contents.keys:
            code.users[key] -= 1
            if not code.users[key]:
                del code.users[key]
        if contents.declarations:
            code._drop_names(contents.declarations)
        if contents.permissions:
            code.moves = {key: each for key, each in self.moves.items() if each.rule != law.rule}
            code.permissions = {key: self.permissions[key] for key in code.moves}
        for listener in contents.listeners:
            code.listeners = _without(code.listeners, self._occasions_of(listener), listener)
        for ban in contents.bans:
            code.bans = _without(code.bans, self._acts_of(ban), ban)
        if contents.bans or contents.permissions or contents.for_some:
            code.addressees = {each: whom for each, whom in self.addressees.items() if each.rule != law.rule}
        if contents.standing:
            code._standing = [each for each in self._standing if each.rule != law.rule]
        code._follow(contents)
        return code

    def _stands_alone(self, rule: int, contents: Contents, users: int) -> bool:
        """Whether a law has no bearing on what is indexed for the others. So many rules may use its names."""
        if self._is_entangled or rule in self.precedence.overridden or reaches_far(contents):
            return False
        if contents.priorities or contents.exemptions or contents.options:
            return False
        naming: list[Provision[Any]] = [*contents.declarations, *contents.permissions]
        names = {each.clause.name.key for each in naming} - {PRECEDENCE}
        return len(names) == len(naming) and all(self.users.get(key, 0) == users for key in names)

    def _copy(self, sources: Sources) -> Self:
        """A copy that shares every table but `users`, so each must be replaced and not changed."""
        code = object.__new__(type(self))
        code.__dict__ = self.__dict__.copy()
        code.__dict__.pop("titles", None)
        code.sources, code.users = sources, self.users.copy()
        return code

    def _follow(self, contents: Contents) -> None:
        """Brings what is traced through the tables up to date, once these clauses have come or gone."""
        if not (contents.declarations or contents.bans or contents.standing):
            return
        known = self.steady
        self._trace_inputs()
        self.steady.update(known)
        for each in contents.declarations:
            self.steady.pop(each.clause.name.key, None)
        for ban in contents.bans:
            for barred in self._acts_of(ban):
                self.steady.pop(barred, None)
        if contents.bans:
            self.particular = {act for act, bans in self.bans.items() if any(map(is_particular, bans))}
        if contents.bans or contents.standing:
            self._watch()


def _with(table: dict[K, list[P]], keys: list[K], provision: P) -> dict[K, list[P]]:
    table = table.copy()
    for key in keys:
        table[key] = [*table.get(key, ()), provision]
    return table


def _without(table: dict[K, list[P]], keys: list[K], provision: P) -> dict[K, list[P]]:
    table = table.copy()
    for key in keys:
        table[key] = [each for each in table[key] if each != provision]
        if not table[key]:
            del table[key]
    return table


compiled = lru_cache(maxsize=64)(Code)


def code_of(statutes: Statutes) -> Code:
    code: Code | None = statutes.code
    if code is None:
        code = vars(statutes)["code"] = compiled(_sources(statutes), statutes.revision)
    return code


def _sources(statutes: Statutes) -> Sources:
    return tuple([(book.clan, book.sources) for book in statutes.books if book.sources])


def code_after(code: Code, statutes: Statutes) -> Code:
    """The code of some statutes that differ in one rule from those of another code, which it may reuse."""
    if statutes.code is None:
        vars(statutes)["code"] = _carried(code, _sources(statutes))
    return code_of(statutes)


def _carried(code: Code, sources: Sources) -> Code | None:
    if sources == code.sources:
        return code
    if not (len(sources) == len(code.sources) == 1 and sources[0][0] == code.sources[0][0] == LAW):
        return None
    before, after = code.sources[0][1], sources[0][1]
    if after[:-1] == before:
        return code.with_law(after[-1], sources)
    if len(after) + 1 != len(before):
        return None
    # The laws before the one that has gone are where they were.
    gone = bisect_left(range(len(after)), True, key=lambda at: before[at] != after[at])
    return code.without_law(before[gone], sources)
