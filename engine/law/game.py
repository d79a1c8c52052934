"""Imperial Law as a `Game`: its starting Law, options and set-up."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated

import msgspec
from msgspec.structs import replace

from engine import datafiles
from engine.agenda import State
from engine.errors import BadSetup, IllegalMove
from engine.game import Game, Option, Result, Setup
from engine.law import invariants, limits, objections, scoring, vetting
from engine.law.bot import easy
from engine.law.census import LawCensus
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.phases import liberties, orders
from engine.law.phases.turns import Arrival
from engine.law.running.machine import Tasks
from engine.law.running.polls import names_voters
from engine.law.state import Board
from engine.law.statutes import LAW, Bill, Book, Rule, Statutes, Text, Version
from engine.law.strategy import LawStrategy
from engine.offers import Offer, OneOf, Range, SomeOf
from engine.requests import Aside, Choice, Input, Moves, Over
from engine.values import Move, Order, Ordered, Value

_SWITCH = OneOf((True, False))


class Article(Value, frozen=True, omit_defaults=True):
    prose: Annotated[str, msgspec.Meta(max_length=limits.LONGEST_PROSE)]
    clauses: str = ""
    heading: str = ""
    house: bool = False
    option: str = ""


class Data(Value, frozen=True):
    articles: Annotated[tuple[Article, ...], msgspec.Meta(max_length=limits.MOST_LAWS)]
    overtime: Annotated[int, msgspec.Meta(ge=1, le=10)]
    longest: Annotated[int, msgspec.Meta(ge=1, le=1_000)]


class Chosen(Value, frozen=True):
    petition: bool
    stipend: bool
    rounds: int
    scribe: tuple[int, ...]


@cache
def shipped() -> Data:
    return msgspec.convert(datafiles.read("engine.law", "law"), Data)


def _starting_law(data: Data, chosen: Chosen) -> Statutes:
    """Builds the Law that a game starts with.

    An article whose option is off starts repealed, so that the others keep their numbers.
    """
    rules = []
    for number, each in enumerate(data.articles, 1):
        text = Text(each.prose, each.clauses.replace("{rounds}", str(chosen.rounds)))
        try:
            parse(text.clauses)
        except BadClause as flaw:
            raise BadSetup("bad_data", detail=f"article {number}: {flaw.id}") from None
        texts = (text,) if getattr(chosen, each.option, True) else (text, None)
        versions = tuple(Version(Bill("start", None, version, number), 0) for version in texts)
        rules.append(Rule(number, versions, not each.clauses, each.house, each.heading))
    return Statutes((Book(LAW, tuple(rules)),))


class ImperialLaw(Game[Board]):
    id = "law"
    seat_counts = range(2, 13)
    revision = 2
    reads_text = True
    board_type = Board
    umpires = 1
    easy = staticmethod(easy)
    strategy = LawStrategy()
    census = LawCensus()

    def is_secret_vote(self, board: Board) -> bool:
        return board.poll is not None and not names_voters(board, board.poll)

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("petition", _SWITCH, True),
            Option("stipend", _SWITCH, True),
            Option("rounds", Range(0, 100), 40),
            Option("scribe", SomeOf(tuple(range(seats)), 0, 1), (0,), of_seats=True),
        )

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        board = Board(
            setup.revision,
            setup.names or tuple(f"#{seat + 1}" for seat in range(setup.seats)),
            _starting_law(data, chosen),
            chosen.rounds * data.overtime or data.longest,
            gold=(0,) * setup.seats,
            suspension=(0,) * setup.seats,
            scribe=next(iter(chosen.scribe), 0),
        )
        return board, (Arrival(),)

    def apply(self, state: State[Board], given: Input) -> Result[Board]:
        """Applies an input. Each move gives the laws a fresh allowance of steps, but a roll does not."""
        if isinstance(given, Moves | Aside):
            state = replace(state, board=replace(state.board, steps=0))
        return super().apply(state, given)

    def finish(self, board: Board) -> Over:
        return Over(scoring.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state)

    def objection(self, board: Board, seat: int, move: Move) -> IllegalMove | None:
        return objections.objection(board, seat, move)

    def vet(self, board: Board, seat: int, move: Move) -> None:
        vetting.vet(board, seat, move)

    def passes(self, board: Board, seat: int, move: Move) -> bool:
        return vetting.passes(board, seat, move)

    def aside_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return tuple(liberties.asides(board, seat))

    def aside_tasks(self, seat: int, move: Move) -> Tasks:
        return (liberties.Taking(seat, move),)

    def order_offers(self, board: Board, seat: int) -> tuple[Offer, ...]:
        return orders.offers(board, seat)

    def occasion(self, state: State[Board], seat: int, order: Order) -> int:
        return orders.occasion(state, seat, order)

    def follow(self, board: Board, choice: Choice, order: Order) -> Ordered:
        return orders.follow(board, choice, order)


GAME = ImperialLaw()
