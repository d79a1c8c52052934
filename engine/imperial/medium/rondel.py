"""Chooses a space of the rondel as the first stop of the best way round to the next taxation."""

from engine.imperial import scoring
from engine.imperial.medium.maneuver import Plan
from engine.imperial.medium.purchases import Purchases
from engine.imperial.medium.stakes import Stakes
from engine.imperial.phases.investor import interest_paid
from engine.imperial.phases.rondel import action_of, cost_of, passes_investor, steps_to
from engine.imperial.phases.taxation import after_tax, levy
from engine.imperial.rules import RONDEL

_DECISIVE = 1000
# From this round on, a government ends the game even if it loses, so that every game has an end.
_PATIENCE = 36
# A stop that is planned for later counts for this much, since the board will have changed.
_LATER = 0.85
_ACTIONS = tuple(map(action_of, RONDEL))


class Stops:
    """The worth to its government of each space that the active nation could move to."""

    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._board, self._nation = stakes, stakes.board, stakes.board.active
        self._purchases = purchases = Purchases(stakes)
        self._taxed = taxed = levy(self._board)
        self._power = stakes.power(self._nation)
        self._actions = {
            "factory": purchases.factory()[0],
            "production": purchases.production(),
            "maneuver": Plan(stakes).gain if self._nation.units else 0,
            "investor": self._interest(),
            "import": purchases.imports()[0],
            "taxation": self._taxation(),
        }
        # Each stop puts off all later taxations by a turn.
        self._turn = 0.5 + self._power * (1 + taxed.gained) / 3

    def is_idle(self, space: str) -> bool:
        """Whether a stop would buy nothing, and has not even the reason that it passes Investor."""
        is_purchase = space in ("factory", "import")
        return is_purchase and not self._actions[space] and not passes_investor(self._nation, space)

    def is_resigning(self, space: str) -> bool:
        """Whether a stop would end the game, and another player would win it."""
        return space == "taxation" and self._actions[space] == -_DECISIVE

    def worths(self, spaces: tuple[str, ...]) -> list[float]:
        onward = self._onward()
        return [self._worth(space, onward) for space in spaces]

    def _worth(self, space: str, onward: list[float]) -> float:
        board, nation, place = self._board, self._nation, RONDEL.index(space)
        worth = self._actions[_ACTIONS[place]] - 1.15 * cost_of(board, space)
        if self.is_idle(space):
            worth -= 10
        if nation.rondel is None:
            # A first move may go anywhere, and a nation starts best with something to buy.
            return worth + (0 if space in ("factory", "import", "production1") else -10)
        if space == "taxation":
            return worth
        if steps_to(nation, space) > steps_to(nation, "taxation"):
            # It passes Taxation by, and so has gone on to the next lap.
            return worth - 0.5 * self._turn
        if self._purchases.is_leaving:
            # Whoever passes Investor first will cost it the flag, so later stops may not be its own.
            return worth + 0.5 * onward[place] - (3 if passes_investor(nation, space) else 0)
        return worth + onward[place] + self._follow_up(space)

    def _follow_up(self, space: str) -> float:
        """What a stop adds to those after it on the same lap, or takes from them."""
        match space:
            case "maneuver1":
                return -0.5 * max(0, _LATER * self._actions["maneuver"] - self._turn)
            case "production1" | "import":
                return -0.5 * max(0, _LATER * self._actions["production"] - self._turn)
        return 0

    def _onward(self) -> list[float]:
        """For each space, the worth of the best stops from there up to Taxation, less the turns they take."""
        numbers, last = self._board.rules.numbers, len(RONDEL) - 1
        stop = [_LATER * max(0, self._actions[action]) for action in _ACTIONS]
        # A win is never put off for another stop.
        stop[last] = _LATER * min(max(0, self._actions["taxation"]), 60)
        onward = [0.0] * len(RONDEL)
        for place in reversed(range(last)):
            ahead = range(place + 1, min(last, place + numbers.free_steps) + 1)
            onward[place] = max([stop[each] + onward[each] for each in ahead]) - self._turn
        return onward

    def _taxation(self) -> float:
        board, taxed = self._board, self._taxed
        if taxed.power < board.rules.goal:
            return self._power * taxed.gained + taxed.bonus + self._purchases.million * taxed.funds
        cost = cost_of(board, "taxation")
        wins = taxed.seat in scoring.ranking(after_tax(board, taxed).gain(taxed.seat, -cost))[0]
        return _DECISIVE if wins or board.round >= _PATIENCE else -_DECISIVE

    def _interest(self) -> float:
        stakes, payment = self._stakes, interest_paid(self._board)
        received = sum([stakes.weights[seat] * amount for seat, amount in payment.paid])
        from_treasury = sum([amount for _, amount in payment.paid]) - payment.from_government
        own = dict(payment.paid).get(stakes.seat, 0)
        # Cash buys bonds, above all for the holder of the card, who invests at once.
        to_invest = own * min(1, stakes.taxations / 4) * (1.5 if self._board.card == stakes.seat else 1.1)
        if self._purchases.is_leaving:
            to_invest += 0.5 * from_treasury
        return received + to_invest - 1.5 * payment.from_government - self._purchases.million * from_treasury
