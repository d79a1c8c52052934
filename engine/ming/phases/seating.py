"""Before the first round: who has which office."""

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming.moves import TakeOffice
from engine.ming.office import Tasks, offices
from engine.ming.rules import BRANCH, Post
from engine.ming.state import Board
from engine.offers import OneOf, offer
from engine.requests import Choice
from engine.tasks import AskChance, AskSeat, Scene
from engine.values import Move


def _seat(scene: Scene[Board], seat: int, office: Post) -> None:
    scene.board = scene.board.with_seat(seat, office=office)
    scene.tell(e.Seated(seat, office))


def tasks(board: Board, courts: tuple[tuple[Post, ...], ...], deals: bool) -> Tasks:
    """Fills the offices from one of these courts or, if there is none, from all fifteen."""
    choosing = () if deals else tuple(map(ChooseOffice, board.ministers))
    if len(courts) > 1:
        return PickCourt(courts, deals), *choosing
    return choosing or (Deal(courts[0]) if courts else DrawCourt(),)


class DrawCourt(AskChance[Board], frozen=True):
    """Draws a court one office at a time, each from those that the court so far allows.

    The first is civil, since orders need a civil officer.
    """

    drawn: tuple[Post, ...] = ()

    def _open(self, board: Board) -> list[Post]:
        return [
            post
            for post in board.rules.court
            if post not in self.drawn
            and all(needed in self.drawn for needed in offices()[post].needs)
            and (self.drawn or BRANCH[post] == "civil")
        ]

    def sizes(self, board: Board) -> tuple[int, ...]:
        return (len(self._open(board)),)

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        drawn = (*self.drawn, self._open(scene.board)[outcomes[0]])
        return (DrawCourt(drawn) if len(drawn) < len(scene.board.ministers) else Deal(drawn),)


class PickCourt(AskChance[Board], frozen=True):
    """Draws one of the recommended courts. If it `deals` the offices too, that takes no second roll."""

    courts: tuple[tuple[Post, ...], ...]
    deals: bool

    def sizes(self, board: Board) -> tuple[int, ...]:
        return len(self.courts), *(Deal(self.courts[0]).sizes(board) if self.deals else ())

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        court = self.courts[outcomes[0]]
        scene.board = replace(scene.board, rules=replace(scene.board.rules, court=court))
        return Deal(court).answer(scene, outcomes[1:]) if self.deals else ()


class Deal(AskChance[Board], frozen=True):
    court: tuple[Post, ...]

    def sizes(self, board: Board) -> tuple[int, ...]:
        return tuple(range(len(self.court), 0, -1))

    def answer(self, scene: Scene[Board], outcomes: tuple[int, ...]) -> Tasks:
        left = list(self.court)
        for seat, lot in zip(scene.board.ministers, outcomes, strict=True):
            _seat(scene, seat, left.pop(lot))
        return ()


class ChooseOffice(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board: Board) -> Choice:
        free = [post for post in board.rules.court if not board.holding(post)]
        if self.seat == board.ministers[-1] and not board.branch("civil"):
            free = [post for post in free if BRANCH[post] == "civil"]
        return Choice(self.seat, (offer(TakeOffice, office=OneOf(tuple(free))),), TakeOffice(free[0]))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        assert isinstance(move, TakeOffice)
        _seat(scene, self.seat, move.office)
        return ()
