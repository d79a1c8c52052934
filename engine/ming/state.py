"""Everything on the table."""

from typing import Any, Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.ming.rules import BRANCH, DIE, EMPEROR, Goal, Post, Rate, Rules
from engine.values import Value

Phase: TypeAlias = Literal[
    "seating", "orders", "audience", "tasks", "memorials", "garden", "reactions", "reckoning", "over"
]
Stance: TypeAlias = Literal["keep", "share", "pass"]
Method: TypeAlias = Literal["prestige", "sides"]
Outcome: TypeAlias = Literal["pending", "succeeded", "failed", "annulled"]
Ending: TypeAlias = Literal[Goal, "reign", "collapse", "restoration"]
Running: TypeAlias = Literal[
    "suspension", "cabinet", "block", "bonus", "repair", "revision", "pool", "voice", "sword", "copy"
]
# What is put to a vote: an order's task, or the memorial of that number.
Matter: TypeAlias = str | int
Deed: TypeAlias = Literal[
    "impeached", "blocked", "struck", "revised", "annulled", "contested", "deserted", "defied", "spurned",
    "backed", "favoured", "saved", "allied", "courted",
]  # fmt: skip
# Each voter, and whom it backed. A secret vote has no voter, and -1 stands in its place.
Votes: TypeAlias = tuple[tuple[int, int], ...]
# Seats, each with a gain or a loss.
Shares: TypeAlias = tuple[tuple[int, int], ...]


class Seat(Value, frozen=True):
    """One player's place at court. The Emperor has no office, and nor has anyone until they are taken."""

    prestige: int
    office: Post | None = None
    faction: int = 0
    visits: int = 0  # to the Garden, in a row
    used: tuple[tuple[str, int], ...] = ()  # the last round in which it used each power
    stance: Stance = "keep"
    patron: int | None = None  # the civil officer that it is bound to
    heirs: int = 0
    pupils: int = 0  # what the Tutor's power has brought it this round


class Effect(Value, frozen=True):
    """Something that lies on a seat from one round to another, both included. A seat has one of a kind."""

    kind: Running
    seat: int
    since: int
    until: int
    by: int = EMPEROR
    amount: int = 0
    office: Post | None = None


class Trend(Value, frozen=True):
    """A card's shift of one of the court's numbers."""

    card: str
    rate: Rate
    by: int
    since: int
    until: int


class Charge(Value, frozen=True):
    """An order of this round, and the seat that has the task. Those who `asked` for it contend too."""

    order: str
    seat: int
    contenders: tuple[int, ...]
    asked: tuple[int, ...] = ()
    assigned: bool = False  # by the Cabinet
    outcome: Outcome = "pending"


class Memorial(Value, frozen=True):
    """A memorial on a `subject` of its author's duties, against a `target`, or else on the Emperor.

    Decide undoes its failure's `toll`, and what that used of the Tutor's limit on `pupils`.
    """

    seat: int
    subject: str | None = None
    target: int | None = None
    method: Method = "prestige"
    outcome: Outcome = "pending"
    toll: Shares = ()
    pupils: Shares = ()


class Privilege(Value, frozen=True):
    """What a Cabinet member is about to do: give an order's task `to` a seat, or annul a memorial."""

    seat: int
    order: str | None = None
    to: int | None = None
    memorial: int | None = None


class Ability(Value, frozen=True):
    """What the Emperor has declared. `which` is the seat's running effect, or its memorial's number.

    `through` is a power that stands in for his own, and spares his stability.
    """

    kind: Literal["behead", "uphold", "decide"]
    seat: int
    which: str | int | None = None
    through: str | None = None


class Claim(Value, frozen=True):
    seat: int
    goal: Goal
    round: int
    prestige: int  # before paying


class Memory(Value, frozen=True):
    """Something that one seat did `to` another, in full view. Only bots act on it.

    `motive` is what the doer most remembered of the other, if that was a reason to do it.
    """

    by: int
    deed: Deed
    to: int
    round: int
    phase: Phase
    motive: Deed | None = None


