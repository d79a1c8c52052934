"""Standing orders: staking, corrupting, defaming, refusing and discarding, decided ahead of time."""

from engine.agenda import State
from engine.doges import contest
from engine.doges.moves import Back, BackInstead, Corrupt, Defame, Discard, Obey, Refuse, Stake
from engine.doges.orders.kinds import (
    AlwaysObey,
    BackCard,
    BackIfBeaten,
    CorruptToLead,
    DefameWithin,
    Keep,
    NeverBack,
    NeverCorrupt,
    NeverDefame,
    Outbid,
    RefuseFrom,
    StakeDoges,
)
from engine.doges.phases.bidding import Bidding, OpenStake, SealStakes, Stakes, backable
from engine.doges.phases.corruption import Corruption, OpenOrder, SealOrders
from engine.doges.phases.defamation import Attempt, Defamation, DefamationTurn, finalist
from engine.doges.phases.discard import Discarding, Discards, excess
from engine.doges.phases.obedience import ObeyOrRefuse, Refusals
from engine.doges.phases.postal import LateDiscard, OpenArrears, PostalTurns, ShedCards
from engine.doges.phases.proposals import least_stake
from engine.doges.phases.round import Round
from engine.doges.rules import TEN
from engine.doges.state import Bid, Board
from engine.doges.worth import costing
from engine.offers import Offer, OneOf, Range, kinds_in, offer
from engine.requests import Choice
from engine.tasks import Task
from engine.values import Order, Ordered, Pass, Unmet

MOST_DOGES = 500
MOST_WARY = 500_000

_ASKED_BY: dict[str, tuple[type[Task[Board]], ...]] = {
    "stake": (Bidding, Stakes, OpenStake, SealStakes),
    "backing": (Bidding, Stakes, OpenStake, SealStakes),
    "corruption": (Corruption, OpenOrder, SealOrders),
    "obedience": (ObeyOrRefuse, Refusals, OpenArrears),
    "defamation": (Defamation, Attempt, DefamationTurn),
    "discard": (Discarding, Discards, PostalTurns, ShedCards, LateDiscard),
}


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.phase == "over":
        return ()
    left = board.rules.rounds - board.round + 1
    times = Range(1, left + 1 if board.arrears else left)
    cards = (*board.seats[seat].hand, *(each.card for each in board.proposals if each.author == seat))
    return (
        offer(RefuseFrom, loss=Range(10_000, 150_000, 10_000), times=times),
        offer(AlwaysObey, times=times),
        offer(DefameWithin, gap=Range(0, 100, TEN), times=times),
        offer(NeverDefame, times=times),
        *([offer(Keep, card=OneOf(cards), times=times)] if cards else []),
        *_contest_offers(board, seat, cards, Range(1, left)),
    )


def _contest_offers(board: Board, seat: int, cards: tuple[str, ...], times: Range) -> list[Offer]:
    decree = (board.decree.card,) if board.decree and board.decree.author == seat else ()
    own = OneOf((None, *dict.fromkeys((*cards, *decree))))
    rivals = tuple(each.card for each in board.proposals if each.author != seat and not each.one_shot)
    if board.rules.numbers.back_the_decree and board.decree and board.decree.author != seat:
        rivals += (board.decree.card,)
    doges, lead, wary = Range(0, MOST_DOGES, TEN), Range(TEN, 100, TEN), Range(0, MOST_WARY, 5_000)
    found = [
        offer(StakeDoges, card=own, doges=doges, spare=doges, times=times),
        offer(Outbid, card=own, lead=lead, most=doges, times=times),
    ]
    if board.rules.backing and rivals:
        least = max(TEN, board.rules.numbers.least_backing)
        some = Range(least, max(least, MOST_DOGES), TEN)
        found.append(offer(BackCard, card=OneOf(rivals), doges=some, spare=doges, times=OneOf((1,))))
        if board.rules.numbers.take_card_back and cards:
            found.append(offer(BackIfBeaten, card=OneOf(rivals), doges=some, times=OneOf((1,))))
    if board.rules.backing:
        found.append(offer(NeverBack, times=times))
    return [
        *found,
        offer(CorruptToLead, lead=lead, price=wary, reserve=wary, times=times),
        offer(NeverCorrupt, times=times),
    ]


