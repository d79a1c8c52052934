"""The bills that need no scrutiny: a mild template or a small change of a number, in a Law of the like."""

from statistics import mean

from engine.law import gallery
from engine.law.forecast.forecast import Forecast
from engine.law.forecast.franchise import imperils_most_rivals
from engine.law.forecast.origins import (
    written_laws,
)
from engine.law.forecast.worth import worth

# The most that a mild rule favours one seat by, and mints for each.
_FAIR, _LAVISH = 8, 5
# The largest step in a number that is small, as a share of it.
_STEP = 0.25


def is_routine(seen: Forecast) -> bool:
    """Whether a bill is one of those whose every filling is tested, and is mild on this board."""
    if written_laws(seen.board) or seen.overruns or seen.ending:
        return False
    if seen.changes_only_figures:
        is_known = all(_is_small_step(*each[:3]) for each in seen.revaluations)
    elif seen.bill.rule:
        rule = seen.board.statutes.rule(seen.bill.rule)
        is_known = not seen.bill.text and bool(rule and rule.text and gallery.template_of(rule.text.clauses))
    else:
        template = seen.bill.text and gallery.template_of(seen.bill.text.clauses)
        is_known = bool(template and template.mild) and "author" not in seen.powers
    return is_known and is_even_handed(seen) and not imperils_most_rivals(seen)


def _is_small_step(name: str, old: int | None, new: int | None) -> bool:
    if old is None or new is None or not gallery.is_tunable(name):
        return False
    return abs(new - old) <= max(1, _STEP * old)


def is_even_handed(seen: Forecast) -> bool:
    """Whether a bill, tried once, moves little gold and treats the seats much alike."""
    board = seen.board
    changes = [[worth(each.board, s) - worth(board, s) for s in board.subjects] for each in seen.at_once]
    changes += [[seen.income[seat][end] for seat in board.subjects] for end in (0, 1)]
    changes += [
        [worth(trial.outcome.board, s) - worth(seen.after, s) for s in board.subjects]
        for trial in seen.trials
    ]
    if any(max(each) - min(each) > _FAIR or abs(mean(each)) > _LAVISH for each in changes):
        return False
    return not any(act.act in ("propose", "vote") and len(seats) > 1 for act, seats in seen.bans)
