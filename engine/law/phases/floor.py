"""What a subject may do in a turn, whether it is taken alone or, by post, together with the others."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeGuard, get_args

from msgspec.structs import replace

from engine.law import books, limits
from engine.law import events as e
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import assembly, clans, legislation, liberties, permissions, roles, trials
from engine.law.phases.trials import Assizes
from engine.law.state import Board
from engine.lazy_offers import Group, Groups, LazyOffers
from engine.offers import PASS, Offer
from engine.requests import Choice
from engine.tasks import Scene
from engine.values import Move, Pass

_ISSUED, _PASS = "#issued", Pass()
_ISSUED_KINDS = frozenset(get_args(m.Issued))


def _alone(offers: Callable[[Counsel, int], Sequence[Offer]]) -> Callable[[Board, int], Sequence[Offer]]:
    """Reads a group on an allowance of its own, so that it is the same whichever were read before it."""
    return lambda board, seat: offers(Counsel(board), seat)


_PROPOSING = (m.Propose, m.Repeal)
_PASSING = Group(lambda board, seat: (PASS,), (Pass,), is_sure=True)
_OPINING = Group(_alone(legislation.opinions), (m.Opine, m.Strike), usually=6)
_ISSUING = {
    "anything": (
        Group(_alone(partial(legislation.proposals, is_unbarred=True)), _PROPOSING, usually=4, is_sure=True),
        _PASSING,
        _OPINING,
    ),
    "despite a ban": (Group(_alone(legislation.proposals), _PROPOSING), _PASSING, _OPINING),
    "nothing": (_PASSING,),
}
_LIBERTIES = (
    Group(_alone(clans.founding), (m.Found,)),
    Group(_alone(partial(permissions.offers, own_turn=True)), (m.Use,), usually=2),
    Group(_alone(trials.offers), (m.Complain, m.Speak), usually=2),
    Group(_alone(clans.offers), (m.Leave, m.Apply, m.Deposit, m.Withdraw, m.Challenge), usually=3),
    Group(_alone(liberties.gifts), (m.Give,)),
    Group(_alone(assembly.offers), (m.Proclaim, m.Annul), usually=2),
)
# By what the seat may issue, and whether it has free moves left.
_GROUPS = {
    (issues, is_free): Groups(*groups, *(_LIBERTIES if is_free else ()))
    for issues, groups in _ISSUING.items()
    for is_free in (False, True)
}


def is_issued(move: Move) -> TypeGuard[m.Issued]:
    return type(move) in _ISSUED_KINDS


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
    is_free = board.free < limits.MOST_FREE_MOVES
    if counsel.code.revised:
        issues = "nothing"
        if roles.proposal_limit(counsel, seat):
            issues = "despite a ban" if legislation.is_barred(counsel, seat) else "anything"
        return Choice(seat, LazyOffers(_GROUPS[issues, is_free], board, seat), _PASS)
    # The first revisions read all the offers on one allowance of steps, and so in this order.
    others = liberties.offers(counsel, seat, own_turn=True) if is_free else []
    offers = (*legislation.proposals(counsel, seat), PASS, *legislation.opinions(counsel, seat), *others)
    return Choice(seat, offers, _PASS)


def count_issue(scene: Scene[Board], seat: int) -> bool:
    """Counts a Proposal or an Opinion against the seat's limit, and returns whether its turn goes on."""
    board = scene.board
    limit = roles.proposal_limit(Counsel(board), seat)
    goes_on = limit > 1 and books.look(board.this_turn, _ISSUED, seat) + 1 < limit
    if goes_on:
        scene.board = replace(board, this_turn=books.add(board.this_turn, _ISSUED, seat))
    return goes_on


def issue(scene: Scene[Board], seat: int, move: m.Issued) -> Tasks:
    if isinstance(move, (m.Propose, m.Repeal)):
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
