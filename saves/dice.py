"""Dice that no holder alone can foresee, choose or redo."""

from collections.abc import Iterable
from itertools import chain, count

from saves.hashing import digest
from saves.keys import Holder, Identity
from saves.record import HolderNumber


def value(identity: Identity, table: bytes, head: bytes) -> bytes:
    """The dice value that a holder commits to in the step after `head`."""
    return identity.derive("dice", table, head)


def commitment(table: bytes, holder: HolderNumber, value: bytes) -> bytes:
    """The hash that commits to a dice value. It names its holder, so copying another's is of no use."""
    return digest("commitment", table, holder, value)


def roll_seed(table: bytes, values: Iterable[bytes]) -> bytes:
    """The seed of a roll. It leaves the moves out, so that choosing another move never gives other dice."""
    return digest("roll", table, *values)


def opening_value(identity: Identity, source: bytes) -> bytes:
    """A share of a called game's opening roll. `source` is the call's id or, for its organiser, its nonce."""
    return identity.derive("opening dice", source)


def opening_commitment(nonce: bytes, value: bytes) -> bytes:
    return digest("opening commitment", nonce, value)


def opening_seed(call: bytes, organiser: bytes, guests: Iterable[bytes]) -> bytes:
    """The seed of the opening roll. It leaves the header out, which is written once the values are known."""
    return digest("opening roll", call, organiser, *sorted(guests))


def first_value(identity: Identity, call: bytes) -> bytes:
    """The dice value that a holder commits to before the table has an id, or the holder a number."""
    return identity.derive("first dice", call)


def first_commitment(call: bytes, holder: Holder, value: bytes) -> bytes:
    return digest("first commitment", call, holder.signing, value)


class Dice:
    """The outcomes of one exchange. It does not use `random`, whose methods may change between Pythons."""

    def __init__(self, seed: bytes, script: Iterable[int] = ()) -> None:
        self._numbers = chain(script, (int.from_bytes(digest("outcome", seed, n), "big") for n in count()))
        self.outcomes: list[int] = []

    def roll(self, sizes: Iterable[int]) -> tuple[int, ...]:
        # The remainder of a 256-bit number is even to far better than any game could measure.
        rolled = tuple(next(self._numbers) % size for size in sizes)
        self.outcomes += rolled
        return rolled
