"""What each nation's fortunes are worth to one seat, in millions of its lead over its rivals."""

from math import exp

from engine.imperial.state import Board, Nation

# How much the rivals' gains together count against a seat's own.
_RIVALRY = 0.7
# A lead of so many millions makes a rival e times as much of a threat.
_THREAT = 12
# A chip or an occupation seldom outlasts so many taxations.
_TENURE = 2
# A government looks after its nation as if it had at least this stake.
_LEAST_STAKE = 2.5


def holdings(board: Board, nation: Nation) -> list[int]:
    """The interest that each seat's bonds of a nation bear."""
    held, interest = [0] * len(board.cash), board.rules.interest
    for bond in nation.bonds:
        held[bond.seat] += interest[bond.price]
    return held


class Stakes:
    """One seat's view of the table.

    `weights` says how much a million of each seat's counts for it: 1 for its own, and below 0 for a rival's,
    the leader's most of all. `taxations` is about how many more the strongest nation needs.
    """

    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self._per_factor = board.rules.numbers.power_per_factor
        self.taxations = 0.6 + (board.rules.goal - max([nation.power for nation in board.nations])) / 6
        self.held = {nation.id: holdings(board, nation) for nation in board.nations}
        scores = [float(cash) for cash in board.cash]
        for nation in board.nations:
            factor = nation.power / self._per_factor + 0.6 * self.taxations
            scores = [score + factor * held for score, held in zip(scores, self.held[nation.id], strict=True)]
        threats = [exp((score - max(scores)) / _THREAT) + 0.1 for score in scores]
        total = sum(threats) - threats[seat]
        self.weights = [-_RIVALRY * threat / total for threat in threats]
        self.weights[seat] = 1
        self._chips: dict[str, float] = {}

    def interest(self, nation: Nation) -> float:
        """What it gains when each of a nation's bonds pays once, or the nation's factor rises by one."""
        return sum([weight * held for weight, held in zip(self.weights, self.held[nation.id], strict=True)])

    def power(self, nation: Nation) -> float:
        """The worth of a power point."""
        stake = self.interest(nation)
        if nation.id == self.board.turn and nation.government == self.seat:
            stake = max(stake, _LEAST_STAKE)
        return stake / self._per_factor

    def revenue(self, nation: Nation, taxations: float) -> float:
        """The worth of a million more of tax, which also brings its government a bonus."""
        bonus = 0 if nation.government is None else self.weights[nation.government]
        return (self.power(nation) * taxations + 0.6 * bonus) * (0.4 if self._is_at_top(nation) else 1)

    def chip(self, nation: Nation) -> float:
        """The worth of a chip. It is below 0 for a nation that the seat would rather hinder."""
        if nation.id not in self._chips:
            self._chips[nation.id] = self.revenue(nation, min(_TENURE, self.taxations))
        return self._chips[nation.id]

    def _is_at_top(self, nation: Nation) -> bool:
        """Whether a nation's tax would pass the end of the chart, with no factory blocked."""
        numbers = self.board.rules.numbers
        most = len(nation.factories) * numbers.factory_revenue + len(nation.chips) * numbers.chip_revenue
        return most > numbers.highest_tax
