"""What a move would lead to, found by running the tasks that the move itself runs."""

from functools import lru_cache
from typing import NamedTuple

from engine.doges import contest
from engine.doges import moves as m
from engine.doges.events import Defamed
from engine.doges.phases.bidding import OpenStake
from engine.doges.phases.buying import BuyingTurn
from engine.doges.phases.corruption import OpenOrder
from engine.doges.phases.defamation import DefamationRoll, finalist
from engine.doges.phases.discard import discard
from engine.doges.phases.obedience import affect_seats, declare
from engine.doges.phases.postal import LateRefusal
from engine.doges.phases.upkeep import Renewal
from engine.doges.rules import TEN
from engine.doges.state import Board
from engine.requests import Seal
from engine.tasks import Scene
from engine.values import Move, Pass


class Roll(NamedTuple):
    """One face of a defamer's die: what it costs and takes, the finalist's total, and the bid in front."""

    die: int
    wary: int
    doges: int
    total: int
    front: int
    tied: bool


def after(board: Board, seat: int, move: Move) -> Board:
    """The board once a move is made, if the seats that choose with this one pass or obey.

    A move that rests on a die or a secret leaves it as it is.
    """
    # A card that is taken back burns its seal, so each proposal needs one.
    scene = Scene(board, tuple(Seal(each.token, each.author, ()) for each in board.proposals))
    match move:
        case m.Renew():
            Renewal(seat).answer(scene, move)
        case m.Buy() | m.Tax() | m.SendTroops() | m.DoPenance() | m.Study():
            BuyingTurn((seat,), first_turns=1).answer(scene, move)
        case Pass() if board.phase == "buying":
            BuyingTurn((seat,), first_turns=1).answer(scene, move)
        case m.Stake() | m.Back():
            OpenStake(seat).answer(scene, move)
        case m.Corrupt():
            OpenOrder(seat).answer(scene, move)
        case m.Obey() | m.Refuse() if board.arrears:
            LateRefusal(seat).answer(scene, move)
        case m.Obey() | m.Refuse():
            declare(scene, {each: move if each == seat else m.Obey() for each in board.turn_order})
            affect_seats(scene, scene.board, board.turn_order)
        case m.Discard():
            discard(scene, seat, move)
    return scene.board


@lru_cache(maxsize=16)
def defamation_rolls(board: Board, seat: int) -> tuple[Roll, ...]:
    """What each face of the die would do, from the lowest."""
    rolls = []
    for outcome in range(TEN):
        scene = Scene(board)
        DefamationRoll(seat).answer(scene, (outcome,))
        (defamed,), then = scene.events, scene.board
        assert isinstance(defamed, Defamed)
        front, tied = contest.standings(then)[0], contest.is_tied(then)
        rolls.append(Roll(defamed.die, defamed.wary, defamed.doges, finalist(then).total, front, tied))
    return tuple(rolls)
