"""What a game tells the search: which moves to try, how others play, and how a position stands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from math import exp
from random import Random
from typing import Generic, TypeAlias

from engine.offers import examples
from engine.requests import Choice, Seal
from engine.tasks import B
from engine.values import Decision, Move

# A way of choosing that needs no search, and so only the board. The mapping is the seat's own secrets.
Policy: TypeAlias = Callable[[B, Choice, Mapping[int, Move], Random], Decision]


class Strategy(ABC, Generic[B]):
    @abstractmethod
    def budget(self, board: B) -> int:
        """How many inputs the search may imagine for one decision."""

    def small_budget(self, board: B) -> int:
        """The same for the medium bot."""
        return self.budget(board) // 6

    @abstractmethod
    def candidates(
        self, board: B, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        """The moves to try. The first is played unless another does better."""

    @abstractmethod
    def play(self, board: B, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        """How any seat is imagined to choose."""

    @abstractmethod
    def has_seen_enough(self, start: B, board: B) -> bool:
        """Whether an imagined game should stop here, and be judged."""

    @abstractmethod
    def prospects(self, board: B, seat: int) -> float:
        """A guess at the seat's chance of winning."""

    @abstractmethod
    def measures(self, board: B, seat: int) -> Mapping[str, float]:
        """What a player would look at, by name and the weightiest first, to say why a move is better."""

    def suspect(self, board: B, seal: Seal, random: Random) -> Move:
        """A guess at what another seat has sealed."""
        return random.choice(seal.offers).sample(random).move


def at_random(board: object, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    return random.choice(choice.offers).sample(random)


class RandomPlayouts(Strategy[B]):
    """The strategy of a game that has none of its own: try each move, and play on at random to the end."""

    def budget(self, board: B) -> int:
        return 2_000

    def candidates(
        self, board: B, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        return list(examples(choice.offers))

    def play(self, board: B, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        return at_random(board, choice, secrets, random)

    def has_seen_enough(self, start: B, board: B) -> bool:
        return False

    def prospects(self, board: B, seat: int) -> float:
        return 0

    def measures(self, board: B, seat: int) -> Mapping[str, float]:
        return {}


def share(strengths: Sequence[float], seat: int, doubt: float) -> float:
    """A seat's chance of winning. A lead of `doubt` makes it e times as likely to win as another seat."""
    best = max(strengths)
    weights = [exp((each - best) / doubt) for each in strengths]
    return weights[seat] / sum(weights)
