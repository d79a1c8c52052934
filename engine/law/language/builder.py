"""Turns each rule of the grammar into nodes of the tree, as the parser completes it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from lark import Token, Transformer, v_args

from engine.law import limits
from engine.law.language import tree as t
from engine.law.language.errors import BadClause, Place
from engine.law.language.spelling import fold, key_of
from engine.law.language.words import Word, bounded, number_in

_OWNERS: dict[str, t.Owner] = {
    "player": "player",
    "subject": "player",
    "member": "player",
    "clan": "clan",
    "table": "table",
    "treasury": "table",
}


class _Several(t.Node):
    """Acts, amounts or deeds, on their way to the node that will hold them."""

    parts: tuple[Any, ...]


def _with_place(build: Callable[..., object], rule: str, children: list[Any], meta: object) -> object:
    parts = [child.value if isinstance(child, Token) else child for child in children]
    places = [part.place for part in parts if hasattr(part, "place")] or [Place(0, 0)]
    return build(Place(places[0].start, places[-1].end), *parts)


def _own(place: Place, key: str, generic: bool = False) -> t.Name:
    """A name that the text implies."""
    return t.Name(place, key, key, generic=generic)


def _every(group: t.Expression) -> t.Expression:
    """Makes a group's noun mean all of its kind: "the richest player" is the richest of all players."""
    if isinstance(group, t.Name):
        return replace(group, generic=True)
    inner: t.Expression = group
    chain: list[t.Selection] = []
    while isinstance(inner, t.Selection):
        chain.append(inner)
        inner = inner.group
    inner = replace(inner, generic=True) if isinstance(inner, t.Name) else inner
    for each in reversed(chain):
        inner = replace(each, group=inner)
    return inner


def _citations(group: t.Expression) -> tuple[t.Citation, ...]:
    parts = group.parts if isinstance(group, t.Union) else (group,)
    for part in parts:
        if not isinstance(part, t.Citation):
            raise BadClause("law_number_wanted", part.place)
    return cast(tuple[t.Citation, ...], parts)


def _owner(owner: t.Expression) -> t.Owner:
    if not (isinstance(owner, t.Name) and owner.key in _OWNERS):
        raise BadClause("owner_wanted", owner.place, fix="every player")
    return _OWNERS[owner.key]


def _denied(word: Word, condition: t.Condition) -> t.Condition:
    return t.Not(condition.place, condition) if "NOT" in word.terminal else condition


def _bound(word: Word) -> t.Bound:
    return cast(
        t.Bound, {"OR_MORE": "at_least", "OR_LESS": "at_most"}.get(word.terminal, word.terminal.lower())
    )


def _is_multiple(place: Place, divisor: t.Expression) -> t.Condition:
    rest = t.Arithmetic(place, "modulo", _own(place, t.SUBJECT), divisor)
    return t.Compare(place, rest, "exactly", t.Number(place, 0))


def _except_too(group: t.Expression, other: t.Expression) -> t.Expression | None:
    """Adds to a group's exception, so that "every player except Ann and Bo" leaves out both.

    Returns None if the group ends in no exception.
    """
    chain: list[t.Selection] = []
    while isinstance(group, t.Selection) and not isinstance(group, t.Without | t.Filter):
        chain.append(group)
        group = group.group
    if not (isinstance(group, t.Without) and group.open):
        return None
    group = replace(group, others=_union(group.others.place, group.others, other))
    for each in reversed(chain):
        group = replace(each, group=group)
    return group


def _union(place: Place, left: t.Expression, right: t.Expression) -> t.Union:
    return t.Union(place, (*(left.parts if isinstance(left, t.Union) else (left,)), right))


