"""The round: each subject in turn issues a Proposal or an Opinion, or passes."""

from msgspec.structs import replace

from engine.law import events as e
from engine.law import limits
from engine.law import moves as m
from engine.law.phases import clans, legislation, liberties
from engine.law.phases.trials import Assizes
from engine.law.running.counsel import Counsel
from engine.law.running.court import Court
from engine.law.running.machine import Tasks, then
from engine.law.state import Board
from engine.offers import PASS
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass


class Arrival(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        for seat in court.board.subjects:
            court.happen("arrives", player=(seat,))
        return then(court, RoundStarts())


class RoundStarts(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        court.set(round=court.board.round + 1, heard=False, this_round=())
        court.tell(e.RoundBegan(court.board.round))
        court.happen("round_starts")
        return then(court, Assizes(), *map(TurnStarts, court.board.seats), RoundEnds())


class TurnStarts(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        court, board, seat = Court(scene), scene.board, self.seat
        if seat == board.emperor:
            return ()
        court.set(turn=seat, turns=board.turns + 1, serving=board.suspension[seat] > 0, free=0, this_turn=())
        court.happen("turn_starts", player=(seat,))
        return then(court, Assizes(), clans.Reckoning(seat), Floor(seat), TurnEnds(seat))


class Floor(Act[Board], frozen=True):
    """Gives a subject its turn to issue something.

    A suspended player with nothing left to issue is not waited for, and has served that turn.
    """

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if legislation.is_silenced(Counsel(board), self.seat):
            scene.board = replace(board, serving=True)
            scene.tell(e.SatOut(self.seat, board.suspension[self.seat] - 1))
        elif board.is_subject(self.seat):
            return (Issue(self.seat),)
        return ()


class Issue(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        """The moves of the seat's turn, or only a pass if an aside has taken the turn away."""
        counsel, seat = Counsel(board), self.seat
        if not board.is_subject(seat) or legislation.is_silenced(counsel, seat):
            return Choice(seat, (PASS,), Pass())
        others = liberties.offers(counsel, seat, own_turn=True) if board.free < limits.MOST_FREE_MOVES else []
        offers = (
            *legislation.proposals(counsel, seat),
            PASS,
            *legislation.opinions(counsel, seat),
            *others,
        )
        return Choice(seat, offers, Pass())

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        if isinstance(move, m.Propose | m.Repeal):
            return (*legislation.propose(scene, self.seat, move), Assizes())
        if isinstance(move, m.Opine | m.Strike):
            return (*legislation.opine(scene, self.seat, move), Assizes())
        if not isinstance(move, Pass):
            scene.board = replace(scene.board, free=scene.board.free + 1)
            return (liberties.Taking(self.seat, move), self)
        court = Court(scene)
        if not court.board.is_subject(self.seat) or legislation.is_silenced(court, self.seat):
            return (Floor(self.seat),)
        court.tell(e.Passed(self.seat))
        court.record("passes", self.seat)
        court.happen("passes", player=(self.seat,))
        return then(court, Assizes())


class TurnEnds(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        court, board, seat = Court(scene), scene.board, self.seat
        if board.serving:
            court.set_suspension(seat, max(0, board.suspension[seat] - 1))
        # The moment for a complaint lasts to the end of the complainant's next turn.
        offences = (
            replace(each, open_to=tuple(s for s in each.open_to if s != seat or each.turn == board.turns))
            for each in board.offences
        )
        court.set(serving=False, offences=tuple(each for each in offences if each.open_to))
        court.happen("turn_ends", player=(seat,))
        return then(court, clans.Deadline(seat), Assizes())


class RoundEnds(Act[Board], frozen=True):
    """Ends the round, after an audience if the Emperor has not been asked anything in it.

    So no law can shut out the one who could repeal it.
    """

    def run(self, scene: Scene[Board]) -> Tasks:
        if not scene.board.heard:
            scene.board = replace(scene.board, heard=True, free=0)
            return (liberties.Audience(), self)
        court = Court(scene)
        court.happen("round_ends")
        return then(court, Assizes(), Closing())


class Closing(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.round < scene.board.last_round:
            return (RoundStarts(),)
        court = Court(scene)
        court.set(over=True)
        return then(court)
