"""Who would keep their voice in the game after the payments that anyone may have to make."""

from functools import lru_cache

from engine.law.forecast.findings import HORIZON
from engine.law.forecast.forecast import Forecast
from engine.law.forecast.rehearsal import rehearse
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.state import Board

_ORDINARY = ("pass price", "refusal fine", "ignoring fine")


@lru_cache(maxsize=64)
def voters_after_paying(board: Board, gold: int) -> frozenset[int]:
    """The subjects who could still vote if each lost so much gold."""

    def charge(court: Court) -> None:
        for seat in board.subjects:
            court.change(seat, -gold)

    poorer = rehearse(board, charge).board
    counsel = Counsel(poorer)
    return frozenset(seat for seat in poorer.subjects if not counsel.ban("vote", seat))


def lasting_voters(board: Board) -> frozenset[int]:
    """The subjects who could still vote after passing in each turn of the horizon."""
    return voters_after_paying(board, HORIZON * (Counsel(board).number("pass price") or 0))


def imperils_most_rivals(seen: Forecast) -> bool:
    """Whether a bill leaves most of its author's rivals one ordinary payment from losing their vote."""
    before, after = (
        voters_after_paying(board, max(Counsel(board).number(name) or 0 for name in _ORDINARY))
        for board in (seen.before, seen.after)
    )
    rivals = set(seen.board.subjects) - {seen.bill.seat}
    return 2 * len(rivals & (before - after)) > len(rivals)
