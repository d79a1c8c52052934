"""Bidding: oratory is rolled in the open, then doges are staked."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.doges import contest, memory
from engine.doges.effects import oratory_modifier
from engine.doges.events import BackedTooLate, CardTakenBack, Passed, Spoke, Staked
from engine.doges.moves import Back, BackInstead, Stake
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.proposals import least_stake, return_to_hand
from engine.doges.phases.revolt import RevoltIfRestless
from engine.doges.phases.river import RiverMoves
from engine.doges.rules import TEN
from engine.doges.state import Bid, Board, Share
from engine.offers import PASS, Offer, OneOf, Range, offer
from engine.requests import Choice
from engine.tasks import Act, AskChance, AskOpening, AskSeat, AskSeats, Opened
from engine.values import Cast, Move


class Bidding(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board, decree = scene.board, scene.board.decree
        bids = [Bid(each.author, each.card) for each in board.proposals if not each.one_shot]
        speakers = list(range(len(bids)))
        if decree:
            author = board.seats[decree.author]
            # Unchallenged, and with no doges to add, its author would roll for nothing.
            if author.present and (bids or author.doges) and all(bid.author != decree.author for bid in bids):
                speakers.append(len(bids))
            on_it = Share(decree.author, decree.doges, decree.doges)
            bids.append(Bid(decree.author, decree.card, standing=True, shares=(on_it,)))
        scene.board = replace(board, phase="bidding", contest=tuple(bids), motives=())
        if not board.dice:
            return (Oratory(tuple(speakers)), Stakes()) if speakers else ()
        for number in speakers:
            _speak(scene, number, board.dice[bids[number].author])
        scene.board = replace(scene.board, dice=())
        return (Stakes(),)


class Oratory(AskChance[Board], frozen=True):
    bids: tuple[int, ...]

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (TEN,) * len(self.bids)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        for number, outcome in zip(self.bids, outcomes, strict=True):
            _speak(scene, number, (outcome + 1) * TEN)
        return ()


def _speak(scene: Scene, number: int, die: int) -> None:
    bid = scene.board.contest[number]
    oratory = max(0, die + oratory_modifier(scene.board, bid.author))
    scene.board = scene.board.with_bid(number, replace(bid, die=die, oratory=oratory))
    scene.tell(Spoke(bid.author, bid.card, die, oratory))


def backable(board: Board, number: int) -> tuple[str, ...]:
    """The others' cards that a seat could back. The decree is one only while another's card challenges it."""
    seat, others = board.seats[number], [bid for bid in board.contest if bid.author != number]
    if not (board.rules.backing and seat.present and seat.doges) or all(bid.standing for bid in others):
        return ()
    return tuple(bid.card for bid in others if board.rules.numbers.back_the_decree or not bid.standing)


def may_take_back(board: Board, bid: Bid) -> bool:
    return board.rules.numbers.take_card_back and not bid.standing and not bid.backers


def stake_offers(board: Board, number: int) -> tuple[Offer, ...]:
    """What a seat may stake or back. The first example is harmless: the least stake, or no backing."""
    seat, own = board.seats[number], contest.own_bid(board, number)
    least = max(TEN, min(board.rules.numbers.least_backing, seat.doges))
    cards, some = backable(board, number), Range(least, seat.doges, TEN)
    if own is None:
        return (PASS, offer(Back, card=OneOf(cards), doges=some)) if cards else ()
    stake = offer(Stake, doges=Range(least_stake(board, board.contest[own].card), seat.doges, TEN))
    if cards and may_take_back(board, board.contest[own]):
        return stake, offer(BackInstead, card=OneOf(cards), doges=some)
    return (stake,)


class Stakes(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        seats = tuple(seat for seat in board.staking_order if stake_offers(board, seat))
        stakes: Tasks = [OpenStake(seat) for seat in seats] if board.rules.open_table else [SealStakes(seats)]
        if not board.rules.postal or board.is_last_round:
            return stakes
        # Here the draws cost no wait: they ride on the file that the last seat to buy sends anyway.
        at_once = 1 if board.rules.open_table and board.turn_order[-1] in seats else 0
        return *stakes[:at_once], RevoltIfRestless(), RiverMoves(), BiddingGoesOn(), *stakes[at_once:]


class BiddingGoesOn(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="bidding")
        return ()


class OpenStake(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        offers = stake_offers(board, self.seat)
        return Choice(self.seat, offers, next(offers[0].examples()).move)

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if isinstance(move, BackInstead):
            _take_card_back(scene, self.seat)
        _stake(scene, self.seat, move)
        return ()


class SealStakes(AskSeats[Board], frozen=True):
    seats: tuple[int, ...]

    def choices(self, board: Board) -> Sequence[Choice]:
        return [Choice(s, (offer(Cast).sealing(*stake_offers(board, s)),), Cast()) for s in self.seats]

    def answer(self, scene: Scene, moves: Mapping[int, Move]) -> Tasks:
        return (ShowStakes(tuple(scene.token(seat) for seat in moves)),)


class ShowStakes(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene, opened: Sequence[Opened]) -> Tasks:
        for each in opened:
            if isinstance(each.secret, BackInstead):
                _take_card_back(scene, each.seat)
        for each in opened:
            _stake(scene, each.seat, each.secret)
        return ()


def _take_card_back(scene: Scene, seat: int) -> None:
    own, bids = contest.own_bid(scene.board, seat), scene.board.contest
    assert own is not None
    scene.board = replace(scene.board, contest=(*bids[:own], *bids[own + 1 :]))
    return_to_hand(scene, bids[own].card)
    scene.tell(CardTakenBack(seat, bids[own].card))


def _stake(scene: Scene, seat: int, move: Move) -> None:
    board = scene.board
    if not isinstance(move, Stake | Back):
        scene.board = _with_snub(board, seat)
        scene.tell(Passed(seat, "bidding"))
        return
    if isinstance(move, Back) and all(bid.card != move.card for bid in board.contest):
        scene.tell(BackedTooLate(seat, move.card))
        return
    number = contest.bid_for(board, move.card) if isinstance(move, Back) else contest.own_bid(board, seat)
    assert number is not None
    bid = contest.add(board.contest[number], seat, move.doges)
    if isinstance(move, Back):
        board = memory.with_motive(_with_snub(board, seat, bid), seat, "back", bid.author)
    scene.board = board.with_bid(number, bid).gain(seat, doges=-move.doges)
    scene.tell(Staked(seat, bid.card, move.doges, bid.total, backing=isinstance(move, Back)))


def _with_snub(board: Board, seat: int, backed: Bid | None = None) -> Board:
    """Notes the strongest promise of a seal that a seat has turned down, unless it backed a better one."""
    if board.seats[seat].doges < board.rules.numbers.backer_stake:
        return board
    for number in contest.standings(board):
        bid = board.contest[number]
        if backed and bid.card == backed.card:
            break
        if bid.author != seat and not bid.standing and contest.promises_a_seal(board, bid):
            return memory.with_motive(board, seat, "shun", bid.author)
    return board
