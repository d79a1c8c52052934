"""What must be true of every position."""

from engine.agenda import State
from engine.doges.rules import SLOTS, TEN
from engine.doges.state import Board


def faults(state: State[Board]) -> list[str]:
    board, seats = state.board, state.board.seats
    cards = [
        *board.deck,
        *board.discards,
        *(slot.card for slot in board.river if slot.card),
        *(card for seat in seats for card in seat.hand),
        *(proposal.card for proposal in board.proposals),
        *(edict.card for edict in board.edicts),
    ]
    doges = [
        *(seat.doges for seat in seats),
        *(edict.doges for edict in board.edicts),
        *(share.left for bid in board.contest for share in bid.shares),
    ]
    sealed = {seal.token for seal in state.seals}
    between_rounds = board.phase == "over" or (board.phase == "river" and not board.rules.postal)
    truths = {
        "every card is in exactly one place": sorted(cards) == sorted(board.rules.card),
        "the river has four slots": len(board.river) == SLOTS,
        "nothing is below zero": all(min(seat.wary, seat.seals, seat.wedges) >= 0 for seat in seats),
        "doges come in tens": all(count >= 0 and count % TEN == 0 for count in doges),
        "no wheel overflows": all(seat.wedges <= board.rules.numbers.wheel for seat in seats),
        "no seat spends half-moons it lacks": all(0 <= seat.spent <= seat.moons for seat in seats),
        "oratory is never negative": all(bid.oratory >= 0 for bid in board.contest),
        "nobody refuses its own card": all(edict.author not in edict.refused_by for edict in board.edicts),
        "every proposal is sealed": all(proposal.token in sealed for proposal in board.proposals),
        "only present seats propose": all(seats[proposal.author].present for proposal in board.proposals),
        "no seal outlives its round": not (sealed and between_rounds),
        "the game keeps to its rounds": 1 <= board.round <= board.rules.rounds,
    }
    return [truth for truth, holds in truths.items() if not holds]
