"""The rule that a move breaks, where there is more to say than that it is not on offer."""

from engine.errors import IllegalMove
from engine.ming import moments
from engine.ming import moves as m
from engine.ming.office import offices, submits_memorials, takes_orders
from engine.ming.phases.factions import union
from engine.ming.phases.orders import in_hand, nominees, price, takers
from engine.ming.rules import EMPEROR
from engine.ming.stability import is_suspended
from engine.ming.state import Board
from engine.values import Move


def objection(board: Board, seat: int, move: Move) -> IllegalMove | None:
    target = getattr(move, "seat", None)
    if (target is not None and target not in board.ministers) or board.phase == "seating":
        return None
    if found := moments.power_for(board, seat, move):
        hindrance = found[0].hindrance(board, found[1])
        return IllegalMove(hindrance.id, number=hindrance.number) if hindrance else None
    if any(power.move is type(move) for office in offices().values() for power in office.powers):
        return IllegalMove("not_your_power")
    return _of_the_emperor(board, move) if seat == EMPEROR else _of_a_minister(board, seat, move)


def _of_the_emperor(board: Board, move: Move) -> IllegalMove | None:
    match move:
        case m.Issue(order, to) if order in in_hand(board) and to not in nominees(board, order):
            return IllegalMove("takes_no_orders" if board.rules.is_revised else "not_its_duty")
        case m.Proclaim() if any(each.seat not in takers(board) for each in move.issues):
            return IllegalMove("takes_no_orders")
        case m.Behead() | m.Uphold() | m.Decide() if board.phase != "garden":
            return IllegalMove("only_in_the_garden")
        case m.Behead() | m.Uphold() | m.Decide() if is_suspended(board):
            return IllegalMove("in_a_crisis")
        case m.Summon(guest) if guest in board.visitors:
            return IllegalMove("two_different_visitors")
        case m.Approve(memorials) if board.phase == "memorials":
            advice = sum(bool(each.subject) and each.outcome == "pending" for each in board.memorials)
            most = -(-advice // 2)
            return IllegalMove("at_most_half", most=most) if len(memorials) > most else None
    return None


def _of_a_minister(board: Board, seat: int, move: Move) -> IllegalMove | None:
    held = board.seats[seat].prestige
    match move:
        case m.Seek() if not takes_orders(board, seat):
            return IllegalMove("takes_no_orders")
        case m.Seek(order) if order in board.rules.order and price(board, order, seat) > held:
            return IllegalMove("outside_duties", cost=price(board, order, seat))
        case m.Assign(seat=to) if to == seat or not takes_orders(board, to):
            return IllegalMove("cabinet_s_own_task" if to == seat else "takes_no_orders")
        case m.Advise() | m.Remonstrate() | m.Impeach() if not submits_memorials(board, seat):
            return IllegalMove("submits_no_memorials")
        case m.Impeach(target) if board.branch_of(target) != board.branch_of(seat):
            return IllegalMove("another_branch")
        case m.Invite(guest) if guest != seat and not union(board, seat, guest):
            return IllegalMove("faction_full", most=board.rules.numbers.largest_faction)
        case m.Seize(goal) if held < board.rules.threshold(goal):
            return IllegalMove("claim_too_high", needed=board.rules.threshold(goal))
    return None
