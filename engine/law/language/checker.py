"""Checks that clauses make sense: each name is known, and each phrase is of the sort that its place wants."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.errors import BadClause
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import (
    CLANS,
    ITEM,
    LAWS,
    NUMBER,
    PLAYERS,
    PROPOSAL,
    TREASURY,
    UNKNOWN,
    Sort,
)

Scope = dict[str, Sort]

_GROUPS = (PLAYERS, CLANS, LAWS)
_PURSES = (PLAYERS, CLANS, TREASURY)
_OWNERS: dict[t.Owner, Sort] = {"player": PLAYERS, "clan": CLANS, "table": TREASURY}
_GLOBALS, _SETTINGS = v.keyed(v.GLOBALS), v.keyed(v.SETTINGS | v.CLAN_SETTINGS)
_FACTS = {sort: v.keyed(facts) for sort, facts in v.FACTS.items()}
_TAKEN = {
    *_GLOBALS,
    *v.KINDS,
    *v.keyed(v.BALLOT),
    "they",
    "it",
    *v.FACT_KEYS,
}
_ACTS = {key_of(phrase) for each in v.ACTS.values() for phrase in each.phrases.split("|")} | {"pass"}
_ONE_PLAYER: Scope = {"player": PLAYERS, "they": PLAYERS}
# In a scope where someone else has been spoken of since "they" got its meaning.
_MUDDLED = "#muddled"
_BALLOT, _PROPOSAL, _APPLICATION = "#ballot", "proposal", "applicant"
_THE_PLAYER = ("player", "they", "author", "proposer", "founder", "accused", "applicant")
_SUBJECTS = {"is_repealed": (LAWS,), "is_dissolved": (CLANS,), "wins": (PLAYERS, CLANS)}


@dataclass(frozen=True)
class Context:
    """What a text may refer to. `laws` and `articles` are the numbers in force; a law has no `articles`."""

    declared: Mapping[str, t.Declaration]
    moves: Mapping[str, str]
    laws: Sequence[int]
    players: Sequence[str] = ()
    clans: Sequence[str] = ()
    articles: Sequence[int] | None = None
    procedure: Sequence[int] = ()


def check(clauses: Sequence[t.Clause], context: Context) -> None:
    """Raises `BadClause` at the first of the clauses that makes no sense in this context."""
    checker = Checker(clauses, context)
    for clause in clauses:
        checker.clause(clause)


def _about(scope: Scope, sort: Sort) -> Scope:
    """The scope with "they" standing afresh for each of a group."""
    return {key: each for key, each in scope.items() if key != _MUDDLED} | {"they": sort}


def _nearest(name: t.Name, known: Iterable[str]) -> str | None:
    spelt = {key_of(each): each for each in known if not each.startswith("#")}
    near = get_close_matches(name.key, spelt, 1, 0.74) or [key for key in spelt if name.key in key.split()]
    return spelt[near[0]] if near else None


class Checker:
    def __init__(self, clauses: Sequence[t.Clause], context: Context) -> None:
        self._context, self._declared, self._moves = context, dict(context.declared), dict(context.moves)
        self._base: Scope = {} if context.articles is None else {"clan": CLANS}
        self._sorts: dict[str, Sort] = {}
        self._defining: list[str] = []
        self._may_roll = self._may_draw = False
        for clause in clauses:
            if isinstance(clause, t.Declaration):
                self._declare(clause)
            elif isinstance(clause, t.Permission):
                if clause.name.key in _ACTS:
                    raise BadClause("name_is_built_in", clause.name.place, name=clause.name.text)
                self._moves[clause.name.key] = clause.name.text

    def _declare(self, clause: t.Declaration) -> None:
        name = clause.name
        if name.key in _TAKEN or (name.key in _SETTINGS and not isinstance(clause, t.Definition)):
            raise BadClause("name_is_built_in", name.place, name=name.text)
        is_new_value = isinstance(clause, t.Definition) and name.key not in self._declared
        if is_new_value and name.key in map(key_of, self._context.players):
            raise BadClause("player_defined", name.place, name=name.text)
        rival = self._declared.setdefault(name.key, clause)
        if type(rival) is not type(clause) or getattr(rival, "owner", None) != getattr(clause, "owner", None):
            raise BadClause("name_in_use", name.place, name=name.text)

    # Clauses

    def clause(self, clause: t.Clause) -> None:
        self._may_roll = self._may_draw = False
        scope = dict(self._base)
        match clause:
            case t.Definition(name=name, value=value, whom=whom):
                scope |= _ONE_PLAYER | {"clan": CLANS}
                self._defining = [name.key]
                sort, self._defining = self.sort(value, scope), []
                self._fit(value, sort, _SETTINGS.get(name.key) or self._sort_defined(name), UNKNOWN)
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
                self._effect(body, scope | self._brought(v.OCCASIONS[occasion], about))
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
        return v.keyed(occasion.brings) | (_ONE_PLAYER if "player" in occasion.brings else {})

    def _permission(self, clause: t.Permission, scope: Scope) -> None:
        self._want(clause.who, scope, PLAYERS)
        scope |= _ONE_PLAYER
        for pick in clause.picks:
            for item in pick.items:
                self._unit(item, PLAYERS, {})
            if pick.source and not pick.high:
                sort = self._want(pick.source, scope, *_GROUPS)
            else:
                self._want(pick.source, scope, NUMBER)
                self._want(pick.high, scope, NUMBER)
                sort = ITEM if pick.items else NUMBER
            self._bind(pick.name, sort, scope)
        for cost in clause.costs:
            self._amount(cost, PLAYERS, scope)
        for condition in clause.conditions:
            self._condition(condition, scope)
        self._effect(clause.body, scope)

    def _bind(self, name: t.Name, sort: Sort, scope: Scope) -> None:
        if name.key in ("player", "they", "it", "gold") or (name.key in _GLOBALS) or name.key in self._base:
            raise BadClause("name_is_built_in", name.place, name=name.text)
        if name.key in self._declared:
            raise BadClause("name_in_use", name.place, name=name.text)
        scope[name.key] = sort

    # Effects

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
                sort = self._want(group, scope, *_GROUPS)
                inner = _about(scope, sort) | dict.fromkeys(names, sort)
                self._effect(body, inner)
                scope |= {key: sort for key, sort in inner.items() if key not in (*names, _MUDDLED)}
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
                self._want(value, _about(scope, owner), NUMBER)
            case t.Listing(entries=entries, target=target):
                name, owner = self._target(target, scope)
                is_counted = name.key == "gold" or isinstance(self._declared.get(name.key), t.Counter)
                self._want(entries, scope, NUMBER if is_counted else PLAYERS)
                if not is_counted and not isinstance(self._declared.get(name.key), t.Roster):
                    raise BadClause(
                        "not_a_list", name.place, _nearest(name, self._names(t.Roster)), name=name.text
                    )
                self._fact(name, owner, scope)
            case t.Ballot(voters=voters, threshold=threshold, bounds=bounds):
                self._want(voters, scope, PLAYERS)
                for number in (threshold, *bounds):
                    self._want(number, scope, NUMBER)
                scope |= v.keyed(v.BALLOT) | {_BALLOT: UNKNOWN}
            case t.Command(verb="accept" | "refuse") if scope.get(_PROPOSAL) is not PROPOSAL:
                raise BadClause("no_proposal_here", effect.place)
            case t.Command(verb="turn_away") if _APPLICATION not in scope:
                raise BadClause("no_application_here", effect.place)

    def _target(self, target: t.Expression, scope: Scope) -> tuple[t.Name, Sort]:
        if isinstance(target, t.Of):
            return target.fact, self._want(target.owner, scope, *_PURSES)
        if not isinstance(target, t.Name):
            raise BadClause("fact_wanted", target.place, fix="the player's gold")
        self.sort(target, scope)
        return target, TREASURY

    def _deed(self, who: t.Expression, deed: t.Deed, scope: Scope) -> None:
        moves = deed.verb in ("gains", "loses", "pays", "takes", "splits")
        sort = self._want(who, scope, *(_PURSES if moves else _SUBJECTS.get(deed.verb, (PLAYERS,))))
        scope = _about(scope, sort)
        for party in (who, deed.other):
            one = party.group if isinstance(party, t.Without) else party
            if isinstance(one, t.Name) and one.article == "any" and one.key in v.KINDS:
                raise BadClause("which_one", one.place, kind=one.key)
        if isinstance(who, t.Citation) and not who.article and who.number in self._context.procedure:
            raise BadClause("procedure_is_fixed", who.place, number=who.number)
        if deed.amount and moves:
            for owner in (sort, *([self._want(deed.other, scope, *_PURSES)] if deed.other else [])):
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

    def _mention(self, subject: t.Expression, scope: Scope) -> None:
        noun = subject if isinstance(subject, t.Name) and not subject.generic else None
        if not (noun and noun.key in _THE_PLAYER) and self.sort(subject, scope) is PLAYERS:
            scope[_MUDDLED] = UNKNOWN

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

    def _is_holding(self, name: t.Name, scope: Scope) -> bool:
        if name.key in scope and (scope[name.key] is ITEM or not name.generic):
            return scope[name.key] is ITEM
        if declared := self._declared.get(name.key):
            return isinstance(declared, t.Title) or getattr(declared, "owner", "table") != "table"
        return name.key in v.FACT_KEYS

    def _unit(self, name: t.Name, owner: Sort, scope: Scope) -> None:
        if name.key == "gold" or scope.get(name.key) is ITEM:
            return
        if not isinstance(self._declared.get(name.key), t.Counter):
            fix = _nearest(name, ["gold", *self._names(t.Counter)])
            raise BadClause("not_a_counter", name.place, fix, name=name.text)
        self._fact(name, owner, scope)

    def _title(self, name: t.Name, offices: Sequence[str]) -> t.Declaration | None:
        if name.key not in offices and not isinstance(self._declared.get(name.key), t.Title):
            raise BadClause("not_a_title", name.place, _nearest(name, self._names(t.Title)), name=name.text)
        return self._declared.get(name.key)

    def _move(self, name: t.Name) -> None:
        if name.key == "pass":
            raise BadClause("passing_is_free", name.place)
        if name.key not in self._moves:
            acts = (each.phrases.partition("|")[0] for each in v.ACTS.values())
            raise BadClause(
                "not_a_move", name.place, _nearest(name, (*self._moves.values(), *acts)), name=name.text
            )

    def _names(self, kind: type[t.Declaration]) -> list[str]:
        return [each.name.text for each in self._declared.values() if isinstance(each, kind)]

    # Conditions

    def _condition(self, node: t.Condition, scope: Scope) -> None:
        match node:
            case t.About(subject=subject, condition=condition):
                self._within(condition, scope | {t.SUBJECT: self.sort(subject, scope)})
                self._mention(subject, scope)
            case t.Is(subject=subject, other=other, inside=inside):
                if inside:
                    self._want(subject, scope, PLAYERS)
                    self._want(other, scope, PLAYERS, CLANS)
                else:
                    self._fit(other, self.sort(other, scope), self.sort(subject, scope), UNKNOWN)
            case t.Compare(subject=subject, other=other):
                self._want(subject, scope, NUMBER)
                self._want(other, scope, NUMBER)
            case t.Has(subject=subject, amount=t.Amount(size=size, unit=unit)):
                owner = self._want(subject, scope, *_FACTS)
                held = (
                    size if not unit and isinstance(size, t.Name) and self._is_holding(size, scope) else None
                )
                self._want(None if held else size, scope, NUMBER)
                self._fact(unit or held or t.Name(size.place, "gold", "gold"), owner, scope)
            case t.Vacant(subject=subject):
                self._want(subject, scope, *_GROUPS)
            case t.Says(subject=subject):
                self._want(subject, scope, *_GROUPS, PROPOSAL)
            case t.Carried() if _BALLOT not in scope:
                raise BadClause("no_ballot_here", node.place)
            case t.Not(condition=condition):
                self._condition(condition, scope)
            case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
                for part in parts:
                    self._condition(part, scope)

    def _within(self, condition: t.Condition, scope: Scope) -> None:
        """Checks a condition about a subject, in which nothing may be drawn.

        A draw is made before its sentence is read, when nobody is yet being spoken of.
        """
        outer, self._may_draw = self._may_draw, False
        self._condition(condition, scope)
        self._may_draw = outer

    # Numbers and groups

    def _want(self, node: t.Expression | None, scope: Scope, *wanted: Sort) -> Sort:
        return self._fit(node, self.sort(node, scope), *wanted) if node else UNKNOWN

    def _fit(self, node: t.Expression, found: Sort, *wanted: Sort) -> Sort:
        if found is not UNKNOWN and wanted[0] is not UNKNOWN and found not in wanted:
            raise BadClause("wrong_sort", node.place, found=found, wanted=wanted[0])
        return found

    def sort(self, node: t.Expression, scope: Scope) -> Sort:
        match node:
            case t.Name():
                return self._name(node, scope)
            case t.Dice() | t.Draw() if not (self._may_roll if isinstance(node, t.Dice) else self._may_draw):
                raise BadClause("no_chance_here", node.place)
            case t.Citation(number=number, article=article):
                known = self._context.articles if article else None
                if number not in (self._context.laws if known is None else known):
                    raise BadClause("no_such_law", node.place, number=number)
                return LAWS
            case t.Of(fact=fact, owner=owner):
                return self._fact(fact, self._want(owner, scope, *_FACTS), scope)
            case t.Gathered(of=of):
                self._want(of, scope, NUMBER)
            case t.Rival(other=other):
                self._want(other, scope, NUMBER, *_PURSES)
            case t.Count(group=group):
                self.sort(group, scope)
            case t.Uses(move=move, by=by):
                self._move(move)
                self._want(by, scope, PLAYERS)
            case t.Arithmetic(left=left, right=right):
                self._want(left, scope, NUMBER)
                self._want(right, scope, NUMBER)
            case t.Union(parts=parts):
                sorts = [self._want(part, scope, *_GROUPS, TREASURY) for part in parts]
                for part, sort in zip(parts, sorts, strict=True):
                    self._fit(part, sort, sorts[0], UNKNOWN)
                return sorts[0]
            case t.Selection(group=group):
                return self._selection(node, self._want(group, scope, *_GROUPS), scope)
        return NUMBER

    def _selection(self, node: t.Selection, sort: Sort, scope: Scope) -> Sort:
        match node:
            case t.Without(others=others):
                self._want(others, scope, sort)
            case t.Filter(condition=condition):
                self._within(condition, _about(scope, sort) | {t.SUBJECT: sort})
            case t.Most(fact=fact) | t.Draw(weight=t.Name() as fact):
                self._fact(fact, sort, scope)
        return sort

    def _name(self, name: t.Name, scope: Scope) -> Sort:
        key, declared = name.key, self._declared.get(name.key)
        if key in ("it", t.SELF):
            meant = ("they", "proposal", "law", "clan") if key == "it" else ("they", "player")
            fitting = (
                scope[each] for each in meant if each in scope and (scope[each] is PLAYERS) != (key == "it")
            )
            return next(fitting, None) or self._name(
                t.Name(name.place, "they", "it" if key == "it" else "other"), scope
            )
        if key == "they" and _MUDDLED in scope:
            raise BadClause("say_who", name.place)
        if key in scope and not (name.generic and key in v.KINDS):
            return scope[key]
        if key in v.KINDS and (
            name.generic or (key in ("member", "chief") and CLANS in (scope.get("clan"), scope.get("they")))
        ):
            return v.KINDS[key]
        if key in _GLOBALS:
            return _GLOBALS[key]
        if isinstance(declared, t.Title):
            return PLAYERS
        if isinstance(declared, t.Definition):
            return self._sort_defined(name)
        if isinstance(declared, t.Counter | t.Roster) and declared.owner == "table":
            return NUMBER if isinstance(declared, t.Counter) else PLAYERS
        for sort, named in ((PLAYERS, self._context.players), (CLANS, self._context.clans)):
            if key in map(key_of, named):
                return sort
        if key in v.KINDS or key == "they":
            raise BadClause(
                "nobody_meant", name.place, name=name.text, kind="player" if key == "they" else key
            )
        if declared or key in _FACTS[PLAYERS]:
            raise BadClause("whose", name.place, fix=f"{getattr(declared, 'owner', 'player')}'s {name.text}")
        known = (*scope, *v.GLOBALS, *v.KINDS, *self._names(t.Declaration), *self._context.players)
        raise BadClause(
            "unknown_name", name.place, self._split(name, scope) or _nearest(name, known), name=name.text
        )

    def _split(self, name: t.Name, scope: Scope) -> str | None:
        """Suggests a fix for two names that need a word between them, as in "the stake gold"."""
        words = name.text.split()
        for at in range(1, len(words)):
            size, unit = " ".join(words[:at]), " ".join(words[at:])
            is_unit = key_of(unit) == "gold" or isinstance(self._declared.get(key_of(unit)), t.Counter)
            if is_unit and key_of(size) in (*scope, *self._declared):
                return f"{size} in {unit}"
        return None

    def _fact(self, name: t.Name, owner: Sort, scope: Scope) -> Sort:
        declared = self._declared.get(name.key)
        if scope.get(name.key) is ITEM:
            return NUMBER
        if isinstance(declared, t.Counter | t.Roster) and owner in (_OWNERS[declared.owner], UNKNOWN):
            return NUMBER if isinstance(declared, t.Counter) else PLAYERS
        if isinstance(declared, t.Definition | t.Title) and owner in (PLAYERS, UNKNOWN):
            return NUMBER if isinstance(declared, t.Title) else self._sort_defined(name)
        if name.key == "answer" and _BALLOT not in scope:
            raise BadClause("no_ballot_here", name.place)
        if owner is UNKNOWN or name.key in _FACTS[owner]:
            return UNKNOWN if owner is UNKNOWN else _FACTS[owner][name.key]
        counters = (
            d.name.text for d in self._declared.values() if _OWNERS.get(getattr(d, "owner", "table")) is owner
        )
        fix = _nearest(name, (*v.FACTS[owner], *counters))
        raise BadClause("unknown_fact", name.place, fix, name=name.text, owner=owner)

    def _sort_defined(self, name: t.Name) -> Sort:
        """The sort of a named value, by its first definition.

        One in force may rest on a name that has since been repealed.
        """
        if name.key in self._defining or len(self._defining) >= limits.DEEPEST_DEFINITION:
            raise BadClause("circular", name.place, name=name.text)
        if name.key not in self._sorts:
            definition = self._declared[name.key]
            assert isinstance(definition, t.Definition)
            self._defining.append(name.key)
            try:
                self._sorts[name.key] = self.sort(definition.value, _ONE_PLAYER | {"clan": CLANS})
            except BadClause as flaw:
                if flaw.id == "circular":
                    raise BadClause("circular", name.place, name=name.text) from None
                self._sorts[name.key] = _SETTINGS.get(name.key, UNKNOWN)
            finally:
                self._defining.pop()
        return self._sorts[name.key]
