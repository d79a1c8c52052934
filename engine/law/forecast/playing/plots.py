"""A few rounds in which a player and an accomplice get all that they can out of the Law."""

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from msgspec.structs import replace

from engine.agenda import State
from engine.law import books, limits
from engine.law import events as e
from engine.law import moves as m
from engine.law.forecast.findings import HORIZON, Streak
from engine.law.forecast.origins import (
    is_safeguard,
)
from engine.law.forecast.playing.dry_run import COUP, DryRun, is_legal
from engine.law.forecast.playing.tricks import Leads, Trick, founding, is_open, tricks
from engine.law.forecast.worth import rank, worths
from engine.law.interpreter.counsel import Counsel
from engine.law.phases import liberties, turns
from engine.law.state import Board
from engine.requests import Choice, Over, choices_of
from engine.values import Move, Pass

# The plotters take every gain. They may also hoard gold and buy no rank, collect counters and titles at any
# price, pass their turns, or propose their own victory. In a climb the whole table helps them to win.
Plan: TypeAlias = Literal["gain", "hoard", "collect", "pass", "coup", "climb"]

# The work, in inputs, after which the plotters try no more tricks, and after which the run is given up.
_BUDGET, _LAST_INPUT = 900, 1_500
_REPEATS = limits.MOST_FREE_MOVES
_SWEEPS = 3
# The gold that the first plotter is allowed for good luck, and for the laws that others will pass meanwhile.
_LUCK = 8


