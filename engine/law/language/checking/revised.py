"""Checks what the revised language adds, and refuses what the first one ran with another meaning."""

from collections.abc import Sequence

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checking.clauses import Checker
from engine.law.language.checking.names import BALLOT, ONE_PLAYER, Context, Scope, nearest, speaking_of
from engine.law.language.conflicts import bears_on
from engine.law.language.errors import BadClause
from engine.law.language.spelling import key_of
from engine.law.language.vocabulary import NUMBER, OPTION, PLAYERS, PROPOSAL, TREASURY, UNKNOWN, Sort

# In a scope: the sort of each voter's answer, and that the round has only just begun.
_ANSWERS, _EARLY = "#answers", "#early"
_COUNTED = v.keyed(v.OCCASIONS["ballot_ends"].brings)
_RULINGS = ("accept", "refuse")
_IN_TURNS = ("extra_turn", "misses", "is_sentenced")


class RevisedChecker(Checker):
    def __init__(self, clauses: Sequence[t.Clause], context: Context) -> None:
        self._clauses, self._own = clauses, set[str]()
        self._options = {name.key: name.text for name in t.options_in(*clauses)}
        super().__init__(clauses, context)

    # Names

    def _declare(self, clause: t.Declaration) -> None:
        super()._declare(clause)
        if not (isinstance(clause, t.Definition) and clause.whom):
            if clause.name.key in self._own:
                raise BadClause("declared_twice", clause.name.place, name=clause.name.text)
            self._own.add(clause.name.key)

    def _name(self, name: t.Name, scope: Scope) -> Sort:
        if name.key == t.OUTER:
            if t.OUTER not in scope:
                raise BadClause("nobody_meant", name.place, name="them", kind="player")
            return scope[t.OUTER]
        try:
            return super()._name(name, scope)
        except BadClause as flaw:
            if flaw.id == "unknown_name" and (name.key in self._options or name.key in self._context.options):
                return OPTION
            if flaw.id == "unknown_name" and name.key in (*_COUNTED, "winner"):
                raise BadClause("no_ballot_here", name.place) from None
            raise

    def _fact(self, name: t.Name, owner: Sort, scope: Scope) -> Sort:
        if name.key in v.THIS_ROUND and _EARLY in scope:
            raise BadClause("round_has_just_begun", name.place)
        sort = super()._fact(name, owner, scope)
        return scope.get(_ANSWERS, sort) if name.key == "answer" else sort

    def _title(self, name: t.Name, offices: Sequence[str]) -> t.Declaration | None:
        return None if name.key in v.ANY_TITLE else super()._title(name, offices)

    def _is_option(self, name: t.Name) -> bool:
        """Whether a name in a list of choices stands only for itself."""
        people = map(key_of, (*self._context.players, *self._context.clans))
        return name.key not in (*self._declared, *self._known.taken, *people)

    def _check_options(self, names: Sequence[t.Name]) -> None:
        for name in names:
            if not self._is_option(name):
                raise BadClause("name_in_use", name.place, name=name.text)

    # Clauses

    def clause(self, clause: t.Clause) -> None:
        super().clause(clause)
        match clause:
            case t.Counter(options=options):
                self._check_options(options)
            case t.When(occasion="accepted" | "refused" | "ignored"):
                _check_rulings(clause)
            case t.Adjustment():
                self._adjustment(clause)
            case t.Priority(over=laws):
                for law in laws:
                    theirs = None if law.article else self._context.texts.get(law.number)
                    if theirs and not bears_on(self._clauses, theirs):
                        raise BadClause("overrides_nothing", law.place, number=law.number)

    def _adjustment(self, clause: t.Adjustment) -> None:
        name, scope = clause.name, self._base | ONE_PLAYER
        values = [key for key, each in self._declared.items() if isinstance(each, t.Definition)]
        if name.generic:
            is_known = name.key == "value" or any(f" {key}".endswith(f" {name.key}") for key in values)
        else:
            is_known = name.key in values and self._sort_defined(name) in (NUMBER, UNKNOWN)
        if not is_known:
            raise BadClause(
                "not_a_value", name.place, nearest(name, self._names(t.Definition)), name=name.text
            )
        if name.key in t.keys_in(clause.by, clause.whom):
            raise BadClause("circular", name.place, name=name.text)
        self._want(clause.by, scope, NUMBER)
        self._want(clause.whom, scope, PLAYERS)

    def _brought(self, occasion: v.Occasion, name: t.Name | None) -> Scope:
        try:
            scope = super()._brought(occasion, name)
        except BadClause as flaw:
            if flaw.id == "not_a_move" and name and self._is_awaited(name):
                raise BadClause("no_such_occasion", flaw.place, name=name.text) from None
            raise
        if "voters" in occasion.brings:
            scope[BALLOT] = UNKNOWN
        if occasion is v.OCCASIONS["round_starts"]:
            scope[_EARLY] = UNKNOWN
        return scope

    def _is_awaited(self, name: t.Name) -> bool:
        return any(isinstance(each, t.When) and each.about is name for each in self._clauses)

    def _items(self, items: Sequence[t.Name]) -> Sort:
        if all(map(self._is_option, items)):
            return OPTION
        return super()._items(items)

    # Effects

    def _effect(self, effect: t.Effect, scope: Scope) -> None:
        self._may_roll = self._may_draw = True
        match effect:
            case t.Later(rounds=rounds, body=body):
                self._want(rounds, scope, NUMBER)
                # By then the Proposal, the application and the ballot are gone.
                gone = (_EARLY, BALLOT, "applicant", *(key for key in scope if scope[key] is PROPOSAL))
                self._effect(body, {key: sort for key, sort in scope.items() if key not in gone})
            case t.Ballot(among=among):
                answers = self._candidates(among, scope) if among else NUMBER
                super()._effect(effect, scope)
                scope |= _COUNTED | {_ANSWERS: answers} | ({"winner": answers} if among else {})
            case t.Assign(target=target, value=value) if counter := self._counter(t.head(target)):
                owner = self._owner(target, counter, scope)
                self._want(
                    value,
                    speaking_of(scope, owner) if owner is not TREASURY else scope,
                    OPTION if counter.options else NUMBER,
                )
            case t.Listing(entries=entries, target=target) if counter := self._counter(t.head(target)):
                self._owner(target, counter, scope)
                self._fit(target, OPTION if counter.options else NUMBER, NUMBER)
                self._want(entries, scope, NUMBER)
            case t.Listing(target=target) if isinstance(
                self._declared.get(getattr(target, "key", "")), t.Definition
            ):
                raise BadClause("value_is_set_by_law", target.place, name=getattr(target, "text", ""))
            case t.Command(verb="acquit") if "accused" not in scope:
                raise BadClause("no_trial_here", effect.place)
            case _:
                super()._effect(effect, scope)

    def _counter(self, name: t.Name | None) -> t.Counter | None:
        declared = self._declared.get(name.key) if name else None
        return declared if isinstance(declared, t.Counter) else None

    def _owner(self, target: t.Expression, counter: t.Counter, scope: Scope) -> Sort:
        """Checks a counter that is to be changed, and returns the sort of whoever holds it."""
        if not isinstance(target, t.Of | t.Name):
            raise BadClause("fact_wanted", target.place)
        self.sort(target, scope)
        if isinstance(target, t.Of) and counter.owner == "pair" and not target.toward:
            raise BadClause("toward_whom", target.place, name=counter.name.text)
        return self.sort(target.owner, scope) if isinstance(target, t.Of) else TREASURY

    def _candidates(self, among: t.Expression, scope: Scope) -> Sort:
        parts = among.parts if isinstance(among, t.Union) else ()
        if parts and all(
            isinstance(each, t.Name) and each.key not in scope and self._is_option(each) for each in parts
        ):
            return OPTION
        return self._want(among, scope, PLAYERS)

    def _deed(self, who: t.Expression, deed: t.Deed, scope: Scope) -> None:
        for party in (who, deed.other):
            noun = t.head(party) if isinstance(party, t.Name if party is who else t.Name | t.Filter) else None
            if noun and noun.article == "any":
                raise BadClause("which_one", noun.place, kind=noun.text)
            pot = self._counter(party) if isinstance(party, t.Name) else None
            if party and pot and pot.owner == "table":
                raise BadClause("counter_is_no_purse", party.place, name=pot.name.text)
        if deed.verb == "becomes" and deed.names[0].key in v.ANY_TITLE:
            raise BadClause("not_a_title", deed.names[0].place, name=deed.names[0].text)
        if deed.verb == "is_sentenced" and "accused" not in scope:
            raise BadClause("no_trial_here", deed.place)
        if deed.amount and self.sort(who, scope) is TREASURY and "they" in t.keys_in(deed.amount.size):
            owners = [each.owner for each in deed.amount.walk() if isinstance(each, t.Of)]
            if deed.other and any(isinstance(each, t.Name) and each.key == "they" for each in owners):
                raise BadClause("say_who", deed.amount.place)
        if deed.verb not in _IN_TURNS or not deed.amount:
            return super()._deed(who, deed, scope)
        if deed.amount.unit and deed.amount.unit.key != "turn":
            raise BadClause("wrong_unit", deed.amount.unit.place, fix="turns")
        self._want(deed.amount.size, speaking_of(scope, self._want(who, scope, PLAYERS)), NUMBER)
        return None

    def _amount(self, amount: t.Amount, owner: Sort, scope: Scope) -> None:
        size = amount.size
        value = self._declared.get(size.key) if isinstance(size, t.Name) else None
        if isinstance(value, t.Definition) and value.percent:
            raise BadClause("percent_of_what", size.place)
        counter = self._counter(
            amount.unit or amount.share_of or (size if isinstance(size, t.Name) else None)
        )
        if counter and counter.owner == "pair":
            if amount.unit or not isinstance(size, t.Of):
                raise BadClause("toward_whom", amount.place, name=counter.name.text)
            raise BadClause("of_what", amount.place, name=counter.name.text)
        if isinstance(size, t.Name) and not (amount.unit or size.article) and self._is_holding(size, scope):
            raise BadClause("how_much", size.place, name=size.text)
        if counter and counter.options:
            raise BadClause("wrong_sort", amount.place, found=OPTION, wanted=NUMBER)
        super()._amount(amount, owner, scope)

    # Phrases

    def _condition(self, node: t.Condition, scope: Scope) -> None:
        super()._condition(node, scope)
        if isinstance(node, t.Is) and isinstance(node.other, t.Name) and node.other.key == "nobody":
            raise BadClause("is_nobody", node.place)
        if isinstance(node, t.About) and not node.quantifier and isinstance(holder := node.subject, t.Name):
            title = self._declared.get(holder.key)
            is_shared = isinstance(title, t.Title) and not title.unique and not holder.generic
            if is_shared and any(
                isinstance(each, t.Has) for each in (node.condition, *node.condition.children())
            ):
                readings = tuple(f"“{word} {holder.text} …”" for word in ("any", "every"))
                raise BadClause("ambiguous", holder.place, readings=readings)

    def sort(self, node: t.Expression, scope: Scope) -> Sort:
        if isinstance(node, t.Of) and node.toward:
            counter = self._counter(node.fact)
            if not counter or counter.owner != "pair":
                raise BadClause("not_of_a_pair", node.fact.place, name=node.fact.text)
            self._want(node.toward, scope, PLAYERS)
        return super().sort(node, scope)

    def _selection(self, node: t.Selection, sort: Sort, scope: Scope) -> Sort:
        if isinstance(node, t.Filter):
            scope = {key: each for key, each in scope.items() if key != t.OUTER}
            scope |= {t.OUTER: scope["they"]} if "they" in scope else {}
        return super()._selection(node, sort, scope)


def _check_rulings(clause: t.When) -> None:
    """Once a Proposal is decided, a clause can only grant or deny an appeal against its failure."""
    rulings = [each for each in clause.walk() if isinstance(each, t.Command) and each.verb in _RULINGS]
    is_appeal = clause.occasion != "accepted" and any(each.verb == "accept" for each in rulings)
    if rulings and not is_appeal:
        raise BadClause("already_decided", rulings[0].place)
