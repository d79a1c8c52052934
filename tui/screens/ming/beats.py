"""How long each event plays, and the action that a frame is part of."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.ming import events as e
from engine.ming.previews import forecast
from engine.ming.state import Board
from engine.values import Event
from tui.screens.board.board_view import BIG, QUICK, SILENT, SLOW, BoardFrame, Pace

_ROLL, _STAMP, _GLANCE = Pace(0.65, 0.12), Pace(0.2, 0.08), Pace(0.15, 0.2)
# A gain stays by its seat until the next action, so its own beat can be short.
_GAIN, _BRIEF = Pace(0.2, 0), Pace(0.1, 0)

PACES: Mapping[type[Event], Pace] = {
    e.Seated: _BRIEF,
    e.RoundBegan: QUICK,
    e.GameEnded: SILENT,  # the ending page follows
    e.Changed: _GAIN,
    e.Paid: _BRIEF,
    e.Restored: QUICK,
    e.Swayed: _BRIEF,
    e.Crisis: BIG,
    e.Trended: _BRIEF,
    e.Neared: _BRIEF,
    e.BrokeOut: SLOW,
    e.Quelled: SLOW,
    e.Crowned: _BRIEF,
    e.Issued: QUICK,
    e.Sought: _BRIEF,
    e.Invited: _BRIEF,
    e.Rebuffed: QUICK,
    e.United: SLOW,
    e.Left: QUICK,
    e.Voted: _GLANCE,
    e.Counted: _GLANCE,
    e.Charged: _BRIEF,
    e.Assigned: _GLANCE,
    e.Attempted: _ROLL,
    e.Submitted: _BRIEF,
    e.Annulled: _GLANCE,
    e.Judged: _STAMP,
    e.Summoned: QUICK,
    e.Declared: SLOW,
    e.Resolved: QUICK,
    e.Answered: _GLANCE,
    e.Promoted: _GLANCE,
    e.Retired: QUICK,
    e.Claimed: BIG,
    e.Used: QUICK,
    e.Rolled: Pace(0.25, 0.1),
    e.Compared: _GLANCE,
}
_RESULTS = (e.Changed, e.Paid, e.Restored, e.Swayed, e.Trended, e.Neared, e.BrokeOut, e.Quelled)
_SMALL_CHANGE = 5


def pace_of(event: Event) -> Pace:
    match event:
        case e.Changed(cause="behead"):
            return BIG
        # These small amounts come with every verdict, and show in its tally with the next beat.
        case e.Changed(cause="slight") | e.Swayed(cause="memorial"):
            return SILENT
        case e.Changed(amount=amount) if abs(amount) < _SMALL_CHANGE:
            return _BRIEF
    return PACES.get(type(event), QUICK)


class Action(NamedTuple):
    """Something done at court, such as a roll for an order, with the results that it has had so far.

    `events` starts with the `opening`. `progress` is the opening's, so it is 1 while the results play.
    """

    opening: Event | None
    events: Sequence[Event]
    progress: float

    @property
    def gains(self) -> dict[int, int]:
        """What it has changed of each seat's prestige, with costs. A blocked gain is there as 0."""
        gains = Counter(dict(forecast.net(self.events)))
        for event in self.events:
            match event:
                case e.Paid(seat, amount) | e.Submitted(seat, _, amount) if amount:
                    gains[seat] -= amount
                case e.Changed(steps=steps):
                    gains.update(
                        {seat: 0 for step in steps if step.stage == "block" for seat, _ in step.shares}
                    )
        return gains

    @property
    def sway(self) -> int:
        return sum(event.amount for event in self.events if isinstance(event, e.Swayed))


def action_of(frame: BoardFrame[Board]) -> Action:
    events: list[Event] = []
    for event in frame.past.backwards():
        events.insert(0, event)
        if _opens(event):
            return Action(event, events, frame.progress if len(events) == 1 else 1.0)
    return Action(None, (), 1.0)


def _opens(event: Event) -> bool:
    if isinstance(event, e.Changed):
        return event.cause in ("garden", "salary", "behead")
    if isinstance(event, e.Paid):
        return event.cause == "outside_duties"
    return not isinstance(event, _RESULTS)
