"""What a seat may choose."""

from typing import ClassVar, TypeAlias

from engine.ming.rules import Goal, Post
from engine.ming.state import Method, Stance
from engine.values import Move


class TakeOffice(Move, frozen=True):
    office: Post


# Phase one


class Issue(Move, frozen=True):
    order: str
    seat: int


class Proclaim(Move, frozen=True, omit_defaults=True):
    """Issues several orders at once, each from its own hand."""

    is_form: ClassVar[bool] = True

    order: str
    seat: int
    order_2: str | None = None
    seat_2: int | None = None
    order_3: str | None = None
    seat_3: int | None = None
    order_4: str | None = None
    seat_4: int | None = None

    @property
    def issues(self) -> list[Issue]:
        pairs = ((getattr(self, order), getattr(self, seat)) for order, seat in ISSUE_FIELDS)
        return [Issue(order, seat) for order, seat in pairs if order]


ISSUE_FIELDS = tuple(zip(Proclaim.__struct_fields__[::2], Proclaim.__struct_fields__[1::2], strict=True))


class Seek(Move, frozen=True):
    """Asks for an order's task."""

    order: str


class Invite(Move, frozen=True):
    """Proposes a faction to a seat, or to the faction that it is in."""

    seat: int


class Join(Move, frozen=True):
    seat: int


class Admit(Move, frozen=True):
    """Agrees to a newcomer that a fellow member brings."""

    seat: int


class LeaveFaction(Move, frozen=True):
    pass


class Name(Move, frozen=True):
    """The Emperor's choice for a disputed task."""

    seat: int


class Back(Move, frozen=True):
    """A vote for a contender for a task, or for a side of an impeachment."""

    seat: int


class MarkPaper(Move, frozen=True, omit_defaults=True):
    """Backs a seat, or nobody, in each of the disputes that a seat has a say in. The Emperor names so."""

    is_form: ClassVar[bool] = True

    seat: int | None = None
    seat_2: int | None = None
    seat_3: int | None = None
    seat_4: int | None = None
    seat_5: int | None = None
    seat_6: int | None = None
    seat_7: int | None = None
    seat_8: int | None = None


PAPER_FIELDS = MarkPaper.__struct_fields__


class Assign(Move, frozen=True):
    order: str
    seat: int


# Phase two


class Advise(Move, frozen=True):
    """A memorial on one's own duties."""

    subject: str


class Remonstrate(Move, frozen=True):
    """A memorial on the Emperor."""


class Impeach(Move, frozen=True):
    """A memorial against a minister of the same branch."""

    seat: int
    method: Method


class Annul(Move, frozen=True):
    memorial: int


class Approve(Move, frozen=True):
    memorials: tuple[int, ...]


# Phase three, and victory


class Favour(Move, frozen=True):
    """The Emperor breaks a tie."""

    seat: int


class Summon(Move, frozen=True):
    seat: int


class Behead(Move, frozen=True):
    seat: int


class Uphold(Move, frozen=True):
    seat: int
    effect: str


class Decide(Move, frozen=True):
    seat: int
    memorial: int


class Yield(Move, frozen=True):
    """The Emperor gives way to the Five Armies or to the Empress."""


class Refuse(Move, frozen=True):
    pass


class Seize(Move, frozen=True):
    """Claims a victory."""

    goal: Goal


# The offices' powers


class Bind(Move, frozen=True):
    seat: int


class Assassinate(Move, frozen=True):
    seat: int


class LayDownArms(Move, frozen=True):
    pass


class Raid(Move, frozen=True):
    pass


class Block(Move, frozen=True):
    seat: int


class TakeBonus(Move, frozen=True):
    pass


class Forbid(Move, frozen=True):
    pass


class Declare(Move, frozen=True):
    stance: Stance


class CloseGarden(Move, frozen=True):
    pass


class Repair(Move, frozen=True):
    rounds: int


class Revise(Move, frozen=True):
    seat: int


class Pool(Move, frozen=True):
    pass


class Threaten(Move, frozen=True):
    pass


class Redirect(Move, frozen=True):
    """The Empress turns the Emperor's ability on another seat.

    `which` is the seat's running effect for Uphold, and its memorial for Decide.
    """

    seat: int
    which: str | int | None = None


class TryForHeir(Move, frozen=True):
    pass


class Overrule(Move, frozen=True):
    """The Crown Prince's Order, against a Cabinet privilege."""


class Grant(Move, frozen=True):
    """The Crown Prince's Order, for one more memorial."""

    seat: int


class Execute(Move, frozen=True):
    """The Prince's Behead."""

    seat: int


class SendBrocade(Move, frozen=True):
    seat: int


class Copy(Move, frozen=True):
    office: Post


class Cut(Move, frozen=True):
    amount: int


AtAnyTime: TypeAlias = CloseGarden | Cut
Reacting: TypeAlias = CloseGarden | Forbid | Threaten | Redirect | TryForHeir | Execute
