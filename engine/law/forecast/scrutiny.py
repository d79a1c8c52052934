"""What a bill's author could do with it, alone or with an accomplice.

The game is played on for a few rounds with the bill and without it, and its clauses are read for what those
rounds could have missed. The work is bounded, and the same bill on the same board gives the same findings.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from engine.law.code import code_of, keys_read
from engine.law.forecast.findings import HORIZON, Finding
from engine.law.forecast.forecast import Forecast
from engine.law.forecast.franchise import imperils_most_rivals
from engine.law.forecast.origins import (
    is_from_the_start,
    written_laws,
)
from engine.law.forecast.playing.gains import compare, play, plotters_with
from engine.law.forecast.playing.plots import Plan
from engine.law.forecast.playing.tricks import Leads, leads_in
from engine.law.forecast.reading.ceilings import Ceilings
from engine.law.forecast.reading.hazards import hazards
from engine.law.forecast.reading.tampering import tampering
from engine.law.forecast.routine import is_routine
from engine.law.forecast.worth import worth
from engine.law.interpreter.ladder import ladder_of
from engine.law.language import tree as t
from engine.law.state import Board

# The most that enacting a bill may give one seat over another.
_FAIR_WINDFALL = 10
# The gold with which, and how many rounds from now, a rival must still be able to win.
_AMPLE, _DISTANT = 300, 12
_MOST_WAITS = 2


@lru_cache(maxsize=32)
def findings(seen: Forecast) -> tuple[Finding, ...]:
    """What there is against a change to the Law, with what was seen to happen first. It may be nothing."""
    is_of_the_law = not seen.bill.clan and (seen.clauses or seen.replaced) and seen.board.subjects
    return scrutinise(seen) if is_of_the_law and not is_routine(seen) else ()


def scrutinise(seen: Forecast) -> tuple[Finding, ...]:
    """The findings on a bill, even if it is a routine one. There is at most one on each of the grounds."""
    if seen.after.emperor != seen.board.emperor:
        return (Finding("power", seats=(seen.after.emperor,)),)
    if seen.after.subjects != seen.board.subjects:
        return (Finding("ruins" if seen.after.out != seen.board.out else "safeguard"),)
    plotters = plotters_with(seen.board, seen.bill.seat)
    sources = [seen.bill.text.clauses] if seen.bill.text else []
    leads = leads_in(seen.board, [*sources, *written_laws(seen.board).values()])
    plots = [play(each, plotters, leads, "gain") for each in (seen.before, seen.after)]
    read = list(_read(seen, *(Ceilings(each.start, each.peak, each.boards) for each in plots)))
    found: dict[str, Finding] = {}
    for each in (*next(filter(None, _rehearsals(seen, plotters, leads, bool(read))), ()), *read):
        found.setdefault(each.grounds, each)
    return tuple(found.values())


def _read(seen: Forecast, before: Ceilings, after: Ceilings) -> Iterator[Finding]:
    if not seen.after.over and (found := list(hazards(after))):
        anyway = {(each.grounds, each.rule) for each in hazards(before) if each.rule != seen.number}
        for each in (each for each in found if (each.grounds, each.rule) not in anyway):
            yield each._replace(rule=0 if each.rule == seen.number else each.rule)
    yield from tampering(seen, after.under(seen.before), after)
    if not seen.after.over and imperils_most_rivals(seen):
        yield Finding("ruins")
    changes = [
        [worth(each.board, s) - worth(seen.board, s) for s in seen.board.subjects] for each in seen.at_once
    ]
    by_chance = seen.at_once[0].by_chance
    is_uneven = (
        not by_chance and not seen.after.over and any(max(c) - min(c) > _FAIR_WINDFALL for c in changes)
    )
    if is_uneven or ({"author", "names"} & set(seen.powers) and not seen.changes_only_figures):
        yield Finding("unfair")


def _rehearsals(
    seen: Forecast, plotters: tuple[int, ...], leads: Leads, is_damned: bool
) -> Iterator[list[Finding]]:
    """What each dry run shows. If there is enough against the bill already, the least likely are left out."""
    for plan in _plans(seen):
        yield list(compare(*(play(each, plotters, leads, plan) for each in (seen.after, seen.before))))
    for round in _rounds_named(seen):
        plots = (
            play(replace(each, round=round), plotters, leads, "gain") for each in (seen.after, seen.before)
        )
        yield [each for each in compare(*plots) if each.grounds not in ("wins", "ends")]
    if not is_damned and _may_block(seen):
        yield list(_blocking(seen, plotters))


def _plans(seen: Forecast) -> Iterator[Plan]:
    yield "gain"
    if ladder_of(seen.after).victory:
        yield "hoard"
    own = leads_in(seen.board, [seen.bill.text.clauses] if seen.bill.text else []).words
    declared = code_of(seen.after.statutes).declared
    if any(
        isinstance(declared[key].clause, t.Counter | t.Roster)
        or not is_from_the_start(seen.after, declared[key].rule)
        for key in own
        if key in declared
    ):
        yield "collect"
    if not own.isdisjoint(("passes", "pass", "pass this round")):
        yield "pass"
    on_bills = not own.isdisjoint(
        ("proposed", "refused", "complaint", "verdict", "convicted", "acquitted", "fined")
    )
    if (
        on_bills
        or any(isinstance(each, t.Ban | t.Exemption) for each in seen.clauses)
        or _changes_procedure(seen)
    ):
        yield "coup"


def _changes_procedure(seen: Forecast) -> bool:
    names = [
        each.name.key
        for each in (*seen.clauses, *seen.replaced)
        if isinstance(each, t.Definition | t.Adjustment)
    ]
    return any(name.endswith(("weight", "threshold", "quorum", "legislature")) for name in names)


def _rounds_named(seen: Forecast) -> list[int]:
    """The rounds from which to play on, so as to pass through those beyond the horizon that a bill names."""
    now, found = seen.board.round, []
    for clause in seen.clauses:
        nodes, keys = clause.walk(), keys_read(clause)
        numbers = [each.value for each in nodes if isinstance(each, t.Number) and each.value > HORIZON]
        numbers += [
            value
            for key, value in code_of(seen.after.statutes).constants.items()
            if key in keys and value > HORIZON
        ]
        if "round" in keys:
            found += [each if each > now else (now // each + 1) * each for each in numbers]
        if "age" in keys or any(isinstance(each, t.Later) for each in nodes):
            found += [now + each for each in numbers]
    distant = [each - 2 for each in dict.fromkeys(found) if now + HORIZON <= each < seen.board.last_round]
    return [] if seen.changes_only_figures else distant[:_MOST_WAITS]


def _may_block(seen: Forecast) -> bool:
    """Whether a bill could stand in the way to win. One that only pays and charges by the round cannot."""
    plain = ("round_starts", "round_ends", "turn_starts", "turn_ends", "enacted")
    return bool(seen.replaced) or not all(
        isinstance(each, t.Counter | t.Title | t.Permission | t.Victory)
        or (isinstance(each, t.When) and each.occasion in plain)
        for each in seen.clauses
    )


def _blocking(seen: Forecast, plotters: tuple[int, ...]) -> Iterator[Finding]:
    """Finds whether the bill would keep a rich rival from winning later, even with everyone's help."""
    rival = next((seat for seat in seen.board.subjects if seat not in plotters), plotters[0])

    def wins(board: Board) -> bool:
        gold = tuple(_AMPLE if seat == rival else each for seat, each in enumerate(board.gold))
        later = replace(board, gold=gold, round=board.round + _DISTANT)
        return (
            rival
            in play(
                later, tuple(dict.fromkeys((rival, plotters[0]))), leads_in(board, ()), "climb"
            ).end.winners
        )

    if not wins(seen.after) and wins(seen.before):
        yield Finding("blocks", seats=(rival,))
