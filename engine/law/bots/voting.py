"""How the easy bot votes on a bill, and answers a ballot that a law has called."""

from collections.abc import Callable
from random import Random
from statistics import mean

from engine.law import gallery
from engine.law import moves as m
from engine.law.bots.appraisal import advantage, grounds, rank, worth
from engine.law.forecast import rehearsal
from engine.law.forecast.forecast import Forecast, forecast
from engine.law.forecast.playing.gains import milked
from engine.law.forecast.powers import powers
from engine.law.forecast.worth import RANKS
from engine.law.state import Board, Poll
from engine.law.statutes import Bill
from engine.offers import Offer, Range
from engine.values import Move

Judge = Callable[[Forecast], object]

_GRAVE = {"wins", "ends", "throne", "repeals", "overrules", "eliminates"}
# No honest climb to the Chancellorship is over before this round.
_EARLIEST_GRANT = 6
_ODDS_OF_A_GRANT, _ODDS_OF_AN_IDLE_AYE = 0.5, 0.7
# How much worse off than the others a bot will be left by a fair Proposal, so that its own may pass too.
_GOODWILL = 2
# It bids up to one in so many of its gold.
_THRIFT = 5


def answer(board: Board, poll: Poll, seat: int, paper: Offer, random: Random, judge: Judge = grounds) -> Move:
    """Answers any poll but a trial's. `judge` finds what there is against a bill."""
    if paper.move is not m.Vote:
        return _number(board, seat, paper, random)
    if poll.bill:
        return m.Vote(supports(board, seat, poll.bill, judge) != (poll.matter == "veto"))
    if board.proposal and _settles_the_proposal(board):
        return m.Vote(supports(board, seat, board.proposal.bill, judge))
    return m.Vote(_agrees(board, poll, seat, random))


def supports(board: Board, seat: int, bill: Bill, judge: Judge = grounds) -> bool:
    """Whether a seat wants a bill: one that would make it the winner, or a fair one that costs it little."""
    seen = forecast(board, bill)
    if seen.ending and seen.ending.winners:
        return seat in seen.ending.winners
    if judge(seen):
        return False
    return not board.is_subject(seat) or advantage(seen, seat) >= (0 if bill.clan else -_GOODWILL)


def _settles_the_proposal(board: Board) -> bool:
    pending = rehearsal.ballot(board, True).board.proposal
    return pending is not None and pending.fate == "accepted" and pending != board.proposal


def _agrees(board: Board, poll: Poll, seat: int, random: Random) -> bool:
    ayes, noes = (
        [rehearsal.ballot(board, way, luck).board for luck in (False, True)] for way in (True, False)
    )
    if any(seat in each.winners for each in ayes):
        return True
    if winners := [winner for each in ayes for winner in each.winners]:
        return (
            not board.is_subject(seat) and _is_earned(board, winners) and random.random() < _ODDS_OF_A_GRANT
        )
    if any(each.emperor != board.emperor for each in ayes) or _is_grave(board, poll):
        return False
    if not board.is_subject(seat):
        return random.random() < _ODDS_OF_A_GRANT
    aye, no = (mean(_lead(each, seat) for each in ends) for ends in (ayes, noes))
    return aye > no or (aye == no and random.random() < _ODDS_OF_AN_IDLE_AYE)


def _is_earned(board: Board, winners: list[int]) -> bool:
    """Whether those who ask to win have climbed to the top of the ladder, and by no loophole."""
    are_peers = all(rank(board, each) == len(RANKS) - 1 for each in winners)
    return are_peers and board.round >= _EARLIEST_GRANT and not milked(board)


def _is_grave(board: Board, poll: Poll) -> bool:
    """Whether a player's own law asks, and could go on to decide the game. The question may be a lie."""
    rule = board.statutes.rule(poll.cite.rule) if poll.cite and not poll.cite.clan else None
    clauses = rule.text.clauses if rule and rule.text and not rule.is_original else ""
    return not gallery.template_of(clauses) and not _GRAVE.isdisjoint(powers(board, clauses))


def _lead(board: Board, seat: int) -> float:
    """A seat's worth, less a part of that of the best placed rival."""
    return (
        worth(board, seat)
        - max((worth(board, each) for each in board.subjects if each != seat), default=0) / 4
    )


def _number(board: Board, seat: int, paper: Offer, random: Random) -> Move:
    """Answers at random, but bids little where a higher number could cost it."""
    ((_, domain),) = paper.fields
    if isinstance(domain, Range) and board.is_subject(seat):
        low, high = (rehearsal.ballot(board, True, luck).board for luck in (False, True))
        if sum(high.gold) < sum(low.gold) or high.gold[seat] < low.gold[seat]:
            return m.Answer(
                random.randint(domain.low, max(domain.low, min(domain.high, board.gold[seat] // _THRIFT)))
            )
    return paper.sample(random).move
