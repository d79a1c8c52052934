"""What each move is worth to the Emperor."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from engine.ming import moves as m
from engine.ming.minds.mind import PACE, WHIM, Mind
from engine.ming.phases.orders import is_proper, on_duty, responsible
from engine.ming.phases.victory import can_be_restored
from engine.ming.rules import GOALS
from engine.values import Move


class Emperor(Mind):
    """The Emperor's mind. He holds the leader back and the realm together, until the last round."""

    def liking(self, seat: int) -> float:
        return 0.2 - 0.5 * self.menace(seat) + 0.2 * self.regard[seat]

    def calm(self, points: int) -> float:
        if self.board.claims and can_be_restored(self.board):
            return points * 2
        margin = self.board.stability + min(0, points) - self.numbers.emperor_wins_above
        return points * (1.5 if margin <= 5 else 0.6)

    def danger(self, seat: int) -> float:
        """How much it is worth to set this seat back."""
        board = self.board
        bar = board.rules.threshold(GOALS[0])
        grudge = -0.1 * self.regard[seat]
        if board.claims or self.held(seat) < bar - 2 * PACE:
            return 0.25 * self.menace(seat) + grudge
        return (1.0 if self.held(seat) >= bar - PACE else 0.5) + grudge

    def _favour(self, seat: int) -> float:
        return 10 * self.liking(seat) + self.board.seats[seat].visits

    @cached_property
    def _best_guest(self) -> float:
        return max(map(self._favour, self.board.others(*self.board.visitors)))

    def approve(self, numbers: Sequence[int], most: int, random: Random) -> Move:
        def worth(number: int) -> float:
            memorial = self.board.memorials[number]
            card = self.board.rules.subject[memorial.subject or ""]
            reward = self.numbers.advice_reward * self.liking(memorial.seat)
            effects = self.terms(card.success, memorial.seat) + self.relief(card.id)
            return 3 + reward + effects + random.gauss(0, WHIM)

        ranked = sorted(((worth(number), number) for number in numbers), reverse=True)
        return m.Approve(tuple(sorted(number for worth, number in ranked[:most] if worth > -WHIM)))

    def worth(self, move: Move) -> float:
        board, numbers = self.board, self.numbers
        match move:
            case m.Issue(order, seat):
                card, odds = board.rules.order[order], self.odds(order, seat)
                success = (
                    self.terms(card.success, seat) + self.relief(order) + self.calm(numbers.order_stability)
                )
                failure = self.terms(card.failure, seat) + self.calm(-numbers.order_instability)
                # A proper office that is passed over is likely to dispute the task.
                is_slight = responsible(board, order) and not is_proper(board, order, seat)
                slight = 2 if is_slight or seat not in on_duty(board, order) else 0
                return (
                    odds * success
                    + (1 - odds) * failure
                    + self.task(order, seat) * self.liking(seat)
                    - slight
                )
            case m.Name(seat) | m.Favour(seat):
                return self._favour(seat)
            case m.Summon(seat):
                # The best guest is worth nothing, as the alternative to an ability.
                return self._favour(seat) - self._best_guest
            case m.Behead(seat):
                return numbers.behead_loss * self.danger(seat) + self.calm(-numbers.behead_instability)
            case m.SendBrocade(seat):
                return numbers.behead_loss * self.danger(seat) - 12
            case m.Uphold(seat, effect):
                return 5 * self.liking(seat) * (-1 if effect in ("block", "revision", "repair") else 1) - 3
            case m.Decide(seat, number):
                target = board.memorials[number].target
                return 15 * (self.liking(seat) - (self.liking(target) if target else 0)) - 2
            case m.Cut(amount):
                return (
                    amount * 2 * self.danger(board.holding("eunuchs")[0])
                    + self.calm(-numbers.cut_instability)
                    - 8
                )
            case m.Yield() if board.phase == "tasks":
                return -numbers.arms_loss * sum(map(self.liking, board.holding("war")))
            case m.Refuse() if board.phase == "tasks":
                return self.calm(-numbers.arms_instability)
            case m.Refuse() if board.ability:
                beheads = board.ability.kind == "behead"
                stake = numbers.behead_loss * self.danger(board.ability.seat) if beheads else 0
                return stake + self.calm(-numbers.threat_instability)
        return 0
