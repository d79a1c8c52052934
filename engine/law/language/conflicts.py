"""When two clauses speak of the same thing, so that one must give way to the other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.law.language import tree as t

_MOVING = ("gains", "loses", "pays", "takes", "splits", "is_fined")
_OPPOSITES = {"is_pardoned": "is_suspended", "ceases": "becomes", "leaves": "joins", "refuse": "accept"}
_EVERYONE = ("player", "subject")


def replaces(new: t.When, old: t.When) -> bool:
    """Whether a clause of an overriding law takes the place of one of the law that it overrides.

    It does if both answer one occasion with the same kind of effect: both move gold, say, or both suspend.
    """
    same_thing = (new.about and new.about.key) == (old.about and old.about.key)
    if new.occasion != old.occasion or new.occasion == "enacted" or not same_thing:
        return False
    return not _matters(new).isdisjoint(_matters(old))


def bears_on(ours: Sequence[t.Clause], theirs: Sequence[t.Clause]) -> bool:
    """Whether it makes any difference that one law overrides another, or might be meant to make none."""
    others = [each for each in ours if not isinstance(each, t.Priority)]
    if any(isinstance(each, t.Exemption | t.Adjustment) for each in others):
        return True
    new, old = ([each for each in clauses if isinstance(each, t.When)] for clauses in (ours, theirs))
    if any(replaces(one, other) for one in new for other in old):
        return True
    return not others or not _topics(ours).isdisjoint(_topics(theirs))


def _topics(clauses: Sequence[t.Clause]) -> set[str]:
    """The names that clauses declare, and the moves and acts that they allow or bar."""
    found = {each.name.key for each in clauses if isinstance(each, t.Declaration | t.Permission)}
    for each in clauses:
        if isinstance(each, t.Ban):
            found |= {act.name.key if act.name else f"#{act.act}" for act in each.acts}
        elif isinstance(each, t.Victory):
            found.add("#victory")
    return found


@lru_cache(maxsize=1024)
def _matters(clause: t.When) -> frozenset[str]:
    """The kinds of thing that a clause's effects change."""
    found = set()
    for node in clause.walk():
        if isinstance(node, t.Deed) and node.verb in _MOVING:
            unit = node.amount.unit if node.amount else None
            found.add(unit.key if unit else "gold")
        elif isinstance(node, t.Deed | t.Command) and node.verb != "stop":
            found.add(f"#{_OPPOSITES.get(node.verb, node.verb)}")
        elif isinstance(node, t.Assign | t.Listing) and (name := t.head(node.target)):
            found.add(name.key)
    return frozenset(found)


def narrower(
    one: t.Expression | None, other: t.Expression | None, declared: Mapping[str, t.Declaration]
) -> bool:
    """Whether the wording alone shows one group to be only a part of another, as Dukes are of Nobles.

    None stands for everyone. A player who is named is narrower than any group that a title names.
    """
    if one is None or other is None:
        return other is None and one is not None
    if _is_person(one, declared):
        return not _is_person(other, declared)
    return _within(one, other, declared) and not _within(other, one, declared)


def _is_person(group: t.Expression, declared: Mapping[str, t.Declaration]) -> bool:
    return isinstance(group, t.Name) and not group.generic and group.key not in (*declared, *_EVERYONE)


def _parts(group: t.Expression, declared: Mapping[str, t.Declaration]) -> list[t.Expression]:
    """A group, and the groups that its wording or its definition joins together."""
    found, seen = [group], set()
    for each in found:
        if isinstance(each, t.Union):
            found += each.parts
        elif isinstance(each, t.Name) and each.key not in seen:
            seen.add(each.key)
            clause = declared.get(each.key)
            if isinstance(clause, t.Title) and clause.holders:
                found.append(clause.holders)
            elif isinstance(clause, t.Definition):
                found.append(clause.value)
    return found


def _within(part: t.Expression, whole: t.Expression, declared: Mapping[str, t.Declaration]) -> bool:
    """Whether all of one group must be in another."""
    wholes = _parts(whole, declared)
    keys = {each.key for each in wholes if isinstance(each, t.Name)}
    filters = [each for each in wholes if isinstance(each, t.Filter)]

    def is_inside(group: t.Expression, may_look_up: bool) -> bool:
        if isinstance(group, t.Union):
            return all(is_inside(each, may_look_up) for each in group.parts)
        if isinstance(group, t.Filter) and any(_is_stricter(group, each) for each in filters):
            return True
        if isinstance(group, t.Selection):
            return is_inside(group.group, may_look_up)
        if not isinstance(group, t.Name):
            return False
        title = declared.get(group.key) if may_look_up else None
        holders = title.holders if isinstance(title, t.Title) else None
        return group.key in keys or (holders is not None and is_inside(holders, False))

    return not keys.isdisjoint(_EVERYONE) or is_inside(part, True)


def _is_stricter(one: t.Filter, other: t.Filter) -> bool:
    return t.keys_in(one.group) == t.keys_in(other.group) and _implies(one.condition, other.condition)


def _implies(one: t.Condition, other: t.Condition) -> bool:
    """Whether one test of a holding is at least as strict as another, as 50 gold is than 20."""
    if not (isinstance(one, t.Has) and isinstance(other, t.Has) and one.bound == other.bound):
        return False
    size, other_size = one.amount.size, other.amount.size
    if not (isinstance(size, t.Number) and isinstance(other_size, t.Number)):
        return False
    if t.keys_in(one.amount) != t.keys_in(other.amount) or one.bound == "exactly":
        return False
    if one.bound in ("at_least", "more_than"):
        return size.value >= other_size.value
    return size.value <= other_size.value
