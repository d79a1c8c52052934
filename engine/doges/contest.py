"""The arithmetic of the contest: who is in front, and how stakes grow and shrink."""

from msgspec.structs import replace

from engine.doges.rules import TEN
from engine.doges.state import Bid, Board, Share


def standings(board: Board) -> list[int]:
    """The contest's bids by number, best first. Turn order breaks ties; an author's card beats its decree."""
    order = board.turn_order
    ranks = [(-bid.total, order.index(bid.author), bid.standing) for bid in board.contest]
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def is_tied(board: Board) -> bool:
    """Whether only turn order puts the best bid in front."""
    totals = [bid.total for bid in board.contest]
    return totals.count(max(totals)) > 1


def bid_for(board: Board, card: str) -> int:
    return next(number for number, bid in enumerate(board.contest) if bid.card == card)


def own_bid(board: Board, seat: int) -> int | None:
    """The bid that a seat speaks for, if any."""
    speaking = (n for n, bid in enumerate(board.contest) if bid.author == seat and bid.die is not None)
    return next(speaking, None)


def is_saved_by_backers(board: Board, number: int) -> bool:
    """Whether a bid is in front, and would not be without what is left of its backers' doges."""
    bid = board.contest[number]
    alone = replace(bid, shares=tuple(share for share in bid.shares if share.seat == bid.author))
    return standings(board)[0] == number and standings(board.with_bid(number, alone))[0] != number


def stake_for_a_seal(board: Board) -> int:
    """The least that a backer can stake and still gain by it."""
    return max(TEN, board.rules.numbers.least_backing, board.rules.numbers.backer_stake)


def promises_a_seal(board: Board, bid: Bid) -> bool:
    """Whether a card is the decree for the common good, or was announced for it."""
    if board.decree and bid.standing:
        return board.effect_of(board.decree).common
    announced = next(each.announced for each in board.proposals if each.card == bid.card)
    return board.rules.card[bid.card].effects[announced].common


def add(bid: Bid, seat: int, doges: int) -> Bid:
    if all(share.seat != seat for share in bid.shares):
        return replace(bid, shares=(*bid.shares, Share(seat, doges, doges)))
    shares = (Share(seat, s.staked + doges, s.left + doges) if s.seat == seat else s for s in bid.shares)
    return replace(bid, shares=tuple(shares))


def remove(bid: Bid, doges: int) -> Bid:
    """Takes doges out of a bid's stake.

    Each ten comes off the largest share; among equals, the author's, then the earliest backer's.
    """
    shares = sorted(bid.shares, key=lambda share: share.seat != bid.author)
    for _ in range(doges // TEN):
        largest = max(range(len(shares)), key=lambda n: shares[n].left)
        shares[largest] = replace(shares[largest], left=shares[largest].left - TEN)
    return replace(bid, shares=tuple(shares), lost=bid.lost + doges)
