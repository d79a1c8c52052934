"""How long each kind of event takes to play, and which are big moments."""

from collections.abc import Sequence

from engine.imperial import events as e
from engine.imperial.state import Board
from engine.values import Event
from tui.screens.board.board_view import QUICK, SILENT, SLOW, Pace

_STEP, _DEED = Pace(0.26, 0.05), Pace(0.25, 0.13)

PACES: dict[type[Event], Pace] = {
    **dict.fromkeys((e.RoundBegan, e.BondsOffered, e.BuiltNothing, e.ImportedNothing, e.GameEnded), SILENT),
    **dict.fromkeys((e.CardPaid, e.CardPassed, e.Abstained, e.HeldFire, e.ChipsLost, e.Imported), QUICK),
    **dict.fromkeys((e.Advanced, e.Moved), _STEP),
    **dict.fromkeys((e.Built, e.Produced, e.StanceChanged, e.ChipsPlaced, e.Gave, e.FlagsDealt), _DEED),
    **dict.fromkeys((e.Fought, e.Taxed, e.InterestPaid, e.Invested, e.StopForced), SLOW),
    **dict.fromkeys((e.FlagTaken, e.Destroyed), SLOW),
}


def is_big(event: Event | None, before: Board, board: Board, bots: Sequence[bool]) -> bool:
    """Whether an event is a takeover, a factory's loss, the last taxation or a blow to a person's nation."""
    match event:
        case e.FlagTaken():
            return before.nation(event.nation).government is not None
        case e.Taxed():
            return event.power >= board.rules.goal
        case e.Fought():
            # A skirmish at sea or abroad is routine. The fall of a home province's last defender is not.
            home = board.rules.region[event.region].home
            if home not in (event.nation, event.enemy) or board.nation(home).at(event.region):
                return False
            return not all(bots[board.government(side)] for side in (event.nation, event.enemy))
    return isinstance(event, e.Destroyed)
