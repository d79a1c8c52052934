"""The easy bot: rules of thumb, no search. It bluffs now and then, and takes others at their word."""

from collections.abc import Callable, Mapping
from random import Random

from engine.doges import contest, effects
from engine.doges.moves import (
    Back,
    Buy,
    Corrupt,
    Defame,
    Discard,
    DoPenance,
    Intend,
    Obey,
    Propose,
    Refuse,
    Renew,
    SendTroops,
    Stake,
    Tax,
)
from engine.doges.phases.buying import within_reach
from engine.doges.phases.defamation import finalist
from engine.doges.phases.discard import excess
from engine.doges.phases.proposals import is_one_shot, least_stake, proposable
from engine.doges.phases.upkeep import is_lapsing
from engine.doges.rules import TEN
from engine.doges.scoring import score
from engine.doges.state import Board, Edict, Phase
from engine.doges.worth import WORTH, advantage, costing
from engine.requests import Choice
from engine.values import Cast, Decision, Move, Pass

# How much chance colours a judgement, in wary.
WHIM = 25_000


def easy(board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
    if board.phase == "proposals":
        return _propose(board, choice.seat, random)
    move = _HABITS[board.phase](board, choice, random)
    return Decision(Cast(), move) if choice.offers[0].move is Cast else Decision(move)


def _last_round(board: Board) -> bool:
    return board.round == board.rules.rounds


def _intents(board: Board, seat: int, card: str) -> list[tuple[float, Intend]]:
    """Each way to use a card, with its worth to its author."""
    found = []
    for number, effect in enumerate(board.rules.card[card].effects):
        pays = effect.common and not is_one_shot(board, card) and not _last_round(board)
        rivals = sorted(
            (s for s in board.turn_order if s != seat), key=lambda s: score(board, s), reverse=True
        )
        targets: list[int | None] = [*rivals] if effect.aimed else [None]
        worths = [advantage(board, Edict(seat, card, number, target), seat) for target in targets]
        best = max(worths)
        found.append((best + WORTH["seals"] if pays else best, Intend(number, targets[worths.index(best)])))
    return found


def _card_worth(board: Board, seat: int, card: str) -> float:
    """What a card is worth to a seat. One that can win the contest brings seals as well as its effect."""
    best = max(worth for worth, _ in _intents(board, seat, card))
    return best if is_one_shot(board, card) else best + WORTH["seals"]


def _renew(board: Board, choice: Choice, random: Random) -> Move:
    assert board.decree
    return Renew() if is_lapsing(board) and board.effect_of(board.decree).common else Pass()


def _buy(board: Board, choice: Choice, random: Random) -> Move:
    number, seat = choice.seat, board.seats[choice.seat]
    on_offer = {offer.move for offer in choice.offers}
    slots, prices = within_reach(board, number), effects.prices(board, number)
    has_contender = any(not is_one_shot(board, card) for card in seat.hand)
    if seat.moons - seat.spent > 1 or not (slots or seat.hand or seat.doges):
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
        wanted = _card_worth(board, number, card) / (3 if has_contender else 1)
        return wanted + 1.5 * doges - prices[slot] + random.uniform(0, WHIM)

    return Buy(max(slots, key=appeal), done=True) if slots else Pass()


def _propose(board: Board, seat: int, random: Random) -> Decision:
    card = max(proposable(board, seat), key=lambda card: _card_worth(board, seat, card))
    _, intent = max(_intents(board, seat, card), key=lambda found: found[0] + random.uniform(0, 2 * WHIM))
    common = [n for n, effect in enumerate(board.rules.card[card].effects) if effect.common]
    courting = board.rules.backing and common and intent.effect not in common and random.random() < 0.7
    return Decision(Propose(card, common[0] if courting else intent.effect), intent)


def _stake(board: Board, choice: Choice, random: Random) -> Move:
    number, doges = choice.seat, board.seats[choice.seat].doges
    if (own := contest.own_bid(board, number)) is None:
        return _back(board, number)
    bid, order = board.contest[own], board.staking_order
    undecided = order[order.index(number) + 1 :] if board.rules.open_table else order
    threats = [
        rival.total + (board.seats[rival.author].doges if rival.author in undecided and rival.die else 0)
        for rival in board.contest
        if rival is not bid
    ]
    needed = max(threats, default=0) - bid.total + TEN * random.randint(1, 4)
    least = least_stake(board, bid.card)
    if bid.standing and (needed > doges or not threats):
        return Stake(least)
    # A loser takes its stake back, so a card that trails has nothing to lose by staking everything.
    return Stake(doges if _last_round(board) else max(least, min(doges, needed // TEN * TEN)))


def _back(board: Board, seat: int) -> Move:
    wanted = max(TEN, board.rules.numbers.backer_stake)
    promising = [
        proposal.card
        for proposal in board.proposals
        if not proposal.one_shot and board.rules.card[proposal.card].effects[proposal.announced].common
    ]
    if board.seats[seat].doges < wanted or not promising:
        return Pass()
    return Back(max(promising, key=lambda card: board.contest[contest.bid_for(board, card)].total), wanted)


def _corrupt(board: Board, choice: Choice, random: Random) -> Move:
    seat, (first, second) = choice.seat, contest.standings(board)[:2]
    leading = contest.own_bid(board, seat) == first
    rival = board.contest[second if leading else first]
    gap = board.contest[first].total - board.contest[second].total
    most = min(rival.stake, board.seats[seat].wary // board.rules.numbers.corruption_cost * TEN)
    if rival.author == seat or not most:
        return Pass()
    if leading:
        return Corrupt(rival.card, TEN) if gap <= 2 * TEN and random.random() < 0.5 else Pass()
    # Each ten corrupted closes the gap by twenty.
    needed = (gap // (2 * TEN) + 1) * TEN
    return Corrupt(rival.card, needed) if needed <= most else Pass()


def _defame(board: Board, choice: Choice, random: Random) -> Move:
    own, front = contest.own_bid(board, choice.seat), finalist(board)
    if own is None:
        return Pass()
    total = board.contest[own].total
    reach = min(front.stake, board.seats[choice.seat].wary // board.rules.numbers.defamation_cost * TEN)
    next_in_line = all(bid.total <= total for bid in board.contest if bid is not front)
    return Defame() if next_in_line and 0 <= front.total - total < reach else Pass()


def _obey(board: Board, choice: Choice, random: Random) -> Move:
    worse = costing(board, choice.seat, 1 - WORTH["wedges"])
    return Refuse(worse) if worse else Obey()


def _discard(board: Board, choice: Choice, random: Random) -> Move:
    worst_first = sorted(
        board.seats[choice.seat].hand, key=lambda card: _card_worth(board, choice.seat, card)
    )
    return Discard(tuple(worst_first[: excess(board, choice.seat)]))


_HABITS: dict[Phase, Callable[[Board, Choice, Random], Move]] = {
    "upkeep": _renew,
    "buying": _buy,
    "bidding": _stake,
    "corruption": _corrupt,
    "defamation": _defame,
    "obedience": _obey,
    "discard": _discard,
}
