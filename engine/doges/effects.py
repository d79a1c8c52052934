"""Whom the terms of the cards in force touch, and what they come to."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from engine.doges.events import Change
from engine.doges.rules import HOLDINGS, Term, What
from engine.doges.state import Board, Edict


def touched(board: Board, edict: Edict, term: Term) -> list[int]:
    """The seats that a term names, refusers included. Seats that tie are all named."""
    seats = list(enumerate(board.seats))
    match term.who:
        case "author":
            named = [edict.author]
        case "target":
            named = [] if edict.target is None else [edict.target]
        case "rivals":
            named = [n for n, _ in seats if n != edict.author]
        case "all":
            named = [n for n, _ in seats]
        case "richest" | "poorest":
            mark = (max if term.who == "richest" else min)(seat.wary for seat in board.seats)
            named = [n for n, seat in seats if seat.wary == mark]
        case "leader" | "last":
            mark = (max if term.who == "leader" else min)(seat.seals for seat in board.seats)
            named = [n for n, seat in seats if seat.seals == mark]
        case "scholars":
            named = [n for n, seat in seats if seat.scholar]
        case "heretics":
            named = [n for n, seat in seats if seat.wedges]
        case "present" | "absent":
            named = [n for n, seat in seats if seat.present == (term.who == "present")]
        case "table":
            named = []
    return [n for n in named if n != edict.author] if term.seize else named


def terms_on(board: Board, edict: Edict, seat: int) -> list[Term]:
    return [term for term in board.effect_of(edict).terms if seat in touched(board, edict, term)]


def _obeyed(board: Board, edict: Edict) -> Iterator[tuple[int, Term]]:
    for term in board.effect_of(edict).terms:
        yield from ((seat, term) for seat in touched(board, edict, term) if seat not in edict.refused_by)


def overruled(board: Board) -> list[tuple[int, Term]]:
    """The decree's terms that a one-shot sets aside: one gives a seat what the other takes from it."""
    if not (board.decree and board.one_shots):
        return []
    pushes = {(seat, t.what, t.by > 0) for shot in board.one_shots for seat, t in _obeyed(board, shot)}
    return [(seat, t) for seat, t in _obeyed(board, board.decree) if (seat, t.what, t.by < 0) in pushes]


def binding(board: Board, edict: Edict) -> list[tuple[int, Term]]:
    """Each seat that the edict binds now, with the term that binds it."""
    set_aside = overruled(board) if edict == board.decree else []
    return [bond for bond in _obeyed(board, edict) if bond not in set_aside]


def if_obeyed(board: Board, seat: int) -> Board:
    """The position with the seat's standing refusal withdrawn, to weigh what obeying would bring."""
    board = board.as_reckoned()
    if not board.decree:
        return board
    others = tuple(refuser for refuser in board.decree.refused_by if refuser != seat)
    return replace(board, decree=replace(board.decree, refused_by=others))


def changes(board: Board, edict: Edict, among: Container[int] | None = None) -> list[Change]:
    """What an edict moves by binding these seats, or all, worked out from this position alone."""
    found = []
    for number, term in binding(board, edict):
        if term.what not in HOLDINGS or (among is not None and number not in among):
            continue
        held = getattr(board.seats[number], term.what)
        by = max(term.by, -held)
        if term.what == "wedges":
            by = min(by, board.rules.numbers.wheel - held)
        if by:
            found.append(Change(number, term.what, by))
            if term.seize:
                found.append(Change(edict.author, term.what, -by))
    return found


def modifier(board: Board, seat: int, what: What) -> int:
    """The sum of the standing terms on a seat."""
    return sum(
        term.by
        for edict in board.edicts
        if any(term.what == what for term in board.effect_of(edict).terms)
        for number, term in binding(board, edict)
        if number == seat and term.what == what
    )


def prices(board: Board, seat: int) -> list[int]:
    extra = modifier(board, seat, "prices")
    return [max(0, price + extra) for price in board.rules.numbers.prices]


def hand_limit(board: Board, seat: int) -> int:
    # By post the discard belongs to last round, whose decree may have lapsed since.
    numbers, board = (
        board.rules.numbers,
        replace(board, decree=board.arrears.decree) if board.arrears else board,
    )
    limit = numbers.scholar_hand_limit if board.seats[seat].scholar else numbers.hand_limit
    return max(0, limit + modifier(board, seat, "hand"))


def half_moons(board: Board, seat: int) -> int:
    """A seat's half-moons for the round. No card takes the last, which would shut it out of the game."""
    return max(1, board.rules.numbers.half_moons + modifier(board, seat, "moons"))


def oratory_modifier(board: Board, seat: int) -> int:
    numbers, speaker = board.rules.numbers, board.seats[seat]
    penalties = speaker.wedges * numbers.wedge_oratory + speaker.spent * numbers.half_moon_oratory
    return modifier(board, seat, "oratory") - penalties
