"""Every effect of a clause, each with all that must be true for it to happen."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.law.language import tree as t
from engine.law.language import vocabulary as v


class Stake(NamedTuple):
    """One effect of a clause. `who` is None for the table, and `guards` are conditions, groups and delays.

    Its `verb` is a deed's or a command's, "set" for an assignment, or "unknown". `loops` are the groups for
    each of which it is repeated, and `ballot` is the last one before it.
    """

    clause: t.Clause
    verb: str
    who: t.Expression | None = None
    amount: t.Amount | None = None
    other: t.Expression | None = None
    title: str = ""
    guards: tuple[t.Node, ...] = ()
    loops: tuple[t.Expression, ...] = ()
    ballot: t.Ballot | None = None


@lru_cache(maxsize=1024)
def stakes_of(clause: t.Clause) -> tuple[Stake, ...]:
    match clause:
        case t.Victory(who=who):
            return (Stake(clause, "wins", who),)
        case t.Title(name=name, holders=t.Expression() as holders):
            return (Stake(clause, "becomes", holders, title=name.key),)
        case t.When(about=about, body=body):
            of_a_title = about and clause.occasion in ("becomes", "first_becomes", "ceases")
            return tuple(_within(body, Stake(clause, "", guards=(about,) if about and of_a_title else ())))
        case t.Permission(who=who, conditions=conditions, costs=costs, body=body):
            return tuple(_within(body, Stake(clause, "", guards=(who, *conditions, *costs))))
    return ()


@lru_cache(maxsize=1024)
def locals_of(clause: t.Clause) -> Mapping[str, tuple[t.Node, ...]]:
    """What each name that a clause gives itself may stand for: an expression, or a choice in a move."""
    found: dict[str, tuple[t.Node, ...]] = {}
    for node in clause.walk():
        if isinstance(node, t.Let | t.Pick):
            meaning = node.value if isinstance(node, t.Let) else node
            found[node.name.key] = (*found.get(node.name.key, ()), meaning)
    return found


def _within(block: t.Block, so_far: Stake) -> Iterator[Stake]:
    for effect in block.effects:
        yield from _of_effect(effect, so_far)
        if isinstance(effect, t.Branch) and _stops(effect.then) and not so_far.loops:
            so_far = _guarded(so_far, t.Not(effect.place, effect.condition))
        # Where a ballot may or may not have been called, nothing can be said of who carried it.
        if any(isinstance(each, t.Ballot) for each in effect.walk()):
            unconditional = effect if isinstance(effect, t.Ballot) else None
            kept = (each for each in so_far.guards if not any(isinstance(n, t.Carried) for n in each.walk()))
            so_far = so_far._replace(ballot=unconditional, guards=tuple(kept))


def _stops(block: t.Block) -> bool:
    return any(isinstance(each, t.Command) and each.verb == "stop" for each in block.effects)


def _guarded(so_far: Stake, guard: t.Node) -> Stake:
    return so_far._replace(guards=(*so_far.guards, guard))


def _of_effect(effect: t.Effect, so_far: Stake) -> Iterator[Stake]:
    match effect:
        case t.Block():
            yield from _within(effect, so_far)
        case t.Branch(condition=condition, then=then, otherwise=otherwise):
            yield from _within(then, _guarded(so_far, condition))
            if otherwise:
                yield from _within(otherwise, _guarded(so_far, t.Not(effect.place, condition)))
        case t.Loop(group=group, body=body):
            yield from _within(body, _guarded(so_far, group)._replace(loops=(*so_far.loops, group)))
        case t.Later(body=body):
            yield from _within(body, _guarded(so_far, effect))
        case t.Deeds(who=who, deeds=deeds):
            for deed in deeds:
                done = so_far._replace(verb=deed.verb, who=who, amount=deed.amount, other=deed.other)
                yield from [done._replace(title=name.key) for name in deed.names] or [done]
        case t.Assign(target=target, value=size):
            yield _change(so_far, "set", target, size)
        case t.Listing(adds=adds, entries=size, target=target):
            yield _change(so_far, "gains" if adds else "loses", target, size)
        case t.Command(verb=verb):
            yield so_far._replace(verb=verb)
        case t.Let() | t.Ballot() | t.Announce():
            pass
        case _:
            yield so_far._replace(verb="unknown")


def _change(so_far: Stake, verb: str, target: t.Expression, size: t.Expression) -> Stake:
    owner = target.owner if isinstance(target, t.Of) else None
    unit = target.fact if isinstance(target, t.Of) else t.head(target)
    return so_far._replace(verb=verb, who=owner, amount=t.Amount(size.place, size, unit))


def is_actor(who: t.Expression | None, stake: Stake) -> bool:
    """Whether a phrase stands for just the player who sets the clause off."""
    clause = stake.clause
    brought = v.OCCASIONS[clause.occasion].brings if isinstance(clause, t.When) else {"player": v.PLAYERS}
    aliases = {"player", "author", "proposer", "founder", "applicant", "accused"} & set(brought)
    borrowed = any(name.key in aliases for group in stake.loops if (name := t.head(group)))
    return (
        isinstance(who, t.Name)
        and not who.generic
        and not borrowed
        and bool(aliases)
        and who.key in (*aliases, "they")
    )


def is_each(who: t.Expression | None, group: t.Expression) -> bool:
    """Whether a phrase in a loop stands for each of its group in turn."""
    noun = t.head(group)
    return isinstance(who, t.Name) and not who.generic and who.key in ("they", noun.key if noun else "")
