"""Ming Court as a `Game`: its data, options and set-up."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

import msgspec

from engine import datafiles
from engine.agenda import State
from engine.errors import BadSetup, IllegalMove
from engine.game import Game, Option, Setup
from engine.ming import invariants, moments, objections, standing
from engine.ming.ballots import names_voters
from engine.ming.bot import easy
from engine.ming.census import MingCensus
from engine.ming.habits import HABITS
from engine.ming.moves import AtAnyTime
from engine.ming.office import Tasks, offices
from engine.ming.phases import seating, victory
from engine.ming.phases.round import Round
from engine.ming.previews.obvious import obvious_move
from engine.ming.rules import POSTS, Data, Post, Rules
from engine.ming.state import Board, Seat
from engine.ming.strategy import MingStrategy
from engine.offers import Answer, Offer, OneOf, Range
from engine.requests import Choice, Over
from engine.values import Move, Order, Ordered, Value

MOST_ROUNDS = 30
# Above so many seats, secret votes at one keyboard would take a curtain for too many people.
MOST_SECRET_SEATS = 8
POSTAL_ROUNDS = 6

# The codec knows only the tasks that have been imported, and some are the offices'.
offices()


class Chosen(Value, frozen=True):
    court: Literal["recommended", "any"]
    offices: Literal["dealt", "chosen"]
    rounds: int
    open_table: bool
    votes: Literal["by_size", "secret", "hands"] = "secret"
    postal: bool = False


DATA_FILES = ("courts", "numbers", "orders", "subjects", "troubles")


@cache
def shipped() -> Data:
    return msgspec.convert(datafiles.read("engine.ming", *DATA_FILES), Data)


def courts_for(data: Data, seats: int) -> tuple[tuple[Post, ...], ...]:
    return tuple(court for court in data.courts if len(court) == seats - 1)


def recommended(data: Data, seats: int) -> tuple[Post, ...]:
    """Every office that is in a recommended court of this size."""
    return tuple(dict.fromkeys(post for court in courts_for(data, seats) for post in court))


class Ming(Game[Board]):
    id = "ming"
    seat_counts = range(4, 2 + len(POSTS))
    revision = 3
    board_type = Board
    data_type = Data
    habits = HABITS
    easy = staticmethod(easy)
    strategy = MingStrategy()
    census = MingCensus()

    def is_secret_vote(self, board: Board) -> bool:
        return board.before_court is not None and not names_voters(board)

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def data_file(self) -> str:
        return datafiles.text("engine.ming", *DATA_FILES)

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("court", OneOf(("recommended", "any")), "recommended"),
            Option("offices", OneOf(("dealt", "chosen")), "dealt"),
            Option("rounds", Range(1, MOST_ROUNDS), datafiles.of_new_games(self, Data).numbers.rounds),
            Option("open_table", OneOf((True, False)), True),
            Option("votes", OneOf(("by_size", "secret", "hands")), "by_size"),
            Option("postal", OneOf((True, False)), False),
        )

    def preset(self, chosen: Mapping[str, Answer], by_mail: bool) -> Mapping[str, Answer]:
        apart: dict[str, Answer] = {"open_table": False, "votes": "secret"}
        if chosen.get("postal", by_mail) is True:
            return {**apart, "postal": True, "rounds": POSTAL_ROUNDS}
        return apart if by_mail else {}

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        court = recommended(data, setup.seats) if chosen.court == "recommended" else POSTS
        if not court:
            raise BadSetup("bad_data", detail="no sound court of this size")
        numbers = data.numbers.for_postal_game() if chosen.postal else data.numbers
        by_hands = chosen.votes == "hands" or (chosen.votes == "by_size" and setup.seats > MOST_SECRET_SEATS)
        rules = Rules(
            setup.revision,
            numbers,
            data.orders,
            data.subjects,
            court,
            chosen.open_table,
            data.troubles,
            by_hands,
            chosen.postal,
        )
        seats = (Seat(0), *[Seat(numbers.starting_prestige)] * (setup.seats - 1))
        stability = min(numbers.starting_stability, numbers.most_stability)
        board = Board(rules, seats, stability, tuple(sorted(rules.order)), chosen.rounds)
        courts = courts_for(data, setup.seats) if chosen.court == "recommended" else ()
        return board, (*seating.tasks(board, courts, deals=chosen.offices == "dealt"), Round())

    def finish(self, board: Board) -> Over:
        return Over(victory.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state)

    def obvious_move(self, board: Board, choice: Choice) -> Move | None:
        return obvious_move(board, choice)

    def objection(self, board: Board, seat: int, move: Move) -> IllegalMove | None:
        return objections.objection(board, seat, move)

    def aside_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        before_the_garden = board.phase in ("orders", "tasks", "memorials")
        return moments.offers_at(board, seat, "any_time") if before_the_garden else ()

    def aside_tasks(self, seat: int, move: Move) -> Tasks:
        assert isinstance(move, AtAnyTime)
        return (moments.OutOfTurn(seat, move),)

    def order_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return standing.offers(board, seat)

    def occasion(self, state: State[Board], seat: int, order: Order) -> int:
        if isinstance(order, standing.Memorialise):
            return standing.memorial_occasion(state, seat)
        return standing.occasion(state.board, order)

    def follow(self, board: Board, choice: Choice, order: Order) -> Ordered:
        return standing.follow(board, choice, order)


GAME = Ming()
