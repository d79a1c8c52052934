"""The one loop that every game shares: run tasks until someone must answer."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic

from engine.errors import IllegalMove
from engine.offers import examples, is_forced, matching
from engine.requests import (
    Chance,
    Choice,
    Input,
    Moves,
    Opening,
    Outcomes,
    Over,
    Request,
    Seal,
    Secrets,
    Several,
    Turn,
)
from engine.tasks import Act, AskChance, AskOpening, AskSeat, AskSeats, B, Opened, Scene, Task
from engine.values import Move, SealVoided, Value


class State(Value, Generic[B], frozen=True):
    """A position. It holds no secrets, so anyone may see all of it."""

    board: B
    agenda: tuple[Task[B], ...]
    seals: tuple[Seal, ...]
    serial: int
    request: Request

    def seals_since(self, earlier: "State[B]") -> list[Seal]:
        """The seals that seats have filled in since an earlier state, and that still stand."""
        return [seal for seal in self.seals if seal.token >= earlier.serial and not seal.blank]


def run(scene: Scene[B], agenda: Sequence[Task[B]], finish: Callable[[B], Over]) -> State[B]:
    stack = list(reversed(agenda))
    while stack and not scene.ended:
        task = stack[-1]
        if isinstance(task, Act):
            following = task.run(scene)
        elif request := _request(scene, task):
            return State(scene.board, tuple(reversed(stack)), scene.seals, scene.serial, request)
        else:
            following = _unasked(scene, task)
        stack[-1:] = reversed(following)
    return State(scene.board, (), scene.seals, scene.serial, finish(scene.board))


def answer(scene: Scene[B], state: State[B], given: Input) -> Sequence[Task[B]]:
    """Hands the input to the task that asked for it, and returns the new agenda."""
    task = state.agenda[0]
    match given, state.request, task:
        case Moves(moves), Turn(choice), AskSeat() if set(moves) == {choice.seat}:
            following = task.answer(scene, _make(scene, choice, moves[choice.seat]))
        case Moves(moves), Several(choices), AskSeats() if set(moves) == {each.seat for each in choices}:
            following = _answer_seats(scene, task, moves)
        case Secrets(secrets), Opening(seals), AskOpening() if set(secrets) == {s.token for s in seals}:
            following = _answer_opening(scene, task, secrets)
        case Outcomes(values), Chance(sizes), AskChance() if _fit(values, sizes):
            following = task.answer(scene, values)
        case _:
            raise IllegalMove("not_asked")
    return (*following, *state.agenda[1:])


def _request(scene: Scene[B], task: Task[B]) -> Request | None:
    """What the task waits for, leaving out seats with no real choice. None if that leaves nothing."""
    if isinstance(task, AskSeat):
        choice = task.choice(scene.board)
        return Turn(choice) if choice.held or not is_forced(choice.offers) else None
    if isinstance(task, AskSeats):
        choices = tuple(each for each in task.choices(scene.board) if not is_forced(each.offers))
        return Several(choices) if choices else None
    if isinstance(task, AskOpening):
        seals = tuple(seal for seal in scene.seals if seal.token in task.tokens and not seal.blank)
        return Opening(seals) if seals else None
    assert isinstance(task, AskChance)
    sizes = task.sizes(scene.board)
    return Chance(sizes) if sizes else None


def _unasked(scene: Scene[B], task: Task[B]) -> Sequence[Task[B]]:
    if isinstance(task, AskSeat):
        return task.answer(scene, _make(scene, task.choice(scene.board), None))
    if isinstance(task, AskSeats):
        return _answer_seats(scene, task, {})
    if isinstance(task, AskOpening):
        return _answer_opening(scene, task, {})
    assert isinstance(task, AskChance)
    return task.answer(scene, ())


def _fit(values: tuple[int, ...], sizes: tuple[int, ...]) -> bool:
    return len(values) == len(sizes) and all(0 <= v < size for v, size in zip(values, sizes, strict=True))


def _answer_seats(scene: Scene[B], task: AskSeats[B], moves: Mapping[int, Move | None]) -> Sequence[Task[B]]:
    made = {each.seat: _make(scene, each, moves.get(each.seat)) for each in task.choices(scene.board)}
    return task.answer(scene, made)


def _answer_opening(
    scene: Scene[B], task: AskOpening[B], secrets: Mapping[int, Move | None]
) -> Sequence[Task[B]]:
    return task.answer(scene, [_open(scene, token, secrets.get(token)) for token in task.tokens])


def _make(scene: Scene[B], choice: Choice, move: Move | None) -> Move:
    made = choice.default if move is None else move
    if sealed := matching(choice.offers, made).sealed:
        scene.seals += (Seal(scene.serial, choice.seat, sealed, blank=move is None),)
        scene.serial += 1
    return made


def _open(scene: Scene[B], token: int, secret: Move | None) -> Opened:
    seal = next(seal for seal in scene.seals if seal.token == token)
    scene.burn(token)
    if secret is not None and any(offer.admits(secret) for offer in seal.offers):
        return Opened(seal.seat, secret)
    if not seal.blank:
        scene.tell(SealVoided(seal.seat))
    return Opened(seal.seat, next(examples(seal.offers)).move)
