"""The numbers, cards and options that one game is played with."""

import unicodedata
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engine.errors import BadData
from engine.values import Value

# Doges are bought, staked, corrupted and defamed in tens, and the tens die has ten faces.
TEN = 10
SLOTS = 4
MOST_ROUNDS = 60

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
Rounds: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]

# The most that one term may change each thing by. Half-moons are spent, and doges lost, a step at a time.
_LARGEST: dict[What, int] = {
    "wary": 1_000_000, "prices": 1_000_000, "doges": 1_000, "oratory": 1_000, "decree": 1_000,
    "seals": 100, "unrest": 100, "wedges": 12, "hand": 12, "moons": 4, "revolt": 1,
}  # fmt: skip
# Unicode's categories of controls, direction marks and line breaks, which a terminal would act on.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")
_JOINERS = "\u200c\u200d"


class Term(Value, frozen=True):
    """One change that a card's effect makes. With `seize`, the author receives what the others lose."""

    who: Who
    what: What
    by: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
    seize: bool = False

    def __post_init__(self) -> None:
        if (self.who == "table") != (self.what in OF_THE_TABLE):
            raise BadData("table_term")
        if self.what in STANDING and self.who not in ("author", "target", "rivals", "all"):
            raise BadData("standing_term")
        if not 0 < abs(self.by) <= (most := _LARGEST[self.what]):
            raise BadData("term_size", what=self.what, most=most)
        if self.what in ("doges", "oratory", "decree") and self.by % TEN:
            raise BadData("in_tens")
        if self.seize and (self.by >= 0 or self.what not in ("wary", "doges", "seals")):
            raise BadData("seized_gain")

    @property
    def harms(self) -> bool:
        return self.by > 0 if self.what in ("wedges", "prices") else self.by < 0


class Effect(Value, frozen=True):
    common: bool
    terms: Annotated[tuple[Term, ...], Meta(min_length=1, max_length=4)]

    @property
    def aimed(self) -> bool:
        return any(term.who == "target" for term in self.terms)


class Card(Value, frozen=True, omit_defaults=True):
    """A privilege. A player's own card has its `name`, and a line of `text` that changes no rule."""

    id: Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9_]{0,31}\Z")]
    effects: tuple[Effect, Effect]
    crown: bool = False
    name: Annotated[str, Meta(max_length=24)] = ""
    text: Annotated[str, Meta(max_length=120)] = ""

    def __post_init__(self) -> None:
        for character in self.name + self.text:
            if unicodedata.category(character) in _UNPRINTABLE and character not in _JOINERS:
                raise BadData("control_character")


class Numbers(Value, frozen=True):
    starting_wary: Amount
    income: Amount
    rounds: Rounds
    postal_rounds: Rounds
    wedges_per_seal: Positive
    tax: Annotated[int, Meta(ge=1, le=1_000_000)]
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
    # The records of rules revision 1 lack these, and are played without them.
    back_the_decree: bool = False
    take_card_back: bool = False
    least_backing: Doges = TEN
    last_decree_pays: bool = False
    sold_out_doges: Doges = 0
    starting_doges: tuple[Doges, Doges, Doges, Doges, Doges, Doges] = (0, 0, 0, 0, 0, 0)


class Data(Value, frozen=True):
    numbers: Numbers
    cards: Annotated[tuple[Card, ...], Meta(min_length=SLOTS, max_length=500)]

    def __post_init__(self) -> None:
        ids = [card.id for card in self.cards]
        if shared := next((each for each in ids if ids.count(each) > 1), None):
            raise BadData("shared_id", found=shared)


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
