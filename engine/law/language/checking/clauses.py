"""Checks whole clauses. This is the checker of the first language, which the revised one extends."""

from collections.abc import Sequence

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checking.effects import EffectChecker
from engine.law.language.checking.names import (
    GROUPS,
    ONE_PLAYER,
    Scope,
)
from engine.law.language.errors import BadClause
from engine.law.language.vocabulary import (
    CLANS,
    ITEM,
    NUMBER,
    PLAYERS,
    UNKNOWN,
)


class Checker(EffectChecker):
    def clause(self, clause: t.Clause) -> None:
        self._may_roll = self._may_draw = False
        scope = dict(self._base)
        match clause:
            case t.Definition(name=name, value=value, whom=whom):
                scope |= ONE_PLAYER | {"clan": CLANS}
                self._defining = [name.key]
                sort, self._defining = self.sort(value, scope), []
                self._fit(
                    value, sort, self._known.settings.get(name.key) or self._sort_defined(name), UNKNOWN
                )
                self._want(whom, scope, PLAYERS)
            case t.Title(name=name, holders=holders):
                if name.key in t.keys_in(holders):
                    raise BadClause("circular", name.place, name=name.text)
                self._want(holders, scope, PLAYERS)
            case t.Priority(over=laws):
                for each in laws:
                    self.sort(each, scope)
            case t.Exemption(who=who, laws=laws):
                self._want(who, scope, PLAYERS)
                for each in laws:
                    self.sort(each, scope)
            case t.Victory(who=who):
                self._want(who, scope, PLAYERS, CLANS)
            case t.When(occasion=occasion, about=about, body=body):
                self._effect(body, scope | self._brought(self._known.occasions[occasion], about))
            case t.Permission():
                self._permission(clause, scope)
            case t.Ban(acts=acts, condition=condition):
                for barred in acts:
                    act = v.ACTS.get(barred.act, v.OCCASIONS["uses"])
                    self._condition(condition, scope | self._brought(act, barred.name))

    def _brought(self, occasion: v.Occasion, name: t.Name | None) -> Scope:
        if name and occasion.about == "move":
            self._move(name)
        elif name and occasion.about == "title":
            self._title(name, v.OFFICES)
        elif name:
            self._unit(name, PLAYERS, {})
        return v.keyed(occasion.brings) | (ONE_PLAYER if "player" in occasion.brings else {})

    def _items(self, items: Sequence[t.Name]) -> v.Sort:
        for item in items:
            self._unit(item, PLAYERS, {})
        return ITEM

    def _permission(self, clause: t.Permission, scope: Scope) -> None:
        self._want(clause.who, scope, PLAYERS)
        scope |= ONE_PLAYER
        for pick in clause.picks:
            if pick.items:
                sort = self._items(pick.items)
            elif pick.source and not pick.high:
                sort = self._want(pick.source, scope, *GROUPS)
            else:
                self._want(pick.source, scope, NUMBER)
                self._want(pick.high, scope, NUMBER)
                sort = NUMBER
            self._bind(pick.name, sort, scope)
        for cost in clause.costs:
            self._amount(cost, PLAYERS, scope)
        for condition in clause.conditions:
            self._condition(condition, scope)
        self._effect(clause.body, scope)
