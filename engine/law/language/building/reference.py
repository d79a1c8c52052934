"""Settles whom a pronoun or a repeated noun refers to, once a whole clause is built."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from engine.law.language import tree as t
from engine.law.language.building.parts import Either, Fraction, Percent, Quantified, implied
from engine.law.language.errors import BadClause, Place
from engine.law.language.spelling import fold
from engine.law.language.vocabulary import KINDS, THE_PLAYER

N = TypeVar("N", bound=t.Node)

# What a move's name may not hide, since a name does nothing.
_TERM_IN_A_NAME = re.compile(
    r"\b(?:while|when|during|before|until|after|only|once|twice|per|each (?:turn|round)|every (?:turn"
    r"|round))\b"
)
_PRICE_IN_A_NAME = re.compile(
    r"(?:^(?:pay|spend|give|donate|sacrifice|burn|trade|exchange)\b.*|\bwith) [0-9]+ "
)
_TAKING = ("pays", "loses", "splits", "is_fined")


def settled(clause: t.Clause, origin: Callable[[Place], Place]) -> t.Clause:
    """The clause as the interpreter is to run it, with each of its places in the text as it was written."""
    clause = _rebuilt(clause, _plain)
    clause = _rebuilt(clause, _resolved)
    for node in clause.walk():
        _check(node)

    def placed(node: t.Node) -> t.Node:
        place = origin(node.place)
        return implied(place, "they") if _is(node, "oneself") else replace(node, place=place)

    return _rebuilt(clause, placed)


def _rebuilt(node: N, change: Callable[[Any], Any], spare: type[t.Node] | tuple[()] = ()) -> N:
    """The node with a change made to all that is within it and then to itself, but not inside the spared."""
    fields: dict[str, Any] = {}
    for field, value in vars(node).items():
        if isinstance(value, t.Node) and not isinstance(value, spare):
            fields[field] = _rebuilt(value, change, spare)
        elif type(value) is tuple and value and isinstance(value[0], t.Node):
            fields[field] = tuple(
                each if isinstance(each, spare) else _rebuilt(each, change, spare) for each in value
            )
    changed: N = change(replace(node, **fields) if fields else node)
    return changed


def _plain(node: t.Node) -> t.Node:
    """Takes away what only the builder needed to know."""
    match node:
        case Percent():
            raise BadClause("percent_of_what", node.place)
        case Quantified(how="any" | "none"):
            raise BadClause("which_one", node.place, kind="player")
        case Quantified(group=group):
            return group
        case Either(parts=parts):
            return t.Union(node.place, parts)
        case Fraction():
            return t.Arithmetic(node.place, node.operator, node.left, node.right)
    return node


def _is(node: t.Node | None, key: str) -> bool:
    return isinstance(node, t.Name) and node.key == key and not node.generic


def _renamed(node: N, noun: str, key: str) -> N:
    """The node with "the Noble" as the one who is meant, and not as every Noble."""

    def rename(each: t.Node) -> t.Node:
        is_meant = isinstance(each, t.Name) and _is(each, noun) and each.article == "the"
        return t.Name(each.place, key, key, "the") if is_meant else each

    return _rebuilt(node, rename)


def _class_noun(group: t.Expression) -> str | None:
    """The noun of a group such as "any Noble", if it could be taken up again as "the Noble"."""
    noun = t.head(group)
    is_a_class = noun and noun.generic and not isinstance(group, t.Of) and noun.key not in KINDS
    return noun.key if noun and is_a_class else None


def _resolved(node: t.Node) -> t.Node:
    match node:
        case t.Filter(condition=condition):
            return replace(node, condition=_rebuilt(condition, _compared_with_outer, spare=t.Filter))
        case t.Loop():
            return _loop(node)
        case t.Permission(who=who) if noun := _class_noun(who):
            return replace(_with_recipient(_renamed(node, noun, "player")), who=who)
        case t.Branch(condition=t.About(subject=subject, condition=t.Is(other=other)), then=then) if _is(
            subject, "player"
        ) and (noun := _class_noun(other)):
            return replace(node, then=_renamed(then, noun, "player"))
        case t.When() | t.Permission():
            return _with_recipient(node)
    return node


def _compared_with_outer(node: t.Node) -> t.Node:
    """Nobody has more gold than themselves, so "than them" is whoever was spoken of before."""
    if isinstance(node, t.Rival | t.Is) and _is(node.other, "they"):
        return replace(node, other=implied(node.other.place, t.OUTER))
    return node


def _paid_to(key: str) -> Callable[[t.Node], t.Node]:
    """Names whoever "them" is in "the treasury pays 1 gold to them", where it cannot be the payer."""

    def name(node: t.Node) -> t.Node:
        if not isinstance(node, t.Deeds) or _is(node.who, "they") or _is(node.who, key):
            return node
        deeds = (
            replace(deed, other=implied(deed.other.place, key))
            if deed.other and _is(deed.other, "they")
            else deed
            for deed in node.deeds
        )
        return replace(node, deeds=tuple(deeds))

    return name


def _with_recipient(clause: N) -> N:
    """Lets "them" be the player, unless the clause speaks of some other player by a name of its own."""
    if any(isinstance(each, t.Pick | t.Let | t.Ballot) for each in clause.walk()):
        return clause
    return _rebuilt(clause, _paid_to("player"))


def _loop(loop: t.Loop) -> t.Loop:
    noun = t.head(loop.group)
    key = loop.names[1] if len(loop.names) > 1 else f"same {noun.key if noun else 'player'}"
    body = _rebuilt(loop.body, _paid_to(key))
    if len(loop.names) == 1 and (title := _class_noun(loop.group)):
        body = _renamed(body, title, key)
    is_named = key in t.keys_in(body) or len(loop.names) > 1
    return replace(loop, names=("they", key) if is_named else loop.names, body=body)


def _check(node: t.Node) -> None:
    """Refuses what would run, but not as it reads."""
    match node:
        case t.About(subject=subject, quantifier=quantifier, condition=condition):
            noun = t.head(subject.owner if isinstance(subject, t.Of) else subject)
            if quantifier and not (noun and noun.key in THE_PLAYER and not noun.generic):
                _rebuilt(condition, _refuse_their, spare=t.Filter)
        case t.Deed(other=t.Name(key="they") as other):
            raise BadClause("say_who", other.place)
        case t.Deed(verb="takes", amount=t.Amount() as amount):
            _rebuilt(amount, _refuse_their, spare=t.Filter)
        case t.Permission():
            _check_move(node)


def _check_move(move: t.Permission) -> None:
    name, said = move.name, fold(move.name.text)
    is_quoted = name.place.end - name.place.start > len(name.text)
    takes = any(isinstance(each, t.Deed) and each.verb in _TAKING for each in move.body.walk())
    if _PRICE_IN_A_NAME.search(said) and not (move.costs or takes or is_quoted):
        raise BadClause("price_in_a_name", name.place)
    if said.startswith("sell ") and any(map(_is_gold, move.costs)):
        raise BadClause("price_of_a_sale", move.costs[0].place)
    if (term := _TERM_IN_A_NAME.search(said)) and not is_quoted:
        raise BadClause("term_in_a_name", name.place, word=term[0])
    first = move.body.effects[0]
    if isinstance(first, t.Deeds) and _is(first.who, "player"):
        deed = first.deeds[0]
        is_spent = deed.verb in ("pays", "loses") and (not deed.other or _is(deed.other, "treasury"))
        if is_spent and deed.amount and _written(deed.amount) in map(_written, move.costs):
            raise BadClause("paid_twice", deed.place)


def _written(amount: t.Amount) -> tuple[frozenset[str], list[int]]:
    return t.keys_in(amount), [each.value for each in amount.walk() if isinstance(each, t.Number)]


def _is_gold(amount: t.Amount) -> bool:
    return amount.unit.key == "gold" if amount.unit else not isinstance(amount.size, t.Name)


def _refuse_their(node: t.Node) -> t.Node:
    if isinstance(node, t.Of) and _is(node.owner, "they"):
        raise BadClause("say_who", node.owner.place)
    return node
