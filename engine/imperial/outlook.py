"""What a player would work out from the table: the interest due, and how safe each flag is."""

from engine.imperial.phases.investor import investors
from engine.imperial.state import Board, Nation


def interest_due(board: Board, nation: Nation) -> int:
    return sum([board.rules.interest[bond.price] for bond in nation.bonds])


def margin(nation: Nation) -> int:
    """By how much the government's credit exceeds that of its nearest rival."""
    rivals = [nation.credit(bond.seat) for bond in nation.bonds if bond.seat != nation.government]
    return nation.credit(nation.government) - max(rivals, default=0)


def can_be_outbid(board: Board, nation: Nation) -> bool:
    """Whether a rival could take the flag with one bond, from its cash and any income from the card."""
    return any(_can_outbid(board, nation, seat) for seat in range(len(board.cash)))


def is_about_to_fall(board: Board, nation: Nation) -> bool:
    """Whether one of its bondholders invests next, and could take the flag."""
    if board.card is None:
        return can_be_outbid(board, nation)
    holders = [seat for seat in investors(board, board.card) if nation.credit(seat)]
    return any(_can_outbid(board, nation, seat) for seat in holders)


def _can_outbid(board: Board, nation: Nation, seat: int) -> bool:
    if seat == nation.government:
        return False
    cash = board.cash[seat]
    # In the Investor phase, the holder may have had its income already.
    if seat == board.card and board.phase != "investor":
        cash += board.rules.numbers.card_income
    behind = nation.credit(nation.government) - nation.credit(seat)
    if behind < 0 or behind >= cash:
        return behind < 0
    sold = {bond.price for bond in nation.bonds}
    held = [bond.price for bond in nation.bonds if bond.seat == seat]
    unsold = [price for price in board.rules.prices if price not in sold]
    return any(behind < price - trade <= cash for price in unsold for trade in (0, *held))
