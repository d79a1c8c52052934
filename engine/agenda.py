"""The one loop that every game shares: run tasks until someone must answer."""

from collections.abc import Callable, Mapping, Sequence
from operator import attrgetter, lt
from typing import Generic

from msgspec.structs import replace

from engine.errors import IllegalMove
from engine.offers import admitting, examples, is_forced, matching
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

_SEAT, _TOKEN = attrgetter("seat"), attrgetter("token")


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
    stack = list(agenda)
    stack.reverse()
    while stack and not scene.ended:
        task = stack.pop()
        if isinstance(task, Act):
            following = task.run(scene)
        elif isinstance(asked := _ask(scene, task), Value):
            stack.append(task)
            stack.reverse()
            return State(scene.board, tuple(stack), scene.seals, scene.serial, asked)
        else:
            following = asked
        if following:
            stack += following[::-1]
    return State(scene.board, (), scene.seals, scene.serial, finish(scene.board))


def answer(scene: Scene[B], state: State[B], given: Input) -> Sequence[Task[B]]:
    """Hands the input to the task that asked for it, and returns the new agenda."""
    task, request, rest = state.agenda[0], state.request, state.agenda[1:]
    if type(request) is Turn and isinstance(given, Moves) and isinstance(task, AskSeat):
        choice, moves = request.choice, given.by_seat
        if len(moves) == 1 and choice.seat in moves:
            return (*task.answer(scene, _make(scene, choice, moves[choice.seat])), *rest)
    elif type(request) is Several and isinstance(given, Moves) and isinstance(task, AskSeats):
        if given.by_seat.keys() == set(map(_SEAT, request.choices)):
            return (*_answer_seats(scene, task, request.everyone, given.by_seat), *rest)
    elif type(request) is Opening and isinstance(given, Secrets) and isinstance(task, AskOpening):
        if given.by_token.keys() == set(map(_TOKEN, request.seals)):
            return (*_answer_opening(scene, task, given.by_token), *rest)
    elif isinstance(task, AskChance) and isinstance(given, Outcomes) and _fit(given.values, request):
        return (*task.answer(scene, given.values), *rest)
    raise IllegalMove("not_asked")


def _ask(scene: Scene[B], task: Task[B]) -> Request | Sequence[Task[B]]:
    """What the task waits for, leaving out seats with no real choice. If that is nothing, what follows it."""
    if isinstance(task, AskSeat):
        choice = task.choice(scene.board)
        if choice.held or not is_forced(choice.offers):
            return Turn(choice)
        return task.answer(scene, _make(scene, choice, None))
    if isinstance(task, AskSeats):
        everyone = tuple(task.choices(scene.board))
        asked = _with_a_choice(everyone)
        return Several(asked, everyone) if asked else _answer_seats(scene, task, everyone, {})
    if isinstance(task, AskOpening):
        seals = tuple([seal for seal in scene.seals if seal.token in task.tokens and not seal.blank])
        return Opening(seals) if seals else _answer_opening(scene, task, {})
    assert isinstance(task, AskChance)
    sizes = task.sizes(scene.board)
    return Chance(sizes) if sizes else task.answer(scene, ())


def _with_a_choice(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    # Voters all have the same offers, which need be looked at only once.
    asked, offers, forced = [], None, False
    for each in choices:
        if each.offers is not offers:
            offers, forced = each.offers, is_forced(each.offers)
        if not forced:
            asked.append(each)
    return tuple(asked)


def _fit(values: tuple[int, ...], request: Request) -> bool:
    assert isinstance(request, Chance)
    return len(values) == len(request.sizes) and min(values) >= 0 and all(map(lt, values, request.sizes))


def _answer_seats(
    scene: Scene[B], task: AskSeats[B], choices: Sequence[Choice], moves: Mapping[int, Move | None]
) -> Sequence[Task[B]]:
    return task.answer(scene, {each.seat: _make(scene, each, moves.get(each.seat)) for each in choices})


def _answer_opening(
    scene: Scene[B], task: AskOpening[B], secrets: Mapping[int, Move | None]
) -> Sequence[Task[B]]:
    return task.answer(
        scene, [_open(scene, token, secrets.get(token), task.keeps_seals) for token in task.tokens]
    )


def _make(scene: Scene[B], choice: Choice, move: Move | None) -> Move:
    made = choice.default if move is None else move
    if sealed := matching(choice.offers, made).sealed:
        scene.seals += (Seal(scene.serial, choice.seat, sealed, blank=move is None),)
        scene.serial += 1
    return made


def _open(scene: Scene[B], token: int, secret: Move | None, keep: bool) -> Opened:
    seal = scene.burn(token)
    legal = secret if secret is not None and admitting(seal.offers, secret) else None
    if keep:
        scene.seals += (replace(seal, blank=legal is None),)
    if legal is not None:
        return Opened(seal.seat, legal)
    if not seal.blank:
        scene.tell(SealVoided(seal.seat))
    return Opened(seal.seat, next(examples(seal.offers)).move)
