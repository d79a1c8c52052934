"""Discard: hands come down to their limits, and the round's one-shots are spent."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.doges.effects import hand_limit
from engine.doges.events import Discarded
from engine.doges.moves import Discard
from engine.doges.phases import Scene, Tasks
from engine.doges.state import Board
from engine.offers import SomeOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeats
from engine.values import Move


def excess(board: Board, seat: int) -> int:
    return max(0, len(board.seats[seat].hand) - hand_limit(board, seat))


def discard_choice(board: Board, seat: int) -> Choice:
    hand, count = board.seats[seat].hand, excess(board, seat)
    return Choice(seat, (offer(Discard, cards=SomeOf(hand, count, count)),), Discard(hand[:count]))


def discard(scene: Scene, seat: int, move: Move) -> None:
    assert isinstance(move, Discard)
    cards = tuple(sorted(move.cards))
    kept = tuple(card for card in scene.board.seats[seat].hand if card not in cards)
    scene.board = scene.board.with_hand(seat, kept).discard(*cards)
    scene.tell(Discarded(seat, cards))


def spend_one_shots(board: Board) -> Board:
    return replace(board.discard(*(shot.card for shot in board.one_shots)), one_shots=())


class Discarding(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="discard")
        return (Discards(),)


class Discards(AskSeats[Board], frozen=True):
    def choices(self, board: Board) -> Sequence[Choice]:
        return [discard_choice(board, seat) for seat in board.turn_order if excess(board, seat)]

    def answer(self, scene: Scene, moves: Mapping[int, Move]) -> Tasks:
        for seat, move in moves.items():
            discard(scene, seat, move)
        scene.board = spend_one_shots(scene.board)
        return ()
