"""Checks numbers, groups and conditions."""

from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.checking.names import (
    BALLOT,
    GROUPS,
    MUDDLED,
    PURSES,
    NameChecker,
    Scope,
    speaking_of,
)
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


class PhraseChecker(NameChecker):
    def _mention(self, subject: t.Expression, scope: Scope) -> None:
        noun = subject if isinstance(subject, t.Name) and not subject.generic else None
        if not (noun and noun.key in v.THE_PLAYER) and self.sort(subject, scope) is PLAYERS:
            scope[MUDDLED] = UNKNOWN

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
                owner = self._want(subject, scope, *self._known.facts)
                held = (
                    size if not unit and isinstance(size, t.Name) and self._is_holding(size, scope) else None
                )
                self._want(None if held else size, scope, NUMBER)
                self._fact(unit or held or t.Name(size.place, "gold", "gold"), owner, scope)
            case t.Vacant(subject=subject):
                self._want(subject, scope, *GROUPS)
            case t.Says(subject=subject):
                self._want(subject, scope, *GROUPS, PROPOSAL)
            case t.Carried() if BALLOT not in scope:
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
                return self._fact(fact, self._want(owner, scope, *self._known.facts), scope)
            case t.Gathered(of=of):
                self._want(of, scope, NUMBER)
            case t.Rival(other=other):
                self._want(other, scope, NUMBER, *PURSES)
            case t.Count(group=group):
                self.sort(group, scope)
            case t.Uses(move=move, by=by):
                self._move(move)
                self._want(by, scope, PLAYERS)
            case t.Arithmetic(left=left, right=right):
                self._want(left, scope, NUMBER)
                self._want(right, scope, NUMBER)
            case t.Union(parts=parts):
                sorts = [self._want(part, scope, *GROUPS, TREASURY) for part in parts]
                for part, sort in zip(parts, sorts, strict=True):
                    self._fit(part, sort, sorts[0], UNKNOWN)
                return sorts[0]
            case t.Selection(group=group):
                return self._selection(node, self._want(group, scope, *GROUPS), scope)
        return NUMBER

    def _selection(self, node: t.Selection, sort: Sort, scope: Scope) -> Sort:
        match node:
            case t.Without(others=others):
                self._want(others, scope, sort)
            case t.Filter(condition=condition):
                self._within(condition, speaking_of(scope, sort) | {t.SUBJECT: sort})
            case t.Most(fact=fact) | t.Draw(weight=t.Name() as fact):
                self._fact(fact, sort, scope)
        return sort
