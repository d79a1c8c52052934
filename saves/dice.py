"""Dice that no holder alone can foresee, choose or redo."""

from collections.abc import Iterable
from itertools import chain, count

from saves.hashing import digest
from saves.keys import Identity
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
