"""The questions that have only one sensible answer."""

from itertools import combinations

from engine.doges import contest, effects, foresight
from engine.doges.moves import Obey, Refuse, Stake
from engine.doges.phases.buying import within_reach
from engine.doges.phases.defamation import finalist
from engine.doges.phases.obedience import refusable, room_on_wheel
from engine.doges.rules import HOLDINGS, STANDING, What
from engine.doges.state import Board
from engine.requests import Choice
from engine.values import Move, Pass

_BETTER_LOW: tuple[What, ...] = ("wedges", "prices")


def move(board: Board, choice: Choice) -> Move | None:
    if board.phase == "obedience":
        return Obey() if _refusing_gains_nothing(board, choice.seat) else None
    if board.round < board.rules.rounds or _spending_could_pay(board):
        return None
    # In the last round, nothing that is spent on a settled contest can come back.
    if board.phase == "bidding" and isinstance(choice.default, Stake) and len(board.contest) == 1:
        return choice.default
    if board.phase == "defamation" and _finalist_is_safe(board):
        return Pass()
    return None


def could_buy_again(board: Board, seat: int) -> bool:
    """Whether a seat could buy another card this round, even from a slot that troops have yet to reopen."""
    if within_reach(board, seat):
        return True
    prices, wary = effects.prices(board, seat), board.seats[seat].wary
    blocked = (number for number, slot in enumerate(board.river) if slot.card and slot.blocked)
    return not board.rules.postal and any(prices[number] <= wary for number in blocked)


def _refusing_gains_nothing(board: Board, seat: int) -> bool:
    """Whether obeying is as good in every way as any refusal, and helps no rival."""
    terms = (term for card in board.rules.cards for effect in card.effects for term in effect.terms)
    if any(term.who == "heretics" and term.what != "wedges" and not term.harms for term in terms):
        return False
    obeying, cards = foresight.after(board, seat, Obey()), refusable(board, seat)
    rivals = [rival for rival in board.turn_order if rival != seat]
    for count in range(1, min(len(cards), room_on_wheel(board, seat)) + 1):
        for refused in combinations(cards, count):
            refusing = foresight.after(board, seat, Refuse(refused))
            if any(refusing.seats[rival] != obeying.seats[rival] for rival in rivals):
                return False
            if any(a > b for a, b in zip(_lot(refusing, seat), _lot(obeying, seat), strict=True)):
                return False
    return True


def _lot(board: Board, seat: int) -> list[int]:
    """All that the cards in force can change for a seat, signed so that more is better."""
    figures: dict[What, int] = {what: getattr(board.seats[seat], what) for what in HOLDINGS}
    # Standing terms no longer matter once the last round has been played.
    if board.round < board.rules.rounds or board.arrears:
        figures |= {what: effects.modifier(board, seat, what) for what in STANDING}
        figures["hand"] = effects.hand_limit(board, seat)
    return [-figure if what in _BETTER_LOW else figure for what, figure in figures.items()]


def _spending_could_pay(board: Board) -> bool:
    """Whether a card on the table could favour the poor, or seize what a seat has kept."""
    possible = [board.effect_of(edict) for edict in board.edicts]
    possible += [effect for each in board.proposals for effect in board.rules.card[each.card].effects]
    return any(t.seize or t.who in ("richest", "poorest") for effect in possible for t in effect.terms)


def _finalist_is_safe(board: Board) -> bool:
    """Whether the finalist would win with no stake at all."""
    assert board.finalist is not None
    stripped = contest.remove(finalist(board), finalist(board).stake)
    return contest.standings(board.with_bid(board.finalist, stripped))[0] == board.finalist
