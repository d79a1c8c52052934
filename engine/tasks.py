"""What a game is written in: tasks that run or ask, each returning the tasks that follow."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from engine.requests import Choice, Seal
from engine.values import Event, Move, Tagged, Value

B = TypeVar("B")


class Scene(Generic[B]):
    """The scratch space of one input. Tasks replace its board; only the result leaves the engine."""

    __slots__ = ("board", "ended", "events", "seals", "serial")

    def __init__(self, board: B, seals: tuple[Seal, ...] = (), serial: int = 0) -> None:
        self.board = board
        self.seals = seals
        self.serial = serial
        self.events: list[Event] = []
        self.ended = False

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def token(self, seat: int) -> int:
        """The token of the seal that this seat has just made."""
        for seal in self.seals[::-1]:
            if seal.seat == seat:
                return seal.token
        raise LookupError(seat)

    def burn(self, token: int) -> Seal:
        """Drops a seal, which can then never be opened."""
        for at, seal in enumerate(seals := self.seals):
            if seal.token == token:
                self.seals = seals[:at] + seals[at + 1 :]
                return seal
        raise LookupError(token)

    def end_game(self) -> None:
        """Ends the game at once, whatever is left on the agenda."""
        self.ended = True


class RecordingScene(Scene[B]):
    """A scene that keeps the board as it stood at each event. So a task changes the board, and then tells."""

    __slots__ = ("boards",)

    def __init__(self, board: B, seals: tuple[Seal, ...], serial: int) -> None:
        super().__init__(board, seals, serial)
        self.boards: list[B] = []

    def tell(self, event: Event) -> None:
        # A game may have taken events back.
        self.boards[len(self.events) :] = [self.board]
        super().tell(event)


class Opened(Value, frozen=True):
    seat: int
    secret: Move


class Task(Tagged, Generic[B], frozen=True):
    """An item of the agenda. Games subclass one of the five kinds below."""


class Act(Task[B], frozen=True):
    """A task that needs no answer."""

    def run(self, scene: Scene[B]) -> Sequence[Task[B]]:
        raise NotImplementedError


class AskSeat(Task[B], frozen=True):
    """One seat's turn. After an aside it is asked afresh, so the choice depends on the board alone."""

    def choice(self, board: B) -> Choice:
        raise NotImplementedError

    def answer(self, scene: Scene[B], move: Move) -> Sequence[Task[B]]:
        raise NotImplementedError


class AskSeats(Task[B], frozen=True):
    """Several seats choose in any order, and their moves arrive together, in the order of `choices`."""

    def choices(self, board: B) -> Sequence[Choice]:
        raise NotImplementedError

    def answer(self, scene: Scene[B], moves: Mapping[int, Move]) -> Sequence[Task[B]]:
        raise NotImplementedError


class AskOpening(Task[B], frozen=True):
    """Seals are opened together. Each secret arrives legal, in the order of `tokens`."""

    # Whether the seals still stand afterwards, until the game burns them or opens them again.
    keeps_seals: ClassVar[bool] = False

    tokens: tuple[int, ...]

    def answer(self, scene: Scene[B], opened: Sequence[Opened]) -> Sequence[Task[B]]:
        raise NotImplementedError


class AskChance(Task[B], frozen=True):
    """A task that asks for dice or draws. Each outcome counts from zero."""

    def sizes(self, board: B) -> tuple[int, ...]:
        raise NotImplementedError

    def answer(self, scene: Scene[B], outcomes: tuple[int, ...]) -> Sequence[Task[B]]:
        raise NotImplementedError
