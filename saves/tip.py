"""What the chain needs to know of its past, beside the engine's state."""

from dataclasses import dataclass
from typing import Any, Literal

from engine.agenda import State
from engine.values import Value
from saves.keys import Holder
from saves.record import Place, Sealed


class Pledge(Value, frozen=True):
    """A holder's commitment to a dice value, and the head at which it was made."""

    commitment: bytes
    head: bytes


class Member(Value, frozen=True):
    """A holder, past or present. Holders of one `kin` got their seats from one another by hand-over."""

    holder: Holder
    kin: int
    pledge: Pledge | None = None


class Deposit(Value, frozen=True):
    """What stands on the record for one of the engine's seal tokens, and the holder who can open it."""

    token: int
    seat: int
    head: bytes
    sealed: Sealed
    holder: int
    carried: bytes | None = None


class Seating(Value, frozen=True):
    """Who holds each seat from this step on."""

    step: int
    places: tuple[Place, ...]
    cause: Literal["header", "hand_over", "motion"]


class Tip(Value, frozen=True):
    step: int
    head: bytes
    members: tuple[Member, ...]
    seatings: tuple[Seating, ...]
    joining: tuple[int, ...]  # the holders who must join before play goes on
    turns: tuple[int, ...]  # taken by each seat
    adopted: tuple[tuple[int, bytes], ...] = ()  # the seat and nonce of each aside since that seat's turn
    deposits: tuple[Deposit, ...] = ()
    roller: int = 0  # the seat that last acted alone
    rolls: int = 0
    serial: int = 0  # of the last motion
    drawn: int = 0  # outcomes taken from the header's script

    @property
    def places(self) -> tuple[Place, ...]:
        return self.seatings[-1].places

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(sorted({place.holder for place in self.places}))

    @property
    def holders(self) -> tuple[Holder, ...]:
        return tuple(self.members[number].holder for number in self.seated)

    def holder_at(self, seat: int, step: int | None = None) -> Holder:
        seating = next(each for each in reversed(self.seatings) if step is None or each.step <= step)
        return self.members[seating.places[seat].holder].holder

    def seats_of(self, holder: Holder) -> tuple[int, ...]:
        return tuple(n for n, place in enumerate(self.places) if self.members[place.holder].holder == holder)

    def voices(self, holder: Holder) -> tuple[int, ...]:
        """The seats by which a holder is known: its people, or else its bots, when it last had any."""
        for seating in reversed(self.seatings):
            held = [n for n, p in enumerate(seating.places) if self.members[p.holder].holder == holder]
            if held:
                return tuple([seat for seat in held if seating.places[seat].bot is None] or held)
        return ()


@dataclass(frozen=True, slots=True)
class Position:
    tip: Tip
    state: State[Any]