class Board(Value, frozen=True):
    rules: Rules
    seats: tuple[Seat, ...]
    stability: int
    deck: tuple[str, ...]
    last_round: int
    round: int = 0
    phase: Phase = "seating"
    effects: tuple[Effect, ...] = ()
    trends: tuple[Trend, ...] = ()
    claims: tuple[Claim, ...] = ()
    ending: Ending | None = None
    winners: tuple[int, ...] = ()
    # The round under way.
    drawn: tuple[str, ...] = ()
    charges: tuple[Charge, ...] = ()
    invitations: tuple[tuple[int, int], ...] = ()  # from one seat to another
    standing: tuple[int, ...] = ()  # each seat's prestige as phase two began
    memorials: tuple[Memorial, ...] = ()
    before_court: str | int | None = None  # the order or the memorial that is being voted on
    privilege: Privilege | None = None
    garden_closed: bool = False
    visitors: tuple[int, ...] = ()
    ability: Ability | None = None
    hands: tuple[tuple[str, ...], ...] = ()  # the cards to pick from, for each order still to be issued
    paper: tuple[Matter, ...] = ()  # all that is being voted on and is not yet counted
    sides: tuple[tuple[int, Votes], ...] = ()  # taken on each memorial
    crown: int | None = None  # who holds the Crown Prince's Order, at a court with no Tutor
    granted: int | None = None  # who has been granted one more memorial, in the audience
    sealed: tuple[int, ...] = ()  # the tokens of the memorials that were sealed in the audience
    # These outlast the round.
    coming: tuple[str, ...] = ()  # the next round's orders, in a postal game
    troubles: tuple[str, ...] = ()
    memories: tuple[Memory, ...] = ()

    @property
    def ministers(self) -> range:
        return range(1, len(self.seats))

    @property
    def leaders(self) -> tuple[int, ...]:
        most = max([each.prestige for each in self.seats[1:]])
        return tuple([seat for seat in self.ministers if self.seats[seat].prestige == most])

    @property
    def in_turn(self) -> list[int]:
        """The ministers, from a seat that moves on each round."""
        return sorted(self.ministers, key=lambda seat: (seat - self.round) % len(self.ministers))

    def others(self, *seats: int) -> tuple[int, ...]:
        return tuple([seat for seat in self.ministers if seat not in seats])

    def branch_of(self, seat: int) -> str | None:
        return BRANCH.get(self.seats[seat].office or "")

    def branch(self, name: str | None) -> tuple[int, ...]:
        return tuple([seat for seat in self.ministers if BRANCH.get(self.seats[seat].office or "") == name])

    def holding(self, office: Post) -> tuple[int, ...]:
        """The seat that holds an office, or none if it is vacant."""
        return tuple([seat for seat, each in enumerate(self.seats) if each.office == office])

    @property
    def wielders(self) -> dict[Post | None, tuple[int, ...]]:
        """Each office's seat, and any that has copied its powers."""
        found: dict[Post | None, tuple[int, ...]] = {each.office: (n,) for n, each in enumerate(self.seats)}
        for copy in self.running("copy"):
            found[copy.office] = (*found.get(copy.office, ()), copy.seat)
        return found

    def wielding(self, office: Post) -> tuple[int, ...]:
        return self.wielders.get(office, ())

    def faction(self, seat: int) -> tuple[int, ...]:
        """The members of a seat's faction, or the seat alone if it is in none."""
        if not (number := self.seats[seat].faction):
            return (seat,)
        return tuple([other for other, each in enumerate(self.seats) if each.faction == number])

    def running(self, kind: Running) -> list[Effect]:
        return [each for each in self.effects if each.kind == kind and each.since <= self.round]

    def under(self, kind: Running, seat: int) -> bool:
        return seat in [each.seat for each in self.effects if each.kind == kind and each.since <= self.round]

    def rate(self, rate: Rate) -> int:
        shifts = [each.by for each in self.trends if each.rate == rate and each.since <= self.round]
        value: int = getattr(self.rules.numbers, rate) + sum(shifts)
        return max(1, min(DIE, value)) if rate == "order_roll" else max(0, value)

    def charge(self, order: str) -> Charge:
        return next(each for each in self.charges if each.order == order)

    def with_seat(self, seat: int, **changes: Any) -> Self:
        seats = (*self.seats[:seat], replace(self.seats[seat], **changes), *self.seats[seat + 1 :])
        return replace(self, seats=seats)

    def with_charge(self, order: str, **changes: Any) -> Self:
        charges = (replace(each, **changes) if each.order == order else each for each in self.charges)
        return replace(self, charges=tuple(charges))

    def with_memorial(self, number: int, **changes: Any) -> Self:
        memorials = (
            replace(each, **changes) if n == number else each for n, each in enumerate(self.memorials)
        )
        return replace(self, memorials=tuple(memorials))

    def without(self, kind: Running, seat: int) -> Self:
        return replace(self, effects=tuple(e for e in self.effects if (e.kind, e.seat) != (kind, seat)))

    def with_effect(self, new: Effect) -> Self:
        """The board with an effect added. One that still runs is lengthened, and never doubled."""
        for old in self.effects:
            if (old.kind, old.seat) == (new.kind, new.seat):
                new = replace(new, since=min(old.since, new.since), until=max(old.until, new.until))
        return replace(self, effects=(*self.without(new.kind, new.seat).effects, new))
