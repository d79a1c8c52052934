"""What a text of clauses says, with its wording taken away."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, dataclass_transform

from engine.law.language.errors import Place

# Whoever a predicate is about. No text can spell it.
SUBJECT = "#subject"
# Whoever "the other players" are other than.
SELF = "#self"
# Whoever "they" were outside the nearest `Filter`: "them" in "for each player who has more gold than them".
OUTER = "#outer"

Bound: TypeAlias = Literal["at_least", "at_most", "more_than", "less_than", "exactly"]
Owner: TypeAlias = Literal["player", "clan", "table", "law", "pair"]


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
    """A fact of its owner. A pair's counter is held `toward` others: "the player's debt toward the rival".

    With several others, or with none named, it is read as the sum over them.
    """

    fact: Name
    owner: Expression
    possessive: bool = False
    toward: Expression | None = None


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
    """So many of a group, drawn by lot and none twice: "3 random players weighted by gold"."""

    weight: Name | None
    count: int = 1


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
    """What happens to each of a group. Its `verb` is one of `vocabulary.VERBS`."""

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
    """Asks voters for a yes or a no, for a number within `bounds`, or for one `among` some things.

    The ayes must exceed the threshold ("needing more than 50 percent") or, if it is `inclusive`, reach it
    ("needing at least 75 percent"). `among` is a group of players or a union of options ("among red, green
    or blue"). Each voter's `answer` is then one of them, and "the winner" is the one with the most votes,
    or the first of those that tie.
    """

    voters: Expression
    question: str
    threshold: Expression | None = None
    bounds: tuple[Expression, ...] = ()
    inclusive: bool = False
    among: Expression | None = None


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


class Later(Effect):
    """Runs its body at the end of a later round, with the names that it has now: "in 3 rounds, (…)".

    In round 2, "in 3 rounds" is the end of round 5. Nothing runs if its rule has changed by then.
    """

    rounds: Expression
    body: Block


# Clauses


class Clause(Node):
    pass


class Declaration(Clause):
    name: Name


class Definition(Declaration):
    value: Expression
    whom: Expression | None
    percent: bool = False


class Title(Declaration):
    unique: bool
    holders: Expression | None


class Counter(Declaration):
    """A number that each owner holds: "Every player has a counter called karma, which may go negative".

    A `signed` one may go below zero. A law's is the Proposal's too, which hands it on when it is enacted.
    A pair's is held by each player toward each other ("Every player has a counter called debt toward each
    other player") or, if it is `mutual`, by both as one ("Every pair of players has a counter called trust").
    One with `options` holds one of them, or 0 for none, and starts at `start`: "Every player has a choice
    called faction among red, green or blue".
    """

    owner: Owner
    start: int
    signed: bool = False
    mutual: bool = False
    options: tuple[Name, ...] = ()


class Roster(Declaration):
    owner: Owner


class Adjustment(Clause):
    """Alters a number that some rule defines: "The stipend is increased by 1 for Dukes".

    Whichever definition prevails, each adjustment then applies its `operator` (plus, minus, times or
    divided_by), in the order of the Law. A generic name ("every price") stands for each value whose name
    ends in it, and "every value" for all but those that the procedure reads.
    """

    name: Name
    operator: str
    by: Expression
    whom: Expression | None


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
    """A choice in a move: one of a group, a number from `source` to `high`, or one of some `items`.

    An item is gold, a counter, or else an option: a name that stands only for itself.
    """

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


def options_in(*nodes: Node) -> list[Name]:
    """The names that these nodes offer a choice among. Those that nothing else declares are options."""
    found: list[Name] = []
    for each in (inner for node in nodes for inner in node.walk()):
        if isinstance(each, Counter):
            found += each.options
        elif isinstance(each, Pick):
            found += each.items
        elif isinstance(each, Ballot) and isinstance(each.among, Union):
            found += [part for part in each.among.parts if isinstance(part, Name)]
    return found


def head(group: Expression) -> Name | None:
    """The noun of a phrase: "player" in "the richest player who is a Duke"."""
    while isinstance(group, Selection):
        group = group.group
    return group if isinstance(group, Name) else group.fact if isinstance(group, Of) else None
