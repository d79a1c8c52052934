"""What a move would do as the court stands, found by running the game's own tasks on a scratch scene."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from engine.ming import events as e
from engine.ming import moments, prestige
from engine.ming import moves as m
from engine.ming.office import Tasks
from engine.ming.offices.armies import Standstill
from engine.ming.offices.empress import Threat
from engine.ming.phases import garden, memorials, orders, victory
from engine.ming.phases.round import Dusk, next_round
from engine.ming.phases.verdicts import Judge, wins_on_prestige
from engine.ming.rules import DIE, EMPEROR, Goal
from engine.ming.state import Board, Charge, Shares
from engine.tasks import Act, AskChance, Scene
from engine.values import Event, Move


class Forecast(NamedTuple):
    """The events that would be told, and the board after them."""

    events: Sequence[Event]
    board: Board


def net(events: Iterable[Event]) -> Shares:
    """What these events give each seat or take from it, apart from costs."""
    totals = Counter[int]()
    for event in events:
        if isinstance(event, e.Changed | e.Restored):
            for seat, amount in event.net:
                totals[seat] += amount
    return tuple((seat, amount) for seat, amount in sorted(totals.items()) if amount)


def paid(forecast: Forecast) -> int:
    return sum(event.amount for event in forecast.events if isinstance(event, e.Paid))


def _run(scene: Scene[Board], tasks: Tasks, succeeds: bool = True, reply: Move | None = None) -> Forecast:
    """Runs tasks with the best or the worst die, and the Emperor's `reply` to a demand. It asks nobody."""
    for task in tasks:
        if isinstance(task, Act):
            _run(scene, task.run(scene), succeeds, reply)
        elif isinstance(task, AskChance):
            _run(scene, task.answer(scene, (DIE - 1 if succeeds else 0,)), succeeds, reply)
        elif reply and isinstance(task, Standstill | Threat):
            _run(scene, task.answer(scene, reply), succeeds, reply)
    return Forecast(scene.events, scene.board)


def attempt(board: Board, order: str, seat: int, succeeds: bool, asks: bool = False) -> Forecast:
    """A seat's attempt at an order, after any price that it has yet to pay for asking."""
    asked = asks or any(each.order == order and seat in each.asked for each in board.charges)
    scene = Scene(replace(board, charges=(Charge(order, seat, (seat,)),)))
    if asked and not any(each.outcome != "pending" for each in board.charges):
        prestige.pay(scene, seat, orders.price(board, order, seat), "outside_duties")
    return _run(scene, (orders.Attempt(order),), succeeds)


def submitted(board: Board, seat: int, move: Move) -> tuple[int, Board]:
    """The fee that a seat would really pay for a memorial, and the board with that memorial last."""
    memorials.submit(scene := Scene(memorials.with_standing(board)), seat, move)
    return board.seats[seat].prestige - scene.board.seats[seat].prestige, scene.board


def verdicts(board: Board, succeeding: Mapping[int, bool]) -> Forecast:
    """What these memorials would do. Earlier ones that prestige alone decides are judged first."""
    told: list[Event] = []
    for number, each in enumerate(board.memorials[: max(succeeding) + 1]):
        if number in succeeding:
            events, board = _run(Scene(board), (Judge(number, succeeding[number]),))
            told += events
        elif each.outcome == "pending" and not each.subject and each.method == "prestige":
            board = _run(Scene(board), (Judge(number, wins_on_prestige(board, each)),)).board
    return Forecast(told, board)


def walk(board: Board, visitor: int) -> Forecast:
    return _run(Scene(replace(board, visitors=(*board.visitors, visitor))), (garden.Walk(),))


def resolution(board: Board) -> Forecast:
    """What the declared ability would do if nobody stopped it."""
    return _run(Scene(board), (garden.Resolve(),))


def ability(board: Board, seat: int, move: Move) -> Forecast:
    """The resolution of the ability that a move declares or redirects."""
    scene = Scene(board)
    if seat == EMPEROR:
        garden.Declaring().answer(scene, move)
    else:
        moments.use(scene, seat, move)
    return resolution(scene.board)


def power(board: Board, seat: int, move: Move, succeeds: bool = True, reply: Move | None = None) -> Forecast:
    """The use of a power, and of any declared ability that it leaves standing."""
    scene = Scene(board)
    return _run(scene, (*moments.use(scene, seat, move), garden.Resolve()), succeeds, reply)


def answer(board: Board, reply: Move) -> Forecast:
    """The Emperor's answer to the Empress's threat or, with no ability declared, to the Five Armies."""
    demand = Threat() if board.ability else Standstill(board.wielding("armies")[0])
    return _run(Scene(board), (demand, garden.Resolve()), reply=reply)


def payment(board: Board, seat: int, move: Move) -> Forecast:
    """The first payment by a power that pays at the end of a round. Its board is that round's.

    A repair that would outlast the game has none.
    """
    used = power(board, seat, move)
    cause = next(event.power for event in used.events if isinstance(event, e.Used))
    dusk = _run(Scene(used.board), (Dusk(),))
    for _ in range(move.rounds - 1 if isinstance(move, m.Repair) else 0):
        if dusk.board.round == board.last_round:
            return Forecast((), dusk.board)
        dusk = _run(Scene(next_round(dusk.board)), (Dusk(),))
    payee = move.seat if isinstance(move, m.Revise) else seat
    own = [
        event
        for event in dusk.events
        if isinstance(event, e.Changed | e.Swayed) and event.cause == cause
        if isinstance(event, e.Swayed) or event.seat == payee
    ]
    return Forecast(own, dusk.board)


def bond(board: Board, seat: int, patron: int) -> Forecast:
    """What a bond would bring for one successful order of the patron's."""
    success = moments.Announce("success", patron, board.rate("order_reward"))
    events, after = _run(Scene(board.with_seat(seat, patron=patron)), (success,))
    return Forecast([each for each in events if isinstance(each, e.Changed) and each.seat == seat], after)


def claim(board: Board, seat: int, goal: Goal) -> Forecast:
    scene = Scene(board)
    return _run(scene, victory.make_claims(scene, {seat: m.Seize(goal)}))
