"""What the strong bot searches with. Factions, powers and reactions count for what they really bring."""

from collections.abc import Mapping, Sequence
from math import sqrt, tanh
from random import Random

from engine.ming.bot import easy, ranked
from engine.ming.minds import memory
from engine.ming.phases.victory import can_be_restored
from engine.ming.rules import EMPEROR, GOALS
from engine.ming.state import Board
from engine.requests import Choice
from engine.strategy import Strategy, share
from engine.values import Decision, Move

_MOST_CANDIDATES = 8
# How much of its prospects a minister stakes on seeing friends do well and enemies badly.
_PARTIALITY = 0.05


class MingStrategy(Strategy[Board]):
    def budget(self, board: Board) -> int:
        """How many inputs a search may play: fewer at a large court, where each is the choices of many."""
        return 20_000 // (len(board.seats) + 4)

    def candidates(
        self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random
    ) -> Sequence[Decision]:
        found = ranked(board, choice)
        # The best of each kind of move, and then the best of the rest.
        kinds = {type(each.secret or each.move): each for each in reversed(found)}
        best_of_kind = [each for each in found if each in kinds.values()]
        usual = easy(board, choice, secrets, random)
        return list(dict.fromkeys((usual, *best_of_kind, *found)))[:_MOST_CANDIDATES]

    def play(self, board: Board, choice: Choice, secrets: Mapping[int, Move], random: Random) -> Decision:
        return easy(board, choice, secrets, random)

    def has_seen_enough(self, start: Board, board: Board) -> bool:
        """Whether the next round has begun. Once a claim or the end is near, the search plays to the end."""
        most = max(each.prestige for each in start.seats)
        if board.claims or most >= start.rules.threshold(GOALS[0]) or start.round >= start.last_round - 1:
            return False
        return board.round > start.round

    def prospects(self, board: Board, seat: int) -> float:
        left = 0 if board.phase == "over" else board.last_round - board.round + 1
        strengths = [_strength(board, each, left) for each in board.ministers]
        reign = _reign(board, max(strengths), left)
        if seat == EMPEROR:
            return reign
        doubt, regard = 5 + 7 * sqrt(left), memory.regards(board, seat)
        others = sum(regard[s] * share(strengths, s - 1, doubt) for s in board.ministers if regard[s])
        return (1 - reign) * max(0, share(strengths, seat - 1, doubt) + _PARTIALITY * others)

    def measures(self, board: Board, seat: int) -> Mapping[str, float]:
        rival = max(board.seats[each].prestige for each in board.others(seat))
        if seat == EMPEROR:
            return {"rival": rival, "stability": board.stability}
        own = board.seats[seat]
        return {
            "prestige": own.prestige,
            "rival": rival,
            "allies": len(board.faction(seat)) - 1,
            "visits": own.visits,
        }


def _strength(board: Board, number: int, left: int) -> float:
    """A seat's prestige, with what is as good as promised to it."""
    seat, numbers, soon = board.seats[number], board.rules.numbers, min(left, 6)
    strength: float = seat.prestige + seat.visits + seat.heirs * numbers.heir_income * soon
    if seat.patron is not None:
        strength += 2 * soon
    if number not in board.wielding("empress"):
        strength += 1.5 * soon * (len(board.faction(number)) - 1)
    for effect in board.effects:
        if effect.seat == number and effect.until <= board.last_round:
            rounds = effect.until - board.round + 1
            gains = {"bonus": numbers.bonus * rounds, "revision": -numbers.revision_loss * rounds}
            strength += 0.7 * effect.amount if effect.kind == "repair" else gains.get(effect.kind, 0)
    return strength


def _reign(board: Board, leader: float, left: int) -> float:
    """The chance that the realm holds and nobody claims, or that the Emperor outlasts a claim."""
    numbers, doubt = board.rules.numbers, 1 + sqrt(left)
    if board.claims and can_be_restored(board):
        return _chance((board.stability - numbers.restoration) / (4 * doubt))
    room = board.rules.threshold(GOALS[0]) - leader - 12 * left
    calm = board.stability - numbers.emperor_wins_above - left
    return _chance(room / (7 * doubt)) * _chance(calm / (4 * doubt))


def _chance(lead: float) -> float:
    """The logistic curve, in a form that no number of a player's own data can overflow."""
    return (1 + tanh(lead / 2)) / 2
