"""The deck of orders: the round's draw, and the hands that the Emperor picks from."""

from msgspec.structs import replace

from engine.ming.phases import troubles
from engine.ming.rules import orders_a_round
from engine.ming.state import Board


def _stock(board: Board) -> tuple[list[str], int]:
    """The cards to draw from, and how many are drawn. A trouble's order is not shuffled in while it lasts."""
    rules = board.rules
    wanted = rules.numbers.orders_drawn * orders_a_round(rules.numbers, len(board.ministers))
    if len(board.deck) >= wanted:
        return sorted(board.deck), wanted
    at_risk = [each.order for each in board.charges if each.order in rules.trouble_of]
    return sorted(rules.order.keys() - {*troubles.orders_on_board(board), *at_risk}), wanted


def sizes(board: Board) -> tuple[int, ...]:
    stock, wanted = _stock(board)
    return tuple(range(len(stock), len(stock) - wanted, -1))


def draw(board: Board, lots: tuple[int, ...]) -> tuple[Board, tuple[str, ...]]:
    """The board without the cards that the lots pick, and those cards."""
    stock, _ = _stock(board)
    drawn = tuple(stock.pop(lot) for lot in lots)
    return replace(board, deck=tuple(stock)), drawn


def with_hands(board: Board, drawn: tuple[str, ...]) -> Board:
    """Splits the drawn cards into a hand for each order, and shares the troubles' orders among those."""
    size, lasting = board.rules.numbers.orders_drawn, troubles.orders_on_board(board)
    count = len(drawn) // size
    hands = tuple((*drawn[n * size : (n + 1) * size], *lasting[n::count]) for n in range(count))
    return replace(board, drawn=drawn, hands=hands, coming=())
