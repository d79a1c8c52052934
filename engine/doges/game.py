"""Palace of the Doges as a `Game`: its data, options and set-up."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec
from msgspec.structs import replace

from engine import datafiles
from engine.agenda import State
from engine.doges import invariants, objections, obvious, orders, scoring
from engine.doges.bot import easy
from engine.doges.census import DogesCensus
from engine.doges.habits import HABITS
from engine.doges.phases import Tasks
from engine.doges.phases.river import RiverMoves
from engine.doges.phases.round import Round
from engine.doges.rules import MOST_ROUNDS, SLOTS, Data, Rules
from engine.doges.state import Board, Seat, Slot
from engine.doges.strategy import DogesStrategy
from engine.errors import IllegalMove
from engine.game import Game, Option, Setup
from engine.offers import Answer, Offer, OneOf, Range, SomeOf
from engine.requests import Choice, Over
from engine.values import Move, Order, Ordered, Value


class Chosen(Value, frozen=True):
    rounds: int
    open_table: bool
    backing: bool
    postal: bool
    scholars: tuple[int, ...]


DATA_FILES = ("numbers", "deck")


@cache
def shipped() -> Data:
    return msgspec.convert(datafiles.read("engine.doges", *DATA_FILES), Data)


def _rounded_up(rounds: int, seats: int) -> int:
    """Rounds up to a multiple of the seats, so that every seat opens equally often."""
    return -(-rounds // seats) * seats


class Doges(Game[Board]):
    id = "doges"
    seat_counts = range(2, 7)
    revision = 2
    board_type = Board
    data_type = Data
    habits = HABITS
    easy = staticmethod(easy)
    strategy = DogesStrategy()
    census = DogesCensus()

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def data_file(self) -> str:
        return datafiles.text("engine.doges", *DATA_FILES)

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("rounds", Range(1, MOST_ROUNDS), datafiles.of_new_games(self, Data).numbers.rounds),
            Option("postal", OneOf((True, False)), False),
            Option("open_table", OneOf((True, False)), True),
            Option("backing", OneOf((True, False)), True),
            Option("scholars", SomeOf(tuple(range(seats)), 0, seats), (), of_seats=True),
        )

    def preset(self, chosen: Mapping[str, Answer], by_mail: bool) -> Mapping[str, Answer]:
        if chosen.get("postal", by_mail) is True:
            return {"postal": True, "rounds": datafiles.of_new_games(self, Data).numbers.postal_rounds}
        return {"open_table": not by_mail}

    def setup(self, seats: int, chosen: Mapping[str, Answer] | None = None, by_mail: bool = False) -> Setup:
        """Makes the set-up with the rounds as they will be played, so that an invitation tells the truth."""
        setup = super().setup(seats, chosen, by_mail)
        options = dict(setup.options)
        if type(rounds := options["rounds"]) is int:
            options["rounds"] = _rounded_up(rounds, seats)
        return replace(setup, options=tuple(options.items()))

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        rounds = _rounded_up(chosen.rounds, setup.seats)
        rules = Rules(
            setup.revision, data.numbers, data.cards, rounds, chosen.open_table, chosen.backing, chosen.postal
        )
        seats = tuple(
            Seat(
                data.numbers.starting_wary,
                data.numbers.half_moons,
                doges=doges,
                scholar=number in chosen.scholars,
            )
            for number, doges in enumerate(data.numbers.starting_doges[: setup.seats])
        )
        return Board(rules, seats, (Slot(),) * SLOTS, tuple(sorted(rules.card))), (RiverMoves(), Round())

    def finish(self, board: Board) -> Over:
        return Over(scoring.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state)

    def obvious_move(self, board: Board, choice: Choice) -> Move | None:
        return obvious.move(board, choice)

    def objection(self, board: Board, seat: int, move: Move) -> IllegalMove | None:
        return objections.objection(board, seat, move)

    def order_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return orders.offers(board, seat)

    def occasion(self, state: State[Board], seat: int, order: Order) -> int:
        return orders.occasion(state, seat, order)

    def follow(self, board: Board, choice: Choice, order: Order) -> Ordered:
        return orders.follow(board, choice, order)


GAME = Doges()
