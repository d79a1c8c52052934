"""The numbers, cards and options that one game is played with."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.values import Value

# Doges are bought, staked, corrupted and defamed in tens, and the tens die has ten faces.
TEN = 10
SLOTS = 4

Who: TypeAlias = Literal[
    "author", "target", "rivals", "all",
    "richest", "poorest", "leader", "last", "scholars", "heretics", "present", "absent",
    "table",
]  # fmt: skip
What: TypeAlias = Literal[
    "wary", "doges", "seals", "wedges", "prices", "oratory", "hand", "moons", "unrest", "revolt", "decree"
]

# Holdings change hands once a round. Standing terms hold for as long as their card is in force.
HOLDINGS: tuple[What, ...] = ("wary", "doges", "seals", "wedges")
STANDING: tuple[What, ...] = ("prices", "oratory", "hand", "moons")
OF_THE_TABLE: tuple[What, ...] = ("unrest", "revolt", "decree")

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=1_000_000)]
Doges: TypeAlias = Annotated[int, Meta(ge=0, le=1_000, multiple_of=TEN)]


class Term(Value, frozen=True):
    """One change that a card's effect makes. With `seize`, the author receives what the others lose."""

    who: Who
    what: What
    by: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
    seize: bool = False

    def __post_init__(self) -> None:
        if (self.who == "table") != (self.what in OF_THE_TABLE):
            raise ValueError("unrest, revolts and the decree belong to the table, and nothing else does")
        if self.what in STANDING and self.who not in ("author", "target", "rivals", "all"):
            raise ValueError("a standing term must bind the same seats all round")
        if self.what in ("doges", "oratory", "decree") and self.by % TEN:
            raise ValueError("doges and oratory come in tens")
        if self.seize and (self.by >= 0 or self.what not in ("wary", "doges", "seals")):
            raise ValueError("only a loss of wary, doges or seals can be seized")

    @property
    def harms(self) -> bool:
        return self.by > 0 if self.what in ("wedges", "prices") else self.by < 0


class Effect(Value, frozen=True):
    common: bool
    terms: Annotated[tuple[Term, ...], Meta(min_length=1, max_length=4)]

    @property
    def aimed(self) -> bool:
        return any(term.who == "target" for term in self.terms)


class Card(Value, frozen=True):
    id: Annotated[str, Meta(pattern=r"\A[a-z_]{1,32}\Z")]
    effects: tuple[Effect, Effect]
    crown: bool = False


class Numbers(Value, frozen=True):
    starting_wary: Amount
    income: Amount
    rounds: Positive
    postal_rounds: Positive
    wedges_per_seal: Positive
    tax: Amount
    study_cost: Amount
    repair_cost: Positive
    unrest_per_seat: Positive
    scholar_hand_limit: Amount
    crown_stake: Doges
    backer_stake: Doges
    backer_seals: Amount
    wheel: Annotated[int, Meta(ge=1, le=12)]
    wedge_oratory: Amount
    prices: tuple[Amount, Amount, Amount, Amount]
    slot_doges: tuple[Doges, Doges, Doges, Doges]
    half_moons: Annotated[int, Meta(ge=1, le=4)]
    half_moon_oratory: Amount
    hand_limit: Amount
    corruption_cost: Positive  # for ten doges
    defamation_cost: Positive  # for ten doges
    enactment_seals: Amount
    common_good_seals: Amount
    upkeep: Doges


class Data(Value, frozen=True):
    numbers: Numbers
    cards: Annotated[tuple[Card, ...], Meta(min_length=SLOTS, max_length=500)]

    def __post_init__(self) -> None:
        if len({card.id for card in self.cards}) != len(self.cards):
            raise ValueError("two cards share an id")


class Rules(Value, frozen=True, dict=True, gc=True, cache_hash=True):
    revision: int
    numbers: Numbers
    cards: tuple[Card, ...]
    rounds: int
    open_table: bool
    backing: bool
    postal: bool

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards}
