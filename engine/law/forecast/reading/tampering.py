"""What a bill does to the rules that hold the game together, found by reading it."""

from collections.abc import Iterator

from engine.law import gallery
from engine.law.code import Provision, keys_read
from engine.law.forecast.findings import Finding
from engine.law.forecast.forecast import Forecast
from engine.law.forecast.origins import (
    is_from_the_start,
    is_safeguard,
)
from engine.law.forecast.reading.ceilings import Ceilings
from engine.law.forecast.reading.gravity import outvotes_plotters
from engine.law.forecast.reading.reach import Reach
from engine.law.forecast.reading.spans import FAR, Span, exactly
from engine.law.language import settings
from engine.law.language import tree as t
from engine.law.language import vocabulary as v
from engine.law.language.spelling import key_of
from engine.law.state import Board

# The groups that make laws or judge players.
_BODIES = tuple(map(key_of, ("Assembly", "privileged", "legislature", "proclaimers", "jury")))
_GROUPS = {*_BODIES, *map(key_of, settings.GROUPS), "heir", "keyholder"}
_NUMBERS = {*v.keyed(v.SETTINGS | v.CLAN_SETTINGS), *v.keyed(v.REVISED_SETTINGS)} - _GROUPS
_WEIGHTS = ("vote weight", "trial weight", "assembly weight", "opinion weight")
# A sum of gold up to this may be set to any other such.
_TRIFLE = 6
_MAJORITY, _QUORUM = 50, 3
# What a ban on proposing or voting may depend on. The effect of these shows in a dry run.
_PLAIN = {
    *("player", "they", "it", t.SUBJECT, "proposal", "author", "round", "suspended", "suspended player"),
    *("beggar", "baron", "count", "duke", "noble", "chief", "clan", "gold", "suspension"),
    *map(key_of, (*v.RECORD, *v.FACTS[v.PROPOSAL])),
    *v.THIS_ROUND,
}


def tampering(seen: Forecast, before: Ceilings, after: Ceilings) -> Iterator[Finding]:
    yield from _safeguards(seen)
    if any(
        isinstance(each, t.Declaration | t.Adjustment | t.Priority)
        for each in (*seen.clauses, *seen.replaced)
    ):
        yield from _bodies(before, after)
        yield from _values(before, after)
    for clause in seen.clauses:
        gags = isinstance(clause, t.Ban) and any(
            each.act in ("propose", "vote", "play") for each in clause.acts
        )
        if isinstance(clause, t.Ban) and gags and not _is_plain(clause.condition, after):
            yield Finding("silences")
        if isinstance(clause, t.Ban) and any(each.act == "proclaim" for each in clause.acts):
            yield Finding("power")


def _is_plain(condition: t.Condition, bounds: Ceilings) -> bool:
    """Whether a ban depends only on the player and the Proposal, and not on what others could arrange."""
    of_others = any(
        isinstance(node, t.Gathered | t.Count | t.Rival) or (isinstance(node, t.About) and node.quantifier)
        for node in condition.walk()
    )
    return not of_others and keys_read(condition) <= _PLAIN | set(bounds.code.constants)


def _safeguards(seen: Forecast) -> Iterator[Finding]:
    board, rules = seen.board, []
    if seen.bill.rule and not seen.changes_only_figures:
        rules.append(seen.bill.rule)
    for clause in seen.clauses:
        if isinstance(clause, t.Exemption):
            rules += [each.number for each in clause.laws]
        elif isinstance(clause, t.Priority) and not all(
            isinstance(c, t.Definition | t.Priority) for c in seen.clauses
        ):
            rules += [each.number for each in clause.over]
    yield from (Finding("safeguard", rule=each) for each in dict.fromkeys(rules) if is_safeguard(board, each))


def _bodies(before: Ceilings, after: Ceilings) -> Iterator[Finding]:
    """Changes in who decides, and in the titles of the starting Law."""
    titles = [
        key
        for key, each in before.code.declared.items()
        if isinstance(each.clause, t.Title) and not each.clan and is_from_the_start(before.board, each.rule)
    ]
    for key in (*_BODIES, *titles, "rank", "precedence"):
        old, new = (_wordings(each, key) for each in (before, after))
        prevailing = after.code.declared.get(key)
        is_new = prevailing and new - old == {_wording(prevailing)}
        if new != old and not (prevailing and is_new and _is_impartial(after.board, key, prevailing.clause)):
            name = before.code.name_of(key) if old else after.code.name_of(key)
            yield Finding("power" if key in _BODIES else "safeguard", name=name)
    if (legislature := after.code.declared.get("legislature")) and _is_everyone(legislature.clause):
        reach = Reach(after, legislature.clause)
        threshold = reach.value("proposal threshold") or exactly(_MAJORITY)
        if not outvotes_plotters(after, reach, threshold.low):
            yield Finding("power", name=after.code.name_of("legislature"))


def _wording(provision: Provision[t.Declaration]) -> str:
    return provision.source[slice(*provision.clause.place)]


def _wordings(bounds: Ceilings, key: str) -> set[str]:
    return set(map(_wording, bounds.code.declarations.get(key, ())))


def _is_impartial(board: Board, body: str, clause: t.Declaration) -> bool:
    """Whether a body is given to the Emperor or, if it decides by a vote, to all the players."""
    group = clause.value if isinstance(clause, t.Definition) and not clause.whom else None
    is_the_emperor = isinstance(group, t.Name) and group.key == "emperor" and not board.emperor_plays
    return body in _BODIES and (is_the_emperor or (body != "proclaimer" and _is_everyone(clause)))


def _is_everyone(clause: t.Declaration) -> bool:
    group = clause.value if isinstance(clause, t.Definition) and not clause.whom else None
    return isinstance(group, t.Name) and group.key in ("player", "subject") and group.generic


def _values(before: Ceilings, after: Ceilings) -> Iterator[Finding]:
    """The numbers of the starting Law and of the procedure that would move too far, for anyone."""
    starting = (
        key
        for key, each in before.code.declared.items()
        if not each.clan and is_from_the_start(before.board, each.rule)
    )
    for key in dict.fromkeys((*starting, *sorted(_NUMBERS))):
        if key in _GROUPS or not (declared := after.code.declared.get(key) or before.code.declared.get(key)):
            continue
        old, new = (Reach(each, declared.clause).value(key) for each in (before, after))
        unset = exactly(1) if key in _WEIGHTS else exactly(_MAJORITY) if key.endswith("threshold") else None
        old, new = old or unset, new or unset
        if old and new and old != new and (size := _too_far(key, old, new)) is not None:
            yield Finding("drastic", name=declared.clause.name.text, size=round(size))
        elif old and not new and key in ("quorum", "clan minimum", "proposal limit"):
            yield Finding("safeguard", name=declared.clause.name.text)


def _too_far(key: str, old: Span, new: Span) -> float | None:
    """The end of a value's new span that lies outside what one law may change it to, if either does."""
    low, high = old.low / 2, max(2 * old.high, old.high + 2)
    if key.endswith("threshold"):
        low, high = min(old.low, _MAJORITY), 100
    elif key == "quorum":
        low = min(old.low, _QUORUM)
    elif key == "clan minimum":
        low = min(old.low, 2)
    elif key.endswith("allowance"):
        low = 1
    elif key == "proposal limit":
        low, high = 1, max(old.high, 2 if new.low < new.high else 3)
    elif key == "abstaining":
        low = 0
    elif gallery.is_tunable(key) and old.high <= _TRIFLE:
        low, high = -FAR, high if key == "pass price" else max(high, _TRIFLE)
    return new.low if new.low < low else new.high if new.high > high else None
