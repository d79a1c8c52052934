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
from engine.ming.rules import POSTS, Data, Post, Rules
from engine.ming.state import Board, Seat
from engine.ming.strategy import MingStrategy
from engine.offers import Answer, Offer, OneOf, Range
from engine.requests import Choice, Over
from engine.values import Move, Order, Ordered, Value

MOST_ROUNDS = 30

# The codec knows only the tasks that have been imported, and some are the offices'.
offices()


class Chosen(Value, frozen=True):
    court: Literal["recommended", "any"]
    offices: Literal["dealt", "chosen"]
    rounds: int
    open_table: bool


@cache
def shipped() -> Data:
    numbers, *lists = (
        datafiles.read("engine.ming", name) for name in ("numbers", "courts", "orders", "subjects")
    )
    return msgspec.convert({"numbers": numbers, **{k: v for each in lists for k, v in each.items()}}, Data)


def recommended(data: Data, seats: int) -> tuple[Post, ...]:
    return next((court for court in data.courts if len(court) == seats - 1), ())


class Ming(Game[Board]):
    id = "ming"
    seat_counts = range(4, 2 + len(POSTS))
    revision = 2
    board_type = Board
    habits = HABITS
    easy = staticmethod(easy)
    strategy = MingStrategy()
    census = MingCensus()

    def is_secret_vote(self, board: Board) -> bool:
        return board.before_court is not None and not names_voters(board)

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("court", OneOf(("recommended", "any")), "recommended"),
            Option("offices", OneOf(("dealt", "chosen")), "dealt"),
            Option("rounds", Range(1, MOST_ROUNDS), shipped().numbers.rounds),
            Option("open_table", OneOf((True, False)), True),
        )

    def preset(self, chosen: Mapping[str, Answer], by_mail: bool) -> Mapping[str, Answer]:
        return {"open_table": not by_mail}

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        court = recommended(data, setup.seats) if chosen.court == "recommended" else POSTS
        if not court or any(needed not in court for post in court for needed in offices()[post].needs):
            raise BadSetup("bad_data", detail="no sound court of this size")
        numbers = data.numbers
        rules = Rules(setup.revision, numbers, data.orders, data.subjects, court, chosen.open_table)
        seats = (Seat(0), *[Seat(numbers.starting_prestige)] * (setup.seats - 1))
        stability = min(numbers.starting_stability, numbers.most_stability)
        board = Board(rules, seats, stability, tuple(sorted(rules.order)), chosen.rounds)
        if chosen.offices == "chosen":
            return board, (*map(seating.ChooseOffice, board.ministers), Round())
        return board, (seating.Deal(court) if chosen.court == "recommended" else seating.DrawCourt(), Round())

    def finish(self, board: Board) -> Over:
        return Over(victory.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state)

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
