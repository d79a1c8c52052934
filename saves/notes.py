"""What only this device knows of a game. It is written together with the record."""

from typing import Literal

from engine.values import Value
from saves.keys import Holder
from saves.record import Seat


class Standing(Value, frozen=True):
    """A seat's standing order, as JSON. It is good up to and including occasion `until`."""

    seat: Seat
    order: bytes
    until: int


class Report(Value, frozen=True, omit_defaults=True):
    """A note that an order fired, to make the entry that follows this step, or had expired by then.

    An order is "unmet" if it left the decision to its player, for `reason`. `occasion` is the one that it
    answered, unless the same order has since been left again.
    """

    step: int
    seat: Seat
    order: bytes
    outcome: Literal["fired", "expired", "unmet"]
    reason: str = ""
    occasion: int | None = None


class Presence(Value, frozen=True):
    """A holder's own signed word on itself. Of two, the one with the later `time` stands."""

    holder: Holder
    address: str = ""
    time: int = 0
    step: int = 0  # that its device had then
    away_until: int = 0
    reminds: bool = False  # it came in a reminder
    signature: bytes = b""


class Undelivered(Value, frozen=True):
    """A mail that was refused for good, or came back. `size` was the record's, and `said` is the server's."""

    holder: Holder
    address: str
    said: str
    bounced: bool
    time: int
    size: int


class Notes(Value, frozen=True, omit_defaults=True):
    name: str
    pins: tuple[str | None, ...]  # a protected PIN or None for each seat
    title: str  # the name that the game goes by in files and mails, which may have been taken here
    since: int  # when the wait for the next step began
    accepted: bool = True
    unsent: tuple[bytes, ...] = ()  # marks of the entries that have never left this device
    outbox: tuple[Holder, ...] = ()  # the holders who are owed a file, beside those entries
    told: tuple[int, int] = (0, 0)  # the steps that the last summary delivered ran from and to
    unread: int = 0
    addresses: tuple[tuple[Holder, str], ...] = ()
    orders: tuple[Standing, ...] = ()
    reports: tuple[Report, ...] = ()
    guided: bool = False  # a first game, with lessons
    restored: bool = False  # this key may have played on from here, on another device
    shown_motions: tuple[str, ...] = ()  # the unanswered motions that a command last printed, by id
    presences: tuple[Presence, ...] = ()
    undelivered: tuple[Undelivered, ...] = ()
    last_sent: int = 0  # when a file last went out
    reply_folder: str = ""  # where the last file that was imported by hand lay
    told_forks: tuple[tuple[int, tuple[Seat, ...]], ...] = ()  # the step and seats of those in a summary
