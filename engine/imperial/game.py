"""Imperial as a `Game`: its data, options and set-up."""

from collections.abc import Sequence
from functools import cache, lru_cache

import msgspec

from engine import datafiles
from engine.agenda import State
from engine.errors import BadSetup, IllegalMove
from engine.game import Game, Option, Setup
from engine.imperial import invariants, objections, orders, scoring
from engine.imperial.bot import easy
from engine.imperial.census import ImperialCensus
from engine.imperial.medium import medium
from engine.imperial.moves import Convoy, Gift
from engine.imperial.phases import Tasks
from engine.imperial.phases.industry import Giving
from engine.imperial.phases.maneuver import ferries_are_contested
from engine.imperial.phases.rondel import Round
from engine.imperial.phases.setup import Deal, DrawStarter
from engine.imperial.rules import FULL_POWER, NATIONS, Data, Rules
from engine.imperial.state import Board, Nation
from engine.imperial.strategy import ImperialStrategy
from engine.offers import Offer, OneOf, Range, offer
from engine.requests import Choice, Over
from engine.values import Move, Order, Ordered, Pass, Unmet, Value

_SWITCH = OneOf((True, False))


class Chosen(Value, frozen=True):
    advanced: bool
    later_edition: bool
    investor_card: bool
    goal: int


DATA_FILES = ("numbers", "map")


@cache
def shipped() -> Data:
    return msgspec.convert(datafiles.read("engine.imperial", *DATA_FILES), Data)


# So that games with the same rules share their tables of routes.
_shared = lru_cache(maxsize=16)(Rules)


class Imperial(Game[Board]):
    id = "imperial"
    seat_counts = range(2, 7)
    revision = 2
    board_type = Board
    data_type = Data
    easy = staticmethod(easy)
    medium = staticmethod(medium)
    strategy = ImperialStrategy()
    census = ImperialCensus()

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def data_file(self) -> str:
        return datafiles.text("engine.imperial", *DATA_FILES)

    def check_data_file(self) -> None:
        datafiles.of_new_games(self, Data).check_file()

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("advanced", _SWITCH, False),
            Option("later_edition", _SWITCH, False),
            Option("investor_card", _SWITCH, True),
            Option("goal", Range(5, FULL_POWER, 5), FULL_POWER),
        )

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        # Borders and harbours may differ, but the picture and the names are of these regions.
        if [(r.id, r.sea, r.home) for r in data.regions] != [
            (r.id, r.sea, r.home) for r in shipped().regions
        ]:
            raise BadSetup("bad_data", detail="the regions are not those of the map")
        numbers, edition = data.numbers, data.later_edition if chosen.later_edition else data.first_edition
        rules = _shared(
            setup.revision,
            numbers,
            edition,
            data.nations,
            data.regions,
            chosen.later_edition,
            chosen.investor_card,
            chosen.goal,
        )
        cash = (numbers.advanced_cash if chosen.advanced else edition.cash)[setup.seats - self.seat_counts[0]]
        nations = tuple(Nation(each.id, numbers.lowest_tax, each.factories) for each in data.nations)
        return Board(rules, (cash,) * setup.seats, nations), (
            DrawStarter() if chosen.advanced else Deal(),
            Round(1),
        )

    def finish(self, board: Board) -> Over:
        return Over(scoring.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state.board)

    def obvious_move(self, board: Board, choice: Choice) -> Move | None:
        """Passes where nothing can be paid for, and takes the shortest convoy where no other army cares."""
        kinds = {each.move for each in choice.offers}
        if kinds == {Pass} or (kinds == {Convoy} and not ferries_are_contested(board)):
            return choice.default
        return None

    def objection(self, board: Board, seat: int, move: Move) -> IllegalMove | None:
        return objections.objection(board, seat, move)

    def aside_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        """The gifts that a seat may make to a treasury.

        There are none during set-up, where giving everything away would leave nobody able to start the game.
        """
        if seat not in range(len(board.cash)) or not board.cash[seat] or board.phase == "setup":
            return ()
        return (offer(Gift, nation=OneOf(NATIONS), amount=Range(1, board.cash[seat])),)

    def aside_tasks(self, seat: int, move: Move) -> Tasks:
        assert isinstance(move, Gift)
        return (Giving(seat, move.nation, move.amount),)

    def order_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return orders.offers(board, seat)

    def occasion(self, state: State[Board], seat: int, order: Order) -> int:
        return orders.occasion(state, order)

    def passed_over(self, board: Board, seat: int, order: Order) -> Unmet | None:
        return orders.passed_over(board, seat, order)

    def follow(self, board: Board, choice: Choice, order: Order) -> Ordered:
        return orders.follow(board, choice, order)


GAME = Imperial()
