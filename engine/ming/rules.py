"""The numbers, cards and options that one game is played with."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from engine.values import Value

EMPEROR = 0
DIE = 6

Civil: TypeAlias = Literal["personnel", "revenue", "rites", "war", "justice", "works", "review", "xuanzheng"]
Military: TypeAlias = Literal["guard", "armies", "frontier"]
# The aides and the household, which count as one branch.
Inner: TypeAlias = Literal["tutor", "empress", "prince", "eunuchs"]
Post: TypeAlias = Literal[Civil, Military, Inner]

POSTS: tuple[Post, ...] = get_args(Post)
BRANCH: dict[str, str] = {
    post: branch
    for branch, posts in (("civil", Civil), ("military", Military), ("inner", Inner))
    for post in get_args(posts)
}

Goal: TypeAlias = Literal["second", "shadow", "dynasty"]
GOALS: tuple[Goal, ...] = get_args(Goal)

Group: TypeAlias = Literal[
    "doer", "allies", "others", "all", "civil", "military", "leader", "last", "factions", "loners"
]
# The numbers of the whole court that a card can shift for some rounds.
Rate: TypeAlias = Literal[
    "order_roll", "order_reward", "outside_duties", "memorial_fee", "garden_reward", "salary", "decay"
]

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=10_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=10_000)]
Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[a-z0-9_]{1,40}\Z")]
Few: TypeAlias = Annotated[int, Meta(ge=1, le=16)]
Face: TypeAlias = Annotated[int, Meta(ge=1, le=DIE)]


class Term(Value, frozen=True, omit_defaults=True):
    """One change that a card makes.

    Prestige and Garden visits are `who`'s. A rate is shifted for the next `rounds`.
    """

    what: Literal["prestige", "visits", "stability", Rate]
    by: Annotated[int, Meta(ge=-10_000, le=10_000)]
    who: Literal[Group, Post, None] = None
    rounds: Annotated[int, Meta(ge=0, le=16)] = 0

    def __post_init__(self) -> None:
        if (self.who is not None) != (self.what in ("prestige", "visits")):
            raise ValueError("prestige and visits are someone's, and nothing else is")
        if bool(self.rounds) != (self.what in get_args(Rate)):
            raise ValueError("a rate is shifted for some rounds, and nothing else is")


Terms: TypeAlias = Annotated[tuple[Term, ...], Meta(min_length=1, max_length=4)]


class Order(Value, frozen=True):
    id: Id
    offices: Annotated[tuple[Civil, ...], Meta(min_length=1, max_length=3)]
    success: Terms
    failure: Terms


class Subject(Value, frozen=True):
    """What an office may write to the Emperor about."""

    id: Id
    office: Post
    success: Terms


class Mark(Value, frozen=True):
    """A level of stability that brings a crisis.

    Falling to it suspends the Emperor's abilities, and may hand the ministers prestige.
    """

    stability: Amount
    rounds: Few
    windfall: Amount = 0


class Numbers(Value, frozen=True):
    """The game's numbers. `data/numbers.toml` says what each is."""

    rounds: Positive
    starting_prestige: Amount
    starting_stability: Amount
    most_stability: Positive
    decay: Amount
    salary: Amount
    orders_drawn: Few
    ministers_per_order: Few
    order_roll: Face
    order_reward: Amount
    order_stability: Amount
    order_penalty: Amount
    order_instability: Amount
    outside_duties: Amount
    memorial_fee: Amount
    advice_reward: Amount
    advice_slight: Amount
    most_slights: Amount
    heeded_above: Amount
    scorned_below: Amount
    remonstrance_reward: Amount
    remonstrance_share: Amount
    later_remonstrance_share: Amount
    later_remonstrances: Amount
    remonstrance_penalty: Amount
    impeachment_stake: Amount
    memorial_stability: Amount
    most_memorial_stability: Amount
    garden_reward: Amount
    cabinet_visits: Few
    goals: tuple[Positive, Positive, Positive]
    last_rounds: Few
    emperor_wins_above: Amount
    largest_faction: Few
    faction_divisor: Few
    behead_loss: Amount
    behead_instability: Amount
    marks: Annotated[tuple[Mark, ...], Meta(min_length=1, max_length=8)]
    bond_divisor: Few
    assassin_roll: Face
    assassin_loss: Amount
    arms_instability: Amount
    arms_loss: Amount
    raid_loss: Amount
    bonus: Amount
    bonus_rounds: Few
    forbid_cost: Amount
    restraint_loss: Amount
    close_garden_every: Few
    repairs: Annotated[tuple[Amount, ...], Meta(min_length=1, max_length=8)]
    repair_rest: Amount
    revision_loss: Amount
    revision_rounds: Few
    pool_rounds: Few
    threat_cost: Amount
    threat_instability: Amount
    redirect_every: Few
    heir_every: Few
    heir_roll: Face
    heir_income: Amount
    most_heirs: Amount
    stipend: Amount
    stipend_from: Amount
    most_pupils: Amount
    spoils: Amount
    favour: Amount
    favour_from: Amount
    brocade_from: Amount
    brocade_every: Few
    copy_rounds: Few
    most_cut: Positive
    cut_instability: Amount

    def __post_init__(self) -> None:
        if list(self.goals) != sorted(set(self.goals)):
            raise ValueError("each goal takes more prestige than the one before")


class Data(Value, frozen=True):
    numbers: Numbers
    courts: Annotated[tuple[tuple[Post, ...], ...], Meta(max_length=len(POSTS))]
    orders: Annotated[tuple[Order, ...], Meta(max_length=500)]
    subjects: Annotated[tuple[Subject, ...], Meta(max_length=500)]

    def __post_init__(self) -> None:
        ids = [*(each.id for each in self.orders), *(each.id for each in self.subjects)]
        if len(set(ids)) < len(ids):
            raise ValueError("two cards have one id")
        if len(self.orders) < self.numbers.orders_drawn * orders_a_round(self.numbers, len(POSTS)):
            raise ValueError("there are too few orders for a full court")
        if any(
            len(set(court)) < len(court) or "civil" not in map(BRANCH.get, court) for court in self.courts
        ):
            raise ValueError("a court has different offices, and a civil one among them")


def orders_a_round(numbers: Numbers, ministers: int) -> int:
    return -(-ministers // numbers.ministers_per_order)


class Rules(Value, frozen=True, dict=True, gc=True):
    """The data and options of one game. `court` is the offices that may be taken."""

    revision: int
    numbers: Numbers
    orders: tuple[Order, ...]
    subjects: tuple[Subject, ...]
    court: tuple[Post, ...]
    open_table: bool

    @cached_property
    def order(self) -> dict[str, Order]:
        return {each.id: each for each in self.orders}

    @cached_property
    def subject(self) -> dict[str, Subject]:
        return {each.id: each for each in self.subjects}

    @cached_property
    def subjects_of(self) -> dict[Post | None, list[str]]:
        return {post: [each.id for each in self.subjects if each.office == post] for post in POSTS}

    def threshold(self, goal: Goal) -> int:
        return self.numbers.goals[GOALS.index(goal)]
