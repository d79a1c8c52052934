"""By post: each seat does in one turn what would otherwise take five waits."""

from msgspec.structs import replace

from engine.doges.events import DiceCast
from engine.doges.phases import Scene, Tasks
from engine.doges.phases.buying import BuyingTurn
from engine.doges.phases.discard import discard, discard_choice, excess, spend_one_shots
from engine.doges.phases.obedience import (
    affect_seats,
    affect_table,
    call_to_obey,
    declare,
    marked,
    refusal_choice,
)
from engine.doges.phases.proposals import ProposalTurn, proposable
from engine.doges.phases.revolt import RevoltIfRestless
from engine.doges.phases.upkeep import GrantHalfMoons, Renewal, can_renew
from engine.doges.rules import TEN
from engine.doges.state import Arrears, Board
from engine.requests import Choice
from engine.tasks import Act, AskChance, AskSeat
from engine.values import Move


class PostalTurns(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        board = scene.board = replace(scene.board, contest=(), finalist=None, winner=None)
        parts = (SettleArrears, ShedCards, RenewInTurn, BuyInTurn, ProposeInTurn)
        *earlier, last = ([part(seat) for part in parts] for seat in board.turn_order)
        return (
            *(task for turn in earlier for task in (*turn, RevoltIfRestless())),
            CastDice(),
            *last,
            CloseArrears(),
        )


class CastDice(AskChance[Board], frozen=True):
    """Rolls all the oratory before the last seat's turn, so that it can propose and stake in one file."""

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (TEN,) * len(board.seats)

    def answer(self, scene: Scene, outcomes: tuple[int, ...]) -> Tasks:
        scene.board = replace(scene.board, dice=tuple((outcome + 1) * TEN for outcome in outcomes))
        scene.tell(DiceCast(scene.board.dice))
        return ()


class SettleArrears(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene) -> Tasks:
        board = scene.board
        if not board.arrears or self.seat not in board.arrears.owing:
            return ()
        scene.board = replace(board, phase="obedience")
        return LateRefusal(self.seat), GrantHalfMoons()


class LateRefusal(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return refusal_choice(board, self.seat)

    def answer(self, scene: Scene, move: Move) -> Tasks:
        refusals = declare(scene, {self.seat: move})
        affect_seats(scene, reckoned := marked(scene.board.as_reckoned(), refusals), refusals)
        arrears = scene.board.arrears
        assert arrears
        owing = tuple(seat for seat in arrears.owing if seat != self.seat)
        scene.board = replace(scene.board, arrears=Arrears(owing, arrears.seats, reckoned.decree))
        return ()


class ShedCards(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene) -> Tasks:
        if not excess(scene.board, self.seat):
            return ()
        scene.board = replace(scene.board, phase="discard")
        return (LateDiscard(self.seat),)


class LateDiscard(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return discard_choice(board, self.seat)

    def answer(self, scene: Scene, move: Move) -> Tasks:
        discard(scene, self.seat, move)
        return ()


class RenewInTurn(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene) -> Tasks:
        board, decree = scene.board, scene.board.decree
        if not decree or decree.author != self.seat or not can_renew(board) or _was_lapsing(board):
            return ()
        scene.board = replace(board, phase="upkeep")
        return (Renewal(self.seat),)


def _was_lapsing(board: Board) -> bool:
    """Whether the decree was about to lapse, in which case its author was asked at upkeep."""
    decree = board.as_reckoned().decree
    return bool(decree and board.rules.card[decree.card].crown and decree.doges <= board.rules.numbers.upkeep)


class BuyInTurn(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="buying")
        return (BuyingTurn((self.seat,), first_turns=1),)


class ProposeInTurn(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, phase="proposals")
        return (ProposalTurn(self.seat),) if proposable(scene.board, self.seat) else ()


class CloseArrears(Act[Board], frozen=True):
    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(spend_one_shots(scene.board), arrears=None)
        return ()


class OpenArrears(Act[Board], frozen=True):
    """Ends a round by post, leaving each seat with a choice to obey or refuse in its next turn.

    The cards take effect now on the table and on the other seats.
    """

    def run(self, scene: Scene) -> Tasks:
        owing = call_to_obey(scene)
        before = scene.board
        affect_seats(scene, before, set(before.turn_order) - set(owing))
        affect_table(scene)
        scene.board = replace(scene.board, arrears=Arrears(owing, before.seats, scene.board.decree))
        return ()
