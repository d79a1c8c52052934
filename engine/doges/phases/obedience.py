"""Obey or refuse; then the decree and the one-shots take effect together."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from msgspec.structs import replace

from engine.doges import effects
from engine.doges.events import (
    Change,
    DecreeChanged,
    HeresyRecorded,
    Obeyed,
    Overruled,
    Refused,
    TookEffect,
    UnrestChanged,
    WheelFull,
)
from engine.doges.moves import Obey, Refuse
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.revolt import Revolt, revolt_if_restless
from engine.doges.rules import What
from engine.doges.state import Board, Edict
from engine.offers import SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeats
from engine.values import Move


def refusable(board: Board, seat: int) -> tuple[str, ...]:
    """Others' cards that harm the seat, or that it refuses already. Refusing any other could only lose."""
    board = board.as_reckoned()
    return tuple(
        edict.card
        for edict in board.edicts
        if edict.author != seat
        and (seat in edict.refused_by or any(term.harms for term in effects.terms_on(board, edict, seat)))
    )


def room_on_wheel(board: Board, seat: int) -> int:
    return board.rules.numbers.wheel - board.seats[seat].wedges


def has_choice(board: Board, seat: int) -> bool:
    return bool(refusable(board, seat) and room_on_wheel(board, seat))


def call_to_obey(scene: Scene) -> tuple[int, ...]:
    """Opens the phase, and returns the seats that have a choice. The others obey."""
    board = replace(scene.board, phase="obedience")
    seats = tuple(seat for seat in board.turn_order if has_choice(board, seat))
    scene.board = marked(board, {seat: () for seat in board.turn_order if seat not in seats})
    for seat in board.decree.refused_by if board.decree else ():
        if not room_on_wheel(board, seat):
            scene.tell(WheelFull(seat))
    return seats


def refusal_choice(board: Board, seat: int) -> Choice:
    cards, decree = refusable(board, seat), board.as_reckoned().decree
    refuse = offer(Refuse, cards=SomeOf(cards, 1, min(len(cards), room_on_wheel(board, seat))))
    if decree and seat in decree.refused_by:
        return Choice(seat, (refuse, offer(Obey)), Refuse((decree.card,)))
    return Choice(seat, (offer(Obey), refuse), Obey())


def declare(scene: Scene, moves: Mapping[int, Move]) -> dict[int, tuple[str, ...]]:
    """Returns the cards that each seat refuses."""
    refusals = {seat: move.cards if isinstance(move, Refuse) else () for seat, move in moves.items()}
    for seat, cards in refusals.items():
        scene.board = marked(scene.board, {seat: cards})
        for card in sorted(cards):
            scene.tell(Refused(seat, card))
        if not cards:
            scene.tell(Obeyed(seat))
    return refusals


def marked(board: Board, refusals: Mapping[int, tuple[str, ...]]) -> Board:
    """The board with these seats refusing exactly these cards."""

    def mark(edict: Edict) -> Edict:
        kept = (seat for seat in edict.refused_by if seat not in refusals)
        return replace(
            edict, refused_by=(*kept, *(s for s, cards in refusals.items() if edict.card in cards))
        )

    decree = mark(board.decree) if board.decree else None
    return replace(board, decree=decree, one_shots=tuple(map(mark, board.one_shots)))


class ObeyOrRefuse(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        return (Refusals(call_to_obey(scene)),)


class Refusals(AskSeats[Board], frozen=True):
    seats: tuple[int, ...]

    def choices(self, board: Board) -> Sequence[Choice]:
        return [refusal_choice(board, seat) for seat in self.seats]

    def answer(self, scene: Scene, moves: Mapping[int, Move]) -> Tasks:
        declare(scene, moves)
        return ()


class TakeEffect(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        affect_seats(scene, scene.board, scene.board.turn_order)
        return affect_table(scene)


def affect_seats(scene: Scene, before: Board, seats: Container[int]) -> None:
    """Applies the cards in force to these seats.

    Every amount is worked out from the position before any of them, heresy penalties included.
    """
    for seat, term in effects.overruled(before):
        if seat in seats:
            scene.tell(Overruled(seat, term.what))
    start, net = scene.board, Counter[tuple[int, What]]()
    for edict in before.edicts:
        moved: Counter[tuple[int, What]] = Counter()
        for change in effects.changes(before, edict, seats):
            moved[change.seat, change.what] += change.by
        if moved:
            # Only the sum is kept within bounds, so each card starts again from the same board.
            net.update(moved)
            scene.board = start
            for (seat, what), by in net.items():
                _change(scene, seat, what, by)
            scene.tell(TookEffect(edict.author, edict.card, tuple(Change(*k, by) for k, by in moved.items())))
    for seat, refusals in Counter(seat for edict in before.edicts for seat in edict.refused_by).items():
        if seat in seats:
            _change(scene, seat, "wedges", refusals)
            scene.tell(HeresyRecorded(seat, scene.board.seats[seat].wedges))


def _change(scene: Scene, seat: int, what: What, by: int) -> None:
    board = scene.board
    by = max(by, -getattr(board.seats[seat], what))
    scene.board = board.gain(seat, **{what: min(by, room_on_wheel(board, seat)) if what == "wedges" else by})


def affect_table(scene: Scene) -> Tasks:
    board, decree = scene.board, scene.board.decree
    total: Counter[What] = Counter()
    for edict in board.edicts:
        for term in board.effect_of(edict).terms:
            total[term.what] += term.by
    if decree and (doges := max(0, decree.doges + total["decree"])) != decree.doges:
        scene.board = replace(scene.board, decree=replace(decree, doges=doges))
        scene.tell(DecreeChanged(decree.card, doges))
    unrest = max(0, board.unrest + total["unrest"])
    if board.rules.postal and total["revolt"] > 0:
        unrest = max(unrest, board.unrest_limit)
    if unrest != board.unrest:
        scene.board = replace(scene.board, unrest=unrest)
        scene.tell(UnrestChanged(unrest))
    if board.rules.postal:
        # The revolt waits for the end of the next turn, when its die costs no wait.
        return ()
    return (Revolt(),) if total["revolt"] > 0 else revolt_if_restless(scene)
