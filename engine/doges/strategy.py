"""What the strong bot searches with. It trusts and resents its rivals by the same memory as `easy`."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random

from engine.doges import contest
from engine.doges.bot import easy
from engine.doges.memory import believes, feeling, honesty
from engine.doges.moves import Back, Stake
from engine.doges.phases.proposals import is_one_shot
from engine.doges.rules import TEN
from engine.doges.state import Board
from engine.doges.worth import WORTH, advantage
from engine.offers import Offer, OneOf, Range, examples
from engine.requests import Choice, Seal
from engine.strategy import Strategy, share
from engine.values import Cast, Decision, Move

# In seals, while there are rounds left to use them in.
_DOGE, _WARY, _CONTENDER = 0.016, 0.000_008, 0.4
# In seals: how much stronger a seat seems to one that it has wronged, and what a good name is worth.
_SPITE, _GOOD_NAME = 0.5, 0.15


class DogesStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        return 2_000

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        ballot = choice.offers[0].move is Cast
        offers = choice.offers[0].sealed if ballot else choice.offers
        found = list(examples(each for offer in offers for each in _amounts(board, offer)))
        found = [each for each in found if not _backs_a_liar(board, choice.seat, each.move)]
        found = [Decision(Cast(), each.move) for each in found] if ballot else found
        return [easy(board, choice, secrets, random), *found]

    def play(self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        return easy(board, choice, secrets, random)

    def suspect(self, board: Board, seal: Seal, random: Random) -> Move:
        proposal = next((each for each in board.proposals if each.token == seal.token), None)
        if proposal is None:
            return super().suspect(board, seal, random)
        honest = random.random() < honesty(board, seal.seat)
        return seal.offers[proposal.announced if honest else 1 - proposal.announced].sample(random).move

    def has_seen_enough(self, start: Board, board: Board) -> bool:
        """Whether the next round's buying has begun, or the one after for a choice made in the discard."""
        late = start.phase == "discard" and not start.rules.postal
        return board.round > (start.round + 1 if late else start.round) and board.phase == "buying"

    def prospects(self, board: Board, seat: int) -> float:
        left = 0 if board.phase == "over" else board.rules.rounds - board.round + 1
        strengths = [_strength(board, each, left) for each in range(len(board.seats))]
        for liar in set(board.seats[seat].grudges) if left else ():
            strengths[liar] += _SPITE
        return share(strengths, seat, 0.5 + 0.8 * sqrt(left))

    def measures(self, board: Board, seat: int) -> Mapping[str, float]:
        own, rivals = board.seats[seat], (each for n, each in enumerate(board.seats) if n != seat)
        return {
            "seals": own.seals,
            "rival": max(each.seals for each in rivals),
            "decree": 100 if board.decree and board.decree.author == seat else 0,
            "wedges": own.wedges,
            "doges": own.doges,
            "wary": own.wary,
        }


def _backs_a_liar(board: Board, seat: int, move: Move) -> bool:
    """Whether a move backs a seat that wronged this one, or an announcement that is not to be believed."""
    if not isinstance(move, Back):
        return False
    bid = board.contest[contest.bid_for(board, move.card)]
    if bid.standing:
        return feeling(board, seat, bid.author) == "grudge"
    return not believes(board, seat, bid.author)


def _amounts(board: Board, offer: Offer) -> list[Offer]:
    """The offer with a few telling sums in place of its range of doges."""
    doges = dict(offer.fields).get("doges")
    if not isinstance(doges, Range):
        return [offer]
    sums = doges.numbers
    if issubclass(offer.move, Back):
        wanted = [contest.stake_for_a_seal(board), sums[-1]]
    else:
        parts = 5 if offer.move is Stake else 3
        wanted = [sums[round((len(sums) - 1) * part / parts)] for part in range(parts + 1)]
    some = OneOf(tuple(each for each in dict.fromkeys(wanted) if each in sums))
    return [
        Offer(offer.move, tuple((name, some if name == "doges" else each) for name, each in offer.fields))
    ]


def _strength(board: Board, number: int, left: int) -> float:
    """How well a seat stands with so many rounds left, measured in seals."""
    seat, decree, numbers = board.seats[number], board.decree, board.rules.numbers
    if not left:
        return seat.seals - seat.wedges // numbers.wedges_per_seal + seat.doges / (100 * TEN)
    has_contender = any(not is_one_shot(board, card) for card in seat.hand)
    means = _DOGE * seat.doges + _WARY * seat.wary + (_CONTENDER if has_contender else 0)
    strength = seat.seals - 1.2 * seat.wedges / numbers.wedges_per_seal + means * min(1, 0.4 + 0.3 * left)
    believers = sum(believes(board, each, number) for each in range(len(board.seats)) if each != number)
    strength += _GOOD_NAME * believers * min(1, left / 3)
    if decree:
        standing = min(0.8, 0.15 + decree.doges / 200)
        has_time = left > 1 or numbers.last_decree_pays
        pays = decree.author == number and board.effect_of(decree).common and has_time
        seals = numbers.common_good_seals if pays else 0
        strength += standing * (seals + advantage(board, decree, number) / WORTH["seals"] / 2)
    return strength
