"""What happens at court."""

from typing import Literal, TypeAlias

from engine.ming.rules import Goal, Post
from engine.ming.state import Ability, Ending, Memorial, Shares, Trend
from engine.values import Event, Value

Stage: TypeAlias = Literal["aloof", "block", "shift", "pool", "faction", "pupils", "floor"]
Rebuff: TypeAlias = Literal["declined", "preferred_another", "not_admitted", "both_taken", "full"]


class RoundBegan(Event, frozen=True):
    round: int
    last: int


class GameEnded(Event, frozen=True):
    ending: Ending
    winners: tuple[int, ...]


class Seated(Event, frozen=True):
    seat: int
    office: Post


# Prestige and stability


class Step(Value, frozen=True):
    """A stage of the pipeline that had a say, and what it gave or left to each seat that it touched."""

    stage: Stage
    shares: Shares


class Changed(Event, frozen=True):
    """Prestige was gained or lost.

    Each of the `seats` was due the `amount`. After the `steps`, `net` is what really changed.
    """

    cause: str
    card: str | None
    seats: tuple[int, ...]
    amount: int
    steps: tuple[Step, ...]
    net: Shares

    @property
    def seat(self) -> int | None:
        return self.seats[0] if len(self.seats) == 1 else None


class Paid(Event, frozen=True):
    seat: int
    amount: int
    cause: str


class Restored(Event, frozen=True):
    net: Shares


class Swayed(Event, frozen=True):
    amount: int
    stability: int
    cause: str
    card: str | None


class Crisis(Event, frozen=True):
    mark: int
    rounds: int


class Trended(Event, frozen=True):
    trend: Trend


class Neared(Event, frozen=True):
    """A card changed a seat's run of Garden visits."""

    seat: int
    visits: int
    card: str


class BrokeOut(Event, frozen=True):
    """A trouble came onto the board, because its order failed or was `passed_over`."""

    trouble: str
    passed_over: bool


class Quelled(Event, frozen=True):
    seat: int
    trouble: str


# Phase one


class Crowned(Event, frozen=True):
    """The minister with least prestige has the Crown Prince's Order for this round."""

    seat: int


class Issued(Event, frozen=True):
    seat: int
    order: str


class Sought(Event, frozen=True):
    seat: int
    order: str


class Invited(Event, frozen=True):
    seat: int
    target: int


class Rebuffed(Event, frozen=True):
    """The seat's invitation came to nothing. `by` is the host who was preferred, or who would not admit."""

    seat: int
    target: int
    reason: Rebuff = "declined"
    by: tuple[int, ...] = ()


class United(Event, frozen=True):
    members: tuple[int, ...]


class Left(Event, frozen=True):
    seat: int


class Voted(Event, frozen=True):
    """Each voter, and whom it backed, in a show of hands or a game of revision 1."""

    votes: tuple[tuple[int, int], ...]


class Counted(Event, frozen=True):
    """Each seat that was backed in a secret vote, and by how many."""

    count: tuple[tuple[int, int], ...]


class Charged(Event, frozen=True):
    seat: int
    order: str
    by: Literal["emperor", "majority"]


class Assigned(Event, frozen=True):
    seat: int
    order: str
    target: int


class Attempted(Event, frozen=True):
    seat: int
    order: str
    roll: int
    needed: int


# Phase two


class Submitted(Event, frozen=True):
    seat: int
    memorial: Memorial
    fee: int


class Annulled(Event, frozen=True):
    seat: int
    memorial: Memorial


class Judged(Event, frozen=True):
    seat: int
    memorial: Memorial


# Phase three, and victory


class Summoned(Event, frozen=True):
    leader: int
    guest: int


class Declared(Event, frozen=True):
    ability: Ability


class Resolved(Event, frozen=True):
    ability: Ability


class Answered(Event, frozen=True):
    """The Emperor's answer to a demand."""

    yielded: bool


class Promoted(Event, frozen=True):
    seat: int


class Retired(Event, frozen=True):
    seat: int


class Claimed(Event, frozen=True):
    seat: int
    goal: Goal


# The offices


class Used(Event, frozen=True):
    """A power was used. `detail` is whatever else was chosen: a stance, an office or a number."""

    seat: int
    power: str
    target: int | None = None
    detail: str | int | None = None


class Rolled(Event, frozen=True):
    seat: int
    power: str
    roll: int
    needed: int


class Compared(Event, frozen=True):
    """The prestige of the Prince and of the Eunuchs was compared, in a crisis."""

    seat: int
    power: str
    won: bool
