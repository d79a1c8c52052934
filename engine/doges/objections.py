"""Which rule a move breaks. The offers decide what is legal; this only explains a refusal."""

from engine.doges import contest
from engine.doges.effects import prices
from engine.doges.moves import (
    Back,
    BackInstead,
    Buy,
    Corrupt,
    Discard,
    DoPenance,
    Intend,
    Propose,
    Refuse,
    SendTroops,
    Stake,
    Study,
    Tax,
)
from engine.doges.phases.bidding import may_take_back
from engine.doges.phases.discard import excess
from engine.doges.phases.errands import errand_offers
from engine.doges.phases.obedience import room_on_wheel
from engine.doges.phases.proposals import least_stake
from engine.doges.rules import SLOTS, TEN
from engine.doges.state import Board
from engine.errors import IllegalMove
from engine.values import Move


def objection(board: Board, number: int, move: Move) -> IllegalMove | None:
    seat, numbers = board.seats[number], board.rules.numbers

    def short_of(wary: int) -> IllegalMove | None:
        return IllegalMove("too_dear", cost=wary, wary=seat.wary) if wary > seat.wary else None

    match board.phase, move:
        case "buying", Buy(slot) if 0 <= slot < SLOTS:
            if board.river[slot].blocked:
                return IllegalMove("slot_blocked")
            return (
                short_of(prices(board, number)[slot]) if board.river[slot].card else IllegalMove("slot_empty")
            )
        case "buying", _ if any(offer.admits(move) for offer in errand_offers(board, number)):
            return IllegalMove("errands_come_first")
        case "buying", Study():
            return IllegalMove("already_scholar") if seat.scholar else short_of(numbers.study_cost)
        case "buying", DoPenance():
            return IllegalMove("no_heresy")
        case "buying", SendTroops(slots):
            if any(slot not in range(SLOTS) or not board.river[slot].blocked for slot in slots):
                return IllegalMove("no_revolt_there")
            return short_of(len(slots) * numbers.repair_cost)
        case _, Tax() | Study() | DoPenance() | SendTroops():
            return IllegalMove("errands_come_first")
        case "proposals", Propose(card) if card not in seat.hand:
            return IllegalMove("not_in_hand")
        case "proposals", Propose(card) if seat.doges < least_stake(board, card):
            return IllegalMove("crown_needs_doges", doges=numbers.crown_stake)
        case "proposals", Intend(target=target) if target == number:
            return IllegalMove("aim_at_a_rival")
        case "bidding", Back() if broken := _backing_objection(board, number, move):
            return broken
        case "bidding", Stake(doges) | Back(doges=doges) if doges > seat.doges:
            return IllegalMove("too_few_doges", doges=seat.doges)
        case "bidding" | "corruption", Stake(doges) | Back(doges=doges) | Corrupt(doges=doges) if doges % TEN:
            return IllegalMove("doges_in_tens")
        case "corruption", Corrupt(card, doges):
            if not any(
                bid.card == card and bid.author != number and bid.stake >= doges for bid in board.contest
            ):
                return IllegalMove("only_staked_doges")
            return short_of(doges // TEN * numbers.corruption_cost)
        case "obedience", Refuse(cards):
            if any(edict.author == number and edict.card in cards for edict in board.edicts):
                return IllegalMove("own_card")
            if len(cards) > room_on_wheel(board, number):
                return IllegalMove("wheel_full")
        case "discard", Discard(cards):
            if any(card not in seat.hand for card in cards):
                return IllegalMove("not_in_hand")
            return IllegalMove("discard_to_limit", count=excess(board, number))
    return None


def _backing_objection(board: Board, seat: int, move: Back) -> IllegalMove | None:
    own, numbers = contest.own_bid(board, seat), board.rules.numbers
    if own is not None:
        bid = board.contest[own]
        if not (board.rules.backing and numbers.take_card_back) or bid.standing:
            return IllegalMove("bidders_do_not_back")
        if not may_take_back(board, bid):
            return IllegalMove("card_is_backed")
        if not isinstance(move, BackInstead):
            return IllegalMove("take_card_back_first")
    is_decree = board.decree and board.decree.card == move.card
    if numbers.back_the_decree and is_decree and all(b.standing or b.author == seat for b in board.contest):
        return IllegalMove("decree_unchallenged")
    return None
