"""What a text of clauses says, with its wording taken away."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, dataclass_transform

from engine.law.language.errors import Place

# Whoever a predicate is about. No text can spell it.
SUBJECT = "#subject"
# Whoever "the other players" are other than.
SELF = "#self"

Bound: TypeAlias = Literal["at_least", "at_most", "more_than", "less_than", "exactly"]
Owner: TypeAlias = Literal["player", "clan", "table"]


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False)(cls)


class Node(_Frozen):
    place: Place

    def children(self) -> list["Node"]:
        found: list[Node] = []
        for value in vars(self).values():
            if isinstance(value, Node):
                found.append(value)
            elif type(value) is tuple:
                found += [each for each in value if isinstance(each, Node)]
        return found

    def walk(self) -> list["Node"]:
        """This node and all within it, inner before outer, in reading order.

        It does not recurse, since depth is checked only later.
        """
        found, waiting = [], [self]
        while waiting:
            found.append(node := waiting.pop())
            waiting += node.children()
        return found[::-1]


# Numbers and groups


class Expression(Node):
    pass


class Number(Expression):
    value: int


class Dice(Expression):
    count: int
    sides: int


class Name(Expression):
    """A name in a clause. `generic` tells "a player" and "the players" from "the player"."""

    key: str
    text: str
    article: str = ""
    generic: bool = False


class Citation(Expression):
    """A rule cited by its number. In a charter, an `article` is one of its own."""

    number: int
    article: bool


class Of(Expression):
    fact: Name
    owner: Expression
    possessive: bool = False


class Gathered(Expression):
    how: str
    of: Of


class Rival(Expression):
    """What must be beaten to have more, or less, than a number or than every one of a group."""

    fact: Name
    other: Expression
    least: bool


class Count(Expression):
    group: Expression


class Uses(Expression):
    move: Name
    by: Expression


class Arithmetic(Expression):
    operator: str
    left: Expression
    right: Expression


class Union(Expression):
    parts: tuple[Expression, ...]


class Selection(Expression):
    group: Expression


class Without(Selection):
    """A group except some `others`. While it is `open`, a following "and Bo" is one more of them."""

    others: Expression
    open: bool = False


class Filter(Selection):
    condition: "Condition"


class Most(Selection):
    """The `count` of a group who have the most, or least, of a fact, and all who tie with the last."""

    fact: Name
    least: bool
    count: int = 1


class First(Selection):
    """The first `count` of a group. A negative count takes them from the end."""

    count: int


class Draw(Selection):
    weight: Name | None


class Amount(Node):
    """So much of a `unit`. With none it is gold, unless the size itself names a counter."""

    size: Expression
    unit: Name | None = None

    @property
    def share_of(self) -> Name | None:
        """The fact that this is all or part of: "marks" in "their marks" and in "half their marks"."""
        size = self.size
        whole = size.right if isinstance(size, Arithmetic) and size.operator == "percent_of" else size
        return whole.fact if isinstance(whole, Of) else None


# Conditions


class Condition(Node):
    pass


class About(Condition):
    """A condition on a subject. With no `quantifier`, the subject is taken as a whole."""

    subject: Expression
    quantifier: str
    condition: Condition


class Is(Condition):
    """Whether the subject equals the other, or is among it. With `inside`, a clan stands for its members."""

    subject: Expression
    other: Expression
    inside: bool = False


class Compare(Condition):
    subject: Expression
    bound: Bound
    other: Expression


class Has(Condition):
    subject: Name
    bound: Bound
    amount: Amount


class Vacant(Condition):
    subject: Expression


class Says(Condition):
    subject: Expression
    text: str
    at_start: bool


class Carried(Condition):
    pass


class Not(Condition):
    condition: Condition


class AllOf(Condition):
    parts: tuple[Condition, ...]


class AnyOf(Condition):
    parts: tuple[Condition, ...]


# Effects


class Effect(Node):
    pass


class Deed(Node):
    verb: str
    amount: Amount | None = None
    other: Expression | None = None
    names: tuple[Name, ...] = ()


class Deeds(Effect):
    who: Expression
    deeds: tuple[Deed, ...]


class Assign(Effect):
    target: Expression
    value: Expression


class Let(Effect):
    name: Name
    value: Expression


class Listing(Effect):
    adds: bool
    entries: Expression
    target: Expression


class Ballot(Effect):
    """Asks voters for a yes or a no or, with `bounds`, for a number."""

    voters: Expression
    question: str
    threshold: Expression | None = None
    bounds: tuple[Expression, ...] = ()


class Announce(Effect):
    text: str


class Command(Effect):
    verb: str


class Block(Effect):
    effects: tuple[Effect, ...]


class Branch(Effect):
    condition: Condition
    then: Block
    otherwise: Block | None


class Loop(Effect):
    """Runs its body for each of a group. `names` are the keys that stand for each in turn."""

    group: Expression
    names: tuple[str, ...]
    body: Block


# Clauses


class Clause(Node):
    pass


class Declaration(Clause):
    name: Name


class Definition(Declaration):
    value: Expression
    whom: Expression | None


class Title(Declaration):
    unique: bool
    holders: Expression | None


class Counter(Declaration):
    owner: Owner
    start: int


class Roster(Declaration):
    owner: Owner


class Priority(Clause):
    over: tuple[Citation, ...]


class Exemption(Clause):
    who: Expression
    laws: tuple[Citation, ...]


class Victory(Clause):
    who: Expression


class When(Clause):
    occasion: str
    about: Name | None
    body: Block


class Pick(Node):
    """A choice in a move: one of a group, a number from `source` to `high`, or one of some `items`."""

    name: Name
    source: Expression | None = None
    high: Expression | None = None
    items: tuple[Name, ...] = ()


class Permission(Clause):
    """A new move. Each limit is so many times in a turn, a round or the game."""

    who: Expression
    name: Name
    any_time: bool
    limits: tuple[tuple[int, str], ...]
    picks: tuple[Pick, ...]
    conditions: tuple[Condition, ...]
    costs: tuple[Amount, ...]
    body: Block


class Barred(Node):
    """What a ban bars: an act of the procedure's, or "move" and the name of one that a law added."""

    act: str
    name: Name | None = None


class Ban(Clause):
    """Bars "the player" from some acts whenever the condition holds."""

    acts: tuple[Barred, ...]
    condition: Condition


def keys_in(*nodes: Node | None) -> frozenset[str]:
    """The keys of all the names in these nodes. An amount with no unit counts as naming gold."""
    inner = [each for node in nodes if node for each in node.walk()]
    implied = ["gold" for each in inner if isinstance(each, Amount) and not each.unit]
    return frozenset([*(each.key for each in inner if isinstance(each, Name)), *implied])


def head(group: Expression) -> Name | None:
    """The noun of a phrase: "player" in "the richest player who is a Duke"."""
    while isinstance(group, Selection):
        group = group.group
    return group if isinstance(group, Name) else group.fact if isinstance(group, Of) else None
