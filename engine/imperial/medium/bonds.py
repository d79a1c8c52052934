"""What a bond is worth: its interest at the nation's likely final factor, and any flag that it brings."""

from engine.imperial import moves as m
from engine.imperial.medium.stakes import Stakes
from engine.imperial.outlook import margin
from engine.imperial.phases.taxation import tax_space

# The worth of a flag, and of a bond's payments for each million of interest, for each taxation to come.
_FLAG, _PAYMENTS = 1.5, 0.3
# A government whose margin is less than this could soon be outbid.
_SAFE_MARGIN = 6


class Bonds:
    def __init__(self, stakes: Stakes) -> None:
        self._stakes, self._board = stakes, stakes.board
        board, numbers = stakes.board, stakes.board.rules.numbers
        growth = min(4.0, stakes.taxations)
        paces = [max(1, tax_space(board, each) - numbers.lowest_tax + growth) for each in board.nations]
        left = min(
            (board.rules.goal - each.power) / pace for each, pace in zip(board.nations, paces, strict=True)
        )
        self._yields = {
            each.id: (each.power + 0.85 * pace * left) / numbers.power_per_factor - 0.3 + _PAYMENTS * left
            for each, pace in zip(board.nations, paces, strict=True)
        }

    def worth(self, move: m.Invest) -> float:
        seat, nation = self._stakes.seat, self._board.nation(move.nation)
        interest = self._board.rules.interest
        cost, flag = move.price - move.trade, _FLAG * self._stakes.taxations
        worth = (interest[move.price] - interest.get(move.trade, 0)) * self._yields[nation.id] - cost
        if nation.government == seat:
            lacking = max(0, _SAFE_MARGIN - margin(nation))
            return worth + 0.5 * flag * min(cost, lacking) / _SAFE_MARGIN
        return worth + (flag if nation.credit(seat) + cost > nation.credit(nation.government) else 0)
