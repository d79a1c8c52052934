"""Who plays in a round, and in what order."""

from msgspec.structs import replace

from engine.law import events as e
from engine.law.books import Group, without
from engine.law.code import THE_LAW
from engine.law.interpreter import houses
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks
from engine.law.phases import roles
from engine.law.state import Board
from engine.tasks import AskChance, Scene


def may_emperor_play(counsel: Counsel) -> bool:
    board = counsel.board
    return board.amendable and not roles.barred_from_play(counsel, board.emperor)


def seat_the_emperor(court: Court) -> None:
    """Brings the Emperor into play as a newcomer, or takes him out of it, if the Law now says so."""
    emperor, plays = court.board.emperor, may_emperor_play(court)
    if plays == court.board.emperor_plays or emperor in court.board.out:
        return
    if not plays:
        houses.dispossess(court, emperor)
    court.set(emperor_plays=plays)
    court.changed.add(THE_LAW)
    court.tell(e.EmperorPlays(emperor, plays))
    if plays:
        court.happen("arrives", player=(emperor,))
    elif not court.board.subjects:
        court.set(over=True)


def draw_up(scene: Scene[Board]) -> Group:
    """The order of this round's turns. It has every seat, since the throne may change hands meanwhile."""
    board = scene.board
    order = board.rota.seating or tuple(board.seats)
    if first := roles.holders(Counsel(board), "turn order"):
        order = tuple(dict.fromkeys((*first, *order)))
    if board.rota.reversed:
        order = order[::-1]
    if (playing := tuple(filter(board.is_subject, order))) != board.subjects:
        scene.tell(e.OrderSet(playing))
    return order


def misses_turn(scene: Scene[Board], seat: int) -> bool:
    """Takes a seat's turn away if it has lost one or may not play, and returns whether it did."""
    board = scene.board
    if seat in board.rota.lost:
        scene.board = replace(board, rota=replace(board.rota, lost=without(board.rota.lost, seat)))
        scene.tell(e.TurnMissed(seat, None))
        return True
    if cite := roles.barred_from_play(Counsel(board), seat):
        scene.tell(e.TurnMissed(seat, cite))
    return cite is not None


def takes_extra_turn(scene: Scene[Board], seat: int) -> bool:
    """Uses up one of a seat's extra turns, and returns whether it had any."""
    rota = scene.board.rota
    if seat not in rota.extra:
        return False
    scene.board = replace(scene.board, rota=replace(rota, extra=without(rota.extra, seat)))
    return True


class Shuffling(AskChance[Board], frozen=True):
    def sizes(self, board: Board) -> tuple[int, ...]:
        return tuple(range(len(board.seats), 1, -1))

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        left = list(scene.board.seats)
        drawn = [left.pop(outcome) for outcome in outcomes]
        rota = replace(scene.board.rota, seating=(*drawn, *left), to_shuffle=False)
        scene.board = replace(scene.board, rota=rota)
        return ()
