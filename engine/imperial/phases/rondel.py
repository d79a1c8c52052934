"""The sequence of play: each nation in order moves on the rondel, and takes that action."""

from msgspec.structs import replace

from engine.imperial import events as e
from engine.imperial import moves as m
from engine.imperial.phases import Scene, Tasks
from engine.imperial.phases.industry import Factory, Importing, Production, give, shortfall
from engine.imperial.phases.investor import (
    Interest,
    InvestorTurn,
    OpenInvesting,
    can_pay_interest,
    interest_owed,
)
from engine.imperial.phases.maneuver import Maneuver
from engine.imperial.phases.taxation import Taxation
from engine.imperial.rules import INVESTOR, NATIONS, RONDEL
from engine.imperial.state import Board, Nation, Phase
from engine.offers import PASS, OneOf, offer
from engine.requests import Choice
from engine.tasks import Act, AskSeat, Task
from engine.values import Move, Pass

_ACTIONS: dict[str, tuple[Phase, Task[Board]]] = {
    "factory": ("factory", Factory()),
    "production": ("production", Production()),
    "maneuver": ("maneuver", Maneuver()),
    "investor": ("investor", Interest()),
    "import": ("import", Importing()),
    "taxation": ("taxation", Taxation()),
}


def action_of(space: str) -> str:
    return space.rstrip("12")


def steps_to(nation: Nation, space: str) -> int:
    """How many steps of the rondel it is to a space. None are counted on a nation's first turn."""
    return 0 if nation.rondel is None else (RONDEL.index(space) - nation.rondel - 1) % len(RONDEL) + 1


def cost_of(board: Board, space: str) -> int:
    numbers = board.rules.numbers
    return max(0, steps_to(board.active, space) - numbers.free_steps) * numbers.step_cost


def passes_investor(nation: Nation, space: str) -> bool:
    return steps_to(nation, RONDEL[INVESTOR]) < steps_to(nation, space)


def within_reach(board: Board) -> tuple[str, ...]:
    """The spaces of the rondel that the active nation can move to, the nearest first."""
    at, cash, numbers = board.active.rondel, board.cash[board.government()], board.rules.numbers
    paid_steps = cash // numbers.step_cost if numbers.step_cost else len(RONDEL)
    steps = min(numbers.most_steps, numbers.free_steps + paid_steps)
    ahead = RONDEL if at is None else (RONDEL * 2)[at + 1 : at + 1 + steps]
    if "investor" in ahead and not can_pay_interest(board, cash - cost_of(board, "investor")):
        return tuple([space for space in ahead if space != "investor"])
    return ahead


def swiss_banks(board: Board, space: str) -> tuple[int, ...]:
    """The seats that may make the active nation stop on Investor on its way to a space."""
    if not (board.rules.swiss_banks and board.card is not None and passes_investor(board.active, space)):
        return ()
    return tuple(seat for seat in board.clockwise(board.card) if _may_force_stop(board, seat))


def _top_up(board: Board) -> int:
    """What the active nation's treasury lacks to pay all its interest."""
    return shortfall(board, sum(interest_owed(board)))


def _may_force_stop(board: Board, seat: int) -> bool:
    most = board.cash[seat] if board.rules.revision >= 2 else 0
    return not board.has_flag(seat) and _top_up(board) <= most


class Round(Act[Board], frozen=True):
    number: int

    def run(self, scene: Scene) -> Tasks:
        scene.board = replace(scene.board, round=self.number)
        scene.tell(e.RoundBegan(self.number))
        return *map(NationTurn, NATIONS), Round(self.number + 1)


class NationTurn(Act[Board], frozen=True):
    nation: str

    def run(self, scene: Scene) -> Tasks:
        board = scene.board = replace(scene.board, turn=self.nation, phase="rondel")
        turn: Tasks = () if board.active.government is None else (Rondel(),)
        return turn if board.rules.investor_card else (*turn, OpenInvesting())


class Rondel(AskSeat[Board], frozen=True):
    def choice(self, board: Board) -> Choice:
        spaces = within_reach(board)
        return Choice(board.government(), (offer(m.Advance, space=OneOf(spaces)),), m.Advance(spaces[0]))

    def answer(self, scene: Scene, move: Move) -> Tasks:
        assert isinstance(move, m.Advance)
        board = scene.board
        if banks := swiss_banks(board, move.space):
            scene.board = replace(board, planned=move.space)
            return (SwissBanks(banks),)
        return _stop(scene, move.space, cost_of(board, move.space))


class SwissBanks(AskSeat[Board], frozen=True):
    seats: tuple[int, ...]

    def choice(self, board: Board) -> Choice:
        seat, stop = self.seats[0], offer(m.ForceStop, gift=OneOf((_top_up(board),)))
        # It may have given its cash away since the nation set out.
        return Choice(seat, (PASS, stop) if _may_force_stop(board, seat) else (PASS,), Pass())

    def answer(self, scene: Scene, move: Move) -> Tasks:
        if isinstance(move, Pass) and self.seats[1:]:
            return (SwissBanks(self.seats[1:]),)
        space, board = str(scene.board.planned), replace(scene.board, planned=None)
        scene.board = board
        if isinstance(move, m.ForceStop):
            give(scene, self.seats[0], board.turn, move.gift)
            scene.tell(e.StopForced(self.seats[0], board.turn))
            return _stop(scene, RONDEL[INVESTOR], 0)
        # The government may have given its cash away while the banks were being asked.
        if cost_of(board, space) > board.cash[board.government()]:
            return (Rondel(),)
        return _stop(scene, space, cost_of(board, space))


def _stop(scene: Scene, space: str, cost: int) -> Tasks:
    board, (phase, action) = scene.board, _ACTIONS[action_of(space)]
    seat, investing = board.government(), space == "investor" or passes_investor(board.active, space)
    scene.board = replace(
        board.gain(seat, -cost).with_nation(board.turn, rondel=RONDEL.index(space)), phase=phase
    )
    scene.tell(e.Advanced(seat, board.turn, space, cost))
    return (action, InvestorTurn()) if investing and board.rules.investor_card else (action,)
