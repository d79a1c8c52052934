"""What the chronicle of Imperial Law is made of. Clans and counters go by name, since they do not last."""

from typing import Literal, TypeAlias

from msgspec import UNSET, UnsetType

from engine.law.moves import Detail
from engine.law.state import Cite, Matter
from engine.law.statutes import Bill
from engine.values import Event

# A seat, a clan's name, or "" for the treasury.
Party: TypeAlias = int | str


class RoundBegan(Event, frozen=True):
    round: int


class Passed(Event, frozen=True):
    seat: int


class SatOut(Event, frozen=True):
    seat: int
    left: int


class TurnsChanged(Event, frozen=True):
    """A seat gained extra turns or, if `turns` is negative, must miss some."""

    seat: int
    turns: int
    cite: Cite | None


class TurnMissed(Event, frozen=True):
    """A seat had no turn, because it had lost one or the rule cited bars it from playing."""

    seat: int
    cite: Cite | None


class Reordered(Event, frozen=True):
    """A law reversed the turn order, or `shuffled` it."""

    shuffled: bool
    cite: Cite | None


class OrderSet(Event, frozen=True):
    """The round is played in an order other than that of the seats."""

    seats: tuple[int, ...]


class PutOut(Event, frozen=True):
    seat: int
    cite: Cite | None


class EmperorPlays(Event, frozen=True):
    """The Emperor began to play like any subject, or ceased to."""

    seat: int
    plays: bool


class BusinessTabled(Event, frozen=True):
    """In a postal game, a seat put in a move for the sitting."""

    seat: int


class BusinessResumed(Event, frozen=True):
    """A postal sitting went back to a seat's business, to count the votes on it or to go on with it."""

    seat: int
    counting: bool


class MoveLapsed(Event, frozen=True):
    """In a postal game, a seat's move could no longer be made when its time came."""

    seat: int


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]


# Legislation


class Moved(Event, frozen=True):
    """A seat made a Proposal, an Opinion, a proclamation or a motion in the Assembly."""

    seat: int
    bill: Bill
    clan: str = ""


class Ruled(Event, frozen=True):
    """The Emperor ruled on a Proposal. He is `bound` to accept what the Assembly has approved.

    The `reason` for ignoring it is in his own words, and that for a refusal is one of `moves.Grounds`.
    """

    seat: int
    ruling: Literal["accepted", "reworded", "refused", "ignored", "bound"]
    reason: str = ""
    detail: Detail | UnsetType = UNSET


class Enacted(Event, frozen=True):
    rule: Cite
    bill: Bill


class Directed(Event, frozen=True):
    seat: int
    subject: str


class Rewarded(Event, frozen=True):
    seat: int
    follower: int
    subject: str


class Judged(Event, frozen=True):
    seat: int
    rule: int


class Annotated(Event, frozen=True):
    seat: int
    words: str


class Asked(Event, frozen=True):
    voters: tuple[int, ...]
    question: str
    cite: Cite


class Voted(Event, frozen=True, omit_defaults=True):
    """A vote that names its voters was counted. `carried` is None where the votes are numbers."""

    matter: Matter
    votes: tuple[tuple[int, int], ...]
    carried: bool | None
    abstainers: tuple[int, ...] = ()
    options: tuple[str, ...] = ()


class Counted(Event, frozen=True, omit_defaults=True):
    """A secret vote was counted. `count` has each answer given, highest first, and how many gave it."""

    matter: Matter
    count: tuple[tuple[int, int], ...]
    carried: bool | None
    abstainers: tuple[int, ...] = ()
    options: tuple[str, ...] = ()


# Clans


class Founded(Event, frozen=True):
    seat: int
    clan: str
    charter: str


class Applied(Event, frozen=True):
    seat: int
    clan: str
    admitted: bool


class Formed(Event, frozen=True):
    clan: str


class Left(Event, frozen=True):
    seat: int
    clan: str


class BoughtTime(Event, frozen=True):
    seat: int
    clan: str


class Dissolved(Event, frozen=True):
    clan: str
    why: Literal["too_few", "failed", "outlawed", "law"]


class Succeeded(Event, frozen=True):
    seat: int | None
    clan: str


class Challenged(Event, frozen=True):
    seat: int
    article: Cite


class FoundLawful(Event, frozen=True):
    """An article was found lawful. `seat` is the judge, if that was not the Emperor."""

    article: Cite
    seat: int | None = None


class FoundUnlawful(Event, frozen=True):
    article: Cite
    clash: bool
    seat: int | None = None


class Defied(Event, frozen=True):
    article: Cite


# Trials


class Accused(Event, frozen=True):
    seat: int | None
    accused: int
    charge: str


class Spoke(Event, frozen=True):
    seat: int
    words: str


class Sentenced(Event, frozen=True):
    seat: int
    charge: str
    turns: int
    by_emperor: bool


class VotedHarshly(Event, frozen=True):
    """The jurors who voted for more than the sentence given. A secret trial names no others."""

    seats: tuple[int, ...]


# What laws do. Without a `cite`, it was a player's own doing or the procedure's.


class Used(Event, frozen=True):
    seat: int
    move: str
    picks: tuple[tuple[str, str], ...]
    cite: Cite


class Changed(Event, frozen=True):
    """An owner's gold or counter changed. A loss is negative, and a price is `paid` to nobody."""

    owner: Party
    amount: int
    unit: str
    cite: Cite | None
    paid: bool = False

    @property
    def seat(self) -> int | None:
        return self.owner if isinstance(self.owner, int) else None


class Paid(Event, frozen=True):
    payer: Party
    payee: Party
    amount: int
    unit: str
    cite: Cite | None

    @property
    def seat(self) -> int | None:
        return self.payer if isinstance(self.payer, int) else None


class Fined(Event, frozen=True):
    seat: int
    amount: int
    unpaid: int
    cite: Cite | None


class Suspended(Event, frozen=True):
    """A seat was suspended. No turns is a pardon."""

    seat: int
    turns: int
    cite: Cite | None


class Titled(Event, frozen=True):
    seat: int
    title: str
    gained: bool
    cite: Cite | None


class Listed(Event, frozen=True):
    owner: Party
    roster: str
    seats: tuple[int, ...]
    added: bool
    cite: Cite | None


class Noted(Event, frozen=True):
    """A counter of a law or a pair, or a choice, has a new value. An `owner` of None is the Proposal.

    A pair's is held by the owner `toward` another seat, or by both if it is `mutual`. No choice is "".
    """

    owner: Party | Cite | None
    counter: str
    value: int | str
    cite: Cite | None
    toward: int | None = None
    mutual: bool = False


class Postponed(Event, frozen=True):
    """A rule will do something at the end of that round."""

    round: int
    cite: Cite | None


class Barred(Event, frozen=True):
    """A ban kept a seat from a title."""

    seat: int
    title: str
    cite: Cite


class Overruled(Event, frozen=True):
    """A law settles the Proposal."""

    accepted: bool
    cite: Cite | None


class Rolled(Event, frozen=True):
    sides: int
    faces: tuple[int, ...]
    cite: Cite


class Drew(Event, frozen=True):
    """A rule drew a seat, a clan or a law by lot."""

    drawn: Party | Cite
    cite: Cite


class Announced(Event, frozen=True):
    words: str
    cite: Cite | None


class Overran(Event, frozen=True):
    cite: Cite
    looped: bool
