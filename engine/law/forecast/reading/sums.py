"""How much gold an effect could move, on average over its dice and less what is paid for it."""

from collections.abc import Mapping
from itertools import product
from math import ceil
from statistics import fmean

from engine.law.code import keys_read
from engine.law.forecast.findings import HORIZON
from engine.law.forecast.reading.ceilings import TREASURY, Ceilings
from engine.law.forecast.reading.reach import Reach
from engine.law.forecast.reading.spans import FAR, Span, covering, exactly
from engine.law.forecast.reading.stakes import Stake, locals_of, stakes_of
from engine.law.forecast.worth import RANKS, TURN
from engine.law.language import tree as t

_MOST_THROWS, _MOST_CASES = 1_296, 50

RANK_GAINS = dict(zip(("count", "duke"), (RANKS[2] - RANKS[1], RANKS[3] - RANKS[1]), strict=True))


def _cases(bounds: Ceilings, stake: Stake) -> list[Mapping[t.Node | str, Span]]:
    """Cases that are equally likely: the throws of an effect's first dice, or else the coming rounds."""
    nodes = [node for each in (*stake.guards, stake.amount) if each for node in each.walk()]
    named = [
        each
        for node in nodes
        if isinstance(node, t.Name)
        for each in locals_of(stake.clause).get(node.key, ())
    ]
    dice = (each for each in (*nodes, *named) if isinstance(each, t.Dice))
    if die := next((each for each in dice if each.sides**each.count <= _MOST_THROWS), None):
        throws = sorted(map(sum, product(range(1, die.sides + 1), repeat=die.count)))
        step = ceil(len(throws) / _MOST_CASES)
        return [{die: covering(map(exactly, throws[at : at + step]))} for at in range(0, len(throws), step)]
    if any(isinstance(each, t.Name) and each.key == "round" for each in nodes):
        return [{"round": exactly(bounds.board.round + n)} for n in range(1, HORIZON + 1)]
    return [{}]


def sizes(bounds: Ceilings, stake: Stake) -> tuple[float, float]:
    """The most that an effect moves when it happens, and what it moves on average each time that it might."""
    reaches = [Reach(bounds, stake.clause, case) for case in _cases(bounds, stake)]
    found = [max(0, each.amount(stake.amount).high) if each.allows(stake) else 0 for each in reaches]
    return max(found), fmean(found)


def odds(reach: Reach, who: t.Node | None) -> float:
    """The chance that a draw falls on a given player. If it is narrowed or weighted, they may better it."""
    if isinstance(who, t.Name) and len(meanings := locals_of(reach.clause).get(who.key, ())) == 1:
        who = meanings[0]
    if not isinstance(who, t.Draw):
        return 1
    is_even = not who.weight and isinstance(who.group, t.Name) and who.group.key in ("player", "subject")
    return min(1, who.count / (reach.bounds.seats if is_even else 2))


def gain(bounds: Ceilings, stake: Stake) -> tuple[float, float]:
    """The most that an effect could bring one player, less what they pay: at a stroke, and in all."""
    reach, verb = Reach(bounds, stake.clause), stake.verb
    if verb == "becomes" and stake.title in RANK_GAINS:
        net = (
            RANK_GAINS[stake.title]
            - _price(bounds, stake)
            - (RANK_GAINS["count"] if _is_for_counts(stake) else 0)
        )
        return (net, 2 * net) if reach.allows(stake) else (net, 0)
    is_gold = stake.amount is not None and reach.unit(stake.amount) == "gold"
    if verb != "extra_turn" and not (is_gold and verb in ("gains", "set", "takes", "pays", "splits")):
        return 0, 0
    payer, payee = (stake.who, stake.other) if verb in ("pays", "splits") else (stake.other, stake.who)
    from_treasury = is_treasury(payer)
    if payer and not from_treasury:
        # What is taken from players is judged as their loss.
        return 0, 0
    most, mean = sizes(bounds, stake)
    worth = TURN if verb == "extra_turn" else _share(reach, verb, payee)
    # A move's price is set against all its prizes together.
    prizes = sum(each.verb == verb for each in stakes_of(stake.clause))
    price, outlay = _price(bounds, stake), _outlay(bounds, stake)
    firings = 1 if _empties_a_pot(bounds, stake) else bounds.firings(stake._replace(who=payee))
    total = (mean * worth * odds(reach, payee) - price / prizes) * firings - outlay
    stroke = (most or reach.amount(stake.amount).high) * worth - price - outlay
    most_paid = bounds.revenue * worth if from_treasury else FAR
    return min(stroke, most_paid), min(total, most_paid)


def _share(reach: Reach, verb: str, payee: t.Expression | None) -> float:
    """How much of an amount comes to one player. A Chief can draw on the banks of several clans."""
    if verb == "splits" and reach.size(payee) > 1:
        return 1 / reach.bounds.seats
    noun = t.head(payee) if payee else None
    return 2 if noun and noun.key == "clan" and reach.size(payee) > 1 else 1


def _is_for_counts(stake: Stake) -> bool:
    noun = t.head(stake.clause.who) if isinstance(stake.clause, t.Permission) else None
    return noun is not None and noun.key == "count"


def is_treasury(group: t.Expression | None) -> bool:
    return isinstance(group, t.Name) and group.key in TREASURY


def _price(bounds: Ceilings, stake: Stake, in_gold_alone: bool = False) -> float:
    """What the move behind an effect costs. A counter is worth the gold that it can be had for.

    Where the effect grows with a number that the player chooses, they choose the largest.
    """
    if not isinstance(move := stake.clause, t.Permission):
        return 0
    reach, read = Reach(bounds, move), keys_read(stake.amount) if stake.amount else frozenset()
    largest = {
        each: exactly(reach.span(each).high) for each in move.picks if each.high and each.name.key in read
    }
    price = 0.0
    for cost in move.costs:
        size, unit = max(0, Reach(bounds, move, dict(largest.items())).amount(cost).low), reach.unit(cost)
        if unit == "gold":
            price += size
        elif not in_gold_alone:
            price += size * _cost(bounds, unit)
    return price


def _cost(bounds: Ceilings, counter: str) -> float:
    """The least gold that one of a counter can be had for."""
    sources = (each for each in bounds.sources(counter) if each.verb in ("gains", "set"))
    made = ((each, Reach(bounds, each.clause).amount(each.amount).high) for each in sources)
    return min(
        (_price(bounds, each, in_gold_alone=True) / size for each, size in made if size > 0), default=0
    )


def _outlay(bounds: Ceilings, stake: Stake) -> float:
    """The gold that must first be spent on the counters that an amount depends on."""
    counters = (key for key in keys_read(stake.amount) if key in bounds.code.declared) if stake.amount else ()
    return sum(cost * bounds.fact(key).high for key in counters if (cost := _cost(bounds, key)))


def _empties_a_pot(bounds: Ceilings, stake: Stake) -> bool:
    """Whether an effect pays out a counter that is then set to nothing, and so pays each of it only once."""
    size = stake.amount.size if stake.amount else None
    return isinstance(size, t.Name) and any(
        each.verb == "set" and (each.clause, each.guards) == (stake.clause, stake.guards)
        for each in bounds.sources(size.key)
        if each.amount and isinstance(each.amount.size, t.Number) and not each.amount.size.value
    )
