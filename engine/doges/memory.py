"""What the table remembers of each seat's word. It is all public, and no rule depends on it.

Bots choose by it, and their talk gives it as their reason.
"""

from msgspec.structs import replace

from engine.doges import effects
from engine.doges.state import Board, Deed, Edict, Feeling, Motive

# A stranger is taken to have told so many truths and lies. Each card revealed fades those before it.
_TRUTHS, _LIES, _FADING = 0.6, 0.4, 0.6
# The cards that a liar must keep its word on, for the common good, before a seat forgives it.
_OWED_TO_A_BACKER, _OWED_TO_A_VICTIM = 2, 1
_CREDIBLE = 0.5


def honesty(board: Board, seat: int) -> float:
    """The chance that a seat means what it announces, going by its record. Its latest cards weigh most."""
    truths, lies = _TRUTHS, _LIES
    for was_true in board.seats[seat].record:
        truths, lies = truths * _FADING, lies * _FADING
        if was_true:
            truths += 1
        else:
            lies += 1
    return truths / (truths + lies)


def feeling(board: Board, seat: int, other: int) -> Feeling:
    """What a seat makes of another."""
    if other in board.seats[seat].grudges:
        return "grudge"
    if not board.seats[other].record:
        return "untested"
    return "trust" if board.seats[other].record[-1] and honesty(board, other) >= _CREDIBLE else "doubt"


def believes(board: Board, seat: int, other: int) -> bool:
    return feeling(board, seat, other) in ("trust", "untested")


def with_motive(board: Board, seat: int, deed: Deed, toward: int, felt: Feeling | None = None) -> Board:
    """Notes what a seat felt as it helped or hurt another, since a later reveal may change that."""
    motive = Motive(board.round, seat, deed, toward, felt or feeling(board, seat, toward))
    return replace(board, motives=(*board.motives, motive))


def with_revealed(board: Board, edict: Edict, was_true: bool) -> Board:
    """Puts a card that has just been revealed on its author's record, and makes or softens grudges."""
    author = board.seats[edict.author]
    record = (*author.record, was_true)
    author = replace(author, record=record, truths=record.count(True), lies=record.count(False))
    board = board.with_seat(edict.author, author)
    for number, seat in enumerate(board.seats):
        owed = seat.grudges.count(edict.author)
        if not was_true:
            owed = max(owed, _amends(board, edict, number))
        elif owed and board.effect_of(edict).common:
            owed -= 1
        others = (each for each in seat.grudges if each != edict.author)
        board = board.with_seat(number, replace(seat, grudges=(*others, *[edict.author] * owed)))
    return board


def _amends(board: Board, bluff: Edict, seat: int) -> int:
    """What a bluff leaves its author owing to a seat. One for the common good wrongs nobody."""
    if seat == bluff.author or board.effect_of(bluff).common:
        return 0
    if any(bid.card == bluff.card and seat in bid.backers for bid in board.contest):
        return _OWED_TO_A_BACKER
    return _OWED_TO_A_VICTIM if any(term.harms for term in effects.terms_on(board, bluff, seat)) else 0
