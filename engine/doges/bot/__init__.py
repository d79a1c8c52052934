"""The easy bot: rules of thumb, no search. It bluffs now and then, and remembers who lied to it."""

from collections.abc import Callable, Mapping
from random import Random

from engine.doges import effects
from engine.doges.bot.bids import corrupt, defame, stake
from engine.doges.bot.cards import WHIM, card_worth, propose
from engine.doges.moves import Buy, Discard, DoPenance, Obey, Refuse, Renew, SendTroops, Tax
from engine.doges.phases.buying import sold_out_doges, within_reach
from engine.doges.phases.discard import excess
from engine.doges.phases.proposals import is_one_shot
from engine.doges.phases.upkeep import is_lapsing
from engine.doges.state import Board, Phase
from engine.doges.worth import WORTH, costing
from engine.requests import Choice
from engine.values import Cast, Decision, Move, Pass

__all__ = ["WHIM", "easy"]

# Doges win contests and backers' seals, so a buyer rates them at this many times their price.
_DOGES_WANTED = 6


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    if board.phase == "proposals":
        return propose(board, choice.seat, random)
    move = _HABITS[board.phase](board, choice, random)
    return Decision(Cast(), move) if choice.offers[0].move is Cast else Decision(move)


def _renew(board: Board, choice: Choice, random: Random) -> Move:
    assert board.decree
    return Renew() if is_lapsing(board) and board.effect_of(board.decree).common else Pass()


def _buy(board: Board, choice: Choice, random: Random) -> Move:
    number, seat = choice.seat, board.seats[choice.seat]
    on_offer = {offer.move for offer in choice.offers}
    slots, prices = within_reach(board, number), effects.prices(board, number)
    has_contender = any(not is_one_shot(board, card) for card in seat.hand)
    if seat.moons - seat.spent > 1 or not (slots or seat.hand or seat.doges or sold_out_doges(board, number)):
        blocked = [n for n, slot in enumerate(board.river) if slot.blocked and slot.card]
        affordable = [n for n in blocked if prices[n] + board.rules.numbers.repair_cost <= seat.wary]
        if SendTroops in on_offer and affordable and not slots:
            return SendTroops((affordable[-1],))
        if DoPenance in on_offer and seat.wedges >= board.rules.numbers.wedges_per_seal:
            return DoPenance()
        if Tax in on_offer and not (has_contender and seat.doges) and (seat.wary < prices[-1] or not slots):
            return Tax()

    def appeal(slot: int) -> float:
        card = board.river[slot].card
        assert card
        doges = board.rules.numbers.slot_doges[slot] * WORTH["doges"]
        wanted = card_worth(board, number, card) / (3 if has_contender else 1)
        return wanted + _DOGES_WANTED * doges - prices[slot] + random.uniform(0, WHIM)

    return Buy(max(slots, key=appeal), done=True) if slots else Pass()


def _obey(board: Board, choice: Choice, random: Random) -> Move:
    worse = costing(board, choice.seat, 1 - WORTH["wedges"])
    return Refuse(worse) if worse else Obey()


def _discard(board: Board, choice: Choice, random: Random) -> Move:
    worst_first = sorted(board.seats[choice.seat].hand, key=lambda card: card_worth(board, choice.seat, card))
    return Discard(tuple(worst_first[: excess(board, choice.seat)]))


_HABITS: dict[Phase, Callable[[Board, Choice, Random], Move]] = {
    "upkeep": _renew,
    "buying": _buy,
    "bidding": stake,
    "corruption": corrupt,
    "defamation": defame,
    "obedience": _obey,
    "discard": _discard,
}
