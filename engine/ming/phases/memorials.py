"""Phase two: the ministers submit their memorials."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.ming import ballots, prestige
from engine.ming import events as e
from engine.ming.minds import memory
from engine.ming.moves import Advise, Impeach, Remonstrate
from engine.ming.office import Tasks, submits_memorials
from engine.ming.state import Board, Memorial
from engine.offers import PASS, Offer, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskOpening, AskSeat, AskSeats, Opened, Scene
from engine.values import Move, Pass


def peers(board: Board, seat: int) -> tuple[int, ...]:
    return tuple(other for other in board.branch(board.branch_of(seat)) if other != seat)


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    """The memorials that a seat may submit. A second one needs another subject."""
    taken = {each.subject for each in board.memorials}
    office, rivals = board.seats[seat].office, peers(board, seat)
    subjects = tuple([subject for subject in board.rules.subjects_of.get(office, ()) if subject not in taken])
    methods = ("prestige", "sides") if len(rivals) > 1 else ("prestige",)
    advise = [offer(Advise, subject=OneOf(subjects))] if subjects else []
    impeach = [offer(Impeach, seat=OneOf(rivals), method=OneOf(methods))] if rivals else []
    return (*advise, offer(Remonstrate), *impeach)


def memorial_of(seat: int, move: Move) -> Memorial | None:
    match move:
        case Advise(subject):
            return Memorial(seat, subject)
        case Impeach(target, method):
            return Memorial(seat, target=target, method=method)
    return Memorial(seat) if isinstance(move, Remonstrate) else None


def submit(scene: Scene[Board], seat: int, move: Move) -> None:
    if memorial := memorial_of(seat, move):
        if memorial.target:
            memory.note(scene, seat, "impeached", (memorial.target,))
        scene.board = replace(scene.board, memorials=(*scene.board.memorials, memorial))
        scene.tell(e.Submitted(seat, memorial, prestige.take(scene, seat, scene.board.rate("memorial_fee"))))


def authors(board: Board) -> tuple[int, ...]:
    """Those who may submit a memorial, in turn."""
    return tuple(seat for seat in board.in_turn if submits_memorials(board, seat))


def with_standing(board: Board) -> Board:
    """The board with the prestige on which memorials are judged. Until phase two, that is today's."""
    return board if board.standing else replace(board, standing=tuple(each.prestige for each in board.seats))


class Open(Act[Board], frozen=True):
    """Opens phase two, and asks for the memorials."""

    def run(self, scene: Scene[Board]) -> Tasks:
        sealed = scene.board.sealed
        board = scene.board = replace(with_standing(scene.board), phase="memorials", sealed=())
        if board.rules.seals_in_audience:
            return (Unseal(sealed),)
        if not board.rules.open_table:
            return (Seal(authors(board)),)
        return (SubmitAll(),) if board.rules.asks_together else [Submit(seat) for seat in authors(board)]


class SubmitAll(AskSeats[Board], frozen=True):
    """Asks the open table for its memorials, which are then entered in turn."""

    def choices(self, board: Board) -> Sequence[Choice]:
        return [Submit(seat).choice(board) for seat in sorted(authors(board))]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        for seat in authors(scene.board):
            submit(scene, seat, moves[seat])
        return ()


class Submit(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return Choice(self.seat, (*offers(board, self.seat), PASS), Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        submit(scene, self.seat, move)
        return ()


class Seal(AskSeats[Board], frozen=True):
    seats: tuple[int, ...]

    def choices(self, board: Board) -> Sequence[Choice]:
        return [ballots.in_secret(seat, offers(board, seat)) for seat in sorted(self.seats)]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        return (Unseal(ballots.tokens(scene, {seat: moves[seat] for seat in self.seats})),)


class Unseal(AskOpening[Board], frozen=True):
    def answer(self, scene: Scene[Board], opened: Sequence[Opened]) -> Tasks:
        for each in opened:
            submit(scene, each.seat, each.secret)
        return ()
