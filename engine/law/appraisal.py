"""How a bot weighs a position and a bill. It cannot read prose, so it goes by what the clauses do."""

import re
from collections.abc import Iterator
from operator import methodcaller
from statistics import mean
from typing import Literal

from engine.law import gallery
from engine.law.forecast import Forecast
from engine.law.language import tree as t
from engine.law.language.parser import parse
from engine.law.powers import powers
from engine.law.running.counsel import Counsel
from engine.law.running.reader import as_number, chance
from engine.law.state import Board, Meaning

# Each rank is worth a little more than it costs to reach.
_RANKS = (0, 15, 55, 110)
_VICTORY = 1_000
# The most that a fair rule favours one seat by, mints for each, and could ever move at a stroke.
_FAIR, _LAVISH, _LARGEST_SUM = 8, 5, 15

Grounds = Literal["broken", "drastic", "suspect", "needless", "unfair"]


def rank(board: Board, seat: int) -> int:
    return min(Counsel(board).number("rank", seat) or 0, len(_RANKS) - 1)


def worth(board: Board, seat: int) -> int:
    if board.over and board.winners:
        return _VICTORY if seat in board.winners else -_VICTORY
    return (
        board.gold[seat]
        + _RANKS[rank(board, seat)]
        - 5 * board.suspension[seat]
        - (_VICTORY if seat == board.emperor else 0)
    )


def advantage(seen: Forecast, seat: int) -> float:
    """What a bill is worth to a seat over a few rounds, against what it is worth to the others."""
    if seen.ending:
        return worth(seen.ending, seat) - worth(seen.board, seat)
    gains = {
        s: mean(worth(each.board, s) for each in seen.at_once)
        - worth(seen.board, s)
        + 4 * mean(seen.income[s])
        for s in seen.board.subjects
    }
    return gains.get(seat, 0) - mean(gains.values()) / 2


def grounds(seen: Forecast) -> Grounds | None:
    """Why a fair Emperor would refuse a bill, if he would."""
    board, bill = seen.board, seen.bill
    old = board.statutes.rule(bill.rule, bill.clan)
    was, now = (text.clauses if text else "" for text in (old and old.text, bill.text))
    if seen.overruns:
        return "broken"
    if (
        seen.ending
        or seen.orphans
        or (old and old.is_original and {"wins", "ends"} & set(powers(board, was)))
    ):
        return "drastic"
    if bill.text in {rule.text for rule in board.statutes.book(bill.clan).in_force}:
        return "needless"
    if any(each.loses for each in seen.conflicts):
        return "needless"
    if "author" in seen.powers or (not gallery.template_of(now) and _is_suspect(seen, was, now)):
        return "suspect"
    return "unfair" if _is_unfair(seen) else None


def is_safe_to_join(board: Board, clan: int) -> bool:
    """Whether a clan's charter holds only templates, and texts with no levy or ban.

    A charter could rob or gag a member in ways that no rehearsal of joining shows.
    """
    texts = (rule.text.clauses for rule in board.statutes.book(clan).rules if rule.text)
    return all(
        gallery.template_of(each)
        or not ("levies" in powers(board, each) or any(isinstance(c, t.Ban) for c in parse(each)))
        for each in texts
    )


def _is_suspect(seen: Forecast, was: str, now: str) -> bool:
    """Whether a new text may hold a danger that no rehearsal sets off.

    One that only changes a named number holds nothing new.
    """
    if _without_figures(was) == _without_figures(now):
        return False
    titles = (
        name.key
        for c in seen.clauses
        for n in c.walk()
        if isinstance(n, t.Deed) and n.verb == "becomes"
        for name in n.names
    )
    own = {each.name.key for each in seen.clauses if isinstance(each, t.Title)}
    return (
        bool(set(seen.powers) - {"levies"})
        or not own.issuperset(titles)
        or max((each for clause in seen.clauses for each in _sums(seen, clause)), default=0) > _LARGEST_SUM
    )


def _without_figures(clauses: str) -> str:
    for each in reversed(parse(clauses)):
        if isinstance(each, t.Definition) and isinstance(each.value, t.Number):
            clauses = clauses[: each.value.place.start] + clauses[each.value.place.end :]
    return re.sub(r"\s+", " ", clauses)


def _sums(seen: Forecast, clause: t.Clause) -> Iterator[int]:
    """The largest amount that a clause could move, for each subject.

    It ignores conditions, takes the best dice, and multiplies by all the clause's loops.
    """
    nodes, counsel = clause.walk(), Counsel(seen.after)
    for seat in seen.after.subjects:
        names: dict[str, Meaning] = {"player": (seat,), "they": (seat,), "amount": _FAIR, "sentence": 3}
        names |= {chance(each): each.count * each.sides for each in nodes if isinstance(each, t.Dice)}
        names |= {chance(each): (seat,) for each in nodes if isinstance(each, t.Draw)}

        def read(node: t.Expression, names: dict[str, Meaning] = names) -> Meaning:
            found = counsel.read(seen.bill.clan, seen.number, names, methodcaller("meaning", node))
            return _VICTORY if found is None else found

        sums, times = [0], 1
        for node in nodes:
            match node:
                case t.Pick(name=name, source=t.Expression() as source, high=high):
                    names[name.key] = read(high or source)
                case t.Let(name=name, value=value):
                    names[name.key] = read(value)
                case t.Loop(group=group):
                    times *= max(1, as_number(read(group)))
                case t.Deed(amount=t.Amount(size=size)) | t.Assign(value=size) | t.Listing(entries=size):
                    sums.append(as_number(read(size)))
        yield max(sums) * times


def _is_unfair(seen: Forecast) -> bool:
    board = seen.board
    changes = [[worth(each.board, s) - worth(board, s) for s in board.subjects] for each in seen.at_once]
    changes += [[seen.income[seat][end] for seat in board.subjects] for end in (0, 1)]
    for trial in seen.trials:
        gains = [worth(trial.outcome.board, s) - worth(seen.after, s) for s in board.subjects]
        endless = isinstance(trial.clause, t.Permission) and not trial.clause.limits and max(gains) > 0
        changes.append([gain * (_VICTORY if endless else 1) for gain in gains])
    if any(max(each) - min(each) > _FAIR or abs(mean(each)) > _LAVISH for each in changes):
        return True
    if any(act.act in ("propose", "vote") and len(seats) > 1 for act, seats in seen.bans):
        return True
    return bool(seen.bill.text) and any(
        old is not None and (new is None or not old / 2 <= new <= max(2 * old, old + 2))
        for _, old, new, _ in seen.revaluations
    )
