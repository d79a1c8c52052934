"""What the court remembers of who did what to whom. It is all public, and no rule reads it."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.ming.state import Board, Deed, Memory
from engine.tasks import Scene

# What a fresh deed does to the regard in which its doer is held.
WEIGHTS: dict[Deed, float] = {
    "impeached": -1.0,
    "blocked": -0.8,
    "struck": -0.8,
    "revised": -0.8,
    "annulled": -0.7,
    "defied": -0.6,
    "deserted": -0.5,
    "spurned": -0.5,
    "contested": -0.3,
    "courted": 0.2,
    "allied": 0.4,
    "backed": 0.4,
    "favoured": 0.7,
    "saved": 1.0,
}
# A deed fades evenly, and is forgotten after so many rounds.
ROUNDS_REMEMBERED = 5


def _weight(board: Board, memory: Memory) -> float:
    return WEIGHTS[memory.deed] * (1 - (board.round - memory.round) / ROUNDS_REMEMBERED)


def regards(board: Board, seat: int) -> list[float]:
    """What a seat thinks of each other, from -1 for a sworn enemy to 1 for a trusted friend."""
    totals = [0.0] * len(board.seats)
    for each in board.memories:
        if each.to == seat:
            totals[each.by] += _weight(board, each)
    return [max(-1.0, min(1.0, total)) for total in totals]


def _motive(board: Board, by: int, deed: Deed, to: int) -> Deed | None:
    """The weightiest memory that spoke for a deed. Moves of the same phase may not have been known yet."""
    now = board.round, board.phase
    known = [m for m in board.memories if m.to == by and m.by == to and (m.round, m.phase) != now]
    if sum(_weight(board, each) for each in known) * WEIGHTS[deed] <= 0:
        return None
    return max(known, key=lambda each: _weight(board, each) * WEIGHTS[deed]).deed


def note(scene: Scene[Board], by: int, deed: Deed, seats: Iterable[int]) -> None:
    board = scene.board
    new = [
        Memory(by, deed, to, board.round, board.phase, _motive(board, by, deed, to))
        for to in seats
        if to != by
    ]
    scene.board = replace(board, memories=(*board.memories, *new))


def kept(board: Board, round: int) -> tuple[Memory, ...]:
    """What is still remembered in a round."""
    return tuple([each for each in board.memories if round - each.round < ROUNDS_REMEMBERED])
