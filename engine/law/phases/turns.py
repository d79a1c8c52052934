"""The round: each subject in turn issues a Proposal or an Opinion, or passes."""

from msgspec.structs import replace

from engine.law import books
from engine.law import events as e
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.phases import clans, floor, legislation, liberties, rota
from engine.law.phases.post import session, sitting
from engine.law.phases.trials import Assizes
from engine.law.state import Board
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Scene
from engine.values import Move, Pass


class Arrival(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, emperor_plays=rota.may_emperor_play(Counsel(scene.board)))
        court = Court(scene)
        for seat in court.board.subjects:
            court.happen("arrives", player=(seat,))
        return then(court, RoundStarts())


class RoundStarts(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        court = Court(scene)
        court.set(round=court.board.round + 1, heard=False, could_propose=False, this_round=())
        court.tell(e.RoundBegan(court.board.round))
        rota.seat_the_emperor(court)
        court.happen("round_starts")
        return then(court, Assizes(), Turns(), RoundEnds())


class Turns(Act[Board], frozen=True):
    """Lays out the round's turns, once the laws that start it have had their say on the order."""

    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.rota.to_shuffle:
            return (rota.Shuffling(), self)
        seats = rota.draw_up(scene)
        if scene.board.postal:
            return (*(TurnStarts(seat, together=True) for seat in seats), TurnsTogether())
        return tuple(map(TurnStarts, seats))


class TurnStarts(Act[Board], frozen=True):
    seat: int
    together: bool = False

    def run(self, scene: Scene[Board]) -> Tasks:
        seat = self.seat
        if not scene.board.is_subject(seat) or rota.misses_turn(scene, seat):
            return ()
        court, board = Court(scene), scene.board
        court.set(turn=seat, turns=board.turns + 1, serving=board.suspension[seat] > 0, free=0, this_turn=())
        if seat == board.emperor:
            court.set(heard=True)
        court.happen("turn_starts", player=(seat,))
        if self.together:
            court.set(rota=replace(board.rota, playing=(*board.rota.playing, seat)))
            return then(court, Assizes())
        return then(court, Assizes(), clans.Reckoning(seat), Floor(seat), TurnEnds(seat))


class TurnsTogether(Act[Board], frozen=True):
    """In a postal game, the turns that have all started are played at once, and end after the sitting."""

    def run(self, scene: Scene[Board]) -> Tasks:
        board, counsel = scene.board, Counsel(scene.board)
        seats = board.rota.playing
        for seat in seats:
            if legislation.is_silenced(counsel, seat):
                scene.tell(e.SatOut(seat, board.suspension[seat] - 1))
        endings = (TurnResumes(seat, board.suspension[seat] > 0) for seat in seats)
        return (session.Session(), *map(session.LateReckoning, seats), sitting.Listing(seats), *endings)


class TurnResumes(Act[Board], frozen=True):
    """Goes back to one of the turns that were played together, in order to end it."""

    seat: int
    serving: bool

    def run(self, scene: Scene[Board]) -> Tasks:
        scene.board = replace(scene.board, turn=self.seat, serving=self.serving)
        return (TurnEnds(self.seat),)


class Floor(Act[Board], frozen=True):
    """Gives a subject its turn to issue something.

    A suspended player with nothing left to issue is not waited for, and has served that turn.
    """

    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        if board.suspension[self.seat] and legislation.is_silenced(Counsel(board), self.seat):
            scene.board = replace(board, serving=True)
            scene.tell(e.SatOut(self.seat, board.suspension[self.seat] - 1))
        elif board.is_subject(self.seat):
            return (Issue(self.seat),)
        return ()


class Issue(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        return floor.choice(board, self.seat)

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        seat = self.seat
        if floor.is_issued(move):
            goes_on = floor.count_issue(scene, seat)
            return (*floor.issue(scene, seat, move), self) if goes_on else floor.issue(scene, seat, move)
        if type(move) is not Pass:
            scene.board = replace(scene.board, free=scene.board.free + 1)
            return (liberties.Taking(seat, move), self)
        if not floor.is_idle(Counsel(scene.board), seat):
            return floor.pass_turn(scene, seat)
        return () if floor.has_issued(scene.board, seat) else (Floor(seat),)


class TurnEnds(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        court, board, seat = Court(scene), scene.board, self.seat
        if board.serving:
            court.set_suspension(seat, max(0, board.suspension[seat] - 1))
        # The moment for a complaint lasts to the end of the complainant's next turn.
        offences = []
        for each in board.offences:
            if seat in each.open_to and each.turn != board.turns:
                each = replace(each, open_to=books.without(each.open_to, seat))
            if each.open_to:
                offences.append(each)
        court.set(offences=tuple(offences), serving=False)
        court.happen("turn_ends", player=(seat,))
        return then(court, clans.Deadline(seat), Assizes(), ExtraTurn(seat))


class ExtraTurn(Act[Board], frozen=True):
    seat: int

    def run(self, scene: Scene[Board]) -> Tasks:
        return (TurnStarts(self.seat),) if rota.takes_extra_turn(scene, self.seat) else ()


class RoundEnds(Act[Board], frozen=True):
    """Ends the round, after an audience if the Emperor has not been asked anything in it.

    He also has one if nobody could propose, so that no law can shut out all who could repeal it.
    """

    def run(self, scene: Scene[Board]) -> Tasks:
        board = scene.board
        is_shut = board.amendable and not board.could_propose
        if is_shut or not board.heard:
            scene.board = replace(board, heard=True, could_propose=True, at_audience=True, free=0)
            return (liberties.Audience(is_shut), self)
        if board.at_audience:
            scene.board = replace(board, at_audience=False)
        court = Court(scene)
        court.end_round()
        return then(court, Assizes(), Closing())


class Closing(Act[Board], frozen=True):
    def run(self, scene: Scene[Board]) -> Tasks:
        if scene.board.round < scene.board.last_round and scene.board.subjects:
            return (RoundStarts(),)
        court = Court(scene)
        court.set(over=True)
        return then(court)
