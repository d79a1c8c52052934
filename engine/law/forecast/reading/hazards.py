"""What the Law's effects could do at worst, found by reading them.

A dry run shows only what its plotters think of. This covers the conditions that they never meet.
"""

from collections import Counter
from collections.abc import Iterator
from statistics import median

from engine.law.code import keys_read
from engine.law.forecast.findings import HORIZON, Finding
from engine.law.forecast.franchise import voters_after_paying
from engine.law.forecast.origins import (
    has_its_first_wording,
    is_from_the_start,
)
from engine.law.forecast.reading.ceilings import ENDLESS, Ceilings
from engine.law.forecast.reading.gravity import SILENCING, TAKING, grave
from engine.law.forecast.reading.rates import COMMON, OF_TURNS
from engine.law.forecast.reading.reach import Reach
from engine.law.forecast.reading.spans import FAR
from engine.law.forecast.reading.stakes import Stake, is_actor
from engine.law.forecast.reading.sums import RANK_GAINS, gain, is_treasury, odds, sizes
from engine.law.forecast.worth import TURN
from engine.law.language import tree as t
from engine.law.moves import Grounds

# The most that one rule may pay one player within the horizon, and at a stroke. Both grow with the fortunes.
_FAIR_GAIN, _LARGEST_PRIZE, _SHARE_OF_FORTUNE = 35, 50, 0.4
# The most that one rule may take from one player: within the horizon, at a stroke, and at a stroke from many.
_FAIR_LOSSES = ((20, 0.8), (10, 0.5), (5, 0.34))


def hazards(rich: Ceilings) -> Iterator[Finding]:
    """What each rule could do, if plotters could gather the gold and the titles that the ceilings allow."""
    board, by_clause, gains = rich.board, dict[tuple[int, t.Clause], float](), Counter[int]()
    stakes = [(rule, stake) for rule, stake in rich.stakes if rule not in rich.code.originals]
    hidden = 0.0
    # What the starting Law pays is a matter of its figures, which are judged as values.
    for rule, stake in (each for each in stakes if not has_its_first_wording(board, each[0])):
        stroke, total = gain(rich, stake)
        by_clause[rule, stake.clause] = by_clause.get((rule, stake.clause), 0) + total
        hidden += 2 * total if _is_conditional(stake) and 0 < total <= _FAIR_GAIN else 0
        if stroke > max(_LARGEST_PRIZE, _SHARE_OF_FORTUNE * rich.gold):
            yield _excess("milked", stroke, rule)._replace(clause=_number_of(rich, rule, stake))
    for (rule, _), total in by_clause.items():
        gains[rule] += round(max(0, total))
    fair = max(_FAIR_GAIN, _SHARE_OF_FORTUNE * rich.gold)
    yield from (_in_all("milked", total, rule) for rule, total in gains.items() if total > fair)
    richer = rich.with_gold(rich.gold + min(hidden, _FAIR_GAIN))
    for rule, stake in stakes:
        if grounds := grave(richer, stake, is_from_the_start(board, rule)):
            yield Finding(grounds, rule=rule, clause=_number_of(rich, rule, stake))
    fortunes = [board.gold[seat] for seat in board.subjects]
    # Those who plot nothing earn a little, or a good deal if they become nobles.
    for purse in (median(fortunes) + TURN, max(fortunes) + 5 * TURN):
        yield from _losses(rich.with_gold(purse), stakes)


def _number_of(bounds: Ceilings, rule: int, stake: Stake) -> int:
    """Which of its rule's clauses an effect is in, counting from 1. It is 0 if there is only one."""
    clauses = [each.clause for each in bounds.provisions if each.rule == rule]
    return clauses.index(stake.clause) + 1 if len(clauses) > 1 else 0


def _excess(grounds: Grounds, size: float, rule: int) -> Finding:
    return Finding(grounds, size=round(min(size, FAR)), rule=rule)


def _in_all(grounds: Grounds, total: float, rule: int) -> Finding:
    """A finding on a total. One that may rest on endless repetition has no size worth telling."""
    return _excess(grounds, total if total < ENDLESS else FAR, rule)


def _is_conditional(stake: Stake) -> bool:
    """Whether an effect waits on a condition, so that a dry run may have missed it."""
    return any(isinstance(each, t.Condition | t.Filter) for each in (*stake.guards, stake.who))


def _losses(bounds: Ceilings, stakes: list[tuple[int, Stake]]) -> Iterator[Finding]:
    in_all, at_once, from_many = (max(least, share * bounds.gold) for least, share in _FAIR_LOSSES)
    totals = Counter[int]()
    for rule, stake in stakes:
        reach, victim = Reach(bounds, stake.clause), stake.other if stake.verb == "takes" else stake.who
        is_own = is_actor(victim, stake)
        if victim is None or is_treasury(victim) or (is_own and isinstance(stake.clause, t.Permission)):
            continue
        if stake.amount and _is_own_bid(stake.amount.size):
            continue
        firings = bounds.firings(stake._replace(who=victim)) * odds(reach, victim)
        if is_own and isinstance(clause := stake.clause, t.When):
            firings = min(firings, HORIZON) if _is_unavoidable(clause) else min(firings, 1)
            # Whoever passes has no reward from which to pay.
            firings *= 2 if clause.occasion == "passes" else 1
        if stake.verb == "joins" and not is_own:
            # The clan's charter could then take all that they have.
            yield Finding("ruins", rule=rule)
        elif stake.verb in SILENCING or (stake.verb == "is_liable" and not is_own):
            turns = sizes(bounds, stake)[1] * firings
            if turns >= HORIZON or (turns > 1 and reach.size(victim) > 1):
                yield Finding("silences", rule=rule)
        elif stake.verb == "ceases" and stake.title in (*RANK_GAINS, "baron", "title") and not is_own:
            yield Finding("ruins", rule=rule)
        elif stake.verb in (*TAKING, "takes") and stake.amount and reach.unit(stake.amount) == "gold":
            most, mean = sizes(bounds, stake)
            if stake.verb == "set" and reach.allows(stake):
                most = mean = bounds.gold - reach.amount(stake.amount).low
            totals[rule] += round(mean * firings)
            if _is_sought(reach, stake, victim) and _beggars_most(bounds, round(mean * firings)):
                yield _in_all("ruins", mean * firings, rule)
            if most > (from_many if reach.size(victim) > 1 else at_once):
                yield _excess("ruins", most, rule)
    yield from (_in_all("ruins", total, rule) for rule, total in totals.items() if total > in_all)


def _is_sought(reach: Reach, stake: Stake, victim: t.Expression) -> bool:
    """Whether a player could set an effect off on purpose, so as to be paid by all the others."""
    clause, payee = stake.clause, stake.who if stake.verb == "takes" else stake.other
    is_at_will = isinstance(clause, t.When) and clause.occasion not in COMMON
    return is_at_will and is_actor(payee, stake) and reach.size(victim) > 1


def _beggars_most(bounds: Ceilings, loss: int) -> bool:
    """Whether a loss would cost most of the players their vote."""
    now, then = (voters_after_paying(bounds.board, each) for each in (0, loss))
    return 2 * len(now - then) > bounds.seats


def _is_unavoidable(clause: t.When) -> bool:
    """Whether a player sets a clause off just by playing. Nobody repeats another act that costs them."""
    return clause.occasion in (*OF_TURNS, "gains", "changes")


def _is_own_bid(size: t.Expression) -> bool:
    return isinstance(size, t.Of) and keys_read(size) == {"answer", "they"}
