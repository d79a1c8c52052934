"""Everything on the table."""

from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.doges.rules import Effect, Rules
from engine.values import Value

Phase: TypeAlias = Literal[
    "upkeep", "buying", "proposals", "bidding", "corruption", "defamation", "enactment", "obedience",
    "discard", "river", "over",
]  # fmt: skip
Feeling: TypeAlias = Literal["trust", "untested", "doubt", "grudge"]
Deed: TypeAlias = Literal["back", "shun", "corrupt", "defame", "aim"]


class Seat(Value, frozen=True):
    wary: int
    moons: int  # half-moons granted this round
    spent: int = 0  # of those, the ones spent on errands
    doges: int = 0
    seals: int = 0
    wedges: int = 0
    hand: tuple[str, ...] = ()
    scholar: bool = False
    # Of its cards that have taken effect: how many did as it announced, and how many did not.
    truths: int = 0
    lies: int = 0
    record: tuple[bool, ...] = ()  # the same cards in order, with True for a truth
    grudges: tuple[int, ...] = ()  # those who lied to it, once for each truth that they still owe it

    @property
    def present(self) -> bool:
        return self.spent < self.moons


class Slot(Value, frozen=True):
    card: str | None = None
    blocked: bool = False


class Proposal(Value, frozen=True):
    """A card on the table. `token` stands for the effect that its author really chose."""

    author: int
    card: str
    announced: int
    token: int
    one_shot: bool
    grudges: tuple[int, ...] = ()  # its author's, as it chose a target


class Edict(Value, frozen=True):
    """A card in force, its true effect known: the decree, or a one-shot of this round."""

    author: int
    card: str
    effect: int
    target: int | None = None
    doges: int = 0
    refused_by: tuple[int, ...] = ()


class Share(Value, frozen=True):
    """One seat's part of a stake: what it put in, and what corruption and defamation have made of it."""

    seat: int
    staked: int
    left: int


class Bid(Value, frozen=True):
    """A card in the contest. `standing` marks the decree, which has no `die` unless its author defends it."""

    author: int
    card: str
    standing: bool = False
    die: int | None = None
    oratory: int = 0
    shares: tuple[Share, ...] = ()
    lost: int = 0

    @property
    def stake(self) -> int:
        return sum(share.left for share in self.shares)

    @property
    def total(self) -> int:
        return self.oratory + self.stake

    @property
    def backers(self) -> tuple[int, ...]:
        return tuple(share.seat for share in self.shares if share.seat != self.author)


class Motive(Value, frozen=True):
    """Something that a seat did for or against another, and what it thought of that seat then."""

    round: int
    seat: int
    deed: Deed
    toward: int
    feeling: Feeling


class Arrears(Value, frozen=True):
    """What is left to settle of the last round, in a game by post.

    `owing` are the seats that have yet to obey or refuse its cards. The rest is how that round ended.
    """

    owing: tuple[int, ...]
    seats: tuple[Seat, ...]
    decree: Edict | None


class Board(Value, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]
    river: tuple[Slot, ...]
    deck: tuple[str, ...]  # in no order: each draw is chance
    discards: tuple[str, ...] = ()
    round: int = 1
    first: int = 0
    phase: Phase = "river"
    unrest: int = 0
    decree: Edict | None = None
    one_shots: tuple[Edict, ...] = ()
    proposals: tuple[Proposal, ...] = ()
    # Once it has a `winner`, the contest only records how it ended, until the next proposals.
    contest: tuple[Bid, ...] = ()
    finalist: int | None = None
    winner: int | None = None
    arrears: Arrears | None = None
    dice: tuple[int, ...] = ()  # by post: each seat's oratory die, until the bidding
    motives: tuple[Motive, ...] = ()  # since the last bidding began

    @property
    def turn_order(self) -> tuple[int, ...]:
        return (*range(self.first, len(self.seats)), *range(self.first))

    @property
    def staking_order(self) -> tuple[int, ...]:
        """The seats in the order that they stake.

        By post the last seat to propose stakes at once, and the turn goes back round the table.
        """
        return self.turn_order[::-1] if self.rules.postal else self.turn_order

    @property
    def is_last_round(self) -> bool:
        return self.round == self.rules.rounds

    @property
    def edicts(self) -> tuple[Edict, ...]:
        return (self.decree, *self.one_shots) if self.decree else self.one_shots

    @property
    def unrest_limit(self) -> int:
        return self.rules.numbers.unrest_per_seat * len(self.seats)

    def as_reckoned(self) -> Self:
        """The position that the cards in force are worked out from."""
        if not self.arrears:
            return self
        return replace(self, seats=self.arrears.seats, decree=self.arrears.decree, arrears=None)

    def effect_of(self, edict: Edict) -> Effect:
        return self.rules.card[edict.card].effects[edict.effect]

    def with_seat(self, number: int, seat: Seat) -> Self:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_slot(self, number: int, slot: Slot) -> Self:
        return replace(self, river=(*self.river[:number], slot, *self.river[number + 1 :]))

    def with_bid(self, number: int, bid: Bid) -> Self:
        return replace(self, contest=(*self.contest[:number], bid, *self.contest[number + 1 :]))

    def with_hand(self, number: int, hand: tuple[str, ...]) -> Self:
        return self.with_seat(number, replace(self.seats[number], hand=hand))

    def gain(self, number: int, *, wary: int = 0, doges: int = 0, seals: int = 0, wedges: int = 0) -> Self:
        """The board with these amounts added to a seat's. A negative gain is a payment."""
        seat = self.seats[number]
        return self.with_seat(
            number,
            replace(
                seat,
                wary=seat.wary + wary,
                doges=seat.doges + doges,
                seals=seat.seals + seals,
                wedges=seat.wedges + wedges,
            ),
        )

    def discard(self, *cards: str) -> Self:
        return replace(self, discards=(*self.discards, *cards))
