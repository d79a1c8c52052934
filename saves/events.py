"""What the record itself adds to a game's chronicle."""

from engine.values import Event


class HandedOver(Event, frozen=True):
    seat: int
    fingerprint: str


class MotionCarried(Event, frozen=True):
    """`rewound` says whether step `resume` is earlier than the one that the motion follows."""

    signers: tuple[int, ...]
    resume: int
    rewound: bool


class Replaced(Event, frozen=True):
    seat: int
    fingerprint: str
    bot: bool


class SealForfeited(Event, frozen=True):
    seat: int


class AsideLapsed(Event, frozen=True):
    seat: int
