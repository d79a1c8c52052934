"""What the chain needs to know of its past, beside the engine's state."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.agenda import State
from engine.values import Value
from saves.keys import Holder
from saves.record import HolderNumber, Place, Sealed, Seat


class Pledge(Value, frozen=True):
    """A holder's commitment to a dice value, and the head at which it was made, or else the call's id."""

    commitment: bytes
    head: bytes


class Member(Value, frozen=True):
    """A holder, past or present. Holders of one `kin` got their seats from one another by hand-over."""

    holder: Holder
    kin: HolderNumber
    pledge: Pledge | None = None


class Deposit(Value, frozen=True):
    """What stands on the record for one of the engine's seal tokens, and the holder who can open it."""

    token: int
    seat: Seat
    head: bytes
    sealed: Sealed
    holder: HolderNumber
    carried: bytes | None = None


class Seating(Value, frozen=True):
    """Who holds each seat from this step on."""

    step: int
    places: tuple[Place, ...]
    cause: Literal["header", "hand_over", "motion"]

    def place(self, seat: Seat) -> Place:
        return self.places[seat]


class Tip(Value, frozen=True):
    step: int
    head: bytes
    members: tuple[Member, ...]
    seatings: tuple[Seating, ...]
    joining: tuple[HolderNumber, ...]  # the holders who must join before play goes on
    turns: tuple[int, ...]  # taken by each seat
    adopted: tuple[tuple[Seat, bytes], ...] = ()  # the seat and nonce of each aside since that seat's turn
    deposits: tuple[Deposit, ...] = ()
    roller: Seat = Seat(0)  # the seat that last acted alone
    rolls: int = 0
    serial: int = 0  # of the last motion
    drawn: int = 0  # outcomes taken from the header's script

    @property
    def places(self) -> tuple[Place, ...]:
        return self.seatings[-1].places

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(Seat, range(len(self.places))))

    @property
    def seated(self) -> tuple[HolderNumber, ...]:
        return tuple(sorted({place.holder for place in self.places}))

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(self.member(number).holder for number in self.seated)

    def member(self, number: HolderNumber) -> Member:
        return self.members[number]

    def place(self, seat: Seat) -> Place:
        return self.seatings[-1].places[seat]

    def turns_of(self, seat: Seat) -> int:
        return self.turns[seat]

    def holder_at(self, seat: Seat, step: int | None = None) -> Holder:
        seating = next(each for each in reversed(self.seatings) if step is None or each.step <= step)
        return self.member(seating.place(seat).holder).holder

    def seats_of(self, holder: Holder) -> tuple[Seat, ...]:
        return tuple(Seat(n) for n, p in enumerate(self.places) if self.member(p.holder).holder == holder)

    def voices(self, holder: Holder) -> tuple[Seat, ...]:
        """The seats by which a holder is known: its people, or else its bots, when it last had any."""
        for seating in reversed(self.seatings):
            held = [Seat(n) for n, p in enumerate(seating.places) if self.member(p.holder).holder == holder]
            if held:
                return tuple([seat for seat in held if seating.place(seat).bot is None] or held)
        return ()


@dataclass(frozen=True, slots=True)
class Position:
    tip: Tip
    state: State[Any]
