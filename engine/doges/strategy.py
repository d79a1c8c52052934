"""What the strong bot searches with. It trusts each rival's announcement as far as their record deserves."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random

from engine.doges.bot import easy
from engine.doges.moves import Back, Stake
from engine.doges.phases.proposals import is_one_shot
from engine.doges.rules import TEN
from engine.doges.state import Board
from engine.doges.worth import WORTH, advantage
from engine.offers import Offer, OneOf, Range, examples
from engine.requests import Choice, Seal
from engine.strategy import Strategy, share
from engine.values import Cast, Decision, Move

# A stranger is taken to have told so many truths and lies.
_TRUTHS, _LIES = 1.0, 1.0
# In seals, while there are rounds left to use them in.
_DOGE, _WARY, _CONTENDER = 0.016, 0.000_008, 0.4


def honesty(board: Board, seat: int) -> float:
    record = board.seats[seat]
    return (record.truths + _TRUTHS) / (record.truths + record.lies + _TRUTHS + _LIES)


class DogesStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        return 2_000

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        ballot = choice.offers[0].move is Cast
        offers = choice.offers[0].sealed if ballot else choice.offers
        found = list(examples(each for offer in offers for each in _amounts(board, offer)))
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


def _amounts(board: Board, offer: Offer) -> list[Offer]:
    """The offer with a few telling sums in place of its range of doges."""
    doges = dict(offer.fields).get("doges")
    if not isinstance(doges, Range):
        return [offer]
    sums = doges.numbers
    if offer.move is Back:
        wanted = [board.rules.numbers.backer_stake, sums[-1]]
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
    if decree:
        standing = min(0.8, 0.15 + decree.doges / 200)
        pays = decree.author == number and board.effect_of(decree).common and left > 1
        seals = numbers.common_good_seals if pays else 0
        strength += standing * (seals + advantage(board, decree, number) / WORTH["seals"] / 2)
    return strength
