"""Standing orders: a seat's votes, memorials, reactions and lesser questions, decided ahead of time."""

from typing import ClassVar, Literal, TypeAlias, get_args

from msgspec.structs import replace

from engine.agenda import State
from engine.ming import ballots, prestige
from engine.ming import moves as m
from engine.ming.office import powers_of, submits_memorials
from engine.ming.phases import memorials
from engine.ming.phases.audience import Audience
from engine.ming.questions import Question, question
from engine.ming.rules import EMPEROR
from engine.ming.state import Board, Matter, Method, Phase
from engine.offers import Domain, Offer, OneOf, Range, examples, offer
from engine.requests import Choice
from engine.tasks import Scene
from engine.values import Cast, Decision, Move, Order, Ordered, Pass, Unmet

# "Defend" acts only against what would harm the seat or its faction. "Wake" asks the player then.
Policy: TypeAlias = Literal["never", "always", "defend", "wake"]


class Whenever(Order, frozen=True):
    matter: ClassVar[str] = "question"
    question: str
    policy: Policy

    @property
    def subject(self) -> str:
        return self.question

    @property
    def is_general(self) -> bool:
        return True


class Support(Order, frozen=True):
    """Votes in secret for `seat` or, with none, for the one contender of the voter's own faction.

    If `allied`, that seat must still be in the faction. `otherwise` is for a vote without them.
    """

    matter: ClassVar[str] = "support"
    over: Literal["task", "sides"]
    seat: int | None = None
    allied: bool = False
    otherwise: Literal["ask", "abstain"] = "ask"

    @property
    def subject(self) -> str:
        return self.over


class Memorialise(Order, frozen=True, kw_only=True):
    """Submits a memorial, if the seat has at least `prestige` and the fee is no more than `fee`."""

    matter: ClassVar[str] = "memorial"
    answers = "one_an_occasion"
    prestige: int = 0
    fee: int | None = None


class AdviseOn(Memorialise, frozen=True):
    card: str


class AlwaysRemonstrate(Memorialise, frozen=True):
    pass


class ImpeachRival(Memorialise, frozen=True):
    """It is never used on a member of the seat's faction. If `ahead`, the seat must have more prestige."""

    seat: int
    method: Method
    ahead: bool = False


MOST_PRESTIGE = 300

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
    rules = board.rules
    asked = [power for power in powers_of(board, seat) if not (power.is_free and rules.asks_together)]
    own = [_OF_POWERS[power.id] for power in asked if power.id in _OF_POWERS]
    if board.crown:
        # The Crown Prince's Order may come to any minister.
        own.append("overrule")
    if rules.asks_together:
        own = [each for each in own if each != "grant"]
    has_memorial = submits_memorials(board, seat) and not rules.seals_in_audience
    return [*own, "audience", "faction", "vote", *(("memorial",) if has_memorial else ())]


def offers(board: Board, seat: int) -> tuple[Offer, ...]:
    if board.phase in ("seating", "over"):
        return ()
    times = Range(1, board.last_round + board.rules.numbers.last_rounds - board.round + 1)
    policies = tuple(
        offer(Whenever, question=OneOf((asked,)), policy=OneOf(_QUESTIONS[asked][0]), times=times)
        for asked in dict.fromkeys(_put_to(board, seat))
    )
    if seat == EMPEROR:
        return policies
    return *policies, *_supports(board, seat, times), *_memorials(board, seat, times)


def _supports(board: Board, seat: int, times: Range) -> list[Offer]:
    peers = memorials.peers(board, seat)
    candidates = {"task": board.others(seat), "sides": peers if len(peers) > 1 else ()}
    return [
        offer(
            Support,
            over=OneOf((over,)),
            seat=OneOf((other,)),
            allied=OneOf((False, True) if other in board.faction(seat) else (False,)),
            otherwise=OneOf(("ask", "abstain")),
            times=times,
        )
        for over, others in candidates.items()
        if others
        for other in (None, *others)
    ]


