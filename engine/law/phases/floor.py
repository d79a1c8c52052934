"""What a subject may do in a turn, whether it is taken alone or, by post, together with the others."""

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import legislation, liberties, roles
from engine.law.phases.trials import Assizes
from engine.law.state import Board
from engine.offers import PASS
from engine.requests import Choice
from engine.tasks import Scene
from engine.values import Pass

_ISSUED = "#issued"


def has_issued(board: Board, seat: int) -> bool:
    """Whether a seat has issued something in this turn, and may issue more."""
    return bool(books.look(board.this_turn, _ISSUED, seat))


def is_idle(counsel: Counsel, seat: int) -> bool:
    return not counsel.board.is_subject(seat) or legislation.is_silenced(counsel, seat)


def choice(board: Board, seat: int) -> Choice:
    """The moves of the seat's turn, or only a pass if an aside has taken the turn away."""
    counsel = Counsel(board)
    if is_idle(counsel, seat):
        return Choice(seat, (PASS,), Pass())
    others = liberties.offers(counsel, seat, own_turn=True) if board.free < limits.MOST_FREE_MOVES else []
    if not roles.proposal_limit(counsel, seat):
        return Choice(seat, (PASS, *others), Pass())
    offers = (*legislation.proposals(counsel, seat), PASS, *legislation.opinions(counsel, seat), *others)
    return Choice(seat, offers, Pass())


def count_issue(scene: Scene[Board], seat: int) -> bool:
    """Counts a Proposal or an Opinion against the seat's limit, and returns whether its turn goes on."""
    board = scene.board
    goes_on = books.look(board.this_turn, _ISSUED, seat) + 1 < roles.proposal_limit(Counsel(board), seat)
    if goes_on:
        scene.board = replace(board, this_turn=books.add(board.this_turn, _ISSUED, seat))
    return goes_on


def issue(scene: Scene[Board], seat: int, move: m.Issued) -> Tasks:
    if isinstance(move, m.Propose | m.Repeal):
        return (*legislation.propose(scene, seat, move), Assizes())
    _note_freedom(scene, seat)
    return (*legislation.opine(scene, seat, move), Assizes())


def pass_turn(scene: Scene[Board], seat: int) -> Tasks:
    """Ends a turn. It is a pass only if the seat has issued nothing."""
    if has_issued(scene.board, seat):
        return ()
    _note_freedom(scene, seat)
    court = Court(scene)
    court.tell(e.Passed(seat))
    court.record("passes", seat)
    court.happen("passes", player=(seat,))
    return then(court, Assizes())


def _note_freedom(scene: Scene[Board], seat: int) -> None:
    """Notes that the Law was open to change this round, if this seat could have proposed."""
    if scene.board.amendable and not scene.board.could_propose:
        counsel = Counsel(scene.board)
        if roles.proposal_limit(counsel, seat) and not legislation.is_barred(counsel, seat):
            scene.board = replace(scene.board, could_propose=True)
