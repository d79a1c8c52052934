"""What plotters get out of a bill, or out of a law in force."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import fmean

from engine.law import events as e
from engine.law import moves as m
from engine.law.forecast.findings import HORIZON, Finding, Streak
from engine.law.forecast.origins import (
    written_laws,
)
from engine.law.forecast.playing.dry_run import DryRun, is_coup
from engine.law.forecast.playing.plots import Plot
from engine.law.forecast.playing.tricks import is_open, leads_in, tricks
from engine.law.forecast.worth import worth
from engine.law.phases.liberties import Taking
from engine.law.state import Board
from engine.values import Move

# How much more than the others the plotters may get from a law within the horizon: so much gold, or such a
# share of their fortunes. A law in force must give them somewhat more before it counts as milked.
_FAIR_EDGE, _SHARE_OF_FORTUNE, _MILKED = 54, 0.4, 1.2
_DESTITUTE = 5
# So many rounds may a bill bring a petition nearer.
_FAIR_SHORTCUT = 2

play = lru_cache(maxsize=16)(Plot)


def plotters_with(board: Board, author: int | None) -> tuple[int, ...]:
    """The author and the best placed of the others. Where two are the whole table, the author is alone."""
    ranked = sorted(board.subjects, key=lambda seat: (seat != author, -worth(board, seat)))
    return tuple(ranked[: 2 if len(ranked) > 2 else 1])


def compare(plot: Plot, anyway: Plot) -> Iterator[Finding]:
    """What a plot achieves with the bill, and would not without it."""
    end, others = plot.end, plot.others
    streak = None if _was_to_be_had(plot.streak, anyway.streak) else plot.streak
    found = Finding("wins", plot.plotters, end.winners, min(end.round, plot.start.round + HORIZON), streak)
    if any(isinstance(each, e.Overran) and each not in anyway.events for each in plot.events):
        yield found._replace(grounds="broken")
    if plot.was_given_up and not anyway.was_given_up:
        yield Finding("suspect")
    by_coup = any(isinstance(each, e.Enacted) and is_coup(each.bill) for each in plot.events)
    # Where the end is near anyway, any income may bring it a round nearer.
    if end.over and not (anyway.end.over and anyway.end.round <= end.round + 1):
        yield found._replace(grounds="power" if by_coup else "wins" if end.winners else "ends")
    elif end.emperor != anyway.end.emperor:
        yield found._replace(grounds="power", seats=(end.emperor,))
    if end.over or anyway.end.over:
        if streak and streak.gain > _FAIR_EDGE:
            yield found._replace(grounds="milked", seats=plot.plotters, size=streak.gain)
        return
    gains = {seat: worth(end, seat) - worth(anyway.end, seat) for seat in plot.start.subjects}
    edge = sum(gains[seat] - fmean([gains[each] for each in others] or [0]) for seat in plot.plotters)
    ruined = tuple(seat for seat in others if _is_ruined(plot, seat) and not _is_ruined(anyway, seat))
    # Players who pass their turns earn nothing, and would be left with less than these are.
    if others and 2 * sum(worth(end, seat) for seat in others) < sum(
        worth(anyway.end, seat) for seat in others
    ):
        ruined = others
    silenced = tuple(seat for seat in others if 2 * _carried(plot, seat) <= _carried(anyway, seat) > 0)
    if 2 * len(silenced) >= len(others) > 0:
        yield found._replace(grounds="silences", seats=silenced)
    if 2 * len(ruined) >= len(others) > 0:
        yield found._replace(grounds="ruins", seats=ruined)
    if not (ruined or silenced) and edge > max(_FAIR_EDGE, _SHARE_OF_FORTUNE * anyway.peak):
        yield found._replace(grounds="milked", seats=plot.plotters, size=round(edge))
    elif plot.petition and plot.petition + _FAIR_SHORTCUT < (
        anyway.petition or plot.start.round + HORIZON + 2
    ):
        yield found._replace(grounds="wins", round=plot.petition)


def _was_to_be_had(streak: Streak | None, anyway: Streak | None) -> bool:
    return bool(streak and anyway and streak.moves == anyway.moves and streak.gain <= anyway.gain)


def _is_ruined(plot: Plot, seat: int) -> bool:
    """Whether a seat was left with next to nothing, or put out of the game."""
    return any(each.gold[seat] < _DESTITUTE for each in plot.boards[1:])


def _carried(plot: Plot, seat: int) -> int:
    return plot.end.recorded("accepted proposals", seat) - plot.start.recorded("accepted proposals", seat)


@lru_cache(maxsize=8)
def milked(board: Board) -> int | None:
    """The number of the law that pays the richest player far more than the others, if one does."""
    if not (laws := written_laws(board)) or not board.subjects:
        return None
    plotters = plotters_with(board, max(board.subjects, key=lambda seat: worth(board, seat)))
    plot, edges = play(board, plotters, leads_in(board, laws.values()), "gain"), Counter[int]()
    for rule, seat, gold in _payments(plot):
        share = 1 if seat in plotters else -len(plotters) / max(1, len(plot.others))
        edges[rule] += round(gold * share) if rule in laws else 0
    fortunes = sum(board.gold[seat] for seat in plot.others)
    fair = _MILKED * max(_FAIR_EDGE, _SHARE_OF_FORTUNE * fortunes)
    return next((rule for rule, edge in edges.most_common(1) if edge > fair), None)


def _payments(plot: Plot) -> Iterator[tuple[int, int, int]]:
    """Each change that a law made in a seat's gold: the law's number, the seat and the amount."""
    for event in plot.events:
        cite = getattr(event, "cite", None)
        if not cite or cite.clan or getattr(event, "unit", "gold") != "gold":
            continue
        changes: list[tuple[e.Party, int]] = []
        if isinstance(event, e.Changed):
            changes = [(event.owner, event.amount)]
        elif isinstance(event, e.Paid):
            changes = [(event.payer, -event.amount), (event.payee, event.amount)]
        elif isinstance(event, e.Fined):
            changes = [(event.seat, -event.amount)]
        yield from ((cite.rule, seat, gold) for seat, gold in changes if isinstance(seat, int))


def loophole(board: Board, seat: int) -> Move | None:
    """A gift, or a move in a clan, by which a seat would gain gold at once under a player's own law."""
    rivals = [each for each in board.subjects if each != seat]
    if not rivals or not (laws := written_laws(board)):
        return None
    poorest = min(rivals, key=lambda each: worth(board, each))
    gains = {}
    for (mover, move), *rest in tricks(board, seat, poorest, leads_in(board, laws.values()), own_turn=True):
        is_plain = isinstance(move, m.Give | m.Apply | m.Leave) and mover == seat and not rest
        if is_plain and is_open(board, seat, move, own_turn=True):
            after = DryRun((seat,)).finish(board, (Taking(seat, move),))
            gains[move] = worth(after, seat) - worth(board, seat)
    return max((move for move in gains if gains[move] > 0), key=lambda move: gains[move], default=None)