def occasion(state: State[Board], seat: int, order: Order) -> int:
    """The round whose phase is the next to reach this seat."""
    board = state.board

    def ahead(*kinds: type[Task[Board]]) -> bool:
        return any(isinstance(task, kinds) and getattr(task, "seat", seat) == seat for task in state.agenda)

    if order.matter == "obedience" and board.arrears and seat in board.arrears.owing:
        return board.round - 1 if ahead(Bidding) else board.round
    return board.round if ahead(Round, *_ASKED_BY[order.matter]) else board.round + 1


def follow(board: Board, choice: Choice, order: Order) -> Ordered:
    seat, kinds = choice.seat, kinds_in(choice.offers)
    match order:
        case StakeDoges() | Outbid():
            return _stake(board, seat, order) if Stake in kinds else None
        case BackCard():
            return _back(board, seat, order) if Back in kinds else None
        case BackIfBeaten():
            return _back_instead(board, seat, order) if BackInstead in kinds else None
        case NeverBack():
            return Pass() if Back in kinds else None
        case _ if board.phase != order.matter:
            return None
        case CorruptToLead():
            return _corrupt(board, seat, order)
        case NeverCorrupt():
            return Pass()
        case RefuseFrom(loss=loss) if cards := costing(board, seat, loss):
            return Refuse(cards)
        case RefuseFrom() | AlwaysObey():
            return Obey()
        case DefameWithin(gap=gap) if (own := contest.own_bid(board, seat)) is not None:
            return Defame() if finalist(board).total - board.contest[own].total <= gap else Pass()
        case DefameWithin() | NeverDefame():
            return Pass()
        case Keep(card=card) if card in (hand := board.seats[seat].hand) and excess(board, seat) < len(hand):
            return Discard(tuple(other for other in hand if other != card)[: excess(board, seat)])
    return None


def _own(board: Board, seat: int) -> Bid:
    number = contest.own_bid(board, seat)
    assert number is not None
    return board.contest[number]


def _rivals(board: Board, seat: int) -> list[Bid]:
    """The other seats' bids, best first."""
    return [board.contest[n] for n in contest.standings(board) if board.contest[n].author != seat]


def _in_tens(doges: int) -> int:
    return max(0, -(-doges // TEN) * TEN)


def _stake(board: Board, seat: int, order: StakeDoges | Outbid) -> Ordered:
    own, rivals = _own(board, seat), _rivals(board, seat)
    if order.card not in (None, own.card):
        return Unmet("other_card")
    if isinstance(order, StakeDoges):
        doges, spare = order.doges, order.spare
    else:
        needed = _in_tens(rivals[0].total + order.lead - own.total) if rivals else 0
        doges, spare = max(needed, least_stake(board, own.card)), 0
        if doges > order.most:
            return Unmet("too_dear")
    return Stake(doges) if board.seats[seat].doges - doges >= spare else Unmet("few_doges")


def _back(board: Board, seat: int, order: BackCard) -> Ordered:
    if order.card not in backable(board, seat):
        return Unmet("card_gone")
    if board.seats[seat].doges - order.doges < order.spare:
        return Unmet("few_doges")
    return Back(order.card, order.doges)


def _back_instead(board: Board, seat: int, order: BackIfBeaten) -> Ordered:
    own, doges = _own(board, seat), board.seats[seat].doges
    number = contest.bid_for(board, own.card)
    if contest.standings(board.with_bid(number, contest.add(own, seat, doges)))[0] == number:
        return None
    if order.card not in backable(board, seat):
        return Unmet("card_gone")
    return BackInstead(order.card, order.doges) if order.doges <= doges else Unmet("few_doges")


def _corrupt(board: Board, seat: int, order: CorruptToLead) -> Ordered:
    own, (best, *others) = _own(board, seat), _rivals(board, seat)
    # A doge taken from the best rival counts twice against it, and once against the others.
    gaps = [
        -(-(best.total + order.lead - own.total) // 2),
        *(r.total + order.lead - own.total for r in others),
    ]
    doges = _in_tens(max(gaps))
    price = doges // TEN * board.rules.numbers.corruption_cost
    if not doges:
        return Pass()
    if doges > best.stake:
        return Unmet("out_of_reach")
    if price > order.price:
        return Unmet("too_dear")
    return (
        Corrupt(best.card, doges) if board.seats[seat].wary - price >= order.reserve else Unmet("little_wary")
    )
