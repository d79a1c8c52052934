"""How each event is played. A round under many laws has hundreds, so the routine ones are brief or silent."""

from functools import lru_cache

from engine.law import events as e
from engine.law.interpreter.ladder import BEGGAR, ladder_of
from engine.law.language.spelling import key_of
from engine.law.state import Board
from engine.law.statutes import Book
from engine.values import Event
from tui.screens.board.board_view import BIG, QUICK, SILENT, SLOW, Pace
from tui.screens.law.court.matter import changes_rank
from tui.text.beats import Beat
from tui.text.law import names as n

_COINS, _READING, _SEALING = Pace(0.12, 0), Pace(0.3, 0.55), Pace(0.3, 0.05)
_COUNTING, _JURY = Pace(0.35, 0.05), Pace(1.8, 0.6)
# For each so many rules written in the game, a routine payment must be one gold larger to be shown.
_RULES_A_COIN = 5

PACES: dict[type[Event], Pace] = {
    **dict.fromkeys((e.RoundBegan, e.Asked), SILENT),
    **dict.fromkeys((e.Changed, e.Paid, e.Listed), _COINS),
    e.Noted: _COINS,
    e.Postponed: SILENT,
    **dict.fromkeys((e.Passed, e.SatOut, e.Enacted, e.Used, e.Fined, e.Suspended, e.Titled), QUICK),
    **dict.fromkeys((e.Applied, e.Formed, e.Left, e.BoughtTime, e.Succeeded, e.Rewarded, e.Judged), QUICK),
    **dict.fromkeys((e.Ruled, e.Overruled, e.Rolled, e.Drew), _SEALING),
    **dict.fromkeys((e.Voted, e.Counted), _COUNTING),
    **dict.fromkeys(
        (e.Moved, e.Directed, e.Annotated, e.Spoke, e.Announced, e.Challenged, e.Accused), _READING
    ),
    **dict.fromkeys((e.Founded, e.Dissolved, e.FoundLawful, e.FoundUnlawful, e.Defied), SLOW),
    **dict.fromkeys((e.VotedHarshly, e.Barred, e.Overran), SLOW),
    **dict.fromkeys((e.Sentenced, e.GameEnded), BIG),
    **dict.fromkeys((e.TurnsChanged, e.TurnMissed, e.Reordered, e.OrderSet, e.BusinessTabled), QUICK),
    **dict.fromkeys((e.PutOut, e.EmperorPlays, e.MoveLapsed), SLOW),
    e.BusinessResumed: QUICK,
}


@lru_cache(maxsize=16)
def _written(law: Book) -> int:
    return sum(not rule.is_original for rule in law.rules)


def pace(beat: Beat[Board]) -> Pace:
    match beat.event:
        case e.Titled():
            return _of_title(beat, beat.event)
        case e.Changed(cite=cite) | e.Paid(cite=cite) if cite and not beat.board.proposal:
            written = _written(beat.board.statutes.book())
            return _COINS if abs(beat.event.amount) > written // _RULES_A_COIN else SILENT
        case e.Voted(matter="trial") | e.Counted(matter="trial"):
            return _JURY
        case e.Voted(matter="veto", carried=True) | e.Counted(matter="veto", carried=True):
            return BIG
        case e.Dissolved(why="outlawed"):
            return BIG
    return PACES.get(type(beat.event), SILENT)


def _of_title(beat: Beat[Board], event: e.Titled) -> Pace:
    """A new Emperor is a big moment. So is a ruined noble, and the first to reach a high rung."""
    before, board, ladder = beat.before, beat.board, ladder_of(beat.board)
    if before.emperor != board.emperor:
        return BIG
    was, now = (ladder.place_of(each, event.seat) for each in (before, board))
    if not changes_rank(before, board, event):
        is_replaced = was == now and any(rung.key == key_of(event.title) for rung in ladder.rungs)
        return SILENT if is_replaced or n.only_gathers(board, event.title) else QUICK
    if key_of(event.title) == BEGGAR:
        return BIG if was < ladder.ground else SLOW
    is_high = 0 < now < ladder.ground - 1
    return BIG if is_high and not before.holders(key_of(event.title)) else SLOW
