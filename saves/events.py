"""What the record itself adds to a game's chronicle."""

from engine.values import Event
from saves.record import Seat


class HandedOver(Event, frozen=True):
    seat: Seat
    fingerprint: str


class MotionCarried(Event, frozen=True):
    """A motion took effect. It `rewound` the game if `resume` is earlier than the step that it follows."""

    signers: tuple[Seat, ...]
    resume: int
    rewound: bool


class Replaced(Event, frozen=True):
    seat: Seat
    fingerprint: str
    bot: bool


class SealForfeited(Event, frozen=True):
    seat: Seat


class AsideLapsed(Event, frozen=True):
    seat: Seat


class Omitted(Event, frozen=True):
    """Stands for so many events in a row, which a host does not show."""

    count: int
