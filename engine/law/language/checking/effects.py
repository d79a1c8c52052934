"""Checks effects."""

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checking.names import (
    BALLOT,
    GROUPS,
    MUDDLED,
    PURSES,
    Scope,
    nearest,
    speaking_of,
)
from engine.law.language.checking.phrases import PhraseChecker
from engine.law.language.errors import BadClause
from engine.law.language.vocabulary import (
    CLANS,
    LAWS,
    NUMBER,
    PLAYERS,
    PROPOSAL,
    TREASURY,
    UNKNOWN,
    Sort,
)

_PROPOSAL, _APPLICATION = "proposal", "applicant"
_SUBJECTS = {"is_repealed": (LAWS,), "is_dissolved": (CLANS,), "wins": (PLAYERS, CLANS)}


class EffectChecker(PhraseChecker):
    def _effect(self, effect: t.Effect, scope: Scope) -> None:
        self._may_roll = self._may_draw = True
        match effect:
            case t.Block(effects=effects):
                for each in effects:
                    self._effect(each, scope)
            case t.Branch(condition=condition, then=then, otherwise=otherwise):
                self._condition(condition, scope)
                for block in filter(None, (then, otherwise)):
                    self._effect(block, scope)
            case t.Loop(group=group, names=names, body=body):
                sort = self._want(group, scope, *GROUPS)
                inner = speaking_of(scope, sort) | dict.fromkeys(names, sort)
                self._effect(body, inner)
                scope |= {key: sort for key, sort in inner.items() if key not in (*names, MUDDLED)}
            case t.Deeds(who=who, deeds=deeds):
                for deed in deeds:
                    self._deed(who, deed, scope)
                self._mention(who, scope)
            case t.Let(name=name, value=value):
                self._bind(name, self.sort(value, scope), scope)
            case t.Assign(target=target, value=value):
                name, owner = self._target(target, scope)
                if isinstance(self._declared.get(name.key), t.Definition):
                    raise BadClause("value_is_set_by_law", name.place, name=name.text)
                self._unit(name, owner, scope)
                self._want(value, speaking_of(scope, owner), NUMBER)
            case t.Listing(entries=entries, target=target):
                name, owner = self._target(target, scope)
                is_counted = name.key == "gold" or isinstance(self._declared.get(name.key), t.Counter)
                self._want(entries, scope, NUMBER if is_counted else PLAYERS)
                if not is_counted and not isinstance(self._declared.get(name.key), t.Roster):
                    raise BadClause(
                        "not_a_list", name.place, nearest(name, self._names(t.Roster)), name=name.text
                    )
                self._fact(name, owner, scope)
            case t.Ballot(voters=voters, threshold=threshold, bounds=bounds):
                self._want(voters, scope, PLAYERS)
                for number in (threshold, *bounds):
                    self._want(number, scope, NUMBER)
                scope |= v.keyed(v.BALLOT) | {BALLOT: UNKNOWN}
            case t.Command(verb="accept" | "refuse") if scope.get(_PROPOSAL) is not PROPOSAL:
                raise BadClause("no_proposal_here", effect.place)
            case t.Command(verb="turn_away") if _APPLICATION not in scope:
                raise BadClause("no_application_here", effect.place)

    def _target(self, target: t.Expression, scope: Scope) -> tuple[t.Name, Sort]:
        if isinstance(target, t.Of):
            return target.fact, self._want(target.owner, scope, *PURSES)
        if not isinstance(target, t.Name):
            raise BadClause("fact_wanted", target.place, fix="the player's gold")
        self.sort(target, scope)
        return target, TREASURY

    def _deed(self, who: t.Expression, deed: t.Deed, scope: Scope) -> None:
        moves = deed.verb in ("gains", "loses", "pays", "takes", "splits")
        sort = self._want(who, scope, *(PURSES if moves else _SUBJECTS.get(deed.verb, (PLAYERS,))))
        scope = speaking_of(scope, sort)
        for party in (who, deed.other):
            one = party.group if isinstance(party, t.Without) else party
            if isinstance(one, t.Name) and one.article == "any" and one.key in v.KINDS:
                raise BadClause("which_one", one.place, kind=one.key)
        if isinstance(who, t.Citation) and not who.article and who.number in self._context.procedure:
            raise BadClause("procedure_is_fixed", who.place, number=who.number)
        if deed.amount and moves:
            for owner in (sort, *([self._want(deed.other, scope, *PURSES)] if deed.other else [])):
                self._amount(deed.amount, owner, scope)
        elif deed.amount:
            unit, size = "turn" if deed.verb == "is_suspended" else "gold", deed.amount.size
            if deed.amount.unit and deed.amount.unit.key != unit:
                raise BadClause("wrong_unit", deed.amount.unit.place, fix="turns" if unit == "turn" else unit)
            if not (unit == "gold" and isinstance(size, t.Name) and size.key == "gold"):
                self._want(size, scope, NUMBER)
        else:
            self._want(deed.other, scope, CLANS)
        for name in deed.names if deed.verb in ("becomes", "ceases") else ():
            offices = (*v.OFFICES, *(["chief"] if "clan" in scope else [])) if deed.verb == "becomes" else ()
            if getattr(self._title(name, offices), "holders", None):
                raise BadClause("title_follows_a_rule", name.place, name=name.text)

    def _amount(self, amount: t.Amount, owner: Sort, scope: Scope) -> None:
        size = amount.size
        if isinstance(size, t.Arithmetic) and isinstance(size.left, t.Number) and size.left.value < 0:
            raise BadClause("negative_amount", size.place)
        for part in (size.left, size.right) if isinstance(size, t.Arithmetic) and not amount.unit else ():
            fact = part.fact if isinstance(part, t.Of) and not amount.share_of else None
            if fact and getattr(self._declared.get(fact.key), "owner", "table") != "table":
                raise BadClause("of_what", amount.place, name=fact.text)
        if amount.unit:
            self._want(amount.size, scope, NUMBER)
            self._unit(amount.unit, owner, scope)
        elif isinstance(amount.size, t.Name) and self._is_holding(amount.size, scope):
            self._unit(amount.size, owner, scope)
        else:
            self._want(amount.size, scope, NUMBER)
