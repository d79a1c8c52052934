"""A quick check of a new law, against only the names and the laws that it speaks of.

Those seldom change, so its answer for a text that bots try again and again holds from one Law to the next.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.law.code.changes import code_of
from engine.law.code.provisions import keys_read, nodes_in
from engine.law.language import tree as t
from engine.law.language.checker import Context, check
from engine.law.language.errors import BadClause
from engine.law.language.parser import parse
from engine.law.language.spelling import key_of
from engine.law.statutes import Statutes


class _Cited(NamedTuple):
    number: int
    clauses: str
    is_procedure: bool


def fits_the_law(
    clauses: tuple[t.Clause, ...],
    statutes: Statutes,
    amends: int,
    players: tuple[str, ...],
    clans: tuple[str, ...],
) -> bool:
    """Whether the clauses are sure to pass the checker as a law. If not, only the whole Law can tell why."""
    code, mentions = code_of(statutes), _mentions(clauses)
    if mentions is None or code.has_options:
        return False
    keys, declared, moves = list(mentions[0]), [], []
    for key in keys:
        if key not in code.users:
            continue
        if rivals := [each.clause for each in code.declarations.get(key, ()) if each.rule != amends]:
            if _mentions((rivals[0],)) != (keys_read(rivals[0]), ()):
                return False
            declared.append(rivals[0])
            keys += sorted(keys_read(rivals[0]).difference(keys))
        moves += [each.clause.name for each in code.permissions.get(key, ()) if each.rule != amends]
    rules = map(statutes.rule, mentions[1])
    cited = [_Cited(each.number, each.text.clauses, each.procedure) for each in rules if each and each.text]
    named = [name for name in clans if key_of(name) in keys]
    return _passes(clauses, tuple(declared), tuple(moves), tuple(cited), players, tuple(named), code.revision)


@lru_cache(maxsize=4096)
def _mentions(clauses: tuple[t.Clause, ...]) -> tuple[frozenset[str], tuple[int, ...]] | None:
    """The names and the laws that clauses speak of. None if they may alter values that they do not name."""
    nodes = [node for each in clauses for node in nodes_in(each)]
    if any(isinstance(node, t.Adjustment) for node in nodes):
        return None
    keys = frozenset(key for each in clauses for key in keys_read(each))
    return keys, tuple([node.number for node in nodes if isinstance(node, t.Citation)])


@lru_cache(maxsize=1024)
def _passes(
    clauses: tuple[t.Clause, ...],
    declared: tuple[t.Declaration, ...],
    moves: tuple[t.Name, ...],
    cited: tuple[_Cited, ...],
    players: tuple[str, ...],
    clans: tuple[str, ...],
    revision: int,
) -> bool:
    context = Context(
        declared={each.name.key: each for each in declared},
        moves={each.key: each.text for each in moves},
        laws=[each.number for each in cited],
        players=players,
        clans=clans,
        procedure=[each.number for each in cited if each.is_procedure],
        revision=revision,
        texts={each.number: parse(each.clauses, revision) for each in cited},
    )
    try:
        check(clauses, context)
    except BadClause:
        return False
    return True