def _memorials(board: Board, seat: int, times: Range) -> list[Offer]:
    if not submits_memorials(board, seat):
        return []
    fee = OneOf((None, board.rate("memorial_fee")))
    terms: dict[str, Domain] = {"prestige": Range(0, MOST_PRESTIGE, 5), "fee": fee, "times": times}
    found = []
    # This round's memorials may have taken a subject that is free again in the next.
    for each in memorials.offers(replace(board, memorials=()), seat):
        fields = dict(each.fields)
        if each.move is m.Advise:
            found.append(offer(AdviseOn, card=fields["subject"], **terms))
        elif each.move is m.Impeach:
            found.append(offer(ImpeachRival, **fields, ahead=OneOf((False, True)), **terms))
        else:
            found.append(offer(AlwaysRemonstrate, **terms))
    return found


def memorial_occasion(state: State[Board], seat: int) -> int:
    """The round in which the seat is next asked for a memorial."""
    is_sealed_early = state.board.rules.seals_in_audience
    is_to_come = any(
        isinstance(task, Audience) and seat in task.authors
        if is_sealed_early
        else isinstance(task, memorials.Open | memorials.Seal | memorials.SubmitAll)
        or task == memorials.Submit(seat)
        for task in state.agenda
    )
    return state.board.round if is_to_come else state.board.round + 1


def occasion(board: Board, order: Order) -> int:
    if isinstance(order, Support):
        last: Phase = "tasks" if order.over == "task" else "memorials"
    else:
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


def follow(board: Board, choice: Choice, order: Order) -> Ordered:
    asked = question(board, choice)
    # In a postal game a memorial is sealed with a move in the audience, and an order makes that a pass.
    seals_memorial = asked == "audience" and bool(choice.offers[0].sealed)
    if isinstance(order, Support):
        return _support(board, choice.seat, order) if asked == "vote" else None
    if isinstance(order, Memorialise):
        if asked != "memorial" and not seals_memorial:
            return None
        memorial = _memorial(board, choice.seat, order)
        return Decision(Pass(), memorial) if seals_memorial and isinstance(memorial, Move) else memorial
    assert isinstance(order, Whenever)
    if asked != order.question:
        return None
    if seals_memorial:
        return Decision(Pass(), Pass())
    if order.policy == "never" or (order.policy != "always" and not harms(board, choice.seat)):
        return m.Refuse() if choice.seat == EMPEROR else Pass()
    return None if order.policy == "wake" else _act(board, choice)


def _support(board: Board, seat: int, order: Support) -> Ordered:
    """Marks the whole paper, or leaves all of it to the player."""
    if isinstance(board.before_court, str) != (order.over == "task"):
        return None
    marks: list[int | None] = []
    for matter in ballots.matters(board, seat):
        if isinstance(mark := _favourite(board, seat, order, matter), Unmet):
            return mark
        marks.append(mark)
    if not any(marks):
        return Pass() if board.rules.show_of_hands else Decision(Cast(), Pass())
    return m.Back(marks[0]) if len(marks) == 1 and marks[0] else m.MarkPaper(*marks)


def _favourite(board: Board, seat: int, order: Support, matter: Matter) -> int | Unmet | None:
    allies, contenders = board.faction(seat), ballots.contenders(board, matter)
    favoured = [each for each in (allies if order.seat is None else (order.seat,)) if each in contenders]
    if not favoured:
        return None if order.otherwise == "abstain" else Unmet("not_contending")
    if len(favoured) > 1:
        return Unmet("allies_contend")
    return Unmet("not_allied") if order.allied and favoured[0] not in allies else favoured[0]


def _memorial(board: Board, seat: int, order: Memorialise) -> Ordered:
    own = board.seats[seat].prestige
    if own < order.prestige:
        return Unmet("little_prestige")
    if order.fee is not None and board.rate("memorial_fee") > order.fee:
        return Unmet("fee_risen")
    if not isinstance(order, ImpeachRival):
        return m.Advise(order.card) if isinstance(order, AdviseOn) else m.Remonstrate()
    if order.seat in board.faction(seat):
        return Unmet("now_allied")
    if order.ahead and own <= board.seats[order.seat].prestige:
        return Unmet("not_ahead")
    return m.Impeach(order.seat, order.method)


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
