"""How the easy bot plays the contest. It backs those whom it believes, and turns on those who lied to it."""

from random import Random

from engine.doges import contest, memory
from engine.doges.moves import Back, BackInstead, Corrupt, Defame, Stake
from engine.doges.phases.bidding import backable, may_take_back
from engine.doges.phases.defamation import finalist, reach
from engine.doges.phases.proposals import least_stake
from engine.doges.rules import TEN
from engine.doges.scoring import score
from engine.doges.state import Bid, Board
from engine.requests import Choice
from engine.values import Move, Pass

# In doges: the gap that corruption or defamation may close, and the most that a backer adds to the least
# stake to put a card in front.
_CATCHES_UP, _TOPS_UP = 50, 30


def stake(board: Board, choice: Choice, random: Random) -> Move:
    seat, doges = choice.seat, board.seats[choice.seat].doges
    backing = _backing(board, seat)
    if (own := contest.own_bid(board, seat)) is None:
        return backing or Pass()
    bid = board.contest[own]
    threats = [_at_best(board, seat, rival) for rival in board.contest if rival is not bid]
    behind = max(threats, default=0) - bid.total
    if backing and may_take_back(board, bid) and behind > doges + _CATCHES_UP:
        return BackInstead(backing.card, backing.doges)
    needed, least = behind + TEN * random.randint(1, 4), least_stake(board, bid.card)
    if bid.standing and (behind >= doges or not threats):
        return Stake(least)
    # A loser takes its stake back, so a card that trails has nothing to lose by staking everything.
    return Stake(doges if board.is_last_round else max(least, min(doges, needed // TEN * TEN)))


def _at_best(board: Board, seat: int, bid: Bid) -> int:
    """A bid's total, with all the doges that its author could still stake after this seat."""
    order = board.staking_order
    undecided = order[order.index(seat) + 1 :] if board.rules.open_table else order
    return bid.total + board.seats[bid.author].doges if bid.die and bid.author in undecided else bid.total


def _backing(board: Board, seat: int) -> Back | None:
    """The likeliest way to a backer's seal, among the cards that a seat believes in."""
    cards, held, least = backable(board, seat), board.seats[seat].doges, contest.stake_for_a_seal(board)
    if held < least:
        return None
    totals = {bid.card: _at_best(board, seat, bid) for bid in board.contest if bid.author != seat}
    for bid in sorted((b for b in board.contest if b.card in cards), key=lambda bid: -totals[bid.card]):
        best = max((total for card, total in totals.items() if card != bid.card), default=0)
        behind = best - totals[bid.card]
        doges = max(least, min(behind // TEN * TEN + TEN, least + _TOPS_UP, held))
        # A decree that is safe without help earns its backers nothing.
        is_safe = bid.standing and behind < 0 and not bid.backers
        if behind < doges and not is_safe and _deserves(board, seat, bid):
            return Back(bid.card, doges)
    return None


def _deserves(board: Board, seat: int, bid: Bid) -> bool:
    if not contest.promises_a_seal(board, bid):
        return False
    # The decree's effect is known, so its author's record matters only to those whom it wronged.
    if bid.standing:
        return memory.feeling(board, seat, bid.author) != "grudge"
    lead = score(board, bid.author)[0] - score(board, seat)[0]
    is_close_rival = board.is_last_round and -board.rules.numbers.enactment_seals < lead <= 0
    return memory.believes(board, seat, bid.author) and not is_close_rival


def _resents(board: Board, seat: int, bid: Bid) -> bool:
    return memory.feeling(board, seat, bid.author) == "grudge"


def corrupt(board: Board, choice: Choice, random: Random) -> Move:
    seat, (first, second) = choice.seat, contest.standings(board)[:2]
    leading = contest.own_bid(board, seat) == first
    rival = board.contest[second if leading else first]
    gap = board.contest[first].total - board.contest[second].total
    most = min(rival.stake, board.seats[seat].wary // board.rules.numbers.corruption_cost * TEN)
    if rival.author == seat or not most:
        return Pass()
    if leading:
        is_close = gap <= 2 * TEN and (_resents(board, seat, rival) or random.random() < 0.5)
        return Corrupt(rival.card, TEN) if is_close else Pass()
    # Each ten corrupted closes the gap by twenty.
    needed = (gap // (2 * TEN) + 1) * TEN
    if needed <= most:
        return Corrupt(rival.card, needed)
    # Corrupted doges come back with a losing stake, so this much spite is cheap.
    return Corrupt(rival.card, TEN) if _resents(board, seat, rival) else Pass()


def defame(board: Board, choice: Choice, random: Random) -> Move:
    """Defames to put its own card in front, or anyone's in front of a seat that lied to it."""
    own, front = contest.own_bid(board, choice.seat), finalist(board)
    others = [bid.total for bid in board.contest if bid is not front]
    if not others or not 0 <= front.total - max(others) < reach(board, choice.seat):
        return Pass()
    is_next_in_line = own is not None and board.contest[own].total == max(others)
    return Defame() if is_next_in_line or _resents(board, choice.seat, front) else Pass()
