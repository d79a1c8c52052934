"""What must hold of every position."""

from collections import Counter

from engine.agenda import State
from engine.ming.office import takes_orders
from engine.ming.phases.troubles import orders_on_board
from engine.ming.rules import EMPEROR
from engine.ming.state import Board


def faults(state: State[Board]) -> list[str]:
    board, numbers = state.board, state.board.rules.numbers
    seats = board.seats
    posts = [each.office for each in seats if each.office]
    sizes = Counter(each.faction for each in seats if each.faction).values()
    # Once a postal game has drawn for the next round, this round's orders count as discarded.
    issued = () if board.coming else (each.order for each in board.charges)
    cards = [*board.deck, *board.drawn, *board.coming, *{*issued, *orders_on_board(board)}]
    checks = {
        "prestige is never negative": all(each.prestige >= 0 for each in seats),
        "stability keeps to its scale": 0 <= board.stability <= numbers.most_stability,
        "the Emperor has no prestige or faction": not (seats[EMPEROR].prestige or seats[EMPEROR].faction),
        "an office has one holder": len(set(posts)) == len(posts),
        "a court has a civil officer": board.phase == "seating" or bool(board.branch("civil")),
        "a faction has a few members": all(2 <= size <= numbers.largest_faction for size in sizes),
        "an order is in one place": len(set(cards)) == len(cards),
        "no task goes to an office that takes no orders": all(
            takes_orders(board, c.seat) for c in board.charges
        ),
        "a seat has one effect of a kind": len({(e.seat, e.kind) for e in board.effects})
        == len(board.effects),
        "no effect outlives its term": all(each.until >= board.round for each in board.effects),
        "the visitors are different seats": len(set(board.visitors)) == len(board.visitors) <= 2,
        "a run of visits ends in the Cabinet": all(each.visits <= numbers.cabinet_visits for each in seats),
        "the Tutor keeps to its limit": all(each.pupils <= numbers.most_pupils for each in seats),
        "heirs keep to their limit": all(each.heirs <= numbers.most_heirs for each in seats),
        "the game has winners when it is over": bool(board.winners) == (board.phase == "over"),
    }
    return [name for name, holds in checks.items() if not holds]
