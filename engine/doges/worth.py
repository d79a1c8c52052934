"""What things are worth, in wary. The bot reasons with these rates, and the deck is balanced on them."""

from engine.doges import effects
from engine.doges.phases.obedience import refusable, room_on_wheel
from engine.doges.rules import STANDING, What
from engine.doges.state import Board, Edict

WORTH: dict[What, int] = {
    "wary": 1,
    "doges": 1_000,
    "seals": 50_000,
    "wedges": -30_000,
    "prices": -1,
    "oratory": 1_000,
    "hand": 20_000,
    "moons": 20_000,
}


def gains(board: Board, edict: Edict) -> list[int]:
    """What one round of an edict brings each seat."""
    worth = [0] * len(board.seats)
    for change in effects.changes(board, edict):
        worth[change.seat] += change.by * WORTH[change.what]
    for seat, term in effects.binding(board, edict):
        if term.what in STANDING:
            worth[seat] += term.by * WORTH[term.what]
    for term in board.effect_of(edict).terms:
        if term.what == "decree":
            holder = board.decree if board.decree and board.rules.card[edict.card].crown else edict
            worth[holder.author] += term.by * WORTH["doges"]
    return worth


def advantage(board: Board, edict: Edict, seat: int) -> float:
    """How far one round of an edict puts a seat ahead of its average rival."""
    worth = gains(board, edict)
    return worth[seat] - (sum(worth) - worth[seat]) / (len(worth) - 1)


def costing(board: Board, seat: int, least: int) -> tuple[str, ...]:
    """The cards whose obeying would cost a seat at least this much: the worst that its wheel has room for."""
    obeying, cards = effects.if_obeyed(board, seat), refusable(board, seat)
    harms = sorted(
        (gains(obeying, edict)[seat], edict.card) for edict in obeying.edicts if edict.card in cards
    )
    return tuple(card for harm, card in harms if -harm >= least)[: room_on_wheel(board, seat)]
