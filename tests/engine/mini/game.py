"""Granary: a miniature game with one of everything that the larger games need from the engine.

On a turn a seat forages (chance in mid-effect), raids (the target interrupts), hides grain (a seal that is
opened only at the end) or gives a toast (text). Each round ends with a sealed vote. Borrowing is an aside.
"""

from msgspec.structs import replace

from engine.game import Game, Option
from engine.offers import OneOf, Range, SomeOf, Text, examples, offer
from engine.requests import Choice, Over
from engine.strategy import Strategy, share
from engine.tasks import Act, AskChance, AskOpening, AskSeat, AskSeats
from engine.values import Cast, Event, Move, Pass, Value

GLUT = 20


class Board(Value, frozen=True):
    grain: tuple[int, ...]
    borrowed: tuple[int, ...] = ()
    hidden: tuple[int, ...] = ()

    def gain(self, seat, grain):
        return replace(self, grain=tuple(g + grain * (n == seat) for n, g in enumerate(self.grain)))


class Forage(Move, frozen=True):
    pass


class Raid(Move, frozen=True):
    targets: tuple[int, ...]


class Parry(Move, frozen=True):
    pass


class Hide(Move, frozen=True):
    pass


class Cache(Move, frozen=True):
    grain: int


class Toast(Move, frozen=True):
    words: str


class Vote(Move, frozen=True):
    seat: int


class Borrow(Move, frozen=True):
    grain: int


class Told(Event, frozen=True):
    what: str
    seat: int


class Gain(Act[Board], frozen=True):
    seat: int
    grain: int
    why: str

    def run(self, scene):
        scene.board = scene.board.gain(self.seat, self.grain)
        scene.tell(Told(self.why, self.seat))
        if scene.board.grain[self.seat] >= GLUT:
            scene.end_game()
        return ()


class Loan(Act[Board], frozen=True):
    seat: int
    grain: int

    def run(self, scene):
        scene.board = replace(scene.board, borrowed=(*scene.board.borrowed, self.seat))
        return (Gain(self.seat, self.grain, "borrowed"),)


class TakeTurn(AskSeat[Board], frozen=True):
    seat: int

    def choice(self, board):
        rivals = tuple(n for n in range(len(board.grain)) if n != self.seat)
        offers = [offer(Forage), offer(Raid, targets=SomeOf(rivals, 1, len(rivals)))]
        offers.append(offer(Toast, words=Text(20, "To us!")))
        if board.grain[self.seat]:
            offers.append(offer(Hide).sealing(offer(Cache, grain=Range(0, board.grain[self.seat]))))
        return Choice(self.seat, tuple(offers), Forage())

    def answer(self, scene, move):
        match move:
            case Forage():
                return Gain(self.seat, 1, "sowed"), Weather(self.seat), Gain(self.seat, 1, "reaped")
            case Raid(targets):
                return [Defend(target, self.seat) for target in sorted(targets)]
            case Hide():
                scene.board = replace(scene.board, hidden=(*scene.board.hidden, scene.token(self.seat)))
            case Toast(words):
                scene.tell(Told(words, self.seat))
        return ()


class Weather(AskChance[Board], frozen=True):
    seat: int

    def sizes(self, board):
        return (3,)

    def answer(self, scene, outcomes):
        return (Gain(self.seat, outcomes[0], "weather"),)


class Defend(AskSeat[Board], frozen=True):
    seat: int
    raider: int

    def choice(self, board):
        parry = [offer(Parry)] if board.grain[self.seat] else []
        return Choice(self.seat, (offer(Pass), *parry), Pass(), held=self.seat not in board.borrowed)

    def answer(self, scene, move):
        return (
            Gain(self.seat, -1, "parried") if isinstance(move, Parry) else Gain(self.raider, 2, "raided"),
        )


class Election(AskSeats[Board], frozen=True):
    def choices(self, board):
        seats = range(len(board.grain))
        ballots = (offer(Vote, seat=OneOf(tuple(n for n in seats if n != seat))) for seat in seats)
        return [Choice(seat, (offer(Cast).sealing(ballot),), Cast()) for seat, ballot in enumerate(ballots)]

    def answer(self, scene, moves):
        return (Count(tuple(scene.token(seat) for seat in moves)),)


class Count(AskOpening[Board], frozen=True):
    def answer(self, scene, opened):
        return [Gain(each.secret.seat, 1, "elected") for each in opened]


class Harvest(Act[Board], frozen=True):
    def run(self, scene):
        return (Unearth(scene.board.hidden),)


class Unearth(AskOpening[Board], frozen=True):
    def answer(self, scene, opened):
        return [Gain(each.seat, each.secret.grain, "unearthed") for each in opened]


class Hoarding(Strategy[Board]):
    def budget(self, board):
        return 300

    def candidates(self, board, choice, secrets, random):
        return list(examples(choice.offers))

    def play(self, board, choice, secrets, random):
        return random.choice(choice.offers).sample(random)

    def has_seen_enough(self, start, board):
        return False

    def prospects(self, board, seat):
        return share(board.grain, seat, 2)

    def measures(self, board, seat):
        return {"grain": board.grain[seat]}


class Granary(Game[Board]):
    id = "mini"
    seat_counts = range(2, 5)
    revision = 1
    board_type = Board
    easy = staticmethod(lambda board, choice, secrets, random: random.choice(choice.offers).sample(random))
    strategy = Hoarding()

    def shipped_data(self):
        return "{}"

    def options(self, seats):
        return Option("rounds", Range(1, 9), 3), Option("grain", Range(0, GLUT), 2)

    def lay_out(self, setup):
        options = dict(setup.options)
        one_round = [*map(TakeTurn, range(setup.seats)), Election()]
        return Board((options["grain"],) * setup.seats), [*one_round * options["rounds"], Harvest()]

    def finish(self, board):
        amounts = sorted(set(board.grain), reverse=True)
        return Over(tuple(tuple(n for n, g in enumerate(board.grain) if g == amount) for amount in amounts))

    def faults(self, state):
        return ["grain is never negative"] * (min(state.board.grain) < 0)

    def aside_offers(self, board, seat):
        return () if seat in board.borrowed else (offer(Borrow, grain=Range(1, 2)),)

    def aside_tasks(self, seat, move):
        return (Loan(seat, move.grain),)


GAME = Granary()
