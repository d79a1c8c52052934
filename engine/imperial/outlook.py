"""What a player would work out from the table: the interest due, and how safe each flag is."""

from engine.imperial.state import Board, Nation


def interest_due(board: Board, nation: Nation) -> int:
    return sum([board.rules.interest[bond.price] for bond in nation.bonds])


def margin(nation: Nation) -> int:
    """By how much the government's credit exceeds that of its nearest rival."""
    rivals = [nation.credit(bond.seat) for bond in nation.bonds if bond.seat != nation.government]
    return nation.credit(nation.government) - max(rivals, default=0)


def can_be_outbid(board: Board, nation: Nation) -> bool:
    """Whether a rival could take the flag with one bond, from its cash and any income from the card."""
    sold, to_beat = {bond.price for bond in nation.bonds}, nation.credit(nation.government)
    unsold = [price for price in board.rules.prices if price not in sold]
    for seat, cash in enumerate(board.cash):
        if seat == nation.government:
            continue
        # In the Investor phase, the holder may have had its income already.
        if seat == board.card and board.phase != "investor":
            cash += board.rules.numbers.card_income
        held = [bond.price for bond in nation.bonds if bond.seat == seat]
        behind = to_beat - sum(held)
        if behind < 0 or any(behind < price - trade <= cash for price in unsold for trade in (0, *held)):
            return True
    return False
