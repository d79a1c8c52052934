"""How the round speaks to the offices, without knowing which there are."""

from collections.abc import Iterator, Mapping, Sequence

from engine.ming.moves import AtAnyTime, Reacting
from engine.ming.office import News, Opportunity, Power, Tasks, answering, powers_of
from engine.ming.rules import EMPEROR
from engine.ming.state import Board
from engine.offers import PASS, Offer, admitting
from engine.requests import Choice
from engine.tasks import Act, AskSeat, AskSeats, Scene
from engine.values import Move, Pass


def at_hand(board: Board, seat: int) -> Iterator[tuple[Power, int]]:
    """The powers that are this seat's to choose, each with the minister whose it is."""
    for holder in board.ministers if seat == EMPEROR else (seat,):
        yield from (
            (each, holder) for each in powers_of(board, holder) if each.the_emperors == (seat == EMPEROR)
        )


def offers_at(board: Board, seat: int, moment: Opportunity) -> tuple[Offer, ...]:
    return offers_by_seat(board, moment, seat).get(seat, ())


def offers_by_seat(
    board: Board, moment: Opportunity, only: int | None = None
) -> dict[int, tuple[Offer, ...]]:
    found: dict[int, tuple[Offer, ...]] = {}
    for power, holder in answering(board, moment):
        seat = EMPEROR if power.the_emperors else holder
        if only in (None, seat) and not power.hindrance(board, holder):
            found[seat] = found.get(seat, ()) + power.offers(board, holder)
    return found


def power_for(board: Board, seat: int, move: Move) -> tuple[Power, int] | None:
    return next((found for found in at_hand(board, seat) if found[0].move is type(move)), None)


def use(scene: Scene[Board], seat: int, move: Move) -> Tasks:
    found = power_for(scene.board, seat, move)
    assert found
    power, holder = found
    return power.use(scene, holder, move)


def _choice(board: Board, seat: int, offers: tuple[Offer, ...]) -> Choice:
    """A choice of powers, or of none. A free gain leaves no choice."""
    if board.rules.asks_together and len(offers) == 1:
        move = next(offers[0].examples()).move
        if (found := power_for(board, seat, move)) and found[0].is_free:
            return Choice(seat, offers, move)
    return Choice(seat, (*offers, PASS), Pass())


class React(AskSeats[Board], frozen=True):
    """One question to everyone who has a power for these moments. The answers take effect in their order."""

    moments: tuple[Opportunity, ...]

    def choices(self, board: Board) -> Sequence[Choice]:
        able: dict[int, tuple[Offer, ...]] = {}
        for moment in self.moments:
            for seat, offers in offers_by_seat(board, moment).items():
                able[seat] = able.get(seat, ()) + offers
        return [_choice(board, seat, offers) for seat, offers in sorted(able.items()) if offers]

    def answer(self, scene: Scene[Board], moves: Mapping[int, Move]) -> Tasks:
        acting = [(seat, move) for seat, move in moves.items() if isinstance(move, Reacting)]
        return [Reaction(moment, seat, move) for moment in self.moments for seat, move in acting]


class Reaction(Act[Board], frozen=True):
    """Uses a power if its moment has come. One that an earlier reaction has made needless is not spent."""

    moment: Opportunity
    seat: int
    move: Reacting

    def run(self, scene: Scene[Board]) -> Tasks:
        is_open = admitting(offers_at(scene.board, self.seat, self.moment), self.move)
        return use(scene, self.seat, self.move) if is_open else ()


class Consult(Act[Board], frozen=True):
    """Each minister in turn that has a power for this moment may use it, once."""

    moment: Opportunity

    def run(self, scene: Scene[Board]) -> Tasks:
        able = offers_by_seat(scene.board, self.moment).items()
        return [Ask(self.moment, seat) for seat, offers in able if offers and seat != EMPEROR]


class Ask(AskSeat[Board], frozen=True):
    moment: Opportunity
    seat: int

    def choice(self, board: Board) -> Choice:
        return _choice(board, self.seat, offers_at(board, self.seat, self.moment))

    def answer(self, scene: Scene[Board], move: Move) -> Tasks:
        return () if isinstance(move, Pass) else use(scene, self.seat, move)


class OutOfTurn(Act[Board], frozen=True):
    seat: int
    move: AtAnyTime

    def run(self, scene: Scene[Board]) -> Tasks:
        return use(scene, self.seat, self.move)


class Announce(Act[Board], frozen=True):
    news: News
    about: int = EMPEROR
    amount: int = 0

    def run(self, scene: Scene[Board]) -> Tasks:
        return [
            task
            for power, seat in answering(scene.board, self.news)
            for task in power.hear(scene, seat, self.news, self.about, self.amount)
        ]
