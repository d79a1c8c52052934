"""Standing orders: how a seat answers its reactions and the lesser questions, decided ahead of time."""

from typing import ClassVar, Literal, TypeAlias, get_args

from engine.ming import moves as m
from engine.ming import prestige
from engine.ming.office import powers_of, submits_memorials
from engine.ming.questions import Question, question
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Phase
from engine.offers import Offer, OneOf, Range, examples, offer
from engine.requests import Choice
from engine.tasks import Scene
from engine.values import Move, Order, Pass

# "Defend" acts only against what would harm the seat or its faction. "Wake" asks the player then.
Policy: TypeAlias = Literal["never", "always", "defend", "wake"]


class Whenever(Order, frozen=True):
    matter: ClassVar[str] = "question"
    question: str
    policy: Policy

    @property
    def subject(self) -> str:
        return self.question


_REACTING: tuple[Policy, ...] = ("wake", "defend", "never")
# The policies that make sense for a question, and the last phase in which it is asked.
_QUESTIONS: dict[Question, tuple[tuple[Policy, ...], Phase]] = {
    "close_garden": (_REACTING, "reactions"),
    "forbid": (_REACTING, "reactions"),
    "intercede": (_REACTING, "reactions"),
    "overrule": (_REACTING, "memorials"),
    "arms": (("always", "never"), "tasks"),
    "threat": (("always", "never"), "reactions"),
    "after_order": (("always", "never"), "tasks"),
    "heir": (("always", "never"), "reactions"),
    "sword": (("always", "never"), "reactions"),
    "grant": (("never",), "memorials"),
    "audience": (("never",), "audience"),
    "faction": (("never",), "tasks"),
    "vote": (("never",), "memorials"),
    "memorial": (("never",), "memorials"),
}
_OF_POWERS: dict[str, Question] = {
    **dict.fromkeys(("block", "bonus", "revise", "pool"), "after_order"),
    "close_garden": "close_garden",
    "forbid": "forbid",
    "threaten": "intercede",
    "overrule": "overrule",
    "heir": "heir",
    "sword": "sword",
    "grant": "grant",
}
_OF_THE_THRONE: dict[str, Question] = {"lay_down_arms": "arms", "threaten": "threat"}


def _put_to(board: Board, seat: int) -> list[Question]:
    if seat == EMPEROR:
        powers = (power.id for other in board.ministers for power in powers_of(board, other))
        return [_OF_THE_THRONE[id] for id in powers if id in _OF_THE_THRONE]
    own = [_OF_POWERS[power.id] for power in powers_of(board, seat) if power.id in _OF_POWERS]
    return [*own, "audience", "faction", "vote", *(("memorial",) if submits_memorials(board, seat) else ())]


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.phase in ("seating", "over"):
        return ()
    times = Range(1, board.last_round + board.rules.numbers.last_rounds - board.round + 1)
    return tuple(
        offer(Whenever, question=OneOf((asked,)), policy=OneOf(_QUESTIONS[asked][0]), times=times)
        for asked in dict.fromkeys(_put_to(board, seat))
    )


def occasion(board: Board, order: Order) -> int:
    last = next(phase for asked, (_, phase) in _QUESTIONS.items() if asked == order.subject)
    is_past = get_args(Phase).index(board.phase) > get_args(Phase).index(last)
    return board.round + 1 if is_past else board.round


def harms(board: Board, seat: int) -> bool:
    """Whether the ability or the privilege that waits would hurt this seat or its faction."""
    allies, ability, privilege = board.faction(seat), board.ability, board.privilege
    if privilege and privilege.order:
        return board.charge(privilege.order).seat in allies and privilege.to not in allies
    if privilege and privilege.memorial is not None:
        return board.memorials[privilege.memorial].seat in allies
    if not ability:
        return False
    numbers, trial = board.rules.numbers, Scene(board)
    if ability.kind == "uphold":
        return ability.seat in allies and ability.which in ("block", "revision", "repair")
    if ability.kind == "behead":
        net = prestige.change(trial, (ability.seat,), -numbers.behead_loss, "behead")
    else:
        assert isinstance(ability.which, int)
        target = board.memorials[ability.which].target
        net = prestige.change(
            trial, [target] if target else [], -numbers.impeachment_stake, "impeachment", by=ability.seat
        )
    return any(each in allies for each, _ in net)


def follow(board: Board, choice: Choice, order: Order) -> Move | None:
    assert isinstance(order, Whenever)
    if question(board, choice) != order.question:
        return None
    if order.policy == "never" or (order.policy != "always" and not harms(board, choice.seat)):
        return m.Refuse() if choice.seat == EMPEROR else Pass()
    return None if order.policy == "wake" else _act(board, choice)


def _act(board: Board, choice: Choice) -> Move:
    """The move of a standing order that acts: against the leading rival, where the power is aimed.

    Only a Behead is worth passing on.
    """
    allies, ability = board.faction(choice.seat), board.ability
    moves = [
        each.move
        for each in examples(choice.offers)
        if getattr(each.move, "seat", None) not in allies
        and not (isinstance(each.move, m.Redirect) and ability and ability.kind != "behead")
    ]
    return max(moves, key=lambda move: board.seats[move.seat].prestige if hasattr(move, "seat") else -1)
