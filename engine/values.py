"""The immutable values that states, moves and events are made of."""

import re
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Value(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """The base of every immutable value.

    It holds tuples and other values only: a list or dict would stay mutable, and a set encodes unordered. So
    it is never part of a cycle, and the collector need not walk the thousands that a history holds.
    """


class Tagged(Value, frozen=True, tag=_snake_case):
    """A value that carries its kind in JSON, as `"type": "send_troops"`."""

    @classmethod
    def kind(cls) -> str:
        return str(cls.__struct_config__.tag)


class Move(Tagged, frozen=True):
    """Something a seat chooses. Its kind and fields are stored in records, so they never change."""

    # Whether it gathers several separate choices, whose combinations are too many to list.
    is_form: ClassVar[bool] = False


class Event(Tagged, frozen=True):
    """Something that happened in full view of the table."""


class Pass(Move, frozen=True):
    """Declines whatever is asked."""


class Cast(Move, frozen=True):
    """The public part of a move that is secret in full."""


class Order(Move, frozen=True):
    """A standing order: how to decide one `matter`, the next `times` that its phase comes round."""

    matter: ClassVar[str]
    # How many decisions it may answer. One for which a condition failed counts too.
    answers: ClassVar[Literal["all", "one_an_occasion", "one"]] = "all"
    times: int

    @property
    def subject(self) -> str:
        """What the order is about. A seat has one order at a time on each subject."""
        return self.matter

    @property
    def is_general(self) -> bool:
        """Whether it gives way to any other order that speaks to the same decision."""
        return False


class Unmet(Value, frozen=True):
    """Why an order leaves to its player a decision that it was meant for. `reason` is an id."""

    reason: str


class SealVoided(Event, frozen=True):
    """A seal held nothing legal, and counts as the default."""

    seat: int


class Decision(Value, frozen=True):
    """A move as its maker knows it. The engine is given `move`; `secret` stays sealed until asked for."""

    move: Move
    secret: Move | None = None


# What an order says to a choice. None if the choice is not one that it was meant for.
Ordered: TypeAlias = Move | Decision | Unmet | None
