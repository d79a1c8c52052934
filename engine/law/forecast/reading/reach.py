"""What a clause's numbers could come to and whether its conditions could be met, however one played.

It errs towards "it could": a phrase that it does not know may be anything.
"""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from engine.law.code import Code
from engine.law.forecast.reading.spans import ANY, FAR, Span, combine, could_compare, covering, exactly
from engine.law.forecast.reading.stakes import Stake, locals_of
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.spelling import key_of

_DEEPEST = 12
_ONE = {"they", "it", "this law", "treasury", "table", "emperor", "scribe", "author", "current player"}
_BROUGHT = {
    key_of(name): sort
    for each in (*v.OCCASIONS.values(), *v.ACTS.values())
    for name, sort in each.brings.items()
}
_SEVERAL = set(map(key_of, ("jurors", "harsh jurors", "voters", "abstainers", "ayes", "noes", "suspended")))


class Bounds(Protocol):
    """The most that the things on the table could come to."""

    code: Code
    seats: int

    def fact(self, key: str) -> Span: ...

    def is_attainable(self, title: str) -> bool: ...

    def uses(self, move: str) -> float: ...

    def adjustments(self, key: str) -> list[t.Adjustment]: ...


class Reach(NamedTuple):
    """Reads one clause within some bounds.

    `fixed` has the dice, choices and round that are taken as known, and `subject` is whatever a predicate is
    about. Unless ballots `may_pass`, none does.
    """

    bounds: Bounds
    clause: t.Clause
    fixed: Mapping[t.Node | str, Span] = {}
    may_pass: bool = True
    subject: t.Expression | None = None
    depth: int = 0

    def allows(self, stake: Stake) -> bool:
        return all(map(self._passes, stake.guards)) and (stake.who is None or self.has_anyone(stake.who))

    def _passes(self, guard: t.Node) -> bool:
        match guard:
            case t.Condition():
                return self.could_be(guard, True)
            case t.Expression():
                return self.has_anyone(guard)
            case t.Amount():
                return self.amount(guard).low <= self.bounds.fact(self.unit(guard)).high
            case t.Later(rounds=rounds):
                now, last = self.bounds.fact("round")
                return self.span(rounds).low <= last - now
        return True

    # Numbers

    def span(self, node: t.Node) -> Span:
        if node in self.fixed or self.depth > _DEEPEST:
            return self.fixed.get(node, ANY)
        match node:
            case t.Number(value=value):
                return exactly(value)
            case t.Dice(count=count, sides=sides):
                return Span(count, count * sides)
            case t.Arithmetic(operator=operator, left=left, right=right):
                return combine(operator, self.span(left), self.span(right))
            case t.Name():
                return self._named(node)
            case t.Of(fact=fact, owner=owner) | t.Gathered(how="total", of=t.Of(fact=fact, owner=owner)):
                return self._held(fact.key, owner, summed=True)
            case t.Gathered(of=t.Of(fact=fact, owner=owner)):
                return self._held(fact.key, owner, summed=False)
            case t.Rival(fact=fact, other=other):
                return covering((self.span(other), self._held(fact.key, None, summed=False)))
            case t.Uses(move=move, by=by):
                return Span(0, self.bounds.uses(move.key) * self.size(by))
            case t.Pick(source=t.Expression() as low, high=t.Expression() as high):
                return Span(self.span(low).low, self.span(high).high)
            case t.Count(group=t.Of() | t.Name() as group):
                return self.span(group)
            case t.Count(group=group) | (t.Selection() | t.Union() as group):
                return Span(0, self.size(group))
        return ANY

    def _named(self, name: t.Name) -> Span:
        key, deeper = name.key, self._replace(depth=self.depth + 1)
        if key == t.SUBJECT and self.subject:
            return deeper._replace(subject=None).span(self.subject)
        if meanings := locals_of(self.clause).get(key):
            return covering(map(deeper.span, meanings))
        declared = self.bounds.code.declared.get(key)
        if key in v.KINDS or key in _SEVERAL or (declared and isinstance(declared.clause, t.Title)):
            return Span(0, self.size(name))
        return self.fixed.get(key) or self._held(key, None, summed=False)

    def _held(self, key: str, owner: t.Expression | None, summed: bool) -> Span:
        if meanings := self.value(key):
            one = meanings
        elif key == "answer":
            asked = (each.bounds for each in self.clause.walk() if isinstance(each, t.Ballot))
            deeper = self._replace(depth=self.depth + 3)
            one = covering(deeper.span(end) if end else ANY for bounds in asked for end in bounds or (None,))
        else:
            noun = t.head(owner) if owner else None
            of_the_table = key == "gold" and noun and noun.key in ("treasury", "table", "emperor")
            one = self.bounds.fact("treasury" if of_the_table else key)
        return combine("times", one, Span(1, self.size(owner))) if owner and summed else one

    def value(self, key: str) -> Span | None:
        """The span of a named value, for whoever it is read. None if no rule defines it."""
        code, spans = self.bounds.code, []
        rivals = [each for each in code.declarations.get(key, ()) if isinstance(each.clause, t.Definition)]
        general = [each for each in rivals if not getattr(each.clause, "whom", None)]
        for each in rivals:
            ranked = sorted({each, *general}, key=lambda rival: (rival.rule, rival in general))
            if (
                isinstance(each.clause, t.Definition)
                and code.prevailing(general if each in general else ranked) == each
            ):
                spans.append(
                    Reach(self.bounds, each.clause, self.fixed, depth=self.depth + 3).span(each.clause.value)
                )
        if not spans:
            return None
        found = covering(spans)
        for change in self.bounds.adjustments(key):
            by = Reach(self.bounds, change, self.fixed, depth=self.depth + 3).span(change.by)
            changed = combine(change.operator, found, by)
            found = covering((found, changed)) if change.whom else changed
        return found

    def unit(self, amount: t.Amount) -> str:
        """The key of what an amount counts. Something chosen in the move could be gold."""
        name = amount.unit or amount.share_of or amount.size
        declared = self.bounds.code.declared.get(name.key) if isinstance(name, t.Name) else None
        if not isinstance(name, t.Name) or name.key in locals_of(self.clause):
            return "gold"
        if declared and isinstance(declared.clause, t.Counter | t.Roster):
            return name.key if amount.unit or declared.clause.owner != "table" else "gold"
        is_fact = name is amount.size and name.key in v.FACT_KEYS and not declared
        return name.key if amount.unit or is_fact else "gold"

    def amount(self, amount: t.Amount | None) -> Span:
        """How much an amount could be. "A ring" is one of them, and "all gold" is all that there could be."""
        if amount is None:
            return exactly(1)
        size = amount.size
        if not amount.unit and isinstance(size, t.Name) and size.key == self.unit(amount):
            return self.bounds.fact(size.key) if size.article == "all" else exactly(1)
        return self.span(size)

    # Groups

    def size(self, group: t.Node | None) -> float:
        """The most members that a group could have. Those who tie for the most of something count as one."""
        match group:
            case t.Most(count=count) | t.First(count=count) | t.Draw(count=count):
                return min(abs(count), self.size(group.group))
            case t.Selection(group=whole):
                return self.size(whole)
            case t.Union(parts=parts):
                return sum(map(self.size, parts))
            case t.Of(fact=fact, owner=owner) if fact.key in ("clan", "law", "member"):
                return self._held(fact.key, None, summed=False).high
            case t.Of(fact=fact, owner=owner):
                return self.bounds.seats if fact.key in self.bounds.code.declared else self.size(owner)
            case t.Name():
                return self._size_of_name(group)
        return 1

    def _size_of_name(self, name: t.Name) -> float:
        key, declared = name.key, self.bounds.code.declared.get(name.key)
        if key == t.SUBJECT:
            return self._replace(subject=None).size(self.subject)
        if meanings := locals_of(self.clause).get(key):
            return (
                max(map(self._replace(depth=self.depth + 1).size, meanings)) if self.depth < _DEEPEST else FAR
            )
        if key in _ONE or (key in _BROUGHT and key not in _SEVERAL and not name.generic):
            return 1
        if key in ("clan", "law"):
            return self.bounds.fact(f"every {key}").high
        return 1 if declared and getattr(declared.clause, "unique", False) else self.bounds.seats

    def has_anyone(self, group: t.Node) -> bool:
        match group:
            case t.Filter(group=whole, condition=condition):
                return self.has_anyone(whole) and self._replace(
                    subject=t.First(whole.place, whole, 1)
                ).could_be(condition, True)
            case t.Selection(group=whole) | t.Of(owner=whole) | t.Pick(source=t.Expression() as whole):
                return self.has_anyone(whole)
            case t.Union(parts=parts):
                return any(map(self.has_anyone, parts))
            case t.Name(key=key):
                return key in locals_of(self.clause) or self.bounds.is_attainable(key)
        return True

    # Conditions

    def could_be(self, condition: t.Condition, outcome: bool) -> bool:
        """Whether a condition could have that outcome."""
        match condition:
            case t.Not(condition=inner):
                return self.could_be(inner, not outcome)
            case t.AllOf(parts=parts) | t.AnyOf(parts=parts):
                needs = all if isinstance(condition, t.AllOf) == outcome else any
                return needs(self.could_be(each, outcome) for each in parts)
            case t.About(subject=subject, quantifier="", condition=inner):
                is_number = isinstance(subject, t.Arithmetic | t.Dice | t.Name) and self.has_anyone(subject)
                return (not outcome and not is_number) or self._replace(subject=subject).could_be(
                    inner, outcome
                )
            case t.About(subject=subject, quantifier="any", condition=inner) if outcome:
                one = t.First(subject.place, subject, 1)
                return self.has_anyone(subject) and self._replace(subject=one).could_be(inner, True)
            case t.Is(subject=subject, other=t.Number() | t.Arithmetic() as other):
                return could_compare(self.span(subject), "exactly", self.span(other), outcome)
            case t.Is(other=other):
                return not outcome or self.has_anyone(other)
            case t.Compare(subject=subject, bound=bound, other=other):
                return could_compare(self.span(subject), bound, self.span(other), outcome)
            case t.Has(bound=bound, amount=amount):
                held = self._held(self.unit(amount), self.subject, summed=True)
                return could_compare(held, bound, self.amount(amount), outcome)
            case t.Carried():
                return self.may_pass or not outcome
        return True