class Plot:
    """Runs from the end of the present round. The first plotter is the one who is to win.

    `boards` has the board after each round. `peak` is the most gold that the plotters had between them,
    with what they paid for ranks, and `petition` is the round in which they could first ask the Emperor.
    """

    def __init__(self, board: Board, plotters: Sequence[int], leads: Leads, plan: Plan = "gain") -> None:
        self.plotters, self._leads, self._plan = tuple(plotters), leads, plan
        self.others = tuple(seat for seat in board.subjects if seat not in plotters)
        self._run = DryRun(plotters, willing=plan == "climb")
        self.events = self._run.events
        self.start = self.end = board
        self.boards: list[Board] = []
        self.streak: Streak | None = None
        self.petition: int | None = None
        self.peak = self._spent = 0
        self._best_lead = 0.0
        if not board.over:
            self._play(board)

    @property
    def was_given_up(self) -> bool:
        return self._run.work >= _LAST_INPUT

    def _play(self, board: Board) -> None:
        board = _at_the_rounds_end(board)
        gold = (each + _LUCK if seat == self.plotters[0] else each for seat, each in enumerate(board.gold))
        board = replace(board, gold=tuple(gold))
        last, done = board.round + HORIZON, set[tuple[int, int, int]]()
        board = self._scheme(board, self.plotters[0], own_turn=False)
        state = self._run.start(board, () if board.over else (turns.RoundEnds(),))
        while not isinstance(state.request, Over) and state.board.round <= last and not self.was_given_up:
            if state.board.round > board.round:
                self.boards.append(board := state.board)
            due = [each for each in choices_of(state.request) if self._has_the_floor(state.board, each)]
            fresh = [each for each in due if (each.seat, state.board.round, state.board.turns) not in done]
            if fresh:
                done.add((fresh[0].seat, state.board.round, state.board.turns))
                state = self._take_turn(state, fresh[0].seat)
            else:
                endings = {each.seat: self._ending(state.board, each) for each in due}
                state = self._run.step(state, {seat: move for seat, move in endings.items() if move})
        self.end = self._last_word(state.board)
        self.boards.append(self.end)
        self._note_peak(self.end)

    def _last_word(self, board: Board) -> Board:
        """Has the first plotter take all that the accomplice has, and spend it."""
        if len(self.plotters) < 2 or board.over or board.phase != "turn":
            return board
        seat, helper = self.plotters
        pooled = self._make(board, ((helper, m.Give(seat, board.gold[helper])),), None) or board
        return self._sweep(pooled, seat, helper, None, self._lead, Leads(frozenset(), ()))

    def _has_the_floor(self, board: Board, choice: Choice) -> bool:
        is_turn = board.phase == "turn" and not (board.reckoning or board.at_audience)
        return is_turn and choice.seat in self.plotters

    def _take_turn(self, state: State[Board], seat: int) -> State[Board]:
        board = self._scheme(state.board, seat, own_turn=True)
        return (
            state
            if board is state.board
            else self._run.start(board, () if board.over else state.agenda, state)
        )

    def _ending(self, board: Board, choice: Choice) -> Move | None:
        """The move that ends a plotter's turn, if the plan calls for other than a harmless Proposal."""
        if self._plan == "pass":
            return Pass()
        coups = (m.Propose("Mine.", COUP, assembly=each) for each in (True, False) if self._plan == "coup")
        return next((each for each in coups if is_legal(board, choice, each)), None)

    def _scheme(self, board: Board, seat: int, own_turn: bool) -> Board:
        """Makes a plotter's free moves."""
        partners = [each for each in self.plotters if each != seat]
        helper = (*partners, *self.others, seat)[0]
        if own_turn and board.is_subject(seat) and not rank(board, seat):
            board = self._make(board, founding(board, seat, helper), seat) or board
        mover = seat if own_turn else None
        if self._plan == "collect":
            board = self._sweep(board, seat, helper, mover, self._stock, self._leads)
        for _ in range(_SWEEPS):
            before, board = board, self._sweep(board, seat, helper, mover, self._lead, self._leads)
            if own_turn and partners and seat == self.plotters[0]:
                board = self._pool(board, seat, helper)
            if board is before:
                break
        if self._plan == "coup":
            board = self._make(board, ((seat, m.Proclaim("Mine.", COUP)),), mover) or board
        return board

    def _pool(self, board: Board, seat: int, helper: int) -> Board:
        """Has the accomplice hand over all that it can spare without becoming a Beggar."""
        spare = board.gold[helper] - (Counsel(board).number("poverty line", helper) or 0)
        return (self._make(board, ((helper, m.Give(seat, spare)),), seat) if spare > 0 else None) or board

    def _sweep(
        self,
        board: Board,
        seat: int,
        helper: int,
        mover: int | None,
        score: Callable[[Board], float],
        leads: Leads,
    ) -> Board:
        """Repeats each trick for as long as it raises the score."""
        for trick in list(tricks(board, seat, helper, leads, mover is not None)):
            if board.over or self._run.work >= _BUDGET:
                break
            board = self._repeat(board, trick, mover, score)
        return board

    def _repeat(
        self, start: Board, trick: Trick, mover: int | None, score: Callable[[Board], float]
    ) -> Board:
        """Makes a trick over and over, and keeps the outcome if it is better.

        One that rolls dice is made every time, since nobody knows when to stop.
        """
        run, board, times = self._run, start, 0
        told, rolls, best = len(run.events), run.rolls.copy(), None
        kept = told
        while times < _REPEATS and (after := self._make(board, trick, mover)):
            best = score(board) if best is None else best
            scored = score(after)
            if scored <= best and run.rolls == rolls:
                break
            board, best, times, kept = after, scored, times + 1, len(run.events)
        if not times or score(board) <= score(start):
            board, kept, run.rolls = start, told, rolls
        del run.events[kept:]
        gain = sum(board.gold[each] - start.gold[each] for each in self.plotters)
        if gain < 0 and rank(board, trick[-1][0]) > rank(start, trick[-1][0]):
            self._spent -= gain
        elif board is not start and (lead := self._lead(board) - self._lead(start)) > self._best_lead:
            self._best_lead = lead
            self.streak = Streak(trick[0][0], tuple(move for _, move in trick), times, gain)
        self._note_peak(board)
        return board

    def _make(self, board: Board, trick: Trick, mover: int | None) -> Board | None:
        """The board after a trick in the mover's turn, or None if it cannot be made."""
        told = len(self.events)
        for seat, move in trick:
            if board.over:
                break
            if not is_open(board, seat, move, seat == mover):
                del self.events[told:]
                return None
            board = self._run.finish(board, (liberties.Taking(seat, move),))
        if self.petition is None and any(_is_petition(board, each) for each in self.events[told:]):
            self.petition = board.round
        return board

    def _note_peak(self, board: Board) -> None:
        banks = [books.of_clan(clan.id) for clan in board.clans if clan.chief in self.plotters]
        self.peak = max(self.peak, self._spent + sum(map(board.gold_of, (*self.plotters, *banks))))

    def _lead(self, board: Board) -> float:
        if board.over:
            return float("inf") if set(board.winners) & set(self.plotters) else 0
        values = dict(enumerate(board.gold)) if self._plan == "hoard" else worths(board)
        return sum(values[seat] if seat in self.plotters else -values[seat] for seat in self.start.subjects)

    def _stock(self, board: Board) -> float:
        counters = sum(abs(number) for unit, _, number in board.counters if unit != "gold")
        uses = sum(number for name, _, number in board.record if name.startswith("#uses"))
        return self._lead(board) if board.over else counters + len(board.lists) + uses


def _is_petition(board: Board, event: object) -> bool:
    return (
        isinstance(event, e.Asked)
        and event.voters == (board.emperor,)
        and is_safeguard(board, event.cite.rule)
    )


def _at_the_rounds_end(board: Board) -> Board:
    """The board with all business cleared away. A game by post is played on as if at one table."""
    return replace(
        board,
        **dict.fromkeys(("proposal", "poll", "trial", "application", "dispute")),
        heard=True,
        could_propose=True,
        reckoning=False,
        postal=False,
        docket=(),
        papers=(),
        rota=replace(board.rota, playing=()),
    )
