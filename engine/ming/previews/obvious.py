"""The questions that have one sensible answer."""

from engine.ming import moves as m
from engine.ming.phases.victory import goals_open, is_restored
from engine.ming.previews import forecast
from engine.ming.state import Board
from engine.offers import kinds_in
from engine.requests import Choice
from engine.values import Move, Pass


def obvious_move(board: Board, choice: Choice) -> Move | None:
    seat, kinds = choice.seat, kinds_in(choice.offers)
    # Who else would profit is a reason to refuse a gain, so one that is shared is asked about.
    is_pooled = any(each.kind == "pool" for each in board.effects)
    if kinds == {m.TakeBonus, Pass} and not is_pooled and _is_unshared(board, seat, m.TakeBonus()):
        return m.TakeBonus()
    if kinds == {m.TryForHeir, Pass} and _is_unshared(board, seat, m.TryForHeir()):
        return m.TryForHeir()
    if kinds == {m.Yield, m.Refuse} and not board.ability and not board.holding("war"):
        return m.Yield()
    if kinds == {m.Seize, Pass} and not any(goals_open(board, other) for other in board.others(seat)):
        highest = goals_open(board, seat)[0]
        after = forecast.claim(board, seat, highest).board
        if after.last_round == board.round and not is_restored(after):
            return m.Seize(highest)
    return None


def _is_unshared(board: Board, seat: int, move: Move) -> bool:
    unblocked = board.without("block", seat)
    return all(payee == seat for payee, _ in forecast.net(forecast.payment(unblocked, seat, move).events))