@v_args(wrapper=_with_place)
class Builder(Transformer[Token, tuple[t.Clause, ...]]):
    def start(self, place: Place, *parts: Any) -> tuple[t.Clause, ...]:
        pairs = zip(parts[::2], parts[1::2], strict=True)
        return tuple(replace(clause, place=Place(clause.place.start, end.place.end)) for clause, end in pairs)

    def first(self, place: Place, part: object) -> object:
        return part

    def second(self, place: Place, _: Word, part: object, *rest: Word) -> object:
        return part

    # Clauses

    def definition(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, __: Word, whom: t.Expression | None
    ) -> t.Node:
        return t.Definition(place, name, value, whom)

    def definition_with_unit(
        self, place: Place, name: t.Name, _: Word, value: t.Expression, *rest: Any
    ) -> t.Node:
        return t.Definition(place, name, value, rest[-1])

    def title(self, place: Place, name: t.Name, kind: Word, _: Word, holders: t.Expression | None) -> t.Node:
        return t.Title(place, name, kind.terminal == "IS_OFFICE", holders)

    def counter(
        self, place: Place, owner: t.Expression, _: Word, name: t.Name, start: t.Number | None
    ) -> t.Node:
        return t.Counter(place, name, _owner(owner), start.value if start else 0)

    def starting(self, place: Place, *words: Word) -> t.Node:
        return t.Number(place, number_in(words[-1]))

    def list_(self, place: Place, owner: t.Expression, _: Word, name: t.Name) -> t.Node:
        return t.Roster(place, name, _owner(owner))

    def priority(self, place: Place, name: t.Name, _: Word, over: t.Expression) -> t.Node:
        if name.key != "this law":
            raise BadClause("own_priority_only", name.place, fix="This law")
        return t.Priority(place, _citations(over))

    def exemption(self, place: Place, who: t.Expression, _: Word, laws: t.Expression) -> t.Node:
        return t.Exemption(place, who, _citations(laws))

    def victory(self, place: Place, who: t.Expression, _: Word) -> t.Node:
        return t.Victory(place, who)

    def when(self, place: Place, _: Word, occasion: t.Barred, __: Word, body: t.Block) -> t.Node:
        return t.When(place, occasion.act, occasion.name, body)

    def occasion(self, place: Place, word: Word, name: t.Name | None = None, _: Word | None = None) -> t.Node:
        return t.Barred(place, word.value, name)

    def permission(self, place: Place, who: t.Expression, _: Word, name: t.Name, *rest: Any) -> t.Node:
        *terms, _, body = rest
        words = [term for term in terms if isinstance(term, Word)]
        picks = tuple(term for term in terms if isinstance(term, t.Pick))
        if len(picks) > limits.MOST_CHOICES:
            raise BadClause("too_many_choices", picks[-1].place, most=limits.MOST_CHOICES)
        return t.Permission(
            place,
            who,
            name,
            any(word.terminal == "ANY_TIME" for word in words),
            tuple((number_in(w), fold(w.value).split()[-1]) for w in words if w.terminal == "LIMIT"),
            picks,
            tuple(term for term in terms if isinstance(term, t.Condition)),
            tuple(cost for term in terms if isinstance(term, _Several) for cost in term.parts),
            body,
        )

    def pick(self, place: Place, _: Word, name: t.Name, __: Word, source: t.Expression, *rest: Any) -> t.Node:
        return t.Pick(place, name, source, rest[-1])

    def pick_item(self, place: Place, _: Word, name: t.Name, *rest: Any) -> t.Node:
        return t.Pick(place, name, items=rest[1::2])

    def ban(self, place: Place, opening: Word | None, who: t.Expression, *rest: Any) -> t.Node:
        _, acts, _, proviso = rest
        if opening and opening.terminal == "ONLY" and proviso:
            raise BadClause("only_with_a_condition", proviso.place)
        whom: list[t.Condition] = [t.Is(who.place, _own(who.place, "player"), _every(who))]
        if opening and opening.terminal == "NO" and isinstance(who, t.Name) and who.key == "player":
            # "Nobody" takes in the Emperor, whom "every player" leaves out.
            whom = []
        both = t.AllOf(place, (*whom, *([proviso] if proviso else [])))
        return t.Ban(
            place, acts.parts, t.Not(place, both) if opening and opening.terminal == "ONLY" else both
        )

    def acts(self, place: Place, act: t.Barred) -> t.Node:
        return _Several(place, (act,))

    def more_acts(self, place: Place, earlier: _Several, _: Word, act: t.Barred) -> t.Node:
        # "May not become a Baron, a Count or a Duke."
        if (
            earlier.parts[-1].act == "become"
            and act.name
            and fold(act.name.text).startswith(("a ", "an ", "the "))
        ):
            act = replace(act, act="become")
        return _Several(place, (*earlier.parts, act))

    def act(self, place: Place, word: Word | t.Name, name: t.Name | None = None) -> t.Node:
        return (
            t.Barred(place, "move", word) if isinstance(word, t.Name) else t.Barred(place, word.value, name)
        )

    # Effects

    def effects(self, place: Place, run: t.Block) -> t.Node:
        return run

    def joined(self, place: Place, earlier: t.Block, _: Word, run: t.Block) -> t.Node:
        return t.Block(place, (*earlier.effects, *run.effects))

    def run(self, place: Place, effect: t.Effect) -> t.Node:
        return t.Block(place, (effect,))

    def longer(self, place: Place, earlier: t.Block, _: Word, effect: t.Effect) -> t.Node:
        return t.Block(place, (*earlier.effects, effect))

    def block(self, place: Place, _: Word, effects: t.Block, __: Word) -> t.Node:
        return replace(effects, place=place)

    def qualified(self, place: Place, effect: t.Effect, proviso: t.Condition) -> t.Node:
        if isinstance(effect, t.Deeds) and not t.keys_in(proviso).isdisjoint(("they", "it")):
            # "Every player gains 1 if they are poor" asks it of each.
            return t.Deeds(place, t.Filter(effect.who.place, effect.who, proviso), effect.deeds)
        return t.Branch(place, proviso, t.Block(effect.place, (effect,)), None)

    def branch(self, place: Place, proviso: t.Condition, _: Word, then: t.Block, *rest: Any) -> t.Node:
        return t.Branch(place, proviso, then, rest[-1])

    def loop(
        self, place: Place, _: Word, group: t.Expression, __: Word, called: t.Name | None, *rest: Any
    ) -> t.Node:
        noun = t.head(group)
        # In "for each other player", "the player" is still the one who is left out.
        others = any(isinstance(each, t.Without) for each in (group, getattr(group, "group", None)))
        own = called or (
            noun if noun and noun.key in ("player", "member", "clan", "law") and not others else None
        )
        return t.Loop(place, _every(group), ("they", *([own.key] if own else [])), rest[-1])

    def deeds(self, place: Place, who: t.Expression, *rest: Any) -> t.Node:
        deeds = (each.parts if isinstance(each, _Several) else (each,) for each in rest[::2])
        return t.Deeds(place, who, tuple(deed for some in deeds for deed in some))

    def sum_deed(
        self,
        place: Place,
        verb: Word,
        amounts: _Several,
        _: Word | None = None,
        other: t.Expression | None = None,
    ) -> t.Node:
        return _Several(
            place, tuple(t.Deed(place, verb.terminal.lower(), each, other) for each in amounts.parts)
        )

    def name_deed(self, place: Place, verb: Word, *names: Any) -> t.Node:
        return t.Deed(place, verb.terminal.lower(), names=names[::2])

    def clan_deed(self, place: Place, verb: Word, clan: t.Expression) -> t.Node:
        return t.Deed(place, verb.terminal.lower(), other=clan)

    def bare_deed(self, place: Place, verb: Word) -> t.Node:
        return t.Deed(place, verb.terminal.lower())

    def assignment(
        self, place: Place, _: Word, target: t.Expression, __: Word, value: t.Expression
    ) -> t.Node:
        return t.Assign(place, target, value)

    def naming(self, place: Place, _: Word, name: t.Name, __: Word, value: t.Expression) -> t.Node:
        return t.Let(place, name, value)

    def roll(self, place: Place, verb: Word, dice: Word) -> t.Node:
        return t.Let(place, _own(verb.place, "roll"), _dice(dice))

    def listing(
        self, place: Place, verb: Word, entries: t.Expression, _: Word, target: t.Expression
    ) -> t.Node:
        return t.Listing(place, verb.terminal == "ADD", entries, target)

    def ballot(self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any) -> t.Node:
        return t.Ballot(place, voters, question.value, rest[-1])

    def number_ballot(
        self, place: Place, _: Word, voters: t.Expression, question: Word, *rest: Any
    ) -> t.Node:
        return t.Ballot(place, voters, question.value, bounds=(rest[-3], rest[-1]))

    def announcement(self, place: Place, _: Word, text: Word) -> t.Node:
        return t.Announce(place, text.value)

    def command(self, place: Place, verb: Word) -> t.Node:
        return t.Command(place, verb.terminal.lower())

    def prices(self, place: Place, *parts: Any) -> t.Node:
        return _Several(place, parts[::2])

    def price(
        self, place: Place, amount: t.Amount, _: Word | None, __: Word | None, group: t.Expression | None
    ) -> t.Node:
        if group is None:
            return amount
        return t.Amount(
            place, t.Arithmetic(place, "times", amount.size, t.Count(place, _every(group))), amount.unit
        )

    def amount(self, place: Place, size: t.Expression, *rest: Any) -> t.Node:
        return t.Amount(place, size, rest[-1] if rest else None)

    # Conditions

    def proviso(self, place: Place, word: Word, condition: t.Condition) -> t.Node:
        return t.Not(place, condition) if word.terminal == "UNLESS" else replace(condition, place=place)

    def either(self, place: Place, left: t.Condition, _: Word, right: t.Condition) -> t.Node:
        return t.AnyOf(place, (*(left.parts if isinstance(left, t.AnyOf) else (left,)), right))

    def all_of(self, place: Place, left: t.Condition, _: Word, right: t.Condition) -> t.Node:
        return t.AllOf(place, (*(left.parts if isinstance(left, t.AllOf) else (left,)), right))

    def about(self, place: Place, no: Word | None, subject: t.Expression, condition: t.Condition) -> t.Node:
        if no:
            return t.Not(place, t.About(place, _every(subject), "any", condition))
        noun = t.head(subject)
        quantifier = {"any": "any", "every": "every", "all": "every"}.get(noun.article if noun else "", "")
        # Those who tie as the richest are each as rich, and are not added up.
        return t.About(place, subject, "any" if isinstance(subject, t.Most) else quantifier, condition)

    def negation(self, place: Place, _: Word, condition: t.Condition) -> t.Node:
        return t.Not(place, condition)

    def result(self, place: Place, word: Word) -> t.Node:
        return t.Carried(place) if word.terminal == "CARRIED" else t.Not(place, t.Carried(place))

    def identity(self, place: Place, verb: Word, *rest: Any) -> t.Node:
        tests = tuple(
            t.Is(place, _own(place, t.SUBJECT), each, verb.terminal.endswith("_IN")) for each in rest[::2]
        )
        return _denied(verb, t.AnyOf(place, tests) if len(tests) > 1 else tests[0])

    def comparison(self, place: Place, verb: Word, bound: Word, amount: t.Amount) -> t.Node:
        return _denied(verb, t.Compare(place, _own(place, t.SUBJECT), _bound(bound), amount.size))

    def or_beyond(self, place: Place, _: Word, other: t.Expression, bound: Word) -> t.Node:
        return t.Compare(place, _own(place, t.SUBJECT), _bound(bound), other)

    def quantity(self, place: Place, before: Word | None, amount: t.Amount, after: Word | None) -> t.Node:
        """Builds a test of how much is held. To have 5 is to have at least 5, but 0 means none."""
        is_none = isinstance(amount.size, t.Number) and not amount.size.value
        bound = _bound(word) if (word := before or after) else "exactly" if is_none else "at_least"
        return t.Has(place, _own(place, t.SUBJECT), bound, amount)

    def holding(self, place: Place, verb: Word, *rest: Any) -> t.Node:
        return _denied(verb, t.AllOf(place, rest[::2]) if len(rest) > 1 else replace(rest[0], place=place))

    def leading(self, place: Place, verb: Word, fact: t.Name) -> t.Node:
        leaders = t.Most(place, _own(place, "player", generic=True), fact, verb.terminal == "HAS_LEAST")
        return t.Is(place, _own(place, t.SUBJECT), leaders)

    def parity(self, place: Place, verb: Word) -> t.Node:
        even = _is_multiple(place, t.Number(place, 2))
        return even if verb.terminal == "IS_EVEN" else t.Not(place, even)

    def lacking(self, place: Place, _: Word, __: Word, name: t.Name) -> t.Node:
        return t.Has(place, _own(place, t.SUBJECT), "exactly", t.Amount(place, t.Number(place, 0), name))

    def outdoing(
        self, place: Place, _: Word, way: Word, name: t.Name, __: Word, other: t.Expression
    ) -> t.Node:
        bound: t.Bound = "more_than" if way.terminal == "MORE" else "less_than"
        if isinstance(other, t.Without) and isinstance(other.others, t.Name) and other.others.key == t.SELF:
            other = replace(other, others=_own(other.place, t.SUBJECT))
        theirs = t.Rival(other.place, name, other, way.terminal == "LESS")
        return t.Has(place, _own(place, t.SUBJECT), bound, t.Amount(place, theirs, name))

    def multiple(self, place: Place, _: Word, divisor: t.Expression) -> t.Node:
        return _is_multiple(place, divisor)

    def vacancy(self, place: Place, word: Word) -> t.Node:
        vacant = t.Vacant(place, _own(place, t.SUBJECT))
        return vacant if word.terminal == "IS_VACANT" else t.Not(place, vacant)

    def saying(self, place: Place, verb: Word, text: Word) -> t.Node:
        return t.Says(place, _own(place, t.SUBJECT), fold(text.value), verb.terminal == "STARTS_WITH")

    # Numbers and groups

    def union(self, place: Place, left: t.Expression, _: Word, right: t.Expression) -> t.Node:
        return _except_too(left, right) or _union(place, left, right)

    def arithmetic(self, place: Place, left: t.Expression, word: Word, right: t.Expression) -> t.Node:
        return t.Arithmetic(place, word.terminal.lower(), left, right)

    def scaled(self, place: Place, word: Word, size: t.Expression) -> t.Node:
        share = {"HALF": 50, "TWICE": 200, "MINUS": -100}[word.terminal]
        return t.Arithmetic(place, "percent_of", t.Number(word.place, share), size)

    def paired(self, place: Place, word: Word, left: t.Expression, _: Word, right: t.Expression) -> t.Node:
        return t.Arithmetic(place, word.terminal.lower(), left, right)

    def count(self, place: Place, _: Word, group: t.Expression) -> t.Node:
        return t.Count(place, group)

    def gathered(self, place: Place, word: Word, of: t.Expression) -> t.Node:
        if isinstance(of, t.Name):
            of = t.Of(of.place, of, _own(of.place, "player", generic=True))
        if not isinstance(of, t.Of):
            raise BadClause("fact_wanted", of.place, fix="gold of the players")
        return t.Gathered(place, word.terminal.lower(), of)

    def of(self, place: Place, fact: t.Name, _: Word, owner: t.Expression) -> t.Node:
        # "The members of the clan who vote" narrows the members, since there is only one clan.
        if isinstance(owner, t.Selection) and isinstance(one := owner.group, t.Name) and not one.generic:
            return replace(owner, place=place, group=t.Of(Place(place.start, one.place.end), fact, one))
        return t.Of(place, fact, owner)

    def possessive(self, place: Place, owner: t.Expression, _: Word, fact: t.Name) -> t.Node:
        return t.Of(place, fact, owner, possessive=True)

    def selected(self, place: Place, word: Word, of: Word | None, group: t.Expression, *rest: Any) -> t.Node:
        return _selected(place, word, 1, of, group, rest[-1] if rest else None)

    def several(self, place: Place, word: Word, count: Word, of: Word | None, group: t.Expression) -> t.Node:
        return _selected(place, word, number_in(count), of, group, None)

    def uses(self, place: Place, _: Word, move: t.Name, __: Word | None, by: t.Expression | None) -> t.Node:
        everyone = t.Union(place, (_own(place, "player", generic=True), _own(place, "emperor")))
        return t.Uses(place, move, by or everyone)

    def who(self, place: Place, group: t.Expression, _: Word, condition: t.Condition) -> t.Node:
        return t.Filter(place, group, condition)

    def whose(
        self, place: Place, group: t.Expression, _: Word, fact: t.Name, condition: t.Condition
    ) -> t.Node:
        theirs = t.Of(fact.place, fact, _own(fact.place, "they"))
        return t.Filter(place, group, t.About(place, theirs, "", condition))

    def most(self, place: Place, group: t.Expression, word: Word, fact: t.Name) -> t.Node:
        return t.Most(place, _every(group), fact, word.terminal == "WITH_LEAST")

    def without(self, place: Place, group: t.Expression, _: Word, others: t.Expression) -> t.Node:
        return t.Without(place, group, others, open=True)

    def bracketed(self, place: Place, _: Word, inner: t.Expression, __: Word) -> t.Node:
        closed: dict[str, Any] = {name: False for name in ("possessive", "open") if hasattr(inner, name)}
        return replace(inner, place=place, **closed)

    def number(self, place: Place, word: Word, _: Word | None) -> t.Node:
        return t.Number(word.place, number_in(word))

    def dice(self, place: Place, word: Word) -> t.Node:
        return _dice(word)

    def law(self, place: Place, word: Word) -> t.Node:
        return t.Citation(place, number_in(word), fold(word.value).startswith("article"))

    def name(self, place: Place, word: Word) -> t.Node:
        key = key_of(word.value)
        if not 0 < len(key) <= limits.LONGEST_NAME or key.startswith("#"):
            raise BadClause("bad_name", place, most=limits.LONGEST_NAME)
        generic = word.article in ("any", "every", "all") or (
            fold(word.value).endswith("s") and key[-1] != "s"
        )
        return t.Name(place, key, word.value, word.article, generic)


