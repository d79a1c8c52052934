"""The effects of other laws that a bill would stop by overriding them."""

from typing import NamedTuple

from engine.law.forecast.forecast import Forecast
from engine.law.language import tree as t
from engine.law.language.conflicts import replaces
from engine.law.language.parser import parse
from engine.law.language.vocabulary import REVISED
from engine.law.statutes import LAW


class Stopped(NamedTuple):
    """A `rule`'s clause that would give way: `always`, or only while the bill's condition holds."""

    rule: int
    clause: t.When
    always: bool


def stopped_by(seen: Forecast) -> list[Stopped]:
    statutes, found = seen.board.statutes, []
    if statutes.revision < REVISED:
        return []
    ours = [each for each in seen.clauses if isinstance(each, t.When)]
    for cited in (law for each in seen.clauses if isinstance(each, t.Priority) for law in each.over):
        clan = seen.bill.clan if cited.article else LAW
        rule = statutes.rule(cited.number, clan) if clan == seen.bill.clan else None
        for old in parse(rule.text.clauses, statutes.revision) if rule and rule.text else ():
            if isinstance(old, t.When) and (rivals := [new for new in ours if replaces(new, old)]):
                found.append(Stopped(cited.number, old, not all(map(_is_conditional, rivals))))
    return found


def _is_conditional(clause: t.When) -> bool:
    first, *others = clause.body.effects
    return isinstance(first, t.Branch) and not (first.otherwise or others)
