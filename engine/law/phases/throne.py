"""The directives, rewards and judgments of the Emperor, or of whoever else may proclaim."""

from functools import lru_cache

from msgspec.structs import replace

from engine.law import events as e
from engine.law import limits, vetting
from engine.law import moves as m
from engine.law.interpreter.counsel import Counsel
from engine.law.interpreter.court import Court
from engine.law.interpreter.machine import Tasks, then
from engine.law.language import tree as t
from engine.law.language.spelling import key_of
from engine.law.phases import speech
from engine.law.state import Cite, Directive
from engine.law.statutes import LAW
from engine.offers import Domain, Offer, OneOf, Range, offer

_DIRECT = offer(m.Direct, subject=speech("New ways to earn gold."))


def directives(counsel: Counsel) -> list[Offer]:
    offers, subjects = [_DIRECT], counsel.board.subjects
    same_for_all = counsel.code.constants.get("directive reward")
    for each in counsel.board.directives:
        for seat in each.followers:
            if (
                seat in subjects
                and (most := same_for_all or counsel.number("directive reward", seat) or 0) > 0
            ):
                offers.append(_reward(each.number, seat, most))
    return offers


@lru_cache(maxsize=256)
def _reward(directive: int, seat: int, most: int) -> Offer:
    return offer(m.Reward, directive=OneOf((directive,)), seat=OneOf((seat,)), amount=Range(1, most))


def judgments(counsel: Counsel) -> list[Offer]:
    """The judgments open to the Emperor.

    The starting articles enforce themselves, so a judgment cites a rule that someone has written.
    """
    board, code = counsel.board, counsel.code
    if not (rules := tuple(rule.number for rule in board.statutes.book().in_force if not rule.is_original)):
        return []
    declared = {key: each.clause for key, each in code.declared.items() if each.clan == LAW}
    titles = [key for key, each in declared.items() if isinstance(each, t.Title) and not each.holders]
    counters = [
        key for key, each in declared.items() if isinstance(each, t.Counter) and each.owner == "player"
    ]

    def order(
        order: str, seats: tuple[int, ...], names: list[str] | None = None, amount: Range | None = None
    ) -> list[Offer]:
        name: Domain = OneOf(("",) if names is None else tuple(map(code.name_of, names)))
        if not seats or names == []:
            return []
        size: Domain = amount or OneOf((0,))
        return [
            offer(
                m.Judge, order=OneOf((order,)), rule=OneOf(rules), seat=OneOf(seats), name=name, amount=size
            )
        ]

    everyone, sums = board.subjects, Range(1, limits.LARGEST_JUDGMENT)
    return [
        *order("fine", everyone, amount=sums),
        *order("reward", everyone, amount=sums),
        *order("suspend", everyone, amount=Range(1, limits.LONGEST_SENTENCE)),
        *order("pardon", tuple(seat for seat in everyone if board.suspension[seat])),
        *(
            each
            for s in everyone
            for each in order("grant", (s,), [k for k in titles if s not in board.holders(k)])
        ),
        *(
            each
            for s in everyone
            for each in order("revoke", (s,), [k for k in titles if s in board.holders(k)])
        ),
        *order("set", everyone, counters, Range(0, limits.LARGEST_JUDGMENT)),
    ]


def govern(court: Court, by: int, move: m.Direct | m.Reward | m.Judge) -> Tasks:
    board = court.board
    match move:
        case m.Direct(subject):
            directive = Directive(
                board.directives[-1].number + 1 if board.directives else 1, vetting.tidy(subject)
            )
            court.set(directives=(*board.directives, directive)[-limits.MOST_DIRECTIVES :])
            court.tell(e.Directed(by, directive.subject))
        case m.Reward(number, seat, amount):
            # One Proposal earns one reward, however many directives it might be said to follow.
            rest = (
                replace(d, followers=tuple(s for s in d.followers if s != seat)) for d in board.directives
            )
            court.set(directives=tuple(rest))
            court.tell(e.Rewarded(by, seat, next(d.subject for d in board.directives if d.number == number)))
            court.change(seat, amount)
        case m.Judge():
            _judge(court, by, move)
    return then(court)


def _judge(court: Court, by: int, move: m.Judge) -> None:
    seat, key, amount = move.seat, key_of(move.name), move.amount
    court.tell(e.Judged(by, move.rule))
    court.cite = Cite(move.rule)
    match move.order:
        case "fine":
            court.fine(seat, amount)
        case "reward":
            court.change(seat, amount)
        case "suspend":
            court.suspend(seat, amount)
        case "pardon":
            court.pardon(seat)
        case "grant":
            court.grant(seat, key)
        case "revoke":
            court.revoke(seat, key)
        case "set":
            court.change(seat, amount - court.holding(key, seat), key)
