"""The course of a finished game: each round's standings, and the few moments that decided it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sync.table.view import View
from tui.text.beats import Beat, RoundEnded, beats_of
from tui.text.summary import changes
from tui.text.translator import N_
from tui.text.wording import Wording

MOST = 3


class TurningPoint(NamedTuple):
    step: int
    round: int
    seat: int
    title: str
    text: str


class Course(NamedTuple):
    """The standings at the start and at the end of each round, and the turning points in order."""

    rounds: Sequence[Mapping[int, int]]
    turning_points: Sequence[TurningPoint]


class _Lead(NamedTuple):
    """How far a `seat` is ahead of its best `rival`. If it is behind, the `gap` is negative."""

    seat: int
    rival: int
    gap: int


def course_of(wording: Wording[Any], view: View, is_big: Callable[[Beat[Any]], bool]) -> Course:
    """Finds the step at which the winner went ahead for good, and the other largest swings in its lead."""
    boards = [moment.position.state.board for moment in view.history]
    figures = [wording.fortunes(board) for board in boards]
    rounds = [max(1, view.ledger.chain.game.census.rounds(board)) for board in boards]
    ends = {number: figures[step] for step, number in enumerate(rounds)}
    standings = [figures[0], *(ends[number] for number in sorted(ends))]
    # A winner with no figure, such as an Emperor, leaves the story to whoever came next.
    placed = [seat for tied in view.ranking or () for seat in tied if seat in figures[-1]]
    if len(placed) < 2:
        return Course(standings, ())
    leads = [_lead(each, placed[0]) for each in figures]
    moved = [
        step
        for step in range(1, len(boards))
        if view.history[step].events and leads[step].gap != leads[step - 1].gap
    ]
    behind = [step for step in moved if leads[step - 1].gap <= 0]
    for_good = behind[-1] if behind and leads[-1].gap > 0 else None
    ranked = sorted(moved, key=lambda step: (step != for_good, -_swing(leads, step)))
    # One for each round, for as long as there are rounds enough.
    best_of_round = {rounds[step - 1]: step for step in reversed(ranked)}
    points = []
    for step in sorted(sorted(ranked, key=lambda step: step not in best_of_round.values())[:MOST]):
        seat, title = _title(leads[step - 1], leads[step], step == for_good)
        beat = _deciding_beat(wording, view, step, (placed[0], leads[step].rival), is_big)
        title = wording.turning_title(beat) or wording.tr(title, name=wording.names[seat])
        points.append(
            TurningPoint(step, rounds[step - 1], seat, title, wording.event(beat.board, beat.event))
        )
    return Course(standings, points)


def _lead(figures: Mapping[int, int], seat: int) -> _Lead:
    rival = max(figures.keys() - {seat}, key=figures.__getitem__, default=seat)
    return _Lead(seat, rival, figures.get(seat, 0) - figures.get(rival, 0))


def _swing(leads: Sequence[_Lead], step: int) -> float:
    """How much a step changed the gap. One that changed the leader counts double, and a late one for more."""
    was, now = leads[step - 1].gap, leads[step].gap
    swing = abs(now - was) * (1 + step / len(leads))
    return 2 * swing if was * now < 0 else swing


def _title(was: _Lead, now: _Lead, is_for_good: bool) -> tuple[int, str]:
    """The seat that a step favoured, and what it came to."""
    seat, before, after = (
        (now.seat, was.gap, now.gap) if now.gap > was.gap else (now.rival, -was.gap, -now.gap)
    )
    if is_for_good:
        return seat, N_("{name} takes the lead for good.")
    if after <= 0:
        return seat, N_("{name} closes the gap.") if after else N_("{name} draws level.")
    return seat, N_("{name} pulls further ahead.") if before > 0 else N_("{name} goes ahead.")


def _deciding_beat(
    wording: Wording[Any], view: View, step: int, seats: tuple[int, int], is_big: Callable[[Beat[Any]], bool]
) -> Beat[Any]:
    """The beat of a step that did most to the gap between two seats."""

    def importance(beat: Beat[Any]) -> tuple[int, bool]:
        moved = dict(changes(beat, wording.fortunes))
        return abs(moved.get(seats[0], 0) - moved.get(seats[1], 0)), is_big(beat)

    return max(
        (each for each in beats_of(view, step) if not isinstance(each.event, RoundEnded)), key=importance
    )
