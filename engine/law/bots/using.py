"""Which of the moves that laws have added the easy bot makes."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import mean

from engine.law import books
from engine.law import moves as m
from engine.law.code import code_of, keys_read
from engine.law.forecast import rehearsal
from engine.law.forecast.origins import written_laws
from engine.law.forecast.playing.dry_run import DryRun
from engine.law.forecast.reading.stakes import is_actor, stakes_of
from engine.law.forecast.worth import rank, worth
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks
from engine.law.language import tree as t
from engine.law.phases import permissions
from engine.law.phases.liberties import Taking
from engine.law.phases.post import session
from engine.law.state import Board

_MOVES_WEIGHED, _ROUNDS_AHEAD, _THROWS = 4, 8, 12
# The gold that it keeps in hand when it gambles on a player's own law, or buys towards a way to win.
_RESERVE = 8
# By post, dice and ballots keep the table waiting, and must gain more than this.
_WORTH_A_WAIT = 3
_BOONS = ("gains", "takes", "becomes", "is_pardoned", "extra_turn", "wins")


def choose(board: Board, seat: int, moves: Sequence[m.Use], random: Random) -> m.Use | None:
    """The first of some moves that is worth making. The starting Law's come first, and lead to victory."""
    if not board.is_subject(seat):
        # The Emperor gains nothing, and cannot tell what a move that a player has written for him is for.
        stock = [each for each in moves if not _written(board, each)]
        return random.choice(stock) if stock and random.random() < 0.5 else None
    for move in (*moves[:2], *random.sample(moves[2:], min(len(moves[2:]), _MOVES_WEIGHED))):
        written = _written(board, move)
        if written and _may_be_a_trap(board, seat, move, written):
            continue
        gained = gain(board, seat, partial(permissions.use, seat=seat, move=move), _ROUNDS_AHEAD)
        least = _WORTH_A_WAIT if board.postal and session.waits_for_sitting(board, move) else 0
        is_idle = gained == 0 and not (board.free or board.postal or written)
        if gained > least or (is_idle and random.random() < 0.2) or _nears_victory(board, seat, move):
            return move
    return None


def gain(board: Board, seat: int, act: Callable[[Court], Tasks], rounds: int) -> float:
    """What an act gains a seat, averaged over the worst dice and the best.

    It counts the income of so many idle `rounds` to follow.
    """
    gains = []
    for luck, (after, *_) in zip((False, True), rehearsal.both_ways(board, act), strict=True):
        gained = worth(after, seat) - worth(board, seat)
        # A higher rank is the way to win, whatever income it gives up.
        if not after.over and rank(after, seat) <= rank(board, seat):
            later, anyway = (rehearsal.idle_round(each, luck).board for each in (after, board))
            gained += rounds * (later.gold[seat] - after.gold[seat] - (anyway.gold[seat] - board.gold[seat]))
        gains.append(gained)
    return mean(gains)


def _written(board: Board, move: m.Use) -> t.Permission | None:
    """The clause behind a move, if a player has worded it."""
    found = permissions.named(Counsel(board), move.move)
    return found[1].clause if found and not found[1].clan and found[1].rule in written_laws(board) else None


def _may_be_a_trap(board: Board, seat: int, move: m.Use, clause: t.Permission) -> bool:
    """Whether a move could harm whoever makes it later or by chance, or is a gamble at bad odds."""
    is_uncertain = any(isinstance(node, t.Later | t.Dice | t.Draw | t.Ballot) for node in clause.walk())
    if not is_uncertain:
        return False
    if any(each.verb not in _BOONS and is_actor(each.who, each) for each in stakes_of(clause)):
        return True
    if not any(isinstance(node, t.Dice) for node in clause.walk()):
        return False
    run = DryRun((seat,))
    ends = [run.finish(board, (Taking(seat, move),)) for _ in range(_THROWS)]
    return min(each.gold[seat] for each in ends) < _RESERVE or mean(
        worth(each, seat) for each in ends
    ) < worth(board, seat)


def _nears_victory(board: Board, seat: int, move: m.Use) -> bool:
    """Whether a move buys, at a price that the seat can spare, something that a way to win counts."""
    victories = (
        each.clause for each, _ in code_of(board.statutes).watchers if isinstance(each.clause, t.Victory)
    )
    if not (counted := {key for each in victories for key in keys_read(each)}):
        return False
    after = rehearsal.rehearse(board, partial(permissions.use, seat=seat, move=move)).board
    has_more = any(
        books.look(after.counters, key, seat) > books.look(board.counters, key, seat) for key in counted
    )
    return has_more and after.gold[seat] >= _RESERVE and not after.over
