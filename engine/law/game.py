"""Imperial Law as a `Game`: its starting Law, options and set-up."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from engine import datafiles
from engine.agenda import State
from engine.errors import IllegalMove
from engine.game import Game, Option, Result, Setup
from engine.law import data_check, invariants, objections, scoring, vetting
from engine.law.bots.easy import easy
from engine.law.bots.strategy import LawStrategy
from engine.law.census import LawCensus
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.machine import Tasks
from engine.law.interpreter.polls import names_voters
from engine.law.language.vocabulary import REVISED
from engine.law.moves import Plan
from engine.law.phases import liberties, orders, roles
from engine.law.phases.post import session
from engine.law.phases.turns import Arrival
from engine.law.starts import DATA_FILES, USUAL, Chosen, Data, is_amendable, shipped, starting_law
from engine.law.starts import Article as Article
from engine.law.state import Board
from engine.offers import Answer, Offer, OneOf, Range, SomeOf
from engine.requests import Aside, Choice, Input, Moves, Over
from engine.tasks import Scene
from engine.values import Move, Order, Ordered

_SWITCH = OneOf((True, False))


class ImperialLaw(Game[Board]):
    id = "law"
    seat_counts = range(2, 13)
    revision = 3
    reads_text = True
    board_type = Board
    data_type = Data
    umpires = 1
    easy = staticmethod(easy)
    strategy = LawStrategy()
    census = LawCensus()
    # The last move found sound, since a move is vetted when it is chosen and again when it is played.
    _sound: tuple[Board, int, Move] | None = None

    def is_secret_vote(self, board: Board) -> bool:
        polls = [board.poll] if board.poll else [paper.poll for paper in board.papers]
        return any(not names_voters(board, poll) for poll in polls)

    def shipped_data(self) -> str:
        return msgspec.json.encode(shipped()).decode()

    def data_file(self) -> str:
        return datafiles.text("engine.law", *DATA_FILES)

    def check_data_file(self) -> None:
        data_check.check(self, datafiles.of_new_games(self, Data))

    def options(self, seats: int) -> Sequence[Option]:
        return (
            Option("start", OneOf((USUAL, *datafiles.of_new_games(self, Data).starts)), USUAL),
            Option("postal", _SWITCH, False),
            Option("petition", _SWITCH, True),
            Option("stipend", _SWITCH, True),
            Option("rounds", Range(0, 100), 40),
            Option("scribe", SomeOf(tuple(range(seats)), 0, 1), (0,), of_seats=True),
        )

    def preset(self, chosen: Mapping[str, Answer], by_mail: bool) -> Mapping[str, Answer]:
        """Plays by post if by mail, and shows as off each option whose article the start leaves out."""
        data = datafiles.of_new_games(self, Data)
        start = data.starts.get(str(chosen.get("start")))
        left_out = (data.articles[number - 1].option for number in start.repeals) if start else ()
        return {"postal": by_mail} | {option: False for option in left_out if option}

    def lay_out(self, setup: Setup) -> tuple[Board, Tasks]:
        data, chosen = datafiles.unpack(setup, Data, Chosen)
        board = Board(
            setup.revision,
            setup.names or tuple(f"#{seat + 1}" for seat in range(setup.seats)),
            starting_law(data, chosen, setup.revision),
            chosen.rounds * data.overtime or data.longest,
            gold=(0,) * setup.seats,
            suspension=(0,) * setup.seats,
            scribe=next(iter(chosen.scribe), 0),
            amendable=is_amendable(data, setup.revision),
            postal=chosen.postal and setup.revision >= REVISED,
        )
        return board, (Arrival(),)

    def _apply(self, scene: Scene[Board], state: State[Board], given: Input) -> Result[Board]:
        """Applies an input. Each move gives the laws a fresh allowance of steps, but a roll does not."""
        if state.board.steps and type(given) in (Moves, Aside):
            scene.board = replace(state.board, steps=0)
        return Game._apply(self, scene, state, given)

    def finish(self, board: Board) -> Over:
        return Over(scoring.ranking(board))

    def faults(self, state: State[Board]) -> Sequence[str]:
        return invariants.faults(state)

    def objection(self, board: Board, seat: int, move: Move) -> IllegalMove | None:
        return objections.objection(board, seat, move)

    def vet(self, board: Board, seat: int, move: Move) -> None:
        if type(move) is Plan:
            self._vet_plan(board, seat, move)
        elif type(move) in vetting.VETTED:
            self._vet_words(board, seat, move, explain=True)

    def _vet_words(self, board: Board, seat: int, move: Move, explain: bool) -> None:
        if (sound := self._sound) and sound[0] is board and sound[1] == seat and sound[2] is move:
            return
        vetting.vet(session.as_own_turn(board, seat), seat, move, explain)
        self._sound = board, seat, move

    def _vet_plan(self, board: Board, seat: int, plan: Plan) -> None:
        """Judges each move on the board that those before it would leave."""
        planned = session.as_own_turn(board, seat) if seat in board.rota.playing else None
        for number, move in enumerate(plan.moves, 1):
            if planned is None:
                raise IllegalMove("plan_runs_on", number=number)
            self.judge(session.choice(planned, seat).offers, planned, seat, move)
            planned = session.after(planned, seat, move)

    def passes(self, board: Board, seat: int, move: Move) -> bool:
        try:
            if type(move) in vetting.VETTED:
                self._vet_words(board, seat, move, explain=False)
        except IllegalMove:
            return False
        return True

    def asides(self, state: State[Board], seat: int) -> tuple[Offer, ...]:
        """Allows asides while all move at once too, if there is sure to be a sitting to take them up."""
        board = state.board
        all_move = bool(state.agenda) and isinstance(state.agenda[0], session.AllMove)
        if all_move and not board.emperor_plays and roles.has(Counsel(board), "proclaimers", board.emperor):
            return self.aside_offers(board, seat)
        return super().asides(state, seat)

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