def _dice(word: Word) -> t.Dice:
    count, sides = (bounded(digits or "1", word.place) for digits in fold(word.value).split("d"))
    if not (1 <= count <= limits.MOST_DICE and 2 <= sides <= limits.MOST_SIDES):
        raise BadClause("bad_dice", word.place, dice=limits.MOST_DICE, sides=limits.MOST_SIDES)
    return t.Dice(word.place, count, sides)


def _selected(
    place: Place, word: Word, count: int, of: Word | None, group: t.Expression, weight: t.Name | None
) -> t.Expression:
    # "The richest player's gold" is the gold of the richest player.
    facts = []
    while isinstance(group, t.Of) and group.possessive and not of:
        facts.append(group.fact)
        group = group.owner
    group = _every(group)
    chosen: t.Expression
    match word.terminal:
        case "RICHEST" | "POOREST":
            chosen = t.Most(place, group, _own(word.place, "gold"), word.terminal == "POOREST", count)
        case "OTHER":
            chosen = t.Without(place, group, _own(word.place, t.SELF))
        case "FIRST" if isinstance(group, t.Most) and count > 1:
            chosen = t.First(place, replace(group, count=count), count)
        case "RANDOM":
            chosen = t.Draw(place, group, weight)
        case _:
            chosen = t.First(place, group, count if word.terminal == "FIRST" else -count)
    for fact in reversed(facts):
        chosen = t.Of(place, fact, chosen)
    return chosen
