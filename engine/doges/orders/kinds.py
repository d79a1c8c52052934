"""The kinds of standing order."""

from typing import ClassVar

from engine.values import Order


class RefuseFrom(Order, frozen=True):
    """Refuses each card that would cost at least `loss`, and obeys the rest."""

    matter: ClassVar[str] = "obedience"
    loss: int


class AlwaysObey(Order, frozen=True):
    matter: ClassVar[str] = "obedience"


class DefameWithin(Order, frozen=True):
    """Defames if the seat's own card trails the finalist by at most `gap`, and otherwise does not."""

    matter: ClassVar[str] = "defamation"
    gap: int


class NeverDefame(Order, frozen=True):
    matter: ClassVar[str] = "defamation"


class Keep(Order, frozen=True):
    """Discards the oldest cards other than this one. It says nothing once the card is gone."""

    matter: ClassVar[str] = "discard"
    card: str


class StakeDoges(Order, frozen=True):
    """Stakes on the seat's own `card`, or on whichever it speaks for, if `spare` doges would be left."""

    matter: ClassVar[str] = "stake"
    answers = "one_an_occasion"
    doges: int
    card: str | None = None
    spare: int = 0

    @property
    def is_general(self) -> bool:
        """It gives way to `BackIfBeaten`, which speaks only when a stake could not win."""
        return True


class Outbid(Order, frozen=True):
    """Stakes just enough to be `lead` ahead of every rival's total so far, if that is at most `most`."""

    matter: ClassVar[str] = "stake"
    answers = "one_an_occasion"
    lead: int
    most: int
    card: str | None = None

    @property
    def is_general(self) -> bool:
        return True


class BackCard(Order, frozen=True):
    matter: ClassVar[str] = "backing"
    answers = "one_an_occasion"
    card: str
    doges: int
    spare: int = 0


class BackIfBeaten(Order, frozen=True):
    """Takes the seat's card back and backs `card`, if all its doges would not put its own in front."""

    matter: ClassVar[str] = "stake"
    answers = "one_an_occasion"
    card: str
    doges: int

    @property
    def subject(self) -> str:
        return "taking_back"


class NeverBack(Order, frozen=True):
    matter: ClassVar[str] = "backing"
    answers = "one_an_occasion"


class CorruptToLead(Order, frozen=True):
    """Takes just enough from the best rival to be `lead` ahead of all, if that costs at most `price`."""

    matter: ClassVar[str] = "corruption"
    answers = "one_an_occasion"
    lead: int
    price: int
    reserve: int = 0


class NeverCorrupt(Order, frozen=True):
    matter: ClassVar[str] = "corruption"
    answers = "one_an_occasion"
