"""What a simulation counts in a game, beyond who won."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, NamedTuple

from engine.tasks import B
from engine.values import Event


class Use(NamedTuple):
    """One use of a card, a power or the like, which is one `item` of a `group`."""

    group: str
    item: str
    seat: int | None = None


class Census(Generic[B]):
    counted: ClassVar[frozenset[type[Event]]] = frozenset()

    def stock(self, board: B) -> Mapping[str, Iterable[str]]:
        """Each group's items, so that a report shows those that were never used."""
        return {}

    def uses(self, board: B, event: Event) -> Iterable[Use]:
        """The uses that a `counted` event shows. `board` is from before the input that caused it."""
        return ()

    def rounds(self, board: B) -> int:
        return getattr(board, "round", 0)

    def phase(self, board: B) -> str:
        """The phase of the round, as the game's rulebook divides it."""
        return getattr(board, "phase", "")

    def office(self, board: B, seat: int) -> str | None:
        return None

    def ending(self, board: B) -> str | None:
        """How the game ended, if it is one that can end in several ways."""
        return None
