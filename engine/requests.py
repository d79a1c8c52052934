"""The five things that a state can wait for, and the inputs that answer them."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from engine.offers import Offer
from engine.values import Move, Value


class Choice(Value, frozen=True):
    """What one seat may do.

    `default` is harmless, and stands in for a seat that forfeits or has no real choice.
    `held` asks the seat even then, because an aside of its own would give it one.
    """

    seat: int
    offers: Sequence[Offer]
    default: Move
    held: bool = False


class Seal(Value, frozen=True):
    """All that the engine knows of a secret: whose it is, and what was on offer when it was made.

    A `blank` seal was never filled in by its seat, and opens to the default without asking anyone.
    """

    token: int
    seat: int
    offers: tuple[Offer, ...]
    blank: bool = False


class Turn(Value, frozen=True):
    choice: Choice


class Several(Value, frozen=True):
    """Waits for several seats to choose. `everyone` also has those not asked, for want of a real choice."""

    choices: tuple[Choice, ...]
    everyone: tuple[Choice, ...]


class Opening(Value, frozen=True):
    seals: tuple[Seal, ...]


class Chance(Value, frozen=True):
    """Waits for dice or draws. Each outcome is drawn evenly from `range(size)`."""

    sizes: tuple[int, ...]


class Over(Value, frozen=True):
    """The game is over. `ranking` has the seats from first place to last, and those in one group tie."""

    ranking: tuple[tuple[int, ...], ...]


Request: TypeAlias = Turn | Several | Opening | Chance | Over


def choices_of(request: Request) -> tuple[Choice, ...]:
    if type(request) is Turn:
        return (request.choice,)
    return request.choices if type(request) is Several else ()


class Moves(Struct, frozen=True):
    """The public move of each seat that was asked. None forfeits the choice."""

    by_seat: Mapping[int, Move | None]


class Aside(Struct, frozen=True):
    """A move made out of turn, before the seat that is due chooses."""

    seat: int
    move: Move


class Secrets(Struct, frozen=True):
    """What each seal that was asked for held. None where it held nothing readable."""

    by_token: Mapping[int, Move | None]


class Outcomes(Struct, frozen=True):
    values: tuple[int, ...]


Input: TypeAlias = Moves | Aside | Secrets | Outcomes
