"""Taxation, which is the only way to power, and so to the end of the game."""

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial.phases import Scene, Tasks
from engine.imperial.rules import FULL_POWER
from engine.imperial.scoring import ranking
from engine.imperial.state import Board, Nation
from engine.tasks import Act


def revenue(board: Board, nation: Nation) -> int:
    numbers = board.rules.numbers
    return len(board.working(nation)) * numbers.factory_revenue + len(nation.chips) * numbers.chip_revenue


def tax_space(board: Board, nation: Nation) -> int:
    numbers = board.rules.numbers
    return max(numbers.lowest_tax, min(revenue(board, nation), numbers.highest_tax))


def power_after_tax(board: Board, nation: Nation) -> int:
    return min(FULL_POWER, nation.power + tax_space(board, nation) - board.rules.numbers.lowest_tax)


def levy(board: Board) -> e.Taxed:
    """What the active nation's taxation would yield."""
    nation, numbers = board.active, board.rules.numbers
    raised, space = revenue(board, nation), tax_space(board, nation)
    bonus, pay = max(0, space - nation.tax) * numbers.tax_bonus, len(nation.units) * numbers.unit_pay
    funds, power = max(0, raised - pay), power_after_tax(board, nation)
    return e.Taxed(board.government(), nation.id, raised, pay, bonus, funds, power - nation.power, power)


def after_tax(board: Board, taxed: e.Taxed) -> Board:
    board = board.with_nation(board.turn, tax=tax_space(board, board.active), power=taxed.power)
    return board.gain(taxed.seat, taxed.bonus).fund(board.turn, taxed.funds)


class Taxation(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        taxed = levy(scene.board)
        scene.board = after_tax(scene.board, taxed)
        scene.tell(taxed)
        if taxed.power >= scene.board.rules.goal:
            scene.board = replace(scene.board, phase="over")
            scene.tell(e.GameEnded(ranking(scene.board)[0]))
            scene.end_game()
        return ()
