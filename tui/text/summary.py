"""What a round came to, and how a game ended, as each game words them for the shared screens."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.tasks import B
from tui.text.beats import Beat


class Gain(NamedTuple):
    """What one event added to a seat's figure, or took from it. `column` is a heading of the summary."""

    seat: int
    column: str
    amount: int
    sentence: str
    scores: bool = True  # whether it is in the figure by which the seats are ranked


class SummaryRow(NamedTuple):
    """One seat's round. Its `figures` follow the summary's columns, and a column with nothing is empty."""

    seat: int
    figures: Sequence[str]
    was: int
    now: int
    why: str
    role: str = ""


class RoundSummary(NamedTuple):
    """Who gained what in a round, and why.

    `above` is for what belongs to no seat, and `outlook` for what it means for the rounds to come.
    Two lines of each fit. `gains` lists every step, for a player who asks.
    """

    columns: Sequence[str]
    rows: Sequence[SummaryRow]
    gains: Sequence[Gain]
    above: Sequence[str] = ()
    outlook: Sequence[str] = ()


class Ending(NamedTuple):
    """Why a game ended as it did.

    `margin` is a few words for under the winner's name. `tie_break` says in whole sentences what settled
    a tie, if there was one. `decisive` lists the cells of the standings that did, by seat and column.
    """

    margin: str = ""
    tie_break: str = ""
    decisive: Sequence[tuple[int, int]] = ()


def changes(beat: Beat[B], figures: Callable[[B], Mapping[int, int]]) -> Iterator[tuple[int, int]]:
    """Each seat whose figure a beat changed, and by how much."""
    before = figures(beat.before)
    for seat, figure in figures(beat.board).items():
        if amount := figure - before.get(seat, 0):
            yield seat, amount
