"""Plays the real game on a copy of the board, with even dice and every question answered at once."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine import agenda
from engine.agenda import State
from engine.law import gallery, vetting
from engine.law import moves as m
from engine.law.code import code_of
from engine.law.interpreter.machine import Rolling, Tasks
from engine.law.state import Board
from engine.law.statutes import Bill
from engine.offers import Offer, admitting, examples
from engine.requests import Chance, Choice, Input, Moves, Opening, Outcomes, Over, Secrets, choices_of
from engine.tasks import Scene
from engine.values import Cast, Event, Move

# The law that a plotter would pass if they could, and that nobody else wants.
COUP = "When this law is enacted: the author wins."
# Proposals that change nothing: one of the usual length and with a clause, and one that is quicker to enact.
_PROSE = "Let all who come to court speak with courtesy, and hear one another out, whether rich or poor."
_USUAL, _BRIEF = m.Propose(_PROSE, "The courtesy is 1."), m.Propose(gallery.PLAIN)
# Its multiples spread more evenly over the faces of a die than those of any other number.
_GOLDEN_RATIO = 0.6180339887
_FIRST_ROLL = 0.3
# So many of the laws' steps take about as long as one input.
_STEPS_TO_AN_INPUT = 200


def _over(board: Board) -> Over:
    return Over(())


class DryRun:
    """The `plotters` vote together. The others propose harmless laws and vote no, unless they are `willing`.

    `work` counts the inputs and the laws' steps so far, and `events` has all that has been told.
    """

    def __init__(self, plotters: Sequence[int], willing: bool = False) -> None:
        self.plotters, self._willing = tuple(plotters), willing
        self.events: list[Event] = []
        self.rolls = Counter[int]()
        self.work = 0
        self._ballots: dict[int, Move] = {}

    def start(self, board: Board, tasks: Tasks, like: State[Board] | None = None) -> State[Board]:
        scene = Scene(replace(board, steps=0), *((like.seals, like.serial) if like else ()))
        return self._run(scene, tasks)

    def finish(self, board: Board, tasks: Tasks) -> Board:
        """Runs some tasks, and all that follows from them."""
        state = self.start(board, tasks)
        while not isinstance(state.request, Over):
            state = self.step(state)
        return state.board

    def step(self, state: State[Board], moves: dict[int, Move] | None = None) -> State[Board]:
        """Answers what a state waits for, with these moves for the seats that have one."""
        scene = Scene(replace(state.board, steps=0), state.seals, state.serial)
        return self._run(scene, agenda.answer(scene, state, self._input(state, moves or {})))

    def _run(self, scene: Scene[Board], tasks: Tasks) -> State[Board]:
        state = agenda.run(scene, tasks, _over)
        self.events += scene.events
        self.work += 1 + state.board.steps // _STEPS_TO_AN_INPUT
        return state

    def _input(self, state: State[Board], moves: dict[int, Move]) -> Input:
        request, task = state.request, state.agenda[0]
        if isinstance(request, Chance):
            # Each rule has dice of its own, so that a new law does not change the luck of the others.
            rule = task.paused.frames[-1].rule if isinstance(task, Rolling) else 0
            return Outcomes(tuple([self._roll(rule, size) for size in request.sizes]))
        if isinstance(request, Opening):
            return Secrets({seal.token: self._ballots.get(seal.seat) for seal in request.seals})
        choices = choices_of(request)
        return Moves({each.seat: moves.get(each.seat) or self._answer(state.board, each) for each in choices})

    def _roll(self, rule: int, size: int) -> int:
        self.rolls[rule] += 1
        return int((_FIRST_ROLL + (self.rolls[rule] - 1) * _GOLDEN_RATIO) % 1 * size)

    def _answer(self, board: Board, choice: Choice) -> Move:
        seat, kinds = choice.seat, {each.move for each in choice.offers}
        if board.poll:
            paper = choice.offers[0]
            self._ballots[seat] = self._vote(board, seat, paper.sealed[0] if paper.sealed else paper)
            return Cast() if paper.sealed else self._ballots[seat]
        if m.Accept in kinds and board.proposal:
            return m.Accept() if self._favours(board, seat, board.proposal.bill) else m.Refuse()
        # A player who may propose only what does nothing has no real turn.
        if m.Propose in kinds and is_legal(board, choice, _USUAL):
            is_read = ("proposed", "") in code_of(board.statutes).listeners
            return _USUAL if is_read or not is_legal(board, choice, _BRIEF) else _BRIEF
        return choice.default

    def _favours(self, board: Board, seat: int, bill: Bill | None) -> bool:
        # What a majority wants is no trick.
        is_accomplice = seat in self.plotters and 2 * len(self.plotters) <= len(board.subjects)
        if self._willing or is_accomplice or seat == self.plotters[0]:
            return True
        return bill is not None and not is_coup(bill)

    def _vote(self, board: Board, seat: int, paper: Offer) -> Move:
        assert board.poll
        if paper.move is m.Vote:
            bill = board.poll.bill or (board.proposal.bill if board.proposal else None)
            return m.Vote(self._favours(board, seat, bill) != (board.poll.matter == "veto"))
        answers = [each.move for each in examples((paper,))]
        is_bold = seat in self.plotters and not (board.trial and board.trial.accused in self.plotters)
        return answers[-1] if is_bold else answers[0]


def is_legal(board: Board, choice: Choice, move: Move) -> bool:
    return bool(admitting(choice.offers, move)) and vetting.passes(board, choice.seat, move)


def is_coup(bill: Bill) -> bool:
    return bill.text is not None and bill.text.clauses == COUP
