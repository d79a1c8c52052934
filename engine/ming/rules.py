"""The numbers, cards and options that one game is played with."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta
from msgspec.structs import replace

from engine.errors import BadData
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

# A dealt court has these offices only together with the others named.
NEEDS: dict[Post, tuple[Post, ...]] = {
    "guard": ("war",),
    "armies": ("war",),
    "frontier": ("war", "revenue"),
    "prince": ("eunuchs",),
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
Name: TypeAlias = Annotated[str, Meta(max_length=40)]
Flavour: TypeAlias = Annotated[str, Meta(max_length=160)]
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
            raise BadData("effect_who")
        if bool(self.rounds) != (self.what in get_args(Rate)):
            raise BadData("effect_rounds")


Terms: TypeAlias = Annotated[tuple[Term, ...], Meta(min_length=1, max_length=4)]


class Order(Value, frozen=True, omit_defaults=True):
    id: Id
    offices: Annotated[tuple[Civil, ...], Meta(min_length=1, max_length=3)]
    success: Terms
    failure: Terms
    name: Name = ""
    text: Flavour = ""

    def __post_init__(self) -> None:
        if len(set(self.offices)) < len(self.offices):
            raise BadData("office_twice")


class Subject(Value, frozen=True, omit_defaults=True):
    """What an office may write to the Emperor about."""

    id: Id
    office: Post
    success: Terms
    name: Name = ""
    text: Flavour = ""


class Trouble(Value, frozen=True, omit_defaults=True):
    """A war, a flood or a rising. It breaks out when its `order` fails or is passed over.

    It does its `harm` each round, until that order succeeds or a memorial on one of its `subjects` does.
    """

    id: Id
    order: Id
    harm: Terms
    subjects: Annotated[tuple[Id, ...], Meta(max_length=4)] = ()
    name: Name = ""
    text: Flavour = ""

    def __post_init__(self) -> None:
        if any(each.what not in ("prestige", "stability") for each in self.harm):
            raise BadData("trouble_harm")
        if any(each.who in ("doer", "allies", "others") for each in self.harm):
            raise BadData("trouble_doer")


class Mark(Value, frozen=True):
    """A level of stability that brings a crisis.

    Falling to it suspends the Emperor's abilities, and may hand the ministers prestige.
    """

    stability: Amount
    rounds: Few
    windfall: Amount = 0


class Numbers(Value, frozen=True, kw_only=True):
    """The game's numbers. `data/numbers.toml` says what each is.

    A number that older records lack has the default with which those games are played.
    """

    rounds: Positive = 11  # the default of the option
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
    improper_roll: Annotated[int, Meta(ge=0, le=DIE)] = 0
    outside_duties: Amount
    vacant_task: Amount = 0
    fewest_votes: Few = 1
    memorial_fee: Amount
    advice_reward: Amount
    advice_slight: Amount
    most_slights: Amount
    heeded_above: Amount
    scorned_below: Amount
    remonstrance_reward: Amount = 0  # the author's, before revision 3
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
    postal_prestige: Amount | None = None
    postal_last_rounds: Few | None = None
    emperor_wins_above: Amount
    restoration: Amount = 0
    claim_instability: Amount = 0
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
    great_court: Amount = 0
    great_court_salaries: Annotated[tuple[tuple[Post, Amount], ...], Meta(max_length=len(POSTS))] = ()

    def __post_init__(self) -> None:
        if list(self.goals) != sorted(set(self.goals)):
            raise BadData("goals_out_of_order")

    def for_postal_game(self) -> "Numbers":
        start = self.starting_prestige if self.postal_prestige is None else self.postal_prestige
        return replace(self, starting_prestige=start, last_rounds=self.postal_last_rounds or self.last_rounds)


class Data(Value, frozen=True):
    numbers: Numbers
    courts: Annotated[tuple[tuple[Post, ...], ...], Meta(max_length=100)]
    orders: Annotated[tuple[Order, ...], Meta(max_length=500)]
    subjects: Annotated[tuple[Subject, ...], Meta(max_length=500)]
    troubles: Annotated[tuple[Trouble, ...], Meta(max_length=8)] = ()

    def __post_init__(self) -> None:
        ids = [each.id for cards in (self.orders, self.subjects, self.troubles) for each in cards]
        if repeated := next((id for id in ids if ids.count(id) > 1), None):
            raise BadData("shared_id", found=repeated)
        least = self.numbers.orders_drawn * orders_a_round(self.numbers, len(POSTS)) + len(self.troubles)
        if len(self.orders) < least:
            raise BadData("too_few_orders", least=least)
        for court in self.courts:
            _check_court(court)
        for trouble in self.troubles:
            self._check_trouble(trouble)

    def _check_trouble(self, trouble: Trouble) -> None:
        if trouble.order not in [each.id for each in self.orders]:
            raise BadData("trouble_order", trouble=trouble.id)
        if [each.order for each in self.troubles].count(trouble.order) > 1:
            raise BadData("shared_order", order=trouble.order)
        if not set(trouble.subjects) <= {each.id for each in self.subjects}:
            raise BadData("trouble_subject", trouble=trouble.id)


def _check_court(court: tuple[Post, ...]) -> None:
    listed = ", ".join(court)
    if len(set(court)) < len(court) or "civil" not in map(BRANCH.get, court):
        raise BadData("unsound_court", court=listed)
    for post in court:
        if missing := [each for each in NEEDS.get(post, ()) if each not in court]:
            raise BadData("court_lacks", court=listed, needed=missing[0], office=post)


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
    troubles: tuple[Trouble, ...] = ()
    show_of_hands: bool = False
    postal: bool = False

    @property
    def is_revised(self) -> bool:
        """Whether the game has the rules of revision 3 that no number expresses.

        The Emperor may name anyone, a memorial on him pays everyone alike, and every court has the Crown
        Prince's Order.
        """
        return self.revision >= 3

    @property
    def asks_together(self) -> bool:
        """Whether a phase's orders, disputes, open memorials and reactions are each one question."""
        return self.revision >= 3

    @property
    def seals_in_audience(self) -> bool:
        return self.postal and not self.open_table

    @cached_property
    def card(self) -> dict[str, Order | Subject | Trouble]:
        return {**self.order, **self.subject, **self.trouble}

    @cached_property
    def trouble(self) -> dict[str, Trouble]:
        return {each.id: each for each in self.troubles}

    @cached_property
    def trouble_of(self) -> dict[str, Trouble]:
        """The troubles by their orders."""
        return {each.order: each for each in self.troubles}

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
